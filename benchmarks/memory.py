"""Memory for each further env, and its growth over a long run. Linux only."""

import argparse
import gc
import os
import sys
from pathlib import Path

import gymnasium as gym

import phone_gym  # noqa: F401
from phone_gym.agents import RandomAgent

MOST_FOR_AN_ENV = 2.0  # MB
MOST_GROWTH = 1.05  # over the second half of the run
FURTHER_ENVS = 64


def resident_megabytes():
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def play(env, steps, seed):
    agent = RandomAgent(env, seed)
    observation, _ = env.reset(seed=seed)
    for _ in range(steps):
        observation, _, terminated, truncated, _ = env.step(agent.act(observation))
        if terminated or truncated:
            observation, _ = env.reset()
    return observation


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*", default=["reminders.create"])
    parser.add_argument("--obs-mode", default="features")
    parser.add_argument("--steps", type=int, default=100_000)
    options = parser.parse_args()

    def make():
        return gym.make("Phone-v0", tasks=options.tasks, obs_mode=options.obs_mode)

    first, readings = make(), []
    for part in range(10):
        play(first, options.steps // 10, seed=part)
        readings.append(resident_megabytes())
    growth = readings[-1] / readings[4]
    print(f"MB after each tenth of {options.steps:,} steps:", *(f"{mb:.0f}" for mb in readings))
    print(f"Growth over the second half: {growth:.3f}x (target: at most {MOST_GROWTH}x)")

    envs = [make() for _ in range(FURTHER_ENVS)]
    for seed, env in enumerate(envs):
        play(env, 50, seed)
    each = (resident_megabytes() - readings[-1]) / len(envs)
    print(f"Each further env: {each:.2f} MB (target: at most {MOST_FOR_AN_ENV})")
    return growth > MOST_GROWTH or each > MOST_FOR_AN_ENV


if __name__ == "__main__":
    sys.exit(main())
