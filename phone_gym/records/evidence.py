"""Gathers an episode's evidence as it is played."""

import hashlib
import io
import json
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from PIL import Image

from phone_gym.core.actions import Action, Done
from phone_gym.core.device import Pixels
from phone_gym.core.errors import DeviceError
from phone_gym.core.screen import Screen
from phone_gym.drawing.pictures import fit
from phone_gym.envs.hooks import Hook, Play, Shared, Turn
from phone_gym.envs.options import Options
from phone_gym.envs.table import screen_table
from phone_gym.records.device_facts import device_facts
from phone_gym.records.episodes import Claim, EpisodeRecord, Evidence, Sight, StepRecord
from phone_gym.tasks.task import Task

_OWN_FIELDS = frozenset(
    {
        "task",
        "instruction",
        "device",
        "progress",
        "error",
        "outcome",
        "is_success",
        "checks",
        "cause",
    }
)


class Recorder(Hook):
    """Hands each finished episode to `keep`. One that is reset before its end is dropped."""

    slot = "record"

    def __init__(
        self, keep: Callable[[Evidence], object], options: Options, agent: str, every_step: bool
    ) -> None:
        self._keep = Shared(keep)
        self._options, self._agent, self._every_step = options, agent, every_step
        self._phones: dict[str, dict[str, Any]] = {}

    def start(self, play: Play) -> None:
        self._steps: list[StepRecord] = []
        self._pictures: dict[str, bytes] = {}
        self._before: Sight | None = None
        self._screen: Screen | None = None
        self._final_pixels: Pixels | None = None
        phone = play.stage.phone
        if phone.name not in self._phones:
            self._phones[phone.name] = {
                k: v for k, v in device_facts(phone).items() if k != "device"
            }

    def before_checks(self, play: Play, final: Screen) -> Screen:
        self._final_pixels = play.device.screenshot()
        return final

    def report(self, play: Play, turn: Turn) -> None:
        if play.steps:
            self._steps.append(self._step(turn))
        self._screen, pixels = turn.seen.screen, turn.seen.pixels
        if "outcome" in turn.info:
            final = self._sight(turn.seen.whole, self._final_pixels if pixels is None else pixels)
            self._keep.thing(Evidence(self._record(play, turn, final), self._pictures))
        elif self._every_step:
            with suppress(DeviceError):  # the next step will meet it, and report it
                pixels = play.device.screenshot() if pixels is None else pixels
            self._before = self._sight(turn.seen.whole, pixels)

    def _step(self, turn: Turn) -> StepRecord:
        action, target = turn.action, ""
        number = getattr(action, "element", None)
        if self._screen and number is not None and 0 <= number < len(self._screen.elements):
            target = self._screen.elements[number].label
        sent = turn.sent.to_json() if isinstance(turn.sent, Action) else turn.sent
        return StepRecord(
            sent=_storable(sent if isinstance(sent, str) else str(sent)),
            action=json.loads(action.to_json()) if action else None,
            target=target,
            message=turn.observation.get("message", turn.info["error"]),
            error=turn.info["error"],
            reward=turn.reward,
            before=self._before,
        )

    def _sight(self, screen: Screen, pixels: Pixels | None) -> Sight:
        if pixels is None:
            return Sight(screen=screen_table(screen))
        image = Image.fromarray(fit(pixels, self._options.screenshot_size))
        content = io.BytesIO()
        image.save(content, "PNG", compress_level=2)
        # Named by content, so that a screen that recurs is stored once.
        name = f"screens/{hashlib.sha256(content.getbuffer()).hexdigest()[:24]}.png"
        self._pictures[name] = content.getvalue()
        return Sight(screen=screen_table(screen), screenshot=name)

    def _record(self, play: Play, turn: Turn, final: Sight) -> EpisodeRecord:
        info, done = turn.info, turn.action
        return EpisodeRecord(
            format=1,
            key=uuid.uuid4().hex,
            task=info["task"],
            seed=play.seed,
            agent=self._agent,
            device=info["device"],
            outcome=info["outcome"],
            progress=info["progress"],
            steps=play.steps,
            reward=round(sum(step.reward for step in self._steps), 9),
            instruction=info["instruction"],
            claim=Claim(success=done.success, answer=done.answer)
            if isinstance(done, Done)
            else None,
            checks=list(info.get("checks", ())),
            cause=info.get("cause", ""),
            info={name: value for name, value in info.items() if name not in _OWN_FIELDS},
            actions=self._steps,
            final=final,
            options=self._options.model_dump(mode="json"),
            task_hash=task_hash(play.episode.instance.task),
            phone=self._phones[play.stage.phone.name],
            versions=_versions(),
        )


@lru_cache(maxsize=1024)
def task_hash(task: Task) -> str:
    """Of what the task means, with its libraries. Comments, layout and its path do not count."""
    meaning = (task.apps, task.max_steps, task.parameters, task.wordings, task.script, task.intent)
    return hashlib.sha256(repr(meaning).encode()).hexdigest()[:16]


@lru_cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in ("phone-gym", "gymnasium", "numpy")}


def _storable(text: str) -> str:
    """A model's reply can hold half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()
