"""A phone's state as a whole: keeping it, copying it, and comparing it with another's."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Self

from phone_gym.drawing.style import Look
from phone_gym.simulator.apps import settings
from phone_gym.simulator.frames import Frame
from phone_gym.simulator.kit.state import App, AppState


class Snapshot(NamedTuple):
    """The whole phone at one moment. It is immutable, and can be pickled."""

    front: str
    apps: tuple[tuple[str, AppState], ...]
    seconds: float

    def __deepcopy__(self, memo: dict[int, Any]) -> "Snapshot":
        return self


class AppStates(dict[str, AppState]):
    """By bundle id. Postponed apps are left out, and come from `pending` when one is first wanted.

    So indexing may play a task's setup, while `in` and `==` never do.
    """

    pending: Callable[[], Snapshot] | None = None

    def __missing__(self, bundle_id: str) -> AppState:
        if self.pending is None:
            raise KeyError(bundle_id)
        self.update(dict(self.pending().apps) | self)
        self.pending = None
        return self[bundle_id]

    def copy(self) -> "AppStates":
        states = AppStates(self)
        states.pending = self.pending
        return states


class PhoneState:
    """The part of `Simulator` that takes no touches."""

    _apps: dict[str, App]
    _size: tuple[int, int]
    _is_landscape: bool
    _frame: Frame | None  # None until it is next needed

    def snapshot(self) -> Snapshot:
        states = [(bundle_id, self._states[bundle_id]) for bundle_id in self._apps]
        return Snapshot(self._front, tuple(states), self._seconds)

    def restore(self, snapshot: Snapshot) -> None:
        self._front, self._seconds = snapshot.front, snapshot.seconds
        self._states = AppStates(snapshot.apps)
        self._frame = None

    def postpone(self, apps: Iterable[str], source: Callable[[], Snapshot]) -> None:
        """These apps stay quit, and take their data from `source()` when it is first needed."""
        self._states.pending, self._frame = source, None
        for bundle_id in apps:
            self._states.pop(bundle_id, None)

    @property
    def has_postponed_apps(self) -> bool:
        return self._states.pending is not None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_states": AppStates(self.snapshot().apps), "_frame": None}

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.fork()

    def fork(self) -> Self:
        # All that the state refers to is immutable.
        branch = object.__new__(type(self))
        branch.__dict__ = {**self.__dict__, "_states": self._states.copy(), "_frame": None}
        return branch

    def saved_data(self, bundle_id: str) -> Hashable:
        """What an app has saved. For tests and audits; a task's checks never see it."""
        return self._states[bundle_id].data

    def facts(self, bundle_id: str) -> list[str]:
        """The same, as a line for each saved thing."""
        return list(self.describer(bundle_id)(self.saved_data(bundle_id)))

    def describer(self, bundle_id: str) -> Callable[[Any], Iterable[str]]:
        """Gives the facts of any data of that app's."""
        return self._apps[bundle_id].facts or _as_one_fact

    def changed_since(self, earlier: "PhoneState") -> list[str]:
        """The apps that have saved something since `earlier` was forked from this phone."""
        now, then = self._states, earlier._states
        if now == then:
            return []
        return [app for app in self._apps if app in now and now[app].data is not then[app].data]

    def shows_the_same(self, apps: tuple[str, ...], other: "PhoneState") -> bool:
        """Whether these apps have the same to show on both. Those still postponed are taken to."""
        mine, theirs = self._states, other._states
        sources = [app for app in self._sources(apps) if app in mine]
        is_same = all(mine[app].data == theirs[app].data for app in sources)
        return is_same and self._look(self._size) == other._look(self._size)

    def fingerprint(self, apps: tuple[str, ...]) -> Hashable:
        """All but the time that decides what these apps show once they are launched."""
        sources = [(self._apps[app].root, self._states[app].data) for app in self._sources(apps)]
        return *sources, self._look(self._size), self._is_landscape

    def is_installed(self, bundle_id: str) -> bool:
        return bundle_id in self._apps

    def is_running(self, bundle_id: str) -> bool:
        return bundle_id in self._states and bool(self._states[bundle_id].layers)

    def _look(self, size: tuple[int, int]) -> Look:
        """All that other apps see of Settings."""
        return settings.look(self._states[settings.BUNDLE_ID].data, size)

    def _sources(self, apps: Iterable[str]) -> list[str]:
        """These apps, and those whose data they borrow."""
        known = [self._apps[app] for app in apps if app in self._apps]
        return [app.bundle_id for app in known] + [app.borrows[0] for app in known if app.borrows]


def _as_one_fact(data: Hashable) -> list[str]:
    return [repr(data)]
