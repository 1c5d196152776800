"""Discrete actions: one row for each element, swipe, typing candidate, app and global action."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from phone_gym.core import actions
from phone_gym.core.actions import Action
from phone_gym.core.apps import BUNDLE_IDS, HOME_SCREEN, app_name, bundle_id
from phone_gym.core.errors import ActionError
from phone_gym.core.screen import PASSIVE_ROLES, Screen
from phone_gym.envs.candidates import MAX_CANDIDATES, Candidate
from phone_gym.envs.table import MAX_ELEMENTS

MAX_SWIPES = 16
APPS = tuple(BUNDLE_IDS)
QUESTIONS = (
    "What would you like me to do?",
    "Which one do you mean?",
    "When?",
    "Who?",
    "What text should I use?",
)
GLOBALS: dict[str, Action] = {
    "home": actions.Home(),
    "back": actions.Back(),
    "scroll_down": actions.Scroll(direction="down"),
    "scroll_up": actions.Scroll(direction="up"),
    "wait": actions.Wait(),
    "done": actions.Done(),
    "confirm": actions.Confirm(),
}

FIRST_SWIPE = MAX_ELEMENTS
FIRST_CANDIDATE = FIRST_SWIPE + MAX_SWIPES
FIRST_APP = FIRST_CANDIDATE + MAX_CANDIDATES
FIRST_GLOBAL = FIRST_APP + len(APPS)
FIRST_QUESTION = FIRST_GLOBAL + len(GLOBALS)
ROW_COUNT = FIRST_QUESTION + len(QUESTIONS)

_CONFIRM = FIRST_GLOBAL + list(GLOBALS).index("confirm")
_TAPS = tuple(actions.Tap(element=number) for number in range(MAX_ELEMENTS))
_FIXED = (
    *(actions.OpenApp(app=name) for name in APPS),
    *GLOBALS.values(),
    *(actions.AskUser(question=question) for question in QUESTIONS),
)


class Rows(NamedTuple):
    """What each row means on one screen."""

    screen: Screen
    candidates: tuple[Candidate, ...]
    swipeable: tuple[int, ...]  # element numbers
    mask: NDArray[np.bool_]  # shared, so never written to

    def action(self, row: int) -> Action:
        if not 0 <= row < ROW_COUNT:
            raise ActionError(f"There is no such row: they run from 0 to {ROW_COUNT - 1}.")
        if row < FIRST_SWIPE:
            return _TAPS[row]
        if row >= FIRST_APP:
            return _FIXED[row - FIRST_APP]
        if FIRST_CANDIDATE <= row < FIRST_CANDIDATE + len(self.candidates):
            return actions.Type(text=self.candidates[row - FIRST_CANDIDATE].text, clear=True)
        if row - FIRST_SWIPE < len(self.swipeable):
            return actions.Swipe(element=self.swipeable[row - FIRST_SWIPE], direction="left")
        raise ActionError(f"Row {row} is empty on this screen.")

    def offering(self, ask: bool, confirm: bool) -> "Rows":
        mask = self.mask.copy()
        mask[FIRST_QUESTION:], mask[_CONFIRM] = ask, confirm
        return self._replace(mask=mask)

    def row_for(self, action: Action) -> int | None:
        """The unmasked row that has the effect of `action`, if there is one."""
        screen = self.screen
        match action:
            case actions.OpenApp():
                name = app_name(bundle_id(action.app))
                icons = (
                    n for n, e in enumerate(screen.elements) if (e.role, e.label) == ("icon", name)
                )
                icon = next(icons, None)
                action = actions.OpenApp(app=name) if icon is None else _TAPS[icon]
            case actions.Type(clear=False) if screen.focused and not screen.focused.value:
                action = actions.Type(text=action.text, clear=True, submit=action.submit)
            case actions.Wait():
                action = GLOBALS["wait"]
        if isinstance(action, actions.Tap) and action.element is not None:
            return action.element if self.mask[action.element] else None
        rows = (int(row) + FIRST_SWIPE for row in np.flatnonzero(self.mask[FIRST_SWIPE:]))
        return next((row for row in rows if self.action(row) == action), None)


def rows_on(screen: Screen, candidates: tuple[Candidate, ...]) -> Rows:
    swipeable, mask = _layout(screen, len(candidates) if screen.keyboard else 0)
    return Rows(screen, candidates, swipeable, mask)


@lru_cache(maxsize=1024)
def _layout(screen: Screen, typable: int) -> tuple[tuple[int, ...], NDArray[np.bool_]]:
    elements = screen.elements
    cells = (n for n, element in enumerate(elements) if element.role == "cell" and element.enabled)
    swipeable = tuple(cells)[:MAX_SWIPES]
    at_home = screen.app == HOME_SCREEN
    can_scroll = not at_home and not screen.alert

    mask = np.zeros(ROW_COUNT, dtype=bool)
    mask[: len(elements)] = [e.enabled and e.role not in PASSIVE_ROLES for e in elements]
    mask[FIRST_SWIPE : FIRST_SWIPE + len(swipeable)] = True
    mask[FIRST_CANDIDATE : FIRST_CANDIDATE + typable] = True
    if at_home and not screen.alert:
        # On a real phone an app's icon may be on another page.
        icons = {element.label for element in elements if element.role == "icon"}
        mask[FIRST_APP:FIRST_GLOBAL] = [name not in icons for name in APPS]
    offered = {
        "home": not at_home or not any(element.role == "icon" for element in elements),
        "back": any(element.role == "back" for element in elements),
        "scroll_down": can_scroll and screen.may_scroll_down,
        "scroll_up": can_scroll and screen.may_scroll_up,
        "confirm": False,
    }
    mask[FIRST_GLOBAL:FIRST_QUESTION] = [offered.get(name, True) for name in GLOBALS]
    return swipeable, mask
