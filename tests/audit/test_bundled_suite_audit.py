"""A quick seeded part of the audit. docs/audit.md has the command for the whole."""

import zlib

import pytest

import phone_gym
from phone_gym.evaluation.audit import audit

# Every third task, each with a seed and a variant of its own.
CASES = [
    (task, ("drafts", "sorted", "reworded")[zlib.crc32(task.encode()) % 3])
    for task in phone_gym.task_ids()[::3]
]


@pytest.mark.parametrize(("task", "variant"), [*CASES, ("reminders.delete", "crowded")])
def test_no_verdict_is_false(task, variant):
    (tally,) = audit(task, [len(task)], variants=[variant], sample=3)
    assert tally.findings == []
    assert tally.truths["done"] >= 1
    assert tally.truths["not_done"] >= 2
