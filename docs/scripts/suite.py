"""Writes docs/suite.md and its picture of the apps, from the bundled tasks."""

from collections import Counter
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image
from task_evidence import evidence_for

import phone_gym
from phone_gym.agents import Oracle
from phone_gym.simulator import Persona, Simulator, installed_apps

DOCS = Path(__file__).parent.parent
HEADER = """\
# The bundled tasks

This page lists the tasks that come with phone_gym. To watch one, run
`phone-gym run reminders.create`. `python docs/scripts/suite.py` writes the page.

![The first page of each app](images/apps.png)

{summary}

Steps are the oracle's on seed 0, with `done`. A task with *tiers* has all four
[ambiguity tiers](ambiguity.md), and one marked *simulator only* is refused on a real phone.

*Screens* says how many of the controls that an episode touches, from setup to teardown, have
their label or their row's shape in [the evidence](simulator.md#evidence) for that page: all
(*confirmed*), at least half (*partly*), or fewer (*guessed*). {screens} None has run on a phone.
"""


def oracle_steps(env, task):
    oracle = Oracle(env)
    observation, info = env.reset(seed=0, options={"task": task.id})
    instruction, steps = info["instruction"], 0
    while "outcome" not in info:
        observation, _, _, _, info = env.step(oracle.act(observation))
        steps += 1
    return instruction, steps


def traits(task):
    checks = task.script.checks
    found = {
        "tiers": task.intent.incomplete and task.intent.ambiguous,
        "across apps": len(task.apps) > 1,
        "answer": any(check.answer for check in checks),
        "may be impossible": "impossible" in task.tags,
        "held out": task.held_out,
        "simulator only": task.simulator_only,
    }
    return [name for name, holds in found.items() if holds]


def page():
    env = phone_gym.PhoneEnv("*", obs_mode="tree")
    rows = [(task, *oracle_steps(env, task), traits(task)) for task in env.tasks]

    def count(trait):
        return sum(trait in marks for *_, marks in rows)

    summary = (
        f"There are {len(rows)} tasks. {count('tiers')} can be worded at four levels of detail"
        f" (*tiers*), {count('answer')} ask for an answer, and\n{count('may be impossible')} cannot"
        " be done at some seeds. [How hard the suite is](difficulty.md) has the other counts."
    )
    evidence = {task.id: evidence_for(task.id) for task in env.tasks if not task.simulator_only}
    verdicts = Counter(verdict for verdict, *_ in evidence.values())
    screens = (
        f"Of the {len(evidence)} tasks that are meant for a\nphone, {verdicts['confirmed']} are"
        f" confirmed, {verdicts['partly']} partly evidenced and {verdicts['guessed']} guessed."
    )
    lines = [HEADER.format(summary=summary, screens=screens)]
    for folder, group in groupby(rows, key=lambda row: row[0].id.partition(".")[0]):
        lines += [
            f"## {folder}\n",
            "| Task | An instruction | Level | Steps | Screens | |",
            "|---|---|---|---|---|---|",
        ]
        for task, instruction, steps, marks in group:
            text = instruction.replace("|", "\\|").replace("*", "\\*").replace("<", "\\<")
            known = "{}, {} of {}".format(*evidence[task.id]) if task.id in evidence else ""
            cells = f"`{task.id}`", text, task.level, steps, known, ", ".join(marks)
            lines.append(f"| {' | '.join(map(str, cells))} |")
        lines.append("")
    return "\n".join(lines)


def picture():
    phone, shots = Simulator(persona=Persona()), []
    for app in sorted(installed_apps(), key=lambda app: app.name):
        phone.launch(app.bundle_id)
        shots.append(np.pad(phone.screenshot(), ((6, 6), (6, 6), (0, 0)), constant_values=90))
    rows = (np.hstack(shots[first : first + 6]) for first in range(0, len(shots), 6))
    image = Image.fromarray(np.vstack(list(rows)))
    return image.resize((1500, image.height * 1500 // image.width), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    (DOCS / "suite.md").write_text(page(), encoding="utf-8")
    picture().save(DOCS / "images" / "apps.png", optimize=True)
