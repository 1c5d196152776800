"""Takes out of an episode's last readings what the owner, or a sync, did meanwhile."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product

from phone_gym.core.apps import bundle_id
from phone_gym.core.text import fold, mentions
from phone_gym.tasks.format.collections import screen_access
from phone_gym.tasks.format.routines import written_out_view
from phone_gym.tasks.format.validation import bundled_library
from phone_gym.tasks.format.views import View
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.folders import is_unopened
from phone_gym.tasks.screens.made import Accounts, account_for, app_of, is_app_given
from phone_gym.tasks.screens.places import has_owners_entry, has_owners_pin, owners_note
from phone_gym.tasks.screens.rows import Reading, Readings, Row, difference
from phone_gym.tasks.screens.setting_changes import changes_to_undo

_APPS_WITH_CARDS = [bundle_id(name) for name in ("Phone", "Messages", "Mail", "Maps")]


@dataclass
class AgentsWork:
    """The sets hold names of items."""

    readings: Readings
    twins: set[str] = field(default_factory=set)  # more are new than the episode made
    unknown: set[str] = field(default_factory=set)  # new and untyped, but a touch may have made it
    others: set[str] = field(default_factory=set)  # someone else made or changed it, or a setting
    obstacles: set[str] = field(default_factory=set)  # it arrived, and may have moved a target
    beside_given: set[str] = field(default_factory=set)  # it arrived among setup's items
    unsaved: set[str] = field(default_factory=set)  # new, and the agent never saved that text
    unchosen: set[str] = field(default_factory=set)  # the agent touched it, and chose another value


def agents_work(start: Readings, end: Readings, activity: Activity, is_guarded: bool) -> AgentsWork:
    """Only under the guard is a change to one of the owner's items known not to be the agent's."""
    entry = activity.entry
    lists = [name for name in end if entry.views[name].rows]
    new = entry.new_rows(end)
    accounts = account_for(new, entry.made, entry.views)
    doubtful = {
        (name, row)
        for name, row in new
        if _is_followed(entry.views[name], activity)
        and not _may_span_days(name, row, end, activity)
    }
    twins = {row.name for _, row in accounts.twins & doubtful}
    work = AgentsWork(dict(end), twins)
    for name in end.keys() - lists if is_guarded else ():
        work.readings[name] = _settings(name, start[name], end[name], activity)
        work.others.update(row.name for row in difference(end[name], work.readings[name]))
        unchosen = set(_set_by_others(name, start[name], end[name], activity))
        work.others |= unchosen
        work.unchosen |= unchosen & {r.name for r in difference(work.readings[name], start[name])}
    gone = {fold(row.name) for name in lists for row in difference(start[name], end[name])}
    for name in lists:
        rows = list(end[name])
        for row in difference(end[name], start[name]):
            if fold(row.name) in gone:
                is_only_read = _is_only_read(entry.views[name], activity)
                is_others = is_guarded and (is_only_read or _is_untouched(name, row, activity))
            else:
                is_others = not _may_have_made(name, row, accounts, activity)
            if is_others:
                rows.remove(row)
                work.others.add(row.name)
                if difference(start[name], entry.before[name]):
                    work.beside_given.add(row.name)
                if activity.trace.has_missed:
                    work.obstacles.add(row.name)
            elif (name, row) not in accounts.ours and _is_a_guess(name, row, gone, activity):
                work.unknown.add(row.name)
        if is_guarded:
            rows += (
                r for r in difference(start[name], tuple(rows)) if _is_untouched(name, r, activity)
            )
        work.readings[name] = tuple(rows)
    work.others.update(entry.seen)
    # A copy of a folder holds twins that the episode made, though none of them was followed.
    if not (activity.making.unfollowed or "duplicate" in entry.pressed):
        work.others.update(activity.trace.twins_met)
    for name, row in new:  # with a name that the episode gave, though it saved no such item
        view = entry.views[name]
        is_named = view.remove and entry.may_have_named(view, row.name)
        if is_named and (name, row) in doubtful and (name, row) not in accounts.ours:
            work.others.add(row.name)
            if not any(m.is_unnamed or m.has_name(view, row.name) for m in activity.ever_made):
                work.unsaved.add(row.name)
        if note := owners_note(view, row, entry):
            work.unsaved.add(note)
        if is_pinned := has_owners_pin(view, row, entry):
            work.unsaved.add(row.name)
        if note or is_pinned or has_owners_entry(view, row, entry):
            work.others.add(row.name)
    # Without the guard, the agent could pass its own changes off as someone else's.
    return work if is_guarded else AgentsWork(work.readings)


def _is_a_guess(name: str, row: Row, gone: set[str], activity: Activity) -> bool:
    """Whether a new row is put down to the agent only because nothing rules that out."""
    entry, view = activity.entry, activity.entry.views[name]
    is_named = fold(row.name) in gone or entry.may_have_named(view, row.name)
    originals = filter(activity.trace.has_touched, entry.owners_names())
    is_copy = view.named_by == "typing" and is_app_given(view, row.name, originals)
    return not (_is_bundled(view) and (is_named or is_copy))


def _set_by_others(name: str, start: Reading, end: Reading, activity: Activity) -> Iterator[str]:
    """The settings that now have a value which the episode never chose."""
    trace, entry = activity.trace, activity.entry
    changed = {each.name for each in entry.changed if each.view == name}
    for row in difference(end, start):
        if row.name not in changed and fold(row.detail) not in entry.picked:
            yield row.name
    for row, change in product(
        end, (each for each in entry.changed if each.view == name and each.new)
    ):
        if row.name == change.name and fold(row.detail) != fold(change.new):
            is_switch = {row.detail, change.new} == {"on", "off"}
            # Text that was typed and not saved leaves the value as it was.
            was_shown = f"{row.name}, {change.new}" in trace.labels_seen
            is_unsaved = fold(change.new) in trace.typed and (
                (row.detail == change.old and not was_shown) or fold(row.detail) in trace.typed
            )
            if is_switch or not (is_unsaved or fold(row.detail) in entry.picked):
                yield row.name


def _is_followed(view: View, activity: Activity) -> bool:
    # An item that is named on a page of its own is not made unnoticed.
    is_missed = app_of(view) in activity.making.unfollowed and not view.typed_on
    return _is_bundled(view) and not (is_missed or view.is_blank)


def _may_span_days(name: str, row: Row, end: Readings, activity: Activity) -> bool:
    """An event that the agent has lengthened, or made to repeat, has a row on each of its days."""
    if not activity.entry.views[name].to_today:
        return False
    days = [each.heading for each in end[name] if each.name == row.name]
    is_lengthened = any(map(activity.trace.has_touched, ("Ends", "Repeat")))
    return is_lengthened and len(set(days)) == len(days) > 1


def _is_bundled(view: View) -> bool:
    return (app_of(view), view.rows) in _bundled_lists()


@cache
def _bundled_lists() -> set[tuple[str | None, str | None]]:
    libraries = [bundled_library(name) for name in {name for name, _ in screen_access().values()}]
    views = (
        written_out_view(v, each.routines, "") for each in libraries for v in each.views.values()
    )
    return {(app_of(view), view.rows) for view in views}


def _may_have_made(name: str, row: Row, accounts: Accounts, activity: Activity) -> bool:
    view, trace = activity.entry.views[name], activity.trace
    if _needs_untouched_key(view, activity):
        return False
    is_accounted = (name, row) in accounts.ours or (name, row) in accounts.twins
    if is_accounted or activity.entry.may_have_named(view, row.name):
        return True
    if fold(row.name) in trace.seen_at_first:
        return False
    if view.is_blank or not _is_bundled(view):  # there, any touch may make an item
        return any(app_of(view) in (None, app) for app in trace.apps_touched)
    if view.named_by == "choosing" and not trace.has_touched(row.name) and not view.made_by:
        return False
    if name not in accounts.spare and _is_followed(view, activity):
        return False
    # It made something that has not turned up. That had its name from the app, or from a screen.
    return (
        view.named_by == "wheels"
        or (bool(view.made_by) and not view.edits_in_place)  # as a page's title
        or is_app_given(view, row.name, activity.owners)
        or any(mentions(text, row.name) for text in trace.labels_seen)
        or any(mentions(f"{row.label} {row.detail}", text) for text in trace.typed)
    )


def _needs_untouched_key(view: View, activity: Activity) -> bool:
    """A calculation comes only of Equals. A tab also comes of a link, or of closing the last."""
    is_by_key = view.is_blank and view.made_by and not view.untitled and _is_bundled(view)
    return bool(is_by_key) and not any(map(activity.trace.has_touched, view.made_by))


def _is_only_read(view: View, activity: Activity) -> bool:
    """Whether its items open on pages, and the agent only looked in the apps that edit those."""
    app = app_of(view)
    editors = [app, *_APPS_WITH_CARDS] if app == bundle_id("Contacts") else [app]
    return bool(view.inside) and app is not None and activity.trace.apps_used.isdisjoint(editors)


def _is_untouched(view_name: str, row: Row, activity: Activity) -> bool:
    """Whether it is an item of the owner's that no action of the agent's came near."""
    trace, name = activity.trace, row.section if is_unopened(row) else row.name
    # A calculation's name is its result, which a key may have too.
    view, near = activity.entry.views[view_name], trace.typed | trace.touched_by_name
    text = row.label if view.is_blank else name
    if view.named_by == "choosing":  # a city's name turns up in other apps too
        near = {each for app, each in trace.first_near if app_of(view) in (None, app)}
    is_near = trace.has_deleted_all or any(mentions(each, text) for each in near)
    # A calculation has no name, but its row tells it from others. An empty tab's does not.
    was_there = bool(row.detail) and row in activity.entry.before[view_name]
    return (was_there or fold(row.name) in activity.owners) and not is_near


def _settings(name: str, start: Reading, end: Reading, activity: Activity) -> Reading:
    """With those that the agent did not touch as they were at the start."""
    entry = activity.entry
    if len(start) != len(end):
        return end
    undone = changes_to_undo(name, entry.before[name], end, entry.changed, entry.picked)
    touched = {change.name for change in undone}
    # Also one that setup changed, and the agent changed back.
    set_up = {row.name for row in difference(start, entry.before[name])}
    changes = (each for each in entry.changed if each.view == name)
    left = {(e.name, fold(e.new)) for e in changes if e.new != e.old or e.name in set_up}
    touched |= {row.name for row in end if (row.name, fold(row.detail)) in left}
    touched |= {row.name for row in end if fold(row.detail) in entry.picked}
    touched |= {row.name for row in end if activity.trace.has_touched(row.name)}
    return tuple(new if new.name in touched else old for old, new in zip(start, end, strict=True))
