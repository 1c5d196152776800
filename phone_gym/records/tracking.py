"""A Weights & Biases run whose failures are only ever warnings."""

import os
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from phone_gym.core.extras import require_extra
from phone_gym.records.metrics import STEP

if TYPE_CHECKING:
    import wandb

_LONGEST_PROJECT = 128
_NOT_IN_A_PROJECT = "/\\#?%:"
# In seconds. W&B's own settings win, from WANDB_INIT_TIMEOUT and WANDB_FINISH_TIMEOUT.
_TIMEOUTS = {"init_timeout": 30, "finish_timeout": 120}
# By default W&B also uploads the terminal's text, the command line and the git diff. Those can
# hold what a phone showed, or a key.
_ONLY_WHAT_IS_LOGGED: dict[str, Any] = {
    "console": "off",
    "disable_git": True,
    "save_code": False,
    "x_disable_meta": True,
    "x_disable_stats": True,
    "x_disable_machine_info": True,
    "x_save_requirements": False,
}
# Or its closing lines would push our own results off the terminal.
_BRIEF: dict[str, Any] = {"max_end_of_run_history_metrics": 0, "max_end_of_run_summary_metrics": 0}


class TrackingWarning(UserWarning):
    """W&B failed. Nothing local is affected."""


def check_project(project: str) -> None:
    """Refuses, before any work is done, what W&B would only refuse after it."""
    require_extra("wandb", "Logging to W&B")
    if not 0 < len(project.strip()) <= _LONGEST_PROJECT or set(project) & set(_NOT_IN_A_PROJECT):
        raise ValueError(
            f"{project!r} cannot name a W&B project: use 1 to {_LONGEST_PROJECT} characters, and"
            f" none of {' '.join(_NOT_IN_A_PROJECT)}. A team goes in WANDB_ENTITY."
        )


class Tracker:
    """A context manager that logs to `project`, or does nothing if that is None.

    W&B's files go in `folder`/wandb. Without a login or a server the run is kept there offline.
    """

    def __init__(
        self,
        project: str | None,
        folder: str | os.PathLike[str],
        config: Mapping[str, Any],
        job_type: str = "train",
    ) -> None:
        if project is not None:
            check_project(project)
        self._project, self._config, self._job_type = project, _without_urls(config), job_type
        self._folder = Path(folder).expanduser().absolute()
        self._run: wandb.Run | None = None
        self._failed: set[str] = set()

    @property
    def is_active(self) -> bool:
        return self._run is not None

    def __enter__(self) -> Self:
        if self._project is not None:
            with self.attempt("start"):
                self._run = self._start()
                self._run.define_metric("*", step_metric=STEP)
        return self

    def log(self, metrics: Mapping[str, Any], step: int) -> None:
        """`step` counts environment steps. It may repeat, or go back after a resume."""
        if self._run is not None:
            with self.attempt("log"):
                # Not `step=`, under which W&B drops any row that does not advance it.
                self._run.log({**metrics, STEP: step})

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        run, self._run = self._run, None
        if run is not None:
            with self.attempt("finish", f"To upload the rest: wandb sync {Path(run.dir).parent}"):
                run.finish(exit_code=int(kind is not None))

    @contextmanager
    def attempt(self, what: str, advice: str = "Local results are not affected.") -> Iterator[None]:
        """Turns a failure into a warning, once for each `what`."""
        try:
            yield
        except Exception as error:
            if what not in self._failed:
                self._failed.add(what)
                cause = str(error).strip().rstrip(".") or type(error).__name__
                warnings.warn(f"W&B could not {what}: {cause}. {advice}", TrackingWarning, 1)

    def _start(self) -> "wandb.Run":
        import wandb

        self._folder.mkdir(parents=True, exist_ok=True)
        if wandb.setup().settings.mode not in ("online", "shared"):
            return self._init()
        later = f"Logging offline. To upload later: wandb sync {self._folder}/wandb/latest-run"
        with self.attempt("connect", later):
            # Or `init` would wait at a prompt for a key. Beside a user's own run, `login` says no.
            if wandb.run is None and not wandb.login(prompt=False, verify=False):
                raise PermissionError("nobody is logged in; run `wandb login`")
            return self._init()
        return self._init(mode="offline")

    def _init(self, **settings: Any) -> "wandb.Run":
        import wandb

        for name, seconds in _TIMEOUTS.items():
            if f"WANDB_{name.upper()}" not in os.environ:
                settings[name] = seconds
        return wandb.init(
            project=self._project,
            name=os.environ.get("WANDB_NAME", self._folder.name),
            job_type=self._job_type,
            dir=self._folder,
            config=self._config,
            reinit="create_new",  # leaves a run of the user's own alone
            settings=wandb.Settings(
                finish_timeout_raises=True, **_ONLY_WHAT_IS_LOGGED, **_BRIEF, **settings
            ),
        )


def _without_urls(value: Any) -> Any:
    """The address of a phone or a model's server may be private, or hold a password."""
    if isinstance(value, Mapping):
        return {name: _without_urls(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_without_urls(inner) for inner in value]
    return re.sub(r"(?i)https?://\S+", "<url>", value) if isinstance(value, str) else value
