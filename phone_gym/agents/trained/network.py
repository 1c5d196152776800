"""The policy: it scores every row of an observation with the same weights. See docs/policy.md."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

import numpy as np
import torch
from pydantic import BaseModel, ConfigDict, Field, model_validator
from torch import Tensor, nn
from torch.nn import functional

from phone_gym.agents.trained.encoder import TextEncoder
from phone_gym.agents.trained.habits import Moves, moves_of
from phone_gym.agents.trained.meaning import Meaning, meaning_of
from phone_gym.agents.trained.reader import Reader
from phone_gym.envs.discrete.columns import (
    COLUMNS,
    CONTEXT,
    HISTORY_ROWS,
    INSTRUCTION_ROWS,
    NAME,
    RELATED,
    VOCABULARY,
)
from phone_gym.envs.discrete.rows import FIRST_GLOBAL, FIRST_SWIPE, ROW_COUNT
from phone_gym.envs.observations import SMALL_IMAGE

MASKED = -1e8  # finite, so that entropies and their gradients stay finite
TRIGRAMS = COLUMNS.index("text_0")  # a network with an encoder has no use for those columns
_WIDTH = COLUMNS.index("width")
_PATCH = 8


class NetworkConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    width: int = Field(default=64, ge=8, le=1024, multiple_of=8)
    layers: int = Field(default=1, ge=1, le=8)
    pixels: bool = False
    encoder: str | None = Field(default=None, min_length=1)  # a hub's model, or a folder

    @model_validator(mode="after")
    def _has_a_mode(self) -> Self:
        if self.pixels and self.encoder:
            raise ValueError("no observation mode has both the image and the words")
        return self

    @property
    def obs_mode(self) -> Literal["features", "pixels", "words"]:
        return "pixels" if self.pixels else "words" if self.encoder else "features"

    def stored(self) -> dict[str, Any]:
        """Without an encoder it is as runs from before that field have it, so they resume."""
        return self.model_dump(mode="json", exclude_none=True)


class Packed(NamedTuple):
    """A batch without its empty rows, which are most, and with its tokens as ids."""

    # One entry for each row that is kept:
    sample: Tensor
    row: Tensor
    allowed: Tensor
    numbers: Tensor
    tokens: Tensor
    # And one for each sample:
    page: Tensor
    history: Tensor
    instruction: Tensor
    image: Tensor | None
    # With an encoder:
    meaning: Meaning | None = None
    moves: Moves | None = None


def as_batch(observations: Sequence[Mapping[str, Any]], keys: Iterable[str]) -> dict[str, Tensor]:
    return {key: torch.from_numpy(np.stack([each[key] for each in observations])) for key in keys}


def pack(observation: dict[str, Tensor], encoder: TextEncoder | None = None) -> Packed:
    if encoder and "words" not in observation:
        raise ValueError('A policy with a text encoder needs obs_mode="words".')
    matrix, allowed = observation["observations"], observation["action_mask"] > 0
    if matrix.shape[1:] != (ROW_COUNT, len(COLUMNS)):
        raise ValueError(
            f"The policy takes {ROW_COUNT} rows of {len(COLUMNS)} features, not"
            f" {tuple(matrix.shape[1:])}. It has its past in them, so remove any frame stack."
        )
    kept = allowed.clone()
    kept[:, :FIRST_SWIPE] |= matrix[:, :FIRST_SWIPE, _WIDTH] > 0  # texts are read, though masked
    sample, row = kept.nonzero(as_tuple=True)
    rows = matrix[sample, row]
    own_context = rows[:, CONTEXT:] * (row < FIRST_GLOBAL)[:, None]
    packed = Packed(
        sample,
        row,
        allowed[sample, row],
        numbers=torch.cat([rows[:, : TRIGRAMS if encoder else NAME], rows[:, RELATED:CONTEXT]], 1),
        tokens=_ids(torch.cat([rows[:, NAME:RELATED], own_context], 1)),
        page=_ids(matrix[:, FIRST_GLOBAL, NAME:RELATED]),
        history=_ids(matrix[:, HISTORY_ROWS, CONTEXT:].flatten(1)),
        instruction=_ids(matrix[:, INSTRUCTION_ROWS, CONTEXT:].flatten(1)),
        image=observation.get("image"),
    )
    if encoder is None:
        return packed
    moves = moves_of(rows, packed.tokens[:, 0], packed.history[:, 0], packed.page[:, 0])
    return packed._replace(meaning=meaning_of(observation["words"], kept, encoder), moves=moves)


def _ids(columns: Tensor) -> Tensor:
    # Libraries also pass samples of the observation space, which hold any number.
    return (columns * VOCABULARY).round().clamp(0, VOCABULARY - 1).long()


class PointerNetwork(nn.Module):
    def __init__(self, config: NetworkConfig | None = None) -> None:
        super().__init__()
        self.config = config = config or NetworkConfig()
        width, wide = config.width, 4 * config.width
        # Zero, so that a token that training never met says nothing.
        self.table = nn.Parameter(torch.zeros(VOCABULARY, width))
        self.embed = nn.Linear((TRIGRAMS if config.encoder else NAME) + CONTEXT - RELATED, width)
        self.intent = nn.Sequential(nn.Linear(width, wide))
        self.situation = nn.Linear(wide + 2 * width, wide)
        self.picture = _picture_encoder(wide) if config.pixels else None
        self.rounds = nn.ModuleList(_Round(width, wide) for _ in range(config.layers))
        self.query = nn.Linear(wide, width)
        self.value = nn.Linear(wide, 1)
        self.reader = Reader(config.encoder, width, wide) if config.encoder else None
        with torch.no_grad():  # an untrained policy chooses evenly
            self.query.weight *= 0.1
            self.query.bias.zero_()

    @property
    def encoder(self) -> TextEncoder | None:
        return None if self.reader is None else self.reader.encoder

    def forward(self, observation: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Masked logits (batch, rows) and values (batch,), for a batch as the env gives it."""
        logits, values, _ = self.score(pack(observation, self.encoder))
        return logits, values

    def score(self, batch: Packed) -> tuple[Tensor, Tensor, Tensor]:
        """The same, and what it made of each instruction."""
        # Prototypes take the place of the instruction's hashed words, which follow its wording.
        has_prototypes = self.reader is not None and self.reader.prototypes.count > 0
        said = batch.instruction[:, :0] if has_prototypes else batch.instruction
        own, page, history, words = self._sums(batch.tokens, batch.page, batch.history, said)
        rows, intent, scene = self.embed(batch.numbers) + own, self.intent(words), 0
        if self.reader is not None:
            if batch.meaning is None or batch.moves is None:
                raise ValueError("This policy needs its encoder's reading of each observation.")
            named, meant, scene = self.reader(batch.meaning, batch.moves, batch.sample)
            rows, intent = rows + named, intent + meant
        rows, intent = functional.relu(rows), functional.relu(intent)
        context = self.situation(torch.cat([intent, page, history], 1)) + scene
        if self.picture is not None:
            if batch.image is None:
                raise ValueError('This policy needs the image of obs_mode="pixels".')
            context = context + self.picture(batch.image.permute(0, 3, 1, 2) / 127.5 - 1)
        for each in self.rounds:
            rows, context = each(rows, context, batch.sample)
        scores = (rows * self.query(context).index_select(0, batch.sample)).sum(1)
        logits = scores.new_full((len(context), ROW_COUNT), MASKED)
        logits[batch.sample, batch.row] = scores.masked_fill(~batch.allowed, MASKED)
        return logits, self.value(context).squeeze(1), intent

    def _sums(self, *groups: Tensor) -> tuple[Tensor, ...]:
        """Of each line of each group's tokens. One look-up, as each makes a whole gradient."""
        ids = torch.cat([group.flatten() for group in groups])
        counts = torch.cat([group.count_nonzero(1) for group in groups])
        sums = functional.embedding_bag(
            ids[ids > 0], self.table, counts.cumsum(0) - counts, mode="sum"
        )
        return torch.split(sums, [len(group) for group in groups])


class _Round(nn.Module):
    """The rows inform the context, and then the context the rows."""

    def __init__(self, width: int, wide: int) -> None:
        super().__init__()
        self.gather = nn.Linear(width, wide)
        self.norm = nn.LayerNorm(wide)
        self.think = nn.Sequential(nn.ReLU(), nn.Linear(wide, wide), nn.ReLU())
        self.tell = nn.Linear(wide, width)
        self.mix = nn.Linear(width, width)

    def forward(self, rows: Tensor, context: Tensor, sample: Tensor) -> tuple[Tensor, Tensor]:
        every_row = torch.arange(len(rows), device=rows.device)
        starts = torch.searchsorted(sample, torch.arange(len(context), device=rows.device))
        pooled = functional.embedding_bag(every_row, rows, starts, mode="max")
        context = self.think(self.norm(context + self.gather(pooled)))
        told = self.tell(context).index_select(0, sample)
        return rows + functional.relu(self.mix(rows) + told), context


def _picture_encoder(size: int) -> nn.Module:
    patches = (SMALL_IMAGE[0] // _PATCH) * (SMALL_IMAGE[1] // _PATCH)
    return nn.Sequential(
        nn.Conv2d(3, 8, _PATCH, _PATCH),
        nn.ReLU(),
        nn.Flatten(),
        nn.Linear(8 * patches, 32),
        nn.LayerNorm(32),
        nn.Linear(32, size),
    )
