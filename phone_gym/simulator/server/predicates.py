"""The part of NSPredicate's language that selectors use."""

import fnmatch
import operator
import re
import unicodedata
from collections.abc import Callable
from typing import Any

from phone_gym.core.tree import Node
from phone_gym.simulator.server.errors import WdaError
from phone_gym.simulator.server.source import attributes

Test = Callable[[Node], bool]

_TOKEN = re.compile(
    r"""'(?:\\.|[^'\\])*' | "(?:\\.|[^"\\])*" | \[[cd]+\] | [=!<>]=? | && | \|\| | -?[\w.]+ | \S""",
    re.VERBOSE | re.DOTALL,
)
_COMPARISONS: dict[str, Callable[[Any, Any], object]] = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "IN": lambda value, choices: value in choices,
    "CONTAINS": operator.contains,
    "BEGINSWITH": str.startswith,
    "ENDSWITH": str.endswith,
    "LIKE": fnmatch.fnmatchcase,
    "MATCHES": lambda value, pattern: re.fullmatch(pattern, value),
}
_CONSTANTS = {"TRUE": True, "YES": True, "FALSE": False, "NO": False, "NIL": None, "NULL": None}


def attribute(node: Node, name: str) -> Any:
    """`wdName`, `isEnabled` and `rect.x` are other spellings of `name`, `enabled` and `x`."""
    bare = re.sub(r"^(isWD|wd|is|rect\.)", "", name)
    bare = bare[:1].lower() + bare[1:]
    known = attributes(node) | {
        "rect": node.rect._asdict(),
        "selected": node.type == "Button" and node.value == "1",
        "hittable": node.visible,
        "focused": False,
    }
    if bare not in known:
        raise WdaError("invalid argument", f"There is no attribute {name!r}.")
    return known[bare]


def parse_predicate(text: str) -> Test:
    parser = _Parser(text)
    try:
        test = parser.either()
        if parser.tokens:
            raise ValueError(parser.tokens[-1])
    except (IndexError, KeyError, ValueError, RecursionError, re.error) as error:
        raise WdaError("invalid selector", f"Cannot parse the predicate {text!r}.") from error
    return test


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(text)[::-1]

    def either(self) -> Test:
        tests = [self._both()]
        while self._skip("OR", "||"):
            tests.append(self._both())
        return lambda node: any(test(node) for test in tests)

    def _both(self) -> Test:
        tests = [self._term()]
        while self._skip("AND", "&&"):
            tests.append(self._term())
        return lambda node: all(test(node) for test in tests)

    def _term(self) -> Test:
        if self._skip("NOT", "!"):
            negated = self._term()
            return lambda node: not negated(node)
        if self._skip("("):
            test = self.either()
            self._expect(")")
            return test
        return self._comparison()

    def _comparison(self) -> Test:
        name, word = self.tokens.pop(), self.tokens.pop().upper()
        compare = _COMPARISONS[word]
        options = self.tokens.pop() if self.tokens[-1].startswith("[") else ""
        wanted = _loosen(self._literal(), options)
        if word == "MATCHES":
            re.compile(str(wanted))

        def test(node: Node) -> bool:
            try:
                return bool(compare(_loosen(attribute(node, name), options), wanted))
            except TypeError:  # an absent text, or a number against a text
                return False

        return test

    def _literal(self) -> Any:
        token = self.tokens.pop()
        if token == "{":
            choices = [self._literal()]
            while self._skip(","):
                choices.append(self._literal())
            self._expect("}")
            return choices
        if token[0] in "'\"" and len(token) > 1:
            return re.sub(r"\\(.)", lambda found: found[1].replace("n", "\n"), token[1:-1])
        return _CONSTANTS[token.upper()] if token.isalpha() else float(token)

    def _skip(self, *words: str) -> bool:
        return bool(self.tokens and self.tokens[-1].upper() in words and self.tokens.pop())

    def _expect(self, word: str) -> None:
        if not self._skip(word):
            raise ValueError(word)


def _loosen(value: Any, options: str) -> Any:
    """`[c]` ignores case, and `[d]` accents."""
    if isinstance(value, list):
        return [_loosen(item, options) for item in value]
    if isinstance(value, str) and "d" in options:
        letters = unicodedata.normalize("NFD", value)
        value = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return value.lower() if isinstance(value, str) and "c" in options else value
