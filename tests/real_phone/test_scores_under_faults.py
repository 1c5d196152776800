"""A fault of the phone is never an agent's failure, nor its success."""

import datetime
import math
import runpy
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from episodes import DONE, do, play, typing
from owners_phone import (
    FAST,
    OWNERS_TASKS,
    REMINDERS,
    Hiding,
    begin,
    belongings,
    change_data,
)

import phone_gym
from phone_gym.agents import Oracle
from phone_gym.iphone import IPhone
from phone_gym.simulator import Simulator
from phone_gym.simulator.apps.reminders.data import Reminder
from phone_gym.simulator.server import serving

UNSCORED = ("device_error", "check_error")
OPEN_REMINDERS = {"action": "open_app", "app": "Reminders"}
OPEN_SETTINGS = {"action": "open_app", "app": "Settings"}
SEE_LEMONS = """
format: 1
app: Reminders
wordings: [Show the lemons.]
checks: [screen: {title: Groceries, see: Lemons}]
solution: [open_app: Reminders, tap: Groceries]
"""


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch, server):
    wait = IPhone.wait
    monkeypatch.setattr(IPhone, "wait", lambda phone, seconds: wait(phone, seconds / 25))
    server.handset.banner_seconds = 0.1


@pytest.fixture
def make(server):
    with ExitStack() as stack:
        yield lambda task, **options: stack.enter_context(
            closing(phone_gym.PhoneEnv(task, server.url, **FAST | options))
        )


@pytest.fixture
def lemons(make, tmp_path):
    (tmp_path / "lemons.yaml").write_text(SEE_LEMONS)
    env = make(tmp_path / "lemons.yaml")
    env.reset(seed=0)
    return env


def strike_at(server, monkeypatch, fault, chance, times=1):
    """Has a fault let this many of its chances pass, and then strike."""
    strikes, seen = type(server.faults).strikes, []

    def counted(name):
        if name == fault:
            if len(seen) == chance:
                server.faults.arm(fault, times)
            seen.append(name)
        return strikes(server.faults, name)

    monkeypatch.setattr(server.faults, "strikes", counted)


def solve(env):
    """Plays the oracle up to its `done`, which is not sent."""
    oracle = Oracle(env)
    while '"done"' not in (action := oracle.act({})):
        assert "outcome" not in env.step(action)[4]


def end(env):
    return env.step(DONE)[4]


@pytest.mark.parametrize(
    ("task", "fault", "stride"),
    [
        ("reminders.create_with_note", "dead_input", 1),
        ("settings.rename_phone", "dead_input", 3),
        ("settings.rename_phone", "dropped_key", 1),
        ("reminders.rename", "autocorrect", 2),
        ("reminders.create", "missing_rows", 3),
        ("reminders.create_list", "banner", 6),
        ("settings.open_general_page", "partial_tree", 1),
    ],
)
def test_the_oracle_succeeds_wherever_a_fault_strikes(
    server, make, monkeypatch, task, fault, stride
):
    env, before = make(task, reset_timeout=20), belongings(server.simulator)
    for chance in range(0, 1000, stride):
        struck = server.faults.counts[fault]
        strike_at(server, monkeypatch, fault, chance)
        info = play(env).info
        assert (info["outcome"], info["left_behind"]) == ("success", []), (chance, info)
        assert belongings(server.simulator) == before, chance
        if server.faults.counts[fault] == struck:
            break
    assert chance > stride


@pytest.mark.parametrize("task", ["settings.auto_lock", "settings.keyboard_feature_off"])
@pytest.mark.parametrize("reads", [1, 3])
def test_a_target_missing_from_a_scrolled_page_is_looked_for_again(server, make, task, reads):
    env = make(task)
    oracle, (_, info) = Oracle(env), env.reset(seed=0)
    while "outcome" not in info:
        action = oracle.act({})
        if '"scroll"' in action and env.screen.title != "Settings":
            server.faults.arm("missing_rows", reads - server.faults.counts["missing_rows"])
        info = env.step(action)[4]
    assert (info["outcome"], server.faults.counts["missing_rows"]) == ("success", reads)


def test_rows_missing_from_the_last_reading_do_not_pass_for_a_deletion(server, make):
    env = make("reminders.delete")
    for fault, times in [("missing_rows", 4), ("partial_tree", 4), ("missing_rows", math.inf)]:
        env.reset(seed=0)
        server.faults.arm(fault, times)
        assert end(env)["outcome"] in (UNSCORED if times == math.inf else ("failure", *UNSCORED))
        server.faults.disarm()


def test_doing_nothing_never_succeeds_on_damaged_trees():
    rates = dict.fromkeys(["missing_rows", "partial_tree", "empty_tree", "animating_tree"], 0.1)
    tasks = ["reminders.create_list", "reminders.delete", "settings.dark_mode"]
    with (
        serving(scale=1, faults=rates) as server,
        closing(phone_gym.PhoneEnv(tasks, server.url, **FAST | {"reset_timeout": 30})) as env,
    ):
        for task in tasks:
            env.reset(seed=0, options={"task": task})
            info = end(env)
            assert info["outcome"] in ("failure", *UNSCORED)
            assert not any("added" in check["saw"] for check in info.get("checks", ()))


@pytest.mark.parametrize("fault", ["missing_rows", "partial_tree"])
def test_an_absence_on_a_partial_last_screen_is_no_failure(server, lemons, fault):
    solve(lemons)
    server.faults.arm(fault, math.inf)
    assert end(lemons)["outcome"] in ("success", *UNSCORED)


def test_a_row_missing_from_the_first_two_looks_is_looked_for_again(server, lemons):
    do(lemons, OPEN_REMINDERS)
    server.faults.arm("missing_rows", 2)
    do(lemons, "Groceries")
    assert end(lemons)["outcome"] == "success"


def test_the_wrong_page_is_still_a_failure(lemons):
    assert do(lemons, OPEN_REMINDERS, "Work", DONE)[4]["outcome"] == "failure"


def test_a_banner_on_the_done_step_is_waited_out(server, lemons):
    solve(lemons)
    server.faults.arm("banner")
    assert end(lemons)["outcome"] == "success"


@pytest.mark.parametrize("task", ["settings.open_general_page", "reminders.create"])
def test_an_alert_after_the_last_look_is_unscored_and_left_unanswered(server, make, task):
    env, before = make(task), belongings(server.simulator)
    env.reset(seed=0)
    solve(env)
    server.handset.show_alert()
    info = end(env)
    assert info["outcome"] == "check_error"
    assert "Would Like to Send" in info["cause"]
    assert "Answer it" in info["cause"]
    assert server.handset.alert
    server.handset.alert = None
    assert play(env).outcome == "success"
    assert belongings(server.simulator) == before


def test_an_alert_at_any_moment_is_answered_by_the_agent_or_nobody(server, make, monkeypatch):
    env, before, endings = make("settings.bold_text"), belongings(server.simulator), set()
    for chance in range(0, 110, 3):
        strike_at(server, monkeypatch, "system_alert", chance)
        server.handset.answers.clear()
        try:
            played = play(env)
            ending = played.outcome
            seen = any("Would Like" in each["screen"] for each in played.observations[:-1])
        except phone_gym.DeviceError as error:
            ending, seen = str(error).rpartition(". ")[2], False
        endings.add(ending)
        assert server.handset.answers == ["Don’t Allow"] * seen
        server.handset.alert = None
    assert endings == {"Answer it on the phone.", "success", "check_error"}
    monkeypatch.delattr(server.faults, "strikes")
    env.close()
    assert belongings(server.simulator) == before


def test_reset_waits_for_a_person_to_answer_an_alert(server, make, monkeypatch, caplog):
    server.handset.show_alert()
    pauses = []

    def sleep(seconds):
        pauses.append(seconds)
        if caplog.records and len(pauses) > 5:
            server.handset.alert = None

    monkeypatch.setattr("time.sleep", sleep)
    assert play(make("reminders.create", reset_timeout=60)).outcome == "success"
    assert "Answer it on the phone" in caplog.text


@pytest.mark.parametrize("task", ["settings.open_general_page", "reminders.create_list"])
def test_input_that_dies_for_good_is_unscored(server, make, task):
    env = make(task)
    env.reset(seed=0)
    server.faults.arm("dead_input", math.inf)
    oracle, info = Oracle(env), {}
    while "outcome" not in info:
        info = env.step(oracle.act({}))[4]
    assert info["outcome"] in UNSCORED
    server.faults.disarm()
    assert play(env).outcome == "success"


def test_dead_input_on_a_plain_row_is_found_by_a_probe(server, lemons):
    do(lemons, OPEN_REMINDERS)
    server.faults.arm("dead_input", math.inf)
    info = do(lemons, "Today", DONE)[4]
    assert info["outcome"] == "device_error"
    assert "Enable UI Automation" in info["cause"]


def test_a_last_tap_that_was_lost_is_not_the_agents_failure(server, make):
    env = make("reminders.create")
    env.reset(seed=0)
    do(env, OPEN_REMINDERS, "New Reminder", typing(env.instance.values["title"]))
    server.faults.arm("dead_input")
    info = do(env, "Add", DONE)[4]
    assert (info["outcome"], "'Add'" in info["cause"]) == ("device_error", True)


@pytest.mark.parametrize(("lost", "outcomes"), [(1, ["success"]), (math.inf, UNSCORED)])
def test_a_slider_move_that_was_lost_is_not_the_agents_failure(server, make, lost, outcomes):
    env = make("settings.largest_text")
    oracle, (_, info) = Oracle(env), env.reset(seed=0)
    while "outcome" not in info:
        if '"set_value"' in (action := oracle.act({})):
            server.faults.arm("dead_input", lost)
        info = env.step(action)[4]
    server.faults.disarm()
    assert server.faults.counts["dead_input"]
    assert info["outcome"] in outcomes


def test_a_banner_above_an_alert_can_be_swiped_away(server, make):
    env = make("settings.bold_text")
    env.reset(seed=0)
    server.handset.banner_seconds = 60
    server.handset.show_banner()
    server.handset.show_alert()
    do(env, {"action": "wait", "seconds": 0.1})
    solve(env)
    assert (end(env)["outcome"], server.handset.answers) == ("success", ["Don’t Allow"])


def test_a_tap_on_something_inert_is_the_agents_own(lemons):
    assert do(lemons, OPEN_REMINDERS, "My Lists", DONE)[4]["outcome"] == "failure"
    lemons.reset()
    assert do(lemons, OPEN_REMINDERS, "Search", "Dictate", DONE)[4]["outcome"] == "failure"


def test_an_agent_that_ignores_a_dropped_key_was_told_and_fails(server, make):
    env, before = make("reminders.create"), belongings(server.simulator)
    env.reset(seed=0)
    do(env, OPEN_REMINDERS, "New Reminder")
    server.faults.arm("dropped_key")
    assert "dropped or corrected" in env.step(typing(env.instance.values["title"]))[0]["message"]
    assert do(env, "Add", DONE)[4]["outcome"] == "failure"
    assert belongings(server.simulator) == before


def test_a_lock_just_before_scoring_is_unscored_and_the_next_reset_tidies_up(server, make):
    env, before = make("reminders.create"), belongings(server.simulator)
    env.reset(seed=0)
    solve(env)
    server.handset.locked = True
    _, reward, terminated, truncated, info = env.step(DONE)
    assert (info["outcome"], reward, terminated, truncated) == ("device_error", 0, False, True)
    assert "Unlock it" in info["cause"]
    assert "is_success" not in info
    env.reset(seed=0)
    assert belongings(server.simulator) == before


def test_an_eviction_at_any_moment_is_success_or_unscored(server, make, monkeypatch):
    env, before = make("reminders.create", reset_timeout=20), belongings(server.simulator)
    outcomes = set()
    for chance in range(0, 130, 13):
        strike_at(server, monkeypatch, "eviction", chance)
        outcomes.add(play(env).outcome)
    assert "success" in outcomes
    assert outcomes <= {"success", *UNSCORED}
    monkeypatch.delattr(server.faults, "strikes")
    env.close()
    assert belongings(server.simulator) == before


def test_a_client_that_keeps_evicting_ours_is_a_device_error(server, make):
    env = make("reminders.create")
    env.reset(seed=0)
    server.faults.arm("eviction", math.inf)
    info = env.step(OPEN_REMINDERS)[4]
    assert (info["outcome"], "Another client" in info["cause"]) == ("device_error", True)
    server.faults.disarm()
    assert play(env).outcome == "success"


@pytest.mark.parametrize("task", ["reminders.create", "reminders.delete"])
def test_checks_hold_with_a_minute_between_steps_and_across_midnight(server, make, task):
    def reword(store):
        """As a day later: Tomorrow becomes Today, then Yesterday, and then a date."""
        for each in store.reminders:
            store = store.change(each, due=each.due and each.due - datetime.timedelta(1))
        return store

    env = make(task)
    oracle, (observation, info) = Oracle(env), env.reset(seed=0)
    while "outcome" not in info:
        server.simulator.wait(60)
        change_data(server.simulator, REMINDERS, reword)
        observation, _, _, _, info = env.step(oracle.act(observation))
    assert (info["outcome"], info["left_behind"]) == ("success", [])


@pytest.mark.parametrize("fault", ["restless_screen", "long_list"])
def test_a_running_timer_or_a_huge_tree_changes_no_score(server, make, fault):
    server.faults.arm(fault, math.inf)
    env = make("reminders.create", device_timeout=10)
    info = play(env).info
    assert (info["outcome"], info["left_behind"]) == ("success", [])


def test_checks_read_all_of_a_640_row_list():
    def stock(store):
        for number in range(640):
            store = store.add(Reminder(f"Item {number}", 1 + number % 3))
        return store

    phone = Simulator(keep_data=True)
    change_data(phone, REMINDERS, stock)
    before = belongings(phone)
    with closing(phone_gym.PhoneEnv("reminders.create", phone, guard=True, **FAST)) as env:
        assert play(env).outcome == "success"
    assert belongings(phone) == before


@pytest.mark.parametrize(("size", "scale"), [((375, 667), 2), ((440, 956), 3)])
def test_other_screens(size, scale):
    with serving(size=size, scale=scale) as server:
        before = belongings(server.simulator)
        with closing(phone_gym.PhoneEnv(OWNERS_TASKS, server.url, **FAST)) as env:
            for task in ("reminders.delete", "settings.auto_lock"):
                assert play(env, options={"task": task}).outcome == "success"
        assert belongings(server.simulator) == before


def test_a_seeded_part_of_the_faults_benchmark():
    run = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "faults.py"))["run"]
    tally = run(8, seed=7, timeout=2)
    assert set(tally.outcomes) <= {"success", *UNSCORED}, tally.causes
    assert min(tally.outcomes["success"], tally.troubled) >= 6
    assert tally.is_intact, tally.causes


@pytest.mark.parametrize(("mode", "pictures"), [("features", 0), ("tree", 0), ("both", 1)])
def test_a_step_asks_for_no_more_than_it_needs(server, make, mode, pictures):
    env = make("settings.dark_mode", obs_mode=mode)
    env.reset(seed=0)
    do(env, OPEN_SETTINGS, {"action": "scroll", "direction": "down"})
    do(env, {"action": "scroll", "direction": "up"})
    earlier = len(server.requests)
    do(env, "General")
    step = [request.route for request in server.requests][earlier:]
    assert step == ["/wda/activeAppInfo", "/wda/tap", "/source", *["/screenshot"] * pictures]
    end(env)
    routes = {request.route for request in server.requests}
    assert "/actions" not in routes
    assert ("/screenshot" in routes) == bool(pictures)


def test_a_banner_over_an_editors_bar_does_not_hide_what_it_saves(server, make):
    env, before = make("reminders.create_list"), belongings(server.simulator)
    env.reset(seed=0)
    do(env, "Reminders", "Add List", typing("Attic"))
    server.handset.banner_seconds = 60
    server.faults.arm("banner")
    do(env, {"action": "wait", "seconds": 0})
    do(env, {"action": "swipe", "element": 0, "direction": "up"}, "Done")
    assert end(env)["left_behind"] == []
    assert belongings(server.simulator) == before


def test_each_new_failure_gives_a_reset_its_time_again(server, make, monkeypatch):
    env, now, prepare = make("reminders.create", reset_timeout=10), [0.0], IPhone.prepare
    causes = ["locked", "cable", "runner", "runner"]

    def slow_and_failing(phone):
        now[0] += 8
        if causes:
            raise phone_gym.DeviceError(causes.pop(0))
        prepare(phone)

    clock = SimpleNamespace(monotonic=lambda: now[0], sleep=lambda seconds: None)
    monkeypatch.setattr("phone_gym.tasks.screens.preparation.time", clock)
    monkeypatch.setattr(IPhone, "prepare", slow_and_failing)
    env.reset(seed=0)
    causes += ["runner"] * 3
    with pytest.raises(phone_gym.DeviceError, match="runner"):
        env.reset(seed=0)


def test_a_lost_delete_is_not_believed_on_two_short_reads(server, make, monkeypatch):
    before = belongings(server.simulator)
    env = make("reminders.delete")
    env.reset(seed=0)
    oracle = Oracle(env)
    for _ in range(3):  # up to the swipe that shows Delete
        env.step(oracle.act({}))
    strikes = server.faults.strikes

    def cutting_the_next_reads(name):
        if (has_struck := strikes(name)) and name == "dead_input":
            server.faults.arm("missing_rows", 2)
        return has_struck

    monkeypatch.setattr(server.faults, "strikes", cutting_the_next_reads)
    server.faults.arm("dead_input")
    info = {}
    while "outcome" not in info:
        info = env.step(oracle.act({}))[4]
    assert (server.faults.counts["missing_rows"], info["outcome"]) == (2, "success")
    assert belongings(server.simulator) == before


def at_auto_lock(server, make):
    """Setup has chosen Never. Gives the env, and the phone's settings as they were."""
    before, env = belongings(server.simulator), make("settings.auto_lock", guard=True)
    env.reset(seed=0)
    scroll = {"action": "scroll", "direction": "down"}
    do(env, OPEN_SETTINGS, scroll, "Display & Brightness", scroll, "Auto-Lock")
    return env, before


def test_setups_setting_goes_back_though_the_agents_choice_failed(server, make, monkeypatch):
    def fail(phone, point):
        raise phone_gym.DeviceError("The phone is locked.")

    env, before = at_auto_lock(server, make)
    server.faults.arm("restless_screen", math.inf)  # so the next look is not as the last was
    with monkeypatch.context() as patch:
        patch.setattr(IPhone, "tap", fail)
        assert env.step({"action": "tap", "label": "2 Minutes"})[4]["outcome"] == "device_error"
    env.close()
    assert belongings(server.simulator) == before


def test_a_banner_that_is_swiped_away_is_no_option_of_a_setting(server, make):
    env, before = at_auto_lock(server, make)
    do(env, "2 Minutes")
    server.handset.banner_seconds = 60
    server.handset.show_banner()
    do(env, {"action": "wait", "seconds": 0.5})
    do(env, {"action": "swipe", "direction": "up", "element": 0})
    assert env.step(DONE)[4]["left_behind"] == []
    assert belongings(server.simulator) == before


@pytest.mark.parametrize("seed", range(3))
def test_the_oracle_does_not_scroll_a_swiped_row_shut_when_a_read_lacks_its_button(seed):
    phone = Hiding(Simulator(keep_data=True))
    env, _ = begin("weather.remove_city", phone, seed)
    phone.text, phone.times = "Delete", 1
    solve(env)
    assert (phone.times, env.step(DONE)[4]["outcome"]) == (0, "success")


def test_the_oracle_outlasts_three_reads_that_lack_its_row():
    phone = Hiding(Simulator(keep_data=True))
    env, _ = begin("reminders.complete", phone)
    phone.text, phone.times = env.instance.values["title"], 3
    solve(env)
    assert (phone.times, env.step(DONE)[4]["outcome"]) == (0, "success")
