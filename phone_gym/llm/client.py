"""One client for any endpoint that speaks OpenAI's chat completions."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from phone_gym.core.extras import require_extra

_LONGEST_CAUSE = 300
# The SDK insists on a key, and local servers want none.
_NO_KEY = "no-key-was-set"
# A shorter key is a stand-in such as "EMPTY", and hiding it would mangle ordinary words.
_SHORTEST_SECRET = 8


class ModelError(RuntimeError):
    """The model gave no reply. That is never the fault of whoever is being scored."""


@dataclass(frozen=True)
class ChatModel:
    """It holds the name of the key's variable and never the key, so it can be copied and logged.

    With no `base_url` the SDK chooses: `OPENAI_BASE_URL`, or else OpenAI's own.
    """

    model: str
    base_url: str | None = None
    api_key_env: str = "OPENAI_API_KEY"
    timeout: float = 60.0
    retries: int = 2  # after an outage or a rate limit, with the SDK's backoff
    options: Mapping[str, Any] = field(default_factory=dict)  # sent along, such as temperature

    def __post_init__(self) -> None:
        require_extra("llm", "Calling a model")
        if not self.model:
            raise ValueError("Give the model's name.")
        if not self.api_key_env.isidentifier():
            raise ValueError("`api_key_env` is the name of an environment variable, not the key.")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout < math.inf:
            raise ValueError(f"`timeout` must be a number of seconds over 0, not {self.timeout!r}.")
        if not isinstance(self.retries, int) or self.retries < 0:
            raise ValueError(f"`retries` must be a whole number, 0 or more, not {self.retries!r}.")
        if self.base_url is not None:
            parts = urlsplit(self.base_url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError("The model's URL must be like http://localhost:8000/v1.")
            if "@" in parts.netloc or parts.query:
                raise ValueError(
                    f"The model's URL takes no password or query: put a key in {self.api_key_env}."
                )

    def complete(self, messages: Sequence[Mapping[str, Any]]) -> str:
        """The text of the model's reply, which may be empty. Raises `ModelError`."""
        import openai

        key = os.environ.get(self.api_key_env, "").strip() or _NO_KEY
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"{self.api_key_env} holds characters that no key has.")
        client = _client(self.base_url, key, self.timeout, self.retries, os.getpid())
        try:
            response = client.chat.completions.create(
                model=self.model, messages=list(messages), extra_body=dict(self.options)
            )
            text = response.choices[0].message.content or ""
            return _without(key, text.strip())
        except openai.OpenAIError as error:
            cause = _without(key, str(error))[:_LONGEST_CAUSE]
        except (AttributeError, LookupError, TypeError, ValueError):
            cause = "what came back is not a chat completion"
        # Raised out here, since the SDK's own error may quote the key.
        raise ModelError(f"The model {self.model} gave no reply: {cause}")


@lru_cache(maxsize=16)
def _client(base_url: str | None, key: str, timeout: float, retries: int, process: int) -> Any:
    """One for each process, since a forked worker must not share its parent's connections."""
    import openai

    return openai.OpenAI(base_url=base_url, api_key=key, timeout=timeout, max_retries=retries)


def _without(key: str, text: str) -> str:
    return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text
