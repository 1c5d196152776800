"""What teardown needs to know, and the journal that keeps it across a crash."""

import os
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from phone_gym.core.addresses import address_key, digest
from phone_gym.core.errors import DeviceError
from phone_gym.core.files import atomic_write
from phone_gym.core.text import fold
from phone_gym.tasks.format.steps import Steps
from phone_gym.tasks.format.views import View
from phone_gym.tasks.labels import Overrides
from phone_gym.tasks.screens.chosen_names import choice_behind
from phone_gym.tasks.screens.detail_pages import is_joined_from
from phone_gym.tasks.screens.made import Listed, Made, names_a_copy
from phone_gym.tasks.screens.rows import Reading, Readings, difference
from phone_gym.tasks.screens.setting_changes import SettingChange


class JournalError(DeviceError):
    """Trying again will not help."""


class JournalEntry(BaseModel):
    """All that teardown needs, so that it does not depend on the task file."""

    model_config = ConfigDict(defer_build=True)

    format: Literal[2]
    task: str
    apps: tuple[str, ...]
    views: dict[str, View]
    before: dict[str, Reading]  # each view as the owner left it
    typed: set[str]  # folded texts that the episode put in a field
    chosen: set[str] = set()  # what it set on wheels and saved, or picked from a list
    made: list[Made] = []  # what it was seen to make, and not to remove
    changed: list[SettingChange] = []
    picked: set[str] = set()  # folded; the values that it chose in menus
    pressed: set[str] = set()  # folded; the controls in the views' `made_by` that it touched
    guide_entries: set[tuple[str, str]] = set()  # folded; each place and the guide it was put in
    place_notes: set[str] = set()  # folded; the texts that it saved in Maps' editors
    noted: set[str] = set()  # folded; the places to which it began to add a note
    unpinned: set[str] = set()  # folded; places
    seen: set[str] = set()  # folded names of the owner's items that `before` lacks
    # By view and folded name, the words that the episode has left in the rows of its items.
    words: dict[str, dict[str, set[str]]] = {}
    unsettled: set[tuple[str, str]] = set()  # those that it may have changed since they showed
    # Of `made`, those that teardown has begun on. Only this run can tell that they are still there.
    removing: list[Made] = Field(default=[], exclude=True)
    # Of `changed`, those that teardown has set back. Only this run can tell that it was in vain.
    restoring: list[SettingChange] = Field(default=[], exclude=True)
    teardown: Steps
    labels: Overrides = {}  # the episode's, for a later run that is given none
    borrowed: "JournalEntry | None" = (
        None  # settings that were changed after setup, and go back first
    )

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        """It held only what was typed and chosen, and all its settings were to be restored."""
        if not (isinstance(data, dict) and data.get("format") == 1):
            return data
        views, typed = tuple(data.get("views", ())), tuple(data.get("typed", ()))
        made = [(views, (text,)) for text in typed] + [
            (views, (), c) for c in data.get("chosen", ())
        ]
        if any(view.get("inside") for view in data.get("views", {}).values()):
            made.append((views, typed))  # a name of two parts
        settings = (name for name in views if data["views"][name].get("settings"))
        changed = [(name, *row[:2]) for name in settings for row in data["before"][name]]
        numbered = [(number, *item) for number, item in enumerate(made)]
        return data | {"format": 2, "made": numbered, "changed": changed}

    def may_have_named(self, view: View, name: str) -> bool:
        """Whether the episode typed or chose this name or its original's, saved or not."""
        if view.named_by != "typing":
            return choice_behind(view, name) in self.chosen
        is_typed = fold(name) in self.typed or (view.inside and is_joined_from(name, self.typed))
        return bool(is_typed) or names_a_copy(view, name, self.typed)

    @property
    def names_for_unnamed(self) -> set[str]:
        """Folded; of the items that a control makes at once."""
        return {
            fold(name) for view in self.views.values() if view.made_by for name in view.untitled
        }

    @property
    def makers(self) -> set[str]:
        return {fold(label) for view in self.views.values() for label in view.made_by}

    def new_rows(self, now: Readings) -> list[Listed]:
        """Those of these readings' lists that were not there before the episode."""
        lists = (name for name in now if self.views[name].rows)
        return [(name, row) for name in lists for row in difference(now[name], self.before[name])]

    def owners_names(self) -> frozenset[str]:
        names = (name for name, view in self.views.items() if view.rows and not view.is_blank)
        lists = (self.before[name] for name in names)
        return frozenset(fold(row.name) for rows in lists for row in rows)


class Journal:
    """One phone's entry on disk. Whoever holds the phone's lease may use it."""

    def __init__(self, url: str, identity: str = "") -> None:
        """`identity` tells apart the phones that answer at one URL in turn."""
        state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state"
        self._prefix = f"journal-{address_key(url)}-"
        self.path = Path(state) / "phone_gym" / f"{self._prefix}{digest(identity)}.json"

    def of_other_phones(self) -> list[Path]:
        """The journals of phones that answered at this URL before."""
        return sorted(set(self.path.parent.glob(f"{self._prefix}*.json")) - {self.path})

    def read(self) -> JournalEntry | None:
        try:
            return JournalEntry.model_validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValidationError) as error:
            raise JournalError(
                f"The journal {self.path} cannot be read: {_problem(error)}. Remove what"
                " the last episode left on the phone, then delete that file."
            ) from error

    def write(self, entry: JournalEntry) -> None:
        try:
            # It lists the owner's items.
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with atomic_write(self.path, permissions=0o600, is_only_writer=True) as file:
                file.write(entry.model_dump_json(exclude_unset=True).encode())
        except OSError as error:
            raise JournalError(
                f"The journal {self.path} cannot be written ({error.strerror}). Set"
                " XDG_STATE_HOME to a folder that can be."
            ) from error

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)


def _problem(error: OSError | ValidationError) -> str:
    if isinstance(error, OSError):
        return str(error.strerror)
    is_other_format = any(each["loc"] == ("format",) for each in error.errors())
    return (
        "this version of phone_gym reads formats 1 and 2 only"
        if is_other_format
        else "it is damaged"
    )
