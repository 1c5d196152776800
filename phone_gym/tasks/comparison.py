"""A phone's records at the start of an episode, and how they differ at its end."""

from collections import Counter
from collections.abc import Hashable, Iterator
from datetime import date
from functools import cached_property

from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.errors import TaskError, UnexpectedScreenError
from phone_gym.core.schemas import Difference
from phone_gym.core.text import fold, mentions, quote
from phone_gym.simulator.contents import StateContents, StateDevice
from phone_gym.tasks.days import DatedContents
from phone_gym.tasks.format.collections import screen_access
from phone_gym.tasks.format.selectors import with_24_hours
from phone_gym.tasks.format.templates import texts_in
from phone_gym.tasks.format.views import View
from phone_gym.tasks.judging.changes import Goal, judge
from phone_gym.tasks.judging.goals import asked_changes, goal_for, view_schemas
from phone_gym.tasks.judging.references import dangling_reference
from phone_gym.tasks.playing.player import play
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.arrivals import AgentsWork, agents_work
from phone_gym.tasks.screens.contents import (
    ScreenContents,
    read_after_given,
    read_for_missing,
    read_views,
)
from phone_gym.tasks.screens.dates import read_today, with_dates
from phone_gym.tasks.screens.made import app_of
from phone_gym.tasks.screens.rows import Readings, difference
from phone_gym.tasks.screens.views import UnreadableRowsError, ViewReader
from phone_gym.tasks.task import Instance


class Comparison:
    def __init__(self, instance: Instance, state: StateDevice | None, reader: ViewReader) -> None:
        """With `state` it reads the whole phone. Without, it reads the task's views alone."""
        self._instance, self._state = instance, state
        self.reader = reader
        self.activity: Activity | None = None  # if the screens were used to set the episode up
        self.is_guarded = False
        self._work = AgentsWork({})
        self._view_schemas = view_schemas(instance.script)
        self._shown = ScreenContents(instance.task, {}, {})
        self.start: Readings = {}
        self._today: date | None = None  # by the screens, when the episode began
        self._fork: StateDevice | None = None
        self.history: list[StateContents] = []  # the state at the start, and when it was noted
        self.goals: list[Goal] = []
        self._end: Readings = {}
        self._skipped: Readings = {}  # the rows whose pages were not opened again at the end
        self.readings_at_end: Readings = {}  # those that teardown can rely on
        self.errors: list[UnexpectedScreenError] = []  # of views that could not be read at the end

    @cached_property
    def views(self) -> dict[str, View]:
        """Those that it reads."""
        names = self._view_schemas if self._state else self._instance.script.views
        return {name: self._instance.script.views[name] for name in names}

    def read_start(self, before: Readings) -> None:
        """After setup. `before` are the views as they were before it."""
        task = self._instance.task
        readings = before | self._read_after_setup(before)
        self.start = {name: readings[name] for name in self.views}
        self._today = read_today(self.views, self.reader)
        dated = with_dates(self.start, self.views, self._today)
        self._shown = ScreenContents(task, dated, self._view_schemas)

    def _read_after_setup(self, before: Readings) -> Readings:
        """Reads until all that setup put there has turned up."""
        task, _, values, script = self._instance
        if script.template.setup or script.given or not self.activity:
            is_changed = script.setup or script.given
            views = {n: view for n, view in self.views.items() if is_changed or n not in before}
            return read_views(task, views, self.reader, expected=before)
        given = sum(map(len, script.template.filled(values).given.values()))
        readings = read_after_given(task, self.views, self.reader, self.activity.entry, given)
        # An app reopens on the tab that showed last, which must not be the task's.
        for name, view in (
            {app_of(v): (n, v) for n, v in self.views.items()}.values() if given else ()
        ):
            if _is_a_tab(view):
                self.reader.open(name, view, from_top=False)
        return readings

    def _read_end(self) -> ScreenContents:
        task, start, activity = self._instance.task, self.start, self.activity
        # Switching apps would save a draft that the agent left, and so finish the task for it.
        self.reader.quit_apps()
        unvisited = {
            name: start[name]
            for name, view in self.views.items()
            if activity and name not in activity.trace.views_seen and _is_a_tab(view)
        }
        visited = {name: view for name, view in self.views.items() if name not in unvisited}
        before = activity.entry.before if activity else start
        expected: Readings = {}
        if activity and self.is_guarded:
            for name, view in visited.items():
                rows = tuple(row for row in start[name] if not activity.trace.has_touched(row.name))
                expected[name] = (*before[name], *rows)
                # An agent gets to a card only by way of its name. Setup's cards are read all the
                # same, since teardown must not remove one that someone else has written in.
                owners = tuple(row for row in rows if row in before[name])
                self._skipped[name] = owners if view.inside and view.to_fields else ()
        read = read_views(task, visited, self.reader, self.errors, expected, self._skipped)
        readings = self._end = read | unvisited
        if activity:
            readings |= read_for_missing(task, readings, self.reader, activity.entry)
            activity.see_readings(readings)
        # A twin of an item of setup's may have arrived there, so teardown must look for itself.
        stale = {name for name in unvisited if start[name] != before[name]}
        self.readings_at_end = {name: readings[name] for name in readings.keys() - stale}
        if activity and not self._state:
            self._work = agents_work(start, readings, activity, self.is_guarded)
            readings = self._work.readings
        dated = with_dates(readings, self.views, self._today)
        return ScreenContents(task, dated, self._view_schemas)

    def find_goals(self) -> None:
        """Raises if a record that must change is not there."""
        task, _, _, script = self._instance
        self.restart()
        if self._state and not (task.records.is_stated and self._has_typed_apps()):
            self._fork = self._state.fork()
        self.goals = list(self._goals())
        if script.events:  # which may bring what the changes name
            return
        for goal in self.goals:
            if goal.verb != "add" and not goal.targets:
                schema = goal.schema
                cause = f"at the start, {schema.name} has no {schema.describe(goal.selector)}"
                if script.setup or not self._state:
                    raise UnexpectedScreenError(f"{task.id}: {cause}.")
                raise TaskError(f"{task.path}: changes: {cause}")
        start = self.history[0] if self._state else self._shown
        if cause := dangling_reference(self._instance, self.goals, start):
            raise (TaskError if self._state else UnexpectedScreenError)(f"{task.path}: {cause}")

    def _goals(self) -> Iterator[Goal]:
        task, _, _, script = self._instance
        for change, is_view in asked_changes(script):
            schema = (self._view_schemas if is_view else task.records.schemas)[change.collection]
            found = self._shown if is_view or not self._state else self.history[0]
            days = DatedContents(found, self._today)
            try:
                yield days.dated(goal_for(change, schema, days))
            except ValueError as error:
                raise TaskError(f"{task.path}: changes: {error}") from None

    def excuse(self, before: StateContents, after: StateContents) -> None:
        """An event made this change, so it is as if the phone had always been so."""
        self.history = [each.following(before, after) for each in self.history]
        self.goals = list(self._goals())

    def restart(self) -> None:
        """What has changed so far is not put down to the agent."""
        self.history = [self._state.contents()] if self._state else []

    def note_state(self) -> None:
        if self._state and (now := self._state.contents()).used != self.history[-1].used:
            self.history.append(now)

    def differences(self, last_app: str) -> tuple[list[Difference], list[Goal]]:
        """At the last noted state, and the goals whose collections could be read."""
        task = self._instance.task
        found = self.history[0].differences(self.history[-1]) if self._state else []
        if self._fork:
            # A phoneshell file need not name its app, and its checks look at the last screen.
            apps = (last_app,) if task.apps == (HOME_SCREEN,) else task.apps
            found = self._unexplained(found, (*apps, HOME_SCREEN), self._fork)
        if not self.views:
            return found, self.goals
        later = self._read_end()
        schemas = [*self._view_schemas.values()]
        if task.records.is_stated and not self._state:
            schemas += task.records.schemas.values()
        shown = self._shown.differences(later, schemas)
        goals = [
            g for g in self.goals if g.schema in later.items or (self._state and g.schema.store)
        ]
        return found + [self._in_full(each, later) for each in shown], goals

    def interference(self, harm: list[Difference], is_rest_done: bool) -> str:
        """The name of what someone else made or changed, if the failure may be due to that."""
        if self.activity and not self._state:
            self._open_skipped_cards(self.activity)
        work, changes = self._work, texts_in(self._instance.script.changes)
        asked = {fold(text) for text in (*self._instance.values.values(), *(t for t, _ in changes))}
        if self.activity:  # the app names some items, such as laps, and those of setup's timers
            before = self.activity.entry.before
            asked |= self.activity.entry.names_for_unnamed
            asked |= {change.name for change in self.activity.entry.changed}
            lists = (name for name in self.start if self.views[name].rows)
            asked |= {fold(r.name) for n in lists for r in difference(self.start[n], before[n])}
        asked = set(map(_spelling, asked))
        for name in sorted(work.twins | work.others):
            if asked & {_spelling(name), _spelling(name).rpartition(".")[0]} - {""}:  # its archive
                return name
        if self.activity and (undone := self._undone_choice(self.activity)):
            return undone
        if work.obstacles:
            return min(work.obstacles)
        if work.beside_given and any(check.answer for check in self._instance.script.checks):
            return min(work.beside_given)  # which may have changed the answer
        doubtful = sorted(work.twins | work.unknown | work.unsaved)
        names = [next((n for n in doubtful if _is_about(each, n)), "") for each in harm]
        is_all_doubtful = all(names) and not any(each.before for each in harm)
        return names[0] if is_rest_done and harm and is_all_doubtful else ""

    def help_from_others(self) -> str:
        """The name of an item or a setting that the task asks for, if the agent did not save it."""
        asked = {_spelling(text) for text, _ in texts_in(self._instance.script.changes)}
        names = self._work.unsaved | self._work.unchosen
        return min((name for name in names if _spelling(name) in asked), default="")

    def _undone_choice(self, activity: Activity) -> str:
        """A setting that lacks the asked value, though the agent's last touch chose that."""
        chosen = ({activity.trace.last_touched} & activity.entry.picked) - activity.trace.typed
        ends = {row.name: fold(row.detail) for r in self.readings_at_end.values() for row in r}
        for change in self._instance.script.changes if self.is_guarded else ():
            name, value = change.selector.get("name", ""), fold(change.result.get("value", ""))
            if value in chosen and ends.get(name, value) != value:
                return name
        return ""

    def _open_skipped_cards(self, activity: Activity) -> None:
        """The agent has not changed them, but someone else may have changed one that it needed."""
        for name, skipped in self._skipped.items():
            if skipped and name in self._end:
                opened = tuple(difference(self._end[name], skipped))
                self._end[name] = self.reader.read(name, self.views[name], opened)
                self._work = agents_work(self.start, self._end, activity, self.is_guarded)

    def agent_broke_a_view(self, typed: set[str]) -> bool:
        """Whether a list is endless, or has a row that cannot be read with a name of its own."""
        values = self._instance.values.values()
        own = [text for text in typed if not any(mentions(value, text) for value in values)]
        return any(
            not error.label or any(mentions(error.label, text) for text in own)
            for error in self.errors
            if isinstance(error, UnreadableRowsError)
        )

    def _in_full(self, difference: Difference, later: ScreenContents) -> Difference:
        """A list does not show which field holds a text, or where its lines break."""
        schema, before, item = difference
        goals = [goal for goal in self.goals if goal.schema is schema and goal.verb != "remove"]
        if before or not item or not goals:
            return difference
        guessed = item.keys() & (screen_access()[schema.name][1].editor if schema.store else ())
        names: set[str] = set()
        for goal in goals:
            if guessed.issuperset(schema.misfits(item, goal.result)):
                names.update(goal.result, guessed if goal.verb == "add" else ())
        return later.with_editor(difference, names, self.reader)

    def _has_typed_apps(self) -> bool:
        return all(map(self.history[0].is_typed, self._instance.task.apps))

    def _unexplained(
        self, differences: list[Difference], apps: tuple[str, ...], start: StateDevice
    ) -> list[Difference]:
        """What no `changes` describe may change as the solution changes it."""
        task, _, _, script = self._instance
        stated = [each for each in differences if task.records.is_stated and each.schema.store]
        others = (each for each in differences if not (stated and each.schema.store))
        harm = judge((), others)[1]
        elsewhere = stated + [each for each in harm if each.schema.app not in apps]
        if not (harm and script.solution):
            return elsewhere
        fork = start.fork()
        try:
            steps = tuple(step for step in script.solution if step.name != "done")
            play(steps, "solution", fork, task.apps, fork.screen())
        except UnexpectedScreenError:
            return elsewhere
        spare = Counter(map(_likeness, judge((), start.contents().differences(fork.contents()))[1]))
        for each in harm:
            spare[key := _likeness(each)] -= 1
            stated += [each] * (spare[key] < 0)
        return stated


def _spelling(name: str) -> str:
    """A row has "5:40AM" or "05:40" for a record's "5:40 AM"."""
    return with_24_hours(fold(name)).replace(" ", "")


def _is_about(difference: Difference, name: str) -> bool:
    text = difference.describe()
    return mentions(text, name) or _spelling(quote(name)) in _spelling(text)


def _is_a_tab(view: View) -> bool:
    """What an app's tab lists changes only on that tab."""
    return (
        len(view.open) == 2 and view.open[1].tap is not None and view.open[1].tap.role == ("tab",)
    )


def _likeness(difference: Difference) -> Hashable:
    """The same for any two new records of a collection, and for any changes to one record."""
    schema, before, _ = difference
    return schema, before and before.get("id", schema.key(before))
