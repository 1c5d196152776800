"""Grouped rollouts, forked on the simulator and spread over served phones."""

import base64
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from model_stub import closed_url, pictures_of, refusal, serving_model, text_of
from speakers import make, read_lines, solve, step_of

from phone_gym import DeviceError
from phone_gym.llm import ModelError, ModelSetupError
from phone_gym.simulator.server import serving
from phone_gym.training.rollouts import ServedPolicy, rollout_group
from phone_gym.wrappers import Perturb, RecordEpisodes

GIVE_UP = '{"action": "done", "success": false}'


class Solver:
    def __init__(self, *first_replies):
        self.batches, self._first = [], list(first_replies)

    def __call__(self, chats):
        self.batches.append(chats)
        replies = [self._first.pop(0) if self._first else None for _ in chats]
        return [reply or solve(chat) for reply, chat in zip(replies, chats, strict=True)]


def outcomes(group):
    return [(rollout.outcome, rollout.reward) for rollout in group.rollouts]


def dead_phone():
    return make(device=closed_url().removesuffix("/v1"), reset_timeout=0)


def test_forks_start_alike_and_go_their_own_ways(tmp_path):
    env = RecordEpisodes(
        Perturb(make("both", screenshot_size=(218, 100)), "ui_theme_dark"), tmp_path
    )
    policy = Solver(None, GIVE_UP, None, None, None, ModelError("Busy."))
    group = rollout_group(env, policy, 4, seed=7)
    assert outcomes(group) == [
        ("success", 1),
        ("failure", 0),
        ("model_error", None),
        ("success", 1),
    ]
    assert list(map(len, policy.batches)) == [4, 3, 2, 2, 2]
    assert all(chat == policy.batches[0][0] for chat in policy.batches[0])
    assert len(read_lines(tmp_path / "episodes.jsonl")) == 3

    rows = read_lines(group.save(tmp_path / "groups"))
    assert {(r["group"], r["task"], r["seed"]) for r in rows} == {(group.id, "reminders.create", 7)}
    lost = rows[2]
    assert (lost["scored"], lost["cause"]) == (False, "Busy.")
    assert [lost["reward"], lost["progress"], lost["steps"][0]["reward"]] == [None] * 3
    for step, (chat, *_) in zip(rows[0]["steps"], policy.batches, strict=True):
        assert list(map(text_of, step["messages"])) == list(map(text_of, chat))
        assert step["reply"] == solve(chat)
        picture = (tmp_path / "groups" / step["images"][0]).read_bytes()
        assert picture == base64.b64decode(pictures_of(chat[1])[0].split(",")[1])


def test_phones_take_turns_and_a_dead_one_costs_one_episode():
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(scale=1)).url for _ in range(2)]
        envs = [dead_phone(), *(make(device=url, reset_timeout=0) for url in urls)]
        for env in envs:
            stack.enter_context(closing(env))
        policy = Solver(GIVE_UP)
        group = rollout_group(envs, policy, 4, seed=0)
    assert outcomes(group) == [("device_error", None), ("failure", 0), *[("success", 1)] * 2]
    assert [rollout.info["device"] for rollout in group.rollouts[1:]] == [*urls, urls[0]]
    assert [list(map(step_of, batch)) for batch in policy.batches[:2]] == [[1, 1], [2, 1]]
    assert len({rollout.steps[0].prompt for rollout in group.rollouts[1:]}) == 1


def test_a_group_with_no_phone_raises():
    with closing(dead_phone()) as env, pytest.raises(DeviceError, match="could not be prepared"):
        rollout_group(env, Solver(), 3, seed=0)


def test_a_policy_that_is_down_scores_nothing():
    def down(chats):
        raise ModelError("Down.")

    assert outcomes(rollout_group(make(), down, 2, seed=0)) == [("model_error", None)] * 2


def test_a_served_policy_loses_one_episode_to_an_outage_and_stops_for_a_wrong_key():
    with serving_model() as stub:
        policy = ServedPolicy("stub", base_url=stub.url, retries=0)
        stub.replies = [refusal(503, "Busy")]
        found = sorted(outcomes(rollout_group(make(), policy, 3, seed=0)))
        assert found == [("failure", 0), ("failure", 0), ("model_error", None)]
        stub.replies = [refusal(401, "No")]
        with pytest.raises(ModelSetupError):
            rollout_group(make(), policy, 3, seed=0)


def test_what_would_make_no_group_is_refused():
    env = make()
    for envs, policy, size, cause in [
        (env, Solver(), 0, "`size`"),
        ([], Solver(), 2, "Give one env"),
        ([env, env], Solver(), 2, "of its own"),
        ([env, make(split="test")], Solver(), 2, "same tasks, options and wrappers"),
        (make("features"), Solver(), 2, "cannot read obs_mode"),
        (env, lambda chats: "ab", 2, "a list of 2"),
        (env, lambda chats: [GIVE_UP], 2, "a list of 2"),
        (env, lambda chats: [None], 1, "must be text"),
    ]:
        with pytest.raises((ValueError, TypeError), match=cause):
            rollout_group(envs, policy, size, seed=0)


def test_the_example_runs_without_torch(tmp_path):
    example = Path(__file__).parents[2] / "examples/grouped_rollouts.py"
    script = f"import runpy, sys; sys.modules['torch'] = None; runpy.run_path({str(example)!r})"
    with serving_model() as stub:
        stub.answer, stub.replies = (lambda body: solve(body["messages"])), [GIVE_UP]
        options = [tmp_path, "--model", "stub", "--base-url", stub.url, "--size", "2"]
        done = subprocess.run([sys.executable, "-c", script, *options], capture_output=True)
    assert b"-0.5" in done.stdout, done.stderr
    rewards = [sorted(row["reward"] for row in read_lines(f)) for f in tmp_path.glob("*.jsonl")]
    assert sorted(rewards) == [[0, 1], [1, 1]]
