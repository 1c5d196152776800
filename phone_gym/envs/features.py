"""A vector for each discrete action. docs/environment.md lists the columns.

It is given the screen, the instruction and the agent's last action, and so can leak no more.
"""

import math
import re
import zlib
from array import array
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, Self, get_args

import numpy as np
from numpy.typing import NDArray

from phone_gym.core.apps import app_name
from phone_gym.core.geometry import Rect
from phone_gym.core.screen import Element, Role, Screen, per_screen
from phone_gym.core.text import fold, names_wheel_row
from phone_gym.envs import rows as layout
from phone_gym.envs.candidates import MAX_CANDIDATES, find_candidates, with_replies
from phone_gym.envs.offers import asks_something
from phone_gym.envs.rows import Rows

FEATURE_VERSION = 1  # raised whenever a row or a column changes its meaning
KINDS = (
    *get_args(Role),
    *("swipe", "long_press", "answer", "type", "set_value", "open_app"),
    *(f"do_{name}" for name in layout.GLOBALS),
    "ask",
)
_TEXT_BUCKETS = 32
_CONTEXT_BUCKETS = 24
_WORD = re.compile(r"\w+|[^\x00-\u206f]")  # an emoji counts as a word


class _State(NamedTuple):
    """Columns that depend on the screen alone."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    disabled: bool = False
    on: bool = False
    focused: bool = False
    filled: bool = False
    in_bar: bool = False
    opens_page: bool = False
    keyboard: bool = False
    alert: bool = False


class _Relation(NamedTuple):
    """Columns that depend on the instruction, or on what the agent did."""

    overlap: float = 0  # the share of the label's words that the instruction has
    quoted: bool = False
    value_quoted: bool = False
    row_quoted: bool = False
    in_field: bool = False
    on_screen: bool = False
    last_failed: bool = False


_NO_STATE = _State()
COLUMNS = (
    *KINDS,
    *_State._fields,
    *(f"text_{index}" for index in range(_TEXT_BUCKETS)),
    *_Relation._fields,
    *(f"context_{index}" for index in range(_CONTEXT_BUCKETS)),
)
SHAPE = (layout.ROW_COUNT, len(COLUMNS))
_RELATED = COLUMNS.index(_Relation._fields[0])
_UNRELATED = bytes(4 * (len(COLUMNS) - _RELATED))
_IN_FIELD, _ON_SCREEN = COLUMNS.index("in_field"), COLUMNS.index("on_screen")
_CONTEXT = COLUMNS.index("context_0")
_TASK_ROW = layout.FIRST_GLOBAL + list(layout.GLOBALS).index("wait")
_ROW_BYTES = 4 * len(COLUMNS)
# Where each row's relation lies among the matrix's bytes.
_PLACES = [
    slice(row * _ROW_BYTES + 4 * _RELATED, (row + 1) * _ROW_BYTES) for row in range(SHAPE[0])
]
_HISTORY_PLACES = _PLACES[layout.FIRST_GLOBAL : layout.FIRST_QUESTION]
_TASK_PLACES = [_PLACES[_TASK_ROW], *_PLACES[layout.FIRST_QUESTION :]]

Vector = NDArray[np.float32]
Spans = tuple[tuple[str, tuple[str, ...]], ...]  # quoted texts, each with its lead


class _Piece(NamedTuple):
    """One row before the instruction is known, and the texts that it may mention."""

    row: bytes
    words: frozenset[str]
    label: str
    value: str = ""
    owner: str = ""  # the label of the list row that holds it


class _Sheet(NamedTuple):
    """All that follows from one screen, whatever the instruction."""

    rows: list[bytes]  # joining shared bytes is quicker, and far smaller, than keeping an array
    pieces: dict[int, _Piece]  # by row
    words: frozenset[str]  # of all pieces


class Featuriser:
    """For one instruction, and what the user has said since."""

    def __init__(self, instruction: str, replies: tuple[str, ...] = ()) -> None:
        self.replies = replies
        said = with_replies(instruction, replies) if replies else find_candidates(instruction)
        instruction = "\n".join((*replies, instruction))
        self._instruction, self._asks = instruction, asks_something(instruction)
        self.candidates = said[:MAX_CANDIDATES]
        self._words = _words(instruction)
        self._quoted = [(fold(c.text), c.lead) for c in self.candidates if c.quoted]
        self._texts = [fold(candidate.text) for candidate in self.candidates]
        # Without its quoted values, an instruction says which task it is.
        self._task = _lead(False, tuple([fold(c.text) for c in said if not c.quoted])).tobytes()
        self._quoted_words = [(span, _words(span[0])) for span in self._quoted]

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def rows(self, screen: Screen) -> Rows:
        return layout.rows_on(screen, self.candidates, self._instruction, self._asks)

    def features(self, rows: Rows, last_action: str, last_failed: bool) -> NDArray[np.float32]:
        sheet = _sheet(rows.screen)
        packed = bytearray().join(sheet.rows)
        if mentioned := self._words & sheet.words:
            shown = tuple([span for span, words in self._quoted_words if words <= mentioned])
            for place, relation in _relations(rows.screen, mentioned, shown):
                packed[place] = relation
        history = _history(last_action, last_failed)
        for place in _HISTORY_PLACES:
            packed[place] = history
        for place in _TASK_PLACES:
            packed[place] = self._task
        matrix = np.ndarray(SHAPE, np.float32, packed)
        if self.candidates and rows.screen.keyboard:
            self._fill_candidates(matrix[layout.FIRST_CANDIDATE :], rows.screen)
        if rows.settings:
            _fill_settings(matrix, rows)
        if rows.answers:
            _fill_answers(matrix, rows)
        return matrix

    def _fill_candidates(self, block: NDArray[np.float32], screen: Screen) -> None:
        typing_row, field_text, texts = _for_typing(screen)
        block[: len(self._texts)] = typing_row
        block[: len(self._texts), _RELATED:] = [_lead(c.quoted, c.lead) for c in self.candidates]
        for row, text in enumerate(self._texts):
            if text in texts:
                block[row, _ON_SCREEN] = 1
                block[row, _IN_FIELD] = text == field_text


def _fill_settings(matrix: NDArray[np.float32], rows: Rows) -> None:
    for row, (number, text, lead) in enumerate(rows.settings, rows.first_setting):
        wheel = rows.screen.elements[number]
        unit = wheel._replace(label=wheel.label or wheel.value.lstrip("0123456789 "))
        matrix[row] = _vector(_element(unit, "set_value", rows.screen.bounds).row)
        matrix[row, _RELATED:] = _lead(False, lead)
        matrix[row, _IN_FIELD] = names_wheel_row(text, wheel.value)


def _fill_answers(matrix: NDArray[np.float32], rows: Rows) -> None:
    """An answer looks like its element, and its context says which part of that it is."""
    block = matrix[rows.first_answer : layout.FIRST_CANDIDATE]
    block[:] = matrix[[answer.element for answer in rows.answers]]
    block[:, : len(KINDS)] = _vector(_kind("answer"))
    block[:, _CONTEXT:] = [_lead(False, a.lead)[_CONTEXT - _RELATED :] for a in rows.answers]


@per_screen
def _relations(
    screen: Screen, mentioned: frozenset[str], quoted: Spans
) -> list[tuple[slice, bytes]]:
    """For each row that shares a word with the instruction."""
    found = []
    for row, subject in _sheet(screen).pieces.items():
        if mentioned.isdisjoint(subject.words):
            continue
        words = _words(_name(subject.label))
        own, beside = _lead_in(subject.label, quoted), _lead_in(subject.owner, quoted)
        held = dict(quoted).get(fold(subject.value))
        overlap = len(words & mentioned) / len(words) if words else 0.0
        flags = _Relation(overlap, own is not None, held is not None, beside is not None)
        found.append((_PLACES[row], _relation(flags, held or own or beside or ()).tobytes()))
    return found


def _lead_in(label: str, quoted: Spans) -> tuple[str, ...] | None:
    """The lead of a quoted span that is one of the label's comma-separated parts."""
    parts = f", {fold(label)}, "
    return next((lead for text, lead in quoted if f", {text}, " in parts), None)


@per_screen
def _sheet(screen: Screen) -> _Sheet:
    rows, elements, bounds = layout.rows_on(screen, ()), screen.elements, screen.bounds
    apps = rows.mask[layout.FIRST_APP : layout.FIRST_GLOBAL].nonzero()[0].tolist()
    pieces = {row: _element(element, element.role, bounds) for row, element in enumerate(elements)}
    for kind, first, numbers in (
        ("swipe", layout.FIRST_SWIPE, rows.swipeable),
        ("long_press", layout.FIRST_HOLD, rows.holdable),
    ):
        for row, number in enumerate(numbers, first):
            pieces[row] = _element(elements[number], kind, bounds)
    for index in apps:
        name = layout.APPS[index]
        pieces[layout.FIRST_APP + index] = _Piece(_described("open_app", name), _words(name), name)

    joined, filled = [], 0
    for row, piece in pieces.items():
        if row > filled:
            joined.append(_blank(row - filled))
        joined.append(piece.row)
        filled = row + 1
    page = screen.title or app_name(screen.app)
    joined += (_blank(layout.FIRST_GLOBAL - filled), _fixed_rows(page, _state_of(screen)))
    return _Sheet(joined, pieces, frozenset().union(*[piece.words for piece in pieces.values()]))


@per_screen
def _for_typing(screen: Screen) -> tuple[Vector, str | None, frozenset[str]]:
    """The row of a candidate, what the focused field holds, and the texts on the screen."""
    field = screen.focused
    return (
        _vector(_described("type", field.label if field else "", _state_of(screen))),
        fold(field.value) if field else None,
        frozenset([fold(element.value or _name(element.label)) for element in screen.elements]),
    )


def _state_of(screen: Screen) -> _State:
    return _State(keyboard=screen.keyboard is not None, alert=screen.alert)


def _vector(packed: bytes) -> Vector:
    return np.frombuffer(packed, np.float32)


@lru_cache
def _blank(rows: int) -> bytes:
    return bytes(_ROW_BYTES * rows)


def _name(label: str) -> str:
    return label.partition(", ")[0]


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(fold(text)))


def _hashed(tokens: Iterable[str], buckets: int) -> list[float]:
    """A unit vector. CRC, because Python's own hash differs between processes."""
    counts = [0] * buckets
    for token in tokens:
        code = zlib.crc32(token.encode(errors="replace"))
        counts[code % buckets] += 1 if code >> 31 else -1
    length = math.hypot(*counts) or 1
    return [count / length for count in counts]


@lru_cache
def _kind(kind: str) -> bytes:
    return array("f", [kind == each for each in KINDS]).tobytes()


@lru_cache(maxsize=4096)
def _text(name: str) -> bytes:
    name = f" {fold(name)[:40]} "
    trigrams = [name[at : at + 3] for at in range(len(name) - 2)]
    return array("f", _hashed(trigrams, _TEXT_BUCKETS)).tobytes()


def _described(kind: str, label: str, state: _State = _NO_STATE) -> bytes:
    return b"".join((_kind(kind), array("f", state), _text(_name(label)), _UNRELATED))


@lru_cache(maxsize=8192)
def _element(element: Element, kind: str, bounds: Rect) -> _Piece:
    is_switch = element.role == "switch"
    state = _State(
        x=min(1, max(0, element.point.x / bounds.width)),
        y=min(1, max(0, element.point.y / bounds.height)),
        width=min(1, element.rect.width / bounds.width),
        height=min(1, element.rect.height / bounds.height),
        disabled=not element.enabled,
        on=element.value == "on" if is_switch else element.selected,
        focused=element.focused,
        filled=bool(element.value) and not is_switch,
        in_bar=element.in_bar,
        opens_page=element.opens_page,
    )
    texts = element.label, element.value, element.row
    row = _described(kind, element.label or element.identifier, state)
    return _Piece(row, _words(" ".join(texts)), *texts)


@lru_cache(maxsize=512)
def _fixed_rows(page: str, state: _State) -> bytes:
    actions = (_described(f"do_{name}", page, state) for name in layout.GLOBALS)
    return b"".join([*actions, *(_described("ask", question) for question in layout.QUESTIONS)])


@lru_cache(maxsize=2048)
def _relation(flags: _Relation, context: tuple[str, ...]) -> Vector:
    return np.array([*flags, *_hashed(context, _CONTEXT_BUCKETS)], np.float32)


@lru_cache(maxsize=1024)
def _lead(quoted: bool, words: tuple[str, ...]) -> Vector:
    return _relation(_Relation(quoted=quoted), words)


@lru_cache(maxsize=2048)
def _history(last_action: str, failed: bool) -> bytes:
    return _relation(_Relation(last_failed=failed), tuple(fold(last_action).split())).tobytes()
