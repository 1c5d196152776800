"""On the default simulator, setup waits until the task's apps are needed. No agent can tell."""

import copy
import pickle

import numpy as np
import pytest
from episodes import DONE, do, play
from task_files import write_task

import phone_gym
from phone_gym import PhoneEnv
from phone_gym.agents import Oracle
from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.simulator import Simulator
from phone_gym.tasks import deferral
from phone_gym.tasks.templates import fill

REMINDERS = {"action": "open_app", "app": "Reminders"}
TASKS = PhoneEnv().task_ids


@pytest.fixture
def setups(monkeypatch):
    """The values of each setup that gets played."""
    played, set_up = [], deferral.set_up

    def counted(instance, *more):
        played.append(instance.values)
        return set_up(instance, *more)

    monkeypatch.setattr(deferral, "set_up", counted)
    return played


def mixed_episode(env, seed):
    """It wanders, follows the solution, and wanders again, each for a seeded number of steps."""
    rng, oracle = np.random.default_rng(seed), Oracle(env)
    before, guided, after = rng.choice([0, 0, 3]), rng.choice([0, 1, 4, 40]), rng.choice([0, 4])
    observation, info = env.reset(seed=seed)
    seen = [(observation["observations"].tobytes(), env.screen, info)]
    for mover in ["random"] * before + ["oracle"] * guided + ["random"] * after + ["done"]:
        row = rng.choice(np.flatnonzero(env.action_masks()))
        action = oracle.act(observation) if mover == "oracle" else DONE if mover == "done" else row
        observation, reward, _, _, info = env.step(action)
        seen.append((observation["observations"].tobytes(), env.screen, reward, info))
        if "outcome" in info:
            break
    return seen


@pytest.mark.parametrize("task", TASKS)
def test_episodes_are_the_same_as_with_setup_at_the_reset(task, monkeypatch):
    env = PhoneEnv(task, reward_mode="progress")
    env.reset(seed=99)
    deferred = [mixed_episode(env, seed) for seed in range(6)]
    monkeypatch.setattr(deferral, "is_proven", lambda task: False)
    assert deferred == [mixed_episode(env, seed) for seed in range(6)]
    has_timer = task in ("clock.cancel_timer", "clock.pause_timer")
    assert deferral._went_well[env.tasks[0]] != has_timer


def with_setup(folder, *setup, **changes):
    """A task of its own, so that no other test has proven it."""
    adding = [{"open_app": "Reminders"}, {"tap": "New Reminder"}, {"type": "{old}"}, {"tap": "Add"}]
    parameters = {"title": ["Buy stamps"], "old": [f"Chore {number}" for number in range(500)]}
    fields = {"setup": [*adding, *setup], "parameters": parameters, "wordings": 'Add "{title}".'}
    return PhoneEnv(write_task(folder, **fields | changes), obs_mode="tree")


def holds_its_chore(env, phone=None):
    facts = (phone or env.device).facts(BUNDLE_IDS["Reminders"])
    return any(repr(env.instance.values["old"]) in fact for fact in facts)


def test_after_the_first_reset_setup_is_played_only_when_its_app_is_opened(tmp_path, setups):
    env = with_setup(tmp_path)
    env.reset(seed=0)
    assert len(setups) == 1
    env.reset(seed=1)
    *_, info = do(env, {"action": "open_app", "app": "Notes"}, DONE)
    assert (len(setups), info["outcome"], info["side_effects"]) == (1, "failure", [])
    env.reset(seed=2)
    do(env, REMINDERS)
    assert setups[1:] == [env.instance.values]
    assert holds_its_chore(env)


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_copy_made_before_setup_is_played_has_its_items_and_is_independent(tmp_path, duplicate):
    env = with_setup(tmp_path)
    env.reset(seed=0)
    env.reset(seed=1)
    twin = duplicate(env)
    adding = ("New Reminder", {"action": "type", "text": "Buy stamps"}, "Add")
    assert do(twin, REMINDERS, *adding, DONE)[4]["outcome"] == "success"
    assert do(env, REMINDERS, DONE)[4]["outcome"] == "failure"
    assert holds_its_chore(twin)
    assert holds_its_chore(env)


def restored(phone):
    other = Simulator()
    other.restore(phone.snapshot())
    return other


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled, restored])
def test_so_has_a_copy_of_the_phone_alone_even_after_the_next_reset(tmp_path, duplicate):
    env = with_setup(tmp_path)
    env.reset(seed=0)
    env.reset(seed=1)
    phone = duplicate(env.device)
    env.reset(seed=2)
    assert not holds_its_chore(env, phone)
    env.reset(seed=1)
    assert holds_its_chore(env, phone)


def seeds_by_value(env, name):
    task = env.tasks[0]
    return {task.draw("train", rng_of(seed)).values[name]: seed for seed in range(40)}


def rng_of(seed):
    """As `reset` leaves it for the draw."""
    rng = np.random.default_rng(seed)
    rng.random()
    return rng


def failing_for_one_value(folder, step, good, bad):
    parameters = {"title": ["Buy stamps"], "old": ["Chore"], "place": [good, bad]}
    env = with_setup(folder, *step, parameters=parameters)
    seeds = seeds_by_value(env, "place")
    env.reset(seed=seeds[good])
    env.reset(seed=seeds[bad])
    return env, seeds[bad]


def test_a_setup_that_fails_late_is_not_scored_and_then_fails_at_the_reset(tmp_path):
    env, seed = failing_for_one_value(tmp_path, [{"tap": "{place}"}], "All", "Nowhere")
    _, reward, terminated, truncated, info = env.step(REMINDERS)
    assert (reward, terminated, truncated, info["outcome"]) == (0, False, True, "device_error")
    assert "setup, step 5" in info["cause"]
    assert "'Nowhere'" in info["cause"]
    with pytest.raises(phone_gym.DeviceError, match="setup, step 5"):
        env.reset(seed=seed)


def test_a_setup_that_changes_another_app_is_played_at_each_reset(tmp_path, setups):
    env = with_setup(tmp_path, {"open_app": "Notes"})
    for seed in range(3):
        env.reset(seed=seed)
        assert env.device.is_running(BUNDLE_IDS["Notes"])
    assert len(setups) == 3


def test_a_setup_that_leaves_a_timer_running_is_played_at_each_reset():
    env = PhoneEnv("clock.cancel_timer")
    env.reset(seed=0)
    assert not deferral.is_proven(env.tasks[0])
    assert play(env, seed=1).outcome == "success"


def test_the_clock_stands_still_in_a_setup_unless_it_waits(tmp_path):
    def clock_after(name, *setup):
        env = with_setup(tmp_path / name, *setup)
        env.reset(seed=0)
        return env.device.snapshot().seconds

    assert clock_after("short") == clock_after("long", {"tap": "All"}, "back")
    assert clock_after("waiting", {"wait": 30}) > clock_after("short") + 30


@pytest.mark.parametrize("task", TASKS[::6])
def test_parts_filled_in_late_hold_the_episodes_own_values(task):
    loaded = PhoneEnv(task).tasks[0]
    instances = [loaded.draw("train", np.random.default_rng(seed)) for seed in range(4)]
    for _, _, values, script in reversed(instances):
        assert script.parts() == fill(loaded.script.parts(), values)


@pytest.mark.parametrize("task", TASKS[::3])
def test_progress_is_the_same_with_milestones_filled_in_from_the_start(task, monkeypatch):
    env = PhoneEnv(task)
    shared = [info["progress"] for info in play(env).infos]
    monkeypatch.setattr("phone_gym.tasks.progress._text_on", lambda screen: "{")
    assert shared == [info["progress"] for info in play(env).infos]
