"""What Calculator's display holds, and what each key does to it."""

import re
from collections.abc import Iterator
from typing import Self

from phone_gym.core.frozen import Frozen
from phone_gym.simulator.apps.calculator.arithmetic import (
    OPENERS,
    OPERATORS,
    OVERFLOW,
    SUFFIXES,
    UNDEFINED,
    work_out,
)

Tokens = tuple[str, ...]

_ZERO: Tokens = ("0",)
_MOST_DIGITS = 12
_MOST_TOKENS = 100
_MOST_HISTORY = 500
_WHOLE_PART = re.compile(r"^(-?)(\d+)")


class Sum(Frozen, gc=False):
    expression: Tokens
    result: str


class Display(Frozen, gc=False):
    tokens: Tokens = _ZERO
    expression: Tokens = ()  # the one that `tokens` is the result of
    history: tuple[Sum, ...] = ()

    @property
    def clears_entry(self) -> bool:
        """Whether the clear key takes back the last number, and not everything."""
        return len(self.tokens) > 1 and _is_number(self.tokens[-1])

    def pressed(self, key: str) -> Self:
        if key == "=":
            return self._worked_out()
        is_error = self.tokens[0] in (UNDEFINED, OVERFLOW)
        goes_on = key in (*OPERATORS, *SUFFIXES, "±")
        tokens = _ZERO if is_error or (self.expression and not goes_on) else self.tokens
        if key == "clear":
            tokens = tokens[:-1] if self.clears_entry else _ZERO
        else:
            tokens = _typed(tokens, key) or _ZERO
        return self if len(tokens) > _MOST_TOKENS else self._replace(tokens=tokens, expression=())

    def _worked_out(self) -> Self:
        tokens = self.tokens
        if tokens[-1] in (*OPERATORS, *OPENERS) or (len(tokens) == 1 and tokens != ("π",)):
            return self
        tokens += (")",) * _depth(tokens)
        result = work_out(tokens)
        history = (Sum(tokens, result), *self.history)[:_MOST_HISTORY]
        return self._replace(tokens=(result,), expression=tokens, history=history)

    def facts(self) -> Iterator[str]:
        yield f"display: {written(self.tokens)}"


def written(tokens: Tokens, mark: str = "") -> str:
    """With `mark` before each number and operator."""
    texts = (_WHOLE_PART.sub(lambda found: f"{found[1]}{int(found[2]):,}", t) for t in tokens)
    return "".join(
        mark + (f"({text})" if text[0] == "-" and len(tokens) > 1 else text) for text in texts
    )


def _is_number(token: str) -> bool:
    return token[-1] in "0123456789."


def _depth(tokens: Tokens) -> int:
    return sum(token in OPENERS for token in tokens) - tokens.count(")")


def _typed(tokens: Tokens, key: str) -> Tokens:
    before, last = tokens[:-1], tokens[-1]
    wants_value = last in (*OPERATORS, *OPENERS)
    # A result in powers of ten is not typed into.
    is_entry = _is_number(last) and "e" not in last
    if key == "delete":
        shorter = last[:-1] if is_entry else ""
        return (*before, shorter) if shorter.strip("-") else before
    if key == "±":
        flipped = last[1:] if last[0] == "-" else f"-{last}"
        return (*before, flipped) if _is_number(last) and last != "0" else tokens
    if key in OPERATORS:
        return tokens if last in OPENERS else (*(before if wants_value else tokens), key)
    if key in (*SUFFIXES, ")"):
        return tokens if wants_value or (key == ")" and not _depth(tokens)) else (*tokens, key)
    if _is_number(key) and is_entry:
        if sum(map(str.isdigit, last)) >= _MOST_DIGITS or (key == "." and "." in last):
            return tokens
        return (*before, key if last == "0" and key != "." else last + key)
    if tokens == _ZERO:
        return (key,)
    return (*tokens, *(() if wants_value else ("×",)), "0." if key == "." else key)
