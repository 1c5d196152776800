"""Plays a task's own solution through the step API. It is the only agent that reads the task."""

from typing import Any

import gymnasium as gym

from phone_gym.core import actions
from phone_gym.core.actions import Action
from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.errors import TaskError, UnexpectedScreenError
from phone_gym.core.screen import Screen
from phone_gym.core.text import fold
from phone_gym.envs.env import phone_env
from phone_gym.tasks.player import Player

_REFUSALS = ("don't allow", "ask app not to track", "not now", "later", "cancel", "close")
_RETYPES = 3


class Oracle:
    """In discrete mode it gives rows, or the action itself where no row expresses it.

    If the screen is not what the solution expects, it gives up, and `stuck` says why.
    """

    def __init__(self, env: gym.Env[Any, Any]) -> None:
        self._env = phone_env(env)
        self._player: Player | None = None
        self.reset()

    def reset(self) -> None:
        self._player = None
        self._typing: actions.Type | None = None  # until the field is seen to hold it
        self._retypes = 0
        self.stuck = ""

    def act(self, observation: dict[str, Any]) -> int | str | Action:
        action = self._next(self._env.screen)
        if not isinstance(self._env.action_space, gym.spaces.Discrete):
            return action.to_json()
        row = self._env.rows.row_for(action)
        return action if row is None else row

    def _next(self, screen: Screen) -> Action:
        if self._player is None:
            task, _, _, script = self._env.instance
            if not script.solution:
                raise TaskError(f"{task.path}: solution: the oracle needs one")
            self._player = Player(script.solution, "solution", task.apps)
        if action := _decline_system_alert(screen) or self._finish_typing(screen):
            return action
        try:
            move = self._player.next_move(screen)
        except UnexpectedScreenError as error:
            self.stuck = str(error)
            return actions.Done(success=False)
        if isinstance(move, actions.Type) and not move.has_target and "\n" not in move.text:
            held = "" if move.clear or screen.focused is None else screen.focused.value
            self._typing = actions.Type(text=held + move.text, clear=True, submit=move.submit)
            self._retypes = 0
            return actions.Type(text=move.text, clear=move.clear)
        return move if isinstance(move, Action) else actions.Done()

    def _finish_typing(self, screen: Screen) -> Action | None:
        """Types again if keys were dropped, and only then presses Return."""
        typing, field = self._typing, screen.focused
        if typing is None:
            return None
        is_wrong = field is not None and fold(field.value) != fold(typing.text)
        if is_wrong and self._env.last_error and self._retypes < _RETYPES:
            self._retypes += 1
            return actions.Type(text=typing.text, clear=True)
        self._typing = None
        if not typing.submit:
            return None
        keys = (number for number, element in enumerate(screen.elements) if element.role == "key")
        key = next(keys, None)
        return actions.Type(text="", submit=True) if key is None else actions.Tap(element=key)


def _decline_system_alert(screen: Screen) -> Action | None:
    if screen.app != HOME_SCREEN or not screen.alert:
        return None
    buttons = {
        fold(e.label): number for number, e in enumerate(screen.elements) if e.role == "button"
    }
    refusal = next((buttons[label] for label in _REFUSALS if label in buttons), None)
    return None if refusal is None else actions.Tap(element=refusal)
