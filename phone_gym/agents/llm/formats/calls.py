"""Reads what looks like a Python call with keywords. It is only ever matched, never run.

Python's own parser would refuse the bare apostrophes and line breaks that models write in strings.
"""

import re

from phone_gym.agents.llm.formats.base import Fields, malformed

_MOST_ARGUMENTS = 8
_OPENING = re.compile(r"\s*+(\w++)\(")
_CLOSING = r"\s*+,?\s*+\)[ \t\r`]*+(?:$|</answer>|<\|)"
_END = re.compile(_CLOSING, re.M)
# A string ends at the first quote that another keyword, or the call's end, follows.
_ARGUMENT = re.compile(
    rf"""\s*+,?\s*+(?P<name>\w++)\s*+=\s*+(?:
        (?P<quote>['"])(?P<text>(?:\\.|[^\\])*?)(?P=quote)(?=\s*+,\s*+\w++\s*+=|{_CLOSING})
        | (?P<bare>[\[(][-\d.,\s]*+[\])] | [-\d.]++)
    )""",
    re.X | re.S | re.M,
)
_ANOTHER_CALL = re.compile(r"^[ \t]*+(?:Action:[ \t]*+|<answer>)?\w++\(", re.M)
_ESCAPES = {"n": "\n", "\\": "\\", "'": "'", '"': '"'}
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def read_call(text: str) -> tuple[str, Fields]:
    """The name and arguments of the call with which `text` begins. Every value is text."""
    opening = _OPENING.match(text)
    if opening is None:
        raise malformed("found no call")
    arguments: Fields = {}
    position = opening.end()
    for _ in range(_MOST_ARGUMENTS):
        if end := _END.match(text, position):
            if _ANOTHER_CALL.search(text, end.end()):
                raise malformed("found several actions; send one at a time")
            return opening[1], arguments
        found = _ARGUMENT.match(text, position)
        if found is None or found["name"] in arguments:
            break
        arguments[found["name"]] = found["bare"] or _unescaped(found["text"])
        position = found.end()
    raise malformed("write the call on a line of its own, with each argument once, as name=value")


def numbers(text: str) -> list[str]:
    """Whatever brackets, tags or tokens are around them."""
    return _NUMBER.findall(text)


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), text)
