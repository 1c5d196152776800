"""How many real labels the simulator's pages show, and whether any of their controls is dead.

`benchmarks/evidence` has a file for each app; docs/simulator.md gives its format.
"""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from phone_gym.core.gestures import scroll
from phone_gym.core.text import fold, tidy
from phone_gym.iphone.source import parse_source
from phone_gym.simulator import Simulator
from phone_gym.tasks.format.base import App
from phone_gym.tasks.format.steps import Steps
from phone_gym.tasks.playing.player import has_moved, play

EVIDENCE = Path(__file__).with_name("evidence")
CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
TARGET = 0.9
# The frame of any page, which says nothing about this one.
_FRAME = re.compile(r"(Vertical|Horizontal) scroll bar.*|Toolbar|\W*")
_TAPPED = ("back", "button", "cell", "icon", "link", "switch", "tab")


class Report(BaseModel):
    """Labels and identifiers that test code or field notes name."""

    model_config = ConfigDict(extra="forbid")
    source: str
    labels: list[str]


class Page(BaseModel):
    model_config = ConfigDict(extra="forbid")
    open: Steps  # on a new simulator
    captures: list[str] = []
    reported: list[Report] = []
    shapes: list[str] = []  # a real label that fits one shows if one of ours fits it too
    owners: str = "(?!)"  # labels in the captures that are that phone's own data
    inert: str = "(?!)"  # rows that do nothing on a real phone either, such as Serial Number


class Evidence(BaseModel):
    model_config = ConfigDict(extra="forbid")
    app: App
    pages: dict[str, Page]


class Coverage(NamedTuple):
    shown: list[str]
    missing: list[str]
    left_out: list[str]


def evidence(names="*"):
    paths = sorted(EVIDENCE.glob(f"{names}.yaml"))
    return {path.stem: Evidence.model_validate(_read(path)) for path in paths}


def _read(path):
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


def captured(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".xml":
        root = parse_source(text).root
        return [node.label for node in root.walk() if node is not root]
    if path.suffix == ".txt":
        rows = (line.split("|") for line in text.splitlines() if not line.startswith("#"))
        return [row[2] for row in rows if len(row) > 2]
    data = json.loads(text)
    if path.name.endswith(".rows.json"):
        return [row["label"] for row in data.get("rows") or data["elements"]]
    return list(_maestro_labels(data["children"][0]))  # the next is the status bar


def _maestro_labels(node):
    for child in node.get("children", ()):
        yield child.get("accessibilityText", "")
        yield from _maestro_labels(child)


def real_labels(page, corpus=CORPUS):
    labels = [label for name in page.captures for label in captured(corpus / name)]
    labels += [label for report in page.reported for label in report.labels]
    return [label for label in dict.fromkeys(map(tidy, labels)) if not _FRAME.fullmatch(label)]


def stops(app, page):
    """The phone on this page, at each point of a scroll from its top to its end."""
    phone = Simulator()
    screen = play(page.open, "open", phone, [app], phone.screen()).screen
    for _ in range(60):
        yield phone
        if screen.scroll_bar is None or not screen.may_scroll_down:
            return
        scroll("down", screen, phone)
        before, screen = screen, phone.screen()
        if not has_moved(before, screen):
            return


def our_labels(app, page):
    nodes = [node for phone in stops(app, page) for node in phone.frame.tree.walk()]
    return {
        tidy(text) for node in nodes for text in (node.label, node.identifier, node.placeholder)
    }


def shape_of(page, label):
    return next((shape for shape in page.shapes if re.fullmatch(shape, label, re.DOTALL)), None)


def coverage(app, page, corpus=CORPUS):
    """Labels of one shape count once."""
    ours, found = our_labels(app, page), Coverage([], [], [])
    keys = set(map(fold, ours)) | {shape_of(page, label) for label in ours}
    real = {shape_of(page, label) or fold(label): label for label in real_labels(page, corpus)}
    for key, label in real.items():
        is_owners = re.fullmatch(page.owners, label, re.DOTALL)
        (found.shown if key in keys else found.left_out if is_owners else found.missing).append(
            label
        )
    return found


def dead_taps(app, page):
    """The controls on which a tap changes nothing, though they are enabled and not yet chosen."""
    dead, tried = [], set()
    for phone in stops(app, page):
        screen, moment = phone.screen(), phone.snapshot()
        for element in screen.elements:
            name = element.label or element.identifier
            is_live = element.role in _TAPPED and element.enabled and not element.selected
            if is_live and name not in tried and not re.fullmatch(page.inert, name):
                tried.add(name)
                phone.tap(element.point)
                dead += [name] * (phone.screen() == screen)
                phone.restore(moment)
    return dead


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="?", default="*", help="a glob over the evidence files")
    parser.add_argument("--details", action="store_true", help="list what is missing or left out")
    options = parser.parse_args()
    if not CORPUS.is_dir():
        parser.error(f"The captures of real screens are not at {CORPUS}.")
    totals = {}
    print(f"{'':14}{'pages':>6}{'labels':>8}{'shown':>8}{'left out':>10}{'dead taps':>11}")
    for name, each in evidence(options.apps).items():
        counts = totals[name] = [len(each.pages), 0, 0, 0, 0]
        for title, page in each.pages.items():
            found, dead = coverage(each.app, page), dead_taps(each.app, page)
            for index, items in enumerate((*found, dead), 1):
                counts[index] += len(items)
            lists = {"missing": found.missing, "left out": found.left_out, "dead": dead}
            for kind, labels in lists.items() if options.details else ():
                if labels:
                    print(f"  {name}.{title}, {kind}: {labels}")
    totals["all"] = [sum(column) for column in zip(*totals.values(), strict=True)]
    for name, (pages, shown, missing, left_out, dead) in totals.items():
        share = shown / max(1, shown + missing)
        print(f"{name:14}{pages:6}{shown + missing:8}{share:8.1%}{left_out:10}{dead:11}")
    return share < TARGET or dead > 0


if __name__ == "__main__":
    sys.exit(main())
