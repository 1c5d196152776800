"""An item that was ticked off or moved does not come back by itself. A row like it is another's."""

from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold
from phone_gym.tasks.screens.making import Making

_TICKS = frozenset({"circle", "CompleteOff", "Mark as Completed"})
_UNTICKS = frozenset({"circle.inset.filled", "CompleteOn", "Mark as Incomplete"})
_MOVE = "move"

Page = tuple[str, str]  # an app and a title


class Departures:
    def __init__(self, making: Making) -> None:
        self._making = making
        self._page: Page = ("", "")  # the last on which an item was touched
        self._item = ""  # its folded name
        self._is_leaving = False
        # By page and name, once a screen lacked it: the episode's items that had that name.
        self._left: dict[tuple[Page, str], set[int]] = {}

    def touch(self, element: Element, item: str | None, screen: Screen) -> None:
        """`item` is the name of the one whose row the element is, or belongs to."""
        names = {element.label, element.identifier}
        if item and not (screen.alert or (self._is_leaving and element.role == "cell")):
            self._page, self._item = (screen.app, screen.title), fold(item)
        if names & _UNTICKS:
            self._left.clear()
        elif names & _TICKS or fold(element.label).startswith(_MOVE):
            self._is_leaving = True
            self._forget(self._item)  # it may be going back
        elif fold(element.label) == "cancel":
            self._is_leaving = False

    def returned(self, screen: Screen, items: set[str]) -> set[str]:
        """Of the folded names that a screen lists, those that had left its page."""
        page = screen.app, screen.title
        if self._is_leaving and page == self._page and not screen.alert:
            self._is_leaving = False
            if self._item not in items:
                self._left[self._page, self._item] = self._numbers_of(self._item)
        # Show Completed brings back what was ticked off.
        ticked = [fold(e.row) for e in screen.elements if {e.label, e.identifier} & _UNTICKS]
        back = items & {name for each, name in self._gone() if each == page}
        return {name for name in back if not any(row.startswith(name) for row in ticked)}

    def gone_from(self, app: str, title: str) -> set[str]:
        here = app, fold(title)
        return {name for page, name in self._gone() if (page[0], fold(page[1])) == here}

    def _gone(self) -> list[tuple[Page, str]]:
        """Less those whose name the episode has since given to another item."""
        return [key for key, numbers in self._left.items() if self._numbers_of(key[1]) <= numbers]

    def _numbers_of(self, name: str) -> set[int]:
        return {item.number for item in self._making.begun if name in item.texts}

    def _forget(self, item: str) -> None:
        self._left = {key: numbers for key, numbers in self._left.items() if key[1] != item}
