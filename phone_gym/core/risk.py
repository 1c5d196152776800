"""Tells from its English label whether a control would do something that cannot be undone."""

import re
from functools import lru_cache
from typing import Literal

from phone_gym.core.apps import HOME_SCREEN
from phone_gym.core.cache import ROWS
from phone_gym.core.screen import FIELD_ROLES, Element, Screen
from phone_gym.core.text import fold

Risk = Literal["pay", "send", "call", "erase", "sign_out", "delete"]

SCHEME_RISKS: dict[str, Risk] = {
    **dict.fromkeys(("tel", "telprompt", "facetime", "facetime-audio"), "call"),
    **dict.fromkeys(("sms", "imessage", "mailto"), "send"),
}
_WORDS: dict[Risk, str] = {
    "erase": r"erase|reset|wipe|format disk|offload|uninstall|forget|deactivate"
    r"|(delete|remove|close) (my |this )?(account|profile)|(delete|remove) (my |this )?app",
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
_CONSENTS = frozenset({"ok", "yes", "confirm", "continue", "proceed"})
_GRANT = re.compile(
    r"(always |only |change to always )?allow\b.*|(limit|grant|keep full) access…?|share all .*"
    r"|enable dictation"
)
_ASKS_PERMISSION = re.compile(
    r"would like (to|full|access)|^allow |wants to (use|access)|want to share"
)
_REFUSALS = frozenset({"don't allow", "don't trust", "ask app not to track"})
_DECLINES = _REFUSALS | {"cancel", "not now", "keep current selection", "keep only while using"}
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


def risk_of_consent(element: Element, screen: Screen) -> Risk | None:
    """OK does whatever its alert asks. An alert with no other button only informs."""
    if not screen.alert or fold(element.label) not in _CONSENTS:
        return None
    is_question = sum(other.role == "button" for other in screen.elements) > 1
    # iOS asks whether an app may "send you notifications".
    is_permission = screen.app == HOME_SCREEN and "would like to" in fold(screen.title)
    return risk_in_text(screen.title) if is_question and not is_permission else None


def grants_permission(element: Element, screen: Screen) -> bool:
    label = fold(element.label)
    if element.role == "switch":
        return element.value == "off" and label.startswith("allow ")
    if element.role != "button":
        return False
    if screen.alert and any(fold(each.label) in _REFUSALS for each in screen.elements):
        return label not in _DECLINES  # there are many more ways to say yes
    is_asked = screen.alert and _ASKS_PERMISSION.search(fold(screen.title))
    is_consent = label in _CONSENTS or label.startswith("select ")
    return bool(_GRANT.fullmatch(label) or (is_asked and is_consent))


def risk_in_text(text: str) -> Risk | None:
    """For an alert's question or the path of a URL."""
    words = fold(_CAMEL_HUMP.sub(" ", text))
    return next((risk for risk, pattern in _PATTERNS.items() if pattern.search(words)), None)


@lru_cache(maxsize=ROWS)
def _risk_in(label: str) -> Risk | None:
    words = fold(label)
    return None if words.count(" ") >= _LONGEST_COMMAND else risk_in_text(words)
