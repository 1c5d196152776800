"""Tests a task on a phone: its solution must succeed, and doing nothing must fail."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from phone_gym.agents import Agent, Oracle
from phone_gym.core.actions import Action, Done
from phone_gym.core.errors import DeviceError, TaskError
from phone_gym.envs import PhoneEnv


class Trial(NamedTuple):
    task: str
    seed: int
    control: str
    expected: str
    outcome: str  # or "not_prepared"
    detail: str

    @property
    def ok(self) -> bool:
        return self.outcome == self.expected


class _Idle:
    def reset(self) -> None:
        """It remembers nothing."""

    def act(self, observation: dict[str, Any]) -> Action:
        return Done()


def audit_on_device(env: PhoneEnv, seeds: int) -> Iterator[Trial]:
    """A task with no solution gets the second control alone."""
    controls: tuple[tuple[str, Agent, str], ...] = (
        ("solution", Oracle(env), "success"),
        ("nothing", _Idle(), "failure"),
    )
    for task in env.tasks:
        for seed in range(seeds):
            for name, agent, expected in controls[not task.script.solution :]:
                try:
                    outcome, detail = _play(env, agent, task.id, seed, expected)
                except (DeviceError, TaskError) as error:
                    outcome, detail = "not_prepared", str(error)
                yield Trial(task.id, seed, name, expected, outcome, detail)


def _play(env: PhoneEnv, agent: Agent, task: str, seed: int, expected: str) -> tuple[str, str]:
    observation, info = env.reset(seed=seed, options={"task": task})
    agent.reset()
    notes = []
    while "outcome" not in info:
        observation, _, _, _, info = env.step(agent.act(observation))
        notes.append(info["error"])
    if isinstance(agent, Oracle):
        notes.append(agent.stuck or agent.searching())
    notes.append(info.get("cause", ""))
    if info["outcome"] != expected:
        telling = (c for c in info.get("checks", ()) if c["passed"] == (expected == "failure"))
        notes += (f"{c['check']}: wanted {c['wanted']}; saw {c['saw']}" for c in telling)
    notes += (f"left behind: {line}" for line in info.get("left_behind", ()))
    return info["outcome"], "\n".join(dict.fromkeys(filter(None, notes)))
