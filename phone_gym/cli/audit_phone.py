"""`phone-gym audit --device`."""

from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from phone_gym.cli import common
from phone_gym.core.errors import TaskError
from phone_gym.core.text import quote
from phone_gym.envs import PhoneEnv
from phone_gym.envs.devices import open_phone
from phone_gym.evaluation.audit.bug_report import BugReport, TreeLog
from phone_gym.evaluation.audit.on_device import Trial, audit_on_device, controls_of
from phone_gym.evaluation.blocking import LOST_IN_A_ROW
from phone_gym.records.device_facts import device_facts
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.format.parameter_fields import Split
from phone_gym.tasks.task import Task

_STYLES = {"yes": "green", "no": "bold red"}


class _Row(NamedTuple):
    task: str
    runs: str  # "yes", "no", "unknown" or "never"
    expected: tuple[str, ...] = ()
    nearest: tuple[str, ...] = ()
    note: str = ""


def audit_phone(
    sources: list[str],
    url: str,
    seeds: int,
    split: Split,
    labels: Path | None,
    save_trees: Path | None,
    out: Console,
) -> dict[str, Any]:
    """Prints as it goes, and gives what `--json` prints."""
    tasks = find_tasks(sources)
    skipped = {task.id: task.simulator_only for task in tasks if task.simulator_only}
    for task_id, reason in skipped.items():
        out.print(f"skip {task_id}: it runs on the simulator only ({reason})")
    paths = [task.path for task in tasks if task.id not in skipped]
    if not paths:
        raise TaskError("All of these tasks run on the simulator only.")
    phone, report = open_phone(url), None
    if save_trees:
        phone = TreeLog(phone)
        report = BugReport(save_trees, phone)
    trials: list[Trial] = []
    with closing(PhoneEnv(paths, phone, obs_mode="tree", split=split, labels=labels)) as env:
        env.device.prepare()
        facts = device_facts(env.device)
        out.print(f"{facts['device']}: {facts['model']}, iOS {facts['ios_version']}", style="bold")
        if report:
            report.note_phone()
        for trial in audit_on_device(env, seeds):
            trials.append(trial)
            if report:
                report.add(trial, None if trial.outcome == "not_prepared" else env.instance)
            line = f"{trial.task}, seed {trial.seed}, {trial.control}: {trial.outcome}"
            out.print(common.mark(trial.ok), line)
            for note in trial.detail.splitlines():
                out.print(f"       {note}")
    right = sum(trial.ok for trial in trials)
    out.print(f"{right} of {len(trials)} episodes ended as they should.", style="bold")
    if [trial.is_blocked for trial in trials[-LOST_IN_A_ROW:]] == [True] * LOST_IN_A_ROW:
        stop = f"Stopped: the phone lost {LOST_IN_A_ROW} episodes in a row. See `phone-gym doctor`."
        out.print(stop, style="red")
    if report and report.failures:
        out.print(f"The failures' trees are in {report.folder}, with unknown text masked.")
    rows = [_row(task, [each for each in trials if each.task == task.id], seeds) for task in tasks]
    _print_table(rows, out)
    return {
        **facts,
        "ok": right == len(trials),
        "trials": [{**trial._asdict(), "ok": trial.ok} for trial in trials],
        "skipped": skipped,
        "tasks": [row._asdict() for row in rows],
    }


def _row(task: Task, trials: list[Trial], seeds: int) -> _Row:
    if task.simulator_only:
        return _Row(task.id, "never", note="simulator only")
    if failures := [trial for trial in trials if not trial.ok and not trial.is_blocked]:
        trial = next((each for each in failures if each.mismatch.expected), failures[0])
        expected, nearest, place = trial.mismatch
        return _Row(task.id, "no", expected, nearest, place or f"{trial.control}: {trial.outcome}")
    if any(trial.is_blocked for trial in trials):
        return _Row(task.id, "unknown", note="the phone was blocked")
    if len(trials) < seeds * len(controls_of(task)):
        return _Row(task.id, "unknown", note="not tried")
    if not task.script.solution:
        return _Row(task.id, "unknown", note="it has no solution to try")
    return _Row(task.id, "yes")


def _print_table(rows: list[_Row], out: Console) -> None:
    if any(row.expected for row in rows):
        out.print("Where the phone has another word for a label, override it with --labels FILE.")
    count = sum(row.runs == "yes" for row in rows)
    out.print(f"\nThis phone can run {count} of {len(rows)} tasks.", style="bold")
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("Task", no_wrap=True)
    table.add_column("Runs", no_wrap=True)
    for heading in ("Expected", "Nearest", "Where or why"):
        table.add_column(heading, overflow="fold")
    # Failures last, where they stay on the screen.
    for row in sorted(rows, key=lambda row: ("yes", "never", "unknown", "no").index(row.runs)):
        expected, nearest = ("\n".join(map(quote, each)) for each in (row.expected, row.nearest))
        runs = Text(row.runs, _STYLES.get(row.runs, ""))
        table.add_row(Text(row.task), runs, *map(Text, (expected, nearest, row.note)))
    out.print(table, soft_wrap=False)
