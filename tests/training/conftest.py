import pytest


@pytest.fixture
def short_rounds(monkeypatch):
    for name, value in {"ENVS": 2, "ROUND": 32, "MINIBATCH": 32, "EPOCHS": 1}.items():
        monkeypatch.setattr(f"phone_gym.training.ppo.{name}", value)


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """So that a seed gives the same weights on any number of cores."""
    import torch

    torch.set_num_threads(1)
