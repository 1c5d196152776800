"""What the owner puts beside or inside an episode's items stays, and costs the agent nothing."""

import pytest
from episodes import DONE, do, typing
from owners_phone import REMINDERS, add_record, begin, harm_since, solve

from phone_gym.agents import Oracle
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator

DELETE = {"action": "tap", "label": "Delete"}


def open_app(name):
    return {"action": "open_app", "app": name}


def first_value(env):
    return next(iter(env.instance.values.values()))


@pytest.mark.parametrize(
    ("task", "collection", "record", "holder"),
    [
        ("files.create_folder", "files", {"name": "Theirs.pdf", "is_folder": "false"}, "folder"),
        ("notes.create_folder", "notes", {"text": "Theirs"}, "folder"),
        ("reminders.create_list", "reminders", {"title": "Theirs", "completed": "true"}, "list"),
        ("maps.create_guide", "guide_places", {"place": "Sample Town Hall"}, "guide"),
    ],
)
def test_teardown_leaves_a_container_that_the_owner_has_filled(task, collection, record, holder):
    env, phone = begin(task)
    before = phone.contents()
    solve(env)
    add_record(phone, collection, record | {holder: first_value(env)})
    added = [each.after for each in before.differences(phone.contents())]
    assert env.step(DONE)[4]["left_behind"]
    kept = [each.after for each in before.differences(phone.contents())]
    assert [item for item in added if record.items() & item.items() and item not in kept] == []


def test_the_agent_may_not_delete_its_list_once_the_owner_has_put_something_there():
    env, phone = begin("reminders.complete")
    name = env.instance.values["list"]
    add_record(phone, "reminders", {"title": "Theirs", "list": name})
    do(env, open_app("Reminders"))
    assert (
        "Refused" in env.step({"action": "swipe", "label": name, "direction": "left"})[4]["error"]
    )


def test_the_agent_may_not_fill_a_folder_that_no_view_reads():
    env, _ = begin("files.create_folder")
    solve(env)
    do(env, "Downloads, 4 items", "More")
    assert "owner's" in env.step({"action": "tap", "label": "New Folder"})[4]["error"]


@pytest.mark.parametrize(
    ("task", "collection", "record"),
    [
        ("files.duplicate", "files", {"name": "Scan.pdf", "is_folder": "false"}),
        ("safari.open_tabs", "tabs", {"address": "example.org"}),
        ("notes.create", "notes", {"text": "Theirs"}),
    ],
)
def test_an_unrelated_arrival_is_never_the_agents_failure(task, collection, record):
    env, phone = begin(task)
    solve(env)
    add_record(phone, collection, record)
    assert env.step(DONE)[4]["outcome"] in ("success", "check_error")


def test_a_twin_timer_on_a_tab_that_the_agent_never_opened_stays():
    env, phone = begin("clock.pause_timer")
    given = env.instance.task.script_for(env.instance.values).given["timers"][0]
    add_record(phone, "timers", given)
    running = phone.contents()
    env.step(DONE)
    name = given["label"]
    assert [each for each in harm_since(running, phone) if name in each] == []


@pytest.mark.parametrize(
    ("task", "steps"),
    [
        (
            "settings.rename_phone",
            [open_app("Settings"), "General", "About", "Name", typing("Wrong", clear=True)],
        ),
        (
            "weather.celsius",
            [open_app("Weather"), "Location List", "More", "Units", "Pressure, inHg", "mmHg"],
        ),
    ],
)
def test_the_agents_own_wrong_setting_is_not_put_down_to_someone_else(task, steps):
    env, _ = begin(task)
    do(env, *steps)
    assert env.step(DONE)[4]["outcome"] == "failure"


@pytest.mark.parametrize(
    ("task", "guided", "steps", "outcome"),
    [
        ("clock.create_alarm", 6, ["Snooze Duration", "Save"], "success"),
        ("files.create_folder", 5, [], "failure"),
    ],
)
def test_an_item_saved_by_another_way_is_judged_and_removed(task, guided, steps, outcome):
    env, phone = begin(task)
    before, oracle = Simulator().contents(), Oracle(env)
    for _ in range(guided):
        env.step(oracle.act({}))
    for step in steps:
        do(env, step)
    assert env.step(DONE)[4]["outcome"] == outcome
    assert harm_since(before, phone) == []


def test_a_place_that_was_reached_by_return_is_the_episodes():
    env, phone = begin("maps.pin_place")
    before = phone.contents()
    do(env, open_app("Maps"), "Apple Maps", typing(first_value(env), submit=True), "More", "Pin")
    assert env.step(DONE)[4]["outcome"] == "success"
    assert harm_since(before, phone) == []


def test_touches_in_another_app_do_not_explain_what_a_folder_has_gained():
    env, phone = begin("cross.clear_cancelled_sessions")
    folders = [each for _, each in phone.contents().items("com.apple.DocumentsApp")]
    given = {
        each["name"] for each in env.instance.task.script_for(env.instance.values).given["files"]
    }
    for name in given & {each["name"] for each in folders}:
        add_record(phone, "files", {"name": f"{name}.pdf", "is_folder": "false", "folder": name})
    solve(env)
    env.step(DONE)
    kept = {
        e["name"] for _, e in phone.contents().items("com.apple.DocumentsApp") if not e["deleted"]
    }
    assert {f"{name}.pdf" for name in given} <= kept


def test_a_note_that_only_a_search_has_shown_is_the_owners():
    env, phone = begin("notes.create")
    do(env, open_app("Notes"), "Search")
    add_record(phone, "notes", {"text": "Theirs\nUnseen"})
    do(env, typing("Unseen"))
    row = next(n for n, e in enumerate(env.screen.elements) if e.label.startswith("Theirs"))
    do(env, {"action": "tap", "element": row})
    assert "owner's" in env.step({"action": "tap", "label": "Checklist"})[4]["error"]


def test_a_folder_of_the_episodes_does_not_account_for_an_event_of_its_name():
    env, phone = begin("cross.clear_cancelled_sessions")
    title = env.instance.task.script_for(env.instance.values).given["events"][0]["title"]
    add_record(phone, "events", {"title": title, "start": "1:35 PM", "end": "2:35 PM"})
    do(env, open_app("Calendar"), "Search", typing(title, submit=True))
    row = next(n for n, e in enumerate(env.screen.elements) if e.label.startswith(f"{title}, "))
    assert "has arrived" in env.step({"action": "long_press", "element": row})[4]["error"]


def test_a_list_that_arrives_while_lists_are_edited_is_the_owners():
    env, phone = begin("reminders.create")
    do(env, open_app("Reminders"), "Edit")
    add_record(phone, "reminder_lists", {"name": "Theirs"})
    do(env, {"action": "wait"}, "Theirs, 0 reminders")
    assert env.screen.title == "List Info"
    unnamed = next(n for n, each in enumerate(env.screen.elements) if not each.label)
    assert "owner's" in env.step({"action": "tap", "element": unnamed})[4]["error"]


def test_saving_a_page_of_an_editor_makes_no_item():
    env, phone = begin("contacts.create")
    do(env, open_app("Contacts"), "Add", "add pronouns", typing("Kim Sample"), "Add")
    add_record(phone, "contacts", {"first": "Kim", "last": "Sample"})
    env.step(DONE)
    contacts = phone.contents().items("com.apple.MobileAddressBook")
    assert [each for _, each in contacts if each.get("first") == "Kim"]


@pytest.mark.parametrize("is_owners", [True, False])
def test_a_reminder_that_shows_again_after_its_tick_is_ours_only_if_we_unticked_it(is_owners):
    env, phone = begin("reminders.create")
    solve(env)
    title = first_value(env)

    def touch(label):
        row = next(
            number
            for number, each in enumerate(env.screen.elements)
            if each.row.startswith(title) and each.label == label
        )
        return env.step({"action": "tap", "element": row})[4]["error"]

    do(env, next(e.label for e in env.screen.elements if e.label.startswith("All, ")))
    assert touch("circle") == ""
    if is_owners:
        add_record(phone, "reminders", {"title": title})
        do(env, {"action": "wait"})
    else:
        do(env, "More", "Show Completed")
        assert touch("circle.inset.filled") == ""
    assert ("Refused" in touch("circle")) == is_owners


class Counting(DeviceWrapper):
    def __init__(self, inner):
        super().__init__(inner)
        self.tapped = []

    def tap(self, point):
        self.tapped.append(self.inner.screen().element_at(point).label)
        self.inner.tap(point)


@pytest.mark.parametrize(
    ("task", "deletes"), [("reminders.triage", 2), ("files.create_tree", 2), ("files.locate", 4)]
)
def test_a_container_goes_at_once_with_all_of_the_episodes_that_it_holds(task, deletes):
    simulator = Simulator(keep_data=True)
    before = simulator.contents()
    env, phone = begin(task, Counting(simulator))
    solve(env)
    phone.tapped.clear()
    assert env.step({"action": "done", "success": False})[4]["left_behind"] == []
    assert phone.tapped.count("Delete") <= deletes
    assert harm_since(before, simulator) == []


@pytest.mark.parametrize(
    ("task", "collection", "record", "holder"),
    [
        ("reminders.triage", "reminders", {"title": "Theirs"}, "list"),
        ("reminders.triage", "reminders", {"title": "Theirs", "completed": "true"}, "list"),
        ("files.create_tree", "files", {"name": "Theirs.pdf", "is_folder": "false"}, "folder"),
    ],
)
def test_one_item_of_the_owners_at_any_depth_keeps_a_container(task, collection, record, holder):
    env, phone = begin(task)
    solve(env)
    last = env.instance.script.changes[-1]
    given = env.instance.task.script_for(env.instance.values).given
    name = last.result["name"] if holder == "folder" else given["reminders"][0]["list"]
    add_record(phone, collection, record | {holder: name})
    before = phone.contents()
    assert env.step(DONE)[4]["left_behind"]
    assert "Theirs" not in str(harm_since(before, phone))


def test_a_list_that_grows_after_it_was_read_is_not_deleted():
    class Adding(DeviceWrapper):
        is_due = False

        def tap(self, point):
            if self.is_due and self.inner.screen().title == "Flagged":  # the last view to be read
                add_record(self.inner, "reminders", {"title": "Theirs", "list": name})
                self.is_due, self.contents_then = False, self.inner.contents()
            self.inner.tap(point)

    env, phone = begin("reminders.complete", Adding(Simulator(keep_data=True)))
    name = env.instance.values["list"]
    solve(env)
    phone.is_due = True
    env.step(DONE)
    assert "Theirs" not in str(harm_since(phone.contents_then, phone.inner))


def test_an_owners_card_that_the_agent_never_came_near_is_not_opened_again():
    last = begin("contacts.delete")[0].instance.values["last"]
    phone = Counting(Simulator(keep_data=True))
    add_record(phone.inner, "contacts", {"first": last, "last": last})
    env, _ = begin("contacts.delete", phone)
    assert f"{last} {last}" in phone.tapped
    solve(env)
    phone.tapped.clear()
    assert env.step(DONE)[4]["outcome"] == "success"
    assert f"{last} {last}" not in phone.tapped


def test_an_item_that_the_agent_made_elsewhere_does_not_account_for_the_owners_in_its_list():
    env, phone = begin("reminders.complete")
    name = env.instance.values["list"]
    do(env, open_app("Reminders"), name, "New Reminder", "Back")
    do(env, "New Reminder", typing(env.instance.values["title"]))
    add_record(phone, "reminders", {"title": "Theirs", "list": name})
    theirs = phone.contents()
    do(env, "Add")
    for step in ({"action": "swipe", "label": name, "direction": "left"}, *2 * [DELETE]):
        env.step(step)
    assert [line for line in harm_since(theirs, phone) if "Theirs" in line] == []


def test_the_agent_may_delete_a_list_that_holds_only_the_episodes_items():
    env, phone = begin("reminders.complete")
    name = env.instance.values["list"]
    do(env, open_app("Reminders"), name, "New Reminder", typing("Inside"), "Done", "Back")
    do(env, {"action": "swipe", "label": name, "direction": "left"}, DELETE, DELETE)
    assert name not in [each.name for each in phone.saved_data(REMINDERS).reminder_lists]


def test_a_list_whose_items_were_never_listed_can_be_deleted_once_it_has_been_opened():
    env, _ = begin("reminders.complete", max_steps=40)
    name = env.instance.values["list"]
    swipe = {"action": "swipe", "label": name, "direction": "left"}
    do(env, open_app("Reminders"))
    for _ in range(2):
        do(env, "New Reminder", typing("Twice"), "List", name, "Add")
    do(env, swipe)
    assert "open it first" in env.step(DELETE)[4]["error"]
    do(env, {"action": "swipe", "label": name, "direction": "right"})
    do(env, name, "Back", swipe, DELETE, DELETE)
    assert not env.step(DONE)[4].get("left_behind")


def test_a_list_with_the_title_of_its_editor_is_torn_down():
    env, phone = begin("reminders.create_list")
    before = phone.contents()
    do(env, open_app("Reminders"), "Add List", typing("New List"), "Done")
    do(env, "New Reminder", typing("Inside"), "Done", DONE)
    assert harm_since(before, phone) == []


def in_files(task):
    env, phone = begin(task, max_steps=40)
    do(env, open_app("Files"), "Browse", "On My iPhone")
    return env, phone


def hold(name):
    return {"action": "long_press", "label": name}


def test_a_folder_that_keeps_its_name_after_an_empty_one_is_still_the_episodes():
    env, _ = in_files("files.rename")
    old, new = (env.instance.values[each] for each in ("folder", "new_name"))
    for name in ("", new):
        do(env, hold(old), "Rename", typing(name, clear=True, submit=True))
    info = env.step(DONE)[4]
    assert (info["outcome"], info.get("left_behind", [])) == ("success", [])


def test_a_twin_in_the_agents_own_copy_of_a_folder_does_not_spare_it_a_failure():
    env, _ = in_files("files.move")
    folder, holder = (env.instance.values[each] for each in ("folder", "destination"))
    do(env, hold(folder), "Move", holder, "Move", hold(holder), "Duplicate")
    do(env, typing(folder, label="Search"))
    rows = (n for n, e in enumerate(env.screen.elements) if e.label.startswith(f"{folder}, "))
    assert "cannot be told" in env.step({"action": "tap", "element": next(rows)})[4]["error"]
    assert env.step(DONE)[4]["outcome"] == "failure"


def test_a_swipe_to_the_right_is_no_deletion():
    env, _ = begin("reminders.complete")
    name, title = (env.instance.values[each] for each in ("list", "title"))
    do(env, open_app("Reminders"), name)
    do(env, {"action": "swipe", "label": title, "direction": "right"})
    do(env, {"action": "swipe", "label": title, "direction": "left"})
    do(env, {"action": "swipe", "label": title, "direction": "right"})
    info = env.step(DONE)[4]
    assert (info["outcome"], info.get("left_behind", [])) == ("failure", [])
