"""Fixtures that every test may use."""

from collections.abc import Iterator
from pathlib import Path

import gymnasium as gym
import pytest

from phone_gym.simulator.server import Server, serving

CONTRACT_SUITE = "test_device_contract.py"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--device",
        metavar="URL",
        help="Run only the device contract suite, on the phone at this WebDriverAgent URL.",
    )


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.getoption("--device") is not None:
        others = [item for item in items if item.path.name != CONTRACT_SUITE]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item.path.name == CONTRACT_SUITE]


@pytest.fixture(autouse=True)
def _private_journals(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.fixture
def private_registry(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Forgets the tasks that the test registers."""
    monkeypatch.setattr("phone_gym.tasks.catalog._registered", {})
    known = set(gym.registry)
    yield
    for env_id in gym.registry.keys() - known:
        del gym.registry[env_id]


@pytest.fixture
def server() -> Iterator[Server]:
    """A new simulator behind a WebDriverAgent server on loopback."""
    with serving(scale=1) as running:
        yield running


@pytest.fixture(scope="session")
def corpus() -> Path:
    """Other projects' captures and task files, which are read in place."""
    path = Path(__file__).resolve().parents[2] / "shared" / "corpus"
    if not path.is_dir():
        pytest.skip(f"There is no corpus at {path}.")
    return path
