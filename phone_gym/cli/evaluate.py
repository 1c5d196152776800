"""`phone-gym eval`."""

import sys
import warnings
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from phone_gym.agents.llm import REPLY_FORMATS, LLMSettings
from phone_gym.cli import common, perturbing
from phone_gym.cli.report import report
from phone_gym.core.extras import require_extra
from phone_gym.core.text import quote
from phone_gym.evaluation.publishing import publish
from phone_gym.evaluation.sweep.agents import BUILT_IN
from phone_gym.evaluation.sweep.file import CLEAN, read_sweep
from phone_gym.evaluation.sweep.outages import Outages
from phone_gym.evaluation.sweep.phones import Phones
from phone_gym.evaluation.sweep.plan import Plan
from phone_gym.evaluation.sweep.ray_workers import check_workers, open_ray_workers
from phone_gym.evaluation.sweep.runner import Runner, open_run
from phone_gym.evaluation.sweep.values import read_pairs
from phone_gym.evaluation.sweep.worker import InProcess, Workers
from phone_gym.evaluation.viewer.report.plot_files import plots_folder
from phone_gym.evaluation.viewer.report.runs import PAGE
from phone_gym.records.store import RunFolder
from phone_gym.records.tracking import check_project

Texts = list[str] | None
Prices = list[float] | None
_PRICES = ("input_price", "output_price")
_LLM_SETTINGS = ", ".join(
    name for name in LLMSettings.model_fields if name not in ("model", "prompt")
)


def _varied(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="Conditions (repeat one to vary it)")


def _model(text: str, **more: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Language models", **more)


def _own(text: str, **more: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Your own agents", **more)


def _place(text: str, **more: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Where it runs", **more)


def evaluate(
    out: Annotated[Path, typer.Option(help="The run's folder. The same command resumes it.")],
    tasks: common.TasksArgument = None,
    sweep: Annotated[Path | None, typer.Option(help="A YAML file, which flags override.")] = None,
    seeds: Annotated[int | None, typer.Option(min=1, help="For each task. By default 1.")] = None,
    repeats: Annotated[
        int | None, typer.Option(min=1, help="Play each episode this often. By default 1.")
    ] = None,
    split: Annotated[common.SplitName | None, typer.Option(help="By default train.")] = None,
    ask: Annotated[bool, typer.Option("--ask", help="Let agents ask the scripted user.")] = False,
    max_steps: Annotated[int | None, typer.Option(min=1, help="By default the task's.")] = None,
    step_limit_factor: Annotated[
        int | None,
        typer.Option(min=1, help="Times each task's limit. By default what the rates need."),
    ] = None,
    every_step: Annotated[bool, typer.Option("--every-step", help="Keep every screen.")] = False,
    plugins: common.PluginsOption = None,
    agent: Annotated[
        Texts, _varied(f"llm, {', '.join(BUILT_IN)}, module:Class or a training run's folder.")
    ] = None,
    obs_mode: Annotated[Texts, _varied("By default tree.")] = None,
    perturb: Annotated[
        Texts, _varied(f"A profile, a family, injection, a YAML file, a+b, or {CLEAN}.")
    ] = None,
    perturb_rate: Annotated[list[float] | None, _varied(perturbing.RATE_HELP)] = None,
    perturb_step: Annotated[list[int] | None, _varied(perturbing.STEP_HELP)] = None,
    perturb_timing: Annotated[Texts, _varied(perturbing.TIMING_HELP)] = None,
    tier: Annotated[Texts, _varied("By default standard.")] = None,
    model: Annotated[Texts, _varied("A model's name, for --agent llm.")] = None,
    prompt: Annotated[Texts, _varied("A file with a system prompt, or default.")] = None,
    base_url: Annotated[Texts, _model("The server. Once, or once for each model.")] = None,
    api_key_env: Annotated[Texts, _model("The variable that holds its key.")] = None,
    reply_format: Annotated[Texts, _model(f"{', '.join(REPLY_FORMATS)}.")] = None,
    input_price: Annotated[Prices, _model("For a million tokens. Once for each model.")] = None,
    output_price: Annotated[Prices, _model("The same, for what it writes.")] = None,
    history: Annotated[int | None, _model("The earlier steps that a prompt recalls.")] = None,
    temperature: Annotated[float | None, _model("By default the server's.")] = None,
    max_tokens: Annotated[int | None, _model("For one reply.")] = None,
    llm: Annotated[
        Texts, _model(f"Any setting, for every model: {_LLM_SETTINGS}.", metavar="NAME=VALUE")
    ] = None,
    agent_arg: Annotated[
        Texts, _own("An argument for the class. Repeatable.", metavar="NAME=VALUE")
    ] = None,
    step_timeout: Annotated[
        float | None, _own("Stop an agent whose step takes longer.", metavar="SECONDS")
    ] = None,
    device: Annotated[Texts, _place('"sim", or a WebDriverAgent URL for each phone.')] = None,
    labels: Annotated[Path | None, _place(common.LABELS_HELP)] = None,
    workers: Annotated[int | None, _place("Play on this many Ray workers.", min=1)] = None,
    ray_address: Annotated[str | None, _place("Play on this Ray cluster.")] = None,
    wandb: Annotated[str | None, _place("Log the run to this W&B project.")] = None,
    wandb_phone_screens: Annotated[
        bool, typer.Option("--wandb-phone-screens", help="Upload what a real phone showed, too.")
    ] = False,
) -> None:
    """Play tasks under each combination of the conditions, keep the evidence, and report."""
    models, shared = _models(
        model or [],
        base_url=base_url,
        api_key_env=api_key_env,
        reply_format=reply_format,
        input_price=input_price,
        output_price=output_price,
    )
    sampling = {"history": history, "temperature": temperature, "max_tokens": max_tokens}
    shared |= {name: value for name, value in sampling.items() if value is not None}
    if max_steps and step_limit_factor:
        raise ValueError("Give --max-steps or --step-limit-factor, not both.")
    limits = {"max_steps": max_steps, "step_limit_factor": step_limit_factor}
    flags: dict[str, Any] = {
        "tasks": tasks,
        "split": split and split.value,
        "seeds": seeds,
        "repeats": repeats,
        "agents": agent,
        "agent_args": read_pairs("--agent-arg", agent_arg or ()),
        "models": models,
        "llm": shared
        | _other_settings(llm or [], {"model", *shared, *(models[0] if models else ())}),
        "prompts": prompt,
        "obs_modes": obs_mode,
        "perturbations": perturb,
        "perturb_rates": perturb_rate,
        "perturb_steps": perturb_step,
        "perturb_timings": perturb_timing,
        "tiers": tier,
        "ask": ask,
        "every_step": every_step,
        "options": {name: value for name, value in limits.items() if value},
        "devices": device,
        "labels": labels and str(labels),
        "plugins": plugins,
    }
    flags = {name: value for name, value in flags.items() if value}
    if step_timeout is not None:
        flags["step_timeout"] = step_timeout
    asked = read_sweep(sweep, **flags)
    sys.path += [str(folder.absolute()) for folder in (sweep.parent if sweep else Path(), Path())]
    common.import_modules(list(asked.plugins))
    plan, run = Plan(asked), RunFolder(out)
    is_on_ray = workers is not None or ray_address is not None
    check_workers(plan, workers)
    if is_on_ray:
        require_extra("rllib", "Running on Ray")
    if wandb is not None:
        check_project(wandb)
    elif wandb_phone_screens:
        raise ValueError("--wandb-phone-screens goes with --wandb PROJECT.")
    for note in plan.notes:
        _tell(note)

    unscored: Counter[tuple[str, str]] = Counter()
    with open_run(plan, run) as runner:
        if runner.finished < runner.planned:
            ray_pool = open_ray_workers(plan, workers, ray_address) if is_on_ray else None
            with ray_pool or nullcontext(InProcess(plan)) as pool:
                unscored = _play(runner, pool)
    if plan.is_on_phone:  # another phone may have made up for them
        unscored = Counter((r.agent, r.outcome) for r in run.records() if not r.is_scored)
    report([out], plots=plots_folder(run.path / PAGE).exists())  # so that none goes stale
    if wandb:
        with warnings.catch_warnings(record=True) as caught:
            publish(run, wandb, wandb_phone_screens)
        for warning in caught:
            _tell(str(warning.message))
    _tell_what_is_left(unscored, runner.outages)
    _tell_of_phones(runner.phones)
    if runner.outages.stalled or runner.phones.is_work_blocked:
        raise typer.Exit(2)


def _models(names: list[str], **settings: list[Any] | None) -> tuple[list[Any], dict[str, Any]]:
    """Each model with its own settings, and the settings that were given once for all."""
    models: list[dict[str, Any]] = [{"model": name} for name in names]
    shared = {}
    for setting, values in settings.items():
        if values and len(values) == len(models):
            for each, value in zip(models, values, strict=True):
                each[setting] = value
        elif values and len(values) == 1 and not (models and setting in _PRICES):
            shared[setting] = values[0]
        elif values:
            once = "" if setting in _PRICES else "once, or "
            raise ValueError(f"Give --{setting.replace('_', '-')} {once}once for each --model.")
    return models, shared


def _other_settings(pairs: list[str], taken: set[str]) -> dict[str, Any]:
    given = read_pairs("--llm", pairs)
    settings = {name.replace("-", "_"): value for name, value in given.items()}
    for name in sorted(settings.keys() & taken):
        raise ValueError(f"Give --{name.replace('_', '-')} alone, without --llm {name}.")
    return settings


def _play(runner: Runner, pool: Workers) -> Counter[tuple[str, str]]:
    """Gives the counts of unscored episodes, by agent and outcome."""
    console = common.console(stderr=True)
    unscored: Counter[tuple[str, str]] = Counter()
    if runner.finished:
        console.print(f"Resuming: {runner.finished:,} of {runner.planned:,} episodes are scored.")
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    label = TextColumn("{task.description}")
    with Progress(label, *columns, console=console, transient=True, refresh_per_second=2) as shown:
        bar = shown.add_task("Episodes", total=runner.planned, completed=runner.finished)
        try:
            for record in runner.play(pool):
                if record and not record.is_scored:
                    kind = record.agent, record.outcome
                    unscored[kind] += 1
                    if unscored[kind] == 1:
                        cause = f"{record.outcome} on {record.task}: {quote(record.cause, 300)}"
                        console.print(f"{record.agent}: {cause}", style="yellow")
                    shown.update(bar, description=f"Episodes ({unscored.total()} unscored)")
                shown.update(bar, total=runner.planned, completed=runner.finished)
        except KeyboardInterrupt:
            console.print("Stopped. The same command resumes.", style="yellow")
            raise
        except SystemExit as error:  # with status 0, a script would take the sweep for finished
            raise RuntimeError(f"A plugin raised {error!r}. The sweep is unfinished.") from error
    return unscored


def _tell_what_is_left(unscored: Counter[tuple[str, str]], outages: Outages) -> None:
    for (agent, outcome), count in sorted(unscored.items()):
        refused = outages.refused[agent] if outcome == "model_error" else 0
        if passing := count - refused:
            _tell(f"{agent}: {passing} unscored as {outcome}, which the same command plays again.")
        if refused:
            _tell(
                f"{agent}: {refused} unscored, since its server refuses a prompt as too long or"
                " filters it. Resuming cannot help until the server changes: serve a longer"
                " context, or lower --max-tokens with a new --out."
            )
    for agent in sorted(outages.given_up):
        _tell(
            f"{agent}: stopped early, since its server or its time limit lost one episode after"
            " another. Once it is back, the same command resumes."
        )


def _tell_of_phones(phones: Phones) -> None:
    longest = 1000  # a cause ends in its remedy
    for phone, cause in phones.given_up.items():
        _tell(f"Gave up on {phone}. Its last episode: {quote(cause, longest)}")
    for (phone, task), cause in phones.tasks_given_up.items():
        _tell(f"Gave up {task} on {phone}. Its last episode: {quote(cause, longest)}")
    if phones.is_work_blocked:
        _tell(
            "Episodes are left that a phone could not play. See `phone-gym doctor` and"
            " `phone-gym audit --device`; the same command then resumes."
        )
    elif phones.given_up or phones.tasks_given_up:
        _tell("The other phones took that work over.")


def _tell(note: str) -> None:
    common.console(stderr=True).print(note, style="yellow")
