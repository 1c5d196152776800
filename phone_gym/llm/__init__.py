"""The model client."""

from phone_gym.llm.client import ChatModel, MissingExtraError, ModelError

__all__ = ["ChatModel", "MissingExtraError", "ModelError"]
