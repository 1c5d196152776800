"""Grades a free-text answer against a fixed truth."""

import re
from collections.abc import Iterable
from decimal import Decimal

from phone_gym.core.text import fold

_NUMBER = re.compile(r"(?<![\w.:])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\d:]|\.\d)")
_ALTERNATIVES = re.compile(r"\b(or|either|maybe|perhaps|possibly)\b")
_DENIAL = re.compile(r"\b(not|isn't|wasn't|never|cannot|can't|couldn't)\b")
_MOST_COMMAS = 1


def is_right(answer: str, accepted: Iterable[str], rivals: Iterable[str], question: str) -> bool:
    """Whether `answer` commits to one of the `accepted` spellings, and to nothing else.

    It may repeat the question. `rivals` are the other things that the truth could have been.
    """
    said, asked = fold(answer).replace("−", "-"), fold(question)
    truths = [fold(truth) for truth in accepted]
    if not any(names(said, truth) for truth in truths):
        return False
    rest = said
    for truth in sorted(truths, key=len, reverse=True):
        rest = rest if _is_number(truth) else _phrase(truth).sub(" ", rest)
    if any(_has_more(pattern, rest, asked) for pattern in (_ALTERNATIVES, _DENIAL)):
        return False
    if any(
        names(rest, rival)
        for rival in map(fold, rivals)
        if rival not in truths and not names(asked, rival)
    ):
        return False
    if numbers := {number for truth in truths if _is_number(truth) for number in _numbers(truth)}:
        return _numbers(rest) - _numbers(asked) <= numbers
    return rest.count(",") + rest.count(";") - asked.count(",") <= _MOST_COMMAS


def names(text: str, thing: str) -> bool:
    """Whether folded `text` holds `thing` as whole words, or as a number of equal value."""
    if _is_number(thing):
        return _numbers(thing) <= _numbers(text)
    return bool(thing) and bool(_phrase(thing).search(text))


def _phrase(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")


def _has_more(pattern: re.Pattern[str], text: str, than: str) -> bool:
    return len(pattern.findall(text)) > len(pattern.findall(than))


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def _numbers(text: str) -> set[Decimal]:
    return {Decimal(found.replace(",", "")) for found in _NUMBER.findall(text)}
