"""What holds for the tiers of every bundled task."""

import re
import runpy
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from episodes import play
from gymnasium.utils.env_checker import data_equivalence
from samples import sample

import phone_gym
from phone_gym import PhoneEnv
from phone_gym.agents import AskingOracle, GuessingOracle, Oracle
from phone_gym.core.text import fold, mentions
from phone_gym.dialogue import TIERS, tiers_of
from phone_gym.dialogue.requirements import GOAL
from phone_gym.dialogue.route import route_of
from phone_gym.dialogue.tiers import wording_for
from phone_gym.dialogue.withholding import secret_names, suppose, untold_names, with_values
from phone_gym.tasks.catalog import find_tasks
from phone_gym.tasks.comparison import Comparison
from phone_gym.tasks.episode import Episode
from phone_gym.tasks.format.repeats import unrolled
from phone_gym.tasks.format.steps import Step
from phone_gym.tasks.format.templates import placeholders
from phone_gym.tasks.given import namesake_on
from phone_gym.tasks.task import Task
from phone_gym.wrappers import Ambiguity, AskUser

TASKS = {task.id: task for task in find_tasks(phone_gym.task_ids())}
MAY_BE_IMPOSSIBLE = [name for name, task in TASKS.items() if task.impossible]
WITH_PARAMETERS = [name for name, task in TASKS.items() if task.intent.requirements]
# Their phone fits one value alone, so leaving it out would leave nothing open.
NOTHING_OPEN = ["bank.dispute_duplicate", "photos.trip_albums"]
WITH_OPEN_VALUES = [name for name in WITH_PARAMETERS if name not in NOTHING_OPEN]


def seed_where(env, is_possible, first=0):
    for seed in range(first, first + 50):
        env.reset(seed=seed)
        instance = env.unwrapped.instance
        if (instance.script.template is instance.task.script) == is_possible:
            return seed
    raise AssertionError("No such seed.")


def seed_for(task):
    return zlib.crc32(task.encode())


@pytest.mark.parametrize("split", ["train", "test"])
def test_every_task_has_two_tiers_and_with_an_open_value_all_four(split):
    assert all(tiers_of(task, split)[:2] == TIERS[:2] for task in TASKS)
    assert [task for task in WITH_PARAMETERS if tiers_of(task, split) != TIERS] == NOTHING_OPEN
    assert all("ambiguous" in tiers_of(task, split) for task in NOTHING_OPEN)


@pytest.mark.parametrize("task", NOTHING_OPEN)
def test_a_task_lacks_the_incomplete_tier_only_if_no_other_value_fits(task):
    env = Ambiguity(phone := PhoneEnv(task, obs_mode="tree"), "ambiguous")
    for seed in range(3):
        env.reset(seed=seed)
        assert twin_of(phone) is None


@pytest.mark.parametrize("split", ["train", "test"])
def test_tiers_withhold_more_and_more_and_keep_the_standard_wording(split):
    rng = np.random.default_rng(0)
    for task in TASKS.values():
        instance = task.draw(split, rng)
        told = {tier: wording_for(instance, tier, split, rng) for tier in tiers_of(task, split)}
        assert told["standard"] == (instance.instruction, frozenset())
        assert told["detailed"].instruction.startswith(f"{instance.instruction} ")
        if task.id in WITH_OPEN_VALUES:
            assert told["incomplete"].withheld, task.id
            assert told["incomplete"].instruction.endswith(task.answer_request)
            assert GOAL not in told["incomplete"].withheld
        if task.id in WITH_PARAMETERS:
            assert "Answer only" not in told["ambiguous"].instruction
            assert GOAL in told["ambiguous"].withheld
        for wording in told.values():
            for name in wording.withheld - {GOAL}:
                assert f'"{instance.values[name]}"' not in wording.instruction, task.id


def test_the_route_does_not_tell_an_answer():
    rng = np.random.default_rng(0)
    for task in TASKS.values():
        instance = task.draw("train", rng)
        route, script = route_of(instance), instance.script
        for template, check in zip(script.template.checks, script.checks, strict=True):
            if check.answer and any(placeholders(template.answer.accept)):
                answer = fold(check.answer.accept[0])
                is_told = mentions(fold(instance.instruction), answer)
                assert is_told or not mentions(fold(route), answer), task.id


def test_the_route_does_not_choose_among_cases_that_the_instruction_lists():
    rng = np.random.default_rng(0)
    route = route_of(instance := TASKS["cross.pack_for_weather"].draw("train", rng))
    assert instance.values["title"] in instance.instruction
    assert (instance.values["city"] in route, "Pack" in route) == (True, False)


def route_at(task, seed):
    return route_of(TASKS[task].draw("train", np.random.default_rng(seed)))


def test_the_route_says_what_is_repeated_but_not_how_often():
    (route,) = {route_at("phone.triage_voicemails", seed) for seed in range(4)}
    cases = r"if needed \(.+\); otherwise \(.+\)"
    assert re.search(rf"for each item concerned \([^()]+; {cases}\)", route)


def test_the_route_does_not_give_a_whole_list_for_one_of_its_items():
    instance = TASKS["weather.add_warmest"].draw("train", np.random.default_rng(0))
    assert "for each item named (" in (route := route_of(instance))
    assert not any(city in route for city in instance.values["options"].items)


def test_the_route_does_not_tell_a_fixed_text_that_only_the_phone_shows():
    assert "cancel@" not in route_at("cross.cancel_early_outings", 0)
    assert "Video call" not in route_at("cross.day_at_home", 0)  # typed, and then tapped
    assert '"Purchase order"' in route_at("mail.ask_and_answer_all", 0)


@pytest.mark.parametrize(
    ("task", "tier", "split", "obs_mode"),
    [(task, "ambiguous", "test", "tree") for task in WITH_PARAMETERS]
    + [(task, "incomplete", "train", "features") for task in sample(WITH_OPEN_VALUES, 20, "rows")],
)
def test_the_asking_oracle_wins_in_words_and_with_rows(task, tier, split, obs_mode):
    env = AskUser(Ambiguity(PhoneEnv(task, split=split, obs_mode=obs_mode), tier))
    played = play(env, AskingOracle(env), seed_for(task))
    dialogue = played.info["dialogue"]
    assert played.outcome == "success", played.info
    assert (dialogue["information_gain"], dialogue["dialogue_compliance"]) == (1, 1), dialogue
    assert sum(played.rewards) == pytest.approx(1)
    if obs_mode == "features":
        assert all(type(action) is int for action in played.actions[: dialogue["questions"]])


def twin_of(env):
    """The episode with other withheld values, on a phone that was set up the same, if any fit."""
    instance, rng = env.instance, np.random.default_rng(0)
    withheld = env.play.withheld - {GOAL}
    phone = env.play.episode.drawn_from
    for _ in range(30):
        values = suppose(instance, withheld, {}, "train", rng, phone)
        if any(values[name] == instance.values[name] for name in withheld):
            continue
        twin = on_the_phone_of(instance, with_values(instance, values))
        if not namesake_on(phone, twin):  # or a reset would draw again
            return twin
    return None


def replace_episode(instance, other, monkeypatch):
    """The draws before it stay, since they decide whose phone it is."""
    draw = Task.draw

    def replaced(*arguments):
        drawn = draw(*arguments)
        return other if drawn.values == instance.values else drawn

    monkeypatch.setattr(Task, "draw", replaced)


def on_the_phone_of(instance, twin):
    script = twin.script.template.filled(twin.values)
    parts = instance.script.parts()
    vars(script).update({name: parts[name] for name in ("given", "setup", "start", "events")})
    return twin._replace(script=script)


def assert_plays_alike(env, played, twin, seed, monkeypatch):
    """The actions are right for one episode and wrong for its twin, so any hint would show."""
    replace_episode(env.unwrapped.instance, twin, monkeypatch)
    # The record that the twin must change may not be on this phone. No verdict is compared.
    monkeypatch.setattr(Comparison, "find_goals", Comparison.restart)
    monkeypatch.setattr(Episode, "_require_something_to_do", lambda *_: None)
    assert data_equivalence(env.reset(seed=seed)[0], played.observations[0], exact=True)
    assert env.unwrapped.instance.script is twin.script
    for number, action in enumerate(played.actions[:-1]):
        observation, reward, _, _, info = env.step(action)
        assert data_equivalence(observation, played.observations[number + 1], exact=True)
        assert reward == played.rewards[number]
        assert data_equivalence(info, played.infos[number + 1], exact=True)


@pytest.mark.each_task
@pytest.mark.parametrize("task", WITH_OPEN_VALUES)
def test_other_withheld_values_change_nothing_until_the_agent_asks(task, monkeypatch):
    first = seed_for(task)
    phone = PhoneEnv(task, obs_mode="tree" if first % 4 else "features", guard=True)
    env = AskUser(Ambiguity(phone, "incomplete"))
    # On some phones, no other value gives a list the `size` that the task wants.
    for seed in range(first, first + 10):
        played = play(env, Oracle(env), seed)
        if twin := twin_of(phone):
            break
    assert twin, "The withheld values can be only one thing."
    assert_plays_alike(env, played, twin, seed, monkeypatch)


@pytest.mark.each_task
@pytest.mark.parametrize(
    ("task", "tier"),
    [(task, "detailed") for task in MAY_BE_IMPOSSIBLE]
    + [(task, "incomplete") for task in MAY_BE_IMPOSSIBLE if task in WITH_OPEN_VALUES],
)
@pytest.mark.parametrize("is_possible", [True, False])
def test_only_the_phone_tells_whether_a_task_is_possible(task, tier, is_possible, monkeypatch):
    phone = PhoneEnv(task, obs_mode="tree", guard=True)
    env = Ambiguity(phone, tier)
    seed = seed_where(env, is_possible)
    played, instance = play(env, seed=seed), phone.instance
    other = instance.task.impossible if is_possible else instance.task.script
    twin = on_the_phone_of(instance, instance._replace(script=other))
    assert_plays_alike(env, played, twin, seed, monkeypatch)


@pytest.mark.parametrize("task", [task for task in MAY_BE_IMPOSSIBLE if task in WITH_PARAMETERS])
@pytest.mark.parametrize("is_possible", [True, False])
def test_the_asking_oracle_wins_whether_or_not_the_task_is_possible(task, is_possible):
    env = AskUser(Ambiguity(PhoneEnv(task, obs_mode="tree"), "ambiguous"))
    played = play(env, AskingOracle(env), seed_where(env, is_possible, seed_for(task)))
    assert played.outcome == "success", played.info


def without(steps, names):
    """The steps that need none of these parameters."""
    kept = []
    for step in steps:
        own = step.group.model_copy(update={"steps": ()}) if step.group else step
        if not names.isdisjoint(dict(placeholders(own))):
            continue
        if step.group:
            group = own.model_copy(update={"steps": without(step.group.steps, names)})
            step = step.model_copy(update={"group": group})
        kept.append(step)
    return tuple(kept)


@pytest.mark.parametrize("task", sample(WITH_PARAMETERS, 40, "defaults"))
def test_leaving_a_withheld_value_at_the_apps_default_loses(task, monkeypatch):
    env = Ambiguity(PhoneEnv(task, obs_mode="tree"), "ambiguous")
    seed = seed_where(env, is_possible=True, first=seed_for(task))
    instance = env.unwrapped.instance
    task, withheld = instance.task, frozenset(env.unwrapped.play.withheld)
    secret, used = secret_names(task, withheld), set(dict(placeholders(task.script.solution)))
    if not used & secret or used & untold_names(task, withheld) - secret:
        pytest.skip("The withheld values only say where to look, so there is no default to leave.")
    kept = unrolled(without(task.script.solution, secret), instance.values)
    kept = (*kept, Step.model_validate("done"))
    lazy = instance._replace(script=replace(instance.script, solution=kept))
    replace_episode(instance, lazy, monkeypatch)
    assert play(env, seed=seed).outcome != "success"
    assert env.unwrapped.instance.script is lazy.script


@pytest.mark.parametrize("task", ["complete_meeting", "delete_lesson", "flag_bill"])
def test_guessing_among_three_reminders_that_are_alike_wins_one_time_in_three(task):
    env = Ambiguity(PhoneEnv(f"reminders.{task}", obs_mode="tree"), "incomplete")
    agent = GuessingOracle(env)
    outcomes = [play(env, agent, seed).outcome for seed in range(30)]
    assert 5 <= outcomes.count("success") <= 15
    assert not agent.stuck


def test_the_benchmark_does_not_take_giving_up_for_a_lucky_guess():
    tiers = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "tiers.py"))
    rows = tiers["episodes"]("clock.missing_alarm", "incomplete", "guessing", "train", range(12))
    env = Ambiguity(PhoneEnv("clock.missing_alarm", obs_mode="tree"), "incomplete")
    agent, lucky, given_up = GuessingOracle(env), 0, 0
    for seed in range(12):
        play(env, agent, seed)
        instance = env.unwrapped.instance
        is_right = agent.values["label"] == instance.values["label"]
        lucky += is_right
        is_absent = agent.values["label"] == agent.values["absent"]
        given_up += (
            not is_right and is_absent and instance.script.template is instance.task.impossible
        )
    assert 0 < given_up < 12
    assert all(row["chance"] < 0.7 for row in rows)  # one of two labels, from 100 draws
    wins, right, _, by_giving_up, wrong = tiers["account_of_wins"](rows)
    assert (int(right), int(by_giving_up), int(wrong)) == (lucky, given_up, 0)
    assert int(wins) == lucky + given_up
