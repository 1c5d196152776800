import copy
import json
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from episodes import DONE, do, play, typing
from PIL import Image

from phone_gym.records.evidence import task_hash
from phone_gym.records.store import RunFolder
from phone_gym.tasks.catalog import find_tasks
from phone_gym.wrappers import Ambiguity, Perturb, RecordEpisodes

CREATE = "Phone-reminders.create-v0"


def test_a_record_replays_to_the_same_outcome(tmp_path):
    played = play(RecordEpisodes(gym.make(CREATE), tmp_path, agent="oracle"), seed=4)
    (record,) = RunFolder(tmp_path).records()
    assert (record.agent, record.seed, record.outcome, record.steps) == ("oracle", 4, "success", 5)
    assert record.checks == played.info["checks"]
    assert record.claim.success
    assert record.phone["is_simulator"]
    assert [step.target for step in record.actions] == ["Reminders", "New Reminder", "", "Add", ""]

    env = gym.make("Phone-v0", tasks=record.task, **record.options)
    env.reset(seed=record.seed)
    assert do(env, *(step.action for step in record.actions))[4]["checks"] == record.checks


@pytest.mark.parametrize("served", [False, True])
def test_the_final_screen_is_from_before_the_checks(tmp_path, server, served):
    device = server.url if served else "sim"
    with RecordEpisodes(gym.make(CREATE, obs_mode="tree", device=device), tmp_path) as env:
        env.reset(seed=0)
        do(env, "Reminders", "New Reminder", typing("Zoë"))
        shown = env.unwrapped.device.screenshot()
        do(env, DONE)
    run = RunFolder(tmp_path)
    (record,) = run.records()
    assert "Title | Zoë | focused" in record.final.screen
    assert np.array_equal(np.asarray(Image.open(run.picture(record.final.screenshot))), shown)
    assert (record.device, record.phone["ios_version"]) == (device, "26.4")


def test_every_step_keeps_the_screen_that_the_agent_acted_on(tmp_path):
    env = RecordEpisodes(gym.make(CREATE, obs_mode="tree"), tmp_path, every_step=True)
    played = play(env)
    (record,) = RunFolder(tmp_path).records()
    screens = [observation["screen"] for observation in played.observations[:-1]]
    assert [step.before.screen for step in record.actions] == screens
    assert all((tmp_path / step.before.screenshot).exists() for step in record.actions)


def test_malformed_replies_and_other_wrappers_results_are_kept(tmp_path):
    env = RecordEpisodes(gym.make(CREATE, obs_mode="tree"), tmp_path)
    env = Ambiguity(Perturb(env, "popup_permission"), tier="incomplete")
    env.reset(seed=0)
    env.step("no \ud800 action")
    env.step(DONE)
    row = json.loads((tmp_path / "episodes.jsonl").read_text("utf-8"))
    assert row["actions"][0]["action"] is None
    assert row["actions"][0]["sent"] == "no \\ud800 action"
    assert row["info"]["tier"] == "incomplete"
    assert "perturbations" in row["info"]


def test_copies_add_to_the_same_run(tmp_path):
    env = RecordEpisodes(gym.make(CREATE), tmp_path)
    env.reset(seed=0)
    do(env, "Reminders")
    do(copy.deepcopy(env), "All", DONE)
    do(env, DONE)
    play(gym.make(env.spec))
    assert [record.steps for record in RunFolder(tmp_path).records()] == [3, 2, 5]


def test_a_line_that_a_kill_cut_short_is_dropped(tmp_path):
    env, run = RecordEpisodes(gym.make(CREATE), tmp_path), RunFolder(tmp_path)
    play(env, seed=0)
    whole = run.episodes_file.read_bytes()
    for cut in (1, len(whole) // 2, len(whole) - 2):
        run.episodes_file.write_bytes(whole + whole[:cut])
        assert [record.seed for record in run.records()] == [0]
        play(env, seed=1)
        assert [record.seed for record in run.records()] == [0, 1]


def test_a_damaged_row_is_named(tmp_path):
    (tmp_path / "episodes.jsonl").write_text('{"format": 2}\n')
    with pytest.raises(ValueError, match=r"episodes\.jsonl, line 1: format"):
        list(RunFolder(tmp_path).records())


def test_a_tasks_hash_is_the_same_in_another_process():
    code = (
        "from phone_gym.records.evidence import task_hash\n"
        "from phone_gym.tasks.catalog import find_tasks\n"
        "print(*map(task_hash, find_tasks('reminders.*')))"
    )
    theirs = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    ours = [task_hash(task) for task in find_tasks("reminders.*")]
    assert theirs.stdout.split() == ours
    assert len(set(ours)) == len(ours)
