"""The states of all of a phone's apps."""

from collections.abc import Callable
from typing import Any, NamedTuple

from phone_gym.simulator.kit.state import AppState


class Snapshot(NamedTuple):
    """The whole phone at one moment. It is immutable, and can be pickled."""

    front: str
    apps: tuple[tuple[str, AppState], ...]
    seconds: float

    def __deepcopy__(self, memo: dict[int, Any]) -> "Snapshot":
        return self


class AppStates(dict[str, AppState]):
    """By bundle id. Those that are left out come from `rest`, when one of them is first wanted."""

    rest: Callable[[], Snapshot] | None = None

    def __missing__(self, bundle_id: str) -> AppState:
        if self.rest is None:
            raise KeyError(bundle_id)
        self.update(dict(self.rest().apps) | self)
        self.rest = None
        return self[bundle_id]

    def copy(self) -> "AppStates":
        states = AppStates(self)
        states.rest = self.rest
        return states
