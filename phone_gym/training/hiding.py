"""Instructions with words missing, so that a policy copes with wordings that it has not met."""

from typing import Any

import gymnasium as gym
import numpy as np

from phone_gym.envs.columns import CONTEXT, INSTRUCTION_ROWS, VOCABULARY
from phone_gym.envs.env import phone_env
from phone_gym.envs.options import ARRAY_MODES
from phone_gym.envs.rows import FIRST_GLOBAL, ROW_COUNT
from phone_gym.training.starts import checked_share

MOST_HIDDEN = 0.9
# The others' context is the agent's past and the instruction's form, which no wording changes.
_WORDED_ROWS = np.r_[:FIRST_GLOBAL, INSTRUCTION_ROWS.start + 1 : ROW_COUNT]


class HideWords(gym.ObservationWrapper[Any, Any, Any], gym.utils.RecordConstructorArgs):
    """Each episode hides a share of the instruction's tokens, up to `most`. For training only."""

    def __init__(self, env: gym.Env[Any, Any], most: float = MOST_HIDDEN) -> None:
        self._most = checked_share("most", most)
        if phone_env(env).options.obs_mode not in ARRAY_MODES:
            raise ValueError('Words can be hidden only with obs_mode "features" or "pixels".')
        gym.utils.RecordConstructorArgs.__init__(self, most=self._most)
        gym.ObservationWrapper.__init__(self, env)
        self._is_kept = np.ones(VOCABULARY, bool)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        rng = phone_env(self.env).play.rng("hidden words")
        self._is_kept = rng.random(VOCABULARY) >= rng.uniform(0, self._most)
        return self.observation(observation), info

    def observation(self, observation: dict[str, Any]) -> dict[str, Any]:
        matrix = observation["observations"].copy()
        tokens = matrix[_WORDED_ROWS, CONTEXT:]
        matrix[_WORDED_ROWS, CONTEXT:] = tokens * self._is_kept[(tokens * VOCABULARY).astype(int)]
        return observation | {"observations": matrix}
