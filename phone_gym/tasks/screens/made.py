"""The items that an episode was seen to make, and which new rows they account for."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from phone_gym.core.text import fold, mentions
from phone_gym.tasks.format.patterns import fullmatch
from phone_gym.tasks.format.views import View
from phone_gym.tasks.playing.navigation import way_of
from phone_gym.tasks.screens.chosen_names import choice_behind
from phone_gym.tasks.screens.detail_pages import is_joined_from
from phone_gym.tasks.screens.rows import Row

Views = Mapping[str, View]
Listed = tuple[str, Row]  # with the name of its view


class Made(NamedTuple):
    """One item. Which of its texts is its name shows only when its list is read."""

    number: int
    views: tuple[str, ...]  # where it may be listed
    texts: tuple[str, ...] = ()  # folded; the first line of each field that was filled in
    choice: str = ""  # the wheels that it was saved with, or the row that it was picked from
    is_unnamed: bool = False  # the app may have named it
    place: str = ""  # the folded title of the page that it was made on
    is_copy: bool = False  # the second row that the app keeps of an item
    shown: tuple[str, ...] = ()  # folded; what the screens showed that the app may name it after
    is_empty: bool = False  # a control such as New Folder made it, so it is no copy of another

    def has_name(self, view: View, name: str) -> bool:
        if view.named_by != "typing":
            return self.choice == choice_behind(view, name) != ""
        return fold(name) in self.texts or (bool(view.inside) and is_joined_from(name, self.texts))

    def may_be_called(self, view: View, name: str) -> bool:
        """A touch that may make an item does not always, so its name must have been seen."""
        if self.is_empty and view.edits_in_place:
            return is_app_given(view, name, self.texts)
        is_given = self.is_unnamed and is_named_after_screen(view)
        return not is_given or _has_stem(view, name, self.shown)

    def fits(self, view: View, row: Row) -> bool:
        if view.inside and not view.to_fields and not self.choice:
            # A conversation is named after whom it is with, and shows its last message.
            parts = fold(row.label).split(", ")
            if any(mentions(", ".join(parts[1:]), text) for text in self.texts):
                return True
        # An alarm's or a timer's row also shows the label that it was given.
        has_texts = not self.choice or all(mentions(row.label, text) for text in self.texts)
        is_copy = bool(view.copies_under) and fold(row.section) == fold(view.copies_under or "")
        return is_copy == self.is_copy and has_texts and self.has_name(view, row.name)


def texts_of(items: Iterable[Made]) -> list[str]:
    return [text for item in items for text in (*item.texts, *item.shown)]


def most_specific(items: list[Made]) -> list[Made]:
    """An alarm with no label fits any row of its time, but not one that a labelled alarm fits."""
    return [item for item in items if item.texts] or items


def common(items: Iterable[Made], others: Iterable[Made]) -> list[Made]:
    """What holds of each item in both."""
    by_number = {item.number: item for item in others}
    pairs = ((item, by_number[item.number]) for item in items if item.number in by_number)
    return [
        item._replace(
            views=tuple(name for name in item.views if name in other.views),
            texts=tuple(text for text in item.texts if text in other.texts),
        )
        for item, other in pairs
    ]


def is_app_given(view: View, name: str, texts: Iterable[str]) -> bool:
    """Whether the app gives this name to an unnamed item, or to a copy of one with such a text."""
    return _has_stem(view, name, {*texts, *map(fold, view.untitled)})


def names_a_copy(view: View, name: str, texts: Iterable[str]) -> bool:
    """Whether the app gives this name only to a copy of an item with such a text."""
    return is_app_given(view, name, texts) and not is_app_given(view, name, ())


def is_named_after_screen(view: View) -> bool:
    """As a tab is after its page, and a calculation after its result."""
    has_one_name = view.edits_in_place or len(view.untitled) == 1
    return bool(view.made_by) and view.named_by == "typing" and not has_one_name


def _has_stem(view: View, name: str, stems: Iterable[str]) -> bool:
    key = fold(name)
    endings = (key[len(stem) :] for stem in stems if key.startswith(stem))
    return any(not end or (view.suffix and fullmatch(view.suffix, end)) for end in endings)


def app_of(view: View) -> str | None:
    return next((step.relaunch.app for step in view.open if step.relaunch), view.at.app)


def lists_in(views: Views, app: str) -> dict[str, View]:
    return {name: view for name, view in views.items() if view.rows and app_of(view) in (app, None)}


class Accounts(NamedTuple):
    ours: dict[Listed, frozenset[Made]]  # with the items that each could be
    twins: set[Listed]  # the episode made some of these, but not as many
    spare: set[str]  # the views of items that were made and that no row's name accounts for


def account_for(
    new: Collection[Listed], made: Collection[Made], views: Views, typed_texts: Iterable[str] = ()
) -> Accounts:
    """Rows are the episode's only if it made at least as many items as could be taken for them."""
    new = [listed for listed in new if views[listed[0]].remove or _is_only_one(listed, new, views)]
    texts = [*texts_of(made), *typed_texts]  # an item's copy may outlast it
    # A copy of a folder holds a copy of each item in it.
    copied = [(n, row) for n, row in new if _copies_around(views[n], row, texts)]
    new = [listed for listed in new if listed not in copied]
    # Text that was left in a row's field may not have taken the place of the app's name.
    in_place = {name for name, view in views.items() if view.edits_in_place}
    typed = [item for item in made if not item.is_unnamed or in_place.isdisjoint(item.views)]
    named = {(name, row): _named_as(name, row, typed, views) for name, row in new}
    found, used = Accounts({}, set(), set()), set[Made]()
    for rows, items in _groups(new, named):
        if (count := _count(rows, views)) <= len(items):
            found.ours.update(dict.fromkeys(rows, frozenset(items)))
            used.update(sorted(items)[:count])
        else:
            found.twins.update(rows)

    rest = [listed for listed in new if listed not in found.ours]
    unused = [item for item in made if item not in used]
    nameless = {
        listed: {m for m in unused if m.is_unnamed and listed[0] in m.views}
        | (named[listed] - used)
        for listed in rest
    }
    for rows, items in _groups(rest, nameless):
        fitting = [
            (n, r)
            for n, r in rows
            if views[n].is_blank or is_app_given(views[n], r.name, texts)
            if any(item.may_be_called(views[n], r.name) for item in items)
        ]
        # A tab takes any page's title, so there a row with any name may be what the episode made.
        is_named_by_app = any(not in_place.isdisjoint(item.views) for item in items)
        count = _count(fitting if is_named_by_app else rows, views)
        if count > len(items) or (is_named_by_app and _has_twins(fitting, items, views, texts)):
            found.twins.update(fitting)
            continue
        found.twins.update(surplus := _outnumbering(fitting, items, views))
        fitting = [listed for listed in fitting if listed not in surplus]
        found.ours.update(dict.fromkeys(fitting, frozenset(items)))
        found.twins.difference_update(fitting)
        used.update(sorted(items)[: _count(fitting, views)])
    # What was typed in an editor of its own, as a place's note is, turns up in that item's row.
    details = "\n".join(row.detail for _, row in found.ours)
    used.update(m for m in typed if m.texts and all(mentions(details, text) for text in m.texts))
    spare = (item for item in made if item not in used and _is_spare(item, named))
    found.spare.update(name for item in spare for name in item.views)
    folders = {row.name for _, row in found.ours}
    for name, row in copied:
        if folders.issuperset(_copies_around(views[name], row, texts)):
            found.ours[name, row] = frozenset()
    return found


def _named_as(name: str, row: Row, items: list[Made], views: Views) -> set[Made]:
    view = views[name]
    listed = (item for item in items if name in item.views and item.may_be_called(view, row.name))
    return set(most_specific([item for item in listed if item.fits(view, row)]))


def _outnumbering(rows: list[Listed], items: set[Made], views: Views) -> set[Listed]:
    """The rows of each group that has more rows than there are items that they could be."""
    could_be = {(n, r): {m for m in items if m.may_be_called(views[n], r.name)} for n, r in rows}
    return {
        listed
        for listed, its in could_be.items()
        if _count([each for each in rows if could_be[each] <= its], views) > len(its)
    }


def _has_twins(rows: list[Listed], items: set[Made], views: Views, texts: list[str]) -> bool:
    """An app adds to a name for a copy, so each row with the bare name needs an item with it."""
    typed = Counter(fold(row.name) for n, row in rows if not is_app_given(views[n], row.name, ()))
    held = Counter(texts_of(items))
    return any(name in texts and count > max(held[name], 1) for name, count in typed.items())


def _copies_around(view: View, row: Row, texts: list[str]) -> list[str]:
    """The copied folders that hold a row, if it has a name that the episode gave."""
    if not (row.path and is_app_given(view, row.name, texts)):
        return []
    return [
        each for each in row.path if fold(each) not in texts and is_app_given(view, each, texts)
    ]


def _is_spare(item: Made, named: dict[Listed, set[Made]]) -> bool:
    return item.is_unnamed or not any(item in each for each in named.values())


def _is_only_one(listed: Listed, new: Collection[Listed], views: Views) -> bool:
    """A view with no `remove` may show another's items again, as Flagged does."""
    return not any(views[name].remove and row.name == listed[1].name for name, row in new)


def _groups(
    rows: list[Listed], items_of: dict[Listed, set[Made]]
) -> list[tuple[list[Listed], set[Made]]]:
    """Rows that could be the same item belong together."""
    groups: list[tuple[list[Listed], set[Made]]] = []
    for row in filter(items_of.__getitem__, rows):
        joined = [group for group in groups if not group[1].isdisjoint(items_of[row])]
        groups = [group for group in groups if group not in joined]
        members = [each for group in joined for each in group[0]]
        groups.append(([*members, row], items_of[row].union(*(group[1] for group in joined))))
    return groups


def _count(rows: list[Listed], views: Views) -> int:
    """How many items these rows stand for."""
    # Two views of one page list the same items.
    most: Counter[tuple[object, str]] = Counter()
    for (name, label), count in Counter((name, row.label) for name, row in rows).items():
        key = way_of(views[name].open), label
        most[key] = max(most[key], count)
    return most.total()
