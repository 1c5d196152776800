"""Tells when someone else has written in one of the episode's items: its row has new words.

A gesture that may change an item *unsettles* its row. The next look at that row then shows the
episode's own work, and settles it.
"""

import re
from collections.abc import Iterable

from phone_gym.core.text import fold, mentions
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import Listed, is_named_after_screen
from phone_gym.tasks.screens.sightings import COUNT

_WORD = re.compile(r"\w+")


class Additions:
    def __init__(self, entry: JournalEntry) -> None:
        self._entry = entry
        self._owners = entry.owners_names()
        self._out_of_reach: set[str] = set()  # folded; setup's items, until the agent names them

    def hand_over(self, rows: list[Listed]) -> None:
        """With the rows that setup has left."""
        self.unsettle_all()
        self.see(rows)
        self._entry.unsettled = set()
        self._out_of_reach = {fold(row.name) for _, row in rows}

    def unsettle_named(self, texts: Iterable[str]) -> None:
        """The items that these texts mention, as a gesture touches or types them."""
        known = self._known()
        named = {name for text in texts for _, name in known if mentions(text, name)}
        self._out_of_reach -= named
        self._entry.unsettled = self._entry.unsettled | {key for key in known if key[1] in named}

    def unsettle_all(self) -> None:
        """For a control, which need not name its item. Only those out of reach stay settled."""
        self._entry.unsettled = {key for key in self._known() if key[1] not in self._out_of_reach}

    def see(self, rows: Iterable[Listed]) -> set[str]:
        """Gives the folded names of the items that someone else has added to."""
        entry, added_to = self._entry, set()
        shown: dict[tuple[str, str], set[str]] = {}
        for view, row in filter(self._is_followed, rows):
            shown.setdefault((view, fold(row.name)), set()).update(_words(row.detail))
        for (view, name), words in shown.items():
            known = entry.words.get(view, {})
            # Of twins, the one that was changed may have been out of sight.
            has_twin = sum(item.has_name(entry.views[view], name) for item in entry.made) > 1
            is_in_doubt = has_twin and name not in self._out_of_reach
            if name not in known or (view, name) in entry.unsettled or is_in_doubt:
                entry.words = entry.words | {view: known | {name: known.get(name, set()) | words}}
                entry.unsettled = entry.unsettled - {(view, name)}
            elif (new := words - known[name]) and new - _words(" ".join(entry.typed)):
                added_to.add(name)
        return added_to

    def _known(self) -> list[tuple[str, str]]:
        return [(view, name) for view, names in self._entry.words.items() for name in names]

    def _is_followed(self, listed: Listed) -> bool:
        """A tab's row changes with its page, and a container's with what it holds."""
        view, row = self._entry.views[listed[0]], listed[1]
        if not view.remove or view.named_by != "typing" or is_named_after_screen(view):
            return False
        is_own = fold(row.name) not in self._owners and self._entry.may_have_named(view, row.name)
        return is_own and not COUNT.search(row.label)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(fold(text)))
