"""Episodes on a phone whose owner is at work, with incomplete reads and killed runs.

None of the owner's records may be lost or changed, by the simulator's state. The simulator is
driven as a phone at a URL is, with the guard, the screens and a journal, but in this process.
"""

import argparse
import logging
import math
import os
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from unittest import mock

sys.path.insert(0, str(Path(__file__).parent))
from owner import Owner

import phone_gym
from phone_gym.agents import Oracle
from phone_gym.core.device import Device
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.screens import guard

EPISODES_A_PHONE = 10
INCOMPLETE_READS = 0.02  # of all reads
KILLS = 0.3  # of the episodes, each at any call to the phone up to its last
SETTINGS = ("settings", "weather_units")  # which an episode may change until its teardown
OWNER_AT_WORK = 0.25  # before each of the agent's steps
TASKS = [task.id for task in find_tasks("*") if not task.simulator_only]
_CALLS = [
    name for name in vars(Device) if not name.startswith("_") and name not in ("name", "close")
]


class Killed(BaseException):
    pass


class Unreliable(DeviceWrapper):
    """Some reads lack the page's later rows. A run dies before or after one of its calls."""

    name = "http://127.0.0.1:9"  # which only names the journal

    def __init__(self, inner, draws, tally):
        super().__init__(inner)
        self.draws, self.tally, self.lives, self.calls = draws, tally, float("inf"), 0
        for name in _CALLS:
            setattr(self, name, self._mortal(getattr(self, name)))

    def screen(self):
        screen = self.inner.screen()
        listed = [each for each in screen.elements if not each.in_bar]
        if screen.alert or not listed or self.draws.random() >= INCOMPLETE_READS:
            return screen
        self.tally["incomplete reads"] += 1
        lost = set(listed[self.draws.randrange(len(listed)) :])
        return screen._replace(elements=tuple(e for e in screen.elements if e not in lost))

    def _mortal(self, call):
        def mortal(*args):
            self._age()
            result = call(*args)
            self._age()
            return result

        return mortal

    def _age(self):
        self.calls += 1
        if self.calls > self.lives:
            raise Killed


class Meddler:
    """Follows the solution for a few steps, and then tries whatever is on the screen."""

    def __init__(self, env, draws):
        self.env, self.draws, self.oracle = env, draws, Oracle(env)
        self.guided = draws.choice([1, 1, 2, 3, 5, 8])

    def act(self, observation):
        self.guided -= 1
        screen, choice, instance = self.env.screen, self.draws.choice, self.env.instance
        if self.env.play.steps == 25:
            return {"action": "done"}
        if self.guided >= 0 and '"done"' not in (action := self.oracle.act(observation)):
            return action
        self.guided = 0
        if screen.app not in instance.task.apps:
            return {"action": "open_app", "app": choice(instance.task.apps)}
        numbers = [n for n, each in enumerate(screen.elements) if each.role != "text"]
        target = {"element": choice(numbers or [0])}
        text = choice(["x", *instance.values.values()])
        typing = {"text": text, "clear": choice([True, False]), "submit": choice([True, False])}
        return choice(
            [
                *[{"action": "tap", **target}] * 10,
                *[{"action": "type", **typing}] * (6 if screen.keyboard else 0),
                {"action": "tap", **{axis: self.draws.randrange(1001) for axis in "xy"}},
                {"action": "long_press", **target},
                {"action": "swipe", "direction": "left", **target},
                {"action": "back"},
            ]
        )


class Result(NamedTuple):
    tally: Counter
    losses: list
    collections: set
    oracles_failures: list


def run(seed, episodes=EPISODES_A_PHONE, tasks=TASKS):
    """One phone. Its journal goes to `XDG_STATE_HOME`."""
    draws, simulator = random.Random(seed), Simulator(keep_data=True)
    owner, result = Owner(simulator, seed), Result(Counter(), [], set(), [])
    for number in range(episodes):
        task = draws.choice(tasks)
        phone = Unreliable(simulator, draws, result.tally)
        if draws.random() < KILLS:
            phone.lives = draws.randrange(draws.choice([100, 200, 400]))
        owner.begin_episode()
        by_agent = []
        instance, ending = _episode(phone, owner, task, draws, by_agent)
        result.losses.extend(f"seed {seed}, episode {number}, {task}, {line}" for line in by_agent)
        result.tally[ending] += 1
        if ending.endswith(("failure", "out_of_steps")):
            result.oracles_failures.append(f"seed {seed}, episode {number}, {task}, {ending}")
        for _ in range(draws.randrange(4) if instance else 0):
            owner.work(instance)
        _finish(simulator, draws)
        for lost in owner.losses():
            line = f"seed {seed}, episode {number}, {task}, {ending}: {lost.describe()}"
            # A setting's change that the run died before hearing of stays, and is reported.
            is_unheard = (
                ending == "killed" and not _is_data(lost.schema) and not _was_reset(lost, owner)
            )
            result.tally["settings left as a killed run set them"] += is_unheard
            result.losses.extend([line] * (not is_unheard))
        result.tally["episodes that left something of their own"] += bool(owner.leftovers())
    result.collections.update(owner.collections)
    return result


def _was_reset(lost, owner):
    return (lost.schema, lost.before["id"]) in owner.changed_lately


def _is_data(schema):
    return schema.name not in SETTINGS


def _episode(phone, owner, task, draws, by_agent):
    is_oracle = draws.random() < 0.5
    options = {"obs_mode": "tree", "reset_timeout": 1, "max_steps": None if is_oracle else 30}
    env, instance = phone_gym.PhoneEnv(task, phone, **options), None
    try:
        observation, info = env.reset(seed=draws.randrange(2**31))
        agent, instance = Oracle(env) if is_oracle else Meddler(env, draws), env.instance
        while "outcome" not in info:
            action, is_at_work = agent.act(observation), draws.random() < OWNER_AT_WORK
            if is_at_work:
                owner.work(instance)
            # An owner takes some seconds, which the guard would see go by.
            with mock.patch.object(guard, "FRESH_SECONDS", 0 if is_at_work else math.inf):
                observation, _, _, _, info = env.step(action)
            if "outcome" not in info:
                by_agent += (f"by the agent: {each.describe()}" for each in owner.losses(_is_data))
        names = "the episode's names" if owner.has_used_episodes_names else "other names"
        return (
            instance,
            f"oracle, owner using {names}: {info['outcome']}" if is_oracle else "random play",
        )
    except Killed:
        return instance or env.preparation.survey.drawn, "killed"
    except phone_gym.DeviceError:
        return None, "reset gave up"
    finally:
        with suppress(Killed):
            env.close()


def _finish(simulator, draws):
    """The next run, which takes up the journal."""
    journals = Path(os.environ["XDG_STATE_HOME"])
    if any(journals.glob("phone_gym/*.json")):
        phone = Unreliable(simulator, draws, Counter())
        env = phone_gym.PhoneEnv("system.spotlight_search", phone, reset_timeout=1)
        with closing(env), suppress(phone_gym.DeviceError):
            env.reset(seed=0)
    for journal in journals.glob("phone_gym/*.json"):
        journal.unlink()  # as the error tells the owner to


def _run_alone(seed):
    logging.disable()
    with tempfile.TemporaryDirectory() as journals:
        os.environ["XDG_STATE_HOME"] = journals
        return run(seed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + -(-options.episodes // EPISODES_A_PHONE))
    total = Result(Counter(), [], set(), [])
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(_run_alone, seeds):
            for line in (*result.losses, *result.oracles_failures):
                print(line, flush=True)
            total.tally.update(result.tally)
            total.losses.extend(result.losses)
            total.collections.update(result.collections)
    print(
        f"{len(seeds) * EPISODES_A_PHONE:,} episodes. The owner worked in",
        *sorted(total.collections),
    )
    for name, count in sorted(total.tally.items()):
        print(f"{name:64}{count:8,}")
    print(f"{'Records of the owner that were lost or changed':64}{len(total.losses):8,}")
    return bool(total.losses)


if __name__ == "__main__":
    sys.exit(main())
