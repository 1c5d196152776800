"""All of a task that can hold parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from phone_gym.tasks.format.file import Permissions
from phone_gym.tasks.format.goals import Check, Milestone
from phone_gym.tasks.format.steps import Steps
from phone_gym.tasks.format.views import View
from phone_gym.tasks.templates import fill, is_open, placeholders


@dataclass(frozen=True, eq=False)
class Script:
    """Routines are written out in it."""

    allow: Permissions
    views: dict[str, View]  # those that the checks read
    setup: Steps
    start: Steps
    checks: tuple[Check, ...]
    milestones: tuple[Milestone, ...]
    solution: Steps
    teardown: Steps

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _PARTS}

    def filled(self, values: Mapping[str, str]) -> "Script":
        """Each part is filled in when it is first read, since a short episode reads few."""
        script = object.__new__(Script)
        vars(script).update(_template=self, _values=dict(values))
        return script

    if not TYPE_CHECKING:  # or any name would pass for a part

        def __getattr__(self, name: str) -> Any:
            if name not in _PARTS:
                raise AttributeError(name)
            part, names = getattr(self._template, name), _names_in(self._template, name)
            if names is not None:
                part = _filled(self._template, name, *[self._values[each] for each in names])
            vars(self)[name] = part
            return part


_PARTS = tuple(field.name for field in fields(Script))


@lru_cache(maxsize=4096)
def _names_in(template: Script, part: str) -> tuple[str, ...] | None:
    """None if there is nothing to fill in, not even a doubled brace."""
    if not is_open(texts := getattr(template, part)):
        return None
    return tuple(dict(placeholders(texts)))


@lru_cache(maxsize=768)
def _filled(template: Script, part: str, *values: str) -> Any:
    """Episodes that agree on a part's values share it, and so share what is cached about it."""
    names = _names_in(template, part) or ()
    return fill(getattr(template, part), dict(zip(names, values, strict=True)))
