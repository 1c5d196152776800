"""What an agent does by itself is scored as its own, and teardown undoes it."""

import pytest
from episodes import DONE, do, typing
from owners_phone import begin, harm_since, solve

from phone_gym.simulator import Simulator


def on_a_places_card(phone=None):
    env, _ = begin("maps.add_note", phone)
    place = env.instance.values["place"]
    do(env, {"action": "open_app", "app": "Maps"}, "Apple Maps", typing(place))
    do(env, next(e.label for e in env.screen.elements if e.label.startswith(f"{place}, ")))
    return env


def test_the_agents_own_favorite_is_its_failure_and_is_removed():
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env = on_a_places_card(phone)
    do(env, "favorite")
    info = env.step(DONE)[4]
    assert (info["outcome"], harm_since(before, phone)) == ("failure", [])


def test_a_place_cannot_be_shared_to_an_app_that_the_task_does_not_name():
    env = on_a_places_card()
    do(env, "Share")
    assert "not about 'Notes'" in env.step({"action": "tap", "label": "Notes"})[4]["error"]


def test_a_deletion_that_was_never_confirmed_deletes_nothing():
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin("reminders.flag", phone)
    solve(env)
    do(env, {"action": "back"})
    name = env.instance.values["list"]
    row = next(each.label for each in env.screen.elements if each.label.startswith(f"{name}, "))
    do(env, {"action": "long_press", "label": row}, "Delete List", {"action": "home"})
    assert env.step(DONE)[4]["outcome"] == "success"
    assert harm_since(before, phone) == []


def outcome_after(task, app, moves):
    """`moves` gives the actions from the env, one at a time. Also gives what was left."""
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin(task, phone)
    do(env, {"action": "open_app", "app": app})
    for move in moves(env):
        do(env, move)
    return env.step(DONE)[4]["outcome"], harm_since(before, phone)


def row(env, name):
    return next(each.label for each in env.screen.elements if each.label.startswith(name))


def swipe(label):
    return {"action": "swipe", "direction": "left", "label": label}


def test_a_note_is_not_shared_to_notes():
    def moves(env):
        yield "All iCloud"
        yield row(env, env.instance.script.changes[0].selector["title"])
        yield "Share"
        assert "Refused" in env.step({"action": "tap", "label": "Notes"})[4]["error"]

    assert outcome_after("notes.pin", "Notes", moves) == ("failure", [])


def test_pages_in_the_history_are_no_items_of_the_owners():
    def moves(env):
        yield from ("More", "Bookmarks", "History")

    assert outcome_after("safari.delete_bookmark", "Safari", moves) == ("failure", [])


def test_a_swipe_on_a_lap_deletes_none():
    def moves(env):
        yield from ("Stopwatch", "Start", "Lap", swipe("Lap 1"), {"action": "wait"})

    assert outcome_after("clock.stopwatch_laps", "Clock", moves) == ("failure", [])


def test_a_search_that_hides_a_swiped_row_deletes_nothing():
    def moves(env):
        name = env.instance.script.changes[0].selector["name"]
        yield from ("Search", typing(name), swipe(name), typing("zzz"))

    assert outcome_after("contacts.delete", "Contacts", moves) == ("failure", [])


def test_cancelling_the_preview_of_a_saved_city_does_not_remove_it():
    def moves(env):
        city = env.instance.values["unwanted"]
        yield from ("Location List", "Search", typing(city))
        yield from (row(env, f"{city}, "), "Cancel")

    assert outcome_after("weather.remove_city", "Weather", moves) == ("failure", [])


def test_an_event_of_several_days_has_no_twins():
    def moves(env):
        yield from (row(env, env.instance.script.changes[0].selector["title"]), "Edit")
        ends = (n for n, e in enumerate(env.screen.elements) if e.identifier.startswith("end-date"))
        yield from ({"action": "tap", "element": next(ends)}, "Friday, June 12", "Done")

    assert outcome_after("calendar.reschedule", "Calendar", moves)[0] == "failure"


def test_a_recent_timer_that_is_deleted_is_not_the_running_one():
    def moves(env):
        yield "Timers"
        yield swipe([each.label for each in env.screen.elements if each.role == "cell"][-1])
        yield "Delete"

    assert outcome_after("clock.cancel_timer", "Clock", moves) == ("failure", [])


def test_a_search_by_its_suggestion_is_the_agents_own():
    def moves(env):
        yield from ("Address", typing("garden sheds"), "garden sheds", "More", "Add to Bookmarks")

    assert outcome_after("safari.search", "Safari", moves) == ("failure", [])


@pytest.mark.parametrize("address", ["example.com", "garden sheds"])
@pytest.mark.parametrize("edits", [(), ({"action": "back"},), (typing("Mine", clear=True),)])
def test_a_bookmark_from_the_editor_is_the_agents_own(address, edits):
    def moves(env):
        yield from ("Address", typing(address, submit=True), "More", "Add Bookmark to…")
        yield from (*edits, "Save")

    assert outcome_after("safari.search", "Safari", moves) == ("failure", [])


def test_closing_the_owners_empty_tab_closes_none_of_the_episodes():
    def moves(env):
        yield from ("More", "All Tabs")
        rows = [each.row for each in env.screen.elements]
        yield {"action": "tap", "element": rows.index("Start Page")}

    assert outcome_after("safari.close_tab", "Safari", moves) == ("failure", [])


def test_a_place_is_pinned_from_its_menu_after_another_row_was_touched():
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env = on_a_places_card(phone)
    do(env, "Close", "profile", "Offline Maps, Download", "Done", "Recents", "More", "Pin")
    assert (env.step(DONE)[4]["outcome"], harm_since(before, phone)) == ("failure", [])


def test_a_list_that_the_agent_renames_still_holds_the_episodes_reminders():
    def moves(env):
        yield row(env, f"{env.instance.values['list']}, ")
        yield from ("More", "Show List Info", typing("Renamed", clear=True), "Done", "Back")

    assert outcome_after("reminders.triage", "Reminders", moves) == ("failure", [])
