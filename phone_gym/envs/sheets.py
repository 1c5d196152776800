"""The features that follow from one screen, whatever the instruction."""

from functools import lru_cache
from typing import NamedTuple

from phone_gym.core.apps import app_name
from phone_gym.core.geometry import Rect
from phone_gym.core.screen import Element, Screen, per_screen
from phone_gym.envs import rows as layout
from phone_gym.envs.columns import ROW_BYTES, State, described, first_part, stems_of, words_of


class Piece(NamedTuple):
    """One row before the instruction is known, and the texts that it may mention."""

    row: bytes
    words: frozenset[str]  # and stems
    label: str
    value: str = ""
    owner: str = ""  # the label of the list row that holds it


class Sheet(NamedTuple):
    # All but the questions'. Joining shared bytes is quicker, and far smaller, than an array.
    rows: list[bytes]
    pieces: dict[int, Piece]  # by row
    words: frozenset[str]  # of all pieces


@per_screen
def sheet_of(screen: Screen) -> Sheet:
    rows, elements, bounds = layout.rows_on(screen, ()), screen.elements, screen.bounds
    apps = rows.mask[layout.FIRST_APP : layout.FIRST_GLOBAL].nonzero()[0].tolist()
    pieces = {row: piece_of(element, element.role, bounds) for row, element in enumerate(elements)}
    for kind, first, numbers in (
        ("swipe", layout.FIRST_SWIPE, rows.swipeable),
        ("long_press", layout.FIRST_HOLD, rows.holdable),
    ):
        for row, number in enumerate(numbers, first):
            pieces[row] = piece_of(elements[number], kind, bounds)
    for index in apps:
        name = layout.APPS[index]
        words = words_of(name).union(stems_of(name))
        pieces[layout.FIRST_APP + index] = Piece(described("open_app", name), words, name)

    joined, filled = [], 0
    for row, piece in pieces.items():
        if row > filled:
            joined.append(_blank(row - filled))
        joined.append(piece.row)
        filled = row + 1
    global_rows = _global_rows(screen.app, screen.title, state_of(screen))
    joined += (_blank(layout.FIRST_GLOBAL - filled), global_rows)
    return Sheet(joined, pieces, frozenset().union(*[piece.words for piece in pieces.values()]))


def state_of(screen: Screen) -> State:
    return State(keyboard=screen.keyboard is not None, alert=screen.alert)


@lru_cache(maxsize=8192)
def piece_of(element: Element, kind: str, bounds: Rect) -> Piece:
    is_switch = element.role == "switch"
    state = State(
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
    detail = first_part(element.label.partition(", ")[2])
    row = described(kind, element.label or element.identifier, state, detail)
    return Piece(row, words_of(" ".join(texts)).union(stems_of(first_part(element.label))), *texts)


@lru_cache
def _blank(rows: int) -> bytes:
    return bytes(ROW_BYTES * rows)


@lru_cache(maxsize=512)
def _global_rows(app: str, title: str, state: State) -> bytes:
    name = app_name(app)
    return b"".join(described(f"do_{each}", title or name, state, name) for each in layout.GLOBALS)
