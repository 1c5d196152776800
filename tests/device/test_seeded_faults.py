"""Under faults drawn from a seed, a job is done exactly once or ends in a `DeviceError`."""

from contextlib import closing

from driving import REMINDERS, titles

from phone_gym.core.actions import Action
from phone_gym.core.errors import DeviceError
from phone_gym.core.gestures import perform
from phone_gym.iphone import IPhone
from phone_gym.simulator import Simulator
from phone_gym.simulator.server import serving

RATES = {
    **dict.fromkeys(["lost_reply", "empty_tree", "partial_tree", "animating_tree"], 0.05),
    **dict.fromkeys(["lock", "eviction", "runner_death"], 0.01),
    **dict.fromkeys(["ignored_launch", "ignored_home"], 0.1),
}
JOB = [
    Action(action="home"),
    Action(action="open_app", app="Reminders"),
    Action(action="tap", label="Work"),
    Action(action="tap", label="New Reminder"),
    Action(action="type", text="Book the room", submit=True),
    Action(action="tap", label="Done"),
]


def run_jobs(count, seed):
    """Each job's new titles, or None where the device gave up; and the faults that struck."""
    results, fresh = [], Simulator()
    with (
        serving(scale=1, faults=RATES, seed=seed) as server,
        closing(IPhone(server.url, timeout=1)) as phone,
    ):
        for _ in range(count):
            server.simulator.restore(fresh.snapshot())
            try:
                phone.prepare()
                for action in JOB:
                    perform(action, phone.screen(), phone)
                assert phone.screen().app == REMINDERS
                results.append(titles(server.simulator)[len(titles(fresh)) :])
            except DeviceError:
                results.append(None)
        return results, {fault for request in server.requests for fault in request.faults}


def test_no_job_is_half_done_or_done_twice_without_an_error():
    results, struck = run_jobs(16, seed=0)
    finished = [result for result in results if result is not None]
    assert finished == [["Book the room"]] * len(finished)
    assert len(finished) > len(results) / 2
    assert {"lost_reply", "partial_tree", "eviction", "runner_death"} <= struck
