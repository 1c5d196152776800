import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from episodes import play
from gymnasium.wrappers import FrameStackObservation
from stable_baselines3 import A2C, PPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack
from sweep_runs import no_report, rows, sweep  # noqa: F401
from trainings import CREATE, QUICK_LESSON, series, success, train, write_open_page

from phone_gym import PhoneEnv
from phone_gym.agents.trained import TrainedAgent, save_policy
from phone_gym.agents.trained.network import PointerNetwork
from phone_gym.core.errors import DeviceError
from phone_gym.simulator import Simulator
from phone_gym.training import KeepProgress, MidTaskStarts, ppo
from phone_gym.training.episodes import EnvMaker
from phone_gym.training.sb3 import PointerPolicy, make_ppo

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_sb3.py"


@pytest.fixture(scope="module")
def learnt(tmp_path_factory):
    """The task, and the folder of a run that has learnt it."""
    folder = tmp_path_factory.mktemp("learnt")
    task, out = write_open_page(folder), folder / "run"
    code, said = train("sb3", out, task, *QUICK_LESSON, "--steps", 5000)
    assert code == 0, said
    return task, out


def test_ppo_clearly_beats_random(learnt):
    task, out = learnt
    (_, untrained), (_, trained) = series(out, "eval/success_rate")
    assert max(untrained, success(None, task)) <= 0.1
    assert trained == success(TrainedAgent(out), task) >= 0.8


@pytest.mark.usefixtures("no_report")
def test_the_checkpoint_is_an_agent_on_either_phone(learnt, tmp_path, server):
    (task, out), played = learnt, []
    for name, device in {"here": "sim", "served": server.url}.items():
        words = "--agent", out, "--device", device, "--split", "test", "--seeds", 3
        assert sweep(tmp_path / name, task, *words)[0] == 0
        played.append([(r["outcome"], r["steps"], r["instruction"]) for r in rows(tmp_path / name)])
    assert played[0] == played[1]
    assert "success" in played[1][0]


@pytest.mark.usefixtures("short_rounds")
def test_the_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [str(EXAMPLE), str(tmp_path), "--steps", "32"])
    model = runpy.run_path(str(EXAMPLE))["model"]
    assert "of 50 episodes" in capsys.readouterr().out
    assert TrainedAgent(tmp_path).fingerprint == TrainedAgent(model.policy.network).fingerprint


@pytest.mark.usefixtures("short_rounds")
@pytest.mark.parametrize("obs_mode", ["features", "pixels"])
def test_sb3s_own_predict_and_save_keep_the_mask(tmp_path, obs_mode):
    env = PhoneEnv(CREATE, obs_mode=obs_mode)
    model = make_ppo(KeepProgress(env), seed=0).learn(32)
    model.save(tmp_path / "model")
    loaded, (observation, _) = PPO.load(tmp_path / "model"), env.reset(seed=0)
    batch = {key: np.stack([value] * 200) for key, value in observation.items()}
    drawn = set(loaded.predict(batch)[0])
    assert len(drawn) > 5
    assert drawn <= set(np.flatnonzero(observation["action_mask"]))
    best = loaded.predict(observation, deterministic=True)[0]
    assert best == TrainedAgent(model.policy.network).act(observation)


@pytest.mark.usefixtures("short_rounds")
def test_the_image_is_learnt_from(tmp_path):
    words = "--obs-mode", "pixels", "--steps", 64, "--test-episodes", 0
    assert train("sb3", tmp_path, write_open_page(tmp_path), *words)[0] == 0
    before, after = (TrainedAgent(tmp_path / f"checkpoints/{n}.npz").network for n in (0, 64))
    assert not torch.equal(next(before.picture.parameters()), next(after.picture.parameters()))
    observation, _ = PhoneEnv(CREATE, obs_mode="pixels").reset(seed=0)
    batch = {key: torch.tensor(value)[None] for key, value in observation.items()}
    assert not torch.equal(after(batch)[0], after(batch | {"image": batch["image"] * 0})[0])


@pytest.mark.usefixtures("short_rounds")
def test_an_unscored_step_is_worth_its_state_and_a_failure_nothing(monkeypatch):
    def unplugged(*_):
        raise DeviceError("The cable is out.")

    monkeypatch.setattr(Simulator, "tap", unplugged)
    envs = DummyVecEnv([EnvMaker((CREATE,), reward_mode="sparse").for_training])
    model = make_ppo(envs, seed=0, n_steps=128, learning_rate=0)
    torch.nn.init.zeros_(model.policy.network.value.weight)
    torch.nn.init.ones_(model.policy.network.value.bias)
    buffer = model.learn(128).rollout_buffer
    targets = buffer.returns.ravel()[np.flatnonzero(buffer.episode_starts[1:, 0])]
    outcomes = [ending.outcome for ending in envs.env_method("take_endings")[0]]
    found = {(outcome, round(float(t), 3)) for outcome, t in zip(outcomes, targets, strict=False)}
    assert found >= {("failure", 0), ("device_error", ppo.GAMMA)}
    assert ("device_error", 0) not in found


def test_a2c_updates_the_policy():
    model = A2C(PointerPolicy, PhoneEnv(CREATE), seed=0)
    before = TrainedAgent(model.policy.network).fingerprint
    assert TrainedAgent(model.learn(10).policy.network).fingerprint != before


@pytest.mark.parametrize(("share", "logged"), [(0, True), (1, None)])
def test_sb3_is_told_of_no_win_that_the_oracle_began(share, logged):
    info = play(MidTaskStarts(PhoneEnv(CREATE), share), seed=3).info
    assert (info["outcome"], info.get("is_success")) == ("success", logged)


def test_a_frame_stack_is_refused_with_the_remedy():
    observation, _ = FrameStackObservation(PhoneEnv(CREATE), 2).reset(seed=0)
    with pytest.raises(ValueError, match="remove any frame stack"):
        TrainedAgent(PointerNetwork()).act(observation)
    with pytest.raises(ValueError, match="remove any frame stack"):
        PPO(PointerPolicy, VecFrameStack(DummyVecEnv([lambda: PhoneEnv(CREATE)]), 2)).learn(1)


@pytest.mark.usefixtures("no_report")
def test_sb3s_own_file_is_refused_with_the_way_to_one_that_plays(tmp_path):
    model, remedy = PPO(PointerPolicy, PhoneEnv(CREATE)), "save_policy(model.policy.network"
    model.save(tmp_path / "mine.zip")
    code, said = sweep(tmp_path / "run", CREATE, "--agent", tmp_path / "mine.zip")
    assert (code, remedy in said) == (2, True)
    with pytest.raises(TypeError, match=r"model\.policy\.network"):
        save_policy(model, tmp_path / "mine")
    save_policy(model.policy.network, tmp_path / "mine")
    assert sweep(tmp_path / "run", CREATE, "--agent", tmp_path / "mine")[0] == 0
