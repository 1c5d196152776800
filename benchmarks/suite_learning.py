"""Trains and scores the policies of docs/policy.md. Exits with 1 if the target is missed.

Each result is kept under runs/benchmarks, so the same command resumes.
"""

import argparse
import math
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

from learning import EPISODES, FIRST_SEED, stored, train

from phone_gym.agents.trained import TrainedAgent
from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.tasks.catalog import find_tasks
from phone_gym.training.episodes import EnvMaker, play_tests
from phone_gym.training.imitation import demonstrate

RECIPE = "--imitate 32 --epochs 26 --width 96 --steps 0 --test-episodes 0"
TARGET, MOST_SECONDS, FEWEST_EXPRESSED = 0.7, 30 * 60, 100

TASKS = {task.id: task for task in sorted(find_tasks("*"), key=lambda task: task.id)}
SCORED = {
    "suite": list(TASKS),
    "fifth": list(TASKS)[4::5],
    "app": [name for name in TASKS if name.startswith("contacts.")],
}
LEFT_OUT = {
    "suite": [],
    "fifth": SCORED["fifth"],
    # Tasks that pass through the app would teach it too.
    "app": [name for name, task in TASKS.items() if BUNDLE_IDS["Contacts"] in task.apps],
}


def trained(experiment, seed):
    tasks = [name for name in TASKS if name not in LEFT_OUT[experiment]]
    named = tasks if LEFT_OUT[experiment] else []
    return train(f"{experiment}-{seed}", "sb3", *named, *RECIPE.split(), "--seed", seed)


def played(run, experiment):
    """The task, outcome and progress of each test episode. With no run it plays at random."""
    agent, tasks = run and TrainedAgent(run["folder"]), SCORED[experiment]
    episodes = math.ceil(EPISODES / len(tasks)) * len(tasks)

    def compute():
        endings = play_tests(agent, EnvMaker(tuple(tasks)), episodes, FIRST_SEED)
        return [[each.task, each.outcome, each.progress] for each in endings]

    name = Path(run["folder"]).name if run else "random"
    return stored(f"{name}-on-{experiment}", compute, [agent and agent.fingerprint, tasks])


def inexpressible(episodes=5):
    """The tasks that the oracle does not win every time by rows alone, on the test split."""
    with EnvMaker(tuple(TASKS)).simulated("test") as env:
        won = Counter(each.task for each in demonstrate(env, episodes))
    return [name for name in TASKS if won[name] < episodes]


def success(endings):
    return fmean(outcome == "success" for _, outcome, _ in endings)


def summary(endings):
    progress = fmean(progress for *_, progress in endings)
    return f"{success(endings):.1%} of {len(endings)}, progress {progress:.2f}"


def meets_target(experiment, seeds):
    runs = [trained(experiment, seed) for seed in seeds]
    by_seed = [played(run, experiment) for run in runs]
    endings = [ending for each in by_seed for ending in each]
    counts = len(TASKS) - len(LEFT_OUT[experiment]), len(SCORED[experiment])
    print("{}: trained on {} tasks, scored on {}".format(experiment, *counts))
    print(f"  policy: {summary(endings)}")
    print(f"  by seed: {', '.join(f'{success(each):.1%}' for each in by_seed)}")
    print(f"  random: {summary(played(None, experiment))}")
    for kind in ("cpu_seconds", "wall_seconds"):
        print(f"  {kind}: {', '.join(f'{run[kind]:.0f}' for run in runs)}")
    print(f"  tasks won at least once: {len({t for t, how, _ in endings if how == 'success'})}")
    if LEFT_OUT[experiment]:
        taught = [e for seed in seeds for e in played(trained("suite", seed), experiment)]
        print(f"  the whole suite's policy on the same episodes: {summary(taught)}", flush=True)
        return True
    groups = defaultdict(list)
    for ending in endings:
        groups[ending[0].partition(".")[0]].append(ending)
    rates = ", ".join(f"{name} {success(group):.0%}" for name, group in groups.items())
    print(f"  by app: {rates}")
    beyond = inexpressible()
    expressed = len(TASKS) - len(beyond)
    print(f"  rows express {expressed} tasks, and not: {', '.join(beyond)}", flush=True)
    is_in_time = all(run["wall_seconds"] <= MOST_SECONDS for run in runs)
    return success(endings) >= TARGET and is_in_time and expressed >= FEWEST_EXPRESSED


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(SCORED), default=list(SCORED))
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    options = parser.parse_args()
    missed = [name for name in options.only if not meets_target(name, options.seeds)]
    if missed:
        print(f"Missed: {', '.join(missed)}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
