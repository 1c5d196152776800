"""One task on one phone, from its start to its verdict."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from phone_gym.core.actions import Done
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, TaskError, UnexpectedScreenError
from phone_gym.core.schemas import Contents
from phone_gym.core.screen import Screen
from phone_gym.core.text import quote
from phone_gym.simulator.contents import StateDevice
from phone_gym.tasks.comparison import Comparison
from phone_gym.tasks.events import Events
from phone_gym.tasks.format.goals import Answer, Ban, Check
from phone_gym.tasks.format.selectors import describe_screen
from phone_gym.tasks.format.steps import Invocation
from phone_gym.tasks.judging import answers, verdicts
from phone_gym.tasks.judging.changes import Goal, Result, judge
from phone_gym.tasks.judging.milestones import Progress
from phone_gym.tasks.judging.verdicts import Verdict
from phone_gym.tasks.playing.overlays import (
    SystemAlertError,
    after_banner,
    is_system_alert,
    require_no_system_alert,
)
from phone_gym.tasks.playing.player import play
from phone_gym.tasks.playing.touches import TouchWatch
from phone_gym.tasks.plugins import run_check
from phone_gym.tasks.screens.drafts import DraftWatch
from phone_gym.tasks.screens.rows import Readings
from phone_gym.tasks.screens.views import ViewReader
from phone_gym.tasks.task import Instance

_LOOKS_AT_AN_ABSENCE = 3


class Judgement(NamedTuple):
    verdicts: list[Verdict]
    side_effects: list[str]
    results: list[Result]  # for each goal, if all could be judged
    checks: dict[int, bool]  # by their place in the task's `checks`; not those of views

    @property
    def holds(self) -> bool:
        return all(verdict["passed"] for verdict in self.verdicts)


class Episode:
    def __init__(self, instance: Instance, state: StateDevice | None, reader: ViewReader) -> None:
        """It is judged from `state` or, with none, through the screens."""
        self.instance = instance
        self.progress = Progress(instance)
        self.comparison = Comparison(instance, state, reader)
        self.judgement: Judgement | None = None
        template = instance.script.template
        has_past = any(check.saw or check.never for check in template.checks)
        self._screens: deque[Screen] = deque(maxlen=None if has_past else 2)
        self._follows_changes = has_past or any(each.after_previous for each in template.changes)
        self._events = Events(instance, state) if state and template.events else None
        self.drawn_from: Contents | None = None  # the phone's records before `given`
        self._watch: TouchWatch | None = None
        self._drafts: DraftWatch | None = None

    @property
    def answer(self) -> Answer | None:
        return next((check.answer for check in self.instance.script.checks if check.answer), None)

    def watch(self, device: Device, screen: Screen) -> Device:
        """The agent's device, watched for faults that would otherwise count against it."""
        self._watch = TouchWatch(device, screen)
        return self._watch

    def watch_drafts(self, device: Device, screen: Screen, phone: Device) -> Device:
        """The agent's device, watched for drafts, unless `phone` is known to lose them."""
        if getattr(phone, "loses_drafts", False) or not self.instance.script.views:
            return device
        self._drafts = DraftWatch(device, self.instance.task.apps, screen)
        return self._drafts

    def begin(self, device: Device, before: Readings) -> Screen:
        """Runs setup, and gives the agent's first screen. `before` are the views as they are."""
        task, _, values, script = self.instance
        reader, own = (
            self.comparison.reader,
            script.setup[len(script.setup) - len(script.template.filled(values).setup) :],
        )
        phone, reader.device = reader.device, device
        try:
            if script.setup:
                reader.play_legs(script.setup[: len(script.setup) - len(own)], "giving records")
            if own:
                reader.play(own, "setup")
                reader.quit_apps()
            self.comparison.read_start(before)
        finally:
            reader.device = phone
        for app in task.apps:
            device.terminate(app)
        device.home()
        screen = play(script.start, "start", device, task.apps, device.screen()).screen
        self.comparison.find_goals()
        self._require_something_to_do(screen)
        self.see(screen)
        return screen

    def let_events_happen(self) -> None:
        """After each action but the last."""
        if self._events and not self._events.are_over:
            comparison = self.comparison
            if change := self._events.step(comparison.history[0]):
                comparison.excuse(*change)

    def see(self, screen: Screen) -> None:
        """For the screen after each step."""
        self._screens.append(screen)
        self.progress.update(screen)
        if self._follows_changes:
            self.comparison.note_state()

    def is_out_of_form(self, done: Done) -> bool:
        """Goes by the answer's type alone, so a refusal tells nothing of the truth."""
        answer = next((c.answer for c in self.instance.task.script.checks if c.answer), None)
        if answer is None or not (done.success and done.answer):
            return False
        return not answers.is_in_form(done.answer, answer)

    def require_form(self, done: Done) -> None:
        if self.is_out_of_form(done):
            form = self.instance.task.answer_request
            raise ActionError(f"That answer is not in the form wanted.{form}")

    def judge(
        self,
        device: Device,
        final: Screen,
        done: Done | None,
        typed: set[str],
        before_views: Callable[[], None],
    ) -> Judgement:
        """Raises `UnexpectedScreenError` if the phone, and not the agent, prevents a verdict."""
        try:
            self.judgement = self._judge(device, final, done, typed, before_views)
        except SystemAlertError:
            # Nobody but the agent may answer it, and the agent had its turn.
            *_, before, last = (self._screens[0], *self._screens)
            if not (
                is_system_alert(before) and is_system_alert(last) and before.title == last.title
            ):
                raise
            saw = f"the alert {quote(last.title)}, which the agent saw and left up"
            verdict = Verdict(check="alert", passed=False, wanted="no alert", saw=saw)
            self.judgement = Judgement([verdict], [], [], {})
        return self.judgement

    def _judge(
        self,
        device: Device,
        final: Screen,
        done: Done | None,
        typed: set[str],
        before_views: Callable[[], None],
    ) -> Judgement:
        task, _, _, script = self.instance
        comparison, watch = self.comparison, self._watch
        comparison.note_state()
        # An alert over the home screen hides nothing, and the agent may well have raised it.
        if watch and not watch.is_home and any(c.screen or c.call for c in script.checks):
            final = self._in_full(device, final, watch.earlier)
        # These go first, while the phone is still where the agent left it.
        checked = {n: self._check(c, device, final, done) for n, c in enumerate(script.checks)}
        if comparison.activity:
            comparison.activity.end()
        if self._drafts:
            self._drafts.discard(device, script.views.values())
        before_views()
        differences, goals = comparison.differences(final.app)
        results, harm = judge(goals, differences)
        side_effects = verdicts.side_effects(harm)
        found = [*map(verdicts.of_change, goals, results), *filter(None, checked.values())]
        found += [*self._of_order(), verdicts.of_side_effects(side_effects)]
        if script.template is task.script and task.impossible:
            found.append(verdicts.of_claim(True, done))
        holds = all(verdict["passed"] for verdict in found)
        if comparison.errors and holds:
            if not comparison.agent_broke_a_view(typed):
                raise comparison.errors[0]
            saw = str(comparison.errors[0])
            found.append(
                Verdict(check="views", passed=False, wanted="rows that can be read", saw=saw)
            )
        elif not holds:
            is_rest_done = all(each["passed"] or each["check"] == "side_effects" for each in found)
            if name := comparison.interference(harm, is_rest_done):
                raise _interference(name)
            if comparison.activity and comparison.activity.trace.drafts_lost:
                raise UnexpectedScreenError(
                    "The guard closed an editor to look behind it, and could not fill it again, so"
                    " the failure may not be the agent's."
                )
            if watch:
                watch.require_live_input(device)
        elif name := comparison.help_from_others():
            raise _interference(name)
        passes = {number: verdict["passed"] for number, verdict in checked.items() if verdict}
        return Judgement(found, side_effects, [] if comparison.errors else results, passes)

    def _check(
        self, check: Check, device: Device, final: Screen, done: Done | None
    ) -> Verdict | None:
        if check.screen:
            return verdicts.of_screen(check.screen, final)
        if check.saw:
            return verdicts.of_screens_seen(check.saw, self._screens)
        if check.never:
            return self._of_ban(check.never)
        if check.answer:
            return verdicts.of_answer(check.answer, done)
        if check.call:
            return self._call(check.call, device, final, done)
        return verdicts.of_claim(False, done) if check.gives_up else None

    def _of_ban(self, ban: Ban) -> Verdict | None:
        if ban.screen:
            seen = [describe_screen(each) for each in self._screens if ban.screen.holds(each)]
            return verdicts.of_ban(ban.screen.describe(), seen)
        if not (history := self.comparison.history):
            return None
        schema = self.instance.task.records.schemas[ban.collection or ""]
        wanted = schema.parse(ban.where)
        breaches = [
            each.describe()
            for later in history[1:]
            for each in history[0].differences(later)
            if each.schema is schema and (each.fields() or not (each.before and each.after))
            if any(item and not schema.misfits(item, wanted) for item in (each.before, each.after))
        ]
        return verdicts.of_ban(f"a change in {schema.name}", breaches)

    def _of_order(self) -> Iterator[Verdict]:
        changes, history = self.instance.script.changes, self.comparison.history
        if not (history and any(change.after_previous for change in changes)):
            return
        goals: list[Goal] = self.comparison.goals[: len(changes)]
        # For each goal, the last state in which it was still to do.
        last_undone = [0] * len(goals)
        for number, later in enumerate(history):
            for index, result in enumerate(judge(goals, history[0].differences(later))[0]):
                last_undone[index] = last_undone[index] if result.passed else number
        for index in (n for n, change in enumerate(changes) if n and change.after_previous):
            passed = last_undone[index] >= last_undone[index - 1]
            wanted = f"{goals[index - 1].describe()}, and then {goals[index].describe()}"
            saw = "that order" if passed else "the other order"
            yield Verdict(check="order", passed=passed, wanted=wanted, saw=saw)

    def _call(self, call: Invocation, device: Device, final: Screen, done: Done | None) -> Verdict:
        held = run_check(call.name, device, final, done.answer if done else "", call.arguments)
        if not held and self._watch and not self._watch.is_home:
            require_no_system_alert(device.screen())
        given = ", ".join(f"{name}={quote(text)}" for name, text in call.arguments.items())
        wanted = f"true for {given}" if given else "true"
        return Verdict(check=call.name, passed=held, wanted=wanted, saw=str(held).lower())

    def _in_full(self, device: Device, final: Screen, earlier: Screen) -> Screen:
        """The last screen, with nothing over it. What it lacks is looked for again."""
        sights = [check.screen for check in self.instance.script.checks if check.screen]
        looks = []
        for number in range(_LOOKS_AT_AN_ABSENCE):
            final = after_banner(device, None if number else final)
            require_no_system_alert(final)
            if all(sight.holds(final) for sight in sights):
                return final
            looks.append(final)
        has_shrunk = all(sight.holds(earlier) for sight in sights) and _is_part_of(final, earlier)
        if has_shrunk or any(_is_part_of(one, other) for one in looks for other in looks):
            cause = "its page source kept losing elements"
            raise UnexpectedScreenError(f"{describe_screen(final)} could not be read: {cause}.")
        return final

    def _require_something_to_do(self, screen: Screen) -> None:
        task, _, _, script = self.instance
        if answer := self.answer:
            if misfit := next(
                (a for a in answer.accept if not answers.is_in_form(a, answer)), None
            ):
                cause = f"{quote(misfit)} is not in its own form: {answers.request_for(answer)}"
                raise TaskError(f"{task.path}: checks: answer: {cause}")
            return
        goals = self.comparison.goals
        if (
            script.events
            or any(goal.verb != "set" for goal in goals)
            or not all(r.passed for r in judge(goals, ())[0])
        ):
            return
        for check in script.checks:
            sights = (*check.saw, *filter(None, [check.screen]))
            if check.call or check.gives_up or not all(sight.holds(screen) for sight in sights):
                return
        cause = f"they all hold before the agent acts, in {describe_screen(screen)}"
        raise TaskError(f"{task.path}: checks: {cause}; let `given` or `setup` undo the goal")


def _is_part_of(part: Screen, whole: Screen) -> bool:
    return part.title == whole.title and set(part.elements) < set(whole.elements)


def _interference(name: str) -> UnexpectedScreenError:
    return UnexpectedScreenError(
        f"Someone else may have made or changed {quote(name)} during the episode, so what the agent"
        " did cannot be told."
    )
