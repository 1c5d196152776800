"""Plays a recorded episode again, from what its row holds."""

import json
from collections.abc import Callable
from contextlib import closing
from typing import Any

import gymnasium as gym
import numpy as np

from phone_gym.envs import PhoneEnv
from phone_gym.records.episodes import EpisodeRecord, Evidence
from phone_gym.records.evidence import Recorder
from phone_gym.records.hashing import task_hash
from phone_gym.tasks.catalog import Source
from phone_gym.wrappers import Ambiguity, AskUser, ConfirmRisky, DismissOverlays, Perturb
from phone_gym.wrappers.base import CUSTOM

_WRAPPERS: dict[str, Callable[..., gym.Env[Any, Any]]] = {
    "ambiguity": Ambiguity,
    "ask": AskUser,
    "perturb": Perturb,
    "dismiss": DismissOverlays,
    "confirm": ConfirmRisky,
}


def replay(record: EpisodeRecord, task: Source | None = None) -> EpisodeRecord:
    """Sends its actions to the simulator, and gives the new record. `task` is a file that moved."""
    kept: list[Evidence] = []
    phone = _phone(record, task, {})
    phone.add_hook(Recorder(kept.append, phone, record.agent, every_step=False))
    env, _ = _begin(phone, record)
    with closing(env):
        for step in record.actions:
            if not kept:
                env.step(step.action or step.sent)
    if not kept:
        raise ValueError("The record's actions ran out before the episode ended.")
    same = {"key", "seed", "random_state", "condition"}
    return kept[0].record.model_copy(update=record.model_dump(include=same))


def rebuild(record: EpisodeRecord, **options: Any) -> tuple[gym.Env[Any, Any], Any]:
    """The episode at its start, on the simulator: its env, and its first observation."""
    return _begin(_phone(record, None, options), record)


def _phone(record: EpisodeRecord, task: Source | None, options: dict[str, Any]) -> PhoneEnv:
    if record.final is None:
        raise ValueError(f"This episode never began: {record.cause}")
    phone = PhoneEnv(task or record.task_source or record.task, **record.options | options)
    if [task_hash(each) for each in phone.tasks] != [record.task_hash]:
        raise ValueError(f"The task {record.task} is not as it was when this was recorded.")
    return phone


def _begin(phone: PhoneEnv, record: EpisodeRecord) -> tuple[gym.Env[Any, Any], Any]:
    env = _wrapped(phone, record)
    if record.random_state:
        phone.np_random = _generator(json.loads(record.random_state))
    elif record.seed is None:
        raise ValueError("This episode has no seed.")
    return env, env.reset(seed=None if record.random_state else record.seed)[0]


def _wrapped(env: gym.Env[Any, Any], record: EpisodeRecord) -> gym.Env[Any, Any]:
    for slot, arguments in record.wrappers.items():
        if {arguments.get("user"), arguments.get("callback")} & {CUSTOM, "terminal"}:
            raise ValueError("An episode with your own user or callback cannot be replayed.")
        env = _WRAPPERS[slot](env, **arguments)
    return env


def _generator(state: dict[str, Any]) -> np.random.Generator:
    kinds = {kind.__name__: kind for kind in np.random.BitGenerator.__subclasses__()}
    bits = kinds[state["bit_generator"]]()
    bits.state = state
    return np.random.Generator(bits)
