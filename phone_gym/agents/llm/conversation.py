"""One episode's prompts and replies. The agent, exports and rollouts all go through it."""

import base64
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from phone_gym.agents.llm.context import Context, Observation, Step, has_picture
from phone_gym.agents.llm.formats import FORMATS
from phone_gym.agents.llm.formats.base import as_complaint, malformed
from phone_gym.agents.llm.formats.tools import assistant_message
from phone_gym.agents.llm.interface import Interface
from phone_gym.agents.llm.prompts import check_mode, system_prompt
from phone_gym.agents.llm.settings import PromptSettings
from phone_gym.core.actions import Action
from phone_gym.core.errors import ActionError
from phone_gym.core.parsing import parse_action
from phone_gym.core.thoughts import spoken
from phone_gym.drawing.pictures import encode_png
from phone_gym.llm import CutReply, PromptRefusedError
from phone_gym.llm.client import without_system_role
from phone_gym.llm.replies import Completion
from phone_gym.records.episodes import StepRecord

Message = dict[str, Any]
_CARRIED_OUT = "It was carried out."


class Chat(list[Message]):
    """Messages as the chat completions API takes them, with the `tools` that go beside them."""

    tools: tuple[dict[str, Any], ...] = ()

    @property
    def request(self) -> dict[str, Any]:
        """One call at a time, since element numbers go stale."""
        return {"tools": list(self.tools), "parallel_tool_calls": False} if self.tools else {}


class Prompt(NamedTuple):
    """All that a model is sent at one step."""

    system: str
    text: str
    picture: bytes | None  # PNG
    has_system_role: bool = True
    tools: tuple[dict[str, Any], ...] = ()
    earlier: tuple[Message, ...] = ()  # with tools: the past, the latest call and its result

    def messages(self, picture_part: Callable[[bytes], dict[str, Any]]) -> list[Message]:
        """Plain text unless there is a picture, since some servers take nothing else."""
        content: Any = self.text
        if self.picture is not None:
            content = [{"type": "text", "text": self.text}, picture_part(self.picture)]
        system, user = {"role": "system", "content": self.system}, {"role": "user"}
        messages = [system, *map(dict, self.earlier), user | {"content": content}]
        return messages if self.has_system_role else without_system_role(messages)

    def answer(self, reply: str) -> Message:
        """The reply as the message that follows this prompt."""
        with_call = assistant_message(reply, "call0last") if self.tools else None
        return with_call or {"role": "assistant", "content": reply}


def as_request(prompt: Prompt) -> Chat:
    chat = Chat(prompt.messages(inline_picture))
    chat.tools = prompt.tools
    return chat


def inline_picture(png: bytes) -> dict[str, Any]:
    url = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


class Conversation:
    def __init__(self, settings: PromptSettings, interface: Interface) -> None:
        check_mode(settings, interface.obs_mode)
        if FORMATS[settings.reply_format].is_computer_use:
            raise ValueError(f"Prompts in the {settings.reply_format} format are no chats.")
        self._settings = settings
        self._system = system_prompt(settings, interface)
        self._format = FORMATS[settings.reply_format](interface.screenshot_size)
        self._tools = self._format.tools(interface, settings.keeps_notes)
        self._context = Context(settings)
        self._latest_call: Message | None = None

    @property
    def lowered_budget(self) -> int | None:
        """That of the coming step, if a server has refused a longer prompt."""
        return self._context.lowered_budget

    def prompt(self, observation: Observation) -> Prompt:
        """It changes nothing, so a call that failed can be made again."""
        if not isinstance(observation["instruction"], str):
            raise ValueError("A model's prompt has its past already, so remove the frame stack.")
        system = self._system.replace("{instruction}", observation["instruction"])
        picture = encode_png(observation["screenshot"]) if has_picture(observation) else None
        prompt = Prompt(system, "", picture, self._settings.system_role, self._tools)
        if exchange := self._latest_exchange(observation):
            past, present = self._context.text(observation, len(json.dumps(exchange)))
            opening = {"role": "user", "content": "\n\n".join(past)}
            # A tool's message holds text alone, so the screen follows in the user's.
            return prompt._replace(text="\n\n".join(present), earlier=(opening, *exchange))
        return prompt._replace(text=str(self._context.text(observation)))

    def step(self, observation: Observation, ask: Callable[..., Completion]) -> Step:
        while True:
            chat = as_request(self.prompt(observation))
            try:
                reply = ask(chat, **chat.request).reply
            except PromptRefusedError as refusal:
                if not self.shorten(observation, refusal):
                    raise
            else:
                budget = self.lowered_budget
                return Step(self.take(reply, observation), str(reply), budget)

    def shorten(self, observation: Observation, refusal: PromptRefusedError) -> bool:
        """Whether `prompt` now gives a shorter one, which is worth sending."""
        return self._context.shorten(observation, refusal)

    def take(self, reply: str, observation: Observation) -> str:
        """Notes the reply to that observation's prompt, and gives what to send to `step`."""
        sent, complaint = self._translated(reply)
        action = None
        with suppress(ActionError):
            action = parse_action(sent)
        self._add_step(observation, reply, action, complaint)
        return sent

    def retake(self, step: StepRecord, observation: Observation) -> Prompt:
        """The prompt of a recorded step. Its reply counts as it was read then, not as now."""
        self._context.budget = step.prompt_budget or self._settings.prompt_budget
        prompt, reply = self.prompt(observation), step.reply or ""
        sent, complaint = self._translated(reply)
        if sent != step.sent:
            complaint = step.sent if step.sent != reply and not step.action else ""
        action = parse_action(step.action) if step.action else None
        self._add_step(observation, reply, action, complaint)
        return prompt

    def _translated(self, reply: str) -> tuple[str, str]:
        said = spoken(reply)
        try:
            if said.has_unfinished_thought and not said.text.strip():
                raise malformed("the reply ends before its </think>")
            # Where the template opens the thought, nothing marks the reply as one.
            if isinstance(reply, CutReply) and not said.has_finished_thought:
                raise malformed("the reply was cut off at the token limit; be briefer")
            return self._format.translate(reply), ""
        except ActionError as error:
            return as_complaint(error), str(error)

    def _add_step(
        self, observation: Observation, reply: str, action: Action | None, complaint: str
    ) -> None:
        notes, brief = self._format.notes_and_brief(reply, action)
        words = reply.rpartition("</think>")[2]
        self._context.add_step(observation, words, brief, notes, action, complaint)
        if self._tools and self._settings.history != 0:
            # Nine letters and digits, the only ids that Mistral's templates take.
            self._latest_call = assistant_message(words, "call0prev") if action else None

    def _latest_exchange(self, observation: Observation) -> list[Message]:
        """Empty if there is no call to answer, or if it would crowd out the rest."""
        if self._latest_call is None:
            return []
        result = self._context.result(observation) or _CARRIED_OUT
        call_id = self._latest_call["tool_calls"][0]["id"]
        exchange = [self._latest_call, {"role": "tool", "tool_call_id": call_id, "content": result}]
        budget = self._context.budget
        return exchange if budget is None or len(json.dumps(exchange)) < budget / 4 else []
