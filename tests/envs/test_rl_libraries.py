"""The env in Gymnasium's and Stable-Baselines3's own hands."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from episodes import play
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from task_files import AWKWARD, write_task

import phone_gym

CREATE = "Phone-reminders.create-v0"
IDS = ["Phone-v0", *(f"Phone-{task}-v0" for task in phone_gym.task_ids())]
MODES = ["features", "pixels", "tree", "screenshot", "both", "marks", "adaptive"]


@pytest.mark.each_task
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("env_id", IDS)
def test_every_id_passes_gymnasiums_check(env_id):
    check_env(gym.make(env_id).unwrapped)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("action_mode", ["discrete", "text"])
@pytest.mark.parametrize("obs_mode", MODES)
def test_every_mode_passes_gymnasiums_check(obs_mode, action_mode):
    env = gym.make(CREATE, obs_mode=obs_mode, action_mode=action_mode)
    assert play(env).outcome == "success"
    check_env(env.unwrapped)


@pytest.mark.filterwarnings("ignore:.*unconventional shape")
def test_stock_ppo_trains():
    import torch
    from stable_baselines3 import PPO
    from stable_baselines3.common import env_checker

    torch.set_num_threads(1)
    env_checker.check_env(gym.make(CREATE))
    model = PPO("MultiInputPolicy", gym.make(CREATE), n_steps=64, n_epochs=1, seed=0)
    before = model.policy.parameters_to_vector()
    after = model.learn(128).policy.parameters_to_vector()
    assert np.isfinite(after).all()
    assert (after != before).any()
    assert len(model.ep_success_buffer) > 0


@pytest.mark.parametrize("obs_mode", ["features", "both"])
@pytest.mark.parametrize("kind", ["sync", "async"])
def test_vector_envs_give_what_single_envs_give(tmp_path, kind, obs_mode):
    tasks = [write_task(tmp_path, parameters={"title": [AWKWARD]}), "reminders.create"]
    makers = [partial(gym.make, "phone_gym:Phone-v0", tasks=t, obs_mode=obs_mode) for t in tasks]
    singles = [play(make(), seed=seed) for seed, make in enumerate(makers)]
    if kind == "sync":
        envs = gym.vector.SyncVectorEnv(makers)
    else:
        shared = obs_mode == "features"
        envs = gym.vector.AsyncVectorEnv(makers, shared_memory=shared, context="spawn")
    try:
        batch, infos = envs.reset(seed=0)
        for step in range(len(singles[0].observations)):
            if step:
                batch, rewards, _, _, infos = envs.step([s.actions[step - 1] for s in singles])
                assert list(rewards) == [single.rewards[step - 1] for single in singles]
            for index, single in enumerate(singles):
                seen = {key: values[index] for key, values in batch.items()}
                np.testing.assert_equal(seen, single.observations[step])
                told = {key: infos[key][index] for key in single.infos[step]}
                np.testing.assert_equal(told, single.infos[step])
        assert [mask.any() for mask in envs.call("action_masks")] == [True, True]
    finally:
        envs.close()


def test_text_in_shared_memory_is_refused():
    with pytest.raises(ValueError, match="shared_memory=False"):
        gym.make_vec(CREATE, 2, vectorization_mode="async", obs_mode="tree")


@pytest.mark.usefixtures("private_registry")
def test_a_spec_round_trips_through_json_from_any_folder(tmp_path, monkeypatch):
    phone_gym.register_tasks(write_task(tmp_path, "registered"))
    write_task(tmp_path / "near", "relative")
    monkeypatch.chdir(tmp_path)
    envs = [
        gym.make(CREATE, obs_mode="both", screenshot_size=(200, 100), split="test"),
        gym.make("Phone-v0"),
        gym.make("Phone-registered-v0"),
        gym.make("Phone-v0", tasks=Path("near")),
        gym.make("Phone-v0", tasks=["settings.*", Path("near/relative.yaml"), "registered"]),
    ]
    monkeypatch.chdir(tmp_path / "near")
    assert json.loads(envs[-1].spec.to_json())["kwargs"]["tasks"][-1].endswith("registered.yaml")
    for env in envs:
        for spec in (env.spec, EnvSpec.from_json(env.spec.to_json())):
            twin = gym.make(spec)
            assert twin.unwrapped.task_ids == env.unwrapped.task_ids
            assert json.loads(twin.spec.to_json()) == json.loads(env.spec.to_json())
            np.testing.assert_equal(twin.reset(seed=1), env.reset(seed=1))


def run_python(code, **variables):
    command, variables = [sys.executable, "-c", code], os.environ | variables
    return subprocess.run(command, env=variables, check=True, capture_output=True).stdout


DIGEST = """
import hashlib, phone_gym
from phone_gym.agents import Oracle, RandomAgent
env, digest = phone_gym.PhoneEnv(obs_mode="pixels", max_steps=20), hashlib.sha256()
for seed in range(12):
    observation, info = env.reset(seed=seed)
    agent = Oracle(env) if seed % 2 else RandomAgent(env, seed)
    while "outcome" not in info:
        observation, reward, _, _, info = env.step(agent.act(observation))
        digest.update(b"".join(array.tobytes() for array in observation.values()))
        digest.update(repr((reward, info)).encode())
print(digest.hexdigest())
"""


def test_a_seed_gives_the_same_episodes_in_another_process():
    assert run_python(DIGEST, PYTHONHASHSEED="1") == run_python(DIGEST, PYTHONHASHSEED="2") != b""


def test_the_simulator_loads_no_extra_no_client_and_no_server():
    code = (
        f"import sys, gymnasium, phone_gym; gymnasium.make({CREATE!r}).reset(); print(*sys.modules)"
    )
    loaded = set(run_python(code).decode().split())
    assert "phone_gym" in loaded
    assert not loaded & {"torch", "stable_baselines3", "wda", "starlette", "uvicorn", "typer"}
