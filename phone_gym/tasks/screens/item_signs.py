"""What a control or a screen says about the items that an episode has made."""

import re
from collections.abc import Collection
from contextlib import suppress

from phone_gym.core.risk import risk_of
from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold, mentions
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.app_items import OWNERS, AppItems
from phone_gym.tasks.screens.editors import is_editor
from phone_gym.tasks.screens.made import (
    Made,
    Views,
    is_app_given,
    is_named_after_screen,
    most_specific,
    texts_of,
)
from phone_gym.tasks.screens.rows import IncompleteError, Row, is_row, parse_row, rows_on

_CREATES = re.compile(r"(new|add(?! to list)|compose|create|duplicate|compress|copy|forward)\b")
_RECOVERS = re.compile(r"(recover|restore|put back|move)\b")


def creates(element: Element) -> bool:
    return element.role in ("button", "cell") and bool(_CREATES.match(fold(element.label)))


def ways_to_new_item(element: Element, screen: Screen) -> set[str]:
    """A button's label or an editor's title, such as New Reminder, though an item may have it."""
    is_button = element.role == "button" and not element.row
    texts = (element.label if is_button else "", screen.title if is_editor(screen) else "")
    return {text for text in texts if _CREATES.match(fold(text))}


def deletes(element: Element) -> bool:
    return risk_of(element) == "delete" or (bool(element.row) and fold(element.label) == "close")


def recovers(element: Element) -> bool:
    return bool(_RECOVERS.match(fold(element.label)))


def resumes(element: Element, screen: Screen) -> bool:
    """Beside Reset, the stopwatch's Start goes on with a lap and begins none."""
    return fold(element.label) == "start" and any(fold(e.label) == "reset" for e in screen.elements)


def may_add(element: Element, screen: Screen) -> bool:
    """Whether it may put an item into a list, a folder or a guide: anything but a plain look."""
    is_look = element.role in ("back", "search", "tab", "text") or deletes(element)
    is_picker = any(
        each.in_bar and fold(each.label) in ("cancel", "close", "done") for each in screen.elements
    )
    return not (is_look or (element.role == "cell" and not is_picker))


def first_line(text: str) -> str:
    return fold(text.strip().partition("\n")[0])


def field_texts(screen: Screen) -> list[str]:
    return [first_line(each.value) for each in screen.elements if each.role == "field"]


def views_made_by(views: Views, *labels: str) -> tuple[str, ...]:
    """The views in which an item that such a control makes can be listed."""
    keys = set(map(fold, labels))
    makers = [view for view in views.values() if not keys.isdisjoint(map(fold, view.made_by))]
    return tuple(
        name
        for name, view in views.items()
        if view in makers
        or any(view.is_bin or (view.is_blank and view.open == each.open) for each in makers)
    )


def tab_views(views: Views) -> tuple[str, ...]:
    return views_made_by(views, "New Tab")


def views_typed_on(screen: Screen, views: Views) -> tuple[str, ...]:
    """Those whose items can get their name on this page."""
    typed = {
        n: view for n, view in views.items() if view.named_by == "typing" and not view.is_blank
    }
    own = tuple(n for n, view in typed.items() if fold(screen.title) in map(fold, view.typed_on))
    if own and (is_editor(screen) or screen.alert):  # a list's own page may have such a title
        return own
    return (*own, *(name for name, view in typed.items() if not view.typed_on))


def page_texts(screen: Screen) -> list[str]:
    """What a page says of itself. Its rows and links are about other things."""
    texts = (e.label if e.role == "text" else e.value for e in screen.elements)
    return [screen.title, *texts] if not (screen.alert or screen.keyboard) else []


def is_about(page: Screen, name: str) -> bool:
    return any(mentions(text, name) for text in page_texts(page))


def names_among(texts: list[str], item: Made, views: Views, typed: Collection[str]) -> set[str]:
    """Those that the app may name this item after, folded."""
    naming = [views[name] for name in item.views if is_named_after_screen(views[name])]
    if any(not view.untitled for view in naming):
        return set(map(fold, texts)) - {""}
    names = (fold(name) for view in naming for name in (*view.untitled, *typed))
    shown = "\n".join(texts)
    return {name for name in names if mentions(shown, name)}


def saves_page_again(item: Made, items: AppItems, views: Views) -> bool:
    """Whether a new item is a bookmark of a page that has one among `items` already."""
    if tab_views({name: views[name] for name in item.views}):
        return False
    return any(
        other.may_be_called(view, title)
        for other in items.tentative
        if other.is_unnamed
        for view in (views[name] for name in item.views if name in other.views)
        if view.untitled and is_named_after_screen(view)
        for title in item.shown
    )


def item_of_page(screen: Screen, field: Element, items: AppItems, views: Views) -> Made | None:
    """The item whose own page or editor this is, though no touch on its row was followed."""
    held = {first_line(e.value) for e in screen.elements if e.role == "field" and e != field}
    for item in reversed(items.tentative):
        has_page = any(views[name].to_fields and views[name].inside for name in item.views)
        if has_page and (is_page_of(screen, item, views) or not held.isdisjoint(item.texts)):
            return item
    return None


def item_of_row(
    element: Element, screen: Screen, items: AppItems, views: Views, owners: Collection[str]
) -> int | None:
    """The number of the item whose row it is or belongs to, or `OWNERS`."""
    if not element.row and (element.in_bar or screen.alert or element.role == "field"):
        return None
    label, current = element.row or element.label, items.current
    made = [*filter(None, [current]), *reversed(items.tentative)]
    texts = texts_of(made)
    # The page's own view goes first: a timer's length would pass for an alarm's time. Then come
    # those whose rows read so, since a reminder may have the name of a list.
    rows = {name: parse_row(view, label) for name, view in views.items()}
    for view_name in sorted(views, key=lambda n: (not views[n].at.holds(screen), not rows[n])):
        view, row = views[view_name], rows[view_name]
        listed = [item for item in made if view_name in item.views]
        if row and view.is_blank and view.untitled:
            return _blank_tab(listed)
        section = _section_of(label, screen, view) if view.copies_under else ""
        for name in filter(None, (row and row.name, label.split(", ")[0])):
            found = most_specific(
                [m for m in listed if m.fits(view, Row(name, "", section, label))]
            )
            if not found and ((view.is_blank and row) or is_app_given(view, name, texts)):
                found = [m for m in listed if m.is_unnamed and m.may_be_called(view, name)]
            if fold(name) in owners and (not found or found[0] != current):
                return OWNERS
            if found:
                return found[0].number
    return None


def _blank_tab(tabs: list[Made]) -> int:
    """The number of one that has shown no page. Without one, a blank tab is the owner's."""
    return next((tab.number for tab in tabs if not (tab.texts or tab.shown)), OWNERS)


def names(label: str, item: Made, views: Views) -> bool:
    """Whether it is the item's name, or its row's label."""
    for view in (views[name] for name in item.views):
        row = parse_row(view, label)
        # A countdown reads like a timer's length.
        if (row or view.named_by != "wheels") and item.has_name(view, row.name if row else label):
            return True
    return False


def has_swiped_row(screen: Screen, item: Made, views: Views) -> bool:
    """A short swipe shows the row's buttons. A long one deletes it."""
    return any(e.row and (deletes(e) or names(e.row, item, views)) for e in screen.elements)


def is_page_of(screen: Screen, item: Made, views: Views) -> bool:
    texts = (each.label for each in screen.elements if each.role == "text")
    return any(names(text, item, views) for text in (screen.title, *texts))


def is_bin(page: Screen, views: Views) -> bool:
    shown = [view for view in views.values() if view.at.holds(page)]
    return bool(shown) and all(view.is_bin for view in shown)


def unsaved_choice(screen: Screen) -> str:
    """The place or city whose page this is, if it offers Add, as it does until that is saved."""
    if not any(each.in_bar and fold(each.label) == "add" for each in screen.elements):
        return ""
    return fold(screen.title or next((e.label for e in screen.elements if e.role == "text"), ""))


def leaves_page(element: Element) -> bool:
    return element.role in ("cell", "link") or fold(element.label) in ("back", "forward")


def lists_as_unnamed(screen: Screen, item: Made, views: Views) -> bool:
    """Whether a row has the app's name for an unnamed item, and none has this item's."""
    edited = screen.focused.row if screen.focused else None
    labels = [e.label for e in screen.elements if e.role == "cell" and e.label != edited]
    rows = ((views[name], parse_row(views[name], label)) for name in item.views for label in labels)
    has_unnamed = any(row and is_app_given(view, row.name, ()) for view, row in rows)
    return has_unnamed and not any(names(label, item, views) for label in labels)


def keeps_name(screen: Screen, item: Made, views: Views) -> bool:
    """Whether an app that names its items has refused to leave this one without a name."""
    labels = (each.label for each in screen.elements if each.role == "cell")
    is_listed = any(names(label, item, views) for label in labels)
    return is_listed and any(views[name].made_by for name in item.views)


def _section_of(label: str, screen: Screen, view: View) -> str:
    with suppress(IncompleteError):
        return next((row.section for row in rows_on(screen, view)[0] if row.label == label), "")
    return ""


def is_blank_tab(element: Element, views: Views) -> bool:
    blanks = (view for view in views.values() if view.is_blank and view.untitled)
    return any(is_row(view, element) and parse_row(view, element.label) for view in blanks)
