"""Plays a sweep into a run's folder, and picks up where it stopped."""

import json
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import gymnasium as gym
from filelock import FileLock, Timeout

from phone_gym.core.errors import DeviceError
from phone_gym.envs import PhoneEnv
from phone_gym.evaluation.agents import AgentMaker, agent_maker
from phone_gym.evaluation.sweep import CLEAN, Job, Sweep
from phone_gym.perturbations.catalog import find_profiles
from phone_gym.records.episodes import EpisodeRecord, Evidence
from phone_gym.records.evidence import Recorder
from phone_gym.records.store import RunFolder
from phone_gym.tasks.catalog import portable_source
from phone_gym.tasks.task import Task
from phone_gym.wrappers import Ambiguity, AskUser, Perturb

_UNPREPARED_IN_A_ROW = 3


class Runner:
    def __init__(self, sweep: Sweep, tasks: list[Task], device: str, run: RunFolder) -> None:
        self._sweep, self._device, self._run = sweep, device, run
        self._makers: dict[str, AgentMaker] = {name: agent_maker(name) for name in sweep.agents}
        for task in tasks:
            task.require(sweep.split)
        if profiles := [name for name in sweep.perturbations if name != CLEAN]:
            find_profiles(profiles)
        self.jobs = list(sweep.jobs(tasks))

    def play(self) -> Iterator[Job]:
        """Gives each job once it has its row, or is found not to apply."""
        with self._folder():
            self._run.set_aside("unscored.jsonl", lambda record: not record.is_scored)
            scored = {record.key for record in self._run.records()}
            skipped: dict[str, set[str]] = {}
            unprepared: list[str] = []
            for job in self.jobs:
                reason = self._sweep.why_not(job)
                if not reason and job.key not in scored:
                    reason, is_unprepared = self._play(job)
                    unprepared = [*unprepared, job.task.id] if is_unprepared else []
                if reason and job.task.id not in skipped.setdefault(reason, set()):
                    skipped[reason].add(job.task.id)
                    self._run.save("not_applicable.json", _listed(skipped))
                if len(set(unprepared)) == _UNPREPARED_IN_A_ROW and self._sweep.is_on_phone:
                    raise DeviceError(
                        f"{self._device} could not be prepared for three tasks in a row. See"
                        " `phone-gym doctor`; the same command then resumes."
                    )
                yield job

    @contextmanager
    def _folder(self) -> Iterator[None]:
        path, settings = self._run.path, self._run.path / "sweep.json"
        path.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(path / ".sweep.lock").acquire(blocking=False)
        except Timeout:
            raise ValueError(f"Another sweep is running in {path}.") from None
        with held:
            if settings.exists():
                begun = Sweep.model_validate_json(settings.read_bytes())
                if changed := [
                    name for name, value in begun if value != getattr(self._sweep, name)
                ]:
                    cause = f"was begun with other {', '.join(changed)}"
                    raise ValueError(f"{path} {cause}; choose another folder.")
            elif self._run.episodes_file.exists():
                raise ValueError(
                    f"{path} holds episodes that are no sweep's; choose another folder."
                )
            self._run.save(settings.name, self._sweep.model_dump_json(indent=2))
            self._run.episodes_file.touch()
            yield

    def _play(self, job: Job) -> tuple[str, bool]:
        """Gives why it turned out not to apply, and whether the phone could not be prepared."""
        condition = job.condition._asdict()
        labels = {"key": job.key, "agent": condition.pop("agent"), "condition": condition}
        kept: list[Evidence] = []
        with closing(self._env(job, kept)) as env:
            try:
                observation, info = env.reset(seed=job.seed)
            except DeviceError as error:
                row = EpisodeRecord.model_validate(labels | _unprepared(job, self._device, error))
                self._run.add(Evidence(row, {}))
                return "", True
            if info.get("profile") == "":
                return f"{job.condition.perturbation} is about the same setting", False
            agent = self._makers[job.condition.agent](env, job.seed)
            agent.reset()
            while "outcome" not in info:
                observation, _, _, _, info = env.step(agent.act(observation))
        ((record, pictures),) = kept
        self._run.add(Evidence(record.model_copy(update=labels), pictures))
        return "", False

    def _env(self, job: Job, kept: list[Evidence]) -> gym.Env[Any, Any]:
        sweep, (agent, obs_mode, perturbation, tier, _) = self._sweep, job.condition
        source = portable_source(job.task)
        phone = PhoneEnv(source, self._device, obs_mode=obs_mode, split=sweep.split)
        phone.add_hook(Recorder(kept.append, phone, agent, sweep.every_step))
        env: gym.Env[Any, Any] = phone
        if sweep.ask or sweep.tiers != ("standard",):
            env = Ambiguity(env, tier)
        if perturbation != CLEAN:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", ".*not applicable")  # the report lists these
                env = Perturb(env, perturbation)
        return AskUser(env) if sweep.ask else env


def _listed(skipped: dict[str, set[str]]) -> str:
    tasks = {reason: sorted(ids) for reason, ids in skipped.items()}
    return json.dumps({"format": 1, "tasks": tasks}, indent=2)


def _unprepared(job: Job, device: str, error: DeviceError) -> dict[str, Any]:
    what = {"format": 1, "task": job.task.id, "seed": job.seed, "device": device}
    return what | {"outcome": "device_error", "progress": 0, "steps": 0, "cause": str(error)}
