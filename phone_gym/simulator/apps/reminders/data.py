"""What Reminders saves."""

from collections.abc import Iterator
from typing import Any

from phone_gym.core.frozen import Frozen
from phone_gym.drawing.style import BLUE, GREEN, ORANGE, Color

DEFAULT_LIST = 1
_DETAILS = ("notes", "due", "flagged", "priority", "completed")


class Reminder(Frozen, gc=False):
    id: int
    list_id: int
    title: str
    notes: str = ""
    due: str = ""
    flagged: bool = False
    priority: str = ""
    completed: bool = False


class ReminderList(Frozen, gc=False):
    id: int
    name: str
    color: Color = BLUE


class Store(Frozen, gc=False):
    lists: tuple[ReminderList, ...]
    reminders: tuple[Reminder, ...]

    def facts(self) -> Iterator[str]:
        yield from (f"list {each.name!r}" for each in self.lists)
        for item in self.reminders:
            details = (f"{k}={v!r}" for k, v in item._asdict().items() if v and k in _DETAILS)
            yield " ".join(
                [f"reminder {item.title!r} in {self.find_list(item.list_id).name!r}", *details]
            )

    def find_list(self, list_id: int) -> ReminderList:
        return next(each for each in self.lists if each.id == list_id)

    def find(self, reminder_id: int) -> Reminder | None:
        return next((each for each in self.reminders if each.id == reminder_id), None)

    def add(self, list_id: int, title: str, **details: Any) -> "Store":
        new_id = max((each.id for each in self.reminders), default=0) + 1
        return Store(self.lists, (*self.reminders, Reminder(new_id, list_id, title, **details)))

    def change(self, reminder_id: int, **changes: Any) -> "Store":
        changed = (r._replace(**changes) if r.id == reminder_id else r for r in self.reminders)
        return Store(self.lists, tuple(changed))

    def delete(self, reminder_id: int) -> "Store":
        return Store(self.lists, tuple(each for each in self.reminders if each.id != reminder_id))

    def add_list(self, name: str) -> "Store":
        new_id = max(each.id for each in self.lists) + 1
        return Store((*self.lists, ReminderList(new_id, name)), self.reminders)

    def rename_list(self, list_id: int, name: str) -> "Store":
        renamed = (each._replace(name=name) if each.id == list_id else each for each in self.lists)
        return Store(tuple(renamed), self.reminders)

    def delete_list(self, list_id: int) -> "Store":
        return Store(
            tuple(each for each in self.lists if each.id != list_id),
            tuple(each for each in self.reminders if each.list_id != list_id),
        )


SAMPLE_DATA = Store(
    lists=(
        ReminderList(DEFAULT_LIST, "Reminders"),
        ReminderList(2, "Groceries", GREEN),
        ReminderList(3, "Work", ORANGE),
    ),
    reminders=(
        Reminder(1, DEFAULT_LIST, "Water the ferns", due="Today"),
        Reminder(2, DEFAULT_LIST, "Descale the kettle", notes="Vinegar is under the sink"),
        Reminder(3, DEFAULT_LIST, "Change the smoke alarm battery", completed=True),
        Reminder(4, 2, "Oat milk"),
        Reminder(5, 2, "Lemons"),
        Reminder(6, 3, "Submit the timesheet", due="Tomorrow", flagged=True),
    ),
)
