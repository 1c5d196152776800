"""What the owner adds behind a menu or an editor, or beyond the screen's edge, is guarded too."""

import pytest
from episodes import DONE, do, typing
from owners_phone import REMINDERS, Hiding, add_record, begin, change_record, harm_since, solve

from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator
from phone_gym.tasks.screens import guard
from phone_gym.tasks.screens.aiming import SCREEN_CHANGED


def open_app(name):
    return {"action": "open_app", "app": name}


def error_of(env, label):
    return env.step({"action": "tap", "label": label})[4]["error"]


def label_starting(env, text):
    return next(each.label for each in env.screen.elements if each.label.startswith(text))


@pytest.mark.parametrize("is_filled", [True, False])
def test_a_folder_is_looked_at_again_before_a_late_delete(monkeypatch, is_filled):
    env, phone = begin("files.delete")
    folder = env.instance.script.changes[0].selector["name"]
    do(env, open_app("Files"), "Browse", "On My iPhone")
    do(env, {"action": "long_press", "label": f"{folder}, 0 items"})
    if is_filled:
        add_record(phone, "files", {"name": "Theirs.pdf", "is_folder": "false", "folder": folder})
    before = phone.contents()
    monkeypatch.setattr(guard, "FRESH_SECONDS", 0)
    assert error_of(env, "Delete") == (SCREEN_CHANGED if is_filled else "")
    assert env.step(DONE)[4]["outcome"] == ("check_error" if is_filled else "success")
    assert "Theirs" not in str(harm_since(before, phone))


def test_an_untitled_folder_of_the_owners_does_not_make_an_archive_doubtful():
    phone = Simulator(keep_data=True)
    add_record(phone, "files", {"name": "untitled folder", "is_folder": "true"})
    env, _ = begin("files.back_up", phone)
    solve(env)
    assert env.step(DONE)[4]["outcome"] == "success"


def test_an_event_that_has_arrived_cannot_be_edited_from_its_page():
    env, phone = begin("calendar.create")
    add_record(phone, "events", {"title": "Theirs, too", "start": "9:00 AM", "end": "10:00 AM"})
    do(env, open_app("Calendar"))
    do(env, label_starting(env, "Theirs"))
    assert all("owner's" in error_of(env, label) for label in ("Edit", "Calendar, Calendar"))
    do(env, {"action": "back"}, "Add", typing("Mine"))


def test_an_event_with_an_exact_twin_is_not_opened():
    env, phone = begin("calendar.delete")
    title = env.instance.script.changes[0].selector["title"]
    do(env, open_app("Calendar"), "Add", typing(title))
    add_record(phone, "events", {"title": title, "start": "3:00 PM", "end": "4:00 PM"})
    do(env, "Done")
    twins = [n for n, e in enumerate(env.screen.elements) if e.label.startswith(f"{title}, from 3")]
    assert len(twins) == 2
    assert "Refused" in env.step({"action": "tap", "element": twins[0]})[4]["error"]


def test_a_card_that_has_arrived_is_guarded_when_another_list_leads_to_it():
    env, phone = begin("contacts.create")
    add_record(phone, "contacts", {"first": "Ada", "last": "Arrival", "lists": "Friends"})
    do(env, open_app("Contacts"), {"action": "back"}, "Friends", "Ada Arrival")
    assert "owner's" in error_of(env, "Edit")


def test_a_place_stays_if_the_owner_put_it_into_a_guide_and_the_episode_made_another():
    env, phone = begin("maps.create_guide")
    solve(env)
    place = next(c.result["place"] for c in env.instance.script.changes if "place" in c.result)
    add_record(phone, "guides", {"name": "Theirs"})
    add_record(phone, "guide_places", {"place": place, "guide": "Theirs"})
    before = phone.contents()
    env.step(DONE)
    assert "Theirs" not in str(harm_since(before, phone))


def test_a_card_of_the_episodes_does_not_make_a_list_of_the_owners_deletable():
    env, _ = begin("contacts.change_number")
    name = "{first} {last}".format(**env.instance.values)
    do(env, open_app("Contacts"), {"action": "back"}, "All iPhone", name)
    do(env, {"action": "back"}, {"action": "back"}, {"action": "long_press", "label": "Friends"})
    assert "Refused" in error_of(env, "Delete")


def test_a_list_with_more_items_than_the_episode_has_is_not_deleted():
    env, phone = begin("reminders.rename")
    name = env.instance.values["list"]
    do(env, open_app("Reminders"), name, "New Reminder", "Done", {"action": "back"}, "Edit")
    add_record(phone, "reminders", {"title": "Theirs", "list": name})
    assert "Refused" in error_of(env, f"Remove {name}")


def test_a_tab_that_a_swipe_took_back_does_not_account_for_the_owners():
    env, phone = begin("safari.search")
    do(env, open_app("Safari"))
    for text in ("recipes.example.com", "kites"):
        do(env, "Address", typing(text, clear=True, submit=True))
    do(env, {"action": "back"})
    add_record(phone, "tabs", {"address": "search.example.com/?q=kites"})
    before = phone.contents()
    env.step(DONE)
    assert "kites" not in str(harm_since(before, phone))


@pytest.mark.parametrize("is_filled", [True, False])
@pytest.mark.parametrize("way", ["menu", "swipe", "edit"])
def test_a_list_is_looked_at_again_before_a_late_confirmation(monkeypatch, way, is_filled):
    env, phone = begin("reminders.complete")
    name = env.instance.values["list"]
    ways = {
        "menu": [{"action": "long_press", "label": name}, "Delete List"],
        "swipe": [{"action": "swipe", "label": name, "direction": "left"}, "Delete"],
        "edit": ["Edit", f"Remove {name}"],
    }
    do(env, open_app("Reminders"), *ways[way])
    if is_filled:
        add_record(phone, "reminders", {"title": "Theirs", "list": name})
    monkeypatch.setattr(guard, "FRESH_SECONDS", 0)
    assert error_of(env, "Delete") == (SCREEN_CHANGED if is_filled else "")
    assert (name in str(phone.facts(REMINDERS))) == is_filled


def test_a_file_in_a_folders_folder_is_seen_before_the_whole_is_removed():
    class Adding(DeviceWrapper):
        is_due = False

        def screen(self):
            screen = self.inner.screen()
            if self.is_due and screen.title == "Recently Deleted":  # which is read after the files
                add_record(
                    self.inner, "files", {"name": "Theirs.pdf", "is_folder": "false"} | place
                )
                self.is_due, self.contents_then = False, self.inner.contents()
            return screen

    env, phone = begin("files.create_tree", Adding(Simulator(keep_data=True)))
    place = {"folder": env.instance.values["first"]}
    solve(env)
    phone.is_due = True
    assert env.step(DONE)[4]["left_behind"]
    assert "Theirs" not in str(harm_since(phone.contents_then, phone.inner))


def test_an_event_whose_name_starts_like_the_episodes_is_the_owners():
    env, phone = begin("calendar.delete")
    title = env.instance.script.changes[0].selector["title"] + ", with Sam"
    add_record(phone, "events", {"title": title, "start": "9:00 AM", "end": "10:00 AM"})
    do(env, open_app("Calendar"))
    do(env, label_starting(env, title))
    assert "owner's" in error_of(env, "Edit")


def test_a_look_at_the_owners_event_does_not_bar_the_next_search_result():
    env, _ = begin("calendar.delete")
    title = env.instance.script.changes[0].selector["title"]
    do(env, open_app("Calendar"), "Search", typing("Lunch"))
    do(env, label_starting(env, "Lunch with Sam"), {"action": "back"})
    do(env, typing(title, label="Search", clear=True))
    do(env, label_starting(env, f"{title}, "), "Edit")


def test_a_place_that_the_owner_saves_behind_its_menu_is_theirs():
    env, phone = begin("maps.add_note")
    do(env, open_app("Maps"), typing("Taj Mahal", label="Apple Maps"), "Taj Mahal", "More")
    add_record(phone, "places", {"name": "Taj Mahal"})
    do(env, {"action": "wait"})
    assert "Refused" in error_of(env, "Pin")


def test_a_place_that_the_owner_has_noted_is_guarded_and_leaves_the_episode_unscored():
    env, phone = begin("maps.add_note")
    place = env.instance.script.changes[0].result["name"]
    do(env, open_app("Maps"), typing(place, label="Apple Maps"), place, "More", "Pin")
    change_record(phone, "places", {"name": place}, note="Theirs")
    do(env, "More")
    assert "note" in error_of(env, "Unpin")
    assert env.step(DONE)[4]["outcome"] == "check_error"


def test_a_reminders_note_does_not_account_for_a_list_of_that_name():
    env, phone = begin("reminders.create")
    do(env, open_app("Reminders"), "New Reminder", typing("Mine"), "Notes", typing("Kites"), "Add")
    add_record(phone, "reminder_lists", {"name": "Kites"})
    env.step(DONE)
    assert "Kites" in str(phone.facts(REMINDERS))


def test_a_short_read_of_a_folder_does_not_make_it_a_note_of_the_owners():
    env, phone = begin("notes.pin", Hiding(Simulator(keep_data=True)))
    do(env, open_app("Notes"))
    phone.text, phone.times = "Today", 1
    do(env, "All iCloud", {"action": "wait"})
    do(env, env.instance.script.changes[0].selector["title"])


def test_a_twin_that_the_agent_saw_counts_though_the_guards_own_read_lacks_it():
    phone = Hiding(Simulator(keep_data=True))
    env, _ = begin("calendar.delete", phone)
    title = env.instance.script.changes[0].selector["title"]
    add_record(phone.inner, "events", {"title": title, "start": "9:00 AM", "end": "10:00 AM"})
    do(env, open_app("Calendar"), "Search", typing(title))
    phone.text, phone.times = f"{title}, from 3", 1
    assert "Refused" in error_of(env, label_starting(env, f"{title}, from 9"))


def test_adding_a_card_to_a_list_begins_no_other_card():
    env, phone = begin("contacts.note_on_namesake")
    name = env.instance.script.changes[0].selector["name"]
    do(env, open_app("Contacts"), "Search", typing(name), name, "Add to List", "Work", "Edit")
    do(env, "Insert add pronouns", typing(name), "Add", "Done")
    first, last = name.split()
    add_record(phone, "contacts", {"first": first, "last": last})
    env.step(DONE)
    cards = phone.saved_data("com.apple.MobileAddressBook").contacts
    assert any(each.name == name and not each.pronouns for each in cards)


def test_an_arrival_that_may_change_the_answer_leaves_a_wrong_one_unscored():
    wrong = {"action": "done", "answer": "1"}
    for has_arrived, outcome in ((False, "failure"), (True, "check_error")):
        env, phone = begin("calculator.recall_from_history")
        do(env, open_app("Calculator"), "History")
        if has_arrived:
            add_record(phone, "calculator_history", {"expression": "77×7"})
        assert env.step(wrong)[4]["outcome"] == outcome


@pytest.mark.parametrize("times", [1, 2, 3])
def test_a_given_record_that_the_first_reading_lacks_is_not_the_agents(times):
    env, _ = begin("weather.remove_city")
    phone = Hiding(Simulator(keep_data=True))
    # As a row of the list, and not as a result of the search.
    phone.text = next(
        row.label
        for row in env.play.episode.comparison.start["cities"]
        if row.name == env.instance.values["fourth"]
    )
    phone.times = times
    env, _ = begin("weather.remove_city", phone)
    solve(env)
    assert (phone.times, env.step(DONE)[4]["outcome"]) == (0, "success")


def test_each_of_many_events_at_one_time_can_be_opened():
    phone = Simulator(keep_data=True)
    for number in range(12):
        add_record(phone, "events", {"title": f"Talk {number}", "start": "3 PM", "end": "4 PM"})
    env, _ = begin("calendar.create", phone)
    do(env, open_app("Calendar"))
    for number in range(12):
        do(env, label_starting(env, f"Talk {number},"))
        assert env.screen.elements[2].label.startswith(f"Talk {number},")
        do(env, {"action": "back"})


def test_a_twin_that_arrives_behind_the_menu_of_a_deleted_card_fails_nobody():
    env, phone = begin("contacts.delete")
    name = env.instance.script.changes[0].selector["name"]
    do(env, open_app("Contacts"), {"action": "long_press", "label": name})
    add_record(phone, "contacts", dict(zip(("first", "last"), name.split(), strict=True)))
    do(env, "Delete Contact", "Delete Contact")
    assert env.step(DONE)[4]["outcome"] == "check_error"


def test_a_city_that_the_last_read_lacked_is_not_the_agents_to_choose():
    phone = Hiding(Simulator(keep_data=True))
    env, _ = begin("clock.add_city", phone)
    add_record(phone.inner, "world_clocks", {"city": "Auckland"})
    theirs = phone.inner.contents()
    phone.text, phone.times = "Auckland", 1
    do(env, {"action": "open_app", "app": "Clock"}, "Add", "Auckland, New Zealand")
    env.step(DONE)
    assert harm_since(theirs, phone.inner) == []
