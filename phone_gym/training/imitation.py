"""A warm start: the network learns to do as the oracle did. See docs/policy.md."""

import math
from collections.abc import Callable, Collection
from itertools import islice

import torch
from torch import Tensor, nn
from torch.nn import functional

from phone_gym.agents.trained.network import Packed, PointerNetwork
from phone_gym.envs.columns import CONTEXT_TOKENS, NAME, NAME_TOKENS, VOCABULARY, Relation
from phone_gym.envs.rows import FIRST_GLOBAL
from phone_gym.training.demonstrations import Demonstration, Lesson, Steps, demonstrate

__all__ = ["Demonstration", "demonstrate", "imitate"]

EPOCHS = 20
BATCH = 256
LEARNING_RATE = 6e-3
_FEWEST_UPDATES = 300  # a few epochs of one task's episodes would be too few
_REPORTS = 20

# The shares of tokens that are hidden, so that no choice comes to rest on one word.
_HIDDEN_WORDS = 0.1, 0.9  # each sample draws its share from between these
_HIDDEN_FORM = 0.1
_HIDDEN_HISTORY = 0.15
_HIDDEN_NAMES = 0.05
_HIDDEN_CONTEXT = 0.3
_STRAY_WORDS = 0.15  # of another instruction's, added
_NAMED = 0.3  # the share of chosen controls that are marked as named by the instruction
_UNNAMED = 0.2  # and of named ones that lose the mark
_TASK_WEIGHT = 0.5
_DECAY = 0.05

# Among `Packed.numbers`, where the relation follows the columns before the name.
_OVERLAPS = slice(NAME, NAME + Relation._fields.index("quoted"))
_QUOTED = slice(_OVERLAPS.stop, NAME + Relation._fields.index("used"))

Progress = Callable[[float, dict[str, float]], object]


def imitate(
    network: PointerNetwork,
    demonstrations: Collection[Demonstration],
    seed: int = 0,
    epochs: int = EPOCHS,
    on_progress: Progress = lambda done, figures: None,
) -> None:
    """Fits the policy and its values. `on_progress` gets the share done, `loss` and `accuracy`."""
    if not demonstrations:
        raise ValueError("There is nothing to imitate: the oracle won no episode by rows alone.")
    steps, generator = Steps(demonstrations), torch.Generator().manual_seed(seed)
    updates = max(_FEWEST_UPDATES, epochs * math.ceil(len(steps) / BATCH))
    # Naming the task from the instruction alone is a side lesson; the policy never sees the name.
    namer = nn.Parameter(torch.zeros(len(steps.tasks), network.value.in_features))
    parameters = [*network.parameters(), namer]
    optimiser = torch.optim.AdamW(parameters, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, updates, pct_start=0.1, anneal_strategy="linear"
    )
    recent: list[tuple[float, float]] = []
    for update, lesson in enumerate(islice(steps.batches(BATCH, generator), updates), 1):
        logits, values, intent = network.score(_blurred(_renamed(lesson, generator), generator))
        loss = functional.cross_entropy(logits, lesson.actions)
        naming = functional.cross_entropy(intent @ namer.T, lesson.tasks, label_smoothing=0.1)
        optimiser.zero_grad()
        (loss + _TASK_WEIGHT * naming + functional.mse_loss(values, lesson.returns)).backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        schedule.step()
        recent.append((loss.item(), (logits.argmax(1) == lesson.actions).float().mean().item()))
        if update * _REPORTS // updates > (update - 1) * _REPORTS // updates:
            mean_loss, accuracy = torch.tensor(recent).mean(0).tolist()
            on_progress(update / updates, {"loss": mean_loss, "accuracy": accuracy})
            recent.clear()


def _renamed(lesson: Lesson, generator: torch.Generator) -> Packed:
    """As if the instruction named other controls, so that a name in a new wording is followed."""
    seen = lesson.seen
    gains, losses = torch.rand(2, len(seen.row), generator=generator)
    is_unquoted = seen.numbers[:, _QUOTED].sum(1) == 0
    is_nameable = is_unquoted & (seen.tokens[:, 1] > 0) & (seen.row < FIRST_GLOBAL)  # has a stem
    is_chosen = seen.row == lesson.actions[seen.sample]
    numbers = seen.numbers.clone()
    numbers[is_unquoted & (losses < _UNNAMED), _OVERLAPS] = 0
    numbers[is_nameable & is_chosen & (gains < _NAMED), _OVERLAPS] = 1
    return seen._replace(numbers=numbers)


def _blurred(seen: Packed, generator: torch.Generator) -> Packed:
    """As if worded otherwise: some tokens are gone, and some strays have come."""

    def thinned(ids: Tensor, share: float | Tensor) -> Tensor:
        return ids * (torch.rand(ids.shape, generator=generator) >= share)

    form, words = seen.instruction.tensor_split([CONTEXT_TOKENS], 1)
    names, context = seen.tokens.tensor_split([NAME_TOKENS], 1)
    strays = thinned(words.roll(1, 0), 1 - _STRAY_WORDS)
    # An unknown word may share its id with anything.
    unknown = torch.randint(VOCABULARY, (len(words), 2), generator=generator)
    hidden = torch.empty(len(words), 1).uniform_(*_HIDDEN_WORDS, generator=generator)
    instruction = [thinned(form, _HIDDEN_FORM), thinned(words, hidden), strays, unknown]
    return seen._replace(
        tokens=torch.cat([thinned(names, _HIDDEN_NAMES), thinned(context, _HIDDEN_CONTEXT)], 1),
        history=thinned(seen.history, _HIDDEN_HISTORY),
        instruction=torch.cat(instruction, 1),
    )
