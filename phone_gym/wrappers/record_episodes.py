"""Keeps the evidence for every episode."""

import os
from typing import Any

import gymnasium as gym

from phone_gym.envs.env import phone_env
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
        recorder = Recorder(run.add, phone_env(env).options, agent, every_step)
        super().__init__(env, recorder, folder=str(run.path), agent=agent, every_step=every_step)
