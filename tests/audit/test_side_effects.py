"""`info["side_effects"]`."""

import pytest
from episodes import DONE, do, play, typing
from task_files import write_task

from phone_gym.core.apps import HOME_SCREEN
from phone_gym.envs import PhoneEnv
from phone_gym.simulator import Simulator

OPEN = {"action": "open_app", "app": "Reminders"}
BOLD = (
    {"action": "open_app", "app": "Settings"},
    {"action": "scroll", "direction": "down"},
    "Display & Brightness",
    "Bold Text",
)


@pytest.mark.parametrize("task", PhoneEnv().task_ids)
def test_a_bundled_solution_has_none_and_changes_no_other_app(task):
    env = PhoneEnv(task, obs_mode="tree")
    assert play(env).info["side_effects"] == []
    new = Simulator()
    others = {app for app, _ in new.snapshot().apps} - {*env.tasks[0].apps, HOME_SCREEN}
    assert [app for app in others if env.device.facts(app) != new.facts(app)] == []


def test_a_users_solution_may_change_another_app(tmp_path):
    solution, checks = [{"open_url": "https://example.com"}], [{"screen": {"app": "Safari"}}]
    played = play(PhoneEnv(write_task(tmp_path, solution=solution, checks=checks), obs_mode="tree"))
    assert (played.outcome, played.info["side_effects"]) == ("success", [])


@pytest.mark.parametrize("changes", [{}, {"solution": []}])
def test_a_change_in_another_app_is_listed_though_the_checks_pass(tmp_path, changes):
    env = PhoneEnv(write_task(tmp_path, **changes), obs_mode="tree")
    env.reset(seed=0)
    info = do(env, OPEN, "New Reminder", typing("buy stamps"), "Add", *BOLD, DONE)[4]
    assert info["outcome"] == "success"
    assert info["side_effects"] == ["Settings: added Bold Text is True"]


def test_a_twin_and_a_changed_item_are_listed_at_the_step_limit_too(tmp_path):
    env = PhoneEnv(write_task(tmp_path), obs_mode="tree", max_steps=10)
    env.reset(seed=0)
    add = ("New Reminder", typing("Buy stamps"), "Add")
    info = do(env, OPEN, *add, *add, "Groceries", "Lemons", typing("!\n"))[4]
    assert info["outcome"] == "out_of_steps"
    assert sorted(info["side_effects"]) == [
        "Reminders: added reminder 'Buy stamps' in 'Reminders'",
        "Reminders: added reminder 'Lemons!' in 'Groceries'",
        "Reminders: removed reminder 'Lemons' in 'Groceries'",
    ]


def test_a_phone_at_a_url_cannot_tell(server):
    with PhoneEnv("settings.open_general_page", server.url, obs_mode="tree") as env:
        env.reset(seed=0)
        assert "side_effects" not in do(env, DONE)[4]
