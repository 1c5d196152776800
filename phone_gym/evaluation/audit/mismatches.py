"""Reads from a failure's message which label was expected, and which were found."""

import ast
import re
from typing import NamedTuple

# What `core.text.quote` writes. An apostrophe in a word opens nothing.
QUOTED = re.compile(r"""(?<!\w)(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")""")
_TEXT = rf"(?:{QUOTED.pattern}|[^'\"\n])*?"
_NEAREST = rf"(?P<nearest>(?:(?:{QUOTED.pattern})(?:, )?)*)"
_ROW = re.compile(rf" in the row (?:{QUOTED.pattern})")
# The messages of the player, of views and of `screen` checks. An episode may have failed long
# before its last message, so the first in the text counts.
_FORMS = [
    re.compile(form)
    for form in (
        rf"looked for (?P<expected>{_TEXT}) in (?!the row |column )(?P<place>{_TEXT})\."
        rf" Nearest: {_NEAREST}",
        rf"it has no (?:field )?(?P<expected>{QUOTED.pattern})(?:; nearest: {_NEAREST})?",
        rf"view {QUOTED.pattern} is in (?P<expected>{_TEXT}), not in (?P<place>{_TEXT})\.(?!\w)",
        rf"screen: wanted (?P<expected>{_TEXT}); saw (?P<place>.*)",
    )
]


class Mismatch(NamedTuple):
    expected: tuple[str, ...] = ()  # alternatives, or all that a step looked for
    nearest: tuple[str, ...] = ()  # the closest first
    place: str = ""  # the app, its page and any row


def mismatch_in(message: str) -> Mismatch:
    """Empty if the failure was not about a label."""
    matches = filter(None, (form.search(message) for form in _FORMS))
    if (found := min(matches, key=lambda match: match.start(), default=None)) is None:
        return Mismatch()
    sought, place = found["expected"], found.groupdict().get("place") or ""
    if row := _ROW.search(sought):
        sought, place = sought.replace(row[0], ""), f"{place},{row[0]}"
    expected, nearest = _texts(sought), _texts(found.groupdict().get("nearest") or "")
    title = _texts(place)[:1]
    if "the page " in QUOTED.sub("", sought) and title and title[0] not in expected:
        nearest = (*title, *(label for label in nearest if label != title[0]))
    return Mismatch(expected or (sought,), nearest, place)


def unquoted(text: str) -> str:
    try:
        return str(ast.literal_eval(text))
    except (SyntaxError, ValueError):
        return text[1:-1]


def _texts(message: str) -> tuple[str, ...]:
    return tuple(map(unquoted, QUOTED.findall(message)))
