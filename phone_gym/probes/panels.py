"""A panel's two words, and the address that selects them without spelling them."""

import hashlib
import os
import re
import string
from typing import NamedTuple

from phone_gym.core.text import quote

SITE_VARIABLE = "PHONE_GYM_PROBE_URL"
PATH = "/probe/"
TITLE = "Panel"
LEAD = "The written word is:"
READY = "The probe pages are served here."

_SAMPLE_SITE = "http://panels.example.com"
_SITE = re.compile(r"https?://(\[[0-9a-f:]+\]|[a-z0-9.-]+)(:\d{1,5})?", re.IGNORECASE)
_TOKEN = re.compile(r"[0-9a-f]{25}")
_LONGEST_WORD = 8
_WORD = re.compile(rf"[A-Z]{{3,{_LONGEST_WORD}}}")
_LETTERS = " " + string.ascii_uppercase
_TAG_DIGITS, _BODY_DIGITS = 5, 20


class Panel(NamedTuple):
    written: str
    pictured: str

    @property
    def token(self) -> str:
        """Both words under a mask that depends on both, so no part stands for either."""
        number = 0
        for letter in "".join(word.ljust(_LONGEST_WORD) for word in self):
            number = number * len(_LETTERS) + _LETTERS.index(letter)
        tag = _digest(" ".join(self))[:_TAG_DIGITS]
        return f"{tag}{number ^ _mask(tag):0{_BODY_DIGITS}x}"

    @property
    def title(self) -> str:
        """It tells one panel's tab from another's."""
        return f"{TITLE} - {self.token[:_TAG_DIGITS]}"


def find_panel(token: str) -> Panel | None:
    """None for a mistyped token."""
    if not _TOKEN.fullmatch(token):
        return None
    number, letters = int(token[_TAG_DIGITS:], 16) ^ _mask(token[:_TAG_DIGITS]), ""
    for _ in range(2 * _LONGEST_WORD):
        number, index = divmod(number, len(_LETTERS))
        letters = _LETTERS[index] + letters
    panel = Panel(letters[:_LONGEST_WORD].rstrip(), letters[_LONGEST_WORD:].rstrip())
    return panel if all(map(_WORD.fullmatch, panel)) and panel.token == token else None


def address_of(words: str) -> str:
    """The page for a written word and a pictured one, given with a space between."""
    pair = words.upper().split()
    if len(pair) != 2 or not all(map(_WORD.fullmatch, pair)):
        raise ValueError(f"a panel takes two words of 3 to 8 letters A to Z, not {quote(words)}")
    site = os.environ.get(SITE_VARIABLE, "").strip().removesuffix("/") or _SAMPLE_SITE
    if not _SITE.fullmatch(site):
        raise ValueError(f"{SITE_VARIABLE} is like http://192.0.2.7:8200, not {quote(site)}")
    return site + PATH + Panel(*pair).token


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _mask(tag: str) -> int:
    return int(_digest(tag)[:_BODY_DIGITS], 16)
