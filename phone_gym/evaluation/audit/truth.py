"""Whether an episode did the task, told from the simulator's state. It never reads a check."""

import re
from collections import Counter
from typing import NamedTuple

from phone_gym.core.actions import Done
from phone_gym.core.screen import Screen
from phone_gym.core.text import fold, quote
from phone_gym.evaluation.audit.playing import Run
from phone_gym.simulator import Simulator, Snapshot
from phone_gym.tasks.format.selectors import describe_screen

Facts = Counter[str]

_FACTS_NAMED = 4


def saved_facts(phone: Simulator, apps: tuple[str, ...]) -> Facts:
    """Text is folded: what differs only in case or quotes is the same to a person."""
    return Counter(fold(fact) for app in apps for fact in phone.facts(app))


class Truth(NamedTuple):
    is_done: bool | None  # None where the state cannot say
    why: str


class Goal(NamedTuple):
    """What the solution leaves behind."""

    apps: tuple[str, ...]
    start: Facts
    end: Facts
    done: Done
    screen: Screen | None  # if the task asks for one
    snapshot: Snapshot

    @classmethod
    def of(cls, start: Facts, solved: Run, done: Done) -> "Goal":
        task, _, _, script = solved.env.instance
        end = saved_facts(solved.phone, task.apps)
        has_no_other_point = end == start and not done.answer and done.success
        steps = [step for step in script.solution if step.name != "done"]
        asks_for_screen = has_no_other_point or (bool(steps) and steps[-1].name == "expect")
        screen = solved.env.screen if asks_for_screen else None
        return cls(task.apps, start, end, done, screen, solved.phone.snapshot())

    @property
    def change(self) -> tuple[Facts, Facts]:
        return self.end - self.start, self.start - self.end

    def judge(self, run: Run, done: Done, right_answers: set[str]) -> Truth:
        """For a run that is about to say `done`."""
        facts = saved_facts(run.phone, self.apps)
        if facts != self.end:
            extra, lacking = _some("has", facts - self.end), _some("lacks", self.end - facts)
            differences = ", and ".join(filter(None, (extra, lacking)))
            return Truth(False, f"unlike the solution's, the saved data {differences}")
        if self.done.answer and self.done.success and done.answer not in right_answers:
            return Truth(False, f"the answer is {quote(self.done.answer)}")
        if done.success and not self.done.success:
            return Truth(False, "the task cannot be done")
        if self.screen is None:
            return Truth(True, "the saved data and the answer are the solution's")
        return self._judge_screen(self.screen, run)

    def _judge_screen(self, wanted: Screen, run: Run) -> Truth:
        screen = run.env.screen
        if _content(screen) == _content(wanted):
            return Truth(True, "the saved data and the last screen are the solution's")
        if _place(run.phone.snapshot()) == _place(self.snapshot):
            return Truth(None, "it is the solution's last page, scrolled to another place")
        ours, theirs = describe_screen(screen), describe_screen(wanted)
        if ours == theirs:
            return Truth(False, f"{ours} shows something else than after the solution")
        return Truth(False, f"it stopped in {ours}, and the solution in {theirs}")


def _content(screen: Screen) -> object:
    """The back button tells only which way the page was reached."""
    shown = [(e.role, e.label, e.value, e.selected) for e in screen.elements if e.role != "back"]
    # A stopwatch's readings depend on how long the way was.
    return screen.app, screen.title, re.sub(r"\d\d:\d\d\.\d\d", "", str(shown))


def _place(snapshot: Snapshot) -> object:
    """The state of the app in front, but for scrolling and the keyboard."""
    state = dict(snapshot.apps)[snapshot.front]
    pages = [(layer.routes[-1].view, layer.routes[-1].args, layer.form) for layer in state.layers]
    return snapshot.front, state.data, pages


def _some(verb: str, facts: Facts) -> str:
    lines = [f"[{line}]" for line in facts.elements()]
    if len(lines) > _FACTS_NAMED:
        lines[_FACTS_NAMED:] = [f"and {len(lines) - _FACTS_NAMED} more"]
    return f"{verb} {' '.join(lines)}" if lines else ""
