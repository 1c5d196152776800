"""A place or a text replacement that the owner makes behind a menu or an editor stays theirs."""

import json

import pytest
from episodes import DONE, do, typing
from owners_phone import Hiding, add_record, begin, change_record, harm_since, solve

from phone_gym.agents import Oracle
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator
from phone_gym.simulator.server import serving
from phone_gym.tasks.screens import guard
from phone_gym.tasks.screens.aiming import SCREEN_CHANGED

REPLACING = ["settings.add_text_replacement", "settings.update_replacements"]
SAVING = [
    "maps.add_note",
    "maps.create_guide",
    "maps.guide_from_notes",
    "maps.pin_place",
    "settings.rename_phone",
    *REPLACING,
]


@pytest.fixture
def slow_agent(monkeypatch):
    monkeypatch.setattr(guard, "FRESH_SECONDS", 0)


def tap(env, label):
    return env.step({"action": "tap", "label": label})[4]["error"]


def solve_until(env, label):
    """The oracle's steps, up to and with its tap on that label."""
    oracle, touched = Oracle(env), None
    while touched != label:
        action = json.loads(oracle.act({}))
        touched = env.screen.elements[action["element"]].label if "element" in action else None
        do(env, action)


def in_a_places_menu(task="maps.add_note", phone=None):
    env, phone = begin(task, phone)
    values = env.instance.values
    place = values.get("place") or values["first"]
    do(env, {"action": "open_app", "app": "Maps"}, "Apple Maps", typing(place))
    do(env, next(e.label for e in env.screen.elements if e.label.startswith(f"{place}, ")), "More")
    return env, phone, place


@pytest.mark.parametrize("task", SAVING)
def test_a_slow_agent_wins_and_leaves_nothing(slow_agent, task):
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin(task, phone)
    solve(env)
    info = env.step(DONE)[4]
    assert (info["outcome"], info["left_behind"]) == ("success", [])
    assert harm_since(before, phone) == []


@pytest.mark.parametrize(
    ("way", "command"),
    [
        (["Add a Note", typing("Mine")], "Done"),
        (["Add to Guides", "New Guide", typing("Mine")], "Create"),
        (["Add to Guides"], "Trips, 0 places"),
    ],
)
@pytest.mark.parametrize("note", ["", "Theirs"])
def test_a_place_that_the_owner_saves_meanwhile_is_kept(slow_agent, way, command, note):
    phone = Simulator(keep_data=True)
    add_record(phone, "guides", {"name": "Trips"})
    env, _, place = in_a_places_menu(phone=phone)
    do(env, *way)
    add_record(phone, "places", {"name": place, "note": note})
    before = phone.contents()
    assert tap(env, command)
    assert env.step(DONE)[4]["outcome"] == "check_error"
    assert harm_since(before, phone) == []


def test_the_owners_doing_of_the_task_is_not_the_agents_success(slow_agent):
    env, phone, place = in_a_places_menu()
    note = env.instance.values["note"]
    do(env, "Add a Note", typing(note))
    add_record(phone, "places", {"name": place, "note": note})
    before = phone.contents()
    assert tap(env, "Done")
    assert env.step(DONE)[4]["outcome"] == "check_error"
    assert harm_since(before, phone) == []


def test_a_delay_counts_though_the_saving_touch_is_prompt(monkeypatch):
    env, phone, place = in_a_places_menu()
    do(env, "Add a Note")
    add_record(phone, "places", {"name": place, "note": "Theirs"})
    before = phone.contents()
    with monkeypatch.context() as patch:
        patch.setattr(guard, "FRESH_SECONDS", 0)
        do(env, typing("Mine"))
    assert tap(env, "Done")
    assert harm_since(before, phone) == []


def test_a_place_is_the_owners_if_the_agent_left_its_chooser_with_no_choice():
    env, phone, place = in_a_places_menu()
    do(env, "Add to Guides", "Done")
    add_record(phone, "places", {"name": place})
    before = phone.contents()
    do(env, "More")
    assert "Refused" in tap(env, "Pin")
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_the_owners_pin_on_the_agents_place_stays():
    env, phone, place = in_a_places_menu()
    do(env, "Add to Places")
    change_record(phone, "places", {"name": place}, pinned=True)
    before = phone.contents()
    do(env, "More")
    assert "did not pin" in tap(env, "Unpin")
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_a_guide_far_down_the_chooser_can_be_chosen(slow_agent):
    phone = Simulator(keep_data=True)
    for number in range(25):
        add_record(phone, "guides", {"name": f"Trip {number}"})
    env, _, _ = in_a_places_menu(phone=phone)
    do(env, "Add to Guides", {"action": "scroll", "direction": "down"})
    last = [each.label for each in env.screen.elements if each.role == "cell"][-2]
    do(env, last)
    assert last.replace("0 places", "1 place") in [each.label for each in env.screen.elements]


def test_a_text_replacement_that_the_owner_makes_meanwhile_is_not_replaced(slow_agent):
    env, phone = begin("settings.add_text_replacement")
    solve(env)
    do(env, "Add", typing("Mine"), "Shortcut", typing("qqq"))
    add_record(phone, "text_replacements", {"shortcut": "qqq", "phrase": "Theirs"})
    before = phone.contents()
    assert "would replace the owner's 'qqq'" in tap(env, "Save")
    env.step(DONE)
    assert "qqq" not in str(harm_since(before, phone))


class Stuck(DeviceWrapper):
    """Its editors do not close on Cancel."""

    def tap(self, point):
        if self.inner.screen().element_at(point).label != "Cancel":
            self.inner.tap(point)


def test_an_editor_that_will_not_close_costs_the_agent_one_step(slow_agent):
    env, _, _ = in_a_places_menu(phone=Stuck(Simulator(keep_data=True)))
    do(env, "Add a Note", typing(env.instance.values["note"]))
    assert tap(env, "Done") == SCREEN_CHANGED
    do(env, "Done")
    assert env.step(DONE)[4]["outcome"] == "success"


def test_text_that_the_agents_last_read_lacked_is_typed_again(slow_agent):
    phone = Hiding(Simulator(keep_data=True))
    env, _, _ = in_a_places_menu(phone=phone)
    do(env, "Add a Note")
    phone.text, phone.times = env.instance.values["note"], 1
    do(env, typing(phone.text), "Done")
    assert env.step(DONE)[4]["outcome"] == "success"


def test_an_editor_is_still_followed_after_a_trip_to_the_home_screen():
    env, phone, place = in_a_places_menu()
    do(env, "Add a Note", typing("Mine"), {"action": "home"}, {"action": "open_app", "app": "Maps"})
    add_record(phone, "places", {"name": place, "note": "Theirs"})
    before = phone.contents()
    assert tap(env, "Done")
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_a_refused_save_leaves_the_next_one_guarded(slow_agent):
    env, phone = begin("settings.add_text_replacement")
    solve(env)
    do(env, "Add", typing("Mine"), "Shortcut", typing("omw"))
    assert "Refused" in tap(env, "Save")
    do(env, typing("qqq", clear=True))
    add_record(phone, "text_replacements", {"shortcut": "qqq", "phrase": "Theirs"})
    assert "Refused" in tap(env, "Save")
    assert env.step(DONE)[4]["outcome"] == "check_error"  # and not the agent's extra item


@pytest.mark.parametrize("fault", ["dropped_key", "autocorrect"])
def test_a_typing_fault_in_the_refill_costs_the_agent_nothing(slow_agent, fault):
    with serving(scale=1) as server:
        env, _ = begin("settings.add_text_replacement", server.url)
        values = env.instance.values
        solve_until(env, "Add")
        do(env, typing(values["phrase"]), "Shortcut", typing(values["shortcut"]))
        server.faults.arm(fault)
        do(env, "Save")
        assert (server.faults.counts[fault], env.step(DONE)[4]["outcome"]) == (1, "success")
        env.close()


class Lagging(DeviceWrapper):
    """The read after a tap on Add still shows the page before."""

    old = None

    def tap(self, point):
        screen = self.inner.screen()
        self.old = screen if screen.element_at(point).label == "Add" else None
        self.inner.tap(point)

    def screen(self):
        screen, self.old = self.old or self.inner.screen(), None
        return screen


def test_an_editor_that_opened_late_can_be_saved(slow_agent):
    env, _ = begin("settings.add_text_replacement", Lagging(Simulator(keep_data=True)))
    values = env.instance.values
    solve_until(env, "Add")
    do(env, {"action": "wait"}, typing(values["phrase"]), "Shortcut", typing(values["shortcut"]))
    do(env, "Save")
    assert env.step(DONE)[4]["outcome"] == "success"


BACK, HOME = {"action": "back"}, {"action": "home"}
TO_NAME = {"action": "open_app", "app": "Settings"}, "General", "About", "Name"


@pytest.mark.parametrize("way_out", ["done", BACK, HOME, typing("", submit=True)])
@pytest.mark.parametrize("draft", [None, "Theirs", "Mine"])
def test_a_name_that_the_owner_gives_the_phone_behind_its_page_is_kept(slow_agent, draft, way_out):
    env, phone = begin("settings.rename_phone")
    do(env, *TO_NAME, *([typing(draft, clear=True)] if draft else []))
    change_record(phone, "settings", {"name": "Name"}, value="Theirs")
    theirs = phone.contents()
    do(env, way_out)
    assert bool(harm_since(theirs, phone)) == (draft == "Mine")
    env.step(DONE)
    assert harm_since(theirs, phone) == []


def test_a_slow_agent_renames_the_phone_in_one_step(slow_agent):
    env, phone = begin("settings.rename_phone")
    before = phone.contents()
    do(env, *TO_NAME, typing(env.instance.values["name"], clear=True, submit=True))
    assert (env.step(DONE)[4]["outcome"], harm_since(before, phone)) == ("success", [])


def test_a_name_that_the_agent_typed_again_is_saved_though_the_page_opened_with_it(slow_agent):
    env, phone = begin("settings.rename_phone")
    do(env, *TO_NAME, typing("iPhone", clear=True))
    change_record(phone, "settings", {"name": "Name"}, value="Theirs")
    theirs = phone.contents()
    do(env, "done")
    assert any(each.label == "Name, iPhone" for each in env.screen.elements)
    env.step(DONE)
    assert harm_since(theirs, phone) == []


def test_an_owner_who_takes_the_name_back_does_not_fail_a_slow_agent(slow_agent):
    env, phone = begin("settings.rename_phone")
    solve(env)
    change_record(phone, "settings", {"name": "Name"}, value="iPhone")
    assert env.step(DONE)[4]["outcome"] == "check_error"


def test_a_draft_that_no_read_showed_is_not_the_episodes_name_either(slow_agent):
    env, phone = begin("settings.rename_phone", Hiding(Simulator(keep_data=True)))
    do(env, *TO_NAME)
    phone.text, phone.times = "Theirs", 1
    do(env, typing("Theirs", clear=True))
    change_record(phone.inner, "settings", {"name": "Name"}, value="Theirs")
    theirs = phone.inner.contents()
    do(env, "done", DONE)
    assert harm_since(theirs, phone.inner) == []


def test_the_owners_pin_on_a_place_that_the_agent_has_unpinned_stays():
    env, phone, place = in_a_places_menu("maps.pin_place")
    do(env, "Pin", "More", "Unpin")
    change_record(phone, "places", {"name": place}, pinned=True)
    theirs = phone.contents()
    assert env.step(DONE)[4]["outcome"] == "check_error"
    assert harm_since(theirs, phone) == []


def test_no_shortcut_is_drawn_that_the_owner_has():
    shortcut = begin(REPLACING[0])[0].instance.values["shortcut"]
    phone = Simulator(keep_data=True)
    add_record(phone, "text_replacements", {"shortcut": shortcut, "phrase": "Theirs"})
    env, _ = begin(REPLACING[0], phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


def test_a_failure_after_the_guard_has_lost_the_agents_text_is_not_scored(slow_agent):
    class LosingTheField(Hiding):
        def terminate(self, bundle_id):
            self.times = 9 * bool(self.text)
            self.inner.terminate(bundle_id)

    env, phone = begin("settings.rename_phone", LosingTheField(Simulator(keep_data=True)))
    do(env, *TO_NAME, typing(env.instance.values["name"], clear=True))
    phone.text = "Name iPhone"
    assert tap(env, "done")
    phone.text, phone.times = "", 0
    info = env.step(DONE)[4]
    assert (info["outcome"], "could not fill it" in info["cause"]) == ("check_error", True)


def test_the_episodes_note_on_one_place_does_not_account_for_the_owners_on_another():
    env, phone, place = in_a_places_menu()
    do(env, "Add a Note", typing("Lovely"), "Done", "Close", "Apple Maps")
    other = "Big Ben" if place != "Big Ben" else "Statue of Liberty"
    do(env, typing(other, clear=True))
    do(env, next(e.label for e in env.screen.elements if e.label.startswith(f"{other}, ")))
    do(env, "More", "Pin")
    change_record(phone, "places", {"name": other}, note="Lovely")
    theirs = phone.contents()
    env.step(DONE)
    assert [line for line in harm_since(theirs, phone) if other in line] == []
