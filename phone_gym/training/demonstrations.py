"""The oracle's episodes, kept compactly enough to hold the whole suite's in memory."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

import gymnasium as gym
import numpy as np
import torch
from torch import Tensor

from phone_gym.agents import Agent, AskingOracle
from phone_gym.agents.trained.network import Packed, pack
from phone_gym.envs.env import phone_env
from phone_gym.envs.options import ARRAY_MODES

DISCOUNT = 0.95


class Demonstration(NamedTuple):
    """One episode that the oracle won."""

    task: str
    seen: Packed  # a sample for each step
    actions: Tensor
    returns: Tensor


def demonstrate(
    env: gym.Env[Any, Any],
    episodes: int,
    seed: int = 0,
    on_episode: Callable[[], object] = lambda: None,
) -> list[Demonstration]:
    """Plays `episodes` of each task. Under `AskUser` the oracle asks for what is withheld.

    Left out are episodes that it lost, that were not scored, or that no rows can express.
    """
    phone = phone_env(env)
    if phone.options.obs_mode not in ARRAY_MODES or not phone.options.is_discrete:
        raise ValueError('Imitation needs obs_mode "features" or "pixels", and discrete actions.')
    teacher, rng, kept = AskingOracle(env), np.random.default_rng(seed), []
    for task in phone.task_ids:
        for _ in range(episodes):
            if found := _play(env, teacher, task, int(rng.integers(2**31))):
                kept.append(found)
            on_episode()
    return kept


def _play(env: gym.Env[Any, Any], teacher: Agent, task: str, seed: int) -> Demonstration | None:
    observation, info = env.reset(seed=seed, options={"task": task})
    teacher.reset()
    observations, actions, rewards = [], [], []
    while "outcome" not in info:
        action = teacher.act(observation)
        if not isinstance(action, int):
            return None
        observations.append(observation)
        actions.append(action)
        observation, reward, _, _, info = env.step(action)
        rewards.append(float(reward))
    if info["outcome"] != "success":
        return None
    for step in reversed(range(len(rewards) - 1)):
        rewards[step] += DISCOUNT * rewards[step + 1]
    seen = pack(
        {
            key: torch.from_numpy(np.stack([each[key] for each in observations]))
            for key in observation
        }
    )
    seen = seen._replace(numbers=seen.numbers.half(), tokens=seen.tokens.short())
    return Demonstration(task, seen, torch.tensor(actions), torch.tensor(rewards))


class Lesson(NamedTuple):
    seen: Packed
    actions: Tensor
    returns: Tensor
    tasks: Tensor  # indices into `Steps.tasks`


class Steps:
    """The steps of many demonstrations, to draw batches from."""

    def __init__(self, demonstrations: Collection[Demonstration]) -> None:
        self.tasks = sorted({each.task for each in demonstrations})
        fields = zip(*(each.seen for each in demonstrations), strict=True)
        self.all = Lesson(
            Packed._make(None if field[0] is None else torch.cat(field) for field in fields),
            torch.cat([each.actions for each in demonstrations]),
            torch.cat([each.returns for each in demonstrations]),
            torch.tensor([self.tasks.index(d.task) for d in demonstrations for _ in d.actions]),
        )
        self._counts = torch.cat([each.seen.sample.bincount() for each in demonstrations])
        self._starts = self._counts.cumsum(0) - self._counts

    def __len__(self) -> int:
        return len(self._counts)

    def batches(self, size: int, generator: torch.Generator) -> Iterator[Lesson]:
        """Without end, and each step once before any comes again."""
        while True:
            yield from map(self._take, torch.randperm(len(self), generator=generator).split(size))

    def _take(self, steps: Tensor) -> Lesson:
        seen, *targets = self.all
        counts = self._counts[steps]
        sample = torch.repeat_interleave(counts)
        shift = self._starts[steps] - (counts.cumsum(0) - counts)
        rows = torch.arange(len(sample)) + shift[sample]
        taken = Packed(
            sample,
            seen.row[rows],
            seen.allowed[rows],
            seen.numbers.index_select(0, rows).float(),
            seen.tokens.index_select(0, rows).long(),
            seen.page[steps],
            seen.history[steps],
            seen.instruction[steps],
            None if seen.image is None else seen.image[steps],
        )
        return Lesson(taken, *(target[steps] for target in targets))
