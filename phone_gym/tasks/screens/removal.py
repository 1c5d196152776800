"""Removes the items that an episode was seen to make, and says why any other new one stays."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from phone_gym.core.errors import UnexpectedScreenError
from phone_gym.core.text import fold, mentions, quote
from phone_gym.tasks.format.selectors import Locator
from phone_gym.tasks.format.templates import fill
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.additions import Additions
from phone_gym.tasks.screens.folders import at_row, is_folder
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import (
    Accounts,
    Listed,
    Made,
    account_for,
    app_of,
    is_named_after_screen,
    lists_in,
)
from phone_gym.tasks.screens.places import is_owners_place
from phone_gym.tasks.screens.rows import Readings, Row, difference, parse_row
from phone_gym.tasks.screens.views import ViewReader

_TRIES = 3


class Removal:
    def __init__(
        self, entry: JournalEntry, reader: ViewReader, now: Readings, keep: Callable[[], None]
    ) -> None:
        self._entry = entry
        self._reader = reader
        self._now = now
        self._keep = keep
        self._lists = [name for name, view in entry.views.items() if view.rows]
        entry.seen |= Additions(entry).see(entry.new_rows(now))
        self._owners = entry.owners_names() | entry.seen
        self._failures: Counter[tuple[str, str]] = Counter()
        self._stale: set[str] = set()  # views that a removal may have changed
        listed = {fold(row.name) for name in self._lists for row in now[name]}
        self._lack_items = {
            app_of(view)
            for name in self._lists
            if not (view := entry.views[name]).is_blank
            and any(fold(row.name) not in listed for row in entry.before[name])
        }
        # The apps in which someone else has deleted an item. No bin says from which folder.
        ours = self._accounts().ours
        self._have_binned = {
            app_of(view)
            for name in self._lists
            if (view := entry.views[name]).is_bin
            and any((name, row) not in ours for row in difference(now[name], entry.before[name]))
        }

    def run(self) -> Iterator[str]:
        views = self._entry.views
        # The page that shows goes first. Emptying one view can free a row of another, such as a
        # list with its last item. Bins wait until all that goes there has gone.
        order = sorted(
            self._lists, key=lambda n: (views[n].is_bin, not self._reader.is_at(views[n].open))
        )
        has_removed = False
        for name in order:
            while views[name].remove_whole and self._remove_a_container(name):
                has_removed = True
        while any(map(self._remove_ours, order)):
            has_removed = True
        for name in self._lists:
            before, view = self._entry.before[name], views[name]
            if view.is_blank and not self._has_makers(view):
                continue
            if has_removed and difference(before, self._now[name]):
                # A row that counts its items, as a guide does, is itself again without ours.
                self._now[name] = self._reader.read(name, view)
            accounts = self._accounts()
            for row in difference(self._now[name], before):
                reason = self._reason_to_keep(name, row, accounts)
                yield f"{name}: left {quote(row.label)}: {reason}"
            for row in () if view.is_blank else difference(before, self._now[name]):
                yield f"{name}: {quote(row.label)} is gone or changed, and cannot be brought back"

    def _items(self) -> list[Made]:
        return list(
            {each.number: each for each in (*self._entry.made, *self._entry.removing)}.values()
        )

    def _accounts(self) -> Accounts:
        entry = self._entry
        return account_for(entry.new_rows(self._now), self._items(), entry.views, entry.typed)

    def _reason_to_keep(
        self, view_name: str, row: Row, accounts: Accounts, is_whole: bool = False
    ) -> str:
        """Why a new row must stay, or nothing if it can go. With `is_whole`, it may hold items."""
        view, name = self._entry.views[view_name], fold(row.name)
        if not view.remove:
            return "the view has no `remove` steps"
        if view.is_blank and not self._has_makers(view):
            return ""
        if name in self._entry.seen:
            return "a screen showed that it is, or holds, the owner's"
        if name in self._owners and self._may_be_owners(view_name, name):
            return "the owner has an item of that name"
        if not view.is_blank and self._may_be_renamed(view_name):
            return "it may be an item of the owner's under a new name"
        if (view_name, row) in accounts.twins:
            return "there are more such items than the episode made"
        if (view_name, row) not in accounts.ours:
            if self._entry.may_have_named(view, row.name):
                return "the episode was not seen to save it"
            if is_named_after_screen(view) and name in map(fold, view.untitled):
                return "no screen of the episode showed that name"
            return (
                f"the episode did not {'type' if view.named_by == 'typing' else 'choose'} that name"
            )
        if not accounts.ours[view_name, row]:
            return "it goes with the copied folder that holds it"
        if not is_whole and self._holds_items(view_name, name, accounts):
            return "it holds other items"
        if app_of(view) in self._have_binned and is_folder(view, row, self._entry.views):
            return "another item in the bin may have come from it"
        if is_owners_place(view, row, self._entry):
            return "someone else has saved it, or added to it"
        if any(_also_fits(view, row, other) for other in self._now[view_name]):
            return "`remove` could take another row for it"
        return ""

    def _has_makers(self, view: View) -> bool:
        return any(each.made_by and each.open == view.open for each in self._entry.views.values())

    def _may_be_renamed(self, name: str) -> bool:
        view, before, now = self._entry.views[name], self._entry.before[name], self._now[name]
        if view.named_by == "typing":
            return app_of(view) in self._lack_items
        # The owner may have two alarms at one time, and one be given another.
        return bool(difference(_names(before), _names(now)))

    def _holds_items(self, view_name: str, name: str, accounts: Accounts) -> bool:
        view, listed = self._entry.views[view_name], {row.name for row in self._now[view_name]}
        for other in self._lists:
            # Among its own kind, such a heading may be another thing's: a list's, not a reminder's.
            remove = self._entry.views[other].remove
            for row in self._now[other]:
                # A view with no `remove` may show the same items again, as Flagged does.
                is_own_kind = remove == view.remove or (not remove and row.name in listed)
                is_anothers = is_own_kind and (name in self._owners or fold(row.name) == name)
                is_copy = accounts.ours.get((other, row)) == frozenset()
                if fold(row.section) == name and not (is_anothers or is_copy):
                    return True
            # A place's row names the guides that it is in.
            changed = difference(self._now[other], self._entry.before[other])
            if other != view_name and any(mentions(each.detail, f"in {name}") for each in changed):
                return True
        return False

    def _may_be_owners(self, view_name: str, name: str) -> bool:
        """A reminder is not the list of the same name: it is removed otherwise, and that stays."""
        views, before = self._entry.views, self._entry.before
        for other in self._lists:
            if namesakes := tuple(row for row in before[other] if fold(row.name) == name):
                is_alike = views[other].remove in ((), views[view_name].remove)
                if is_alike or difference(namesakes, self._now[other]):
                    return True
        return False

    def _refresh(self, name: str) -> None:
        if name in self._stale:
            self._stale.remove(name)
            self._now[name] = self._reader.read(name, self._entry.views[name])

    def _remove_a_container(self, name: str) -> bool:
        view = self._entry.views[name]
        self._refresh(name)
        row = self._container_of_ours(name)
        if row and view.folders:
            # Its label does not count what its own folders hold, so those are read last of all.
            self._now[name] = self._reader.read(name, view)
            row = self._container_of_ours(name)
        if row:
            self._remove(name, row, self._accounts(), self._held_by(name, row))
        return row is not None

    def _container_of_ours(self, name: str) -> Row | None:
        """A list or a folder that can go at once, since all that it holds could go one by one."""
        accounts = self._accounts()
        for row in difference(self._now[name], self._entry.before[name]):
            held = self._held_by(name, row)
            listed = ((name, row), *held)
            if held and not any(self._reason_to_keep(*e, accounts, is_whole=True) for e in listed):
                return row
        return None

    def _held_by(self, name: str, container: Row) -> list[Listed]:
        views, path = self._entry.views, (*container.path, container.name)
        if views[name].folders:
            return [(name, row) for row in self._now[name] if row.path[: len(path)] == path]
        return [
            (other, row)
            for other in lists_in(views, app_of(views[name]) or "")
            if other != name and views[other].remove
            for row in self._now[other]
            if fold(row.section) == fold(container.name)
        ]

    def _remove_ours(self, name: str) -> bool:
        view = self._entry.views[name]
        self._refresh(name)
        accounts = self._accounts()
        new = difference(self._now[name], self._entry.before[name])
        ours = [row for row in new if not self._reason_to_keep(name, row, accounts)]
        if view.expand or view.folders:
            ours = ours[-1:]  # each removal can change the label of the row that held it
        for row in ours:
            self._remove(name, row, accounts)
        return bool(ours)

    def _items_behind(self, listed: Iterable[Listed], accounts: Accounts) -> list[Made]:
        """For each row, the likeliest item that no earlier row has taken."""
        items: list[Made] = []
        for name, row in listed:
            view, could_be = self._entry.views[name], accounts.ours.get((name, row), frozenset())
            free = (m for m in self._items() if m in could_be and m not in items)
            left = [m for m in free if name in m.views and m.may_be_called(view, row.name)]
            left.sort(key=lambda m: (not m.fits(view, row), bool(m.texts), len(m.views)))
            items += left[:1]
        return items

    def _remove(self, name: str, row: Row, accounts: Accounts, held: Sequence[Listed] = ()) -> None:
        entry, reader, view = self._entry, self._reader, self._entry.views[name]
        own = self._items_behind([(name, row)], accounts)
        items = self._items_behind([(name, row), *held], accounts)
        bins = tuple(n for item in own for n in item.views if entry.views[n].is_bin and n != name)
        naming = {"name": row.name, "label": row.label}
        steps = at_row(view, row, fill(view.remove_whole if held else view.remove, naming))
        # Only the last step of `remove_whole` deletes. A kill before it leaves all in the journal.
        harmless = len(row.path) + len(view.remove_whole) - 1 if held else 0
        part = f"removing {quote(row.name)}"
        screen = reader.last_seen
        if screen and screen.alert and row.label not in (e.label for e in screen.elements):
            reader.forget()  # steps do not scroll a sheet, so it is opened afresh, at its top
        reader.open(name, view, from_top=False)
        reader.play(steps[:harmless], part, stays=True)
        # Were this run killed, the next must not take a later item of the owner's for these.
        numbers, made = {item.number for item in items}, entry.made
        entry.removing += [item for item in items if item not in entry.removing]
        entry.made = [item for item in entry.made if item.number not in numbers]
        entry.made += [item._replace(views=bins) for item in own if bins]
        self._keep()
        try:
            reader.play(steps[harmless:], part, stays=True)
        except UnexpectedScreenError:
            if self._has_all_rows(name):
                self._take_back(made)
            raise
        self._stale.update(bins)
        for each in bins:  # until it is read, so that the item accounts for no other row
            self._now[each] += (row._replace(path=()),)
        if self._has_gone(name, row):
            entry.removing = [item for item in entry.removing if item not in items]
            for other, inside in held:
                self._now[other] = tuple(r for r in self._now[other] if r is not inside)
                self._note_stale(other, inside)
        else:
            self._now |= {each: self._now[each][:-1] for each in bins}
            self._take_back(made)
            self._failures[name, row.name] += 1  # a touch may have been lost
            if self._failures[name, row.name] == _TRIES:
                raise UnexpectedScreenError(f"`remove` of {quote(name)} left {quote(row.label)}.")

    def _take_back(self, made: list[Made]) -> None:
        """Nothing was removed, so a later run, perhaps with other labels, can try again."""
        self._entry.made = made
        self._keep()

    def _has_all_rows(self, name: str) -> bool:
        """False too if it cannot be read."""
        self._reader.forget()
        try:
            return not difference(self._now[name], self._reader.read(name, self._entry.views[name]))
        except UnexpectedScreenError:
            return False

    def _has_gone(self, name: str, row: Row) -> bool:
        views, earlier, screen = self._entry.views, self._now[name], self._reader.screen
        view = views[name]
        # A list's label counts its items, so it is known by its name.
        shown = (parse_row(view, element.label) for element in screen.elements)
        still_shows = any(each and each.name == row.name for each in shown)
        held_others = any(row.name in each.path for each in earlier)
        if (
            still_shows
            or row not in earlier  # a later read gave it another heading
            or held_others
            or view.expand
            or row.path
            or screen.alert
            or not view.at.holds(screen)
        ):
            self._now[name] = self._reader.read(name, view)
            if not difference(earlier, self._now[name]):
                return False
        else:
            at = earlier.index(row)
            self._now[name] = earlier[:at] + earlier[at + 1 :]
        self._note_stale(name, row)
        return True

    def _note_stale(self, name: str, row: Row) -> None:
        """For a row that has gone."""
        views, view = self._entry.views, self._entry.views[name]
        for other in lists_in(views, app) if (app := app_of(view)) else self._lists:
            names = {fold(each.name) for each in self._now[other]}
            # Its row may show there too, or count in the label of the row that held it.
            is_counted = fold(row.section) in names and "{label}" in str(views[other].remove)
            if is_counted or (other != name and fold(row.name) in names):
                self._stale.add(other)
            # Blank rows far apart can be taken for one, so they are counted again.
            if other != name and views[other].is_blank and views[other].open == view.open:
                self._stale.add(other)


def _names(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple(Row(row.name, "") for row in rows)


def _also_fits(view: View, row: Row, other: Row) -> bool:
    """A step's label fits any row that starts with it: "Basil" finds "Basil, Thai"."""
    texts = (other.name, row.name), (other.label, row.label)
    if not any(fold(longer).startswith(f"{fold(text)}, ") for longer, text in texts):
        return False
    naming = {"name": row.name, "label": row.label}
    locators = (step.body for step in view.remove if isinstance(step.body, Locator))
    aims = (fill(aim, naming) for each in locators for aim in (*each.label, each.row or ""))
    return any(f"{fold(other.label)}, ".startswith(f"{fold(aim)}, ") for aim in aims if aim)
