"""`info["side_effects"]`."""

import gymnasium as gym
import pytest
from episodes import DONE, do, play, typing
from task_files import write_task

from phone_gym.envs import PhoneEnv

OPEN = {"action": "open_app", "app": "Reminders"}
BOLD = (
    {"action": "open_app", "app": "Settings"},
    {"action": "scroll", "direction": "down"},
    "Display & Brightness",
    "Bold Text",
)


@pytest.mark.parametrize("task", ["reminders.create", "reminders.rename", "settings.dark_mode"])
def test_neither_setup_nor_the_solution_has_any(task):
    assert play(gym.make(f"Phone-{task}-v0")).info["side_effects"] == []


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
