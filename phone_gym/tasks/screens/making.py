"""Follows an episode's touches and screens, to know which items it has made and not removed.

A change is tentative until the phone shows that it was saved. Where that cannot be told, the item
is forgotten: teardown then leaves it, which is safe.
"""

from collections import defaultdict
from itertools import count
from typing import Literal

from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.screen import UNSEEN, Element, Screen
from phone_gym.core.text import fold, mentions
from phone_gym.tasks.playing.touches import looks_alike
from phone_gym.tasks.screens import item_signs as signs
from phone_gym.tasks.screens.app_items import OWNERS, AppItems
from phone_gym.tasks.screens.chosen_names import choice_made, wheels_on
from phone_gym.tasks.screens.editors import is_editor, is_leaving, is_saving, is_subpage
from phone_gym.tasks.screens.links import leads_to_safari, shares_to
from phone_gym.tasks.screens.made import (
    Made,
    Views,
    common,
    is_app_given,
    is_named_after_screen,
    lists_in,
    texts_of,
)

_Touch = Literal["", "save", "return", "leave", "swipe"]


class Making:
    def __init__(self, views: Views, owners: set[str]) -> None:
        self.unfollowed: set[str] = set()  # apps in which it may have missed an item
        self.wheels: list[str] = []  # of the page that shows
        self._views, self._owners = views, owners
        self._apps: dict[str, AppItems] = defaultdict(AppItems)
        self._numbers = count()
        self._choice = ""  # the search result that was touched last
        self._just_chosen: int | None = None  # the item made of it
        self._tab: int | None = None  # the episode's tab that showed last
        self._just_made: int | None = None  # by the last touch, with no name typed
        self._link = ""  # the label of the last one that was touched
        self._swiped = ""  # the label of the last row that was swiped
        self._screen = self._page = UNSEEN  # the last screen, and the last that was no alert
        self._touch: _Touch = ""  # since that screen
        self._undo: AppItems | None = None  # for that touch, should it not have landed
        # A touch that has not shown yet, with the screen before it and the items after it.
        self._late: tuple[Screen, _Touch, AppItems] | None = None
        self._erased: Made | None = None  # whose name was erased in place; the app may give one
        self._before_erasing: Made | None = None
        self._left_asking: set[str] = set()  # apps that were left before a deletion was confirmed

    @property
    def made(self) -> list[Made]:
        return [item for items in self._apps.values() for item in items.saved]

    @property
    def begun(self) -> list[Made]:
        return [item for items in self._apps.values() for item in items.tentative]

    @property
    def certain(self) -> list[Made]:
        """What holds however the open drafts end."""
        return common(self.made, self.begun)

    @property
    def editors_texts(self) -> set[str]:
        """Those that the episode has typed in the editor that is open."""
        return self._items.unsaved_texts if self._items.draft == "editor" else set()

    @property
    def unsettled_app(self) -> str | None:
        """The app whose next screen will tell what came of the last touch."""
        is_open = self._undo is not None or self._late or self._items.draft
        return self._screen.app if is_open else None

    def begun_in(self, app: str) -> list[Made]:
        """Those that the app may list, wherever they were made."""
        here = lists_in(self._views, app).keys()
        return [item for item in self.begun if not here.isdisjoint(item.views)]

    def see(self, screen: Screen) -> None:
        earlier, undo, touch = self._screen, self._undo, self._touch
        self._undo, self._touch = None, ""
        if self._late and undo is None:
            earlier, touch, self._items, undo = *self._late, self._items
        self._late = None
        if earlier.app != screen.app:
            self._undo = undo  # a touch that has not shown may have confirmed a deletion
            self.leave()
            self._left_asking.discard(screen.app)
        elif undo and touch == "swipe" and _has_all_rows(self._swiped, earlier, screen):
            self._items = undo.select(self._items.selected)
        elif undo is not None and _shows_no_effect(earlier, screen, undo, touch):
            self._late, self._items = (earlier, touch, self._items), undo
        elif undo and touch in ("save", "return") and screen.alert and not is_editor(screen):
            # The app objects, as to a name that is taken.
            self._items = undo.discard()
        elif touch == "leave" and is_editor(earlier) and not (screen.alert or is_editor(screen)):
            self._items = self._items._replace(is_creating=False)
        # Wheels that are out of sight, or that a read lacks, are still what their page will save.
        wheels, unseen = wheels_on(screen), self.wheels if earlier.title == screen.title else []
        is_other_picker = unseen and len(wheels) == 1
        self.wheels = unseen if is_other_picker else [*wheels, *unseen[len(wheels) :]]
        self._screen, self._page = screen, self._page if screen.alert else screen
        self._settle_draft(touch)
        if (item := self._items.current) and self._is_tab(item):
            self._tab = item.number
        for number in {self._tab, self._just_made}:
            self._note_shown(number, signs.page_texts(screen))
        items = self._items
        has_cards = any(self._views[name].made_by for name in self._named_by("choosing"))
        if has_cards and not items.draft and (choice := signs.unsaved_choice(screen)):
            kept = tuple(
                item
                for item in items.saved
                if (item.number, item.choice) != (self._just_chosen, choice)
            )
            self._choice, self._items = choice, items._replace(saved=kept, tentative=kept)
        if self._erased and items.draft != "in place":
            item, named, self._erased = self._erased, self._before_erasing, None
            if named and signs.keeps_name(screen, named, self._views):
                self._add(named)
                self._items = self._items.select(items.selected)
            elif signs.lists_as_unnamed(screen, item, self._views):
                self._add(item._replace(is_unnamed=True))
                self._items = self._items.select(items.selected)

    def leave(self) -> None:
        """An app that goes to the background saves what was typed in place."""
        if self._is_asking():
            self._left_asking.add(self._screen.app)
        elif self._items.draft in ("in place", "deletion"):
            self._items = self._items.save()
        self._undo = self._late = None

    def quit(self, app: str) -> None:
        items = self._apps[app]
        is_asking = app in self._left_asking or (self._screen.app == app and self._is_asking())
        self._left_asking.discard(app)
        is_deleted = items.draft == "deletion" and not is_asking
        self._apps[app] = (items.save() if is_deleted else items).discard()
        if items.is_creating and items.draft != "editor":
            self.unfollowed.add(app)
        if self._screen.app == app:
            self._undo = self._late = self._erased = None

    def open_link(self) -> None:
        """A web page that is opened from outside gets a tab of its own."""
        safari = BUNDLE_IDS["Safari"]
        if views := signs.tab_views(lists_in(self._views, safari)):
            tab = Made(next(self._numbers), views, is_unnamed=True)
            self._apps[safari] = self._apps[safari].discard().put(tab).save()

    def touch(self, element: Element | None) -> None:
        if element and not element.enabled:
            return
        screen, in_editor, self._undo = self._screen, self._is_in_editor(), self._items
        self._just_made = None
        if not screen.alert:
            self._link = element.label if element and element.role == "link" else ""
        if element and signs.is_blank_tab(element, self._lists):  # which may be the owner's
            self.unfollowed.add(screen.app)
        if element is None:
            if not (in_editor or screen.alert):  # below a list's rows, that starts a new one
                self._items = self._items.select(None)
        elif leads_to_safari(element, screen):
            self.open_link()
        elif app := shares_to(element):
            self.unfollowed.add(app)
        elif is_leaving(element, screen):
            self._cancel()
        elif is_saving(element, screen) and (
            in_editor or self._items.draft or self._starts(element)
        ):
            self._touch = "save"
            self._save(element)
        elif in_editor and self.wheels and signs.deletes(element):  # as Delete Alarm
            self._delete()
        elif not in_editor:
            self._touch_outside_editor(element)

    def swipe(self, element: Element) -> None:
        """Leftwards across a row, which can delete it outright."""
        if self._select_row(element):
            self._undo, self._touch, self._swiped = self._items, "swipe", element.label
            self._delete()

    def swipe_from_edge(self) -> None:
        """It takes a tab to another page, unless an editor lies over that."""
        if (tab := self._last_tab()) and not self._is_in_editor():
            self._add(tab._replace(texts=()))

    def search(self) -> None:
        """What the next screen shows is the keys' doing, and no touch's that had not shown."""
        self._late = None

    def edit(self, field: Element, text: str) -> None:
        """`field` is as it was, and now holds `text`."""
        self._late = None
        old, new, items = signs.first_line(field.value), signs.first_line(text), self._items
        views, item = signs.views_typed_on(self._screen, self._lists), items.current
        if old == new or not views or (self.wheels and self._named_by("wheels")):
            return
        tabs = signs.tab_views({name: self._views[name] for name in views})
        if tabs and not self._is_in_editor():  # the address bar
            views, item = tabs, self._last_tab() or item
        item = item or signs.item_of_page(self._screen, field, items, self._views)
        if old and not (item and old in item.texts):
            holders = [each for each in reversed(items.tentative) if old in each.texts]
            item = min(holders, key=lambda each: set(views).isdisjoint(each.views), default=item)
        if item is None and (items.selected == OWNERS or old in self._owners):
            self._items = items._replace(selected=OWNERS)
            self.unfollowed.add(self._screen.app)
            return
        item = item or Made(next(self._numbers), views, place=fold(self._screen.title))
        texts = [*item.texts, new]
        if old in item.texts:
            texts.remove(old)
        items = items.put(item := item._replace(texts=tuple(filter(None, texts))))
        if self._is_in_editor():
            self._items, self._erased = items._replace(draft="editor"), None
        elif any(view.edits_in_place for view in self._lists.values()):
            self._items, self._erased = items._replace(draft="in place"), None if new else item
            self._before_erasing = next((m for m in items.saved if m.number == item.number), None)
        else:
            self._items = items.save()  # as it is typed

    def press_return(self, after: Screen) -> None:
        """`after` shows what it led to."""
        items = self._items
        self._undo, self._touch = items, "return"
        if items.draft == "in place":
            # Return asks the app to take a name in place of its own. Leaving the field may not.
            item = items.current
            if item and item.texts and any(self._views[name].made_by for name in item.views):
                items = items.put(item._replace(is_unnamed=False))
            self._items = items.save().select(None)
        elif (
            items.draft == "editor" and (after.alert or not is_editor(after)) and not after.focused
        ):
            self._items = items.save()

    @property
    def _items(self) -> AppItems:
        return self._apps[self._screen.app]

    @_items.setter
    def _items(self, items: AppItems) -> None:
        self._apps[self._screen.app] = items

    @property
    def _lists(self) -> Views:
        return lists_in(self._views, self._screen.app)

    def _named_by(self, way: str) -> tuple[str, ...]:
        return tuple(
            n for n, view in self._lists.items() if view.named_by == way and not view.is_blank
        )

    def _is_asking(self) -> bool:
        """Whether an alert waits for a deletion to be confirmed."""
        return self._items.draft == "deletion" and self._screen.alert and self._undo is None

    def _is_in_editor(self) -> bool:
        screen = self._screen
        return is_editor(screen) or (self._items.draft == "editor" and is_subpage(screen))

    def _is_tab(self, item: Made) -> bool:
        return item.is_unnamed and any(self._views[name].is_blank for name in item.views)

    def _last_tab(self) -> Made | None:
        return next((item for item in self._items.tentative if item.number == self._tab), None)

    def _note_shown(self, number: int | None, texts: list[str]) -> None:
        items = self._items
        if item := next((m for m in items.tentative if m.number == number and m.is_unnamed), None):
            names = signs.names_among(texts, item, self._views, texts_of(items.tentative))
            self._items = items.with_shown(item.number, names)

    def _starts(self, element: Element) -> bool:
        return bool(self.wheels) and fold(element.label) == "start"

    def _settle_draft(self, touch: _Touch) -> None:
        items, screen = self._items, self._screen
        if items.draft == "in place" and screen.keyboard is None:
            self._items = items.save()
        elif items.draft == "in place" and (item := items.current) and (field := screen.focused):
            # A row with text in a later field alone gets its name from the app.
            first, *later = (
                e.value for e in screen.elements if (e.role, e.row) == (field.role, field.row)
            )
            if later:
                self._items = items.put(item._replace(is_unnamed=not first and any(later)))
        elif screen.alert:
            return
        elif items.draft == "editor" and not is_editor(screen):
            if touch == "leave" or not is_subpage(screen):
                self._items = items.discard()
        elif items.draft == "deletion":
            shows = signs.has_swiped_row if touch == "swipe" else signs.is_page_of
            deleted = (item for item in items.saved if item.number == items.selected)
            is_kept = touch == "leave" or any(shows(screen, item, self._views) for item in deleted)
            self._items = items.discard() if is_kept else items.save()

    def _touch_outside_editor(self, element: Element) -> None:
        is_recent_timer = bool(element.row) and fold(element.label) == "start"
        views = signs.views_made_by(self._lists, element.label, element.identifier)
        if views and not (is_recent_timer or signs.resumes(element, self._screen)):
            if not (self._screen.alert or signs.is_about(self._screen, self._choice)):
                self._choice = ""  # another page's Add
            self._make_at_once(views, is_empty=fold(element.label).startswith("new "))
        elif not (is_row := self._select_row(element)) and signs.creates(element):
            items = self._items.discard() if self._items.draft == "editor" else self._items
            if (items := items.select(None)).is_creating:
                self.unfollowed.add(self._screen.app)
            self._items = items._replace(is_creating=True)
        elif signs.deletes(element):
            self._delete()
        elif is_recent_timer:
            self._start_recent_timer()
        elif (
            (item := self._items.current)
            and signs.recovers(element)
            and all(self._views[name].is_bin for name in item.views)
        ):
            self._add(item._replace(views=self._named_by("typing")))
        elif (tab := self._last_tab()) and signs.leaves_page(element):
            # The suggestion that repeats what was typed searches for it.
            self._add(tab._replace(texts=tuple({fold(element.label)} & set(tab.texts))))
            self._items = self._items.select(item.number if item and is_row else tab.number)
        elif choice := choice_made(element, [], self._lists.values()):
            self._choice, self._just_chosen = choice, None
            if any(each.role == "search" for each in self._screen.elements):
                views = self._named_by("choosing")
                self._make_at_once(tuple(name for name in views if not self._views[name].made_by))

    def _start_recent_timer(self) -> None:
        if (recent := self._items.current) is None:  # one of the owner's
            self.unfollowed.add(self._screen.app)
        # Beside a swiped row, the touch may only close that.
        elif not any(each.row and signs.deletes(each) for each in self._screen.elements):
            self._add(recent._replace(number=next(self._numbers), is_copy=False))

    def _select_row(self, element: Element) -> bool:
        number = signs.item_of_row(element, self._screen, self._items, self._lists, self._owners)
        if number is not None:
            self._items = self._items.select(number)
        return number is not None

    def _cancel(self) -> None:
        item, screen = self._items.current, self._screen
        is_dialled = item and not set(item.views).isdisjoint(self._named_by("wheels"))
        is_timer = (
            item and is_dialled and not (item.is_copy or screen.alert or self._is_in_editor())
        )
        if item and is_timer and signs.names(screen.title, item, self._views):
            self._delete()  # on its own page, that ends it
        else:
            self._touch = "leave"

    def _add(self, item: Made) -> None:
        self._items = self._items.put(item).save()

    def _make_at_once(self, views: tuple[str, ...], is_empty: bool = False) -> None:
        is_chosen = all(self._views[name].named_by == "choosing" for name in views)
        choice = self._choice if is_chosen else ""
        menu = self._screen.title if is_chosen and self._screen.alert else ""
        if menu and not mentions(menu, choice):  # it is another place's
            choice = fold(menu).partition(", ")[0]
        is_new = bool(choice) and all(item.choice != choice for item in self.made)
        if views and (is_new or not is_chosen):
            self._items = earlier = self._items.select(None)
            place = fold(self._screen.title)
            item = Made(next(self._numbers), views, (), choice, not is_chosen, place)
            self._add(item._replace(is_empty=is_empty))
            self._just_chosen = self._just_made = item.number
            page = [] if self._is_tab(item) else signs.page_texts(self._page)
            self._note_shown(item.number, [self._link] if self._link else page)
            if (new := self._items.current) and signs.saves_page_again(new, earlier, self._views):
                self._items = earlier

    def _save(self, button: Element) -> None:
        if choice := choice_made(button, self.wheels, self._lists.values()):
            self._save_wheels(choice, self._starts(button))
            return
        items, screen, views = self._items, self._screen, self._named_by("typing")
        # An editor's first field holds the name.
        shown = (
            signs.field_texts(screen)[:1] if is_editor(screen) and not screen.may_scroll_up else []
        )
        untitled = [self._views[name] for name in views if self._views[name].untitled]
        is_unnamed = any(not t or is_app_given(view, t, ()) for t in shown for view in untitled)
        is_new = items.is_creating and not items.current
        if is_new and any(shown) and any(map(is_named_after_screen, untitled)):
            # The editor has offered a name, as a page's title for its bookmark.
            tabs = signs.tab_views(self._lists)
            views = tuple(name for name in views if name not in tabs)
            item = Made(next(self._numbers), views, is_unnamed=True, shown=(*shown,))
            items = items if signs.saves_page_again(item, items, self._views) else items.put(item)
        elif is_unnamed and (items.current or items.is_creating):
            item = items.current or Made(next(self._numbers), views)
            items = items.put(item._replace(is_unnamed=True))
        self._items = items.save()
        chosen = {name: self._views[name] for name in self._named_by("choosing")}
        self._make_at_once(signs.views_made_by(chosen, button.label))

    def _save_wheels(self, choice: str, is_timer: bool) -> None:
        current, title = self._items.current, fold(self._screen.title)
        if title.startswith("edit") and current is None:
            return  # it is the owner's
        number = current.number if current and title.startswith("edit") else next(self._numbers)
        texts = tuple(filter(None, signs.field_texts(self._screen)))
        item = Made(number, self._named_by("wheels"), texts, choice)
        keepers = tuple(name for name in item.views if self._views[name].copies_under)
        copy = item._replace(number=next(self._numbers), views=keepers, is_copy=True)
        is_kept = any(each._replace(number=copy.number) == copy for each in self.made)
        if is_timer and keepers and not is_kept:
            self._add(copy)
        self._add(item)

    def _delete(self) -> None:
        items = self._items.save() if self._items.draft == "in place" else self._items
        is_confirming = items.draft == "deletion" and self._screen.alert
        if (item := items.current) and not is_confirming:
            bins = tuple(name for name in item.views if self._views[name].is_bin)
            items = items.delete(() if signs.is_bin(self._page, self._lists) else bins)
        self._items = items


def _has_all_rows(label: str, before: Screen, after: Screen) -> bool:
    """Of that label, on a screen that has changed otherwise, as when a swipe hides the keyboard."""
    old, new = ([e.label for e in each.elements].count(label) for each in (before, after))
    return 0 < old <= new and not (after.alert or looks_alike(before, after))


def _shows_no_effect(before: Screen, after: Screen, undo: AppItems, touch: _Touch) -> bool:
    if touch == "save" and undo.draft == "editor" and is_editor(after):
        if after.title != before.title and signs.field_texts(after):
            return True  # it closed a page of the editor, which has yet to be saved
        # That was the Done of a picker inside the editor, if the text is still there.
        return looks_alike(before, after) or not undo.unsaved_texts.isdisjoint(
            signs.field_texts(after)
        )
    return touch != "return" and looks_alike(before, after) and (touch != "" or before == after)
