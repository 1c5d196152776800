"""The progress reward, as a policy can learn from it."""

from typing import Any, SupportsFloat

import gymnasium as gym

from phone_gym.envs.env import SHAPING_WEIGHT, phone_env


class KeepProgress(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """`done` no longer gives back what progress has earned. For training only.

    The env takes it back at `done` but not at the step limit, so a policy that cannot win yet does
    best never to say `done`, and then never finds out that it could.
    """

    def __init__(self, env: gym.Env[Any, Any]) -> None:
        gym.utils.RecordConstructorArgs.__init__(self)
        gym.Wrapper.__init__(self, env)
        self._weight = SHAPING_WEIGHT * (phone_env(env).options.reward_mode == "progress")

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        earned = self._weight * phone_env(self.env).play.episode.progress.value
        observation, reward, terminated, truncated, info = self.env.step(action)
        return observation, float(reward) + earned * terminated, terminated, truncated, info
