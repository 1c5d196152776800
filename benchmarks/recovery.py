"""Plays the oracle on every task under every profile that applies to it. Exits with 1 on a miss."""

import argparse
import sys
import warnings
from collections import Counter

import gymnasium as gym

import phone_gym
from phone_gym.agents import Oracle
from phone_gym.perturbations import find_profiles
from phone_gym.wrappers import Perturb


def play(env, oracle, task, seed):
    observation, info = env.reset(seed=seed, options={"task": task})
    oracle.reset()
    while "outcome" not in info:
        observation, _, _, _, info = env.step(oracle.act(observation))
    return info


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", default=phone_gym.task_ids())
    parser.add_argument("--profiles", nargs="+", default=["all"])
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--split", choices=["train", "test"], default="train")
    parser.add_argument("--rate", type=float)
    parser.add_argument("--step", type=int)
    options = parser.parse_args()
    warnings.filterwarnings("ignore", ".*not applicable")
    tasks = phone_gym.PhoneEnv(options.tasks).task_ids
    tallies = {}
    for profile in find_profiles(options.profiles):
        env = gym.make("Phone-v0", tasks=options.tasks, obs_mode="tree", split=options.split)
        env = Perturb(env, profile.name, options.rate, options.step)
        oracle, tally = Oracle(env), Counter()
        for task in tasks:
            for seed in range(options.seeds):
                info = play(env, oracle, task, seed)
                if not info["profile"]:
                    continue
                is_solved = info["outcome"] == "success"
                events = info["perturbations"]
                tally.update(episodes=1, solved=is_solved, disturbed=bool(events))
                tally.update(steps_lost=sum(event["steps_lost"] for event in events))
                if not is_solved:
                    why = oracle.stuck or oracle.searching() or info.get("cause", "")
                    print(f"MISS {profile.name} {task} seed {seed}: {info['outcome']} {why}")
        tallies[profile.name] = tally
    tallies["all"] = sum(tallies.values(), Counter())
    columns = ("episodes", "disturbed", "solved", "steps_lost")
    print(f"{len(tasks)} tasks, {options.seeds} seeds")
    print(f"{'':30}" + "".join(f"{column:>12}" for column in columns))
    for name, tally in tallies.items():
        print(f"{name:30}" + "".join(f"{tally[column]:12,}" for column in columns))
    return tallies["all"]["solved"] < tallies["all"]["episodes"]


if __name__ == "__main__":
    sys.exit(main())
