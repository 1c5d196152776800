"""Playing episodes in tests."""

from typing import NamedTuple

from phone_gym.agents import Oracle


class Played(NamedTuple):
    actions: list
    observations: list
    rewards: list
    infos: list

    @property
    def info(self):
        return self.infos[-1]

    @property
    def outcome(self):
        return self.info["outcome"]


def play(env, agent=None, seed=0, options=None):
    """One whole episode, by default the oracle's."""
    agent = agent or Oracle(env)
    observation, info = env.reset(seed=seed, options=options)
    agent.reset()
    played = Played([], [observation], [], [info])
    while "outcome" not in info:
        played.actions.append(agent.act(observation))
        observation, reward, _, _, info = env.step(played.actions[-1])
        played.observations.append(observation)
        played.rewards.append(reward)
        played.infos.append(info)
    return played


def do(env, *actions):
    """Steps that must all be valid. A string taps that label. Gives the last step's result."""
    for action in actions:
        result = env.step({"action": "tap", "label": action} if isinstance(action, str) else action)
        assert result[4]["error"] == "", action
    return result


def typing(text, **more):
    return {"action": "type", "text": text, **more}


DONE = {"action": "done"}
