"""A language model as the agent. docs/language-models.md describes it."""

from phone_gym.agents.llm.agent import LLMAgent
from phone_gym.agents.llm.settings import REPLY_FORMATS, LLMSettings, PromptSettings

__all__ = ["REPLY_FORMATS", "LLMAgent", "LLMSettings", "PromptSettings"]
