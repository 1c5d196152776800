"""One episode's prompts and replies. The agent, exports and rollouts all go through it."""

import base64
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from phone_gym.agents.llm.formats import FORMATS
from phone_gym.agents.llm.formats.base import malformed
from phone_gym.agents.llm.interface import Interface
from phone_gym.agents.llm.prompts import check_mode, system_prompt
from phone_gym.agents.llm.settings import PromptSettings
from phone_gym.core.errors import ActionError
from phone_gym.core.parsing import parse_action
from phone_gym.drawing.pictures import encode_png

Message = dict[str, Any]
_LONGEST_RECALLED = 600  # characters of a reply, and of what it led to
_LONGEST_ROW = 100
_USER_SAID = "The user said: "


class Prompt(NamedTuple):
    """All that a model is sent at one step."""

    system: str
    text: str
    picture: bytes | None  # PNG

    def messages(self, picture_part: Callable[[bytes], dict[str, Any]]) -> list[Message]:
        """Plain text unless there is a picture, since some servers take nothing else."""
        content: Any = self.text
        if self.picture is not None:
            content = [{"type": "text", "text": self.text}, picture_part(self.picture)]
        return [{"role": "system", "content": self.system}, {"role": "user", "content": content}]


def as_request(prompt: Prompt) -> list[Message]:
    """As the chat completions API takes it."""
    return prompt.messages(inline_picture)


def inline_picture(png: bytes) -> dict[str, Any]:
    url = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


class Conversation:
    """Only the current screen is sent. Earlier steps are recalled as a line or two each."""

    def __init__(self, settings: PromptSettings, interface: Interface) -> None:
        check_mode(settings, interface.obs_mode)
        self._system = system_prompt(settings, interface)
        self._format = FORMATS[settings.reply_format](interface.screenshot_size)
        self._recalled: deque[str] = deque(maxlen=settings.history)
        self._steps = 0
        self._complaint = ""

    def prompt(self, observation: dict[str, Any]) -> Prompt:
        """It changes nothing, so a call that failed can be made again."""
        has_picture = "screenshot" in observation and observation.get("has_screenshot", True)
        parts = [f"Task: {observation['instruction']}"]
        if self._recalled:
            parts.append("\n".join(["Your latest steps:", *self._recalled]))
        if message := self._message(observation):
            parts.append(f"Message: {message}")
        if "screen" in observation:
            parts.append(f"The screen now:\n{observation['screen']}")
        attached = "A screenshot is attached." if has_picture else "No screenshot is attached."
        parts.append(f"{attached} Give the action for step {self._steps + 1}.")
        system = self._system.replace("{instruction}", observation["instruction"])
        picture = encode_png(observation["screenshot"]) if has_picture else None
        return Prompt(system, "\n\n".join(parts), picture)

    def take(self, reply: str, observation: dict[str, Any]) -> str:
        """Notes the reply to that observation's prompt, and gives what to send to `step`."""
        # What the user has said stays in every message, so it needs no recalling.
        lines = self._message(observation).split("\n")
        result = " ".join(line for line in lines if not line.startswith(_USER_SAID))
        if result and self._recalled:
            self._recalled[-1] += f"\n   Result: {result[:_LONGEST_RECALLED]}"
        try:
            if _is_unfinished_thought(reply):
                raise malformed("the reply ends before its </think>")
            sent, self._complaint = self._format.translate(reply), ""
        except ActionError as error:
            # With no brace in it, the env finds no action there either.
            sent, self._complaint = str(error).replace("{", "("), str(error)
        self._steps += 1
        said = " ".join(reply.rpartition("</think>")[2].split())
        if len(said) > _LONGEST_RECALLED:
            said = "…" + said[-_LONGEST_RECALLED:]  # the action comes last
        self._recalled.append(f"{self._steps}. {said}{_aimed_at(sent, observation)}")
        return sent

    def _message(self, observation: dict[str, Any]) -> str:
        """The env's own complaint would ask a model of another format for our JSON."""
        message: str = observation["message"]
        if self._complaint and message.startswith("Malformed"):
            return "\n".join([self._complaint, *message.split("\n")[1:]])
        return message


def _is_unfinished_thought(reply: str) -> bool:
    """A reply that was cut off may hold an action that the model only considered."""
    return reply.lstrip().startswith("<think>") and not re.search("</think>|<answer>", reply)


def _aimed_at(sent: str, observation: dict[str, Any]) -> str:
    """A number means nothing once its screen has gone."""
    with suppress(ActionError):
        number = getattr(parse_action(sent), "element", None)
        if row := re.search(rf"^{number} \| (.*)", observation.get("screen", ""), re.M):
            return f"\n   Element {number} was: {row[1][:_LONGEST_ROW]}"
    return ""
