"""Loads the corpus's captures as trees."""

import json

from phone_gym.core.geometry import Rect
from phone_gym.core.tree import Node
from phone_gym.iphone.source import parse_source

CONTAINERS = {"Cell", "NavigationBar", "Toolbar"}
IPHONE_15_PRO = (393, 852)


def load(path):
    text = path.read_text(encoding="utf-8")
    return parse_source(text).root if path.suffix == ".xml" else from_rows(json.loads(text))


def from_rows(capture):
    """Rebuilds a tree from a flat list, whose frames are fractions of the screen."""
    width, height = (int(capture["w"]), int(capture["h"])) if "w" in capture else IPHONE_15_PRO
    top = []
    for row in capture.get("rows") or capture["elements"]:
        x, y, across, down = row["rect"]
        rect = Rect(*map(round, (x * width, y * height, across * width, down * height)))
        node = Node(row["role"], rect, row["label"], row.get("value", ""))
        # The lists give a container's identifier where it has no label.
        if node.type in CONTAINERS and node.label.isupper():
            node = node._replace(label="", identifier=node.label)
        if top and holds(top[-1], node):
            top[-1] = top[-1]._replace(children=(*top[-1].children, node))
        else:
            top.append(node)
    bounds = Rect(0, 0, width, height)
    return Node("Application", bounds, children=(Node("Window", bounds, children=tuple(top)),))


def holds(parent, node):
    if parent.value.startswith("Widget"):
        return node.type != "Icon"  # their frames are relative to the widget
    inside = parent.rect.contains(node.rect.center) and node.rect.area < parent.rect.area
    return inside and parent.type in CONTAINERS | {"PageIndicator"} and node.type not in CONTAINERS
