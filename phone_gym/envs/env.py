"""The environment. docs/environment.md describes its options and results."""

import operator
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from phone_gym.core.actions import Action
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, DeviceError, TaskError, UnexpectedScreenError
from phone_gym.core.gestures import perform
from phone_gym.core.parsing import parse_action
from phone_gym.core.screen import Screen
from phone_gym.core.text import nearest, quote
from phone_gym.drawing.pictures import fit
from phone_gym.envs.devices import DeviceOption, stage_for
from phone_gym.envs.observations import Feedback, Observation, Observer, Sighting
from phone_gym.envs.options import read_options
from phone_gym.envs.rows import ROW_COUNT, Rows
from phone_gym.envs.spaces import ActionText
from phone_gym.envs.table import screen_table
from phone_gym.tasks.catalog import Source, bundled_files, find_tasks, portable_source
from phone_gym.tasks.episode import Episode
from phone_gym.tasks.task import Instance, Task

SHAPING_WEIGHT = 0.2
_NO_FEEDBACK = Feedback()

Info = dict[str, Any]
StepResult = tuple[Observation, float, bool, bool, Info]


class PhoneEnv(gym.Env[Observation, Any]):
    """Draws one of `tasks` at each reset, and plays it on `device`."""

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        tasks: Source | Iterable[Source] | None = None,
        device: DeviceOption = "sim",
        **options: Any,
    ) -> None:
        """With no `tasks`, it has the bundled ones, whatever else has been registered."""
        self._spec: EnvSpec | None = None
        self._options = read_options(options)
        self._tasks = find_tasks(bundled_files() if tasks is None else tasks)
        for task in self._tasks:
            task.require(self._options.split)
        self._stage = stage_for(device, self._options)
        self._is_discrete = self._options.is_discrete
        self._observer = Observer(self._options)
        self.render_mode = self._options.render_mode
        self.observation_space = self._observer.space()
        self.action_space = gym.spaces.Discrete(ROW_COUNT) if self._is_discrete else ActionText()
        self._episode: Episode | None = None
        self._seen: Sighting | None = None
        self._feedback = _NO_FEEDBACK
        self._steps_left = 0

    @property
    def spec(self) -> EnvSpec | None:
        """It names each task in a way that JSON can hold and that any process can find."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        if spec is not None and "tasks" in spec.kwargs:
            sources = [portable_source(task) for task in self._tasks]
            tasks = sources[0] if len(sources) == 1 else sources
            spec = replace(spec, kwargs=spec.kwargs | {"tasks": tasks})
        self._spec = spec

    @property
    def task_ids(self) -> list[str]:
        return [task.id for task in self._tasks]

    @property
    def device(self) -> Device:
        """The phone itself, with no guard before it."""
        return self._stage.phone

    @property
    def screen(self) -> Screen:
        """The screen that the agent last saw."""
        return self._sighting.screen

    @property
    def rows(self) -> Rows:
        """What each discrete action means on that screen."""
        return self._observer.rows(self._sighting)

    @property
    def last_error(self) -> str:
        return self._feedback.error

    @property
    def instance(self) -> Instance:
        """The task with its drawn parameters. No agent but the oracle may read it."""
        if self._episode is None:
            raise gym.error.ResetNeeded("There is no episode before the first reset().")
        return self._episode.instance

    def action_masks(self) -> NDArray[np.bool_]:
        """Which discrete actions can have an effect now. Never all false."""
        return self.rows.mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """`options={"task": id}` chooses among the env's tasks."""
        super().reset(seed=seed)
        task = self._choose_task(options or {})
        self._steps_left = 0
        self._episode, self._seen = self._stage.start(
            lambda: task.draw(self._options.split, self.np_random), self._observer.look
        )
        self._observer.start(self._episode.instance.instruction)
        self._feedback = _NO_FEEDBACK
        self._steps_left = self._options.max_steps or task.max_steps
        return self._observe(), self._info()

    def step(self, action: Any) -> StepResult:
        if self._episode is None or not self._steps_left:
            raise gym.error.ResetNeeded("The episode has ended, or has not begun: call reset().")
        self._steps_left -= 1
        progress = self._episode.progress
        potential = progress.value
        device = self._stage.agents_device
        try:
            is_done = self._act(action, device) == "done"
            self._seen = self._observer.look(device, device.screen())
        except DeviceError as error:
            return self._unscored("device_error", error)
        progress.update(self._seen.whole)
        if is_done or not self._steps_left:
            return self._end(self._episode, is_done, potential)
        return (
            self._observe(),
            self._shaping(progress.value - potential),
            False,
            False,
            self._info(),
        )

    def render(self) -> Any:
        seen = self._sighting
        if self.render_mode == "ansi":
            return screen_table(seen.screen, seen.cut)
        if self.render_mode is None or seen.pixels is None:
            return None
        return np.array(fit(seen.pixels, self._options.screenshot_size))

    def close(self) -> None:
        self._steps_left = 0
        self._stage.close()

    @property
    def _sighting(self) -> Sighting:
        if self._seen is None:
            raise gym.error.ResetNeeded("There is no screen before the first reset().")
        return self._seen

    def _choose_task(self, options: dict[str, Any]) -> Task:
        if unknown := [name for name in options if name != "task"]:
            raise ValueError(f"reset() has no option {unknown[0]!r}; it takes 'task'.")
        wanted = options.get("task")
        if wanted is None:
            count = len(self._tasks)
            return self._tasks[int(self.np_random.integers(count)) if count > 1 else 0]
        by_id = {task.id: task for task in self._tasks}
        if (wanted := str(wanted)) not in by_id:
            raise TaskError(
                f"This env has no task {quote(wanted)}. Nearest: {nearest(wanted, by_id)}."
            )
        return by_id[wanted]

    def _act(self, sent: Any, device: Device) -> str:
        """Gives the action's name, or nothing if it was invalid."""
        seen, name = self._sighting, ""
        self._feedback = _NO_FEEDBACK
        try:
            action = self._understand(sent)
            name = _summary(action, seen.screen)
            if action.action == "ask_user":
                raise ActionError("There is no user to ask in this environment.")
            if action.action == "confirm":
                raise ActionError("No touch is waiting to be confirmed.")
            if action.action != "done":
                perform(action, seen.screen, device, self._observer.frame(seen))
        except ActionError as error:
            self._feedback = Feedback(name, str(error))
            return ""
        self._feedback = Feedback(name)
        return action.action

    def _understand(self, sent: Any) -> Action:
        if self._is_discrete and hasattr(sent, "__index__") and not isinstance(sent, bool):
            try:
                return self.rows.action(operator.index(sent))
            except TypeError:
                raise ActionError("Malformed action: expected one whole number.") from None
        return parse_action(sent)

    def _end(self, episode: Episode, is_done: bool, potential: float) -> StepResult:
        self._steps_left = 0
        try:
            verdicts = episode.judge(self.device, self._sighting.whole)
        except (UnexpectedScreenError, ActionError) as error:
            return self._unscored("check_error", error, left_behind=self._stage.finish())
        except DeviceError as error:
            return self._unscored("device_error", error)
        checks_hold = all(verdict["passed"] for verdict in verdicts)
        is_success = is_done and checks_hold
        outcome = "success" if is_success else "failure" if is_done else "out_of_steps"
        info = self._info() | {
            "progress": episode.progress.confirmed(checks_hold),
            "outcome": outcome,
            "is_success": is_success,
            "checks": verdicts,
            "left_behind": self._stage.finish(episode),
        }
        # Trainers bootstrap from a truncated step, so only `done` gives the potential back.
        reward = is_success + self._shaping((0 if is_done else episode.progress.value) - potential)
        return self._observe(), reward, is_done, not is_done, info

    def _unscored(self, outcome: str, error: Exception, **more: Any) -> StepResult:
        self._steps_left = 0
        info = self._info() | {"outcome": outcome, "cause": str(error), **more}
        return self._observe(), 0.0, False, True, info

    def _shaping(self, gain: float) -> float:
        return SHAPING_WEIGHT * gain if self._options.reward_mode == "progress" else 0.0

    def _observe(self) -> Observation:
        return self._observer.observe(self._sighting, self._feedback)

    def _info(self) -> Info:
        instance = self.instance
        return {
            "task": instance.task.id,
            "instruction": instance.instruction,
            "device": self.device.name,
            "progress": self._episode.progress.value if self._episode else 0.0,
            "error": self._feedback.error,
        }


def phone_env(env: gym.Env[Any, Any]) -> PhoneEnv:
    """The `PhoneEnv` under any wrappers."""
    inner = getattr(env, "unwrapped", env)
    if not isinstance(inner, PhoneEnv):
        raise TypeError(f"Expected one phone_gym environment, not {type(inner).__name__}.")
    return inner


def _summary(action: Action, screen: Screen) -> str:
    """The action's name, and the label of the element that it was aimed at."""
    number = vars(action).get("element")
    if number is None or not 0 <= number < len(screen.elements):
        return action.action
    return f"{action.action} {screen.elements[number].label.split(', ')[0]}"
