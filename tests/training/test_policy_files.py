import json

import numpy as np
import pytest
import torch

from phone_gym import PhoneEnv
from phone_gym.agents.trained import TrainedAgent, load_policy, save_policy
from phone_gym.agents.trained.network import NetworkConfig, PointerNetwork
from phone_gym.envs.features import FEATURE_VERSION


@pytest.fixture
def saved(tmp_path):
    save_policy(PointerNetwork(NetworkConfig(width=8)), tmp_path)
    return tmp_path / "policy.npz"


def rewrite(path, header=(), **changes):
    with np.load(path) as archive:
        arrays = dict(archive)
    fields = json.loads(arrays["header"].tobytes()) | dict(header)
    arrays["header"] = np.frombuffer(json.dumps(fields).encode(), np.uint8)
    np.savez(path, **arrays | changes)


@pytest.mark.parametrize("name", ["a folder", "deep/file.npz"])
def test_a_saved_policy_is_the_same_policy(tmp_path, name):
    network = PointerNetwork(NetworkConfig(width=16, layers=2, pixels=True))
    save_policy(network, tmp_path / name)
    state = torch.get_rng_state()
    agent = TrainedAgent(tmp_path / name)
    assert torch.equal(state, torch.get_rng_state())
    assert (agent.fingerprint, agent.obs_mode) == (TrainedAgent(network).fingerprint, "pixels")
    assert agent.fingerprint != TrainedAgent(PointerNetwork(network.config)).fingerprint


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ({"feature_version": FEATURE_VERSION + 1}, f"version {FEATURE_VERSION + 1} of the feat"),
        ({"feature_version": None}, "version None of the features"),
        ({"format": 2}, "has format 2"),
        ({"network": {"width": 16}}, "do not fit"),
        ({"network": {"width": 10**9}}, "do not fit"),
    ],
)
def test_another_version_is_refused(saved, header, message):
    rewrite(saved, header)
    with pytest.raises(ValueError, match=message):
        load_policy(saved)


def test_diverged_weights_are_refused(saved):
    name, weights = next(iter(load_policy(saved).state_dict().items()))
    rewrite(saved, **{f"weights/{name}": weights.numpy() * np.nan})
    with pytest.raises(ValueError, match="not finite"):
        load_policy(saved)


def test_pickled_objects_are_not_loaded(saved):
    rewrite(saved, extra=np.array([{"a": 1}], object))
    with pytest.raises(ValueError, match="not a phone_gym policy"):
        load_policy(saved)


def test_a_damaged_file_is_refused_or_loads_unchanged(saved):
    whole, fingerprint = saved.read_bytes(), TrainedAgent(saved).fingerprint
    rng = np.random.default_rng(0)
    for length in (0, 3, *rng.integers(len(whole), size=10)):
        saved.write_bytes(whole[:length])
        with pytest.raises(ValueError, match="damaged"):
            load_policy(saved)
    results = set()
    # An archive's own structure is at its two ends.
    for place in (*rng.integers(len(whole), size=20), *rng.integers(-1500, 200, size=150)):
        damaged = bytearray(whole)
        damaged[place] ^= rng.integers(1, 256)
        saved.write_bytes(damaged)
        try:
            results.add(TrainedAgent(saved).fingerprint)
        except ValueError as error:
            results.add(str(saved) in str(error))
    assert results - {fingerprint} == {True}


def test_a_failed_save_leaves_the_last_policy(saved, monkeypatch):
    before = saved.read_bytes()

    def full(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_policy(PointerNetwork(), saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize(("pixels", "given"), [(False, "tree"), (True, "features")])
def test_the_wrong_observation_mode_is_named(pixels, given):
    agent = TrainedAgent(PointerNetwork(NetworkConfig(pixels=pixels)))
    observation, _ = PhoneEnv("reminders.create", obs_mode=given).reset(seed=0)
    with pytest.raises(ValueError, match=f'needs obs_mode="{agent.obs_mode}"'):
        agent.act(observation)
