"""What Notes saves."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from phone_gym.core.frozen import Frozen
from phone_gym.core.text import fold
from phone_gym.simulator.kit import TODAY

ACCOUNT = "On My iPhone"
ALL = "All on My iPhone"
DEFAULT_FOLDER = "Notes"
DELETED = "Recently Deleted"
DAY = 24 * 60


class Note(Frozen, gc=False):
    id: int
    folder: str
    text: str
    edited: int = 0  # minutes since today began
    pinned: bool = False

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.text.split("\n") if line.strip()]

    @property
    def title(self) -> str:
        return self.text.strip().partition("\n")[0].strip()

    @property
    def when(self) -> str:
        if self.edited < 0:
            day = TODAY + timedelta(days=self.edited // DAY)
            return f"{day.month}/{day.day}/{day:%y}"
        hour, minute = divmod(self.edited % DAY, 60)
        return f"{(hour - 1) % 12 + 1}:{minute:02}\u202f{'AM' if hour < 12 else 'PM'}"


class Store(Frozen, gc=False):
    folders: tuple[str, ...]  # besides the default one
    notes: tuple[Note, ...]  # the last edited first; one with no text is as good as gone
    clipboard: str = ""

    def facts(self) -> Iterator[str]:
        yield from (f"folder {name!r}" for name in self.folders)
        for note in self.notes:
            if note.lines:
                yield f"note {note.lines!r} in {note.folder!r}" + " pinned" * note.pinned

    def find(self, note_id: int) -> Note | None:
        return next((note for note in self.notes if note.id == note_id), None)

    def within(self, folder: str) -> list[Note]:
        notes = (note for note in self.notes if note.title)
        return [n for n in notes if (n.folder != DELETED if folder == ALL else n.folder == folder)]

    def is_taken(self, name: str) -> bool:
        return fold(name) in map(fold, (*self.folders, DEFAULT_FOLDER, ALL, DELETED))

    def write(self, note_id: int, folder: str, text: str, minute: int) -> "Store":
        """`folder` is for a note that is new."""
        note = (self.find(note_id) or Note(note_id, folder, ""))._replace(text=text, edited=minute)
        others = (other for other in self.notes if other.id != note_id and other.title)
        return self._replace(notes=(note, *others))

    def change(self, note_id: int, **changes: Any) -> "Store":
        notes = (n._replace(**changes) if n.id == note_id else n for n in self.notes)
        return self._replace(notes=tuple(notes))

    def purge(self, note_id: int) -> "Store":
        return self._replace(notes=tuple(note for note in self.notes if note.id != note_id))

    def add_folder(self, name: str) -> "Store":
        return self._replace(folders=tuple(sorted((*self.folders, name), key=fold)))

    def rename_folder(self, old: str, new: str) -> "Store":
        notes = (n._replace(folder=new) if n.folder == old else n for n in self.notes)
        return self._replace(notes=tuple(notes)).delete_folder(old).add_folder(new)

    def delete_folder(self, name: str) -> "Store":
        notes = (
            n._replace(folder=DELETED, pinned=False) if n.folder == name else n for n in self.notes
        )
        folders = tuple(other for other in self.folders if other != name)
        return self._replace(folders=folders, notes=tuple(notes))


SAMPLE_DATA = Store(
    folders=("Recipes",),
    notes=(
        Note(1, DEFAULT_FOLDER, "Sample shopping list\nRice, pears and soap", -2 * DAY),
        Note(2, "Recipes", "Sample pancakes\n2 eggs\n1 cup of flour\n1 cup of milk", -9 * DAY),
        Note(3, DEFAULT_FOLDER, "Sam Sample’s number\n555-0142", -20 * DAY),
    ),
)
