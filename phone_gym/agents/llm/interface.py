"""What an agent must know of its env to write a true prompt."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import gymnasium as gym

from phone_gym.envs.env import phone_env
from phone_gym.envs.options import Options


class Interface(NamedTuple):
    """What an env shows and accepts. It holds nothing of any task."""

    obs_mode: str
    screenshot_size: tuple[int, int]
    can_ask: bool = False
    can_confirm: bool = False

    @classmethod
    def of(cls, env: gym.Env[Any, Any]) -> Self:
        phone = phone_env(env)
        noted: Any = phone.metadata.get("wrappers", {})
        return cls.under(phone.options, noted)

    @classmethod
    def under(cls, options: Options, wrappers: Mapping[str, Mapping[str, Any]]) -> Self:
        """`wrappers` are their arguments by slot, as an env notes them and a record keeps them."""
        can_ask = "ask" in wrappers and wrappers["ask"].get("budget") != 0
        can_confirm = "confirm" in wrappers and wrappers["confirm"].get("callback") is None
        return cls(options.obs_mode, options.screenshot_size, can_ask, can_confirm)
