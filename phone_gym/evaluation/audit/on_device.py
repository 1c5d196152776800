"""Tests a task on a phone: its solution must succeed, and doing nothing must fail."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from phone_gym.agents import Agent, Oracle
from phone_gym.core.actions import Action, Done
from phone_gym.core.errors import DeviceError, TaskError
from phone_gym.core.text import quote
from phone_gym.envs import PhoneEnv
from phone_gym.evaluation.audit.mismatches import Mismatch, mismatch_in
from phone_gym.evaluation.blocking import LOST_IN_A_ROW, examine
from phone_gym.tasks.task import Task

_EXPECTED = {"solution": "success", "nothing": "failure"}  # by control


class Trial(NamedTuple):
    task: str
    seed: int
    control: str
    expected: str
    outcome: str  # or "not_prepared", or "not_cleaned_up"
    detail: str
    is_blocked: bool = False  # by the phone, so that it says nothing of the task

    @property
    def ok(self) -> bool:
        return self.outcome == self.expected

    @property
    def mismatch(self) -> Mismatch:
        return mismatch_in(self.detail)


class _Idle:
    def reset(self) -> None:
        """It remembers nothing."""

    def act(self, observation: dict[str, Any]) -> Action:
        return Done()


def controls_of(task: Task) -> tuple[str, ...]:
    return ("solution", "nothing") if task.script.solution else ("nothing",)


def audit_on_device(env: PhoneEnv, seeds: int) -> Iterator[Trial]:
    """It stops early if the phone stays blocked."""
    agents: dict[str, Agent] = {"solution": Oracle(env), "nothing": _Idle()}
    blocked = 0
    for task in env.tasks:
        for seed, name in product(range(seeds), controls_of(task)):
            trial = _trial(env, agents[name], task.id, seed, name)
            if note := _finish_or_give_up_teardown(env):
                detail = note if trial.ok or trial.is_blocked else f"{trial.detail}\n{note}"
                yield trial._replace(outcome="not_cleaned_up", detail=detail, is_blocked=False)
                break  # each further episode would leave more
            yield trial
            blocked = blocked + 1 if trial.is_blocked else 0
            if blocked == LOST_IN_A_ROW:
                return


def _trial(env: PhoneEnv, agent: Agent, task: str, seed: int, control: str) -> Trial:
    try:
        outcome, detail = _play(env, agent, task, seed, _EXPECTED[control])
        is_blocked = outcome == "device_error"
    except DeviceError as error:
        outcome, (detail, is_blocked) = "not_prepared", examine(error, env.device)
    except TaskError as error:
        outcome, detail, is_blocked = "not_prepared", str(error), False
    return Trial(task, seed, control, _EXPECTED[control], outcome, detail, is_blocked)


def _finish_or_give_up_teardown(env: PhoneEnv) -> str:
    """One that does not fit this phone would stop every task. Says why, if it was given up."""
    preparation = env.preparation
    preparation.finish()
    failure = preparation.teardown_failure
    if failure is None or examine(failure, env.device).is_blocked:
        return ""
    if (left := preparation.give_up_removal()) is None:
        return ""
    names = f" ({', '.join(map(quote, left))})" if left else ""
    return f"Remove by hand what this task has made{names}: {failure}"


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
