"""The model client."""

from phone_gym.core.extras import MissingExtraError
from phone_gym.llm.client import ChatModel, ModelError, ModelSetupError, PromptRefusedError

__all__ = ["ChatModel", "MissingExtraError", "ModelError", "ModelSetupError", "PromptRefusedError"]
