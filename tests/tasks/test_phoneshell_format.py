import gymnasium as gym
import pytest
import yaml
from episodes import DONE, do, typing

import phone_gym
from phone_gym.simulator import Simulator

SETTINGS, REMINDERS = "com.apple.Preferences", "com.apple.reminders"
SCROLL = {"action": "scroll", "direction": "down"}
DISPLAY = ("Settings", SCROLL, "Display & Brightness")


@pytest.fixture
def make(tmp_path):
    def made(checks=({"foreground_app": SETTINGS},), device="sim", **fields):
        path = tmp_path / "task.yaml"
        task = {
            "id": "a.b",
            "name": "A",
            "instruction": "Do (this|that) {x}.",
            "checks": list(checks),
        }
        path.write_text(yaml.safe_dump(task | fields))
        return gym.make("Phone-v0", tasks=path, obs_mode="tree", device=device, split="test")

    return made


def test_the_id_is_prefixed_and_the_instruction_is_verbatim(make):
    _, info = make(tags=["x"], unknown_key=1).reset(seed=0)
    assert (info["task"], info["instruction"]) == ("phoneshell.a.b", "Do (this|that) {x}.")


@pytest.mark.parametrize(
    ("check", "route", "passes"),
    [
        ({"kind": "foreground_app", "app": SETTINGS}, ["Settings"], True),
        ({"kind": "foreground_app", "text": SETTINGS}, ["Reminders"], False),
        ({"check": "element_exists", "text": "blueTOOTH"}, ["Settings"], True),
        ({"text_on_screen": "Screen Time"}, ["Settings"], False),
        ({"element_exists_anywhere": "Screen Time"}, ["Settings"], True),
        ({"element_exists_anywhere": "Gramophone"}, ["Settings"], False),
        ({"kind": "element_exists", "text": "Screen Time", "negate": True}, ["Settings"], False),
        ({"kind": "element_exists", "text": "Gramophone", "negate": True}, ["Settings"], True),
        ({"kind": "element_exists", "text": ""}, ["Settings"], False),
        ({"regex_on_screen": r"Light Dark"}, DISPLAY, True),
        ({"regex_on_screen": r"light"}, ["Reminders"], False),
        ({"regex_on_screen": r"(?i)my lists"}, ["Reminders"], True),
        ({"kind": "element_value", "text": "Screen brightness", "value": "51"}, DISPLAY, True),
        ({"kind": "element_value", "text": "Bold Text", "value": "1"}, DISPLAY, False),
        ({"switch_on": "Bold Text"}, [*DISPLAY, "Bold Text"], True),
        ({"switch_on": "Bold Text"}, DISPLAY, False),
        ({"switch_off": "No such switch"}, ["Settings"], True),  # falls back to the first
        ({"switch_off": "Bold Text"}, ["Reminders"], False),
        ({"app_state": SETTINGS}, ["Settings"], True),
        ({"kind": "app_state", "app": SETTINGS, "value": "not running"}, [], True),
        ({"kind": "app_state", "app": SETTINGS, "value": "background"}, [], False),
        (
            {"kind": "app_state", "app": SETTINGS, "value": "background"},
            ["Settings", {"action": "home"}],
            True,
        ),
    ],
)
def test_each_kind_of_check(make, check, route, passes):
    env = make([check])
    env.reset(seed=0)
    assert do(env, *route, DONE)[4]["is_success"] is passes


def test_app_state_over_webdriveragent(make, server):
    check = {"kind": "app_state", "app": SETTINGS, "value": "background"}
    with make([check], device=server.url) as env:
        env.reset(seed=0)
        assert not do(env, DONE)[4]["is_success"]
        env.reset(seed=0)
        assert do(env, "Settings", {"action": "home"}, DONE)[4]["is_success"]


@pytest.mark.parametrize(
    ("answer", "passes"), [("It says heron.", True), ("", False), ("x" * 400 + " HERON", False)]
)
def test_an_answer_counts_in_its_first_400_characters(make, answer, passes):
    env = make([{"kind": "answer_contains", "text": " HERON ", "negate": True}])
    env.reset(seed=0)
    assert do(env, {"action": "done", "answer": answer})[4]["is_success"] is passes


def test_the_agent_starts_where_setup_ends(make):
    setup = [
        *("home", {"terminate": SETTINGS}, {"open_url": "app-prefs:"}, {"swipe": "down"}),
        *({"swipe": "up"}, {"tap": "Gramophone"}, {"tap": {"value": "standb"}}, {"wait": 5}),
    ]
    observation, _ = make(setup=setup).reset(seed=0)
    assert observation["screen"].startswith("App: Settings | Page: StandBy")


def test_typing_presses_return(make):
    setup = [{"open_app": "Reminders"}, {"tap": "Work"}, {"tap": "New Reminder"}, {"type": "007"}]
    observation, _ = make(setup=setup).reset(seed=0)
    assert "007, Incomplete" in observation["screen"]


def test_reminders_that_the_episode_made_are_removed(make):
    phone = Simulator(keep_data=True)
    before = phone.facts(REMINDERS)
    env = make([{"element_exists": "parcel"}], device=phone, app=REMINDERS)
    env.reset(seed=0)
    assert do(env, "Reminders", "Work", "New Reminder", typing("parcel"), "Done", DONE)[4][
        "is_success"
    ]
    assert phone.facts(REMINDERS) == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"app": "com.apple.compass"}, "needs the app com.apple.compass"),
        (
            {"instruction": "Open https://news.example.org/a"},
            "needs the live site news.example.org",
        ),
    ],
)
def test_what_the_simulator_lacks_is_named_and_not_scored(make, fields, cause):
    with pytest.raises(phone_gym.DeviceError, match=cause):
        make(**fields).reset(seed=0)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"checks": [{"screen_matches": "00"}]}, r"checks\[0\]: .*fingerprint"),
        ({"checks": [{"ocr_contains": "a"}]}, r"checks\[0\]: .*text recognition"),
        ({"checks": [{"element_exist": "a"}]}, "nearest: 'element_exists'"),
        ({"checks": [{"regex_on_screen": "("}]}, "not a regular expression"),
        ({"checks": []}, "checks: must not be empty"),
        ({"setup": ["hoem"]}, r"setup\[0\]: unknown step 'hoem'"),
        ({"setup": [{"tap": {"label": "a"}}]}, r"setup\[0\].tap.label"),
        ({"id": None}, "id: is required"),
    ],
)
def test_refusals_name_the_file_the_field_and_the_cause(make, fields, cause):
    with pytest.raises(phone_gym.TaskError, match=f"task.yaml: .*{cause}"):
        make(**fields)
