"""What an episode's screens show of whose items are whose."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold, mentions
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import (
    Listed,
    Made,
    account_for,
    app_of,
    is_app_given,
    is_named_after_screen,
    texts_of,
)
from phone_gym.tasks.screens.places import has_owners_entry
from phone_gym.tasks.screens.rows import (
    IncompleteError,
    Readings,
    Row,
    difference,
    is_row,
    parse_row,
    rows_on,
)

COUNT = re.compile(r", (\d+) (?:item|note|place|reminder)s?\b", re.IGNORECASE)
ANY_NAME = "*"


@dataclass
class Trace:
    """All that setup, or else the agent, has come near."""

    start: Readings = field(default_factory=dict)  # when the agent began
    made_by_setup: list[Made] = field(default_factory=list)
    touched: set[str] = field(default_factory=set)  # labels, with those of their rows and pages
    touched_by_name: set[str] = field(default_factory=set)  # the same, without New Note and such
    items_edited: set[str] = field(default_factory=set)  # folded names, as typing left them
    rows_touched: set[str] = field(default_factory=set)  # the labels of those that are no fields
    typed: set[str] = field(default_factory=set)  # folded
    apps_touched: set[str] = field(default_factory=set)
    apps_used: set[str] = field(default_factory=set)  # for more than to search and open rows
    labels_seen: set[str] = field(default_factory=set)
    views_seen: set[str] = field(default_factory=set)
    # By app, the touches that may have put an item into a list, a folder or a guide.
    additions: Counter[str] = field(default_factory=Counter)
    # By app and text, how many of those there had been when the text was first touched or typed.
    first_near: dict[tuple[str, str], int] = field(default_factory=dict)
    seen_at_first: set[str] = field(default_factory=set)  # the owner's, before a touch in the app
    last_touched: str = ""  # folded; the label of the last control that was no way back
    has_missed: bool = False  # the guard held a touch or keys back, as their target had gone
    drafts_lost: int = 0  # in editors that the guard has closed, and not filled again
    twins_met: set[str] = field(default_factory=set)  # items that the guard kept the agent from
    has_deleted_all: bool = False  # by a control such as Delete All

    def see(self, screen: Screen, views: dict[str, View]) -> None:
        self.labels_seen.update(text for e in screen.elements for text in (e.label, e.value))
        self.views_seen.update(name for name, view in views.items() if _shows(view, screen))

    def come_near(self, app: str, texts: set[str]) -> None:
        for text in texts:
            self.first_near.setdefault((app, text), self.additions[app])

    def additions_to(self, app: str, container: str) -> int:
        """At most. Nothing goes into a list or folder before a touch has opened or chosen it."""
        counts = (
            self.additions[app] - earlier
            for (each, text), earlier in self.first_near.items()
            if each == app and (text == ANY_NAME or mentions(text, container))
        )
        return max(counts, default=0)

    def has_touched(self, name: str) -> bool:
        return any(mentions(text, name) for text in self.touched)


def owners_names_on(
    screen: Screen, entry: JournalEntry, made: list[Made], trace: Trace
) -> set[str]:
    """A row that shows before the episode could have made it is the owner's."""
    unnamed = {name for item in made if item.is_unnamed for name in item.views}
    found: set[str] = set()
    for name, view in entry.views.items():
        if view.rows and not view.is_blank and app_of(view) in (None, screen.app):
            for row in _saved_rows(screen, view):
                may_be_ours = name in unnamed or entry.may_have_named(view, row.name)
                is_plain = screen.keyboard is None and _shows(view, screen)
                if not may_be_ours or (is_plain and _is_namesake(name, entry.views, row, trace)):
                    found.add(fold(row.name))
    return found | _grown_containers(screen, entry, made, trace)


def whole_rows_on(screen: Screen, entry: JournalEntry) -> Iterator[Listed]:
    """Those that show all that a reading would. Under a keyboard, one may be half written."""
    for name, view in entry.views.items() if screen.keyboard is None else ():
        if view.rows and not view.inside and _may_list(view, screen):
            yield from ((name, row) for row in _rows(screen, view))


def namesakes_on(screen: Screen, entry: JournalEntry, made: list[Made], trace: Trace) -> set[str]:
    """The episode's names that this screen lists in rows which it has no items to show for."""
    new: list[Listed] = []
    for name, view in entry.views.items() if screen.keyboard is None else ():
        may_show = _may_list(view, screen)
        lacks_heading = view.copies_under and screen.may_scroll_up
        if may_show and view.remove and not (view.is_blank or lacks_heading):
            with suppress(IncompleteError):
                rows = rows_on(screen, view)[0]
                if view.folders:  # as a reading has them
                    rows = [row._replace(section=screen.title) for row in rows]
                new += ((name, row) for row in difference(tuple(rows), entry.before[name]))
    accounts = account_for(new, made, entry.views, entry.typed)
    return {
        fold(row.name)
        for name, row in new
        if (name, row) not in accounts.ours
        if (name, row) in accounts.twins or entry.may_have_named(entry.views[name], row.name)
    } | {
        fold(row.name)
        for name, row in new
        if _lacks_given_text(name, row, made, trace)
        or has_owners_entry(entry.views[name], row, entry)
    }


def _lacks_given_text(name: str, row: Row, made: list[Made], trace: Trace) -> bool:
    """Whether setup gave each item of this name a text, such as a note, that this row lacks."""
    given = "\n".join(each.detail for each in trace.start.get(name, ()) if each.name == row.name)
    items = [item for item in made if given and fold(row.name) in item.texts]
    # A text whose field the agent has touched may have been cut from it.
    touched = set(map(fold, trace.touched)) if items else set()
    return bool(items) and all(
        any(
            mentions(given, text) and not (mentions(row.label, text) or text in touched)
            for text in item.texts
        )
        for item in items
    )


def _grown_containers(
    screen: Screen, entry: JournalEntry, made: list[Made], trace: Trace
) -> set[str]:
    """The episode's own lists and folders, if they count more items than it can have put there."""
    counts = dict(sorted(counts_on(screen))) if trace.start else {}  # of twins, the larger
    own = counts.keys() & texts_of(made)
    # No bin says from which folder an item came.
    for name, view in entry.views.items() if own else ():
        if view.is_bin and app_of(view) == screen.app and name in entry.before:
            binned = sum(all(entry.views[n].is_bin for n in item.views) for item in made)
            if (
                counts.get(fold(next(iter(view.at.title), "")), 0)
                > len(entry.before[name]) + binned
            ):
                return own
    return {name for name in own if counts[name] > _most_inside(name, screen.app, made, trace)}


def _most_inside(name: str, app: str, made: list[Made], trace: Trace) -> int:
    """Of the episode's items. A container that the agent has renamed holds what it held."""
    numbers = {item.number for item in made if name in item.texts}
    names = {name, *texts_of(item for item in trace.made_by_setup if item.number in numbers)}
    return max(_count_at_start(each, trace) + trace.additions_to(app, each) for each in names)


def is_container(row: Element) -> bool:
    """Whether it is a row that counts the items in it, or a button of such a row."""
    return bool(COUNT.search(f"{row.row or row.label}, {row.value}"))


def counts_on(screen: Screen) -> Iterator[tuple[str, int]]:
    """The folded name of each list or folder that shows, and how many items it holds."""
    for element in screen.elements:
        if count := COUNT.search(f"{element.label}, {element.value}"):
            yield fold(element.label.rpartition(", ")[0] or element.label), int(count[1])


def _count_at_start(name: str, trace: Trace) -> int:
    held = (sum(fold(row.section) == name for row in rows) for rows in trace.start.values())
    own = (row for rows in trace.start.values() for row in rows if fold(row.name) == name)
    stated = (int(found[1]) for row in own if (found := COUNT.search(row.label)))
    return max(*held, *stated, 0)


def _shows(view: View, screen: Screen) -> bool:
    return app_of(view) in (None, screen.app) and view.at.holds(screen)


def _may_list(view: View, screen: Screen) -> bool:
    """A reminder's row reads the same in each list. A file's name may recur in other folders."""
    is_anywhere = view.edits_in_place and not view.folders and app_of(view) == screen.app
    return is_anywhere or _shows(view, screen)


def _saved_rows(screen: Screen, view: View) -> list[Row]:
    """Under a keyboard, only those beside a row that is edited in place are sure to be items."""
    if screen.keyboard is None:
        return _rows(screen, view)
    field = screen.focused
    if not (view.edits_in_place and field and field.role == "field"):
        return []
    return [row for row in _rows(screen, view) if row.label != field.row]


def _rows(screen: Screen, view: View) -> list[Row]:
    if _may_list(view, screen):
        try:
            return rows_on(screen, view)[0]
        except IncompleteError:
            return []
    # On other pages, only an unnamed item's row is sure to be one. History has pages' titles too.
    if is_named_after_screen(view):
        return []
    rows = (parse_row(view, e.label) for e in screen.elements if is_row(view, e) and not e.in_bar)
    return [r for r in rows if r and r.name != r.label and is_app_given(view, r.name, ())]


def _is_namesake(name: str, views: dict[str, View], row: Row, trace: Trace) -> bool:
    """Whether it has the name of an item of setup's, but differs, though none was changed."""
    view = views[name]
    # An item that is edited in place leaves its list by a touch, as a reminder does for Completed.
    sources = (n for n, each in views.items() if each.edits_in_place and not view.is_bin)
    given = {
        (source, each.detail)
        for source in (name, *(n for n in sources if app_of(views[n]) == app_of(view)))
        for each in trace.start.get(source, ())
        if each.name == row.name
    }
    if not given or (name, row.detail) in given or view.inside or view.folders:
        return False
    is_dialled = view.named_by != "typing" and trace.apps_touched
    is_near = fold(row.name) in trace.items_edited or any(
        mentions(text, row.name) for text in trace.rows_touched
    )
    return not (is_dialled or is_near or trace.has_deleted_all or _holder_may_differ(row, trace))


def _holder_may_differ(row: Row, trace: Trace) -> bool:
    """A row may name the list or folder that it is in, which the agent may have renamed."""
    return any(mentions(row.label, text) for text in trace.items_edited)
