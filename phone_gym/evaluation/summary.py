"""A run's figures, by condition. Unscored episodes are counted apart, and never as failures."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from phone_gym.evaluation.sweep import CLEAN, Condition
from phone_gym.records.episodes import EpisodeRecord
from phone_gym.records.store import RunFolder

DIALOGUE_METRICS = {
    "task_success": "TSR",
    "requirement_coverage": "RCR",
    "key_step_hit_rate": "SHR",
    "action_redundancy": "ARR",
    "error_termination": "ETR",
    "dialogue_compliance": "DCR",
    "information_gain": "IGR",
}


@dataclass
class Group:
    """The episodes of one condition."""

    won: dict[object, bool] = field(default_factory=dict)  # by task and seed
    measures: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    unscored: int = 0

    def add(self, record: EpisodeRecord) -> None:
        if not record.is_scored:
            self.unscored += 1
            return
        # Outside a sweep a seed may recur or be missing, and then there is nothing to pair.
        pair = (record.task, record.seed) if record.condition else record.key
        self.won[pair] = record.outcome == "success"
        self.measures["progress"].append(record.progress)
        self.measures["claimed"].append(bool(record.claim and record.claim.success))
        for name, value in record.info.get("dialogue", {}).items():
            if name in (*DIALOGUE_METRICS, "questions") and value is not None:
                self.measures[name].append(value)

    def mean(self, name: str) -> float | None:
        """Over the episodes in which it is defined."""
        return fmean(self.measures[name]) if self.measures[name] else None


class Change(NamedTuple):
    """Against the baseline, on the episodes that both have scored."""

    pairs: int
    lost: int
    gained: int

    @property
    def p_value(self) -> float:
        return mcnemar(self.lost, self.gained)


class Summary:
    def __init__(self, run: RunFolder) -> None:
        self.groups: dict[Condition, Group] = defaultdict(Group)
        self.sources: set[str] = set()
        for record in run.records():
            self.groups[_condition(record)].add(record)
            if record.phone:
                kind = "a simulator" if record.phone["is_simulator"] else "a phone"
                self.sources.add(f"{kind} ({record.device}, iOS {record.phone['ios_version']})")
        listing = run.path / "not_applicable.json"
        self.not_applicable: dict[str, list[str]] = (
            json.loads(listing.read_bytes())["tasks"] if listing.exists() else {}
        )

    def change(self, condition: Condition) -> Change | None:
        """From the same agent and mode, clean and on the standard tier, if that was run."""
        plain = condition._replace(perturbation=CLEAN, tier="standard")
        if plain == condition or plain not in self.groups:
            return None
        before, after = self.groups[plain].won, self.groups[condition].won
        pairs = [(before[pair], after[pair]) for pair in before.keys() & after.keys()]
        lost, gained = pairs.count((True, False)), pairs.count((False, True))
        return Change(len(pairs), lost, gained) if pairs else None


def wilson(wins: int, episodes: int) -> tuple[float, float]:
    """The 95% interval."""
    from scipy.stats import binomtest  # slow to import

    low, high = binomtest(wins, episodes).proportion_ci(method="wilson")
    return float(low), float(high)


def mcnemar(one_way: int, other_way: int) -> float:
    """The exact two-sided test, from the pairs that disagree."""
    from scipy.stats import binomtest

    return float(binomtest(one_way, one_way + other_way).pvalue) if one_way + other_way else 1.0


def _condition(record: EpisodeRecord) -> Condition:
    observed = {
        "obs_mode": record.options.get("obs_mode", ""),
        "perturbation": record.info.get("profile") or CLEAN,
        "tier": record.info.get("tier", "standard"),
    }
    return Condition(record.agent, *(record.condition.get(k, v) for k, v in observed.items()))
