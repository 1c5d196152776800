"""Controls of Apple's apps that change the owner's data without belonging to a row of it."""

import re

from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.errors import UnexpectedScreenError
from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold, quote
from phone_gym.tasks.format.script import Script
from phone_gym.tasks.format.steps import ActionStep, Steps
from phone_gym.tasks.playing.touches import looks_alike
from phone_gym.tasks.screens.editors import DISMISSALS
from phone_gym.tasks.screens.folders import is_unopened
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.links import leads_to_safari, shares_to
from phone_gym.tasks.screens.ownership import Ownership
from phone_gym.tasks.screens.places import MAPS, OwnersPlaces
from phone_gym.tasks.screens.rows import Readings

SAFARI = BUNDLE_IDS["Safari"]
_STOPWATCH_BUTTONS = frozenset({"start", "stop", "lap"})
# These reach beyond a card, to what no view reads and teardown cannot put back.
_BEYOND_A_CARD = frozenset(
    {"add list", "rename", "make this my card", "link contacts…", "insert link contacts…"}
)
_NEW_TAB = frozenset({"new tab", "open in new tab"})
# None of these loads a page in the current tab.
_KEEPS_THE_PAGE = _NEW_TAB | {
    *DISMISSALS,
    *("more", "all tabs", "tabs", "bookmarks", "reading list", "history"),
    *("done", "close", "clear text", "delete", "edit", "save"),
}
_READ_LATER = "add to reading list"
_TAB = "TabOverviewItemView"  # the start of a tab's identifier
_CLOSES_TABS = re.compile(r"close\b.*\btabs?")
_FILLS_A_FOLDER = ("new folder", "move", "copy", "paste")
_SELECTS = re.compile(r"select( (?!all$)\w+)?")
_OWNERS_TAB = "this tab may be the owner's; open a new tab, or choose one of this episode's"


class AppRules:
    """Each method gives the reason to refuse, or nothing."""

    def __init__(self, script: Script, entry: JournalEntry, owner: Ownership) -> None:
        self._owner = owner
        self._apps = entry.apps
        rows = (row for reading in entry.before.values() for row in reading)
        self._unread_folders = {fold(row.section) for row in rows if is_unopened(row)}
        self._folder = ""  # the last title, which a menu hides
        self._reads_laps = any("Lap" in view.untitled for view in entry.views.values())
        self._owners = entry.owners_names()
        self._owners_choices = {
            fold(row.name)
            for name, view in entry.views.items()
            if view.named_by == "choosing"
            for row in entry.before[name]
        }
        self._owners_reading = {
            fold(row.name).partition(", ")[0] for row in entry.before.get("reading_list", ())
        }
        asked = {*(each.collection for each in script.changes), *(c.view for c in script.checks)}
        self._may_read_later = "reading_list" in asked or _READ_LATER in _aims(script.solution)
        # Safari does not say which tab shows, so it is followed from touch to touch.
        self._minds_tabs = SAFARI in entry.apps and bool(self._owners)
        has_own_tab = not _NEW_TAB.isdisjoint(_aims((*script.setup, *script.start)))
        self._in_owners_tab = self._minds_tabs and not has_own_tab
        self._touched_over_owners_tab: Screen | None = None  # until the next screen
        self._places = OwnersPlaces(self._owners_choices, owner.is_ours)

    def see(self, screen: Screen) -> None:
        """A touch that has done nothing has not left the owner's tab."""
        earlier, self._touched_over_owners_tab = self._touched_over_owners_tab, None
        self._in_owners_tab |= earlier is not None and looks_alike(earlier, screen)

    def against_touch(self, element: Element, screen: Screen) -> str:
        label = fold(element.label)
        self._folder = self._folder if screen.alert else fold(screen.title)
        if self._folder in self._unread_folders and label in _FILLS_A_FOLDER:
            return "this folder is the owner's, and the task does not name it"
        if screen.alert and _SELECTS.fullmatch(label):
            return "a selection could hold the owner's items"
        if (app := shares_to(element)) is not None:
            if app not in self._apps:
                return f"this task is not about {quote(element.label)}"
            if app == screen.app:
                return "this would make a copy that cannot be told from its original"
        if screen.app == SAFARI:
            return self._against_touch_in_safari(element, screen)
        if changed := self._owners_choice_changed_by(element, screen):
            return f"this would change {quote(changed)}, which this episode did not create"
        if screen.app == BUNDLE_IDS["Clock"] and label in _STOPWATCH_BUTTONS:
            tabs = (fold(e.label) for e in screen.elements if e.role == "tab" and e.selected)
            if "stopwatch" in tabs and (self._owner.is_owners("Lap") or not self._reads_laps):
                return "the stopwatch may be the owner's"
        if screen.app == BUNDLE_IDS["Clock"] and element.role not in ("back", "tab"):
            name = screen.title.split(", ")[0]  # a timer's own page
            if self._owner.is_owners(name) and name[:1].isdigit():
                return f"this would change {quote(name)}, which this episode did not create"
        if screen.app == BUNDLE_IDS["Reminders"] and element.role == "button" and label == "clear":
            return "this would delete the owner's completed reminders"
        if screen.app == BUNDLE_IDS["Notes"] and label == "recent notes":
            return "that menu does not show whose notes it lists"
        if element.identifier.startswith("calendarlist-cell:"):
            return "this would hide one of the owner's calendars"
        if screen.app == BUNDLE_IDS["Contacts"] and label in map(fold, _BEYOND_A_CARD):
            return f"{quote(element.label)} would change the owner's lists or cards"
        if leads_to_safari(element, screen):
            return "" if SAFARI in self._apps else "this task is not about Safari"
        if screen.app == BUNDLE_IDS["Settings"] and label == "save":
            # A text replacement takes the place of one with the same shortcut.
            for field in screen.elements:
                if field.role == "field" and self._owner.is_owners(field.value):
                    return f"this would replace the owner's {quote(field.value)}"
        return ""

    def against_leaving(self, screen: Screen) -> str:
        """For whatever would take the current tab to another page."""
        if not self._in_owners_tab or screen.app != SAFARI:
            return ""
        bars = (e for e in screen.elements if e.identifier == "TabBarItemTitle")
        if any(not bar.value for bar in bars):
            self._in_owners_tab = False  # an empty tab holds nothing
            return ""
        return _OWNERS_TAB

    def followed_link(self) -> None:
        """A link from outside Safari gets a tab of its own."""
        self._in_owners_tab = False

    def touched(self, element: Element, screen: Screen) -> None:
        self._touched_over_owners_tab = screen if self._in_owners_tab else None
        if leads_to_safari(element, screen):
            self.followed_link()
        if screen.app == MAPS:
            self._places.touched(element, screen)
        if not self._minds_tabs or screen.app != SAFARI:
            return
        if _is_tab(element, screen):
            item = self._tabs_name(element)
            # A tab that closes gives way to a neighbour.
            self._in_owners_tab = bool(element.row or (item and not self._owner.is_ours(item)))
        elif element.role == "button" and fold(element.label) in _NEW_TAB:
            self._in_owners_tab = False

    def swiped(self, element: Element | None, screen: Screen) -> None:
        """A sideways swipe closes a tab."""
        if element and self._minds_tabs and screen.app == SAFARI and _is_tab(element, screen):
            self._in_owners_tab = True

    def _against_touch_in_safari(self, element: Element, screen: Screen) -> str:
        label = fold(element.label)
        if _is_tab(element, screen):
            name = self._tabs_name(element) or element.row
            if element.row and fold(name) != "start page" and not self._owner.is_ours(name):
                return f"this would close {quote(name)}, which this episode did not open"
            return ""
        if element.role == "button" and _CLOSES_TABS.fullmatch(label):
            return "this could close the owner's tabs"
        if label == _READ_LATER:  # which takes the place of the same page's entry
            if not self._may_read_later:
                return "this task does not ask for a page in the Reading List"
            headings = (each.label for each in screen.elements if each.role == "text")
            titles = (fold(text).partition(", ")[0] for text in (screen.title, *headings))
            if listed := self._owners_reading.intersection(titles):
                return f"this would replace the owner's {quote(min(listed))}"
        is_other_group = element.identifier == "CapsuleTabGroup" and not element.selected
        if is_other_group or label == "new private tab":
            return "private tabs and other groups of tabs are the owner's"
        return "" if _keeps_the_page(element, screen) else self.against_leaving(screen)

    def _tabs_name(self, element: Element) -> str | None:
        return self._owner.item(element._replace(row=element.row or element.label))

    def _owners_choice_changed_by(self, element: Element, screen: Screen) -> str:
        """The owner's city or place that a touch in its menu, or on its card, would change."""
        if fold(element.label) in DISMISSALS:
            return ""
        if screen.alert and fold(screen.title) in self._owners_choices:
            return screen.title
        return self._places.changed_by(element, screen) if screen.app == MAPS else ""


def require_free_stopwatch(script: Script, before: Readings) -> None:
    """The guard would keep the agent from its task."""
    if before.get("laps") and any(each.collection == "stopwatch_laps" for each in script.changes):
        raise UnexpectedScreenError("the stopwatch is in use. Reset it on the phone.")


def _keeps_the_page(element: Element, screen: Screen) -> bool:
    if element.role == "button":
        return fold(element.label) in _KEEPS_THE_PAGE or element.identifier == "MoreMenuButton"
    if element.role == "back":
        return bool(screen.title)  # a web page has none
    if element.role == "field":
        return fold(element.label) != "address"
    return element.role in ("search", "text")


def _is_tab(element: Element, screen: Screen) -> bool:
    """Whether it is a card in the overview of tabs, or the Close button of one."""
    is_overview = any(each.identifier.startswith(_TAB) for each in screen.elements)
    return element.identifier.startswith(_TAB) or (is_overview and bool(element.row))


def _aims(steps: Steps) -> set[str]:
    """The folded labels that they look for."""
    aims = (step.body.locator for step in steps if isinstance(step.body, ActionStep))
    return {fold(label) for aim in aims if aim for label in aim.label}
