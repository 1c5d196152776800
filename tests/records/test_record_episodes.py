import copy
import io
import itertools
import json
import os
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
from episodes import DONE, do, play, typing
from PIL import Image

from phone_gym.agents import AskingOracle, RandomAgent
from phone_gym.drawing.pictures import encode_png
from phone_gym.evaluation.replay import replay
from phone_gym.records.hashing import task_hash
from phone_gym.records.store import UNSCORED, RunFolder
from phone_gym.tasks.catalog import find_tasks
from phone_gym.wrappers import Ambiguity, AskUser, ConfirmRisky, Perturb, RecordEpisodes

CREATE = "Phone-reminders.create-v0"


def assert_replays(record):
    """In every field but `sent`, where the replay has the action that a row's number stood for."""
    sent = {"actions": {"__all__": {"sent"}}}
    assert replay(record).model_dump_json(exclude=sent) == record.model_dump_json(exclude=sent)


def test_a_record_replays_to_the_same_outcome(tmp_path):
    played = play(RecordEpisodes(gym.make(CREATE), tmp_path, agent="oracle"), seed=4)
    (record,) = RunFolder(tmp_path).records()
    assert (record.agent, record.seed, record.outcome, record.steps) == ("oracle", 4, "success", 5)
    assert record.checks == played.info["checks"]
    assert record.claim.success
    assert record.phone["is_simulator"]
    assert [step.target for step in record.actions] == ["Reminders", "New Reminder", "", "Add", ""]

    assert_replays(record)


def test_an_episode_is_recorded_once_whether_it_ends_or_is_abandoned(tmp_path):
    env = RecordEpisodes(gym.make(CREATE), tmp_path)
    for end in (lambda: env.abandon("No reply"), lambda: env.step(DONE)):
        env.reset(seed=0)
        end()
        with pytest.raises(gym.error.ResetNeeded):
            env.abandon("Again")
        with pytest.raises(gym.error.ResetNeeded):
            env.step(DONE)
    records = [(each.outcome, each.cause) for each in RunFolder(tmp_path).records()]
    assert records == [("model_error", "No reply"), ("failure", "")]


@pytest.mark.parametrize("make_agent", [AskingOracle, lambda env: RandomAgent(env, 0)])
def test_a_training_loops_episodes_replay_without_seeds_and_under_wrappers(tmp_path, make_agent):
    tasks = ["reminders.create", "contacts.create", "calendar.create"]
    env = RecordEpisodes(gym.make("Phone-v0", tasks=tasks), tmp_path)
    env = Ambiguity(Perturb(env, ["transition", "action"], rate=0.2), ["standard", "incomplete"])
    env = ConfirmRisky(AskUser(env, cost=0.01))
    agent = make_agent(env)
    for seed, options in ((7, None), (None, None), (None, {"task": tasks[1]})):
        play(env, agent, seed, options)
    for record in RunFolder(tmp_path).records():
        assert_replays(record)


def test_a_replay_refuses_what_it_cannot_rebuild(tmp_path):
    play(ConfirmRisky(RecordEpisodes(gym.make(CREATE), tmp_path), lambda touch: True))
    (record,) = RunFolder(tmp_path).records()
    with pytest.raises(ValueError, match="your own user or callback"):
        replay(record)
    with pytest.raises(ValueError, match="not as it was"):
        replay(record, task="reminders.delete")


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


def test_every_step_keeps_the_marked_picture_that_the_agent_was_given(tmp_path):
    played = play(RecordEpisodes(gym.make(CREATE, obs_mode="marks"), tmp_path, every_step=True))
    (record,) = RunFolder(tmp_path).records()
    for step, observation in zip(record.actions, played.observations[:-1], strict=True):
        kept = np.asarray(Image.open(tmp_path / step.observed.screenshot))
        assert np.array_equal(kept, observation["screenshot"])
        assert step.observed.screenshot != step.before.screenshot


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


def test_a_row_saved_by_an_editor_is_kept(tmp_path):
    env, run = RecordEpisodes(gym.make(CREATE), tmp_path), RunFolder(tmp_path)
    play(env, seed=0)
    run.episodes_file.write_text(run.episodes_file.read_text("utf-8").strip(), "utf-8-sig")
    play(env, seed=1)
    assert [record.seed for record in run.records()] == [0, 1]


@pytest.mark.parametrize("shape", [(1, 1, 3), (7, 5, 3), (402, 874, 3)])
def test_a_picture_is_stored_pixel_for_pixel(shape):
    pixels = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    for each in (pixels, np.rot90(pixels)):
        Image.open(io.BytesIO(encode_png(each))).verify()
        assert np.array_equal(Image.open(io.BytesIO(encode_png(each))), each)


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("survived", [0, 1])
def test_rows_are_set_aside_once_wherever_a_kill_comes(tmp_path, monkeypatch, call, survived):
    env, run = RecordEpisodes(gym.make(CREATE), tmp_path), RunFolder(tmp_path)
    for seed in range(3):
        play(env, seed=seed)
    assert list(run.records(UNSCORED)) == []
    run.set_aside(UNSCORED, lambda record: record.seed == 0)
    real, calls = getattr(os, call), itertools.count()
    with monkeypatch.context() as patch:
        patch.setattr(os, call, lambda *a: real(*a) if next(calls) < survived else sys.exit())
        with pytest.raises(SystemExit):
            run.set_aside(UNSCORED, lambda record: record.seed == 1)
    run.set_aside(UNSCORED, lambda record: record.seed == 1)
    assert [record.seed for record in run.records(UNSCORED)] == [0, 1]
    assert [record.seed for record in run.records()] == [2]
    assert not list(tmp_path.glob("*.tmp"))


def test_a_damaged_row_is_named(tmp_path):
    (tmp_path / "episodes.jsonl").write_text('{"format": 2}\n')
    with pytest.raises(ValueError, match=r"episodes\.jsonl, line 1: format"):
        list(RunFolder(tmp_path).records())


def test_every_tasks_hash_is_the_same_in_another_process():
    code = (
        "from phone_gym.records.hashing import task_hash\n"
        "from phone_gym.tasks.catalog import find_tasks\n"
        "print(*map(task_hash, find_tasks('*')))"
    )
    other = os.environ | {"PYTHONHASHSEED": "1", "PHONE_GYM_PROBE_URL": "http://127.0.0.1:8200"}
    theirs = subprocess.check_output([sys.executable, "-c", code], text=True, env=other)
    ours = [task_hash(task) for task in find_tasks("*")]
    assert theirs.split() == ours
    assert len(set(ours)) == len(ours)


def test_a_tasks_hash_follows_its_meaning_alone(tmp_path):
    (task,) = find_tasks("reminders.create")
    text, copied = task.path.read_text("utf-8"), tmp_path / "copy.yaml"
    copied.write_text(f"# Copied\n{text}", "utf-8", newline="\r\n")
    assert task_hash(*find_tasks(copied)) == task_hash(task)
    copied.write_text(text.replace("New Reminder", "New Note"), "utf-8")
    assert task_hash(*find_tasks(copied)) != task_hash(task)
