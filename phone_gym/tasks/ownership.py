"""Tells the episode's own items and text from the owner's, screen by screen."""

from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold
from phone_gym.tasks.ledger import Ledger
from phone_gym.tasks.overlays import is_system_alert
from phone_gym.tasks.scanning import parse_row


class Ownership:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._owners = ledger.owners_names()
        self._untitled = {fold(name) for view in ledger.views.values() for name in view.untitled}
        # Texts that the episode typed and that have stayed on the screen since.
        self._drafts: set[str] = set()
        self._just_typed = False
        self._holding_ours = False
        self.editing = ""  # the name of the owner's item that is open in an editor

    def see(self, screen: Screen) -> None:
        if is_system_alert(screen):
            return
        fields = {fold(e.value): e.value for e in screen.elements if e.role == "field" and e.value}
        self._drafts = set(fields) if self._just_typed else self._drafts & set(fields)
        self._just_typed = False
        owners = [text for key, text in fields.items() if key in self._owners - self._drafts]
        # An editor that has scrolled out of sight is open for as long as the keyboard shows.
        if owners or screen.keyboard is None:
            self.editing = owners[0] if owners else ""

    def typing(self) -> None:
        self._just_typed = True

    def touched(self, item: str | None) -> None:
        self._holding_ours = item is not None and self.is_ours(item)
        if item is not None:
            self._drafts = set()

    def item(self, element: Element) -> str | None:
        """The name of the listed item that an element is, or belongs to."""
        label = element.row or (element.label if element.role in ("cell", "switch") else "")
        rows = (parse_row(view, label) for view in self._ledger.views.values())
        # A pattern that takes any label as a name fits rows on every page.
        items = (row.name for row in rows if row and (row.name != label or self._is_known(label)))
        return next(items, None) if label else None

    def is_only_text(self, row: Element) -> bool:
        """Whether a row's label is the user's own words, so that "Call Sam" is no command."""
        item = self.item(row)
        return item is not None and (item != row.label or self.is_ours(item))

    def _is_known(self, name: str) -> bool:
        return fold(name) in self._owners or self.is_ours(name)

    def is_ours(self, name: str) -> bool:
        """A name that the owner uses too is doubtful, and so is not ours."""
        key = fold(name)
        return key not in self._owners and (key in self._ledger.typed or key in self._untitled)

    def may_delete(self, button: Element) -> bool:
        """A button outside any row, as in an alert, is about the row that was touched last."""
        if "all" in fold(button.label).split():
            return False
        item = self.item(button)
        return self.is_ours(item) if item is not None else self._holding_ours and not button.row

    def foreign_text(self, field: Element) -> str:
        """What a field holds, unless the episode put it there."""
        is_ours = fold(field.value) in self._drafts or self.is_ours(field.value)
        return "" if is_ours else field.value
