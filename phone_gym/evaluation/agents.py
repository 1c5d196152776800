"""From an agent's name on the command line to the agent."""

import importlib
from collections.abc import Callable
from typing import Any

import gymnasium as gym

from phone_gym.agents import Agent, AskingOracle, GuessingOracle, Oracle, RandomAgent
from phone_gym.core.text import nearest, quote

AgentMaker = Callable[[gym.Env[Any, Any], int], Agent]

BUILT_IN: dict[str, AgentMaker] = {
    "oracle": lambda env, seed: Oracle(env),
    "asking-oracle": lambda env, seed: AskingOracle(env),
    "guessing-oracle": lambda env, seed: GuessingOracle(env),
    "random": RandomAgent,
}


def agent_maker(name: str) -> AgentMaker:
    """`module:Class` is built once, with no arguments, and never sees the env."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    module, colon, attribute = name.partition(":")
    if not colon:
        known = nearest(name, BUILT_IN, count=2)
        raise ValueError(f"No agent is called {quote(name)}. Give module:Class, or {known}.")
    try:
        agent_class = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"The agent {quote(name)} cannot be loaded: {error}") from error
    agent: Agent = agent_class()
    if not all(callable(getattr(agent, method, None)) for method in ("reset", "act")):
        raise ValueError(f"The agent {quote(name)} needs the methods reset() and act(observation).")
    return lambda env, seed: agent
