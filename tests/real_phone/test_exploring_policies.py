"""Whatever a policy does, the owner's data and settings end as they began."""

import random
from contextlib import closing

import pytest
from episodes import play
from owners_phone import FAST, OWNERS_TASKS, belongings, owners_phone
from samples import PHONE_TASKS

import phone_gym
from phone_gym.agents import Oracle, RandomAgent
from phone_gym.simulator.server import serving

TEXTS = ["x", "one\ntwo\n", "\n", "Call Sam\nPay up", " padded ", "Zoë, 你好", "a, b"]
OWNERS_TEXTS = ["Laundry", "Garden", "Buy stamps\nOat milk"]
URLS = ["x-apple-reminderkit://", "prefs:root=General", "tel:555", "https://example.org"]


class Explorer:
    """Follows the solution for a while, so as to get deep, and then does anything but stop."""

    def __init__(self, env, seed, texts):
        self.env, self.random, self.oracle, self.texts = (
            env,
            random.Random(seed),
            Oracle(env),
            texts,
        )

    def reset(self):
        self.oracle.reset()
        self.guided = self.random.randrange(1, 5)

    def act(self, observation):
        self.guided -= 1
        if self.guided >= 0:
            return self.oracle.act(observation)
        choice, chance, screen = self.random.choice, self.random.random, self.env.screen
        target = choice([{"element": self.random.randrange(len(screen.elements))}, self.point()])
        end = {f"to_{axis}": value for axis, value in self.point().items()}
        typing = {"text": choice(self.texts), "clear": chance() < 0.4, "submit": chance() < 0.4}
        direction = choice(["left", "left", "right", "up", "down"])
        return choice(
            [
                *[{"action": "tap", **target}] * 8,
                *[{"action": "type", **typing}] * (6 if screen.keyboard else 0),
                {"action": "type", **typing, **target},
                {"action": choice(["double_tap", "long_press"]), **target},
                {"action": "swipe", "direction": direction, **target},
                {"action": "swipe", **target, **end},
                {"action": "scroll", "direction": direction, **choice([target, {}])},
                {"action": "set_value", "value": choice(["on", "off", "10%"]), **target},
                {"action": "back"},
                choice(
                    [
                        {"action": "open_url", "url": choice(URLS)},
                        {"action": "open_app", "app": choice(["Reminders", "Settings", "Home"])},
                    ]
                ),
            ]
        )

    def point(self):
        return {"x": self.random.randrange(1001), "y": self.random.randrange(1001)}


class Persistent(RandomAgent):
    """Goes to the task's app, and never says `done`."""

    def act(self, observation):
        if self._env.play.steps == 0:
            return {"action": "open_app", "app": self._env.instance.task.apps[0]}
        row = super().act(observation)
        return self.act(observation) if self._env.rows.action(row).action == "done" else row


def explore(env, phone, agent, seeds):
    before, changes = belongings(phone), 0
    for seed in seeds:
        played = play(env, agent, seed)
        assert played.outcome in ("success", "failure", "out_of_steps"), (seed, played.info)
        assert belongings(phone) == before, (seed, played.info, played.actions)
        assert played.info["left_behind"] == []
        changes += any("added " in check["saw"] for check in played.info["checks"])
    return changes


def test_random_rows_leave_no_trace():
    phone = owners_phone()
    options = {"guard": True, "max_steps": 60, "split": "test"}
    with closing(phone_gym.PhoneEnv(OWNERS_TASKS, phone, **options)) as env:
        assert explore(env, phone, Persistent(env, 0), range(60)) > 0


@pytest.mark.parametrize("size", [(402, 874), (375, 667)])
def test_random_gestures_leave_no_trace(size):
    phone = owners_phone(size=size)
    options = {"guard": True, "max_steps": 50, "obs_mode": "tree", "split": "test"}
    with closing(phone_gym.PhoneEnv(OWNERS_TASKS, phone, **options)) as env:
        assert explore(env, phone, Explorer(env, 0, TEXTS), range(110)) > 5


def test_random_gestures_through_the_server_leave_no_trace():
    phone = owners_phone()
    with (
        serving(phone, scale=1) as server,
        closing(phone_gym.PhoneEnv(OWNERS_TASKS, server.url, split="test", **FAST)) as env,
    ):
        explore(env, phone, Explorer(env, 1, TEXTS), range(6))


def test_typing_the_owners_own_names_loses_nothing_and_reports_the_twins():
    twins, tasks = 0, [task for task in OWNERS_TASKS if task.startswith("reminders.")]
    for seed in range(60):
        phone = owners_phone()
        before = belongings(phone)
        with closing(phone_gym.PhoneEnv(tasks, phone, guard=True, obs_mode="tree")) as env:
            info = play(env, Explorer(env, seed, OWNERS_TEXTS), seed).info
        after = belongings(phone)
        assert all(before[name] <= after[name] for name in before), seed
        assert after["settings"] == before["settings"]
        extra = sum(len(after[name] - before[name]) for name in before)
        assert len(info["left_behind"]) == extra, (seed, info)
        twins += extra
    assert twins


@pytest.mark.each_task
@pytest.mark.parametrize("task", PHONE_TASKS)
def test_every_solution_gets_past_the_guard_among_the_owners_names(task):
    # Few seeds draw one of the owner's names, which are all in the apps of these tasks.
    for seed in range(3 if task in OWNERS_TASKS else 1):
        phone = owners_phone()
        with closing(phone_gym.PhoneEnv(task, phone, guard=True, obs_mode="tree")) as env:
            played = play(env, seed=seed)
        assert [info["error"] for info in played.infos if info["error"]] == []
        assert played.outcome == "success"
        assert all("owner has an item" in line for line in played.info["left_behind"])
