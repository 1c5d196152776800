"""Writes a tree as WebDriverAgent's page source."""

import re
import zlib
from collections.abc import Collection
from typing import Any
from xml.etree import ElementTree

from phone_gym.core.geometry import Rect
from phone_gym.core.tree import Node

TYPE_PREFIX = "XCUIElementType"
_TRAITS = {
    "Button": "Button",
    "Image": "Image",
    "Key": "KeyboardKey",
    "PickerWheel": "Adjustable",
    "SearchField": "SearchField",
    "Slider": "Adjustable",
    "StaticText": "StaticText",
}
_ACCESSIBLE = {*_TRAITS, "Icon", "Link", "SecureTextField", "Switch", "TextField", "TextView"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def with_visibility(root: Node) -> Node:
    """Marks as invisible what is off the screen, under the keyboard or behind a sheet."""
    bounds = root.rect
    keyboard = next((node for node in root.walk() if node.type == "Keyboard"), None)
    uncovered = bounds.between(0, keyboard.rect.y) if keyboard else bounds

    def mark(node: Node, area: Rect) -> Node:
        area = bounds if node is keyboard else area
        last = len(node.children) - 1
        # A window's children are its page, and the sheets over it.
        children = tuple(
            mark(child, Rect(0, 0, 0, 0) if node.type == "Window" and index < last else area)
            for index, child in enumerate(node.children)
        )
        return node._replace(visible=bool(node.rect.clip(area).area), children=children)

    return mark(root, uncovered)


def process_id(bundle_id: str) -> int:
    return 100 + zlib.crc32(bundle_id.encode()) % 9000


def attributes(node: Node) -> dict[str, Any]:
    """A node's attributes by the names that selectors use. An absent text is None."""
    return {
        "type": TYPE_PREFIX + node.type,
        "value": node.value or None,
        "name": node.name or None,
        "label": node.label or None,
        "enabled": node.enabled,
        "visible": node.visible,
        "accessible": node.type in _ACCESSIBLE,
        **node.rect._asdict(),
        "placeholderValue": node.placeholder or None,
        "traits": _TRAITS.get(node.type, ""),
    }


def xml_tree(node: Node, excluded: Collection[str] = (), index: int = 0) -> ElementTree.Element:
    fields = {
        name: str(value).lower() if isinstance(value, bool) else _NOT_XML.sub("", str(value))
        for name, value in (attributes(node) | {"index": index}).items()
        if value is not None and name not in excluded
    }
    element = ElementTree.Element(TYPE_PREFIX + node.type, fields)
    element.extend(xml_tree(child, excluded, place) for place, child in enumerate(node.children))
    return element


def xml_source(root: Node, bundle_id: str, excluded: Collection[str] = (), scope: str = "") -> str:
    top = xml_tree(root, excluded)
    top.attrib.update(processId=str(process_id(bundle_id)), bundleId=bundle_id)
    if scope:
        top, application = ElementTree.Element(scope), top
        top.append(application)
    ElementTree.indent(top)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(top, "unicode")}\n'


def json_source(node: Node, excluded: Collection[str] = ()) -> dict[str, Any]:
    known = attributes(node)
    x, y, width, height = node.rect
    frame = f"{{{{{x}, {y}}}, {{{width}, {height}}}}}"
    fields = {"type": node.type, "rawIdentifier": node.identifier or None}
    optional = {"frame": frame, "nativeFrame": frame, "traits": known["traits"]}
    if node.placeholder:
        optional["placeholderValue"] = node.placeholder
    # `focused` is a remote control's focus, which nothing on a phone has.
    flags = {name: known[name] for name in ("enabled", "visible", "accessible")} | {"focused": 0}
    source = {
        **fields,
        **{name: known[name] for name in ("name", "label", "value")},
        "rect": node.rect._asdict(),
        **{name: value for name, value in optional.items() if name not in excluded},
        **{f"is{name.title()}": str(int(on)) for name, on in flags.items() if name not in excluded},
    }
    if node.children:
        source["children"] = [json_source(child, excluded) for child in node.children]
    return source
