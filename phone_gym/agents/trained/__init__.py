"""Trained policies as agents. PyTorch is imported only when one is loaded."""

from phone_gym.agents.trained.agent import TrainedAgent
from phone_gym.agents.trained.checkpoint import is_policy, load_policy, save_policy

__all__ = ["TrainedAgent", "is_policy", "load_policy", "save_policy"]
