"""The Gymnasium environment, with its observation and action modes."""

from phone_gym.envs.env import PhoneEnv

__all__ = ["PhoneEnv"]
