"""Making envs that can be asked."""

import gymnasium as gym

import phone_gym  # noqa: F401
from phone_gym.wrappers import Ambiguity, AskUser


def make(task="reminders.create", tier="incomplete", obs_mode="tree", env=None, **asking):
    made = gym.make("Phone-v0", tasks=task, obs_mode=obs_mode, **(env or {}))
    return AskUser(Ambiguity(made, tier), **asking)


def ask(question):
    return {"action": "ask_user", "question": question}


class Saying:
    """A user who always says the same."""

    def __init__(self, words):
        self.words, self.situations = words, []

    def reply(self, question, situation):
        self.situations.append(situation)
        return self.words
