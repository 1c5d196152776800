import json
import re
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from episodes import play
from other_labels import CLOCK, CLOCK_LABELS, CLOCK_WORDS, serving_with
from owners_phone import harm_since
from typer.testing import CliRunner

from phone_gym.agents import Oracle
from phone_gym.cli import app
from phone_gym.core.geometry import Rect
from phone_gym.core.screen import Element, Screen
from phone_gym.envs import PhoneEnv
from phone_gym.iphone import IPhone
from phone_gym.tasks.labels import Labels, read_labels

OPTIONS = {"obs_mode": "tree", "reset_timeout": 0}
SEES_THE_PAGE = """
format: 1
app: Clock
wordings: [Show the alarms.]
checks: [screen: {title: Alarms}]
solution: [open_app: Clock, tap: {role: tab, label: Alarms}]
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("labels.yaml").write_text(CLOCK_LABELS)
    with serving_with(CLOCK_WORDS) as running:
        yield running


def env_on(server, task, labels="labels.yaml"):
    return closing(PhoneEnv(task, server.url, labels=labels, **OPTIONS))


def alarms(server):
    return set(server.simulator.saved_data(CLOCK).alarms)


def command(*words, typed=None):
    return CliRunner().invoke(app, list(words), input=typed, catch_exceptions=False)


@pytest.mark.parametrize("task", ["clock.create_alarm", "clock.delete_alarm"])
def test_a_task_works_with_them_and_the_agent_sees_the_phones_words(server, task):
    before = alarms(server)
    with env_on(server, task) as env:
        played = play(env)
    assert (played.outcome, played.info["left_behind"]) == ("success", [])
    assert played.infos[-2]["progress"] == 1
    assert alarms(server) == before
    seen = "\n".join(observation["screen"] for observation in played.observations)
    assert "Page: Wake-Ups" in seen
    assert not re.search(r"\| (Alarms|Add|Delete)$", seen, re.M)


def test_a_check_of_the_screen_goes_by_them(server):
    Path("t.yaml").write_text(SEES_THE_PAGE)
    words = ("run", "t.yaml", "--device", server.url)
    assert command(*words).exit_code == 1
    assert command(*words, "--labels", "labels.yaml").exit_code == 0


def test_a_recording_is_drafted_in_our_labels(server):
    phone = ("--device", server.url, "--labels", "labels.yaml")
    command("record", *phone, typed="open_app Clock\ntap Wake-Ups\ndone\n")
    solution = str(yaml.safe_load(Path("recording/task.yaml").read_text())["solution"])
    assert ("Alarms" in solution, "Wake-Ups" in solution) == (True, False)
    assert "Page: Wake-Ups" in Path("recording/screen-002.txt").read_text()


@pytest.mark.parametrize("later", ["labels.yaml", None])
def test_teardown_from_a_journal_has_them(server, later):
    before = alarms(server)
    killed = PhoneEnv("clock.delete_alarm", IPhone(server.url), labels="labels.yaml", **OPTIONS)
    killed.reset(seed=0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(killed.preparation), "finish", lambda *given: [])
        killed.close()
    assert alarms(server) > before
    with env_on(server, "settings.bold_text", later) as env:
        env.reset(seed=0)
    assert alarms(server) == before


def test_the_guard_still_keeps_the_owners_alarm(server):
    before = alarms(server)
    with env_on(server, "clock.create_alarm") as env:
        env.reset(seed=0)
        env.step({"action": "open_app", "app": "Clock"})
        assert env.step({"action": "tap", "label": "Wake-Ups"})[4]["error"] == ""
        row = next(n for n, e in enumerate(env.screen.elements) if re.match(r"\d+:\d\d", e.label))
        info = env.step({"action": "swipe", "element": row, "direction": "left"})[4]
    assert info["error"].startswith("Refused")
    assert alarms(server) == before


def test_a_wheel_is_turned_to_the_phones_word():
    with serving_with({}) as server:
        # The simulator stands in for the phone: here "Morning" is the task's word.
        labels = {"Clock": {"Morning": "AM", "Evening": "PM"}}
        with env_on(server, "clock.create_alarm", labels) as env:
            observation, oracle = env.reset(seed=0)[0], Oracle(env)
            while not any(element.role == "picker" for element in env.screen.elements):
                observation = env.step(oracle.act(observation))[0]
            wheel = next(n for n, e in enumerate(env.screen.elements) if e.value in ("AM", "PM"))
            for ours, shown in (("Evening", "PM"), ("Morning", "AM"), ("PM", "PM")):
                env.step({"action": "set_value", "element": wheel, "value": ours})
                assert env.screen.elements[wheel].value == shown


def screen_of(title, *labels, role="button", alert=False, value=""):
    rect = Rect(0, 0, 100, 40)
    elements = tuple(Element(role, label, value, "", rect, rect.center) for label in labels)
    return Screen(CLOCK, rect, rect, elements, title, alert)


def translated(labels, screen):
    return Labels(read_labels({"Clock": labels})).translate(screen)


def test_parts_of_a_row_are_translated_but_no_part_of_a_part_nor_typed_text():
    labels = {"Repeat": "Again"}
    rows = translated(labels, screen_of("", "AGAIN, Never", "Again and again", role="cell"))
    assert [row.label for row in rows.elements] == ["Repeat, Never", "Again and again"]
    (field,) = translated(labels, screen_of("", "Again", role="field", value="Again")).elements
    assert (field.label, field.value) == ("Repeat", "Again")


def test_an_override_for_one_page_leaves_the_others():
    labels = {"Add Alarm": "Fresh Alarm", "Save": {"shows": "Done", "page": "Add Alarm"}}
    assert translated(labels, screen_of("Fresh Alarm", "Done")).elements[0].label == "Save"
    assert translated(labels, screen_of("Timers", "Done")).elements[0].label == "Done"


@pytest.mark.parametrize(
    ("labels", "screen"),
    [
        ({"Done": "OK"}, screen_of("Erase everything?", "Cancel", "OK", alert=True)),
        ({"Done": "Allow"}, screen_of("Location", "Allow", alert=True)),
        ({"Done": "$4.99"}, screen_of("Shop", "$4.99")),
        ({"Delete": "Delete All"}, screen_of("Alarms", "Delete All")),
        ({"Hello": "Allow access?"}, screen_of("Allow access?", "No", "OK", alert=True)),
    ],
)
def test_no_override_hides_a_risk_that_only_the_screen_shows(labels, screen):
    assert translated(labels, screen) == screen


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has `format: 1`"),
        ("Clock: {Add: New}", "has `format: 1`"),
        ("format: 2\nClock: {Add: New}", "reads format 1, not '2'"),
        ("format: 1\nClok: {Add: New}", "Clok: is not an app's name .* nearest: 'Clock'"),
        ("format: 1\nClock:", "Clock: expected `our label"),
        ("format: 1\nClock: [Add, New]", "Clock: expected `our label"),
        ("format: 1\nClock:\n  Add:", "Clock: Add: a label is missing"),
        ("format: 1\nClock: {Add: []}", "Clock: Add: a label is text"),
        ("format: 1\nClock: {Add: {show: New}}", "Clock: Add: expected a label, or `shows`"),
        ("format: 1\nClock: {Add: A, Add: B}", "line 2: 'Add' is given twice"),
        ("format: 1\nClock: {Add: A}\nclock: {Save: B}", "clock: this app is given twice"),
        ("format: 1\nClock: {Add: Done, Save: done}", "stands for both 'Add' and 'Save'"),
        ("format: 1\nClock: {Done: Erase All}", r"takes 'Erase All' for a risk \(erase\)"),
        ("format: 1\nClock: {Delete: Send}", r"takes 'Send' for a risk \(send\)"),
        ("format: 1\nClock:\n\tAdd: New", "line 3: .*not tabs"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(ValueError, match=f"bad.yaml: .*{cause}"):
        PhoneEnv("clock.create_alarm", "http://127.0.0.1:9", labels=tmp_path / "bad.yaml")


def test_what_is_stored_reads_the_same_again(tmp_path):
    text = "\ufeffformat: 1\r\nclock:\r\n  On: [Yes, {shows: 007, page: No}]\r\n"
    (tmp_path / "l.yaml").write_bytes(text.encode())
    stored = read_labels(tmp_path / "l.yaml")
    assert stored == {CLOCK: {"On": [{"shows": "Yes"}, {"shows": "007", "page": "No"}]}}
    assert read_labels(json.loads(json.dumps(stored))) == stored


@pytest.mark.parametrize("words", [["run"], ["play"], ["audit"], ["eval", "--out", "run"]])
def test_they_need_a_phone(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    Path("labels.yaml").write_text(CLOCK_LABELS)
    result = command(*words, "clock.create_alarm", "--labels", "labels.yaml")
    assert (result.exit_code, "device" in result.output) == (2, True)
    assert not Path("run").exists()


def test_a_teardown_whose_optional_step_found_nothing_finishes_with_an_override():
    labels = {"format": 1, "Calendar": {"delete-event-button": "remove-event-button"}}
    with serving_with(labels["Calendar"]) as server:
        before = server.simulator.contents()
        with PhoneEnv("calendar.create", server.url, obs_mode="tree") as env:
            assert play(env).info["left_behind"]
        with PhoneEnv("settings.bold_text", server.url, obs_mode="tree", labels=labels) as env:
            play(env)
        assert harm_since(before, server.simulator) == []
