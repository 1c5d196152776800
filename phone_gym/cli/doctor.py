"""`phone-gym doctor`."""

from typing import Annotated

import typer

from phone_gym.cli import common
from phone_gym.iphone.doctor import diagnose
from phone_gym.tasks.catalog import find_tasks


def doctor(
    device: Annotated[str, typer.Option(help="A WebDriverAgent URL.", show_default=False)],
    tasks: common.TasksArgument = None,
    timeout: Annotated[float, typer.Option(help="Seconds for one request.")] = 30,
) -> None:
    """Test each link to a phone, and name the fix for what fails. Exits with 1 if any does."""
    out = common.console()
    apps = dict.fromkeys(app for task in find_tasks(tasks or "*") for app in task.apps)
    is_healthy = True
    for finding in diagnose(device, list(apps), timeout):
        out.print(common.mark(finding.ok), f"{finding.link}: {finding.detail}")
        if not finding.ok:
            out.print(f"     Fix: {finding.fix}")
            is_healthy = False
    if not is_healthy:
        raise typer.Exit(1)
