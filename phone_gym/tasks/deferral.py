"""On a new simulated phone, setup waits until something looks at one of the task's apps.

An exploring policy opens them in one episode of ten, and setup costs more than all else in such
an episode. What the agent sees and scores is the same whenever setup is played.
"""

import copy
from typing import Any, Self
from weakref import WeakSet

from phone_gym.core.errors import ActionError, UnexpectedScreenError
from phone_gym.simulator import Simulator, Snapshot
from phone_gym.tasks.preparation import Readings, set_up
from phone_gym.tasks.task import Instance, Task

_A_YEAR = 365 * 24 * 3600

# Tasks whose setup has worked in this process, kept to their apps and left no timer running.
# Any other is played at the reset, which is where an author expects to hear of a fault.
_proven: WeakSet[Task] = WeakSet()


def can_defer(instance: Instance) -> bool:
    """A wait needs the clock to run, and a function may do anything."""
    return not any(step.name in ("wait", "call") for step in instance.script.setup)


class DeferredSetup:
    """It is played on a fork of the new phone, whose clock stands still, and at most once."""

    def __init__(self, instance: Instance, phone: Simulator, before: Readings) -> None:
        self._instance = instance
        self._new_phone = copy.deepcopy(phone)
        self._readings = before
        self._result: Snapshot | None = None
        self._is_postponed = instance.task in _proven
        if self._is_postponed:
            phone.postpone(instance.task.apps, self._played)
        else:
            phone.restore(self._played())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def readings(self) -> Readings:
        self._played()
        return self._readings

    def is_unseen_on(self, phone: Simulator) -> bool:
        """Whether the apps have been neither opened, nor given anything else to show."""
        apps = self._instance.task.apps
        if not phone.is_postponed(apps):
            return False
        changed = phone.changed_since(self._new_phone)
        return not changed or set(changed).isdisjoint(phone.sources_of(apps))

    def _played(self) -> Snapshot:
        if self._result is not None:
            return self._result
        task, phone = self._instance.task, copy.deepcopy(self._new_phone)
        phone.stop_clock()
        _proven.discard(task)
        try:
            readings = set_up(self._instance, phone, self._readings)
        except ActionError as error:  # or it would be taken for the agent's mistake
            raise UnexpectedScreenError(str(error)) from error
        result = phone.snapshot()
        pairs = zip(self._new_phone.snapshot().apps, result.apps, strict=True)
        keeps_to_its_apps = all(old == new or old[0] in task.apps for old, new in pairs)
        if keeps_to_its_apps and not any(phone.changes_within(_A_YEAR, app) for app in task.apps):
            _proven.add(task)
        elif self._is_postponed:
            cause = "setup changed another app, or left a timer running, for some values only"
            raise UnexpectedScreenError(f"{task.id}: {cause}.")
        self._readings, self._result = readings, result
        return result
