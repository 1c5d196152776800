"""A phone's records, read and put there through its screens."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from phone_gym.core.errors import TaskError, UnexpectedScreenError
from phone_gym.core.schemas import Difference, Item, Schema, differences_of
from phone_gym.tasks.format.collections import screen_access
from phone_gym.tasks.format.patterns import SlowPatternError
from phone_gym.tasks.format.routines import written_out
from phone_gym.tasks.format.steps import Step, Steps
from phone_gym.tasks.format.validation import bundled_library
from phone_gym.tasks.format.views import View
from phone_gym.tasks.playing.overlays import SystemAlertError
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import Listed, account_for, app_of
from phone_gym.tasks.screens.rows import Readings
from phone_gym.tasks.screens.views import ViewReader
from phone_gym.tasks.task import Task


class ScreenContents:
    """The collections that these readings of a task's views hold in full."""

    def __init__(self, task: Task, readings: Readings, views: Mapping[str, Schema]) -> None:
        """`views` are those whose rows are records as they stand."""
        self._task, self.readings, self._views = task, readings, views

    @cached_property
    def items(self) -> dict[Schema, list[Item]]:
        found: dict[Schema, list[Item]] = {}
        for name, keys in self._task.records.sources.items():
            if self.readings.keys() >= set(keys.values()):
                rows = self.readings | {own: self.readings[key] for own, key in keys.items()}
                found[self._task.records.schemas[name]] = list(screen_access()[name][1].read(rows))
        for name in filter(self.readings.__contains__, self._views):
            found[self._views[name]] = [
                {
                    "name": r.name,
                    "detail": r.detail,
                    "value": r.detail,
                    "section": r.section,
                    "row": r,
                }
                for r in self.readings[name]
            ]
        return found

    def select(self, schema: Schema, wanted: Item) -> Sequence[Item]:
        return [item for item in self.items[schema] if schema.selects(item, wanted)]

    def differences(self, later: "ScreenContents", schemas: Iterable[Schema]) -> list[Difference]:
        readable = (schema for schema in schemas if schema in later.items)
        return [d for s in readable for d in differences_of(s, self.items[s], later.items[s])]

    def with_editor(
        self, difference: Difference, names: set[str], reader: ViewReader
    ) -> Difference:
        """A new record with those of these fields that only its editor shows."""
        schema, item, task = difference.schema, difference.after or {}, self._task
        if schema.store:
            access = screen_access()[schema.name][1]
            labels = {name: label for name, label in access.editor.items() if name in names}
            view = task.records.sources[schema.name][access.views[0]]
        else:
            labels, view = {name: name for name in names if name not in item}, schema.name
        # A tap could open the owner's item of that name, and a row in the bin has no editor.
        if not labels or sum(row.label == item["row"].label for row in self.readings[view]) != 1:
            return difference
        held = reader.fields(view, task.script.views[view], item["row"], labels.values())
        reader.quit_apps()
        texts = {name: held[label] for name, label in labels.items()}
        return difference._replace(after={**item, **schema.parse(texts)})


def read_views(
    task: Task,
    views: Mapping[str, View],
    reader: ViewReader,
    errors: list[UnexpectedScreenError] | None = None,
    expected: Readings | None = None,
    unchanged: Readings | None = None,
) -> Readings:
    """With `errors`, a view that cannot be read is left out, and the cause is added there.

    A reading that lacks one of the `expected` rows is more likely faulty than true: it is repeated.
    The pages of the `unchanged` rows are not opened.
    """
    readings = {}
    for name, view in sorted(views.items(), key=lambda each: _turn(each[1], views, reader)):
        known = (unchanged or {}).get(name, ())
        try:
            readings[name] = reader.read(name, view, known)
            listed = {row.name for row in readings[name]}
            if any(row.name not in listed for row in (expected or {}).get(name, ())):
                reader.forget()
                readings[name] = reader.read(name, view, known)
        except SlowPatternError as error:
            field = next(key for key, value in view if value == error.pattern)
            cause = f"{task.path}: views.{name}.{field}: {error}"
            if errors is None:
                raise TaskError(cause) from None
            errors.append(UnexpectedScreenError(cause))
        except UnexpectedScreenError as error:
            if errors is None or isinstance(error, SystemAlertError):
                raise
            errors.append(error)
            reader.forget()
    return {name: readings[name] for name in views if name in readings}


def read_after_given(
    task: Task, views: Mapping[str, View], reader: ViewReader, entry: JournalEntry, given: int
) -> Readings:
    """The views that putting this many records there may have changed.

    A record that is missing from them would later pass for the agent's, so they are read again.
    """
    readings, is_whole = _read_stale(task, views, reader, entry, given)
    if is_whole:
        return readings
    reader.forget()
    return _read_stale(task, views, reader, entry, given)[0]


def _read_stale(
    task: Task, views: Mapping[str, View], reader: ViewReader, entry: JournalEntry, given: int
) -> tuple[Readings, bool]:
    """With whether they show as many new rows as there are items."""
    sources = (task.records.sources.get(name, {}) for name in task.script.given)
    stale = {key for keys in sources for key in keys.values()}
    stale.update(name for item in entry.made for name in item.views)
    # Then nothing was put there but what is known of, and a view without any of that is as it was.
    is_known = len(entry.made) + len(entry.changed) >= given
    readings: Readings = {}
    new: list[Listed] = []
    for name in sorted(views, key=lambda name: _turn(views[name], views, reader)):
        view, changes = views[name], [each for each in entry.changed if each.view == name]
        found = {
            item for items in account_for(new, entry.made, views).ours.values() for item in items
        }
        is_due = any(name in item.views for item in entry.made if item not in found)
        is_due |= len(new) < len(found) or bool(view.rows and not view.remove)
        if is_known and view.settings and all(each.new for each in changes):
            values = {each.name: each.new for each in changes}
            before = entry.before[name]
            readings[name] = tuple(r._replace(detail=values.get(r.name, r.detail)) for r in before)
        elif changes or (name in stale and (is_due or not is_known)):
            readings |= read_views(task, {name: view}, reader, expected=entry.before)
            new = entry.new_rows(readings)
    return readings, len(new) >= len(entry.made)


def read_for_missing(
    task: Task, readings: Readings, reader: ViewReader, entry: JournalEntry
) -> Readings:
    """Again, each list with no count that lacks an item which the episode was seen to make."""
    lists = {name: entry.views[name] for name in readings if entry.views[name].rows}
    new = entry.new_rows(readings)
    if len(new) >= len(entry.made):
        return {}
    lacking = account_for(new, entry.made, entry.views, entry.typed).spare
    due = {name: view for name, view in lists.items() if name in lacking and not view.count}
    if due:
        reader.forget()
    again = read_views(task, due, reader, errors=[], unchanged=readings)
    return {name: rows for name, rows in again.items() if len(rows) > len(readings[name])}


def _turn(view: View, views: Mapping[str, View], reader: ViewReader) -> tuple[bool, int, bool, int]:
    """App by app, from the one in front; its first page first, and views of one page together."""
    others, front = list(views.values()), reader.last_seen.app if reader.last_seen else None
    app = next(n for n, each in enumerate(others) if app_of(each) == app_of(view))
    page = next(n for n, each in enumerate(others) if each.open == view.open)
    return app_of(view) != front, app, len(view.open) > 1, page


def putting(given: Iterable[tuple[Schema, Item]]) -> Steps:
    """The steps that put these records on a phone."""
    steps: list[Step] = []
    last: tuple[Schema, Item] | None = None
    for schema, item in given:
        library, access = screen_access()[schema.name]
        assert access.put is not None
        follows = last[1] if last and last[0] is schema else None
        fewer = access.put_after(follows, item) if follows and access.put_after else None
        own, last = tuple(map(Step.model_validate, fewer or access.put(item))), (schema, item)
        steps += written_out(own, bundled_library(library).routines, f"given.{schema.name}")
    return tuple(steps)
