"""The policy network in Stable-Baselines3."""

import inspect
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import torch
from stable_baselines3 import PPO
from stable_baselines3.common.distributions import CategoricalDistribution
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.policies import MultiInputActorCriticPolicy
from stable_baselines3.common.type_aliases import GymEnv, Schedule
from stable_baselines3.common.vec_env import DummyVecEnv
from torch import Tensor

from phone_gym.agents.trained.network import MASKED, NetworkConfig, PointerNetwork
from phone_gym.envs.discrete.rows import ROW_COUNT
from phone_gym.training import ppo
from phone_gym.training.episodes import EnvMaker
from phone_gym.training.shaping import KeepProgress

__all__ = ["PointerPolicy", "make_ppo"]


class PointerPolicy(MultiInputActorCriticPolicy):
    """For PPO, A2C or sb3-contrib's MaskablePPO. `network` is `NetworkConfig`'s fields.

    It applies the observation's mask itself. MaskablePPO's `action_masks` can forbid more.
    """

    def __init__(self, *args: Any, network: dict[str, Any] | None = None, **kwargs: Any) -> None:
        self._network_fields = network or {}
        super().__init__(*args, **kwargs)

    def _build(self, lr_schedule: Schedule) -> None:
        pixels = "image" in self.observation_space.keys()  # type: ignore[attr-defined]  # noqa: SIM118
        config = NetworkConfig.model_validate({"pixels": pixels} | self._network_fields)
        self.network = PointerNetwork(config)
        settings: dict[str, Any] = {"lr": lr_schedule(1), **self.optimizer_kwargs}
        if "fused" in inspect.signature(self.optimizer_class).parameters:
            settings.setdefault("fused", True)
        self.optimizer = self.optimizer_class(self.network.parameters(), **settings)

    def make_features_extractor(self) -> Any:
        """The network reads the observation as it is."""
        return _NoFeatures()

    def _get_constructor_parameters(self) -> dict[str, Any]:
        return super()._get_constructor_parameters() | {"network": self._network_fields}

    def _judge(self, obs: Any, masks: Any = None) -> tuple[CategoricalDistribution, Tensor]:
        if "image" in obs:  # SB3 has put the channels first
            obs = obs | {"image": obs["image"].permute(0, 2, 3, 1)}
        logits, values = self.network(obs)
        if masks is not None:
            allowed = torch.as_tensor(masks, dtype=torch.bool, device=logits.device)
            logits = logits.masked_fill(~allowed.reshape(logits.shape), MASKED)
        return CategoricalDistribution(ROW_COUNT).proba_distribution(logits), values[:, None]

    def forward(
        self, obs: Any, deterministic: bool = False, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self._judge(obs, action_masks)
        actions = distribution.get_actions(deterministic)
        return actions, values, distribution.log_prob(actions)

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        distribution, values = self._judge(obs, action_masks)
        return values, distribution.log_prob(actions), distribution.entropy()

    def get_distribution(self, obs: Any, action_masks: Any = None) -> CategoricalDistribution:
        return self._judge(obs, action_masks)[0]

    def predict(
        self,
        observation: Any,
        state: Any = None,
        episode_start: Any = None,
        deterministic: bool = False,
        action_masks: Any = None,
    ) -> tuple[Any, Any]:
        if action_masks is None:
            return super().predict(observation, state, episode_start, deterministic)
        self.set_training_mode(False)
        obs, is_batch = self.obs_to_tensor(observation)
        with torch.no_grad():
            actions = self(obs, deterministic, action_masks)[0].cpu().numpy()
        return actions if is_batch else actions.squeeze(0), state

    def predict_values(self, obs: Any) -> Tensor:
        return self._judge(obs)[1]


# MaskablePPO takes only policies of this class. Registering keeps sb3-contrib optional.
with suppress(ModuleNotFoundError):
    from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy

    MaskableActorCriticPolicy.register(PointerPolicy)


class _NoFeatures(torch.nn.Identity):
    features_dim = 0


def make_ppo(env: GymEnv, **overrides: Any) -> PPO:
    """PPO with `PointerPolicy`, and settings that suit it. The rest go to `PPO`."""
    settings: dict[str, Any] = {
        "n_steps": ppo.ROUND // getattr(env, "num_envs", 1),
        "batch_size": ppo.MINIBATCH,
        "n_epochs": ppo.EPOCHS,
        "learning_rate": ppo.LEARNING_RATE,
        "gamma": ppo.GAMMA,
        "gae_lambda": ppo.LAMBDA,
        "clip_range": ppo.CLIP,
        "ent_coef": ppo.ENTROPY_WEIGHT,
        "vf_coef": ppo.VALUE_WEIGHT,
        "max_grad_norm": ppo.GRADIENT_NORM,
        "device": "cpu",
    }
    model = PPO(PointerPolicy, env, **settings | overrides)
    envs, gamma = model.get_env(), model.gamma
    assert envs is not None
    if not (all(envs.env_is_wrapped(KeepProgress)) and all(envs.env_method("suits", gamma))):
        remedy = f"Make each env with discount={gamma}, and wrap it in KeepProgress."
        warnings.warn(f"PPO may learn to stall on these rewards. {remedy}", stacklevel=2)
    return model


class _Learner:
    def __init__(self, model: PPO, envs: DummyVecEnv) -> None:
        assert isinstance(model.policy, PointerPolicy)
        self.network, self.optimiser = model.policy.network, model.policy.optimizer
        self._model, self._envs = model, envs

    def improve(self, learning_rate: float) -> ppo.Round:
        model, before = self._model, self._model.num_timesteps
        model.lr_schedule = lambda _: learning_rate
        model.learn(model.n_steps * model.n_envs, reset_num_timesteps=False)
        logged = model.logger.name_to_value
        losses = {
            "policy_loss": float(logged["train/policy_gradient_loss"]),
            "value_loss": float(logged["train/value_loss"]),
            "entropy": -float(logged["train/entropy_loss"]),
        }
        endings = [each for taken in self._envs.env_method("take_endings") for each in taken]
        return ppo.Round(model.num_timesteps - before, endings, losses)


@contextmanager
def learner(
    maker: EnvMaker, start: PointerNetwork, entropy_weight: float, seed: int
) -> Iterator[ppo.Learner]:
    with ExitStack() as stack:
        count = len(maker.phones) or ppo.ENVS
        envs = DummyVecEnv([lambda: stack.enter_context(maker.for_training())] * count)
        fields = {"network": start.config.model_dump()}
        model = make_ppo(envs, ent_coef=entropy_weight, seed=seed, policy_kwargs=fields)
        model.set_logger(Logger(None, []))  # or each round would make a temporary folder
        made = _Learner(model, envs)
        made.network.load_state_dict(start.state_dict())
        yield made
