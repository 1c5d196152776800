"""A quick seeded part of the audit, and proof that it fails when the judge is broken."""

import zlib
from collections import defaultdict

import numpy as np
import pytest
from samples import PHONE_TASKS, sample

import phone_gym
from phone_gym.core.schemas import Schema
from phone_gym.evaluation.audit import audit
from phone_gym.evaluation.audit.harms import way_to_harm
from phone_gym.simulator import Persona, installed_apps
from phone_gym.simulator.contents import StateContents
from phone_gym.simulator.variants import Variant
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.judging import changes, verdicts

# Each with a seed and a variant of its own.
CASES = [
    (task, ("drafts", "sorted", "reworded")[zlib.crc32(task.encode()) % 3])
    for task in sample(PHONE_TASKS, 12, "variants")
]


def require_sound(task, variant):
    (tally,) = audit(task, [len(task)], variants=[variant], sample=3)
    assert (tally.findings, tally.notes) == ([], [])
    assert min(tally.episodes["plain"], tally.episodes[variant]) >= 4
    assert tally.truths["done"] >= 3  # the oracle, and the solution on each phone
    assert tally.truths["not_done"] >= 4


@pytest.mark.each_task
@pytest.mark.parametrize(("task", "variant"), [*CASES, ("reminders.delete", "crowded")])
def test_no_verdict_is_false(task, variant):
    require_sound(task, variant)


@pytest.mark.each_task
@pytest.mark.parametrize(
    "task", sample(sorted({*phone_gym.task_ids()} - {*PHONE_TASKS}), 12, "audit")
)
def test_no_verdict_is_false_in_a_task_for_the_simulator(task):
    (tally,) = audit(task, [len(task)], sample=3)
    assert (tally.findings, tally.notes) == ([], [])
    assert min(tally.truths["done"] * 2, tally.truths["not_done"]) >= 4


def test_a_variant_on_which_nothing_can_be_played_is_noticed(monkeypatch):
    monkeypatch.setattr(Variant, "tap", lambda self, point: None)
    with pytest.raises(AssertionError, match="not tested"):
        require_sound("reminders.create", "sorted")


@pytest.mark.parametrize(("persona", "empty"), [(None, ["Calculator"]), (Persona(0), [])])
def test_it_finds_a_way_to_harm_each_app_that_holds_anything(persona, empty):
    assert [app.name for app in installed_apps() if not way_to_harm(app, persona)] == empty


def passing(real):
    return lambda *arguments: real(*arguments) | {"passed": True}


def only_in_reminders(real):
    return lambda *both: [each for each in real(*both) if each.schema.name.startswith("reminder")]


def by_name_alone(real):
    return lambda self, item, wanted: [n for n in real(self, item, wanted) if n == self.named_by]


BREAKAGES = {
    "harm in Contacts": ("reminders.create", StateContents, "differences", only_in_reminders),
    "the solution twice": (
        "reminders.create",
        changes,
        "_is_harmful",
        lambda _: lambda each: False,
    ),
    "a look at": (
        "reminders.create",
        verdicts,
        "of_side_effects",
        lambda real: lambda _: real(["x"]),
    ),
    "a look-alike": ("files.compress", Schema, "misfits", by_name_alone),
    "giving up at once": ("notes.pin_missing", verdicts, "of_screens_seen", passing),
    "another seed's answer": ("weather.humidity", verdicts, "of_answer", passing),
}


@pytest.mark.parametrize("attempt", BREAKAGES)
def test_a_broken_judge_is_caught(monkeypatch, attempt):
    task, owner, name, breaking = BREAKAGES[attempt]
    monkeypatch.setattr(owner, name, breaking(getattr(owner, name)))
    seeds = range(4) if task == "notes.pin_missing" else [0]
    (tally,) = audit(task, seeds, variants=())
    assert any(finding.attempt.startswith(attempt) for finding in tally.findings)


@pytest.mark.parametrize("task", find_tasks(["tag:question"]), ids=lambda task: task.id)
def test_no_answer_can_be_learnt_by_heart(task):
    """The instruction's values leave the answer open, unless it is a sum of them."""
    rng, answers = np.random.default_rng(0), defaultdict(set)
    for draws in range(400):
        _, _, values, script = task.draw("test", rng)
        told = tuple(values[name] for name in task.intent.requirements if name in values)
        answers[told].add(next(check.answer.accept for check in script.checks if check.answer))
        if len(answers[told]) > 1 and draws > 3:
            break
    assert len(set().union(*answers.values())) > 1
    # A probe's address holds its words under a hash, since its host keeps no state.
    if not task.id.startswith(("calculator.", "probe.")):
        is_never_asked_twice = len(answers) > 390
        assert is_never_asked_twice or max(map(len, answers.values())) > 1


@pytest.mark.parametrize("task", find_tasks(["tag:impossible"]), ids=lambda task: task.id)
def test_an_impossible_task_is_possible_at_other_seeds(task):
    rng = np.random.default_rng(0)
    scripts = [task.draw("test", rng).script.template for _ in range(100)]
    assert 25 <= scripts.count(task.impossible) <= 75


def test_a_slip_in_words_that_the_task_leaves_open_is_no_finding():
    (tally,) = audit("mail.ask_and_answer_all", variants=[])
    assert (tally.findings, tally.truths["undecided"] > 0) == ([], True)
