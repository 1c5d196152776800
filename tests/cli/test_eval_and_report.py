import json
import re
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from phone_gym.cli import app
from phone_gym.evaluation.summary import mcnemar, wilson


def command(*words):
    result = CliRunner().invoke(app, list(map(str, words)))
    return result.exit_code, re.sub(r" +", " ", result.output)


def rows(folder):
    return [
        json.loads(line) for line in (folder / "episodes.jsonl").read_text("utf-8").splitlines()
    ]


class Boaster:
    def reset(self):
        pass

    def act(self, observation):
        return '{"action": "done"}'


def test_tiers_are_paired_and_their_metrics_reported(tmp_path):
    code, said = command(
        *("eval", "reminders.create", "settings.dark_mode", "--out", tmp_path, "--seeds", 4),
        *("--agent", "asking-oracle", "--agent", "guessing-oracle", "--ask"),
        *("--tier", "standard", "--tier", "incomplete"),
    )
    assert code == 0
    assert len(rows(tmp_path)) == 2 * 4 * 3
    assert "asking-oracle tree none incomplete 4 0 100.0% 51.0% to 100.0% 100.0% 1.00" in said
    assert "guessing-oracle tree none incomplete 4 4 0 100.0 0.125" in said
    assert "asking-oracle tree none incomplete 1.00 1.00 1.00 0.00 0.00 1.00 1.00 1.00" in said
    assert "Not applicable (no incomplete tier): settings.dark_mode" in said
    assert "from a simulator" in said
    assert command("report", tmp_path)[1].strip() == said.strip()


def test_a_profile_that_does_not_apply_is_no_perturbed_win(tmp_path):
    tasks = ("settings.dark_mode", "reminders.create")
    _, said = command("eval", *tasks, "--perturb", "ui_theme_dark", "--out", tmp_path)
    assert [row["task"] for row in rows(tmp_path)] == ["reminders.create"]
    assert "is about the same setting): settings.dark_mode" in said


def test_a_users_agent_claims_what_the_checks_deny(tmp_path):
    _, said = command(
        "eval", "reminders.create", "--agent", f"{__name__}:Boaster", "--out", tmp_path
    )
    assert "Boaster tree none standard 1 0 0.0% 0.0% to 79.3% 100.0% 0.00" in said


def test_a_killed_sweep_resumes_to_the_totals_of_an_unbroken_one(tmp_path):
    words = ["eval", "reminders.create", "--agent", "random", "--seeds", "80", "--out"]
    broken, whole = tmp_path / "broken", tmp_path / "whole"
    sweep = subprocess.Popen([sys.executable, "-m", "phone_gym.cli", *words, broken])
    episodes = broken / "episodes.jsonl"
    while sweep.poll() is None and not (episodes.exists() and episodes.stat().st_size):
        time.sleep(0.01)
    sweep.kill()
    sweep.wait()
    with episodes.open("ab") as file:
        file.write(b'{"format": 1, "key": "cut sh')
    assert command(*words, broken)[0] == command(*words, whole)[0] == 0
    assert rows(broken) == rows(whole)


def test_an_unscored_episode_is_counted_apart_and_played_again(tmp_path, server):
    words = ("eval", "settings.open_general_page", "--device", server.url, "--out", tmp_path)
    server.faults.arm("lock", route="/wda/tap")
    assert "oracle tree none standard 0 1 - -" in command(*words)[1]
    assert "oracle tree none standard 1 0 100.0%" in command(*words)[1]
    assert [row["outcome"] for row in rows(tmp_path)] == ["success"]
    assert "device_error" in (tmp_path / "unscored.jsonl").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--seeds", 2], "begun with other seeds"),
        (["--tier", "vague"], "'vague' among the tiers"),
        (["--agent", "orakle"], "'oracle'"),
        (["--agent", "no_such_module:Agent"], "cannot be loaded"),
        (["--perturb", "popup_permision"], "popup_permission"),
    ],
)
def test_a_wrong_command_changes_nothing(tmp_path, options, cause):
    command("eval", "reminders.create", "--out", tmp_path)
    before = rows(tmp_path)
    code, said = command("eval", "reminders.create", "--out", tmp_path, *options)
    assert (code, cause in said) == (2, True)
    assert rows(tmp_path) == before


def test_the_statistics_match_values_worked_out_by_hand():
    assert mcnemar(30, 0) == pytest.approx(2 * 0.5**30)
    assert mcnemar(0, 10) == pytest.approx(2 * 0.5**10)
    assert mcnemar(0, 0) == mcnemar(3, 3) == 1
    assert wilson(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
