"""What holds for every bundled task."""

import json
import random

import jsonschema
import pytest
import yaml
from episodes import DONE, play
from task_files import CREATE
from typer.testing import CliRunner

import phone_gym
from phone_gym import PhoneEnv
from phone_gym.agents import RandomAgent
from phone_gym.cli import app
from phone_gym.core.text import fold
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.format.loading import BUNDLED
from phone_gym.tasks.format.parameter_fields import Splits

IDS = phone_gym.task_ids()


@pytest.fixture(scope="module")
def schema():
    printed = json.loads(CliRunner().invoke(app, ["schema"]).stdout)
    jsonschema.Draft202012Validator.check_schema(printed)
    return jsonschema.Draft202012Validator(printed)


@pytest.mark.parametrize("path", sorted(BUNDLED.rglob("*.yaml")), ids=lambda path: path.stem)
def test_an_editor_accepts_the_file(schema, path):
    # Editors read YAML 1.2, in which a date is text.
    fields = json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str)
    schema.validate(json.loads(fields))


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"chekcs": []},
        {"checks": []},
        {"max_steps": 0},
        {"solution": [{"tapp": "Add"}]},
        {"solution": ["hmoe"]},
        {"solution": [{"tap": {"lable": "Add"}}]},
        {"wordings": None},
    ],
    ids=str,
)
def test_an_editor_refuses_a_wrong_file(schema, change):
    fields = yaml.safe_load(CREATE)
    assert schema.is_valid(fields)
    assert not schema.is_valid({k: v for k, v in (fields | change).items() if v is not None})


def test_ids_match_paths():
    assert len(IDS) >= 10
    assert [task.id for task in find_tasks(IDS)] == IDS


def test_the_splits_share_no_value_and_no_wording_across_tasks():
    pools = [
        each
        for task in find_tasks(IDS)
        for each in (task.wordings, *task.parameters.values())
        if isinstance(each, Splits)
    ]
    assert all(pool.train and pool.test for pool in pools)
    train = {fold(text) for pool in pools for text in pool.train}
    assert not train & {fold(text) for pool in pools for text in pool.test}


@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize("task", IDS)
def test_the_oracle_wins_with_unmasked_rows_alone(task, split):
    env = PhoneEnv(task, split=split)
    for seed in range(2 if env.tasks[0].level == 1 else 1):  # benchmarks/suite.py plays 200
        played = play(env, seed=seed)
        assert played.outcome == "success", played.info
        assert sum(played.rewards) == pytest.approx(1)
        if task == "probe.image":  # rows come from the tree, which must not hold its answer
            assert played.actions.pop().action == "done"
        needs_whole_actions = {"picture", "free-text"} & set(env.instance.task.tags)
        for action, observation in zip(played.actions, played.observations, strict=False):
            if needs_whole_actions and type(action) is not int:
                continue
            assert type(action) is int, action
            assert observation["action_mask"][action] == 1
        assert not any(info["error"] for info in played.infos)
        progress = [info["progress"] for info in played.infos]
        assert (progress[0], progress[-1]) == (0, 1)
        if env.instance.script.template is env.instance.task.impossible:
            assert progress[-2] < 1  # or it would tell the agent to give up
        else:
            assert progress == sorted(progress)
            assert progress[-2] == 1


@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize("task", IDS)
def test_doing_nothing_loses(task, split):
    env = PhoneEnv(task, split=split)
    for seed in range(2):
        env.reset(seed=seed)
        _, reward, terminated, truncated, info = env.step(DONE)
        assert (reward, terminated, truncated) == (0, True, False)
        assert (info["outcome"], info["is_success"], info["progress"]) == ("failure", False, 0)


class Flailing:
    """Touches anywhere, and types what could be taken for part of the app."""

    TEXTS = ("a\na\na\na\n" * 5, "All", "x, Incomplete", "3 reminders", " ", "\n", "long " * 200)

    def __init__(self, env, seed):
        self.env, self.rng = env, random.Random(seed)

    def reset(self):
        pass

    def act(self, observation):
        rng, screen, app = self.rng, self.env.screen, self.env.instance.task.apps[0]
        if screen.app != app:
            return {"action": "open_app", "app": app}
        if screen.keyboard and rng.random() < 0.4:
            return {"action": "type", "text": rng.choice(self.TEXTS)}
        point = {"x": rng.randint(0, 1000), "y": rng.randint(0, 1000)}
        target = rng.choice([point, {"element": rng.randrange(len(screen.elements))}])
        if rng.random() < 0.2:
            return {"action": "swipe", "direction": rng.choice(["left", "up", "right"]), **target}
        return {"action": "tap", **target}


@pytest.mark.each_task
@pytest.mark.parametrize("task", IDS)
def test_random_play_is_always_scored_and_never_meets_an_empty_mask(task):
    env = PhoneEnv(task, max_steps=30)
    for agent in (RandomAgent(env, seed=len(task)), Flailing(env, task)):
        played = play(env, agent, len(task))
        assert "is_success" in played.info, played.info
        assert all(observation["action_mask"].any() for observation in played.observations)
        assert (played.info["progress"] == 1) == all(c["passed"] for c in played.info["checks"])
        if played.outcome == "failure":
            assert sum(played.rewards) == pytest.approx(0)
