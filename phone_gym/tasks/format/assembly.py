"""Joins a task file with its libraries, and checks that the parts fit together."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import get_args

import numpy as np

from phone_gym.core.errors import TaskError
from phone_gym.core.logs import warn_once
from phone_gym.core.text import fold, quote
from phone_gym.tasks.format import collections
from phone_gym.tasks.format.computed import Derived
from phone_gym.tasks.format.file import Library, TaskFile, Wordings
from phone_gym.tasks.format.goals import Check
from phone_gym.tasks.format.parameter_fields import Split, Splits
from phone_gym.tasks.format.parameters import OneOf, Source, every_source, sources_of
from phone_gym.tasks.format.requirements import Requirement
from phone_gym.tasks.format.routines import look_up, require_known, written_out, written_out_view
from phone_gym.tasks.format.script import Script
from phone_gym.tasks.format.selectors import Sight
from phone_gym.tasks.format.steps import ActionStep, Step, Steps, ungrouped
from phone_gym.tasks.format.templates import expand_choices, fill, names_in, placeholders, texts_in
from phone_gym.tasks.format.views import View
from phone_gym.tasks.judging.answers import with_type
from phone_gym.tasks.task import Intent, Task

_MISWRITTEN = re.compile(r"\$\{(\w+)\}|\$([A-Za-z_]\w*)|\{+ +(\w+) *\}+|\{(\w+) +\}")
_AMOUNT = re.compile(r"[\d.,]+")
_GIVE_UP = Step.model_validate({"done": {"success": "false"}})
_DRAWS_FOR_A_TYPE = 100


def assemble(task_id: str, path: Path, file: TaskFile, libraries: list[Library]) -> Task:
    sources = [*libraries, file]
    pools = {name: pool for source in sources for name, pool in source.values.items()}
    routines = {name: steps for source in sources for name, steps in source.routines.items()}
    views = {name: view for source in sources for name, view in source.views.items()}
    if not (file.checks or file.changes):
        raise TaskError("checks: must not be empty, unless the task has `changes`")

    steps = {
        part: written_out(getattr(file, part), routines, part)
        for part in ("setup", "start", "solution", "teardown")
    }
    parameters = _parameters(file, pools, steps)
    read = _views_read(file.checks, views)
    read |= {name: look_up(name, views, "view", "tidy") for name in file.tidy}
    read = {name: written_out_view(view, routines, f"views.{name}") for name, view in read.items()}
    records = collections.resolve(file, parameters, read)
    script = Script(
        allow=file.allow,
        views=records.views,
        checks=_with_evidence(file.checks, steps["solution"], file.app),
        milestones=file.milestones,
        given=file.given,
        changes=file.changes or (),
        events=file.events,
        **steps,
    )
    impossible = _when_impossible(file, script, routines)
    for each in filter(None, (script, impossible)):
        require_known({"wordings": file.wordings, **each.parts()}, parameters)
        for step in ungrouped(each.solution):
            if not isinstance(step.body, ActionStep) and step.expect is None:
                raise TaskError(f"solution: `{step.name}` is not something that an agent can do")
    when = file.impossible.when if file.impossible else {}
    require_known({"impossible.when": when}, parameters)
    for name in when:
        look_up(name, parameters, "parameter", "impossible.when")
    wordings, intent = _wordings(file.wordings, "wordings"), _intent(file, pools, parameters)
    _warn_of_lost_values((*file.wordings.train, *file.wordings.test))
    tiers = {"incomplete": intent.incomplete, "ambiguous": intent.ambiguous}
    said = {"wordings": file.wordings, **tiers, "requirements": file.requirements}
    _require_well_written({**said, "route": file.route, **script.parts()}, parameters)
    return Task(
        *(task_id, path, file.app, file.max_steps, parameters, wordings, script, intent, records),
        impossible=impossible,
        impossible_when=when,
        simulator_only=file.simulator_only or records.simulator_only,
        persona=records.persona,
        level=file.level,
        tags=_tags(file),
        held_out=file.held_out,
    )


def with_answer_types(task: Task) -> Task:
    """An answer with no `type` gets one for all seeds, so that its form tells nothing."""
    if all(check.answer is None or check.answer.type for check in task.script.checks):
        return task
    rng, checks = np.random.default_rng(0), list(task.script.checks)
    splits = [split for split in get_args(Split) if not task.lacks(split)]
    values = [task.values(split, rng) for split in splits for _ in range(_DRAWS_FOR_A_TYPE)]
    for index, check in enumerate(checks):
        if check.answer and not check.answer.type:
            truths = {truth for drawn in values for truth in fill(check.answer.accept, drawn)}
            checks[index] = check.model_copy(update={"answer": with_type(check.answer, truths)})
    return replace(task, script=replace(task.script, checks=tuple(checks)))


def _when_impossible(
    file: TaskFile, script: Script, routines: Mapping[str, Steps]
) -> Script | None:
    if file.impossible is None:
        return None
    way = written_out(file.impossible.solution, routines, "solution")
    kept = [check for check in script.checks if check.never or check.unchanged]
    kept += [Check(unchanged=(check.view,)) for check in script.checks if check.view]
    checks = (Check(gives_up=True), Check(saw=file.impossible.saw), *kept)
    milestones = file.impossible.milestones
    return replace(
        script, changes=(), checks=checks, milestones=milestones, solution=(*way, _GIVE_UP)
    )


def _with_evidence(
    checks: tuple[Check, ...], solution: Steps, apps: tuple[str, ...]
) -> tuple[Check, ...]:
    """Giving up wins only after a look: at what the solution last expects, or else at the app."""
    if not any(check.gives_up for check in checks) or any(check.saw for check in checks):
        return checks
    sights = [Sight(app=apps[0]), *(step.expect for step in solution if step.expect)]
    return (*checks, Check(saw=(sights[-1],)))


def _tags(file: TaskFile) -> tuple[str, ...]:
    implied = {
        "cross-app": len(file.app) > 1,
        "events": file.events,
        "question": any(check.answer for check in file.checks),
        "impossible": file.impossible or any(check.gives_up for check in file.checks),
    }
    return tuple(dict.fromkeys([*file.tags, *(tag for tag, holds in implied.items() if holds)]))


def _intent(
    file: TaskFile, pools: Mapping[str, Splits], parameters: Mapping[str, Source]
) -> Intent:
    def tier(given: Wordings | None, field: str) -> Splits | None:
        if given is None:
            return None
        if not file.goal:
            raise TaskError(f"goal: is required with `{field}`")
        texts = Splits(train=given.train, test=given.test) if given.train else None
        texts = texts or look_up(given.pool or "", pools, "pool of values", field)
        require_known({field: texts}, parameters)
        return _wordings(texts, field)

    for name in file.requirements:
        look_up(name, parameters, "parameter", "requirements")
    require_known({"requirements": file.requirements, "route": file.route}, parameters)
    require_known({"goal": file.goal}, ())
    stated = dict.fromkeys(name for name, _ in placeholders(file.wordings))
    plain = {name: Requirement(about=(re.sub("[_.]", " ", name),)) for name in stated}
    tiers = tier(file.incomplete, "incomplete"), tier(file.ambiguous, "ambiguous")
    return Intent(file.goal or "", plain | file.requirements, *tiers, file.route or "")


def _parameters(
    file: TaskFile, pools: Mapping[str, Splits], steps: Mapping[str, Steps]
) -> dict[str, Source]:
    used = {name for name in names_in((file, *steps.values())) if "." in name}
    found = sources_of(file.parameters, pools, used)
    drawn = [each for _, each in every_source(found) if isinstance(each, Splits)]
    train, test = (
        [v for each in drawn for v in each.train],
        [v for each in drawn for v in each.test],
    )
    _require_disjoint(train, test, "parameters")
    return found


def _wordings(given: Splits, field: str) -> Splits:
    try:
        train, test = expand_choices(given.train), expand_choices(given.test)
    except ValueError as error:
        raise TaskError(f"{field}: {error}") from None
    _require_disjoint(train, test, field)
    return given.model_copy(update={"train": train, "test": test})


def _warn_of_lost_values(wordings: Collection[str]) -> None:
    """The solution would still win, though no agent could know the value."""
    names = {wording: set(names_in(wording)) for wording in wordings}
    fullest = max(names.values(), key=len, default=set())
    for wording in (each for each in names if names[each] < fullest):
        lost = min(fullest - names[wording])
        warn_once(f"The wording {quote(wording)} lacks {{{lost}}}, which its task's others have.")


def _require_disjoint(train: Collection[str], test: Collection[str], field: str) -> None:
    for_training = set(map(fold, train))
    for text in test:
        if fold(text) in for_training:
            raise TaskError(f"{field}: {quote(text)} is in both the train and the test split")


def _views_read(checks: tuple[Check, ...], views: Mapping[str, View]) -> dict[str, View]:
    read: dict[str, View] = {}
    for index, check in enumerate(checks):
        field = f"checks[{index}]"
        for name in check.views:
            if name in read:
                raise TaskError(
                    f"{field}: the view {quote(name)} is checked twice; join the checks"
                )
            view = read[name] = look_up(name, views, "view", field)
            if (check.added or check.removed) and view.rows is None:
                raise TaskError(f"{field}: {quote(name)} has settings, not rows; use `set`")
            for setting in check.set:
                if not any(placeholders(setting)):
                    look_up(setting, dict.fromkeys(view.settings), "setting of the view", field)
    return read


def _require_well_written(parts: dict[str, object], parameters: Mapping[str, Source]) -> None:
    """Other languages' placeholders would reach the agent, or a check, as they stand."""
    for part, template in parts.items():
        for text, _ in texts_in(template):
            for found in _MISWRITTEN.finditer(text):
                name = found[found.lastindex or 0]
                if name in parameters and not (found[1] and _is_amount(name, parameters)):
                    raise TaskError(f"{part}: write {{{name}}}, not {quote(found[0])}")


def _is_amount(name: str, parameters: Mapping[str, Source]) -> bool:
    """Whether a dollar sign before it is meant as one."""
    source = parameters[name]
    if isinstance(source, Splits):
        return all(map(_AMOUNT.fullmatch, (*source.train, *source.test)))
    if isinstance(source, OneOf):
        return all(_is_amount(other, parameters) for other in source.names)
    if not isinstance(source, Derived):
        return True
    listed = source.table.values()
    return source.is_sum or (bool(listed) and all(map(_AMOUNT.fullmatch, listed)))
