"""Sends a finished run to Weights & Biases."""

import json

from phone_gym.records.metrics import EVAL, Tally
from phone_gym.records.store import RunFolder
from phone_gym.records.tracking import Tracker


def publish(run: RunFolder, project: str, phone_screens: bool = False) -> None:
    """A failure of W&B's is a warning. What a real phone showed goes only with `phone_screens`."""
    settings = run.path / "sweep.json"
    config = json.loads(settings.read_bytes()) if settings.exists() else {}
    tally = Tally()
    for record in run.records():
        tally.add_record(record)
    with Tracker(project, run.path, config, job_type="eval") as tracker:
        tracker.log(tally.metrics(EVAL), tally.steps)
