"""A sweep, its report, its review and its exports through served phones, and blocked phones."""

import csv
import math
import os
from pathlib import Path

import pytest
from episodes import play
from judged_runs import client_of, get, links, post
from other_labels import CLOCK, CLOCK_LABELS, CLOCK_WORDS, serving_with
from sweep_runs import by_key, no_report, rows, sweep  # noqa: F401
from typer.testing import CliRunner

from phone_gym.cli import app
from phone_gym.envs import PhoneEnv
from phone_gym.records.store import RunFolder
from phone_gym.wrappers import RecordEpisodes

ALARM, BOLD = "clock.create_alarm", "settings.bold_text"
HASTY = "options: {reset_timeout: 0}"
BOASTER = """
class Boaster:
    def reset(self): pass
    def act(self, observation): return {"action": "done"}
"""


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def _no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def command(*words, typed=None):
    result = CliRunner().invoke(app, list(words), input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def open_to_others(folder):
    paths = [Path(folder), *Path(folder).rglob("*")]
    return [p for p in paths if p.stat().st_mode & 0o777 != (0o700 if p.is_dir() else 0o600)]


def sweep_file(*lines):
    Path("sweep.yaml").write_text("\n".join(["format: 1", HASTY, *lines]))
    return "--sweep", "sweep.yaml"


@pytest.mark.usefixtures("_no_umask")
def test_a_sweep_its_report_its_review_and_its_exports():
    Path("plans").mkdir()
    Path("plans/boasting.py").write_text(BOASTER)
    Path("plans/labels.yaml").write_text(CLOCK_LABELS)
    Path("plans/sweep.yaml").write_text(
        f"format: 1\ntasks: [{ALARM}, {BOLD}]\nagents: [oracle, 'boasting:Boaster']\n"
        "labels: labels.yaml\nevery_step: true"
    )
    run = Path("out/run")
    with serving_with(CLOCK_WORDS) as server:
        before = set(server.simulator.saved_data(CLOCK).alarms)
        words = (run, "--sweep", "plans/sweep.yaml", "--device", server.url)
        assert sweep(*words)[0] == 0
        assert set(server.simulator.saved_data(CLOCK).alarms) == before
        Path("other.yaml").write_text(CLOCK_LABELS + "  Save: Keep\n")
        code, said = sweep(*words, "--labels", "other.yaml")
        assert (code, "options: labels" in said) == (2, True)
    assert sorted((row["agent"] == "oracle", row["outcome"]) for row in rows(run)) == [
        *[(False, "failure")] * 2,
        *[(True, "success")] * 2,
    ]
    assert server.url in (run / "report.html").read_text()

    with client_of(RunFolder(run)) as client:
        page = get(client, "/review")
        picture = next(each for each in links(page) if ".png" in each)
        assert client.get(picture).content.startswith(b"\x89PNG")
        assert client.get(picture.partition("?")[0]).status_code == 403
        assert post(client, page, success=True).is_success

    assert "corrected" in command("report", str(run), "--out", "out/pages/again.html").lower()
    command("export", str(run), "--out", "out/table/all.csv")
    command("export", str(run), "--out", "out/chat/all.jsonl")
    table = list(csv.DictReader(Path("out/table/all.csv").read_text("utf-8-sig").splitlines()))
    assert sum(int(row["corrected_success"]) for row in table) == 3
    assert {row["judged_by"] for row in table} == {"screens"}
    assert "Wake-Ups" in Path("out/chat/all.jsonl").read_text()
    assert open_to_others("out") == []


@pytest.mark.usefixtures("_no_umask")
def test_all_else_that_shows_a_phone_is_private(server):
    phone = ("--device", server.url)
    command("run", BOLD, *phone, "--gif", "out/a/b.gif", "--strip", "out/c/d.png")
    command("play", BOLD, *phone, "--screenshot", "out/e/f.png", typed="quit\n")
    command("record", *phone, "--out", "out/g/h", typed="open_app Clock\ndone\n")
    with RecordEpisodes(PhoneEnv(BOLD, server.url, obs_mode="both"), "out/i/j", "a", True) as env:
        play(env)
        env.reset(seed=1)
        assert open_to_others(Path(os.environ["XDG_STATE_HOME"]) / "phone_gym") == []
        env.set_aside()
    command("export", "out/i/j", "--out", "out/k/l.jsonl")
    assert {".gif", ".png", ".txt", ".yaml", ".jsonl"} < {p.suffix for p in Path("out").rglob("*")}
    assert Path("out/k/images").is_dir()
    assert open_to_others("out") == []


@pytest.mark.usefixtures("_no_umask")
def test_a_simulators_run_follows_the_umask_until_a_phones_episode_joins_it(server):
    modes = []
    for device in ("sim", server.url):
        with RecordEpisodes(PhoneEnv(BOLD, device, obs_mode="tree"), "run") as env:
            play(env)
        command("export", "run", "--out", "all.csv")
        modes.append({Path(f).stat().st_mode & 0o777 for f in ("run/episodes.jsonl", "all.csv")})
    assert modes == [{0o666}, {0o600}]


def block(server, how):
    if how == "alert":
        server.handset.show_alert()
    else:
        server.faults.arm("dead_input", math.inf)


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize("how", ["alert", "dead input"])
def test_a_blocked_phone_stops_the_sweep_which_then_resumes(how):
    words = ("run", *sweep_file(f"tasks: {BOLD}", "seeds: 4"), "--device")
    with serving_with({}) as server:
        block(server, how)
        code, said = sweep(*words, server.url)
    assert (code, f"Gave up on {server.url}." in said) == (2, True)
    assert [row["outcome"] for row in rows(Path("run"))] == ["device_error"] * 3
    with serving_with({}) as mended:
        assert sweep(*words, mended.url)[0] == 0
    assert [row["outcome"] for row in rows(Path("run"))] == ["success"] * 4


@pytest.mark.usefixtures("no_report")
def test_a_pair_that_a_phone_had_begun_moves_whole(monkeypatch):
    add = RunFolder.add
    with serving_with({}) as first, serving_with({}) as second:

        def add_and_block(run, evidence):
            add(run, evidence)
            if evidence.record.device == first.url and evidence.record.is_scored:
                block(first, "alert")

        monkeypatch.setattr(RunFolder, "add", add_and_block)
        plan = sweep_file(f"tasks: {BOLD}", "seeds: 4", "obs_modes: [tree, features]")
        code, said = sweep("run", *plan, "--device", first.url, "--device", second.url)
    assert (code, "took that work over" in said) == (0, True)
    played = [(row["seed"], row["device"], row["outcome"]) for row in by_key(Path("run"))]
    assert played == [(seed, second.url, "success") for seed in range(4) for _ in range(2)]
    assert len(rows(Path("run"), "superseded.jsonl")) == 1
    assert len(rows(Path("run"), "unscored.jsonl")) == 3


@pytest.mark.usefixtures("no_report")
def test_a_task_that_a_phone_cannot_be_prepared_for_is_given_up_alone():
    with serving_with(CLOCK_WORDS) as server:
        plan = sweep_file(f"tasks: [{ALARM}, {BOLD}]", "seeds: 4")
        code, said = sweep("run", *plan, "--device", server.url)
    assert (code, f"Gave up {ALARM} on {server.url}." in said) == (2, True)
    assert [row["outcome"] for row in rows(Path("run"))] == ["device_error"] * 3 + ["success"] * 4


@pytest.mark.usefixtures("no_report")
def test_tasks_that_share_a_missing_page_do_not_keep_the_phone_from_the_others():
    tasks = f"[{BOLD}, settings.dark_mode, settings.auto_lock, {ALARM}]"
    with serving_with({"Display & Brightness": "Display"}) as server:
        code, said = sweep("run", *sweep_file(f"tasks: {tasks}"), "--device", server.url)
    assert (code, "Gave up on" in said) == (2, False)
    assert [row["outcome"] for row in rows(Path("run"))] == ["device_error"] * 3 + ["success"]


@pytest.mark.usefixtures("no_report")
def test_a_teardown_that_does_not_fit_stops_the_sweep_until_its_label_is_given():
    Path("labels.yaml").write_text("format: 1\nClock: {Delete: Remove}")
    with serving_with({"Delete": "Remove"}) as server:
        before = set(server.simulator.saved_data(CLOCK).alarms)
        words = *sweep_file(f"tasks: {ALARM}", "seeds: 5"), "--device", server.url
        code, said = sweep("run", *words)
        assert (code, "Remove" in said, "Tidy up by hand, and delete" in said) == (2, True, True)
        assert len(server.simulator.saved_data(CLOCK).alarms) == len(before) + 1
        assert sweep("again", *words, "--labels", "labels.yaml")[0] == 0
        assert set(server.simulator.saved_data(CLOCK).alarms) == before


@pytest.mark.usefixtures("no_report")
def test_a_sweep_too_short_to_give_up_still_fails(server):
    block(server, "alert")
    assert sweep("run", *sweep_file(f"tasks: {BOLD}"), "--device", server.url)[0] == 2
