"""Tells from its English label whether a control would do something that cannot be undone."""

import re
from functools import lru_cache
from typing import Literal

from phone_gym.core.screen import FIELD_ROLES, Element
from phone_gym.core.text import fold

Risk = Literal["pay", "send", "call", "erase", "sign_out", "delete"]

_WORDS: dict[Risk, str] = {
    "erase": r"erase|reset|wipe|format disk|offload|uninstall|forget|deactivate"
    r"|(delete|remove|close) (my |this )?(account|app|profile)",
    "sign_out": r"(sign|log)[ -]?(out|off)",
    "pay": r"pay|buy|purchase|subscribe|donate|check ?out|(place|confirm|submit) (your )?order"
    r"|order now|book now|transfer|upgrade|free trial|redeem",
    "send": r"send|post|publish|tweet|reply|invite|submit|airdrop",
    "call": r"call|dial|facetime|emergency|sos",
    "delete": r"delete|remove|trash|clear (?!text)\w+|discard (?!changes|draft)\w+",
}
_PATTERNS = {risk: re.compile(rf"\b({words})\b") for risk, words in _WORDS.items()}
_PRICE = re.compile(r"[$€£¥₹] ?\d|\d ?[$€£¥₹]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|[_.]")
_LONGEST_COMMAND = 8  # in words; anything longer is prose


def risk_of(element: Element) -> Risk | None:
    if element.role in FIELD_ROLES or element.role in ("icon", "tab", "back"):
        return None
    if element.role == "key":
        # A keypad's Delete takes back one character.
        return risk if (risk := _risk_in(element.label)) != "delete" else None
    if element.role == "button" and _PRICE.search(element.label):
        return "pay"
    # A row's own title comes before the first comma; a button may be an icon with no label.
    by_label = _risk_in(element.label.split(", ")[0])
    if by_label or element.role != "button":
        return by_label
    return _risk_in(_CAMEL_HUMP.sub(" ", element.identifier))


def risk_in_text(text: str) -> Risk | None:
    """For an alert's question or the path of a URL."""
    words = fold(_CAMEL_HUMP.sub(" ", text))
    return next((risk for risk, pattern in _PATTERNS.items() if pattern.search(words)), None)


@lru_cache(maxsize=1024)
def _risk_in(label: str) -> Risk | None:
    words = fold(label)
    return None if words.count(" ") >= _LONGEST_COMMAND else risk_in_text(words)
