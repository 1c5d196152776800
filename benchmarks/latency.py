"""A tap step in `both` mode against its floor, on a server that is as slow as a real phone."""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing

import gymnasium as gym

import phone_gym  # noqa: F401
from phone_gym.simulator.server import serving
from phone_gym.simulator.server.latency import route_seconds, source_seconds

TARGET = 1.4
FLOOR = (
    route_seconds("/wda/tap")
    + source_seconds(("visible", "accessible"), is_long=False)
    + route_seconds("/screenshot")
)
# An app, the taps that lead to a page, and taps that can go round for ever from there.
ROUNDS = {
    "Between pages": ("Settings", [], ["General", "Settings"]),
    "With the keyboard": ("Reminders", ["New Reminder"], ["Notes", "Title"]),
}
TASK = """
format: 1
app: [Settings, Reminders]
max_steps: 10000
wordings: [Open About.]
checks: [screen: {title: About}]
"""


def measure(env, server, app, way, taps, steps):
    """Each step's seconds on the clock, and all the requests of those steps."""
    env.step({"action": "open_app", "app": app})
    for label in way:
        env.step({"action": "tap", "label": label})
    server.requests.clear()
    seconds = []
    for number in range(steps):
        start = time.perf_counter()
        info = env.step({"action": "tap", "label": taps[number % len(taps)]})[4]
        seconds.append(time.perf_counter() - start)
        if info["error"] or "outcome" in info:
            sys.exit(f"The step went wrong: {info}")
    return seconds, list(server.requests)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10)
    steps = max(1, parser.parse_args().steps)
    print(f"Floor: {FLOOR:.2f} s (a tap, a tree and a screenshot). Target: {TARGET}× that.")
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder, serving(latency=1, scale=3) as server:
        os.environ["XDG_STATE_HOME"] = folder
        with open(path := os.path.join(folder, "task.yaml"), "w") as file:
            file.write(TASK)
        with closing(gym.make("Phone-v0", tasks=path, device=server.url, obs_mode="both")) as env:
            env.reset(seed=0)
            for name, (app, way, taps) in ROUNDS.items():
                seconds, requests = measure(env, server, app, way, taps, steps)
                ratio = statistics.median(seconds) / FLOOR
                waited = sum(request.seconds for request in requests) / steps / FLOOR
                routes = Counter(request.route for request in requests)
                print(f"{name}: {ratio:.2f}× the floor ({waited:.2f}× in the phone's latencies)")
                each = ", ".join(f"{count / steps:g} {route}" for route, count in routes.items())
                print(f"  {len(requests) / steps:g} requests a step: {each}")
                worst = max(worst, ratio)
    return worst > TARGET


if __name__ == "__main__":
    sys.exit(main())
