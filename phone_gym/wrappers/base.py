"""What all of our wrappers do: hand the env a hook, and leave its spaces alone."""

from typing import Any

import gymnasium as gym

from phone_gym.envs.env import phone_env
from phone_gym.envs.hooks import Hook


class HookWrapper(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    def __init__(self, env: gym.Env[Any, Any], hook: Hook, /, **arguments: Any) -> None:
        """`arguments` are the wrapper's own, so that `gym.make(env.spec)` can rebuild it."""
        gym.utils.RecordConstructorArgs.__init__(self, _disable_deepcopy=True, **arguments)
        gym.Wrapper.__init__(self, env)
        phone_env(env).add_hook(hook)
