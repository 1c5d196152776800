"""How a route is declared, and what its handler is given."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from phone_gym.core.geometry import Point
from phone_gym.simulator.server.errors import WdaError
from phone_gym.simulator.server.handset import Handset
from phone_gym.simulator.server.runner import Runner, Session

# Only under /session/{id}, never under it, or both.
Scope = Literal["S", "N", "B"]


@dataclass
class Call:
    runner: Runner
    scoped: Session | None  # None when the path names no session
    body: Mapping[str, Any]
    parameters: Mapping[str, str]  # from the path and the query
    seconds: float  # what it takes on a real phone

    @property
    def handset(self) -> Handset:
        return self.runner.handset

    @property
    def session(self) -> Session:
        assert self.scoped is not None
        return self.scoped

    def active_app(self) -> str:
        return self.runner.active_app(self.scoped)

    def strikes(self, fault: str) -> bool:
        return self.runner.faults.strikes(fault)

    def has_effect(self) -> bool:
        """Whether a gesture reaches the phone. It answers 200 either way."""
        if not self.handset.locked and self.strikes("lock"):
            self.handset.locked = True
        return not self.handset.locked and not self.strikes("dead_input")

    def text(self, name: str) -> str:
        """A string, or a list of strings joined."""
        value = self.body.get(name)
        if isinstance(value, list) and all(isinstance(part, str) for part in value):
            value = "".join(value)
        if not isinstance(value, str):
            raise WdaError("invalid argument", f"`{name}` must be given, as text.")
        return value.encode(errors="ignore").decode()

    def number(self, name: str, default: float | None = None) -> float:
        return number(self.body.get(name, default), name)

    def point(self, x: str = "x", y: str = "y") -> Point:
        return Point(round(self.number(x)), round(self.number(y)))


def number(value: Any, name: str) -> float:
    try:
        if math.isfinite(parsed := float(value)):
            return parsed
    except (TypeError, ValueError, OverflowError):
        pass
    raise WdaError("invalid argument", f"`{name}` must be given, as a number.")


Handler = TypeVar("Handler", bound=Callable[[Call], Any])


class Endpoint(NamedTuple):
    method: str
    route: str
    scope: Scope
    handler: Callable[[Call], Any]


class Routes:
    def __init__(self) -> None:
        self.endpoints: list[Endpoint] = []

    def __call__(self, method: str, route: str, scope: Scope) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.endpoints.append(Endpoint(method, route, scope, handler))
            return handler

        return register
