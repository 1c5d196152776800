"""The reward for progress is worth the same to every policy, so it changes no choice."""

from functools import cache

import numpy as np
import pytest
from episodes import DONE, play
from hypothesis import example, given, settings
from hypothesis import strategies as st
from trainings import CREATE

from phone_gym import PhoneEnv
from phone_gym.agents import Oracle
from phone_gym.envs.env import SHAPING_WEIGHT
from phone_gym.training import KeepProgress, ppo
from phone_gym.training.episodes import EnvMaker

OPEN = {"action": "open_app", "app": "Reminders"}
WAIT, GIVE_UP = {"action": "wait"}, {"action": "done", "success": False}
LIMIT = 12
# How to make an env, and the gamma of the trainer that it is for.
ENVS = {
    "undiscounted": (lambda task: PhoneEnv(task, max_steps=LIMIT), 1),
    "discounted": (lambda task: PhoneEnv(task, max_steps=LIMIT, discount=0.8), 0.8),
    "kept": (lambda task: KeepProgress(PhoneEnv(task, max_steps=LIMIT)), ppo.GAMMA),
    "kept at 0.99": (lambda t: KeepProgress(PhoneEnv(t, max_steps=LIMIT, discount=0.99)), 0.99),
    "kept at 1": (lambda task: KeepProgress(PhoneEnv(task, max_steps=LIMIT, discount=1)), 1),
    "ours": (lambda task: EnvMaker((task,), max_steps=LIMIT).for_training(), ppo.GAMMA),
    "mid-task": (lambda t: EnvMaker((t,), max_steps=LIMIT, mid_task=1).for_training(), ppo.GAMMA),
}


@cache
def env_for(kind, task):
    return ENVS[kind][0](task)


@pytest.mark.parametrize("kind", ENVS)
@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    task=st.sampled_from([CREATE, "notes.pin", "contacts.read_number"]),
    guided=st.integers(0, 8),
    picks=st.lists(st.integers(0, 999), max_size=LIMIT),
    last=st.sampled_from([WAIT, DONE, GIVE_UP]),
)
@example(task=CREATE, guided=3, picks=[], last=WAIT)
@example(task=CREATE, guided=3, picks=[], last=GIVE_UP)
@example(task=CREATE, guided=8, picks=[], last=DONE)
def test_the_discounted_return_of_shaping_is_the_same_for_every_policy(
    kind, task, guided, picks, last
):
    """Each policy follows the oracle for a while, then picks rows, then repeats `last`."""
    env, gamma = env_for(kind, task), ENVS[kind][1]
    (observation, info), oracle, picks = env.reset(seed=0), Oracle(env), list(picks)
    first_progress, shaping = info["progress"], []
    while "outcome" not in info:
        rows = np.flatnonzero(observation["action_mask"])
        if len(shaping) < guided and kind != "mid-task":
            action = oracle.act(observation)
        else:
            action = int(rows[picks.pop() % len(rows)]) if picks else last
        observation, reward, _, _, info = env.step(action)
        shaping.append(reward - (info.get("outcome") == "success"))
    total = sum(gamma**step * reward for step, reward in enumerate(shaping))
    assert total == pytest.approx(-SHAPING_WEIGHT * first_progress, abs=1e-9)


def test_progress_is_still_paid_as_it_is_made():
    rewards = play(KeepProgress(PhoneEnv(CREATE))).rewards
    assert min(rewards[:-1]) > 0


def test_the_step_limit_leaves_a_trainer_nothing_to_bootstrap_from():
    env = KeepProgress(PhoneEnv(CREATE, max_steps=2))
    env.reset(seed=0)
    assert env.step(OPEN)[2:4] == (False, False)
    _, _, terminated, truncated, info = env.step(WAIT)
    assert (terminated, truncated, info["outcome"]) == (True, False, "out_of_steps")


def test_a_sparse_reward_stays_sparse():
    assert play(KeepProgress(PhoneEnv(CREATE, reward_mode="sparse"))).rewards == [0, 0, 0, 0, 1]


@pytest.mark.filterwarnings("error")
def test_ppo_warns_of_an_env_that_does_not_suit_its_gamma():
    from phone_gym.training.sb3 import make_ppo

    make_ppo(KeepProgress(PhoneEnv(CREATE)))
    make_ppo(KeepProgress(PhoneEnv(CREATE, discount=0.9)), gamma=0.9)
    make_ppo(KeepProgress(PhoneEnv(CREATE, reward_mode="sparse")), gamma=0.9)
    for env in (PhoneEnv(CREATE, discount=0.9), KeepProgress(PhoneEnv(CREATE))):
        with pytest.warns(UserWarning, match="discount=0.9"):
            make_ppo(env, gamma=0.9)
