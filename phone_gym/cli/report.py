"""`phone-gym report`."""

from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from phone_gym.cli.common import console
from phone_gym.evaluation.summary import DIALOGUE_METRICS, Summary, wilson
from phone_gym.evaluation.sweep import Condition
from phone_gym.records.store import RunFolder

_WIDE_ENOUGH = 200  # so that no figure is cut short


def report(runs: Annotated[list[Path], typer.Argument(help="Folders of episodes.")]) -> None:
    """Print each run's scores, by condition."""
    out = console()
    out.width = _WIDE_ENOUGH
    for path in runs:
        summary = Summary(RunFolder(path))
        out.print(f"{path}: from {'; '.join(sorted(summary.sources)) or 'no device'}", style="bold")
        for table in (_scores(summary), _changes(summary), _dialogue(summary)):
            if table.row_count:
                out.print(table)
        for reason, tasks in summary.not_applicable.items():
            out.print(f"Not applicable ({reason}): {', '.join(tasks)}")


def _table(*columns: str) -> Table:
    return Table(*Condition._fields, *columns, box=box.SIMPLE_HEAD)


def _scores(summary: Summary) -> Table:
    table = _table("scored", "unscored", "success", "95% interval", "claimed", "progress")
    for condition, group in sorted(summary.groups.items()):
        scored, wins = len(group.won), sum(group.won.values())
        success = interval = "-"
        if scored:
            success, interval = (
                f"{wins / scored:.1%}",
                "{:.1%} to {:.1%}".format(*wilson(wins, scored)),
            )
        means = _shown(group.mean("claimed"), ".1%"), _shown(group.mean("progress"))
        table.add_row(*condition, str(scored), str(group.unscored), success, interval, *means)
    return table


def _changes(summary: Summary) -> Table:
    table = _table("pairs", "lost", "gained", "drop in points", "McNemar p")
    for condition in sorted(summary.groups):
        if change := summary.change(condition):
            drop = 100 * (change.lost - change.gained) / change.pairs
            table.add_row(*condition, *map(str, change), f"{drop:.1f}", f"{change.p_value:.3g}")
    return table


def _dialogue(summary: Summary) -> Table:
    table = _table(*DIALOGUE_METRICS.values(), "questions")
    for condition, group in sorted(summary.groups.items()):
        if group.mean("task_success") is not None:
            means = (_shown(group.mean(name)) for name in (*DIALOGUE_METRICS, "questions"))
            table.add_row(*condition, *means)
    return table


def _shown(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)
