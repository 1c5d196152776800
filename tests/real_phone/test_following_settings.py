"""Teardown restores a setting to the owner's last value, whatever else was touched or typed."""

import pytest
from episodes import DONE, do, typing
from owners_phone import SETTINGS, Hiding, begin, change_record, harm_since, solve

from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator

TO_MENU = {"action": "open_app", "app": "Weather"}, "Location List", "More"
TO_NAME = {"action": "open_app", "app": "Settings"}, "General", "About", "Name"
SCROLL = {"action": "scroll", "direction": "down"}


def swipe(label):
    return {"action": "swipe", "direction": "left", "label": label}


def test_a_swipe_that_chose_nothing_is_no_choice():
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin("weather.other_units", phone)
    do(env, *TO_MENU, "Celsius", "More", swipe("Fahrenheit"), "Fahrenheit")
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_the_owner_may_choose_what_the_agent_only_swiped():
    env, phone = begin("weather.celsius")
    do(env, *TO_MENU, swipe("Celsius"), "Dismiss menu")
    change_record(phone, "weather_units", {"name": "Temperature"}, value="Celsius")
    before = phone.contents()
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_a_menu_is_not_the_page_of_a_setting_whose_row_a_read_lacked():
    phone = Hiding(Simulator(keep_data=True))
    before = phone.inner.contents()
    env, _ = begin("weather.other_units", phone)
    do(env, *TO_MENU, "Units", "Wind")
    phone.text, phone.times = "Wind, ", 1
    do(env, "mph", "Done", "More", "Units", "Wind", "m/s")
    assert env.step(DONE)[4]["left_behind"] == []
    assert harm_since(before, phone.inner) == []


def test_the_owner_may_take_a_name_that_the_agent_typed_over():
    env, phone = begin("settings.rename_phone")
    do(env, *TO_NAME, typing("Draft", clear=True), typing("Final", clear=True, submit=True))
    change_record(phone, "settings", {"name": "Name"}, value="Draft")
    before = phone.contents()
    env.step(DONE)
    assert harm_since(before, phone) == []


def test_an_owner_who_takes_back_a_saved_name_does_not_fail_the_agent():
    env, phone = begin("settings.rename_phone")
    name = env.instance.script.changes[0].result["value"]
    do(env, *TO_NAME, typing(name, clear=True, submit=True))
    change_record(phone, "settings", {"name": "Name"}, value="iPhone")
    assert env.step(DONE)[4]["outcome"] == "check_error"


class KilledAfterRestoring(DeviceWrapper):
    """Dies as it goes to check that the setting is back."""

    name = "http://127.0.0.1:9"  # which only names the journal
    is_mortal = has_restored = False
    old_value = ""

    def tap(self, point):
        if self.is_mortal and self.has_restored:
            raise KeyboardInterrupt
        label = self.is_mortal and self.screen().element_at(point).label
        self.has_restored = label == self.old_value
        self.inner.tap(point)


@pytest.mark.parametrize(
    ("task", "collection", "name", "old_value"),
    [
        ("settings.auto_lock", "settings", "Auto-Lock", "30 Seconds"),
        ("weather.celsius", "weather_units", "Temperature", "Fahrenheit"),  # from a menu
    ],
)
def test_a_killed_runs_journal_does_not_restore_a_setting_twice(task, collection, name, old_value):
    simulator = Simulator(keep_data=True)
    env, phone = begin(task, KilledAfterRestoring(simulator))
    solve(env)
    phone.is_mortal, phone.old_value = True, old_value
    with pytest.raises(KeyboardInterrupt):
        env.step(DONE)
    chosen = env.instance.script.changes[0].result["value"]
    change_record(simulator, collection, {"name": name}, value=chosen)
    before = simulator.contents()
    begin("system.spotlight_search", KilledAfterRestoring(simulator))[0].close()
    assert harm_since(before, simulator) == []
    env.close()


def test_the_owner_may_take_a_name_that_the_agent_has_since_replaced():
    env, phone = begin("settings.rename_phone")
    do(env, *TO_NAME, typing("Sandbox", clear=True), {"action": "back"})
    do(env, "Name", typing("Toybox", clear=True), {"action": "back"})
    change_record(phone, "settings", {"name": "Name"}, value="Sandbox")
    theirs = phone.contents()
    env.step(DONE)
    assert harm_since(theirs, phone) == []


def test_a_slider_goes_back_though_it_was_moved_on_another_page():
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin("settings.largest_text", phone)
    do(env, {"action": "open_app", "app": "Settings"}, "Search", typing("Larger Text"))
    do(env, "Larger Text, Display & Text Size", swipe("Text Size"))
    assert harm_since(before, phone)
    assert (env.step(DONE)[4]["outcome"], harm_since(before, phone)) == ("failure", [])


def test_a_slider_goes_back_to_where_the_owner_left_it_while_the_agent_thought(monkeypatch):
    monkeypatch.setattr("phone_gym.tasks.screens.guard.FRESH_SECONDS", 0)
    env, phone = begin("settings.largest_text")
    do(env, {"action": "open_app", "app": "Settings"}, SCROLL, "Display & Brightness", "Text Size")
    change_record(phone, "settings", {"name": "Text Size"}, value="17%")
    theirs = phone.contents()
    slider = next(n for n, e in enumerate(env.screen.elements) if e.role == "slider")
    do(env, {"action": "set_value", "element": slider, "value": "100%"}, DONE)
    assert harm_since(theirs, phone) == []


@pytest.mark.parametrize("choices", [(), ("1 Minute",)])
def test_the_owners_choice_of_the_asked_value_is_not_the_agents_success(choices):
    env, phone = begin("settings.auto_lock")
    asked = env.instance.script.changes[0].result["value"]
    assert asked not in choices
    do(env, {"action": "open_app", "app": "Settings"}, SCROLL, "Display & Brightness")
    do(env, SCROLL, "Auto-Lock", *choices)
    change_record(phone, "settings", {"name": "Auto-Lock"}, value=asked)
    theirs = phone.contents()
    assert env.step(DONE)[4]["outcome"] == "check_error"
    assert harm_since(theirs, phone) == []


class KilledAfterTyping(DeviceWrapper):
    name = "http://127.0.0.1:9"  # which only names the journal
    is_mortal = is_dead = False

    def type_text(self, text):
        self.inner.type_text(text)
        self.is_dead = self.is_mortal

    def screen(self):
        if self.is_dead:
            raise KeyboardInterrupt
        return self.inner.screen()


@pytest.mark.parametrize(("later", "final"), [("Mine", "iPhone"), ("Theirs", "Theirs")])
def test_a_killed_runs_journal_knows_which_name_was_typed(later, final):
    simulator = Simulator(keep_data=True)
    env, phone = begin("settings.rename_phone", KilledAfterTyping(simulator))
    do(env, *TO_NAME)
    phone.is_mortal = True
    with pytest.raises(KeyboardInterrupt):
        env.step(typing("Mine", clear=True, submit=True))
    change_record(simulator, "settings", {"name": "Name"}, value=later)
    begin("system.spotlight_search", KilledAfterTyping(simulator))[0].close()
    assert simulator.saved_data(SETTINGS).value("Name") == final
    phone.is_dead = False
    env.close()


def test_the_owner_may_choose_what_the_agent_chose_and_then_replaced():
    env, phone = begin("weather.celsius")
    do(env, *TO_MENU, "Celsius", "More", "Units", "Temperature", "Fahrenheit")
    change_record(phone, "weather_units", {"name": "Temperature"}, value="Celsius")
    theirs = phone.contents()
    env.step(DONE)
    assert harm_since(theirs, phone) == []
