"""Tells when someone else has written in one of the episode's items: its row has new words.

The first look at a row after a gesture that may have changed it shows the episode's own work.
"""

import re
from collections.abc import Iterable

from phone_gym.core.text import fold, mentions
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import Listed, is_named_after_screen
from phone_gym.tasks.screens.sightings import COUNT

_WORD = re.compile(r"\w+")


class Additions:
    """The entry holds all that a later run needs."""

    def __init__(self, entry: JournalEntry) -> None:
        self._entry = entry
        self._owners = entry.owners_names()
        self._untouched: set[str] = set()  # folded; setup's items, until the agent comes near

    def hand_over(self, rows: list[Listed]) -> None:
        """With the rows that setup has left."""
        self.act(())
        self.see(rows)
        self._entry.unsettled.clear()
        self._untouched = {fold(row.name) for _, row in rows}

    def act(self, texts: Iterable[str]) -> None:
        """For each gesture, with the texts that it touches or types."""
        for text in texts:
            self._untouched -= {name for name in self._untouched if mentions(text, name)}
        words = self._entry.words
        known = ((view, name) for view in words for name in words[view])
        self._entry.unsettled = {each for each in known if each[1] not in self._untouched}

    def see(self, rows: Iterable[Listed]) -> set[str]:
        """Gives the folded names of the items that someone else has added to."""
        entry, added_to = self._entry, set()
        shown: dict[tuple[str, str], set[str]] = {}
        for view, row in filter(self._is_followed, rows):
            shown.setdefault((view, fold(row.name)), set()).update(_words(row.detail))
        for (view, name), words in shown.items():
            known = entry.words.get(view, {})
            if name not in known or (view, name) in entry.unsettled:
                entry.unsettled.discard((view, name))
                entry.words = entry.words | {view: known | {name: known.get(name, set()) | words}}
            elif (new := words - known[name]) and new - _words(" ".join(entry.typed)):
                added_to.add(name)
        return added_to

    def _is_followed(self, listed: Listed) -> bool:
        """A tab's row changes with its page, and a container's with what it holds."""
        view, row = self._entry.views[listed[0]], listed[1]
        if not view.remove or view.named_by != "typing" or is_named_after_screen(view):
            return False
        is_own = fold(row.name) not in self._owners and self._entry.may_have_named(view, row.name)
        return is_own and not COUNT.search(row.label)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(fold(text)))
