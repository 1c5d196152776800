"""The metrics that evaluation and training share. This is the one place that names them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import get_args

from phone_gym.records.episodes import SCORED, EpisodeRecord, Outcome

TRAIN = "train"  # the episodes that a policy learns from
EVAL = "eval"  # a sweep's episodes, or those that test a policy while it trains
STEP = "step"  # the charts' x axis: environment steps


@dataclass
class Tally:
    """Sums over episodes. Unscored ones are counted, and enter no rate or mean."""

    outcomes: Counter[str] = field(default_factory=Counter)
    progress: float = 0
    steps: int = 0
    reward: float = 0

    def add(self, outcome: str, progress: float, steps: int, reward: float) -> None:
        """One episode: its last `info`'s outcome and progress, its length and its return."""
        if outcome not in get_args(Outcome):
            raise ValueError(f"{outcome!r} is not an outcome.")
        self.outcomes[outcome] += 1
        if outcome in SCORED:
            self.progress += float(progress)
            self.steps += int(steps)
            self.reward += float(reward)

    def add_record(self, record: EpisodeRecord) -> None:
        self.add(record.outcome, record.progress, record.steps, record.reward)

    @property
    def scored(self) -> int:
        return sum(self.outcomes[outcome] for outcome in SCORED)

    def figures(self) -> dict[str, float]:
        """With nothing scored there are only the counts: a rate of 0 would be a lie."""
        counts = {"episodes": self.scored, "unscored": self.outcomes.total() - self.scored}
        sums = {
            "success_rate": self.outcomes["success"],
            "out_of_steps_rate": self.outcomes["out_of_steps"],
            "progress": self.progress,
            "steps": self.steps,
            "return": self.reward,
        }
        return {**counts, **{name: sums[name] / self.scored for name in sums if self.scored}}

    def metrics(self, section: str) -> dict[str, float]:
        """The figures as they are logged, such as `eval/success_rate`."""
        return named(section, self.figures())


def named(section: str, figures: dict[str, float]) -> dict[str, float]:
    return {f"{section}/{name}": value for name, value in figures.items()}
