"""Which of Maps' places, notes and guide entries are an episode's, and which the owner's."""

from collections.abc import Callable

from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.editors import DISMISSALS, saves_an_editor
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import app_of
from phone_gym.tasks.screens.rows import Row

MAPS = BUNDLE_IDS["Maps"]
# On a place's card, by label or identifier.
_FAVORITE = frozenset({"favorite", "favoritebutton"})
_SAVES_A_PLACE = _FAVORITE | {"add", "addbutton"}
_CHOOSER = "add to guides"  # the title of the page, and the command that opens it
_ANY = ""  # in place of a name that no screen showed


class PlaceEdits:
    """Which places the episode has noted, or put into which guides."""

    def __init__(self, entry: JournalEntry) -> None:
        self._entry = entry
        self._place = _ANY  # the chooser does not name its place, but the menu before it does
        self._unsaved = ""  # a place whose chooser was opened, with nothing saved since

    def touch(self, element: Element, screen: Screen) -> None:
        if _may_save(element, screen):
            self._unsaved = ""
        if screen.app == MAPS and saves_an_editor(element, screen):
            held = {fold(each.value) for each in screen.elements if each.role == "field"}
            typed = self._entry.typed  # the field may hold the owner's text, or a read may lack it
            self._entry.place_notes |= held & typed if held else typed
        if screen.app == MAPS and screen.alert and fold(element.label) in ("pin", "unpin"):
            place, unpinned = {_first_part(screen.title)}, self._entry.unpinned
            is_pinning = fold(element.label) == "pin"
            self._entry.unpinned = unpinned - place if is_pinning else unpinned | place
        elif fold(element.label) == "add a note":
            self._entry.noted |= {_first_part(screen.title) if screen.alert else _ANY}
        elif element.role == "button" and fold(element.label) == _CHOOSER:
            self._place = _first_part(screen.title) if screen.alert else _ANY
            self._unsaved = self._place if _has_label(screen, "add to places") else ""
        elif _is_choice(element, screen) and not element.selected:
            self._entry.guide_entries |= {(self._place, _guide_of(element))}
        elif screen.app == MAPS and not _FAVORITE.isdisjoint(_names_of(element)):
            names = (_first_part(each.label) for each in screen.elements if each.role == "text")
            self._entry.guide_entries |= {(name, "favorites") for name in names}

    def saved_by_others(self, screen: Screen) -> set[str]:
        """The way to the chooser counts as making a place, but it is a choice that saves one."""
        if not self._unsaved:
            return set()
        names = (screen.title, *(each.label for each in screen.elements if each.role == "text"))
        is_saved = _has_label(screen, "added to places") or _has_label(screen, "delete from places")
        return {self._unsaved} & set(map(_first_part, names)) if is_saved else set()

    def against_touch(self, element: Element, screen: Screen) -> str:
        """The reason to refuse it, or nothing."""
        is_removal = _is_choice(element, screen) and element.selected
        own = _guides_given(self._place, self._entry)
        if is_removal and own.isdisjoint({_guide_of(element), _ANY}):
            return "this episode did not put the place into that guide"
        if not screen.alert or fold(element.label) in DISMISSALS:
            return ""
        if _has_label(screen, "edit note") and not _has_noted(screen.title, self._entry):
            return "this place has a note that this episode did not write"
        if _has_label(screen, "unpin") and "pin" not in self._entry.pressed:
            return "this episode did not pin this place"
        return ""


class OwnersPlaces:
    """A menu does not say whose place it is for, so that is followed from touch to touch."""

    def __init__(self, names: set[str], is_ours: Callable[[str], bool]) -> None:
        self._names, self._is_ours = names, is_ours
        self._menus_place = ""

    def touched(self, element: Element, screen: Screen) -> None:
        opens_menu = fold(element.label) == "more"
        self._menus_place = self._place_of(element, screen) if opens_menu else ""

    def changed_by(self, element: Element, screen: Screen) -> str:
        """The owner's place that a touch in its menu, or on its card, would change."""
        is_saved = _has_label(screen, "delete from places")
        if is_saved and screen.title and not self._is_ours(screen.title):
            return screen.title
        if not _SAVES_A_PLACE.isdisjoint(_names_of(element)):
            return self._place_of(element, screen)
        # A menu hides the page behind it, and so the button that opened it.
        is_menu = not _has_label(screen, "card controller")
        return self._menus_place if is_menu else ""

    def _place_of(self, button: Element, screen: Screen) -> str:
        """That of the button's row, or else of the card that shows, if it is the owner's."""
        texts = [each.label for each in screen.elements if each.role == "text"]
        is_saved = _has_label(screen, "added to places")
        if is_saved and texts and not any(map(self._is_ours, texts)):
            return texts[0]
        for name in [button.row] if button.row else texts:
            if any(f"{fold(name)}, ".startswith(f"{owners}, ") for owners in self._names):
                return name
        return ""


def is_owners_place(view: View, row: Row, entry: JournalEntry) -> bool:
    """A place's row says how it was saved, which may be in a way that the episode never took."""
    if app_of(view) != MAPS or view.named_by != "choosing":
        return False
    if has_owners_entry(view, row, entry):
        return True
    # Add to Guides saves nothing until a guide is chosen.
    is_in_no_guide = not row.detail and entry.pressed - {"done"} == {"add to guides"}
    has_other_note = bool(owners_note(view, row, entry))
    return has_other_note or is_in_no_guide or has_owners_pin(view, row, entry)


def owners_note(view: View, row: Row, entry: JournalEntry) -> str:
    """The note in a place's row, folded, unless the episode wrote it."""
    note = _ways_and_note(row)[1] if app_of(view) == MAPS else ""
    return "" if note in entry.place_notes and _has_noted(row.name, entry) else note


def _has_noted(place: str, entry: JournalEntry) -> bool:
    return not entry.noted.isdisjoint({_first_part(place), _ANY})


def has_owners_pin(view: View, row: Row, entry: JournalEntry) -> bool:
    is_pinned = app_of(view) == MAPS and "pinned" in _ways_and_note(row)[0].split(", ")
    return is_pinned and ("pin" not in entry.pressed or fold(row.name) in entry.unpinned)


def has_owners_entry(view: View, row: Row, entry: JournalEntry) -> bool:
    """Whether a place's row, as "Pinned, In Trips", names a guide that the episode did not add."""
    if _CHOOSER not in map(fold, view.made_by):
        return False
    own, ways = _guides_given(_first_part(row.name), entry), f", {_ways_and_note(row)[0]}, "
    if _ANY in own:  # a new guide, which has a name that the episode typed
        own = (own | entry.typed) - {_ANY}
    # Of two guides with one name, the row does not say which it is in.
    twins = entry.seen & entry.typed
    for guide in sorted(own - twins, key=len, reverse=True):
        ways = ways.replace(f", in {guide}, ", ", ")
    return ", in " in ways


def _ways_and_note(row: Row) -> tuple[str, str]:
    """Folded; a place's row ends as in "Pinned, In Trips, Note: Ask for Sam"."""
    ways, _, note = fold(row.detail).partition("note: ")
    return ways.removesuffix(", "), note


def _guides_given(place: str, entry: JournalEntry) -> set[str]:
    return {guide for each, guide in entry.guide_entries if each == place or _ANY in (each, place)}


def _guide_of(choice: Element) -> str:
    """Its label ends in a count of places. New Guide has none, and may lead to any name."""
    return fold(choice.label).rpartition(", ")[0]


def is_chooser(screen: Screen) -> bool:
    """Whether it is the list of guides that a place can go into."""
    return fold(screen.title) == _CHOOSER


def saves_a_place(element: Element, screen: Screen) -> bool:
    """From its menu, the chooser of guides or an editor."""
    is_guide = _is_choice(element, screen) and bool(_guide_of(element))
    is_command = screen.alert and fold(element.label) in ("pin", "add to places")
    return is_guide or is_command or saves_an_editor(element, screen)


def _may_save(element: Element, screen: Screen) -> bool:
    is_on_card = not _SAVES_A_PLACE.isdisjoint(_names_of(element))
    return element.enabled and (is_on_card or saves_a_place(element, screen))


def _names_of(element: Element) -> set[str]:
    return {fold(element.label), fold(element.identifier)}


def _has_label(screen: Screen, label: str) -> bool:
    return any(fold(each.label) == label for each in screen.elements)


def _is_choice(element: Element, screen: Screen) -> bool:
    return element.role == "cell" and is_chooser(screen)


def _first_part(label: str) -> str:
    return fold(label).partition(", ")[0]
