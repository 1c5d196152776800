"""The two readers give one verdict, wherever the screens show what happened.

benchmarks/readers.py plays near misses and random actions for every task, on a lived-in phone.
"""

import runpy
from pathlib import Path

import pytest
from samples import PHONE_TASKS, sample

READERS = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "readers.py"))
verdicts, faults_in = READERS["verdicts"], READERS["faults_in"]
TASKS = [task.id for task in READERS["readable_tasks"]()]


@pytest.mark.each_task
@pytest.mark.parametrize("task", TASKS)
def test_the_solution_wins_under_both_readers(task):
    (solution,) = verdicts(task, seed=len(task), near=0, plays=0, persona=False)
    assert faults_in([solution]) == []
    assert (solution.state["judged_by"], solution.screens["judged_by"]) == ("state", "screens")


@pytest.mark.each_task
@pytest.mark.parametrize(
    ("task", "persona"),
    [
        *((task, False) for task in sample(PHONE_TASKS, 30, "readers")),
        *((task, True) for task in sample(TASKS, 15, "readers on a lived-in phone")),
    ],
)
def test_the_readers_agree_on_near_misses_and_random_play(task, persona):
    episodes = list(verdicts(task, seed=len(task), persona=persona))
    assert faults_in(episodes) == []
    assert len(episodes) >= 4


def test_a_screen_reader_that_misses_something_is_caught(monkeypatch):
    monkeypatch.setattr(
        "phone_gym.tasks.judging.changes._is_harmful",
        lambda each: "id" in (each.before or each.after),
    )
    episodes = verdicts("reminders.delete", seed=0, near=30, plays=0, persona=False)
    assert not all(each.agree for each in episodes)
