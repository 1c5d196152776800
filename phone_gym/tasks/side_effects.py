"""What an episode changed on the simulator that its task did not ask for."""

import copy
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from phone_gym.core.apps import app_name
from phone_gym.core.errors import UnexpectedScreenError
from phone_gym.core.text import fold
from phone_gym.simulator import Simulator, Snapshot
from phone_gym.tasks.answers import names
from phone_gym.tasks.player import play
from phone_gym.tasks.task import Instance

Describe = Callable[[Any], Iterable[str]]

_REMEMBERED = 1024

# What the solution changes, by task and parameters. Playing it costs as much as an episode.
_asked: dict[object, Counter[str]] = {}


def side_effects(instance: Instance, phone: Simulator, start: Snapshot) -> list[str]:
    """Each change to any app's saved data since `start` that the solution does not make."""
    changes = list(_changes(phone, start))
    if not changes:
        return []
    if not instance.script.solution:
        return [change for change in changes if not _is_named(change, instance)]
    spare, found = _asked_for(instance, phone, start).copy(), []
    for change in changes:
        spare[fold(change)] -= 1
        if spare[fold(change)] < 0:
            found.append(change)
    return found


def _changes(phone: Simulator, start: Snapshot) -> Iterator[str]:
    for (bundle_id, old), (_, new) in zip(start.apps, phone.snapshot().apps, strict=True):
        if new is not old and new.data is not old.data:
            yield from _difference(bundle_id, phone.describer(bundle_id), old.data, new.data)


@lru_cache(maxsize=_REMEMBERED)
def _difference(bundle_id: str, describe: Describe, before: Hashable, after: Hashable) -> list[str]:
    old, new, app = Counter(describe(before)), Counter(describe(after)), app_name(bundle_id)
    return [
        *(f"{app}: removed {fact}" for fact in (old - new).elements()),
        *(f"{app}: added {fact}" for fact in (new - old).elements()),
    ]


def _asked_for(instance: Instance, phone: Simulator, start: Snapshot) -> Counter[str]:
    task, _, values, script = instance
    key = (task, *values.values(), start.apps)
    if key not in _asked:
        if len(_asked) >= _REMEMBERED:
            _asked.clear()
        fork = copy.deepcopy(phone)
        fork.set_display()
        fork.restore(start)
        steps = tuple(step for step in script.solution if step.name != "done")
        with suppress(UnexpectedScreenError):
            play(steps, "solution", fork, task.apps, fork.screen())
        _asked[key] = Counter(map(fold, _changes(fork, start)))
    return _asked[key]


def _is_named(change: str, instance: Instance) -> bool:
    """With no solution to go by, a change is asked for if it names what a check names."""
    checks = instance.script.checks
    things = [item.name for check in checks for item in (*check.added, *check.removed)]
    things += [setting for check in checks for setting in check.set]
    return any(names(fold(change), fold(thing)) for thing in (*things, *instance.values.values()))
