"""The table that ends `audit --device`, and the masked trees that it can save."""

import json
import math
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from other_labels import CLOCK, CLOCK_LABELS, CLOCK_WORDS, serving_with
from typer.testing import CliRunner

from phone_gym.cli import app
from phone_gym.core.contents import Collection, Store
from phone_gym.core.errors import DeviceError
from phone_gym.core.geometry import Rect
from phone_gym.core.reader import read_screen
from phone_gym.core.tree import Node
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.envs import PhoneEnv
from phone_gym.evaluation.audit.masking import Mask, app_id
from phone_gym.evaluation.audit.mismatches import mismatch_in
from phone_gym.iphone.source import parse_source
from phone_gym.simulator import Simulator
from phone_gym.simulator.server.source import xml_source
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.format.queries import FromRecords
from phone_gym.tasks.screens.views import ViewReader

SECRET = "Qzvk O'Wvrk 73519 Ωμψ"
TRACES = re.compile("qzvk|wvrk|73519|ωμψ", re.IGNORECASE)
TEXT_FIELDS = {
    *("title", "name", "stem", "first", "last", "company", "label", "text", "notes", "note"),
    *("location", "phrase", "shortcut", "expression", "query", "city"),
}
PICKS_A_CONTACT = """
format: 1
app: Contacts
parameters:
  who: {pick: contacts, where: {name: "%s"}}
  short: {of: "{who}", pattern: 'Q\\w+'}
wordings: ['Open "{who}".']
checks: [screen: {title: Nowhere}]
solution: [open_app: Contacts, tap: "{short}"]
"""


def with_secrets():
    """Every text of every record that an owner can write ends in the secret."""

    def marked(record):
        fields = record._asdict().items()
        texts = {k: v for k, v in fields if k in TEXT_FIELDS and isinstance(v, str) and v}
        changes = {name: f"{text} {SECRET}" for name, text in texts.items()}
        return record if record.is_unique else record._replace(**changes)

    def filled(store):
        held = {k: v for k, v in store._asdict().items() if isinstance(v, Collection)}
        return store._replace(**{k: Collection(map(marked, v)) for k, v in held.items()})

    phone = Simulator(keep_data=True)
    snapshot = phone.snapshot()
    apps = tuple(
        (
            bundle,
            state._replace(data=filled(state.data)) if isinstance(state.data, Store) else state,
        )
        for bundle, state in snapshot.apps
    )
    phone.restore(snapshot._replace(apps=apps))
    return phone


def audit(server, *words):
    words = ["audit", *words, "--device", server.url]
    return CliRunner().invoke(app, words, catch_exceptions=False, env={"COLUMNS": "120"})


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_table_names_the_labels_and_an_override_mends_the_task():
    Path("labels.yaml").write_text("format: 1\nClock: {Add: Add New}")
    with serving_with({"Add": "Add New"}) as server:
        result = audit(server, "clock.create_alarm", "settings.bold_text")
        mended = audit(server, "clock.create_alarm", "--labels", "labels.yaml", "--json")
    table = result.stdout.partition("This phone can run 1 of 2 tasks.")[2]
    assert result.exit_code == 1
    assert re.search(r"settings.bold_text +yes", table)
    assert re.search(r"clock.create_alarm +no +'Add' +'Add New' +Clock, the page 'Alarms'", table)
    assert mended.exit_code == 0
    assert [row["runs"] for row in json.loads(mended.stdout)["tasks"]] == ["yes"]


def test_a_teardown_that_does_not_fit_condemns_its_own_task_alone():
    with serving_with({"Delete": "Remove"}) as server:
        before = len(server.simulator.saved_data(CLOCK).alarms)
        result = audit(server, "clock.create_alarm", "settings.bold_text", "--json")
        assert len(server.simulator.saved_data(CLOCK).alarms) == before + 1
    clock, settings = json.loads(result.stdout)["tasks"]
    assert (clock["runs"], clock["expected"], clock["nearest"][0]) == ("no", ["Delete"], "Remove")
    assert "in the row" in clock["note"]
    assert (settings["runs"], result.exit_code) == ("yes", 1)
    assert "Remove by hand" in result.stderr
    assert "Stopped" not in result.stderr


def test_nor_does_one_after_a_setup_that_failed():
    with serving_with({"Delete": "Remove", "New Reminder": "Add Reminder"}) as server:
        result = audit(server, "reminders.complete", "settings.bold_text", "--json")
    assert [row["runs"] for row in json.loads(result.stdout)["tasks"]] == ["no", "yes"]


def test_an_audit_never_gives_up_an_earlier_runs_teardown():
    Path("labels.yaml").write_text("format: 1\nClock: {Delete: Remove}")
    with serving_with({"Delete": "Remove"}) as server:
        before = set(server.simulator.saved_data(CLOCK).alarms)
        CliRunner().invoke(app, ["run", "clock.create_alarm", "--device", server.url])
        stopped = audit(server, "settings.bold_text", "settings.dark_mode", "--json")
        assert {row["runs"] for row in json.loads(stopped.stdout)["tasks"]} == {"unknown"}
        assert audit(server, "settings.bold_text", "--labels", "labels.yaml").exit_code == 0
        assert set(server.simulator.saved_data(CLOCK).alarms) == before


@pytest.mark.parametrize(
    ("task", "ours", "theirs"),
    [
        ("clock.create_alarm", "Save", "Keep"),
        ("contacts.create", "Add", "Plus"),
        ("reminders.create", "Delete", "Trash"),
        ("settings.bold_text", "Display & Brightness", "Display"),
    ],
)
def test_a_label_that_is_quite_another_word_is_among_the_nearest(task, ours, theirs):
    with serving_with({ours: theirs}) as server:
        (row,) = json.loads(audit(server, task, "--json").stdout)["tasks"]
    assert ours in row["expected"]
    assert theirs in row["nearest"]


def test_a_label_on_the_way_to_a_view_is_named_too():
    Path("labels.yaml").write_text(CLOCK_LABELS.replace("Wake-Ups", "Wrong"))
    with serving_with(CLOCK_WORDS | {"Alarms": "Alarm List"}) as server:
        result = audit(server, "clock.create_alarm", "--labels", "labels.yaml", "--json")
    (row,) = json.loads(result.stdout)["tasks"]
    assert (row["runs"], row["expected"], row["nearest"][0]) == ("no", ["Alarms"], "Alarm List")


def test_a_blocked_phone_ends_the_audit_and_condemns_no_task(monkeypatch):
    def hasty(*given, **options):
        return PhoneEnv(*given, **options, reset_timeout=0)

    monkeypatch.setattr("phone_gym.cli.audit_phone.PhoneEnv", hasty)
    with serving_with({}) as server:
        server.faults.arm("dead_input", math.inf)
        result = audit(server, "clock.*", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, len(report["trials"])) == (1, 3)
    assert {row["runs"] for row in report["tasks"]} - {"never"} == {"unknown"}
    assert "lost 3 episodes in a row" in result.stderr


@pytest.mark.parametrize(
    ("message", "expected", "nearest"),
    [
        (
            'setup, step 2 (tap: {"label":["A"]}): looked for tab \'A\' or "Sam\'s" in the row'
            " 'x in y' in Clock, the page 'P. Nearest: Q'. Nearest: 'B, c', 'D'.",
            ("A", "Sam's"),
            ("B, c", "D"),
        ),
        ("looked for 'A' in com.example.app. Nearest: nothing.", ("A",), ()),
        ("looked for picker in column 3 in Clock. Nearest: 'B'.", ("picker in column 3",), ("B",)),
        ("looked for the page 'A' in Clock, the page 'B'. Nearest: 'C'.", ("A",), ("B", "C")),
        ("The view 'v' could not be read in full: it has no 'A'; nearest: 'B'.", ("A",), ("B",)),
        ("The view 'v' is in the page 'A', not in Clock, the page 'B'.", ("A",), ("B",)),
        ("screen: wanted the page 'A'; saw Clock, the page 'B'", ("A",), ("B",)),
        ("The alert 'A' covers the screen.", (), ()),
    ],
)
def test_labels_are_read_from_each_kind_of_message(message, expected, nearest):
    assert mismatch_in(message)[:2] == (expected, nearest)


def test_saved_trees_and_messages_hold_none_of_the_owners_text():
    phone = with_secrets()
    name = next(c.name for c in phone.saved_data("com.apple.MobileAddressBook").contacts if c.last)
    Path("own.yaml").write_text(PICKS_A_CONTACT % name, "utf-8")
    tasks = ("clock.create_alarm", "own.yaml", "settings.bold_text")
    with serving_with({"Add": "Add New"}, phone) as server:
        result = audit(server, *tasks, "--save-trees", "bug")
        assert "not an empty folder" in audit(server, *tasks, "--save-trees", "bug").output
    assert TRACES.search(result.output)
    files = [path for path in Path("bug").rglob("*") if path.is_file()]
    assert {path.parent.name for path in files} == {
        "001-clock-create_alarm-solution",
        "002-own-task-solution",
    }
    assert [path for path in files if TRACES.search(path.read_text("utf-8"))] == []
    assert not any(server.url in path.read_text("utf-8") for path in files)
    assert {path.stat().st_mode & 0o777 for path in files} == {0o600}

    folder = Path("bug/001-clock-create_alarm-solution")
    failure = json.loads((folder / "failure.json").read_text("utf-8"))
    assert failure["expected_labels"] == ["Add"]
    assert "solution, step 3" in failure["detail"]
    assert "looked for 'Add' in Clock, the page 'Alarms'" in failure["detail"]
    sources = [parse_source(path.read_text("utf-8")) for path in folder.glob("*.xml")]
    assert (CLOCK, "Alarms") in {(each.bundle_id, read_screen(*each).title) for each in sources}


class _Trees(DeviceWrapper):
    def __init__(self, inner):
        super().__init__(inner)
        self.seen = {}

    def screen(self):
        screen = self.inner.screen()
        self.seen[screen] = self.inner.frame.tree
        return screen


def test_no_page_of_any_collection_keeps_a_secret():
    phone, mask, done = _Trees(with_secrets()), Mask(), set()
    for task in find_tasks("*"):
        for name, view in task.script.views.items():
            if (task.apps, name) not in done:
                done.add((task.apps, name))
                with suppress(DeviceError):  # a row may be too odd to read; it was seen
                    ViewReader(phone, task.apps, phone.screen()).read(name, view)
    exposed = set()
    for screen, tree in phone.seen.items():
        if TRACES.search(xml_source(tree, screen.app)):
            exposed.add(screen.app)
        assert not TRACES.search(xml_source(mask.tree(tree), screen.app))
    assert len(exposed) >= 9


def test_every_attribute_is_masked_and_known_words_do_not_add_up():
    texts = dict.fromkeys(("label", "value", "identifier", "placeholder"), "Delete Clock 12 p@ss")
    masked = Mask().tree(Node("Switch", Rect(0, 0, 9, 9), **texts))
    assert {getattr(masked, name) for name in texts} == {"x x 9 x"}
    assert Mask().text("Delete, 555-0100, Zoë 🙂") == "Delete, 9-9, x x"
    assert (app_id("org.example.dating"), app_id(CLOCK)) == ("x.x.x", CLOCK)


def test_a_message_is_masked_outside_its_quotes_too():
    message = f"setup, step 2 (tap): {SECRET} in /home/qzvk/a, the page {SECRET!r}, '{SECRET}"
    masked = Mask().message(message)
    assert masked.startswith("setup, step 2 (tap): x x 9 x in /home/x/a, the page 'x x 9 x'")
    assert not TRACES.search(masked)


def test_a_value_that_was_picked_from_the_phone_is_masked():
    task = next(task for task in find_tasks("*") if task.picks_records)
    picked = [name for name, source in task.parameters.items() if isinstance(source, FromRecords)]
    instance = task.draw("train", np.random.default_rng(0))
    instance = instance._replace(values=instance.values | dict.fromkeys(picked, SECRET))
    assert Mask(instance).text(SECRET) == "x x 9 x"


def test_an_episodes_own_values_stay():
    (task,) = find_tasks("contacts.create")
    instance = task.draw("train", np.random.default_rng(0))
    name = "{first} {last}".format(**instance.values)
    assert (Mask(instance).text(name), Mask().text(name)) == (name, "x x")
