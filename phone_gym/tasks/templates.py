"""`{name}` placeholders, and the `(this|that)` choices of wordings."""

import itertools
import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from phone_gym.tasks.format.base import Part

MAX_WORDINGS = 20_000

Filled = TypeVar("Filled")
_PLACEHOLDER = re.compile(r"\{(\{[A-Za-z_]\w*\})\}|\{([A-Za-z_]\w*)\}")
_CHOICE = re.compile(r"\(([^()|]*\|[^()]*)\)")


def fill(template: Filled, values: Mapping[str, str]) -> Filled:
    """`template` with its placeholders replaced. `{{name}}` stands for the text `{name}`."""
    filled: Filled = _substitute(template, lambda found: found[1] or values[found[2]])
    return filled


def fill_some(template: Filled, values: Mapping[str, str]) -> Filled:
    """The same, but leaves all else for a later `fill`."""
    filled: Filled = _substitute(template, lambda found: values.get(found[2], found[0]))
    return filled


def literal(text: str) -> str:
    """A template that `fill` turns into `text`."""
    return re.sub(r"\{[A-Za-z_]\w*\}", r"{\g<0>}", text)


def placeholders(template: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each placeholder's name, and the field that it is in."""
    if isinstance(template, str):
        yield from ((found[2], path) for found in _PLACEHOLDER.finditer(template) if found[2])
    elif isinstance(template, tuple):
        for index, item in enumerate(template):
            yield from placeholders(item, f"{path}[{index}]")
    elif isinstance(template, Part | dict):
        for key, value in _fields(template).items():
            yield from placeholders(key, path)
            yield from placeholders(value, f"{path}.{key}" if path else key)


def expand_choices(wordings: tuple[str, ...]) -> tuple[str, ...]:
    """Every sentence that the wordings stand for."""
    # Splitting on one group leaves plain text at even places and choices at odd ones.
    plans = [
        [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
        for pieces in map(_CHOICE.split, wordings)
    ]
    if sum(math.prod(map(len, plan)) for plan in plans) > MAX_WORDINGS:
        raise ValueError(f"the choices make more than {MAX_WORDINGS:,} sentences")
    sentences = ("".join(pieces) for plan in plans for pieces in itertools.product(*plan))
    return tuple(dict.fromkeys(sentence.strip() for sentence in sentences))


def _fields(template: Part | dict[str, Any]) -> dict[str, Any]:
    if isinstance(template, dict):
        return template
    given = template.model_fields_set - template.unfilled
    return {name: value for name, value in template if name in given}


@lru_cache(maxsize=16_384)
def _open_fields(part: Part) -> dict[str, Any]:
    """Few fields hold a placeholder, and each reset fills in a whole task."""
    return {name: value for name, value in _fields(part).items() if _is_open(value)}


def _is_open(template: object) -> bool:
    if isinstance(template, str):
        return _PLACEHOLDER.search(template) is not None
    if isinstance(template, tuple | dict):
        return any(map(_is_open, template.items() if isinstance(template, dict) else template))
    return isinstance(template, Part) and bool(_open_fields(template))


def _substitute(template: Any, replace: Callable[[re.Match[str]], str]) -> Any:
    if isinstance(template, str):
        return _PLACEHOLDER.sub(replace, template) if "{" in template else template
    if isinstance(template, tuple):
        return tuple([_substitute(item, replace) for item in template])
    if isinstance(template, dict):
        return {_substitute(k, replace): _substitute(v, replace) for k, v in template.items()}
    if isinstance(template, Part) and (fields := _open_fields(template)):
        filled = {name: _substitute(value, replace) for name, value in fields.items()}
        return template.model_copy(update=filled)
    return template
