"""The environment. docs/environment.md describes its options and results."""

import math
import operator
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from phone_gym.core.actions import Action, Done
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, DeviceError, TaskError, UnexpectedScreenError
from phone_gym.core.gestures import perform
from phone_gym.core.parsing import parse_action
from phone_gym.core.screen import Screen
from phone_gym.core.text import nearest, quote
from phone_gym.drawing.pictures import fit
from phone_gym.envs.devices import DeviceOption, preparation_for
from phone_gym.envs.discrete.rows import ROW_COUNT, Rows
from phone_gym.envs.hooks import ORDER, Hook, Play, Turn
from phone_gym.envs.observations import Feedback, Observation, Observer, Sighting
from phone_gym.envs.options import Options, read_options
from phone_gym.envs.spaces import ActionText
from phone_gym.envs.table import screen_table
from phone_gym.envs.time_limits import is_last_step, shortest_limit
from phone_gym.tasks.catalog import Source, bundled_files, find_tasks, portable_source
from phone_gym.tasks.draws import personas
from phone_gym.tasks.episode import Episode
from phone_gym.tasks.format.parameter_fields import Split
from phone_gym.tasks.judging.answers import classify
from phone_gym.tasks.labels import Labels, as_shown
from phone_gym.tasks.screens.preparation import Preparation
from phone_gym.tasks.task import Instance, Task

SHAPING_WEIGHT = 0.2
_NO_FEEDBACK = Feedback()
_NEEDS_A_WRAPPER = {
    "ask_user": "There is no user to ask in this environment.",
    "confirm": "No touch is waiting to be confirmed.",
}

Info = dict[str, Any]
StepResult = tuple[Observation, float, bool, bool, Info]


class PhoneEnv(gym.Env[Observation, Any]):
    """The Gymnasium environment. Each reset draws one of `tasks`, and sets it up on a phone.

    `gym.make("Phone-v0", ...)` builds one with the same arguments.

    Args:
        tasks: Task ids, globs, selectors such as `"level:2"`, files or folders. By default the
            bundled tasks, whatever else has been registered. The train split then leaves out the
            held-out ones.
        device: `"sim"` for the simulator, a WebDriverAgent URL, a list of URLs from which to lease
            a free one, or a `Device`.
        **options: `obs_mode`, `split`, `max_steps` and the other options of the environment.
    """

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        tasks: Source | Iterable[Source] | None = None,
        device: DeviceOption = "sim",
        **options: Any,
    ) -> None:
        self._spec: EnvSpec | None = None
        self._options = read_options(options)
        self._tasks = find_tasks(bundled_files() if tasks is None else tasks)
        if tasks is None and self._options.split == "train":
            self._tasks = [task for task in self._tasks if not task.held_out]
        for task in self._tasks:
            task.require(self._options.split)
        self._preparation = preparation_for(device, self._options, self._tasks)
        self._labels = Labels(self._options.labels)
        self._is_discrete = self._options.is_discrete
        self._observer = Observer(self._options)
        self.render_mode = self._options.render_mode
        self.observation_space = self._observer.space()
        self.action_space = gym.spaces.Discrete(ROW_COUNT) if self._is_discrete else ActionText()
        self._hooks: list[Hook] = []
        self._outer_limit = self._time_limit = math.inf
        self._play: Play | None = None
        self._seen: Sighting | None = None
        self._feedback = _NO_FEEDBACK
        self._is_running = False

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
        """The ids of the tasks that a reset draws from."""
        return [task.id for task in self._tasks]

    @property
    def device(self) -> Device:
        """The phone itself, with no guard before it."""
        return self._preparation.phone

    @property
    def preparation(self) -> Preparation:
        """What sets the phone up for each episode, and tears down."""
        return self._preparation

    @property
    def can_fork(self) -> bool:
        """Whether `copy.deepcopy` gives an env with a phone of its own."""
        return self._preparation.state is not None

    @property
    def screen(self) -> Screen:
        """The screen that the agent last saw."""
        return self._sighting.screen

    @property
    def rows(self) -> Rows:
        """What each discrete action means on that screen."""
        return self._observer.rows(self._sighting, self._feedback)

    @property
    def last_error(self) -> str:
        return self._feedback.error

    @property
    def tasks(self) -> list[Task]:
        return list(self._tasks)

    @property
    def options(self) -> Options:
        return self._options

    @property
    def split(self) -> Split:
        return self._options.split

    @property
    def play(self) -> Play:
        """The episode with its task and parameters. No agent but the oracle may read it."""
        if self._play is None:
            raise gym.error.ResetNeeded("There is no episode before the first reset().")
        return self._play

    @property
    def instance(self) -> Instance:
        return self.play.episode.instance

    def add_hook(self, hook: Hook) -> None:
        """For wrappers. It takes effect at the next reset, which must come before a step."""
        by_slot = {each.slot: each for each in self._hooks}
        by_slot[hook.slot] = by_slot[hook.slot].joined(hook) if hook.slot in by_slot else hook
        self._hooks = [by_slot[slot] for slot in ORDER if slot in by_slot]
        self._is_running = False

    @property
    def time_limit(self) -> int | None:
        """The least of any `TimeLimit` around this episode, and what `limit_steps` was given."""
        least = min(self._outer_limit, self._time_limit)
        return None if least == math.inf else int(least)

    def limit_steps(self, steps: int) -> None:
        """For a limit other than Gymnasium's `TimeLimit`: episodes are scored at that step."""
        self._outer_limit = min(self._outer_limit, steps)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which discrete actions can have an effect now. Never all false."""
        return self.rows.mask.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts an episode, and returns its first observation and `info`.

        Args:
            seed: Decides the task, its values and wording, and the simulator's contents.
            options: `{"task": id}` chooses among the env's tasks.

        Raises:
            DeviceError: If the phone could not be set up within `reset_timeout`.
        """
        super().reset(seed=seed)
        task = self._choose_task(options or {})
        self._is_running, self._time_limit = False, shortest_limit(self)
        # Drawn with or without wrappers, so that they do not change which episodes follow.
        entropy = int(self.np_random.random() * 2**53)
        split = self._options.split
        max_steps = self._options.max_steps or task.max_steps * self._options.step_limit_factor

        def begin(episode: Episode, screen: Screen) -> tuple[Play, Sighting]:
            device, instruction = self._preparation.agents_device, episode.instance.instruction
            play = Play(
                episode, self._preparation, split, seed, entropy, device, instruction, max_steps
            )
            play.device = as_shown(device, self._preparation.phone)
            for hook in self._hooks:
                hook.start(play)
            if self._hooks:
                episode.comparison.restart()
            shown = screen if play.device is device else play.device.screen()
            return play, self._observer.look(play.device, shown)

        draw = partial(task.draw, split, self.np_random)
        is_lived_in = task.persona == "required" or (task.persona and self._options.persona)
        owners = partial(personas, split, entropy) if is_lived_in else None
        play, self._seen = self._preparation.start(task, draw, begin, owners)
        self._play, self._is_running = play, True
        self._observer.start(play.instruction)
        self._feedback = _with_news(_NO_FEEDBACK, play) if self._hooks else _NO_FEEDBACK
        observation, info = self._observe(), self._info(play)
        for hook in self._hooks:
            hook.report(play, Turn(None, None, self._seen, observation, 0.0, info))
        self._add_mask(info)
        return observation, info

    def step(self, action: Any) -> StepResult:
        """Takes one action. An invalid action costs a step, and never raises.

        Args:
            action: A text that holds one JSON action, a dict or an `Action`. With discrete actions,
                also the number of a row.

        Returns:
            The observation, the reward, `terminated`, `truncated` and `info`. On an episode's last
            step, `info["outcome"]` says how it ended.
        """
        play, seen = self._play, self._seen
        if not self._is_running or play is None or seen is None:
            raise gym.error.ResetNeeded("The episode has ended, or has not begun: call reset().")
        play.steps, play.cost = play.steps + 1, 0.0
        understood = self._understand(action, seen)
        # A model's agent that cannot go on says so on its action (`records.ModelAction`).
        result = self._advance(play, understood, seen, getattr(action, "stop_cause", ""))
        for hook in self._hooks:
            observation, reward, _, _, info = result
            hook.report(play, Turn(action, understood, self._sighting, observation, reward, info))
        self._add_mask(result[4])
        return result

    def render(self) -> Any:
        """The screen as a text table (`"ansi"`) or an RGB array (`"rgb_array"`)."""
        seen = self._sighting
        if self.render_mode == "ansi":
            return screen_table(seen.screen, seen.cut)
        if self.render_mode is None or seen.pixels is None:
            return None
        return np.array(fit(seen.pixels, self._options.screenshot_size))

    def close(self) -> None:
        """Ends the episode. A real phone is cleaned up, and its lease is released."""
        self._is_running = False
        self._preparation.close()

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

    def _understand(self, sent: Any, seen: Sighting) -> Action | None:
        try:
            if self._is_discrete and hasattr(sent, "__index__") and not isinstance(sent, bool):
                action = self._observer.rows(seen, self._feedback).action(_whole_number(sent))
            else:
                action = parse_action(sent)
        except ActionError as error:
            self._feedback = Feedback(error=str(error))
            return None
        self._feedback = feedback_after(action, seen.screen)
        return action

    def _advance(
        self, play: Play, action: Action | None, seen: Sighting, stop_cause: str
    ) -> StepResult:
        progress = play.episode.progress
        potential = progress.value
        try:
            play.unseen = None
            for hook in self._hooks:
                hook.before_action(play)
            done = self._act(play, action, seen) if action else None
            for hook in self._hooks:
                hook.after_action(play)
            if done is None:
                play.episode.let_events_happen()
            self._seen = seen = self._observer.look(play.device, play.device.screen())
        except DeviceError as error:
            return self._unscored("device_error", error)
        if self._hooks:
            self._feedback = _with_news(self._feedback, play)
        play.episode.see(self._labels.translate(play.beneath or seen.whole))
        is_cut = stop_cause or (play.steps >= self._time_limit and is_last_step(self))
        if done or is_cut or play.steps >= play.max_steps or play.steps >= self._outer_limit:
            return self._end(play, done, potential, stop_cause)
        reward = self._shaping(potential, progress.value) - play.cost
        info = self._info(play)
        if type(action) is Done and play.episode.is_out_of_form(action):
            info["answer_class"] = "invalid"
        return self._observer.observe(seen, self._feedback), reward, False, False, info

    def _act(self, play: Play, action: Action, seen: Sighting) -> Done | None:
        play.frame = self._observer.frame(seen)
        try:
            for hook in reversed(self._hooks):
                passed_on = hook.intercept(play, action, seen.screen)
                if passed_on is None:
                    return None
                action = passed_on
            if type(action) is Done:
                play.episode.require_form(action)
                return action
            if action.action in _NEEDS_A_WRAPPER:
                raise ActionError(_NEEDS_A_WRAPPER[action.action])
            perform(action, seen.screen, play.device, play.frame)
        except ActionError as error:
            self._feedback = Feedback(self._feedback.last_action, str(error))
        return None

    def _end(self, play: Play, done: Done | None, potential: float, cause: str) -> StepResult:
        self._is_running = False
        episode, final = play.episode, self._sighting.whole
        preparation = self._preparation
        try:
            for hook in reversed(self._hooks):
                final = hook.before_checks(play, final)
            final = self._labels.translate(final)
            judgement = episode.judge(
                self.device, final, done, preparation.typed, preparation.give_back
            )
        except (UnexpectedScreenError, ActionError) as error:
            return self._unscored("check_error", error, left_behind=self._preparation.finish())
        except DeviceError as error:
            return self._unscored("device_error", error)
        is_done = done is not None
        checks_hold, answer = judgement.holds, episode.answer
        is_success = is_done and checks_hold
        outcome = "success" if is_success else "failure" if is_done else "out_of_steps"
        info = self._info(play) | {
            "progress": episode.progress.confirmed(checks_hold),
            "outcome": outcome,
            "is_success": is_success,
            "checks": judgement.verdicts,
            "side_effects": judgement.side_effects,
            "answer_class": classify(answer, done) if answer else "",
            "left_behind": self._preparation.finish(episode),
        }
        if cause:
            info["cause"] = cause
        # Every scored end gives the potential back, or stalling would pay more than giving up.
        shaping = self._shaping(potential, 0)
        return self._observe(), is_success + shaping - play.cost, is_done, not is_done, info

    def _unscored(self, outcome: str, error: Exception, **more: Any) -> StepResult:
        self._is_running = False
        play = self.play
        self._feedback = _with_news(self._feedback, play)
        info = self._info(play) | {"outcome": outcome, "cause": str(error), **more}
        return self._observe(), 0.0, False, True, info

    def _shaping(self, before: float, after: float) -> float:
        gain = self._options.discount * after - before
        return SHAPING_WEIGHT * gain if self._options.reward_mode == "progress" else 0.0

    def _observe(self) -> Observation:
        return self._observer.observe(self._sighting, self._feedback)

    def _add_mask(self, info: Info) -> None:
        """As `Discrete.sample` takes it. It comes after the hooks, since records keep `info`."""
        if self._is_discrete:
            info["action_mask"] = self.rows.mask.astype(np.int8)

    def _info(self, play: Play) -> Info:
        return {
            "task": play.episode.instance.task.id,
            "instruction": play.instruction,
            "device": self._preparation.phone.name,
            "judged_by": self._preparation.judge,
            "progress": play.episode.progress.value,
            "error": self._feedback.error,
        }


def phone_env(env: gym.Env[Any, Any]) -> PhoneEnv:
    """The `PhoneEnv` under any wrappers."""
    inner = getattr(env, "unwrapped", env)
    if not isinstance(inner, PhoneEnv):
        raise TypeError(f"Expected one phone_gym environment, not {type(inner).__name__}.")
    return inner


def _whole_number(sent: Any) -> int:
    try:
        return operator.index(sent)
    except TypeError:
        raise ActionError("Malformed action: expected one whole number.") from None


def _with_news(feedback: Feedback, play: Play) -> Feedback:
    """Adds what the hooks have to tell. Notices are told once."""
    notices, play.notices = tuple(play.notices), []
    news = (notices, tuple(play.replies), play.can_ask, play.can_confirm)
    return Feedback(feedback.last_action, feedback.error, *news)


def feedback_after(action: Action, screen: Screen) -> Feedback:
    """It has the action's name, and the label of the element that it was aimed at."""
    number = action.__dict__.get("element")
    if number is None or not 0 <= number < len(screen.elements):
        return Feedback(action.action)
    return Feedback(f"{action.action} {screen.elements[number].label.partition(', ')[0]}")
