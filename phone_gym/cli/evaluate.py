"""`phone-gym eval`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError
from rich.progress import track

from phone_gym.cli import common
from phone_gym.cli.report import report
from phone_gym.evaluation.agents import BUILT_IN
from phone_gym.evaluation.runner import Runner
from phone_gym.evaluation.sweep import CLEAN, Sweep
from phone_gym.records.hashing import task_hash
from phone_gym.records.store import RunFolder
from phone_gym.tasks.catalog import find_tasks

Several = list[str] | None


def evaluate(
    out: Annotated[Path, typer.Option(help="The run's folder. The same command resumes it.")],
    tasks: common.TasksArgument = None,
    agent: Annotated[Several, typer.Option(help=f"{', '.join(BUILT_IN)} or module:Class.")] = None,
    obs_mode: Annotated[Several, typer.Option(help="By default tree.")] = None,
    perturb: Annotated[Several, typer.Option(help=f"A profile, a family, or {CLEAN}.")] = None,
    tier: Annotated[Several, typer.Option(help="By default standard.")] = None,
    ask: Annotated[bool, typer.Option("--ask", help="Let agents ask the scripted user.")] = False,
    seeds: Annotated[int, typer.Option(min=1, help="For each task and condition.")] = 1,
    split: common.SplitOption = common.SplitName.train,
    device: common.DeviceOption = "sim",
    every_step: Annotated[bool, typer.Option("--every-step", help="Keep every screen.")] = False,
    plugins: common.PluginsOption = None,
) -> None:
    """Run tasks under each combination of --agent, --obs-mode, --perturb and --tier."""
    sys.path.append(str(Path.cwd()))
    found = find_tasks(tasks or "*")
    fields = {
        "format": 1,
        "tasks": {task.id: task_hash(task) for task in found},
        "split": split.value,
        "seeds": seeds,
        "agents": agent or ["oracle"],
        "obs_modes": obs_mode or ["tree"],
        "perturbations": perturb or [CLEAN],
        "tiers": tier or ["standard"],
        "ask": ask,
        "every_step": every_step,
        "is_on_phone": device != "sim",
    }
    try:
        sweep = Sweep.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"{first['input']!r} among the {first['loc'][0]}: {first['msg']}."
        ) from None
    runner = Runner(sweep, found, device, RunFolder(out))
    console = common.console(stderr=True)
    for _ in track(runner.play(), "Episodes", len(runner.jobs), console=console, transient=True):
        pass
    report([out])
