"""Training with Stable-Baselines3 or RLlib. Only the modules that need PyTorch import it."""

from phone_gym.training.shaping import KeepProgress
from phone_gym.training.starts import MidTaskStarts
from phone_gym.training.wording import VaryWording

__all__ = ["KeepProgress", "MidTaskStarts", "VaryWording"]
