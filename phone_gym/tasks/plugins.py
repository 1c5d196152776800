"""Steps and checks that users write in Python."""

import inspect
from collections.abc import Callable

from phone_gym.core.device import Device
from phone_gym.core.errors import TaskError
from phone_gym.core.screen import Screen
from phone_gym.core.text import quote

StepFunction = Callable[..., object]
CheckFunction = Callable[..., bool]

_steps: dict[str, StepFunction] = {}
_checks: dict[str, CheckFunction] = {}


def register_step(name: str, function: StepFunction) -> None:
    """Lets setup and teardown say `call: name`, which runs `function(device, **arguments)`."""
    _steps[name] = function


def register_check(name: str, function: CheckFunction) -> None:
    """Lets a check say `call: name`, which runs `function(device, final_screen, **arguments)`.

    It returns whether the check holds, and raises `DeviceError` if it cannot tell. If it has
    a parameter `answer`, that gets the agent's answer.
    """
    _checks[name] = function


def step_function(name: str) -> StepFunction:
    if name not in _steps:
        raise TaskError(f"No step {quote(name)} was given to phone_gym.register_step.")
    return _steps[name]


def run_check(name: str, device: Device, final: Screen, answer: str, given: dict[str, str]) -> bool:
    if name not in _checks:
        raise TaskError(f"No check {quote(name)} was given to phone_gym.register_check.")
    function = _checks[name]
    if "answer" in inspect.signature(function).parameters:
        given = {"answer": answer} | given
    return bool(function(device, final, **given))
