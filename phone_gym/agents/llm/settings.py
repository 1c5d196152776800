"""What can be chosen about a language model as the agent."""

from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, model_validator

from phone_gym.core.text import nearest
from phone_gym.llm import ChatModel

ReplyFormat = Literal[
    "json", "androidworld", "qwen2.5-vl", "qwen3-vl", "ui-tars", "ui-tars-1.5", "autoglm"
]
REPLY_FORMATS: tuple[ReplyFormat, ...] = get_args(ReplyFormat)


class PromptSettings(BaseModel):
    """What decides the words that a model is sent, and how its replies are read."""

    # An input may be a key that was put in the wrong place.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        hide_input_in_errors=True,
        defer_build=True,
    )

    reply_format: ReplyFormat = "json"
    prompt: str | None = Field(default=None, pattern=r"\S")  # the text itself, not a path
    history: int = Field(default=10, ge=0)  # earlier steps that a prompt recalls

    @classmethod
    def read(cls, **given: Any) -> Self:
        """Raises a `ValueError` of one line, which repeats no value."""
        try:
            return cls(**given)
        except ValidationError as error:
            first = error.errors()[0]
        cause, name = (
            first["msg"].removeprefix("Value error, "),
            "".join(map(str, first["loc"][:1])),
        )
        if first["type"] == "extra_forbidden":
            cause = f"there is no such setting. Nearest: {nearest(name, cls.model_fields, count=2)}"
        elif first["type"] == "string_pattern_mismatch":
            cause = "it is empty"
        raise ValueError(f"`{name}`: {cause}." if name else cause)


class LLMSettings(PromptSettings):
    """It names the key's variable and never holds the key, so it can be stored and sent."""

    model: str
    base_url: str | None = None
    api_key_env: str = "OPENAI_API_KEY"
    temperature: float | None = Field(default=None, ge=0)  # None leaves it to the server
    max_tokens: int | None = Field(default=None, ge=1)
    options: dict[str, JsonValue] = {}  # anything else for the request's body
    input_price: float | None = Field(default=None, ge=0)  # for a million tokens
    output_price: float | None = Field(default=None, ge=0)
    timeout: float = 120.0
    retries: int = 4

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if (self.input_price is None) != (self.output_price is None):
            raise ValueError("Give both the input price and the output price, or neither.")
        self.chat_model()
        return self

    def chat_model(self) -> ChatModel:
        named = self.model_dump(include={"temperature", "max_tokens"}, exclude_none=True)
        options = named | self.options
        return ChatModel(
            self.model, self.base_url, self.api_key_env, self.timeout, self.retries, options
        )
