"""Plays a task's steps, looking for each target as a person would."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from phone_gym.core import actions
from phone_gym.core.actions import Action
from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, UnexpectedScreenError
from phone_gym.core.gestures import perform
from phone_gym.core.screen import FIELD_ROLES, PASSIVE_ROLES, Element, Screen
from phone_gym.core.text import fold, nearest
from phone_gym.tasks.format.selectors import Sight, describe_screen
from phone_gym.tasks.format.steps import ActionStep, AimedStep, Step, Steps
from phone_gym.tasks.plugins import step_function

MAX_SCROLLS = 400
_DEEPEST_PAGE = 8
_WAITS_FOR_A_PAGE = 2
_WAIT = actions.Wait(seconds=0.5)
_DOWN, _UP = actions.Scroll(direction="down"), actions.Scroll(direction="up")


class Player:
    """Turns steps into actions, one screen at a time.

    It raises `UnexpectedScreenError` rather than touch a screen that its steps do not describe.
    `part` names the steps in that message.
    """

    def __init__(self, steps: Steps, part: str, apps: Collection[str]) -> None:
        self._steps = steps
        self._part = part
        self._apps = apps
        self._index = -1
        self.last_target: Element | None = None
        self._advance()

    def next_move(self, screen: Screen) -> Action | Step | None:
        """An action, a step that only tasks have, or None when all is played."""
        while self._index < len(self._steps):
            self._current = step = self._steps[self._index]
            body = step.body
            if isinstance(body, Sight):
                move = self._expect(body, screen)
            elif isinstance(body, ActionStep):
                move = self._act(body, screen)
            else:
                self._advance()
                return step
            if move is not None:
                return move
        return None

    def stop(self, cause: str) -> UnexpectedScreenError:
        number = next(n for n, step in enumerate(self._steps, 1) if step is self._current)
        place = f"{self._part}, step {number} ({self._current.describe()})"
        return UnexpectedScreenError(f"{place}: {cause}")

    def _advance(self) -> None:
        self._index += 1
        self._scrolls = self._waits = 0
        self._direction: actions.Scroll | None = _DOWN
        self._before_scroll: Screen | None = None
        self._field_tapped = False

    def _expect(self, sight: Sight, screen: Screen) -> Action | None:
        if sight.holds(screen):
            self._advance()
            return None
        wanted = [label for selector in sight.see for label in selector.label]
        return self._wait_or_stop(sight.describe(), wanted, screen)

    def _act(self, body: ActionStep, screen: Screen) -> Action | None:
        aimed = body.locator
        touches = isinstance(body, AimedStep) or body.model is actions.Back
        if touches and not self._is_expected(screen):
            return self._wait_or_stop("one of the task's apps", [], screen)
        if aimed is None or self._field_tapped:
            self._advance()
            return body.action()
        target = _best(aimed, screen)
        if target is None:
            if aimed.optional:
                self._advance()
                return None
            return self._scroll(screen) or self._wait_or_stop(aimed.describe(), aimed.label, screen)
        self.last_target = target
        number = screen.elements.index(target)
        if body.model is actions.Type:
            self._field_tapped = True
            return None if target.focused else actions.Tap(element=number)
        self._advance()
        action = body.action(number)
        if isinstance(action, actions.SetValue) and fold(action.value) in ("on", "off"):
            return _turn(target, fold(action.value) == "on", number)
        return action

    def _is_expected(self, screen: Screen) -> bool:
        return not screen.alert if screen.app == HOME_SCREEN else screen.app in self._apps

    def _scroll(self, screen: Screen) -> Action | None:
        """Down to the end of the page, then up to its top."""
        if screen.alert or self._scrolls > MAX_SCROLLS or screen.app == HOME_SCREEN:
            return None
        stuck = self._before_scroll is not None and not has_moved(self._before_scroll, screen)
        if self._direction is _DOWN and (stuck or not screen.may_scroll_down):
            self._direction, stuck = _UP, False
        if self._direction is _UP and (stuck or not screen.may_scroll_up):
            self._direction = None
        self._before_scroll = screen
        self._scrolls += 1
        return self._direction

    def _wait_or_stop(self, sought: str, labels: Collection[str], screen: Screen) -> Action:
        self._waits += 1
        if self._waits <= _WAITS_FOR_A_PAGE:
            return _WAIT
        close = nearest(" ".join(labels), (element.label for element in screen.elements))
        raise self.stop(f"looked for {sought} in {describe_screen(screen)}. Nearest: {close}.")


class Played(NamedTuple):
    screen: Screen  # after the last step
    last_target: Element | None


def play(steps: Steps, part: str, device: Device, apps: Collection[str], screen: Screen) -> Played:
    """Plays setup, teardown or the way to a view, starting from `screen`."""
    player = Player(steps, part, apps)
    while (move := player.next_move(screen)) is not None:
        try:
            if isinstance(move, Action):
                perform(move, screen, device)
                screen = device.screen()
            else:
                screen = _run_task_step(move, device)
        except ActionError as error:
            raise player.stop(str(error)) from error
    return Played(screen, player.last_target)


def has_moved(before: Screen, after: Screen) -> bool:
    """Whether a scroll had an effect. A running timer changes a label or two, and no more."""
    if before is after:
        return False
    old, new = before.elements, after.elements
    if before.scroll_bar != after.scroll_bar or len(old) != len(new):
        return True
    pairs = [(one, other) for one, other in zip(old, new, strict=True) if not one.in_bar]
    relabelled = sum(one.label != other.label for one, other in pairs)
    return relabelled > 2 or any(one.rect.y != other.rect.y for one, other in pairs)


@lru_cache(maxsize=256)
def _best(step: AimedStep, screen: Screen) -> Element | None:
    found = step.find(screen)
    if step.model is actions.Type:
        found = tuple(element for element in found if element.role in FIELD_ROLES)
    elif not step.role:
        # A back button carries the title of the page before, which is not what a step means.
        found = tuple(element for element in found if element.role != "back")
    return min(found, key=lambda element: element.role in PASSIVE_ROLES, default=None)


def _turn(target: Element, on: bool, number: int) -> Action | None:
    """A tap, if it takes one. One of several choices goes off when another is chosen."""
    if target.role == "picker":
        return actions.SetValue(element=number, value="On" if on else "Off")
    needs_tap = (
        (target.value == "on") != on if target.role == "switch" else on and not target.selected
    )
    return actions.Tap(element=number) if needs_tap else None


def _run_task_step(step: Step, device: Device) -> Screen:
    if step.relaunch:
        return _relaunch(step.relaunch.app, device)
    if step.terminate:
        device.terminate(step.terminate.app)
    elif step.call:
        step_function(step.call.name)(device, **step.call.arguments)
    return device.screen()


def _relaunch(app: str, device: Device) -> Screen:
    device.terminate(app)
    device.launch(app)
    screen = device.screen()
    # On a real phone an app reopens on the page where it was left.
    for _ in range(_DEEPEST_PAGE):
        back = next((element for element in screen.elements if element.role == "back"), None)
        if back is None or screen.app != app:
            break
        device.tap(back.point)
        screen = device.screen()
    return screen
