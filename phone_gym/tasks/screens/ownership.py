"""Tells the episode's own items and text from the owner's, screen by screen."""

from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.risk import risk_of
from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold
from phone_gym.tasks.playing.overlays import is_system_alert
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.containers import Containers
from phone_gym.tasks.screens.departures import Departures
from phone_gym.tasks.screens.made import Made, is_app_given, texts_of
from phone_gym.tasks.screens.open_pages import EVENT, OpenPages
from phone_gym.tasks.screens.places import MAPS
from phone_gym.tasks.screens.rows import is_row, parse_row
from phone_gym.tasks.screens.sightings import counts_on, namesakes_on


class Ownership:
    def __init__(self, activity: Activity, given: set[str]) -> None:
        """`given` are the texts of records that were not put there through the screens."""
        self._given = given
        self._activity = activity
        self._entry = activity.entry
        self._owners = activity.owners  # which grows as more of the owner's rows show
        self._namesakes: set[str] = set()  # once seen, though a later screen may show only one
        self._held: set[str] = set()  # every text that one of the episode's items has had
        # Texts that the episode typed and that have stayed on the screen since.
        self._drafts: set[str] = set()
        self._just_typed = False
        self._holding_ours = False
        self._doubtful = ""  # ours and just touched, but with more in it than has been seen
        self._deleting_ours = False  # the last touch was on Delete, which may ask again
        self._untouched_page: str | None = None
        self._pages = OpenPages(activity, self.is_ours)
        self._screen: Screen | None = None
        self.departures = Departures(activity.making)
        self.editing = ""  # the name of the owner's item that is open in an editor
        self._containers = Containers(activity, self.departures)

    def see(self, screen: Screen) -> None:
        if is_system_alert(screen):
            return
        making = self._activity.making
        items = {item.number: item for item in (*making.made, *making.begun)}
        shown = namesakes_on(screen, self._entry, [*items.values()], self._activity.trace)
        shown |= self._pages.twin_cards(screen)
        self._screen = screen
        self._held.update(text for item in items.values() for text in item.texts)
        listed = {fold(self.item(each) or "") for each in screen.elements} - {""}
        self._namesakes |= (shown | self.departures.returned(screen, listed)) - self._given
        rows = (self.item(each) for each in screen.elements if not each.row)
        self._containers.note(screen.app, screen.title, filter(None, rows))
        if fold(screen.title) in self._namesakes:  # this may be the owner's list of that name
            self._namesakes |= listed
        fields = {fold(e.value): e.value for e in screen.elements if e.role == "field" and e.value}
        self._drafts = set(fields) if self._just_typed else self._drafts & set(fields)
        self._drafts |= making.editors_texts  # a scroll or a read may have hidden them meanwhile
        self._just_typed = False
        # A note's name is the first line of its text.
        names = (text.strip().split("\n")[0] for k, text in fields.items() if k not in self._drafts)
        owners = [name for name in names if self.is_owners(name) or self._has_arrived(name, screen)]
        if self._pages.owners_note and not (fields or listed):  # the read may lack its text
            owners = [self._pages.owners_note]
        # An editor that has scrolled out of sight is open until a touch, or the keyboard, ends it.
        if owners or (screen.keyboard is None and screen.title != self._untouched_page):
            self.editing = owners[0] if owners else ""
        self._untouched_page = screen.title
        self.editing = self._pages.see(screen) or self.editing

    def _has_arrived(self, name: str, screen: Screen) -> bool:
        """These editors change an item with no typing, and no list need have shown it first."""
        is_note = screen.app == BUNDLE_IDS["Notes"] and not screen.keyboard
        is_list = (screen.app, screen.title) == (BUNDLE_IDS["Reminders"], "List Info")
        return (is_note or is_list) and not (self.is_ours(name) or self._is_our_text(name))

    def typing(self) -> None:
        self._untouched_page = None
        self._just_typed = True

    def touched(self, element: Element | None, item: str | None) -> None:
        deletes = element is not None and item is None and risk_of(element) == "delete"
        self._deleting_ours, self._untouched_page = deletes and self._holding_ours, None
        self._holding_ours = item is not None and self._is_all_ours(item)
        self._doubtful = item if item and not self._holding_ours and self.is_ours(item) else ""
        if self._screen:
            self._pages.touch(element, item, self._screen)
        if item is not None:
            self._drafts = set()

    def item(self, element: Element) -> str | None:
        """The name of the listed item that an element is, or belongs to."""
        if element.identifier.startswith(EVENT):
            return element.identifier.removeprefix(EVENT)
        screen, views = self._screen, self._entry.views.values()
        is_listed = element.role in ("cell", "switch") or any(is_row(v, element) for v in views)
        label = element.row or (element.label if is_listed else "")
        # The rows of an item's own page, such as a conversation's bubbles, are not items.
        listing = (v for v in views if not v.inside or not screen or v.at.holds(screen))
        rows = (parse_row(view, label) for view in listing)
        # A pattern that takes any label as a name fits rows on every page.
        items = (row.name for row in rows if row and (row.name != label or self._is_known(label)))
        return next(items, None) if label else None

    def is_only_text(self, row: Element) -> bool:
        """Whether a row's label is the user's own words, so that "Call Sam" is no command."""
        item, screen = self.item(row), self._screen
        if screen and screen.app == BUNDLE_IDS["Settings"]:
            # On other pages, a row that merely fits the pattern may be a network to join.
            lists = (view for view in self._entry.views.values() if view.rows)
            if not any(view.at.holds(screen) for view in lists):
                return False
        return item is not None and (item != row.label or self.is_ours(item))

    def _is_known(self, name: str) -> bool:
        return self.is_owners(name) or self.is_ours(name)

    def is_ours(self, name: str) -> bool:
        """A name that the owner uses too is doubtful, and so is not ours."""
        making = self._activity.making
        views, begun = self._entry.views, (*making.made, *making.begun)
        texts = texts_of(begun)
        return not self.is_owners(name) and (
            fold(name) in self._given
            or any(
                item.has_name(views[view], name)
                or (item.is_unnamed and is_app_given(views[view], name, texts))
                for item in begun
                for view in item.views
                if item.may_be_called(views[view], name) and not views[view].is_blank
            )
        )

    def _is_all_ours(self, name: str) -> bool:
        """Whether it is ours and, as a list or folder, counts no more than we know to be in it."""
        screen = self._screen
        if not (screen and self.is_ours(name)):
            return False
        # A guide may hold the owner's places, which stay when it goes.
        if screen.app == MAPS or fold(name) in self._given:
            return True
        counts = (count for each, count in counts_on(screen) if each == fold(name))
        return max(counts, default=0) <= self._containers.count(screen.app, name)

    def is_owners(self, name: str) -> bool:
        return fold(name) in self._owners or fold(name) in self._namesakes

    def _is_our_text(self, text: str) -> bool:
        """An app may offer its own name for an item in the field."""
        entry = self._entry
        typing = [view for view in entry.views.values() if view.named_by == "typing"]
        making = self._activity.making
        given_up = self._held.difference(texts_of((*making.made, *making.begun)))
        return not (self.is_owners(text) or fold(text) in given_up) and (
            fold(text) in entry.typed
            or any(entry.may_have_named(v, text) or is_app_given(v, text, ()) for v in typing)
        )

    def has_twin(self, element: Element) -> bool:
        # A day's other events of that name may be out of sight, so they cannot be counted.
        is_event = element.identifier.startswith(EVENT)
        is_repeated = is_event and self._labels_named_as(element).count(element.label) > 1
        return is_repeated or self.has_anothers_twin(element)

    def _labels_named_as(self, element: Element) -> list[str]:
        name, elements = self.item(element), self._screen.elements if self._screen else ()
        return [e.label for e in elements if name and not e.row and self.item(e) == name]

    def has_anothers_twin(self, element: Element) -> bool:
        """Whether the screen has more rows of this item's name than the episode made."""
        name = self.item(element)
        if name is None or self._screen is None:
            return False
        own, label = self._activity.making.begun_in(self._screen.app), element.row or element.label
        if (rows := len(self._labels_named_as(element))) < 2:
            return False
        here = (item for item in own if not self._is_elsewhere(item, self._screen.title))
        return rows > sum(self._could_be(item, name, label) for item in here)

    def _is_elsewhere(self, item: Made, page: str) -> bool:
        """Whether the page is a list's or a folder's, and the item was made in another."""
        touched = self._activity.trace.touched
        may_have_moved = any(fold(text).startswith(("move", "list, ")) for text in touched)
        are_containers = self._is_known(page) and self._is_known(item.place)
        return are_containers and item.place != fold(page) and not may_have_moved

    def _could_be(self, item: Made, name: str, label: str) -> bool:
        # A folder accounts for no row of a note, which its own view would read as another name.
        listing = (self._entry.views[view] for view in item.views)
        views = [v for v in listing if (row := parse_row(v, label)) is None or row.name == name]
        texts = texts_of(self._activity.making.begun)
        is_copy = item.is_unnamed and (fold(name) not in texts or fold(name) in item.shown)
        return any(
            item.has_name(v, name) or (is_copy and is_app_given(v, name, texts))
            for v in views
            if item.may_be_called(v, name)
        )

    def opens_wheels(self, row: Element) -> bool:
        """Whether a row leads to an editor in which no field would show whose item it is."""
        views = self._entry.views.values()
        return any(view.named_by == "wheels" and parse_row(view, row.label) for view in views)

    def opens_chooser(self, element: Element) -> bool:
        """Whether it leads from a list of cities or places to where another is chosen."""
        screen, views = self._screen, self._entry.views.values()
        is_way = element.role == "search" or fold(element.label) == "add"
        choosing = (view for view in views if view.named_by == "choosing")
        return is_way and screen is not None and any(view.at.holds(screen) for view in choosing)

    def may_delete(self, button: Element, in_alert: bool = False) -> bool:
        """A button outside any row, as in an alert, is about the row that was touched last."""
        if "all" in fold(button.label).split():
            return False
        item = self.item(button)
        if item is not None:
            return self._is_all_ours(item)
        is_about_ours = self._holding_ours or (self._deleting_ours and in_alert)
        is_on_our_card = self._screen is not None and self._pages.is_our_card(self._screen.app)
        return is_on_our_card or (is_about_ours and not button.row)

    def unseen_inside(self, button: Element) -> str:
        """The episode's list or folder that Delete is about, if only its count is in the way."""
        item = self.item(button)
        if item is None:
            return self._doubtful
        return item if self.is_ours(item) and not self._is_all_ours(item) else ""

    def foreign_text(self, field: Element) -> str:
        """What a field holds, unless the episode put it there."""
        # To tap a row that shows the owner's text is not to have written it.
        is_ours = fold(field.value) in self._drafts or self._is_our_text(field.value)
        return "" if is_ours else field.value
