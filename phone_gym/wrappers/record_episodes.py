"""Keeps the evidence for every episode."""

import copy
import json
import os
from typing import Any

import gymnasium as gym
import numpy as np

from phone_gym.envs.env import PhoneEnv, StepResult, phone_env
from phone_gym.records.evidence import Recorder
from phone_gym.records.store import RunFolder
from phone_gym.wrappers.base import HookWrapper


class RecordEpisodes(HookWrapper):
    """Adds each finished episode to `folder`, under the name `agent`.

    The final screen is always kept, and with `every_step` those before it too.
    """

    def __init__(
        self,
        env: gym.Env[Any, Any],
        folder: str | os.PathLike[str],
        agent: str = "unnamed",
        every_step: bool = False,
    ) -> None:
        run = RunFolder(folder)
        run.path.mkdir(parents=True, exist_ok=True)
        self._recorder = recorder = Recorder(run.add, phone_env(env), agent, every_step)
        super().__init__(env, recorder, folder=str(run.path), agent=agent, every_step=every_step)
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        self._recorder.random_state = _random_state(phone_env(self), seed, options or {})
        self._is_running = False
        result = super().reset(seed=seed, options=options)
        self._is_running = True
        return result

    def step(self, action: Any) -> StepResult:
        self._require_an_episode()
        result: StepResult = self.env.step(action)  # type: ignore[assignment]
        self._is_running = "outcome" not in result[-1]
        return result

    def abandon(self, cause: object) -> None:
        """Ends an episode whose model could not answer, and records it as unscored."""
        self._require_an_episode()
        self._recorder.abandon("model_error", str(cause))
        self._is_running = False

    def _require_an_episode(self) -> None:
        if not self._is_running:
            raise gym.error.ResetNeeded("The episode has ended, or has not begun: call reset().")


def _random_state(env: PhoneEnv, seed: int | None, options: dict[str, Any]) -> str:
    """As it will be once the task is chosen, so that a replay needs that task alone."""
    count = len(env.tasks) if options.get("task") is None else 1
    if seed is not None and count == 1:
        return ""
    rng = copy.deepcopy(env.np_random) if seed is None else gym.utils.seeding.np_random(seed)[0]
    if count > 1:
        rng.integers(count)
    # As text, since many readers of JSON cannot hold its numbers.
    return json.dumps(rng.bit_generator.state, default=np.ndarray.tolist)
