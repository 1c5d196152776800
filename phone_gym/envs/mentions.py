"""What the user said, as tokens: the gist of it, and what each quoted value or number is for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from phone_gym.core.text import fold
from phone_gym.envs import rows as layout
from phone_gym.envs.candidates import split_at_quotes
from phone_gym.envs.columns import CONTEXT_BYTES, CONTEXT_TOKENS, described, marked, shape, tokens
from phone_gym.envs.stems import stems

_NUMBER = re.compile(r"(?<![\d:.])\d+(?:\.\d+)?(?![\d:])")
_UNQUOTED_NUMBER = re.compile(r"\d[\d:.]*\d|\d")
_CLAUSE_END = re.compile(r"[.;?!](?:\s|$)")


class Reading(NamedTuple):
    stems: frozenset[str]
    question_rows: bytes  # whose context is the gist
    contexts: dict[str, bytes]  # by folded quoted value


class _Outline(NamedTuple):
    """A text without its quoted values. Many instructions share one, so it is worth caching."""

    pieces: tuple[str, ...]
    shapes: tuple[str, ...]


def read(instruction: str, replies: tuple[str, ...]) -> Reading:
    splits = [split_at_quotes(text) for text in (instruction, *replies)]
    outlines = tuple([_Outline(pieces, tuple(map(shape, quoted))) for pieces, quoted in splits])
    said, question_rows, contexts = _read(outlines)
    values = [fold(value) for _, quoted in splits for value in quoted]
    # Of a value that is quoted twice, the first mention counts.
    return Reading(said, question_rows, dict(zip(values[::-1], contexts[::-1], strict=True)))


@lru_cache(maxsize=1024)
def _read(outlines: tuple[_Outline, ...]) -> tuple[frozenset[str], bytes, list[bytes]]:
    pieces = [piece for outline in outlines for piece in outline.pieces]
    shapes = [each for outline in outlines for each in outline.shapes]
    said = dict.fromkeys(marked(chain.from_iterable(map(stems, pieces))))
    numbers = [shape(found) for piece in pieces for found in _UNQUOTED_NUMBER.findall(piece)]
    facts = [
        f"{len(shapes)} quoted",
        *(f"{count} replies" for count in range(1, len(outlines))),
        *(f"quoted {each} {shapes[:at].count(each)}" for at, each in enumerate(shapes)),
        *(f"unquoted {each} {numbers[:at].count(each)}" for at, each in enumerate(numbers)),
    ]
    # The first row has the form, and the others the words.
    gist = tokens(facts) + tokens(said, CONTEXT_TOKENS * (len(layout.QUESTIONS) - 1))
    rows = [
        described("ask", question)[:-CONTEXT_BYTES] + gist[at : at + CONTEXT_BYTES]
        for question, at in zip(layout.QUESTIONS, range(0, len(gist), CONTEXT_BYTES), strict=True)
    ]
    contexts = [
        tokens(_mention(outline, at, is_reply=number > 0))
        for number, outline in enumerate(outlines)
        for at in range(len(outline.shapes))
    ]
    return frozenset(said), b"".join(rows), contexts


def _mention(outline: _Outline, at: int, is_reply: bool) -> Iterator[str]:
    yield "in a reply" if is_reply else f"value {at}"
    yield f"shape {outline.shapes[at]}"
    yield f"starts {outline.shapes[at][:2]}"
    before = stems(_CLAUSE_END.split(outline.pieces[at])[-1])[::-1]
    after = stems(_CLAUSE_END.split(outline.pieces[at + 1])[0])
    yield from (f"follows {word}" for word in before[:1])
    yield from (f"precedes {word}" for word in after[:1])
    # "The folder X" and "the X folder" say the same.
    near = (*before[:4], *after[:2])
    yield from dict.fromkeys(f"near {word}" for word in near)


@lru_cache(maxsize=2048)
def lead_tokens(lead: tuple[str, ...]) -> bytes:
    """For a word, a wheel's value or an answer."""
    return tokens(f"lead {each}" for word in lead for each in stems(word) or [word])


@lru_cache(maxsize=256)
def numbers_in(text: str) -> tuple[tuple[str, bytes], ...]:
    """The numbers that a keypad might be wanted for, each with its context."""
    found = []
    for at, number in enumerate(_NUMBER.finditer(text)):
        before, after = text[max(0, number.start() - 30) : number.start()], text[number.end() :]
        context = [f"number {at}", f"shape {shape(number[0])}", f"unit {shape(after[:2])}"]
        context += [f"digits {len(number[0])}", *(f"near {word}" for word in stems(before)[-2:])]
        found.append((number[0], tokens(context)))
    return tuple(found)
