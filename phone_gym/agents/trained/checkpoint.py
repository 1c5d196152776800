"""A policy on disk: one NumPy archive of plain arrays, so that loading it runs no code."""

import hashlib
import importlib.util
import json
import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from phone_gym.agents.trained.migration import from_version_1
from phone_gym.core.extras import require_extra
from phone_gym.core.files import atomic_write
from phone_gym.envs.features import FEATURE_VERSION

if TYPE_CHECKING:
    from phone_gym.agents.trained.network import PointerNetwork

FORMAT = 1
POLICY_FILE = "policy.npz"
_FROM_SB3 = "Save one from Stable-Baselines3 with save_policy(model.policy.network, FOLDER)."

Arrays = Mapping[str, NDArray[Any]]
Location = str | os.PathLike[str]


class Checkpoint(NamedTuple):
    network: "PointerNetwork"
    training: dict[str, Any] | None = None  # how far `phone-gym train` had come, as JSON
    optimiser: Arrays = MappingProxyType({})


def is_policy(name: Location) -> bool:
    """Whether it names a policy's file or a training run's folder, sound or not."""
    path = Path(name).expanduser()
    return path.suffix in (".npz", ".zip") or os.path.isfile(path / POLICY_FILE)


def save_policy(network: "PointerNetwork", path: Location) -> None:
    """Saves a network for `TrainedAgent`, in a folder or in a file that ends in `.npz`.

    That of a Stable-Baselines3 model with `PointerPolicy` is `model.policy.network`.
    """
    if not hasattr(network, "reader"):
        raise TypeError(f"{type(network).__name__} is no PointerNetwork. {_FROM_SB3}")
    write_checkpoint(Checkpoint(network), path)


def load_policy(path: Location) -> "PointerNetwork":
    """Raises `ValueError` unless this version of phone_gym can run it."""
    return read_checkpoint(path).network


def write_checkpoint(checkpoint: Checkpoint, path: Location) -> None:
    """Whole, or not at all."""
    network, training, optimiser = checkpoint
    header = {
        "format": FORMAT,
        "feature_version": FEATURE_VERSION,
        "network": network.config.stored(),
        "training": training,
    }
    arrays: dict[str, Any] = {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
    arrays |= {f"weights/{name}": array for name, array in _weights(network).items()}
    arrays |= {f"optimiser/{name}": array for name, array in optimiser.items()}
    with atomic_write(_file(path), is_only_writer=True) as file:
        np.savez(file, **arrays)


def read_checkpoint(path: Location) -> Checkpoint:
    file = _file(path)
    header, arrays = _read(file)
    if (header.get("format"), header.get("feature_version")) == (FORMAT, 1):
        header, arrays = header | {"feature_version": 2}, from_version_1(arrays)
    _require_versions(header, file)
    if importlib.util.find_spec("torch") is None:
        require_extra("sb3", "A trained policy")
    import torch

    from phone_gym.agents.trained.network import NetworkConfig, PointerNetwork

    misfit = ValueError(f"{file} holds weights that do not fit the policy network.")
    try:
        config = NetworkConfig.model_validate(header.get("network"))
    except ValueError as error:
        raise misfit from error
    with torch.random.fork_rng(devices=[]):  # the initial weights are only overwritten
        network = PointerNetwork(config)
    weights = _under("weights/", arrays)
    try:
        network.load_state_dict({name: torch.from_numpy(each) for name, each in weights.items()})
    except (ValueError, RuntimeError, TypeError) as error:
        raise misfit from error
    if network.reader is not None and not network.reader.has_its_encoder():
        raise ValueError(f"{file} was trained with another encoder than {config.encoder!r} is now.")
    if not all(np.isfinite(each).all() for each in weights.values()):
        raise ValueError(f"{file} holds weights that are not finite: its training diverged.")
    return Checkpoint(network, header.get("training"), _under("optimiser/", arrays))


def fingerprint(network: "PointerNetwork") -> str:
    return _digest(_weights(network))


def stored_fingerprint(path: Location) -> str:
    """Of the weights as they were saved, which a migration leaves alone."""
    return _digest(_under("weights/", _read(_file(path))[1]))


def _digest(weights: Arrays) -> str:
    digest = hashlib.sha256()
    for array in weights.values():
        digest.update(array.tobytes())
    return digest.hexdigest()[:16]


def _file(path: Location) -> Path:
    path = Path(path).expanduser()
    return path if path.suffix == ".npz" and not path.is_dir() else path / POLICY_FILE


def _weights(network: "PointerNetwork") -> Arrays:
    return {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}


def _under(prefix: str, arrays: Arrays) -> Arrays:
    return {n.removeprefix(prefix): each for n, each in arrays.items() if n.startswith(prefix)}


def _read(file: Path) -> tuple[dict[str, Any], Arrays]:
    if file.parent.suffix == ".zip" and file.parent.is_file():
        raise ValueError(f"{file.parent} is not a phone_gym policy. {_FROM_SB3}")
    if not file.is_file():
        raise ValueError(f"There is no policy at {file}.")
    try:
        with file.open("rb") as stream, np.lib.npyio.NpzFile(stream, allow_pickle=False) as archive:
            arrays = {name: np.asarray(archive[name]) for name in archive.files}
        return dict(json.loads(arrays["header"].tobytes())), arrays
    except PermissionError:
        raise
    except Exception as error:  # zipfile and NumPy have a dozen kinds, by where the damage is
        raise ValueError(f"{file} is not a phone_gym policy, or is damaged.") from error


def _require_versions(header: dict[str, Any], file: Path) -> None:
    if (found := header.get("format")) != FORMAT:
        raise ValueError(f"{file} has format {found!r}; this phone_gym reads format {FORMAT}.")
    if (found := header.get("feature_version")) != FEATURE_VERSION:
        raise ValueError(
            f"{file} was trained on version {found!r} of the features, and this phone_gym gives"
            f" version {FEATURE_VERSION}. Train it again, or use the phone_gym that made it."
        )
