"""What Calendar saves, and how it words days and times, whatever the host's locale."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from phone_gym.core.frozen import Frozen
from phone_gym.simulator.kit import TODAY

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
YEARS = range(TODAY.year - 5, TODAY.year + 16)
ONE_DAY = timedelta(days=1)


def clock(moment: datetime | time, gap: str = " ") -> str:
    return f"{(moment.hour - 1) % 12 + 1}:{moment.minute:02}{gap}{'AP'[moment.hour // 12]}M"


def short_date(day: date) -> str:
    return f"{MONTHS[day.month - 1][:3]} {day.day}, {day.year}"


def day_label(day: date) -> str:
    name = f"{WEEKDAYS[day.weekday()]}, {MONTHS[day.month - 1]} {day.day}"
    return f"Today, {name}" if day == TODAY else name


@lru_cache(maxsize=256)
def week_of(day: date) -> tuple[date, ...]:
    sunday = day - ONE_DAY * (day.isoweekday() % 7)
    return tuple(sunday + ONE_DAY * number for number in range(7))


def weeks_of(year: int, month: int) -> list[tuple[date, ...]]:
    weeks = (week_of(date(year, month, 1) + ONE_DAY * 7 * number) for number in range(6))
    return [week for week in weeks if month in (week[0].month, week[-1].month)]


class Event(Frozen, gc=False):
    id: int
    title: str
    start: datetime
    end: datetime
    location: str = ""
    all_day: bool = False
    alert: str = ""
    notes: str = ""

    @property
    def span(self) -> str:
        until = "" if self.end.date() == self.start.date() else f"{short_date(self.end)} "
        if self.all_day:
            return f"all day until {until.strip()}" if until else "all day"
        return f"from {clock(self.start, '')} to {until}{clock(self.end, '')}"

    @property
    def label(self) -> str:
        alert = self.alert and f"Alert {self.alert}"
        notes = self.notes and f"Notes: {self.notes}"
        return ", ".join(filter(None, (self.title, self.span, self.location, alert, notes)))

    def is_on(self, day: date) -> bool:
        is_over = not self.all_day and self.start < self.end == datetime.combine(day, time())
        return self.start.date() <= day <= self.end.date() and not is_over


class Store(Frozen, gc=False):
    events: tuple[Event, ...]  # in order of time

    def facts(self) -> Iterator[str]:
        for event in self.events:
            details = {"at": event.location, "alert": event.alert, "notes": event.notes}
            said = "".join(f" {name}={value!r}" for name, value in details.items() if value)
            yield f"event {event.title!r} on {event.start.date()} {event.span}{said}"

    def find(self, event_id: int) -> Event:
        return next(event for event in self.events if event.id == event_id)

    def on(self, day: date) -> list[Event]:
        return [event for event in self.events if event.is_on(day)]

    def save(self, event: Event) -> "Store":
        """An event with the id 0 is new."""
        event = event._replace(id=event.id or max((e.id for e in self.events), default=0) + 1)
        events = (*self.delete(event.id).events, event)
        return Store(tuple(sorted(events, key=lambda e: (e.start.date(), not e.all_day, e.start))))

    def delete(self, event_id: int) -> "Store":
        return Store(tuple(event for event in self.events if event.id != event_id))


def _at(days: int, hour: int, minute: int = 0) -> datetime:
    return datetime.combine(TODAY + ONE_DAY * days, time(hour, minute))


SAMPLE_DATA = Store(
    (
        Event(1, "Lunch with Sam Sample", _at(0, 12), _at(0, 13), "Example Café"),
        Event(2, "Sample stand-up", _at(1, 9, 30), _at(1, 10)),
        Event(3, "Sample town fair", _at(4, 9), _at(4, 10), "Example Park", all_day=True),
    )
)
