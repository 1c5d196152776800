"""An item of the episode's stays once the owner has written in it."""

import pytest
from episodes import DONE, do, typing
from owners_phone import begin, change_record, harm_since, solve

from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.simulator import Simulator, installed_schemas

THEIRS = "Ask about the quince"
# A task, one of its collections, and a field that the screens show.
ITEMS = [
    ("reminders.flag", "reminders", "notes"),
    ("notes.delete", "notes", "text"),
    ("calendar.delete", "events", "location"),
    ("contacts.delete", "contacts", "company"),
]


class Mortal(DeviceWrapper):
    name = "http://127.0.0.1:9"  # which only names the journal
    is_dead = False

    def terminate(self, bundle_id):
        if self.is_dead:
            raise KeyboardInterrupt
        self.inner.terminate(bundle_id)


def write_in(phone, before, collection, field, but=""):
    """In a record that the episode has made. Gives that record's name."""
    schema = installed_schemas()[collection]
    new = (d.after for d in before.differences(phone.contents()) if d.schema is schema)
    record = next(each for each in new if each and each[schema.named_by] != but)
    text = f"{record['title']}\n{THEIRS}" if collection == "notes" else THEIRS
    change_record(phone, collection, {"id": record["id"]}, **{field: text})
    return record[schema.named_by]


def target_of(env, collection):
    return env.instance.script.changes[0].selector[installed_schemas()[collection].named_by]


def is_kept(phone, before):
    return any(THEIRS in str(each.after) for each in before.differences(phone.contents()))


@pytest.mark.parametrize(("task", "collection", "field"), ITEMS)
def test_it_is_not_the_agents_harm_and_is_not_removed(task, collection, field):
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin(task, phone)
    name = write_in(phone, before, collection, field, but=target_of(env, collection))
    solve(env)
    info = env.step(DONE)[4]
    assert info["outcome"] in ("success", "check_error")
    assert is_kept(phone, before)
    assert any(name in line for line in info["left_behind"])


@pytest.mark.parametrize(("task", "collection", "field"), ITEMS)
def test_the_next_run_leaves_what_was_written_after_a_kill(task, collection, field):
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, killed = begin(task, Mortal(phone))
    killed.is_dead = True
    with pytest.raises(KeyboardInterrupt):
        env.close()
    write_in(phone, before, collection, field)
    begin("system.spotlight_search", Mortal(phone))[0].close()
    assert is_kept(phone, before)
    assert sum(each.schema.name == collection for each in before.differences(phone.contents())) == 1


@pytest.mark.parametrize("look", ["wait", "back"])
def test_the_agents_own_item_stays_if_it_is_written_in_after_its_row_showed(look):
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, _ = begin("reminders.create", phone)
    solve(env)
    do(env, "All")
    write_in(phone, before, "reminders", "notes")
    assert do(env, {"action": look}, DONE)[4]["outcome"] == "check_error"
    assert is_kept(phone, before)


@pytest.mark.parametrize("task", ["calendar.reschedule", "contacts.add_email"])
def test_the_next_run_knows_the_agents_own_edits(task):
    phone = Simulator(keep_data=True)
    before = phone.contents()
    env, killed = begin(task, Mortal(phone))
    solve(env)
    killed.is_dead = True
    with pytest.raises(KeyboardInterrupt):
        env.close()
    begin("system.spotlight_search", Mortal(phone))[0].close()
    assert harm_since(before, phone) == []


def test_the_agents_twin_out_of_sight_is_its_own():
    env, _ = begin("reminders.create", max_steps=60)
    title = typing(env.instance.values["title"])
    solve(env)
    do(env, "New Reminder", title, "List", "Work", "Details", "Priority", "High")
    do(env, {"action": "back"}, "Add")
    do(env, next(e.label for e in env.screen.elements if e.label.startswith("Reminders, ")))
    info = env.step(DONE)[4]
    assert (info["outcome"], info["left_behind"]) == ("failure", [])
