"""`doctor`, `audit --device` and `record`, as the owner of a phone and of an app meets them."""

import json
import math
from pathlib import Path

import pytest
import yaml
from owners_phone import PLANTS, SHOP, belongings, owners_phone
from PIL import Image
from typer.testing import CliRunner

from phone_gym.cli import app
from phone_gym.cli.commands import parse_command
from phone_gym.core.gestures import perform
from phone_gym.iphone import IPhone
from phone_gym.simulator.server import serving

ABOUT = """
format: 1
app: Settings
wordings: [Open it.]
max_steps: {steps}
checks: [screen: {{title: Fonts}}]
solution: [open_app: Settings, tap: General, tap: {{label: {label}}}]
"""
PLUGIN = """
import phone_gym

def show(device, url):
    device.open_url(url)

def is_on(device, screen, title):
    return screen.title == title

phone_gym.register_step("show", show)
phone_gym.register_check("is_on", is_on)
"""
WITH_PYTHON = f"""
format: 1
app: {SHOP}
wordings: [Open the first form.]
start: [call: {{name: show, url: "shop://"}}]
checks: [call: {{name: is_on, title: Form}}]
solution: [tap: Form 0]
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(IPhone, "wait", lambda phone, seconds: None)
    with serving(owners_phone(), scale=1) as running:
        yield running


@pytest.fixture
def run(server):
    def run(*arguments, expect=0, typed=None):
        result = CliRunner().invoke(app, [*arguments, "--device", server.url], input=typed)
        assert result.exit_code == expect, (result.output, result.exception)
        return result

    return run


def test_doctor(server, run):
    assert run("doctor").output.count("pass ") == 9
    server.faults.arm("dead_input", math.inf)
    server.faults.arm("restless_screen", math.inf)
    output = run("doctor", expect=1).output
    assert "FAIL gestures take effect" in output
    assert "Fix: Turn on Settings > Developer > Enable UI Automation" in output


def test_audit_names_the_phone_and_leaves_it_as_it_was(server, run):
    before = belongings(server.simulator)
    report = json.loads(run("audit", "settings.dark_mode", "reminders.flag", "--json").stdout)
    assert (report["device"], report["ios_version"][:2]) == (server.url, "26")
    assert [trial["outcome"] for trial in report["trials"]] == ["success", "failure"] * 2
    assert belongings(server.simulator) == before


@pytest.mark.parametrize("steps", [4, 30])
def test_a_label_that_differs_is_named_with_its_step_and_the_nearest(run, steps):
    Path("t.yaml").write_text(ABOUT.format(label="Font List", steps=steps))
    output = run("audit", "t.yaml", expect=1).output
    assert "solution, step 3" in output
    assert "looked for 'Font List' in Settings, the page 'General'. Nearest: 'Fonts'" in output


def test_a_selector_lists_alternatives(run):
    Path("t.yaml").write_text(ABOUT.format(label="[Font List, Fonts]", steps=30))
    run("audit", "t.yaml")


def test_steps_and_checks_from_a_plugin(run):
    Path("shop_plugin.py").write_text(PLUGIN)
    Path("t.yaml").write_text(WITH_PYTHON)
    assert "phone_gym.register_" in run("run", "t.yaml", expect=2).output
    assert "2 of 2" in run("audit", "t.yaml", "--plugin", "shop_plugin").output


def drafted():
    return yaml.safe_load(Path("recording/task.yaml").read_text())


def test_record_from_the_terminal(server, run):
    typed = "tap Plants\ntap Nothing\ntap Add\ntype Basil {x}\ntap Done\ndone\n"
    output = run("record", "--instruction", "Add basil.", typed=typed).output
    assert "no element labelled 'Nothing'" in output
    record = json.loads(Path("recording/recording.json").read_text())
    assert (record["device"], record["ios_version"][:2]) == (server.url, "26")
    assert Image.open("recording/screen-004.png").size == (402, 874)
    assert "Basil {x}" in Path("recording/screen-004.txt").read_text()
    assert drafted()["app"] == PLANTS
    assert "2 of 2" in run("audit", "recording/task.yaml").output


@pytest.mark.parametrize(
    ("touches", "answers"),
    [
        (["tap Plants", "tap Water"], {}),
        (["tap Plants", "tap Add", "type Basil", "tap Done"], {"tap Add", "tap Done"}),
    ],
)
def test_record_by_finger(server, run, monkeypatch, touches, answers):
    def person():
        for touch in touches:
            perform(parse_command(touch), server.simulator.screen(), server.simulator)
            yield ""
            if touch in answers:
                yield touch
        yield "done"

    lines = person()
    monkeypatch.setattr("builtins.input", lambda prompt: next(lines))
    assert run("record").output.count("What did you do?") == len(answers)
    assert len(drafted()["solution"]) == len(touches)
    assert "/wda/tap" not in {request.route for request in server.requests}
    assert "2 of 2" in run("audit", "recording/task.yaml").output


def test_a_draft_allows_the_risk_that_was_played(run):
    run("record", typed="tap Shop\ntap Send\ntap Form 0\ndone\n")
    assert drafted()["allow"] == {"risks": ["send"]}
    assert "Refused" not in run("audit", "recording/task.yaml").output
