"""An owner's new item does not take the place of one that the episode only seemed to make."""

import pytest
from episodes import DONE, do, typing
from owners_phone import FAST, add_record, begin, change_data, change_record, harm_since, solve

from phone_gym import PhoneEnv
from phone_gym.simulator import Simulator, installed_schemas

SAFARI = "com.apple.mobilesafari"
NEW_TAB = ["More", "New Tab"]
KITES = {"address": "search.example.com/?q=kites"}


def started(task, app, *steps):
    env, phone = begin(task)
    do(env, {"action": "open_app", "app": app}, *steps)
    return env, phone


def search(text):
    return ["Address", typing(text, clear=True, submit=True)]


def survivors(env, phone, collection, record, *later_steps):
    """The owner adds a record. How many like it are there after teardown, which must report it?"""
    showing = phone.saved_data(SAFARI).tab.id
    add_record(phone, collection, record)
    change_data(phone, SAFARI, lambda tabs: tabs._replace(current=showing))  # as a sync does
    assert do(env, *later_steps, DONE)[4]["left_behind"]
    schema = installed_schemas()[collection]
    return len(phone.contents().select(schema, schema.parse(record)))


def test_equals_with_nothing_to_work_out_is_no_calculation():
    episode = started("calculator.multiply", "Calculator", "7", "Equals")
    assert survivors(*episode, "calculator_history", {"expression": "89×5"}) == 1


def test_an_address_that_was_cancelled_is_no_tab():
    episode = started("safari.search", "Safari", "Address", typing("kites"), "Cancel")
    assert survivors(*episode, "tabs", KITES) == 1


def test_an_address_is_no_bookmark():
    steps = *search("maps"), "Back", "Forward", "Address", typing("Kites", clear=True), "Cancel"
    episode = started("safari.search", "Safari", *steps)
    assert survivors(*episode, "bookmarks", {"title": "Kites", "address": "example.com"}) == 1


def test_a_page_that_the_reading_list_has_is_no_new_entry():
    phone = Simulator(keep_data=True)
    env = PhoneEnv("safari.search", phone, guard=False, **FAST)  # the guard refuses this touch
    env.reset(seed=0)
    do(env, {"action": "open_app", "app": "Safari"}, "Metric prefixes")
    do(env, "More", "Share", "Add to Reading List")
    entry = {"address": "recipes.example.com/fennel-gratin"}
    assert survivors(env, phone, "reading_list", entry, *NEW_TAB) == 1  # the Start Page lists it


def test_a_places_note_is_no_guide():
    env, phone = begin("maps.add_note")
    solve(env)
    assert survivors(env, phone, "guides", {"name": env.instance.values["note"]}) == 1


def test_a_field_of_a_card_is_no_new_contact():
    env, phone = begin("contacts.read_number")
    card = env.instance.task.script_for(env.instance.values).given["contacts"][0]
    name = f"{card['first']} {card['last']}"
    do(env, {"action": "open_app", "app": "Contacts"}, name)
    do(env, "Share Contact", "Done", "Copy", "Edit")
    do(env, "add email", typing("Robin"), "Done")
    assert survivors(env, phone, "contacts", {"first": "Robin"}) == 1


def test_a_new_folder_is_no_copy_of_another():
    env, phone = begin("files.create_folder")
    solve(env)
    do(env, "More", "New Folder", typing("", submit=True))
    unnamed = {"name": "untitled folder"}
    change_record(phone, "files", unnamed, name="Renamed")  # which the episode does not see
    copy = {"name": f"{env.instance.values['folder']} 2", "is_folder": "true"}
    assert survivors(env, phone, "files", copy) == 1


def test_the_add_button_of_another_page_does_not_save_the_last_place():
    env, phone = started("maps.create_guide", "Maps", "Apple Maps")
    place = env.instance.values["first"]
    do(env, typing(place))
    row = next(n for n, e in enumerate(env.screen.elements) if e.role == "cell")
    do(env, {"action": "tap", "element": row}, "Close", "Add")
    add_record(phone, "places", {"name": place})
    env.step(DONE)
    schema = installed_schemas()["places"]
    assert phone.contents().select(schema, schema.parse({"name": place}))


def test_starting_a_stopped_stopwatch_begins_no_lap():
    episode = started("clock.stopwatch_laps", "Clock", "Stopwatch", "Start", "Stop", "Start")
    assert survivors(*episode, "stopwatch_laps", {"number": "3"}) == 1


@pytest.mark.parametrize("again", [["Add to Bookmarks"], ["Add Bookmark to…", "Save"]])
def test_a_page_that_is_bookmarked_again_has_no_second_bookmark(again):
    steps = *search("kites"), "More", "Add to Bookmarks", "More", *again
    episode = started("safari.search", "Safari", *steps)
    assert survivors(*episode, "bookmarks", {"title": "kites - Search", **KITES}) == 2


def test_a_title_that_was_cut_from_its_field_is_no_reminder():
    env, phone = started("reminders.create_in_list", "Reminders")
    do(env, env.instance.values["list"], "New Reminder", typing("Kites"))
    do(env, {"action": "long_press", "label": "Title"}, "Select All", "Cut", "Back")
    add_record(phone, "reminders", {"title": "Kites", "list": "Work"})
    theirs = phone.contents()
    env.step(DONE)
    assert [line for line in harm_since(theirs, phone) if "Kites" in line] == []
