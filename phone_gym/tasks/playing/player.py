"""Plays a task's steps, looking for each target as a person would."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from phone_gym.core import actions
from phone_gym.core.actions import Action
from phone_gym.core.apps import HOME_APPS, HOME_SCREEN
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, TypingError, UnexpectedScreenError
from phone_gym.core.gestures import perform, scroll
from phone_gym.core.screen import FIELD_ROLES, PASSIVE_ROLES, Element, Screen
from phone_gym.core.text import fold
from phone_gym.tasks.format.selectors import Locator, Sight, describe_screen
from phone_gym.tasks.format.steps import ActionStep, AimedStep, Step, Steps
from phone_gym.tasks.playing.overlays import after_banner, require_no_system_alert
from phone_gym.tasks.playing.suggestions import suggestions
from phone_gym.tasks.playing.touches import WAIT, LostTouchError, Touch, always_shows
from phone_gym.tasks.plugins import run_step

_SCROLLS = 400
_SCROLLS_A_PAGE = 25  # the shortest scrolls that we make are less than a row
_DEEPEST_PAGE = 8
_WAITS_FOR_A_PAGE = 2
_RETRIES = 3  # of a scroll that does nothing, or of text that comes out wrong
_TOUCHES = (actions.Tap, actions.Swipe, actions.LongPress, actions.DoubleTap, actions.Back)
_DOWN, _UP = actions.Scroll(direction="down"), actions.Scroll(direction="up")


class Player:
    """Turns steps into actions, one screen at a time.

    It raises `UnexpectedScreenError` rather than touch a screen that its steps do not describe.
    `part` names the steps in that message. Only an agent `touches_again` when nothing shows:
    the first touch may yet land, and task steps have no guard before them.
    """

    def __init__(
        self,
        steps: Steps,
        part: str,
        apps: Collection[str],
        touches_again: bool = True,
        start: int = 0,
    ) -> None:
        self._touches_again = touches_again
        self._steps = steps
        self._part = part
        self._apps = apps
        self._index = start - 1
        self.begun = start  # how many steps it has made a move for, or passed over
        self.last_target: Element | None = None
        self._wheels = 0  # that showed, if the last target was one
        self._has_swiped = False  # the last target
        self._touch: Touch | None = None
        self._may_have_lost_touch = False  # the last one did not show, and need not have
        self._advance()

    @property
    def position(self) -> int:
        """How many steps are behind it."""
        return self._index

    def next_move(self, screen: Screen) -> Action | Step | None:
        """An action, a step that only tasks have, or None when all is played."""
        if self._touch and (follow_up := self._follow_up(self._touch, screen)):
            return follow_up
        self._touch = None
        while self._index < len(self._steps):
            self._current = step = self._steps[self._index]
            self.begun = self._index + 1
            body = step.body
            if isinstance(body, Sight):
                move = self._expect(body, screen)
            elif isinstance(body, ActionStep):
                move = self._act(body, screen)
            else:
                self._advance()
                return step
            if move is not None:
                if isinstance(move, _TOUCHES):
                    self.watch(move, screen)
                return move
        return None

    def watch(self, touch: Action, screen: Screen) -> None:
        """Has the touch made again if the phone ignores it, as a person would."""
        number = getattr(touch, "element", None)
        if number is not None or isinstance(touch, actions.Back):
            target = None if number is None else screen.elements[number]
            body = self._steps[self._index].body if self._index < len(self._steps) else None
            types_next = isinstance(body, ActionStep) and body.model is actions.Type
            self._touch = Touch(touch, target, screen, opens_editor=types_next)

    def take_back(self) -> None:
        """Its last touch was not made, so that step comes again."""
        self._index = next(n for n, step in enumerate(self._steps) if step is self._current) - 1
        self._touch = None
        self._advance()

    def searching(self, screen: Screen) -> str:
        """What the current step has been scrolling for, if it has."""
        aimed = getattr(self._current.body, "locator", None) if self._searched else None
        return str(self.stop(self._not_found(aimed.describe(), [aimed], screen))) if aimed else ""

    def stop(self, cause: str) -> UnexpectedScreenError:
        number = next(n for n, step in enumerate(self._steps, 1) if step is self._current)
        place = f"{self._part}, step {number} ({self._current.describe()})"
        kind = LostTouchError if self._may_have_lost_touch else UnexpectedScreenError
        return kind(f"{place}: {cause}")

    def _advance(self) -> None:
        self._index += 1
        self._waits = self._stalls = 0
        self._searched: list[Screen] = []
        self._passes: tuple[actions.Scroll, ...] = (_DOWN, _UP, _DOWN)
        self._field_tapped = False

    def _follow_up(self, touch: Touch, screen: Screen) -> Action | None:
        self._may_have_lost_touch = not touch.has_landed(screen)
        if not self._may_have_lost_touch:
            return None
        is_plain = touch.target is not None and not always_shows(touch.target)
        # On a keypad, say, a tap need not show, and the next step can go on all the same.
        move = None if is_plain and self._is_ready(screen) else touch.follow_up(screen)
        if self._touches_again or move is None or move is WAIT:
            return move
        if is_plain or touch.target is None:
            return None
        raise LostTouchError(str(self.stop("the touch was acknowledged and did nothing.")))

    def _is_ready(self, screen: Screen) -> bool:
        body = self._steps[self._index].body if self._index < len(self._steps) else None
        if isinstance(body, Sight):
            return body.holds(screen)
        aimed = body.locator if isinstance(body, ActionStep) and not self._field_tapped else None
        return aimed is not None and not aimed.optional and _best(aimed, screen) is not None

    def _expect(self, sight: Sight, screen: Screen) -> Action | None:
        if sight.holds(screen):
            self._advance()
            return None
        return self._wait_or_stop(sight.describe(), sight.see, screen)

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
            if self._must_look_again(screen):
                return self._wait_or_stop(aimed.describe(), [aimed], screen)
            if turn := _on_24_hour_wheels(body, screen):
                self._advance()
                return turn
            if aimed.optional:
                if aimed.anywhere and (further := self._scroll(screen)):
                    return further
                self._advance()
                return None
            return self._scroll(screen) or self._wait_or_stop(aimed.describe(), [aimed], screen)
        self.last_target = target
        self._wheels = _count_wheels(screen) if target.role == "picker" else 0
        self._has_swiped = body.model is actions.Swipe
        number = screen.elements.index(target)
        if body.model is actions.Type:
            self._field_tapped = True
            return None if target.focused else actions.Tap(element=number)
        self._advance()
        action = body.action(number)
        if isinstance(action, actions.SetValue) and fold(action.value) in ("on", "off"):
            return _turn(target, fold(action.value) == "on", number)
        return action

    def _must_look_again(self, screen: Screen) -> bool:
        """A scroll would close a swiped row or turn the wheels, though only this read lacks them.

        Two wheels of three would also pass for 24-hour ones.
        """
        is_first_look = not (self._waits or self._searched)
        return is_first_look and (self._has_swiped or _count_wheels(screen) < self._wheels)

    def _is_expected(self, screen: Screen) -> bool:
        return not screen.alert if screen.app in HOME_APPS else screen.app in self._apps

    def _scroll(self, screen: Screen) -> Action | None:
        """Down to the end of the page, up to its top, and down again: a tree can lack rows."""
        limit = scroll_limit(self._searched[0] if self._searched else screen)
        if screen.alert or len(self._searched) > limit or screen.app == HOME_SCREEN:
            return None
        stuck = bool(self._searched) and not has_moved(self._searched[-1], screen)
        if stuck and screen.scroll_bar and self._stalls < _RETRIES:
            stuck, self._stalls = False, self._stalls + 1
        while self._passes:
            may_scroll = (
                screen.may_scroll_down if self._passes[0] is _DOWN else screen.may_scroll_up
            )
            if may_scroll and not stuck:
                break
            self._passes, stuck = self._passes[1:], False
        self._searched.append(screen)
        return self._passes[0] if self._passes else None

    def _wait_or_stop(self, sought: str, aims: Collection[Locator], screen: Screen) -> Action:
        require_no_system_alert(screen)
        self._waits += 1
        # Setup and teardown start over after this. An agent would lose its episode.
        if self._waits <= _WAITS_FOR_A_PAGE + self._touches_again:
            return WAIT
        raise self.stop(self._not_found(sought, aims, screen))

    def _not_found(self, sought: str, aims: Collection[Locator], screen: Screen) -> str:
        close = suggestions(aims, (*self._searched, screen))
        return f"looked for {sought} in {describe_screen(screen)}. Nearest: {close}."


class Played(NamedTuple):
    screen: Screen  # after the last step
    last_target: Element | None
    screens: dict[int, Screen]  # by how many steps had been played


def play(
    steps: Steps,
    part: str,
    device: Device,
    apps: Collection[str],
    screen: Screen,
    start: int = 0,
    stride: float = 0.5,
) -> Played:
    """Plays setup, teardown or the way to a view from `screen`, leaving out `start` steps.

    It looks for a target by scrolling `stride` of the free area at a time.
    """
    if start >= len(steps):
        return Played(screen, None, {})
    player, screens = Player(steps, part, apps, touches_again=False, start=start), {}
    screen = after_banner(device, screen)
    while (move := player.next_move(screen)) is not None:
        try:
            if isinstance(move, actions.Type):
                type_surely(move, screen, device)
            elif move is _DOWN or move is _UP:
                scroll("down" if move is _DOWN else "up", screen, device, share=stride)
            elif isinstance(move, Action):
                perform(move, screen, device)
            screen = after_banner(device) if isinstance(move, Action) else _run(move, device)
        except ActionError as error:
            raise player.stop(str(error)) from error
        screens[player.position] = screen
    return Played(screen, player.last_target, screens)


def type_surely(action: actions.Type, screen: Screen, device: Device) -> None:
    """Types a line again if keys were dropped. Of several lines, some may be saved already."""
    held = "" if action.clear or screen.focused is None else screen.focused.value
    whole = held + action.text
    for _ in range(0 if action.has_target or "\n" in whole else _RETRIES):
        try:
            return perform(action, screen, device)
        except TypingError:
            screen = after_banner(device)
            require_no_system_alert(screen)
            action = actions.Type(text=whole, clear=True, submit=action.submit)
    perform(action, screen, device)


def scroll_limit(first: Screen) -> int:
    """Enough for a page as long as it says at `first`, and an end to one that keeps growing."""
    return max(_SCROLLS, _SCROLLS_A_PAGE * first.scroll_bar.pages) if first.scroll_bar else _SCROLLS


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


def _best(step: AimedStep, screen: Screen) -> Element | None:
    found: Sequence[Element] = step.find(screen)
    if step.model is actions.Type:
        found = [element for element in found if element.role in FIELD_ROLES]
    elif not step.role:
        # A back button carries the title of the page before, which is not what a step means.
        found = [element for element in found if element.role != "back"]
    if len(found) == 1:
        return found[0]
    return min(found, key=lambda element: element.role in PASSIVE_ROLES, default=None)


def _count_wheels(screen: Screen) -> int:
    return sum(each.role == "picker" for each in screen.elements)


def _on_24_hour_wheels(step: ActionStep, screen: Screen) -> Action | None:
    """With no wheel for AM and PM, the wheel of hours takes that half of the day."""
    half = getattr(step, "value", "") if step.model is actions.SetValue else ""
    wheels = [n for n, each in enumerate(screen.elements) if each.role == "picker"]
    shown = fold(screen.elements[wheels[0]].value) if len(wheels) == 2 else ""
    if fold(half) not in ("am", "pm") or not shown.endswith("o'clock"):
        return None
    return actions.SetValue(element=wheels[0], value=f"{int(shown.split()[0]) % 12 or 12} {half}")


def _turn(target: Element, on: bool, number: int) -> Action | None:
    """A tap, if it takes one. One of several choices goes off when another is chosen."""
    if target.role == "picker":
        return actions.SetValue(element=number, value="On" if on else "Off")
    needs_tap = (
        (target.value == "on") != on if target.role == "switch" else on and not target.selected
    )
    return actions.Tap(element=number) if needs_tap else None


def _run(step: Step, device: Device) -> Screen:
    if step.relaunch:
        return _relaunch(step.relaunch.app, device)
    if step.terminate:
        device.terminate(step.terminate.app)
    elif step.call:
        run_step(step.call.name, device, step.call.arguments)
    return after_banner(device)


def _relaunch(app: str, device: Device) -> Screen:
    device.terminate(app)
    device.launch(app)
    screen = after_banner(device)
    # On a real phone an app reopens on the page where it was left.
    for _ in range(_DEEPEST_PAGE):
        back = next((element for element in screen.elements if element.role == "back"), None)
        if back is None or screen.app != app:
            break
        device.tap(back.point)
        screen = after_banner(device)
    return screen
