"""Optional dependencies."""

import importlib.util

_MODULES = {"llm": "openai", "rllib": "ray", "sb3": "stable_baselines3", "wandb": "wandb"}


class MissingExtraError(ImportError):
    """An optional dependency is not installed."""


def require_extra(extra: str, purpose: str) -> None:
    if importlib.util.find_spec(_MODULES[extra]) is None:
        raise MissingExtraError(
            f'{purpose} needs the `{extra}` extra. In your clone, run: pip install ".[{extra}]"'
        )
