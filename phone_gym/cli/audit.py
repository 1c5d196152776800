"""`phone-gym audit`."""

import json
from contextlib import closing
from typing import Annotated

import typer

from phone_gym.cli import common
from phone_gym.envs import PhoneEnv
from phone_gym.evaluation.audit import audit as run_audit
from phone_gym.records.device_facts import device_facts

_FORMAT = 1


def audit(
    tasks: common.TasksArgument = None,
    device: common.DeviceOption = "sim",
    seeds: Annotated[int, typer.Option(min=1, help="For each task.")] = 1,
    split: common.SplitOption = common.SplitName.train,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    plugins: common.PluginsOption = None,
) -> None:
    """Check that each solution succeeds and that doing nothing fails. Exits with 1 if not."""
    out = common.console(stderr=as_json)
    with closing(PhoneEnv(tasks or "*", device, obs_mode="tree", split=split.value)) as env:
        env.device.prepare()
        facts = device_facts(env.device)
        out.print(f"{facts['device']}: {facts['model']}, iOS {facts['ios_version']}", style="bold")
        trials = []
        for trial in run_audit(env, seeds):
            trials.append(trial)
            line = f"{trial.task}, seed {trial.seed}, {trial.control}: {trial.outcome}"
            out.print(common.mark(trial.ok), line)
            for note in trial.detail.splitlines():
                out.print(f"       {note}")
    wrong = sum(not trial.ok for trial in trials)
    out.print(
        f"{len(trials) - wrong} of {len(trials)} episodes ended as they should.", style="bold"
    )
    if as_json:
        rows = [{**trial._asdict(), "ok": trial.ok} for trial in trials]
        print(json.dumps({"format": _FORMAT, **facts, "ok": not wrong, "trials": rows}, indent=2))
    if wrong:
        raise typer.Exit(1)
