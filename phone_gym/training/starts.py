"""Episodes that the oracle has begun, so that a policy meets the reward before it knows the way."""

from numbers import Real
from typing import Any, SupportsFloat

import gymnasium as gym

from phone_gym.agents import AskingOracle
from phone_gym.core import actions
from phone_gym.core.parsing import parse_action
from phone_gym.envs.env import phone_env


class MidTaskStarts(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """Starts some episodes part of the way through, so that a new policy meets rewards.

    In `share` of episodes, `reset` plays the first of the oracle's steps, never its `done`.
    `info["head_start"]` counts them. Such an episode ends with no `info["is_success"]`, which
    trainers would log as the policy's. It is for training only, and goes outside other wrappers.
    """

    def __init__(self, env: gym.Env[Any, Any], share: float = 0.5) -> None:
        if isinstance(share, bool) or not isinstance(share, Real) or not 0 <= share <= 1:
            raise ValueError(f"`share` must be a number from 0 to 1, not {share!r}.")
        gym.utils.RecordConstructorArgs.__init__(self, share=float(share))
        gym.Wrapper.__init__(self, env)
        self._share: float = float(share)
        self._head_start: int = 0
        if unsolved := [task.id for task in phone_env(env).tasks if not task.script.solution]:
            raise ValueError(f"Mid-task starts need a solution, unlike {', '.join(unsolved)}.")

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        play = phone_env(self.env).play
        rng, oracle = play.rng("head start"), AskingOracle(self.env)
        longest = len(play.episode.instance.script.solution) + len(play.withheld)
        wanted = int(rng.integers(1, longest + 1)) if rng.random() < self._share else 0
        while play.steps < wanted and not self._ends(move := oracle.act(observation)):
            play.max_steps += 1  # the policy keeps its whole limit
            observation, _, _, _, info = self.env.step(move)
            if "outcome" in info:  # the phone failed, and `reset` knows how to recover it
                observation, info = self.env.reset(**arguments)
                self._head_start = 0
                return observation, info | {"head_start": 0}
        self._head_start = play.steps
        return observation, info | {"head_start": play.steps}

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if self._head_start:
            info = {key: value for key, value in info.items() if key != "is_success"}
        return observation, reward, terminated, truncated, info

    def _ends(self, move: object) -> bool:
        rows = phone_env(self.env).rows
        action = rows.action(move) if isinstance(move, int) else parse_action(move)
        return isinstance(action, actions.Done)
