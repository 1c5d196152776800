"""Stand-ins for a model that can do `reminders.create`, from its prompt alone."""

import json
import re

import gymnasium as gym
from model_stub import text_of


def make(obs_mode="tree", **options):
    return gym.make("phone_gym:Phone-reminders.create-v0", obs_mode=obs_mode, **options)


def solve(messages):
    text = text_of(messages[-1])
    title = re.search(r'"(.*)"', text)[1]
    plan = [
        {"action": "open_app", "app": "Reminders"},
        {"action": "tap", "label": "New Reminder"},
        {"action": "type", "text": title},
        {"action": "tap", "label": "Add"},
        {"action": "done"},
    ]
    return f"Next:\n{json.dumps(plan[step_of(messages) - 1])}"


def step_of(messages):
    return int(re.search(r"for step (\d+)\.$", text_of(messages[-1]))[1])


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
