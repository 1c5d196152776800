"""What a sweep varies, and the episodes that follow from that."""

import itertools
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from phone_gym.dialogue import Tier, has_tier
from phone_gym.envs.options import ObsMode
from phone_gym.tasks.format.file import Split
from phone_gym.tasks.task import Task

CLEAN = "none"


class Condition(NamedTuple):
    agent: str
    obs_mode: str
    perturbation: str
    tier: str
    prompt: str = "default"


class Job(NamedTuple):
    task: Task
    seed: int
    condition: Condition

    @property
    def key(self) -> str:
        return "|".join((self.task.id, str(self.seed), *self.condition))


class Sweep(BaseModel):
    """Stored as `sweep.json`, so that a run is resumed only with what it began with."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    format: Literal[1]
    tasks: dict[str, str]  # each task's hash, by id
    split: Split
    seeds: int = Field(ge=1)
    agents: tuple[str, ...]
    obs_modes: tuple[ObsMode, ...]
    perturbations: tuple[str, ...]
    tiers: tuple[Tier, ...]
    ask: bool
    every_step: bool
    is_on_phone: bool

    def jobs(self, tasks: list[Task]) -> Iterator[Job]:
        """Conditions share seeds, and their order alternates, so that none always goes first."""
        varied = itertools.product(self.agents, self.obs_modes, self.perturbations, self.tiers)
        conditions = list(dict.fromkeys(Condition(*each) for each in varied))
        for task in tasks:
            for seed in range(self.seeds):
                for condition in reversed(conditions) if seed % 2 else conditions:
                    yield Job(task, seed, condition)

    def why_not(self, job: Job) -> str:
        """Why the job is not applicable, or nothing."""
        if self.is_on_phone and job.task.simulator_only:
            return "simulator only"
        if not has_tier(job.task, job.condition.tier, self.split):
            return f"no {job.condition.tier} tier"
        return ""
