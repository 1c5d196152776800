"""What an audit reports."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Kind = Literal[
    "false_pass",
    "false_failure",
    "completed_by_checks",  # their own navigation did the task
    "unscored",  # the checks could not read the plain simulator
    "broken",  # the task could not be set up, or its solution not played
]


class Finding(NamedTuple):
    kind: Kind
    seed: int
    variant: str
    attempt: str
    truth: str  # why the verdict is wrong
    instruction: str = ""
    actions: tuple[str, ...] = ()  # as JSON, for `step`
    story: tuple[str, ...] = ()  # the same, with labels for numbers
    checks: tuple[str, ...] = ()


@dataclass
class Tally:
    """One task's episodes."""

    task: str
    episodes: Counter[str] = field(default_factory=Counter)  # by variant
    truths: Counter[str] = field(default_factory=Counter)  # done, not_done and undecided
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was not tested, and why

    def count(self, kind: Kind) -> int:
        return sum(finding.kind == kind for finding in self.findings)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def add(self, other: "Tally") -> None:
        self.episodes += other.episodes
        self.truths += other.truths
        self.findings += other.findings
        for text in other.notes:
            self.note(text)
