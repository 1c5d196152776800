"""Observations as other wordings would give them, so that a policy copes with new ones."""

from typing import Any, SupportsFloat

import gymnasium as gym
import numpy as np

from phone_gym.envs import rows as layout
from phone_gym.envs.columns import CONTEXT, INSTRUCTION_ROWS, KINDS, VOCABULARY
from phone_gym.envs.env import phone_env
from phone_gym.envs.options import ARRAY_MODES

_MOST_HIDDEN = 0.9
_QUESTION_SHARE = 0.3
_FIRST_DECOY = layout.FIRST_CANDIDATE - layout.FEWEST_ANSWERS // 2
_DONE = layout.FIRST_GLOBAL + list(layout.GLOBALS).index("done")
_ANSWER = np.array(KINDS) == "answer"
# The others' context is the agent's past and the instruction's form, which no wording changes.
_WORDED_ROWS = np.r_[: layout.FIRST_GLOBAL, INSTRUCTION_ROWS.start + 1 : layout.ROW_COUNT]


class VaryWording(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """Each episode hides a share of the instruction's tokens. For training only.

    Some also offer answers, which just say `done`, as "Could you...?" would: a policy that has
    never been offered one takes it for the element that it looks like.
    """

    def __init__(self, env: gym.Env[Any, Any]) -> None:
        options = phone_env(env).options
        if options.obs_mode not in ARRAY_MODES or not options.is_discrete:
            raise ValueError('It needs obs_mode "features" or "pixels", and discrete actions.')
        gym.utils.RecordConstructorArgs.__init__(self)
        gym.Wrapper.__init__(self, env)
        self._decoys = range(0)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        self._rng = rng = phone_env(self.env).play.rng("varied wording")
        self._is_kept = rng.random(VOCABULARY) >= rng.uniform(0, _MOST_HIDDEN)
        self._is_question = rng.random() < _QUESTION_SHARE
        return self._varied(observation), info

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(
            _DONE if action in self._decoys else action
        )
        return self._varied(observation), reward, terminated, truncated, info

    def _varied(self, observation: dict[str, Any]) -> dict[str, Any]:
        matrix, mask = observation["observations"].copy(), observation["action_mask"].copy()
        tokens = matrix[_WORDED_ROWS, CONTEXT:]
        matrix[_WORDED_ROWS, CONTEXT:] = tokens * self._is_kept[(tokens * VOCABULARY).astype(int)]
        self._decoys = range(0)
        if self._is_question and not mask[layout.FIRST_CANDIDATE - 1]:  # the last real answer's
            elements = self._rng.permutation(np.flatnonzero(mask[: layout.FIRST_SWIPE]))
            self._decoys = range(_FIRST_DECOY, layout.FIRST_CANDIDATE)[: len(elements)]
            matrix[self._decoys] = matrix[elements[: len(self._decoys)]]
            matrix[self._decoys, : len(KINDS)] = _ANSWER
            mask[self._decoys] = 1
        return observation | {"observations": matrix, "action_mask": mask}
