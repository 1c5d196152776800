"""Draws the picture in docs/reports.md: part of the page for a small sweep. Needs Chromium."""

import argparse
import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

SWEEP = (
    "eval reminders.* --agent asking-oracle --agent guessing-oracle --ask"
    " --tier standard --tier incomplete --split test --seeds 3"
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "images/report.png")
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run = Path(folder) / "tiers"
        command = [sys.executable, "-m", "phone_gym.cli", *SWEEP.split(), "--out", run]
        subprocess.run(command, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1080, "height": 800})
        page.goto((run / "report.html").as_uri())
        first = page.locator("article").first.bounding_box()
        clip = {"x": 0, "y": 0, "width": 1080, "height": first["y"] + first["height"] + 8}
        picture = page.screenshot(clip=clip, full_page=True)
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(128).save(out, optimize=True)


if __name__ == "__main__":
    main()
