"""Tells a phone that stays blocked from one that lost an episode, or lacks one task's screens."""

from typing import NamedTuple

from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, DeviceError, UnexpectedScreenError
from phone_gym.core.input_check import REVIVE_INPUT, takes_touches
from phone_gym.tasks.playing.overlays import SystemAlertError
from phone_gym.tasks.playing.touches import LostTouchError
from phone_gym.tasks.screens.preparation import UnfinishedTeardownError

LOST_IN_A_ROW = 3


class FailedReset(NamedTuple):
    cause: str
    is_blocked: bool  # or else another task may well find its own screens as it expects


def examine(error: DeviceError, phone: Device) -> FailedReset:
    """For what a reset raised. Dead input looks like a page that is missing, so it is tested."""
    is_blocked = isinstance(error, SystemAlertError | LostTouchError | UnfinishedTeardownError)
    if is_blocked or not isinstance(error, UnexpectedScreenError):
        return FailedReset(str(error), True)
    try:
        if takes_touches(phone):
            return FailedReset(str(error), False)
    except (ActionError, DeviceError) as later:
        return FailedReset(f"{error} Then: {later}", True)
    return FailedReset(f"Touches are acknowledged and do nothing. {REVIVE_INPUT}", True)


class LostEpisodes:
    """Those that one phone has lost since it last played one to its end."""

    def __init__(self) -> None:
        self._count = self._blocked = 0
        self._unexpected: dict[str, str] = {}  # the last cause, by task

    def add(self, task: str, cause: str, is_blocked: bool) -> None:
        self._count += 1
        if is_blocked:
            self._blocked += 1
        else:
            self._unexpected[task] = cause

    @property
    def rule_out_phone(self) -> bool:
        """Neighbouring tasks share pages, so even many that fail say little of the others."""
        return self._blocked >= LOST_IN_A_ROW

    @property
    def tasks_ruled_out(self) -> dict[str, str]:
        """With the cause of each."""
        return self._unexpected if self._count >= LOST_IN_A_ROW else {}
