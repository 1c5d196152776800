"""What an agent must know of its env to write a true prompt."""

from typing import Any, NamedTuple, Self

import gymnasium as gym

from phone_gym.envs.env import phone_env
from phone_gym.wrappers import AskUser, ConfirmRisky


class Interface(NamedTuple):
    """What an env shows and accepts. It holds nothing of any task."""

    obs_mode: str
    screenshot_size: tuple[int, int]
    can_ask: bool = False
    can_confirm: bool = False

    @classmethod
    def of(cls, env: gym.Env[Any, Any]) -> Self:
        options, layers = phone_env(env).options, []
        while isinstance(env, gym.Wrapper):
            layers.append(env)
            env = env.env
        can_ask = any(isinstance(layer, AskUser) for layer in layers)
        can_confirm = any(isinstance(layer, ConfirmRisky) for layer in layers)
        return cls(options.obs_mode, options.screenshot_size, can_ask, can_confirm)
