"""The policy: it scores every row of an observation with the same weights."""

import torch
from pydantic import BaseModel, ConfigDict, Field
from torch import Tensor, nn

from phone_gym.envs.features import COLUMNS

MASKED = -1e8  # finite, so that entropies and their gradients stay finite


class NetworkConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    width: int = Field(default=48, ge=8, le=1024, multiple_of=8)
    layers: int = Field(default=1, ge=1, le=8)
    pixels: bool = False


class PointerNetwork(nn.Module):
    def __init__(self, config: NetworkConfig | None = None) -> None:
        super().__init__()
        self.config = config = config or NetworkConfig()
        width = config.width
        self.embed = nn.Sequential(nn.Linear(len(COLUMNS), width), nn.ReLU())
        self.picture = nn.Sequential(
            nn.Conv2d(3, 8, 8, 8), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 26 * 12, width)
        )
        self.context = nn.Sequential(nn.Linear(width, width), nn.ReLU())
        self.key = nn.Linear(width, width)
        self.query = nn.Linear(width, width)
        self.value = nn.Linear(width, 1)

    def forward(self, observation: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Masked logits (batch, rows) and values (batch,), for a batch as the env gives it."""
        mask = observation["action_mask"] > 0
        sample, row = mask.nonzero(as_tuple=True)
        rows = self.embed(observation["observations"][sample, row])
        pooled = rows.new_zeros(len(mask), rows.shape[1])
        pooled = pooled.scatter_reduce(0, sample[:, None].expand_as(rows), rows, "amax")
        if "image" in observation:
            pooled = pooled + self.picture(observation["image"].permute(0, 3, 1, 2) / 255)
        context = self.context(pooled)
        scores = (self.key(rows) * self.query(context)[sample]).sum(-1)
        logits = torch.full(mask.shape, MASKED).index_put((sample, row), scores)
        return logits, self.value(context).squeeze(-1)
