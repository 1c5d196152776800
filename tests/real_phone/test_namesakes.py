"""An item of the owner's with one of the episode's names is not taken for the episode's."""

import pytest
from episodes import DONE, do, typing
from owners_phone import (
    SETTINGS,
    Hiding,
    add_record,
    begin,
    change_data,
    change_record,
    harm_since,
    solve,
)

from phone_gym.agents import Oracle
from phone_gym.simulator import Simulator


def open_app(name):
    return {"action": "open_app", "app": name}


def given(env, collection):
    return env.instance.task.script_for(env.instance.values).given[collection]


def follow(env, steps):
    oracle = Oracle(env)
    for _ in range(steps):
        env.step(oracle.act({}))


def row_of(env, name):
    rows = enumerate(env.screen.elements)
    return next(n for n, e in rows if e.role == "cell" and e.label.startswith(name))


def lost_since(contents, phone, name):
    return [line for line in harm_since(contents, phone) if name in line]


def test_a_reminder_that_lacks_the_note_of_setups_is_the_owners():
    env, phone = begin("reminders.refile")
    record = given(env, "reminders")[0]
    add_record(phone, "reminders", {"title": record["title"], "list": "Work"})
    do(env, open_app("Reminders"), "Work")
    rows = enumerate(env.screen.elements)
    tick = next(n for n, e in rows if e.label == "circle" and e.row.startswith(record["title"]))
    assert env.step({"action": "tap", "element": tick})[4]["error"].startswith("Refused")


@pytest.mark.parametrize("is_asked", [True, False])
def test_a_place_that_the_owner_has_put_into_a_guide_stays_in_it(is_asked):
    env, phone = begin("maps.guide_from_notes")
    guide, source = (env.instance.values[name] for name in ("guide", "source"))
    place = next(p["name"] for p in given(env, "places") if (source in p["note"]) == is_asked)
    add_record(phone, "guide_places", {"place": place, "guide": guide})
    theirs = phone.contents()
    oracle, info = Oracle(env), {}
    while "outcome" not in info:
        info = env.step(oracle.act({}))[4]
    assert info["outcome"] in ("success", "check_error"), info["checks"]
    assert lost_since(theirs, phone, place) == []


@pytest.mark.parametrize(
    ("task", "collection", "record"),
    [
        ("files.create_folder", "files", {"name": "Theirs", "is_folder": "true"}),
        ("notes.create_folder", "notes", {"text": "Theirs"}),
    ],
)
def test_a_folder_stays_if_an_item_in_the_bin_may_have_come_from_it(task, collection, record):
    env, phone = begin(task)
    solve(env)
    add_record(
        phone, collection, record | {"folder": env.instance.values["folder"], "deleted": "true"}
    )
    theirs = phone.contents()
    info = env.step(DONE)[4]
    assert (info["outcome"], harm_since(theirs, phone)) == ("success", [])
    assert any("may have come from it" in line for line in info["left_behind"])


@pytest.mark.parametrize(
    ("steps", "record"),
    [
        (["Add to Guides"], {}),
        (["Add a Note", "Done"], {"pinned": "true"}),
        (["Add a Note", "Done"], {"note": "Theirs"}),
    ],
)
def test_a_place_stays_if_it_was_saved_in_a_way_that_the_episode_never_took(steps, record):
    env, phone = begin("maps.pin_place")
    follow(env, 5)
    add_record(phone, "places", record | {"name": (place := env.instance.values["place"])})
    do(env, *steps, DONE)
    assert lost_since(Simulator().contents(), phone, place)


def test_an_alarm_that_was_deleted_in_its_editor_is_not_taken_for_the_owners_new_one():
    env, phone = begin("clock.read_alarm_sound")
    (alarm,) = given(env, "alarms")
    do(env, open_app("Clock"), "Alarms", "Edit")
    row = next(n for n, e in enumerate(env.screen.elements) if e.label.endswith(alarm["label"]))
    do(env, {"action": "tap", "element": row}, "Delete Alarm")
    add_record(phone, "alarms", alarm)
    theirs = phone.contents()
    env.step(DONE)
    assert harm_since(theirs, phone) == []


def test_a_touch_does_not_go_to_another_timer_of_that_length():
    env, _ = begin("clock.pause_timer", phone := Hiding(Simulator(keep_data=True)))
    do(env, open_app("Clock"), "Timers")
    labels = [each["label"] for each in given(env, "timers")]
    row = next(
        n for n, e in enumerate(env.screen.elements) if e.role == "cell" and labels[0] in e.label
    )
    phone.text, phone.times = labels[0], 1
    env.step({"action": "tap", "element": row})
    assert labels[0] in env.screen.title


def test_the_agent_may_not_edit_a_row_with_a_name_that_it_typed_and_never_saved():
    env, phone = begin("reminders.create")
    do(env, open_app("Reminders"), "New Reminder", typing("Mine"), "Cancel", "Discard Changes")
    add_record(phone, "reminders", {"title": "Mine"})
    do(env, "All", "Mine")
    assert "Refused" in env.step(typing("x"))[4]["error"]


def test_the_agent_may_not_change_a_completed_namesake_of_a_given_reminder():
    env, phone = begin("reminders.complete")
    title = given(env, "reminders")[0]["title"]
    add_record(phone, "reminders", {"title": title, "completed": "true"})
    do(env, open_app("Reminders"), "Completed", title)
    assert "Refused" in env.step(typing("x"))[4]["error"]


def test_a_folder_is_read_again_if_it_shows_fewer_items_than_it_counts():
    env, _ = begin("files.locate", phone := Hiding(Simulator(keep_data=True)))
    solve(env)
    phone.text, phone.times = given(env, "files")[-1]["name"], 3
    oracle = Oracle(env)
    while "outcome" not in (info := env.step(oracle.act({}))[4]):
        pass
    assert (info["outcome"], phone.times) == ("success", 0)


def test_a_task_does_not_ask_for_a_folder_that_the_owner_has():
    name = begin("files.create_folder")[0].instance.values["folder"]
    add_record(phone := Simulator(keep_data=True), "files", {"name": name, "is_folder": "true"})
    env, _ = begin("files.create_folder", phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


@pytest.mark.parametrize(
    ("task", "collection", "record"),
    [
        ("files.duplicate", "files", {"name": "Theirs", "is_folder": "true"}),
        ("maps.guide_from_notes", "guides", {"name": "Theirs"}),
    ],
)
def test_an_arrival_that_the_agent_only_sees_is_not_its_work(task, collection, record):
    env, phone = begin(task)
    follow(env, 1)
    add_record(phone, collection, record)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


@pytest.mark.parametrize(
    ("task", "steps", "collection", "record"),
    [
        ("clock.start_timer", 3, "timers", {"length": "56 min"}),
        ("clock.stopwatch_laps", 0, "stopwatch_laps", {"number": "1"}),
    ],
)
def test_an_arrival_that_is_in_the_agents_way_leaves_it_unscored(
    task, steps, collection, record, monkeypatch
):
    monkeypatch.setattr("phone_gym.tasks.screens.guard.FRESH_SECONDS", 0)
    env, phone = begin(task)
    oracle, info = Oracle(env), {}
    for _ in range(steps):
        env.step(oracle.act({}))
    add_record(phone, collection, record)
    while "outcome" not in info:
        info = env.step(oracle.act({}))[4]
    assert info["outcome"] == "check_error"


def test_the_agent_may_set_a_setting_back_to_what_the_owner_had():
    def darken(store):
        return store.change(next(s for s in store.settings if s.name == "Appearance"), value="Dark")

    change_data(phone := Simulator(keep_data=True), SETTINGS, darken)
    env, _ = begin("settings.dark_mode", phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


def test_the_agent_may_not_tick_in_a_list_that_has_a_twin():
    env, phone = begin("reminders.rename")
    record = given(env, "reminders")[0]
    add_record(phone, "reminder_lists", {"name": record["list"]})
    do(env, open_app("Reminders"))
    row = max(n for n, e in enumerate(env.screen.elements) if e.label.startswith(record["list"]))
    add_record(phone, "reminders", record)
    do(env, {"action": "tap", "element": row})
    tick = next(n for n, e in enumerate(env.screen.elements) if e.label == "circle")
    assert env.step({"action": "tap", "element": tick})[4]["error"].startswith("Refused")


def test_a_twin_of_a_reminder_that_its_menu_ticked_off_is_the_owners():
    env, phone = begin("reminders.rename")
    record = given(env, "reminders")[0]
    do(env, open_app("Reminders"), record["list"])
    do(env, {"action": "long_press", "element": row_of(env, record["title"])}, "Mark as Completed")
    add_record(phone, "reminders", record)
    do(env, {"action": "wait", "seconds": 1})
    rows = enumerate(env.screen.elements)
    tick = next(n for n, e in rows if e.label == "circle" and e.row.startswith(record["title"]))
    assert env.step({"action": "tap", "element": tick})[4]["error"].startswith("Refused")


def test_work_in_one_list_does_not_hide_what_the_owner_put_into_another():
    env, phone = begin("reminders.create_in_list")
    solve(env)
    names = [each["name"] for each in given(env, "reminder_lists")]
    other = next(name for name in names if name != env.screen.title)
    add_record(phone, "reminders", {"title": "Theirs", "list": other})
    do(env, {"action": "back"})
    assert "Refused" in env.step({"action": "long_press", "label": other})[4]["error"]


def test_a_twin_of_the_alarm_that_was_asked_for_does_not_fail_the_agent():
    env, phone = begin("clock.weekly_routine")
    solve(env)
    add_record(phone, "alarms", env.instance.script.changes[0].result)
    assert env.step(DONE)[4]["outcome"] == "check_error"


def set_by_owner(phone, app, collection, name, value):
    def change(store):
        setting = next(each for each in getattr(store, collection) if each.name == name)
        return store.change(setting, value=value)

    change_data(phone, app, change)


def test_a_choice_that_the_owner_made_first_does_not_fail_the_agent():
    env, phone = begin("settings.dark_mode")
    oracle = Oracle(env)
    while "Dark" not in (each.label for each in env.screen.elements):
        env.step(oracle.act({}))
    set_by_owner(phone, SETTINGS, "settings", "Appearance", "Dark")
    do(env, {"action": "wait"}, "Dark")
    assert env.step(DONE)[4]["outcome"] == "check_error"


def test_a_unit_that_the_agent_chose_and_took_back_is_the_owners_to_choose():
    env, phone = begin("weather.add_city")
    do(env, open_app("Weather"), "Location List", "More", "Celsius", "More", "Fahrenheit")
    set_by_owner(phone, "com.apple.weather", "weather_units", "Temperature", "Celsius")
    theirs = phone.contents()
    env.step(DONE)
    assert harm_since(theirs, phone) == []


def test_a_note_that_comes_back_to_the_folder_that_it_left_is_the_owners():
    env, phone = begin("notes.move")
    title, folder = (env.instance.values[name] for name in ("title", "folder"))
    hold = {"action": "long_press", "label": title}
    do(env, open_app("Notes"), "Notes", hold, "Move", folder)
    add_record(phone, "notes", {"text": title})
    do(env, {"action": "wait"})
    assert "Refused" in env.step(hold)[4]["error"]


def test_typing_elsewhere_does_not_make_a_flagged_twin_the_episodes():
    env, phone = begin("reminders.flag")
    record = given(env, "reminders")[0]
    do(env, open_app("Reminders"), "New Reminder", typing(record["title"]), "Cancel")
    add_record(phone, "reminders", record | {"flagged": "true"})
    do(env, "Discard Changes", "Flagged")
    rows = enumerate(env.screen.elements)
    tick = next(n for n, e in rows if e.label == "circle" and e.row.startswith(record["title"]))
    assert env.step({"action": "tap", "element": tick})[4]["error"].startswith("Refused")


def test_all_notes_are_read_on_a_phone_with_many_folders():
    phone = Simulator(keep_data=True)
    for name in "ABCDE":
        add_record(phone, "note_folders", {"name": f"Folder {name}"})
    env, _ = begin("notes.move", phone)
    solve(env)
    info = env.step(DONE)[4]
    assert (info["outcome"], info["left_behind"]) == ("success", [])


def test_a_name_that_the_agent_has_typed_over_is_no_longer_the_episodes():
    env, phone = begin("reminders.create_in_list")
    title, name = (env.instance.values[each] for each in ("title", "list"))
    add_record(phone, "reminders", {"title": title, "list": name})
    theirs = phone.contents()
    do(env, open_app("Reminders"), name, "New Reminder", typing(title))
    do(env, typing("Other", clear=True), title)
    assert env.step(typing("x", clear=True, submit=True))[4]["error"].startswith("Refused")
    env.step(DONE)
    assert lost_since(theirs, phone, title) == []


def test_twin_cards_among_search_results_are_not_edited():
    env, phone = begin("contacts.read_number")
    card = given(env, "contacts")[0]
    name = f"{card['first']} {card['last']}"
    do(env, open_app("Contacts"), "Search", typing(name), {"action": "back"})
    add_record(phone, "contacts", card)
    do(env, "Friends")
    twins = [n for n, e in enumerate(env.screen.elements) if (e.role, e.label) == ("cell", name)]
    assert len(twins) == 2
    do(env, {"action": "tap", "element": twins[1]})
    assert env.step({"action": "tap", "label": "Edit"})[4]["error"].startswith("Refused")


def test_an_agent_that_the_guard_kept_from_a_twin_is_not_failed():
    phone = Simulator(keep_data=True)
    env, reads = begin("cross.cities_from_meetings", Hiding(phone))
    event = given(env, "events")[0]
    add_record(phone, "events", event)
    oracle = Oracle(env)
    errors = (env.step(oracle.act({}))[4]["error"] for _ in range(5))
    assert "cannot be told from an item that has arrived" in next(filter(None, errors))
    reads.text, reads.times = event["title"], 1000  # so that the checks do not see the twin
    assert env.step(DONE)[4]["outcome"] == "check_error"


def test_a_new_card_is_not_given_the_name_of_one_of_the_owners():
    env, _ = begin("contacts.create_business")
    company = env.instance.values["company"]
    phone = Simulator(keep_data=True)
    add_record(phone, "contacts", {"company": company})
    env, _ = begin("contacts.create_business", phone)
    assert env.instance.values["company"] != company


def test_the_episodes_folder_does_not_account_for_the_owners_note_of_that_name():
    env, phone = begin("notes.create_folder")
    name = env.instance.values["folder"]
    solve(env)
    do(env, "New note", typing(name), {"action": "back"}, "Recipes")
    add_record(phone, "notes", {"text": name})
    do(env, "Search", typing(name))
    assert env.step({"action": "tap", "element": row_of(env, name)})[4]["error"].startswith("Ref")


def test_a_folder_is_not_given_the_name_of_an_archive_of_the_owners():
    drawn = begin("files.compress")[0].instance.script.changes[0].result["name"]
    phone = Simulator(keep_data=True)
    add_record(phone, "files", {"name": drawn, "is_folder": "false"})
    env, _ = begin("files.compress", phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


def test_a_reminder_with_the_name_of_its_list_is_followed_through_a_new_name():
    env, phone = begin("reminders.create_in_list")
    name = env.instance.values["list"]
    do(env, open_app("Reminders"), name, "New Reminder", typing(name, submit=True))
    do(env, {"action": "tap", "element": row_of(env, name)})
    do(env, typing("Sow beans", clear=True, submit=True))
    add_record(phone, "reminders", {"title": name, "list": "Work"})
    theirs = phone.contents()
    do(env, DONE)
    removed = harm_since(theirs, phone)
    assert any("Sow beans" in line for line in removed)
    assert not any("Work" in line for line in removed)


def test_a_places_note_that_the_agent_typed_over_is_the_owners_when_it_comes_back():
    env, phone = begin("maps.add_note")
    place, note = (env.instance.values[name] for name in ("place", "note"))
    follow(env, 7)
    do(env, typing("Closed on Mondays", clear=True), "Done")
    change_record(phone, "places", {"name": place}, note=note)
    theirs = phone.contents()
    assert do(env, DONE)[4]["outcome"] == "check_error"
    assert lost_since(theirs, phone, place) == []


def test_a_tab_that_two_looks_in_a_row_lack_is_looked_for_again():
    simulator = Simulator(keep_data=True)
    before, phone = simulator.contents(), Hiding(simulator)
    env, _ = begin("safari.search", phone)
    solve(env)
    phone.text, phone.times = " - Search", 2
    assert do(env, DONE)[4]["outcome"] == "success"
    assert (phone.times, harm_since(before, simulator)) == (0, [])


def test_a_namesake_that_the_agent_made_in_another_list_does_not_account_for_the_owners():
    env, phone = begin("reminders.complete")
    name, title = env.instance.values["list"], env.instance.values["title"]
    do(env, {"action": "open_app", "app": "Reminders"}, "Groceries", "New Reminder")
    do(env, typing(title), "Back")
    add_record(phone, "reminders", {"title": title, "list": name})
    do(env, name)
    circles = [n for n, e in enumerate(env.screen.elements) if e.row.startswith(f"{title}, ")]
    assert "Refused" in env.step({"action": "tap", "element": circles[-1]})[4]["error"]


def test_no_folder_is_drawn_whose_copy_would_get_another_number():
    folder = begin("files.duplicate")[0].instance.values["folder"]
    phone = Simulator(keep_data=True)
    add_record(phone, "files", {"name": f"{folder} 2", "is_folder": "true"})
    env, _ = begin("files.duplicate", phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


def test_typing_the_name_of_a_ticked_reminder_into_another_does_not_bring_it_back():
    env, phone = begin("reminders.complete")
    name, title = env.instance.values["list"], env.instance.values["title"]
    solve(env)
    do(env, "New Reminder", typing("Not "), typing(title))
    add_record(phone, "reminders", {"title": title, "list": name})
    do(env, {"action": "wait"})
    circle = next(n for n, e in enumerate(env.screen.elements) if e.row == f"{title}, Incomplete")
    assert "Refused" in env.step({"action": "tap", "element": circle})[4]["error"]


def test_one_archive_does_not_also_account_for_the_owners_folder_of_a_name_that_was_typed():
    env, phone = begin("files.compress")
    solve(env)
    for name in ("Leaflets", "Unread"):
        add_record(phone, "files", {"name": name, "is_folder": "true"})
    theirs = phone.contents()
    do(env, "More", "New Folder", typing("Leaflets", clear=True), typing("Mine", clear=True))
    do(env, "Unread", "More", "New Folder", {"action": "back"}, DONE)  # which no view lists
    assert [line for line in harm_since(theirs, phone) if "Leaflets" in line] == []
