"""The options that perturb an episode, and what is printed of it."""

import warnings
from typing import Annotated, Any

import typer

from phone_gym.cli import common
from phone_gym.core.text import quote
from phone_gym.envs import PhoneEnv
from phone_gym.wrappers import Perturb

ProfilesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--perturb",
        help="A profile, a family (state, action, transition), all, or a YAML file. Repeatable.",
    ),
]
RateOption = Annotated[
    float | None, typer.Option("--perturb-rate", help="Set it off with this chance at each step.")
]
StepOption = Annotated[int | None, typer.Option("--perturb-step", help="Set it off at this step.")]


def perturb_in_place(
    env: PhoneEnv, profiles: list[str] | None, rate: float | None, step: int | None
) -> None:
    """A wrapper works through its hook in the env, so the env itself can be stepped."""
    if not profiles:
        if rate is not None or step is not None:
            raise ValueError("--perturb-rate and --perturb-step go with --perturb.")
        return
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        Perturb(env, profiles, rate, step)
    for warning in caught:
        common.console(stderr=True).print(str(warning.message), style="yellow")


def print_events(info: dict[str, Any]) -> None:
    out = common.console()
    if info.get("profile") and not info["perturbations"]:
        out.print(f"{info['profile']} was never set off.")
    for event in info.get("perturbations", ()):
        title = f" {quote(event['title'])}" if event["title"] else ""
        outcome = event["outcome"].replace("_", " ")
        button = f" with {quote(event['button'])}" if event["button"] else ""
        place = f"{event['profile']}{title} at step {event['step']}"
        out.print(f"{place}: {outcome}{button}; steps lost: {event['steps_lost']}")
