"""On a new simulated phone, setup waits until something looks at one of the task's apps.

An exploring policy opens them in one episode of ten, and setup costs more than all else in such
an episode. What the agent sees and scores is the same whenever setup is played.
"""

from functools import lru_cache
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.errors import ActionError, UnexpectedScreenError
from phone_gym.core.shelf import Shelf
from phone_gym.simulator import Simulator, Snapshot
from phone_gym.tasks.catalog import is_bundled
from phone_gym.tasks.preparation import Readings, require_what_must_go, set_up
from phone_gym.tasks.task import Instance, Task


class _Outcome(NamedTuple):
    phone: Simulator
    readings: Readings
    is_contained: bool  # it kept to the task's apps, and left no timer running


# A place for the outcome of one setup with one set of values.
_outcomes = Shelf[list[_Outcome]](lambda *key: [], 1024, trial=512).get
# Whether a task's last setup in this process worked, kept to its apps and left no timer running.
_went_well: WeakKeyDictionary[Task, bool] = WeakKeyDictionary()
_LEAVE_TIMERS = ("clock.cancel_timer", "clock.pause_timer")


@lru_cache(maxsize=1024)
def can_defer(task: Task) -> bool:
    """A wait needs the clock to run, and a function may do anything."""
    return not any(step.name in ("wait", "call") for step in task.script.setup)


def is_proven(task: Task) -> bool:
    """If not, setup is played at the reset, which is where an author expects to hear of a fault."""
    if task not in _went_well:
        # The tests prove it of these, so no process need do so again.
        _went_well[task] = is_bundled(task) and task.id not in _LEAVE_TIMERS
    return _went_well[task]


class DeferredSetup:
    """It is played at most once, on a fork of the new phone.

    The fork's clock stands still, so that the agent's phone knows the time without playing it.
    """

    def __init__(self, instance: Instance, phone: Simulator, before: Readings) -> None:
        """`phone` is new, and `before` holds its views."""
        self._instance = instance
        self._readings = before
        self._phone = phone.fork()
        self._is_played = False
        self._was_proven = is_proven(instance.task)
        if self._was_proven:
            phone.postpone(instance.task.apps, self._result)
        else:
            phone.restore(self._result())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def readings(self) -> Readings:
        """The views as setup leaves them."""
        if not self._is_played:
            self._play()
        return self._readings

    def is_intact_on(self, phone: Simulator) -> bool:
        """Whether the task's apps would still show what setup left."""
        return self._was_proven and phone.shows_the_same(self._instance.task.apps, self._phone)

    def _result(self) -> Snapshot:
        if not self._is_played:
            self._play()
        return self._phone.snapshot()

    def _play(self) -> None:
        task = self._instance.task
        _went_well[task] = False
        phone, readings, is_contained = self._outcome()
        require_what_must_go(self._instance, readings)
        if is_contained:
            _went_well[task] = True
        elif self._was_proven:
            cause = "setup changed another app, or left a timer running, for some values only"
            raise UnexpectedScreenError(f"{task.id}: {cause}.")
        self._phone, self._readings, self._is_played = phone, readings, True

    def _outcome(self) -> _Outcome:
        task, _, values, _ = self._instance
        names = task.script.parameters_in
        given = [values[name] for name in (*names["setup"], *names["views"])]
        kept = _outcomes(task, *given, self._phone.fingerprint((*task.apps, HOME_SCREEN)))
        if not kept:
            phone = self._phone.fork()
            phone.stop_clock()
            try:
                readings = set_up(self._instance, phone, self._readings)
            except ActionError as error:  # in mid-step, it would be taken for the agent's mistake
                raise UnexpectedScreenError(str(error)) from error
            is_contained = phone.differs_only_in(task.apps, self._phone)
            kept.append(_Outcome(phone.fork(), readings, is_contained))
        return kept[0]
