"""The wheel works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import phone_gym

PROJECT = Path(__file__).resolve().parents[1]


def test_the_wheel_runs_the_demo(tmp_path):
    site = tmp_path / "site"

    def python(*arguments, **variables):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, PROJECT)
    (wheel,) = tmp_path.glob("*.whl")
    python("-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    installed = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"phone_gym", "bin"}
    assert (site / "phone_gym" / "py.typed").exists()

    code = "import phone_gym; print(phone_gym.__file__, *phone_gym.task_ids(), sep='\\n')"
    origin, *ids = python("-c", code, PYTHONPATH=str(site)).splitlines()
    assert Path(origin).is_relative_to(site)
    assert ids == phone_gym.task_ids()
    demo = ("run", "reminders.create", "--gif", "demo.gif")
    assert "Outcome: success" in python(site / "bin" / "phone-gym", *demo, PYTHONPATH=str(site))
    assert (tmp_path / "demo.gif").read_bytes().startswith(b"GIF89a")
