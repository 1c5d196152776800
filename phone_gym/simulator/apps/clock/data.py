"""What Clock saves. Times are seconds on the phone's virtual clock."""

from collections.abc import Iterator
from typing import Self

from phone_gym.core.frozen import Frozen

DAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
SOUNDS = (
    *("Radial", "Arpeggio", "Breaking", "Canopy", "Chalet", "Chirp", "Daybreak", "Departure"),
    *("Dollop", "Journey", "Kettle", "Mercury", "Milky Way", "Quad", "Reflection", "None"),
)
_NAMED_REPEATS = {
    (0, 1, 2, 3, 4, 5, 6): "every day",
    (1, 2, 3, 4, 5): "every weekday",
    (0, 6): "every weekend",
}


def time_of_day(minutes: int) -> tuple[str, str]:
    hour, minute = divmod(minutes % (24 * 60), 60)
    return f"{hour % 12 or 12}:{minute:02}", "PM" if hour >= 12 else "AM"


def repeat_text(days: tuple[int, ...]) -> str:
    if len(days) == 1:
        return f"every {DAYS[days[0]]}"
    return _NAMED_REPEATS.get(days) or " ".join(DAYS[day][:3] for day in days)


class Alarm(Frozen, gc=False, order=True):
    minutes: int  # after midnight
    id: int
    label: str = ""
    days: tuple[int, ...] = ()
    sound: str = SOUNDS[0]
    snooze: bool = True
    on: bool = True

    @property
    def caption(self) -> str:
        return ", ".join(filter(None, (self.label or "Alarm", repeat_text(self.days))))


class Preset(Frozen, gc=False):
    """A timer as it was set, and as Recents keeps it."""

    seconds: int
    label: str = ""
    sound: str = SOUNDS[0]

    @property
    def caption(self) -> str:
        parts = (self.seconds // 3600, self.seconds // 60 % 60, self.seconds % 60)
        units = zip(parts, ("hr", "min", "sec"), strict=True)
        length = " ".join(f"{count} {unit}" for count, unit in units if count)
        return ", ".join(filter(None, (length, self.label)))


class Watch(Frozen, gc=False):
    """Counts the time for which it has run."""

    banked: float = 0
    since: float | None = None  # None while it is stopped

    @property
    def is_running(self) -> bool:
        return self.since is not None

    def elapsed(self, now: float) -> float:
        return self.banked + (0 if self.since is None else max(0, now - self.since))

    def toggled(self, now: float) -> "Watch":
        return Watch(self.elapsed(now), None if self.is_running else now)


class Timer(Frozen, gc=False):
    id: int
    preset: Preset
    watch: Watch

    def left(self, now: float) -> float:
        return self.preset.seconds - self.watch.elapsed(now)

    @property
    def caption(self) -> str:
        return f"{self.preset.caption}, {'Running' if self.watch.is_running else 'Paused'}"


class Store(Frozen, gc=False):
    cities: tuple[str, ...]
    alarms: tuple[Alarm, ...]
    timers: tuple[Timer, ...] = ()
    recents: tuple[Preset, ...] = ()
    stopwatch: Watch = Watch()
    laps: tuple[float, ...] = ()  # the stopwatch's reading at the start of each
    tab: str = "World Clock"
    now: float = 0  # only as exact as the tab shows it, so that screens repeat and are cached

    def at(self, now: float) -> Self:
        timers = tuple(timer for timer in self.timers if timer.left(now) > 0)
        if self.tab == "World Clock":
            now -= now % 60
        elif not (
            (self.tab == "Stopwatch" and self.stopwatch.is_running)
            or (self.tab == "Timers" and any(timer.watch.is_running for timer in timers))
        ):
            now = 0
        is_same = now == self.now and len(timers) == len(self.timers)
        return self if is_same else self._replace(now=now, timers=timers)

    def with_alarm(self, alarm: Alarm) -> Self:
        """One with no id is new."""
        alarm = alarm._replace(id=alarm.id or 1 + max((a.id for a in self.alarms), default=0))
        return self._replace(alarms=tuple(sorted((*self.without_alarm(alarm.id).alarms, alarm))))

    def without_alarm(self, alarm_id: int) -> Self:
        return self._replace(alarms=tuple(each for each in self.alarms if each.id != alarm_id))

    def with_timer(self, preset: Preset, now: float) -> Self:
        timer = Timer(1 + max((t.id for t in self.timers), default=0), preset, Watch(0, now))
        others = (each for each in self.recents if each.caption != preset.caption)
        return self._replace(timers=(timer, *self.timers), recents=(preset, *others))

    def facts(self) -> Iterator[str]:
        for city in self.cities:
            yield f"world clock: {city}"
        for alarm in self.alarms:
            yield (
                f"alarm: {' '.join(time_of_day(alarm.minutes))}, {alarm.caption},"
                f" {'on' if alarm.on else 'off'}, sound {alarm.sound},"
                f" snooze {'on' if alarm.snooze else 'off'}"
            )
        for timer in self.timers:
            yield f"timer: {timer.caption}, sound {timer.preset.sound}"
        for preset in self.recents:
            yield f"recent timer: {preset.caption}, sound {preset.sound}"
        if self.laps:
            state = "running" if self.stopwatch.is_running else "stopped"
            yield f"stopwatch: {state}, on lap {len(self.laps)}"


SAMPLE_DATA = Store(
    cities=("Cupertino", "New York"),
    alarms=(
        Alarm(6 * 60 + 30, 1, "Sample Wake Up", (1, 2, 3, 4, 5), on=False),
        Alarm(9 * 60, 2, on=False),
    ),
)
