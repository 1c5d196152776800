"""Lays out sections of rows, with their cards, separators and swipe actions."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from phone_gym.core.geometry import Rect
from phone_gym.core.tree import Node
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import FOOTNOTE, HEADLINE, TITLE, WHITE, Color, Look
from phone_gym.drawing.text import wrap
from phone_gym.simulator.kit.rows import MARGIN, Row
from phone_gym.simulator.kit.scene import Scene, Spot, Swipeable

# UIKit's inset table, SwiftUI's inset list, and rows from edge to edge.
ListStyle = Literal["table", "collection", "plain"]

_INSETS = {"table": 20, "collection": 16, "plain": 0}
_TOP_GAPS = {"table": 17, "collection": 0, "plain": 0}
_SECTION_GAP = 35
_HEADER_HEIGHT = 38
_CARD_RADIUS = 26
_ACTION_WIDTH = 62


class Section(NamedTuple):
    rows: Sequence[Row]
    header: str = ""
    footer: str = ""
    header_color: Color | str = "secondary"
    card: bool = True


class _Block(NamedTuple):
    section: Section
    top: int  # of the first row
    heights: list[int]
    footer: tuple[str, ...]
    end: int


def _blocks(sections: Sequence[Section], style: str, look: Look, y: int) -> Iterator[_Block]:
    y += _TOP_GAPS[style]
    footnote = look.dynamic(FOOTNOTE)
    for index, section in enumerate(sections):
        if index and style != "plain":
            y += _SECTION_GAP // 2 if section.header else _SECTION_GAP
        top = y + _HEADER_HEIGHT * bool(section.header)
        heights = [row.height(look) for row in section.rows]
        y = top + sum(heights)
        footer = wrap(section.footer, footnote, look.width - 72) if section.footer else ()
        if footer:
            y += 8 + len(footer) * footnote.line_height
        yield _Block(section, top, heights, footer, y)


def list_height(sections: Sequence[Section], style: ListStyle, look: Look) -> int:
    return max((block.end for block in _blocks(sections, style, look, 0)), default=0) + 12


def place_list(
    scene: Scene, sections: Sequence[Section], style: ListStyle, top: int, page: Rect
) -> list[Node]:
    """Only rows near the screen are listed, as on iOS 26, and the one that is being edited."""
    column = page.inset(_INSETS[style], 0)
    # Rows may not show above a sheet's rounded top.
    ceiling = page.y + 30 if page.y else 0
    nodes: list[Node] = []
    number = 0
    for section, y, heights, footer, end in _blocks(sections, style, scene.look, top):
        if section.header and ceiling < y - _HEADER_HEIGHT < page.bottom:
            area = column.between(y - _HEADER_HEIGHT, y)
            nodes.append(scene.reuse(_place_header, section.header, section.header_color, area))
        if section.card and style != "plain":
            card = column.between(max(y, ceiling), min(y + sum(heights), page.bottom + 40))
            scene.fill(card, "card", _CARD_RADIUS)
        for index, (row, height) in enumerate(zip(section.rows, heights, strict=True)):
            is_near = ceiling < y + (0 if page.y else height) and y < page.bottom
            if is_near or scene.layer.focus in row.field_keys:
                rect = Rect(column.x, y, column.width, height)
                nodes.append(_place_row(scene, row, rect, number))
                if section.card and (style == "plain" or index < len(heights) - 1):
                    width = rect.width - row.indent - MARGIN
                    scene.fill(Rect(rect.x + row.indent, y + height - 1, width, 1), "separator")
            y += height
            number += 1
        if footer and ceiling < y < page.bottom:
            area = column.inset(MARGIN, 0).between(y + 8, end)
            scene.paint(_draw_footer, footer, area)
            nodes.append(Node("Other", area, section.footer))
    return nodes


def _place_header(scene: Scene, header: str, color: Color | str, area: Rect) -> Node:
    style = HEADLINE if color == "secondary" else TITLE
    text = scene.text(header, area.inset(MARGIN, 0), style, color)
    return Node("Other", area, identifier=header, children=(text,))


def _draw_footer(canvas: Canvas, lines: tuple[str, ...], area: Rect) -> None:
    canvas.lines(lines, area, canvas.look.dynamic(FOOTNOTE), canvas.theme.secondary)


def _place_content(scene: Scene, row: Row, rect: Rect) -> Node:
    if row.__hash__ is None:
        return row.place(scene, rect)
    return scene.reuse(_place_alone, row, rect)


def _place_alone(scene: Scene, row: Row, rect: Rect) -> Node:
    return row.place(scene, rect)


def _place_row(scene: Scene, row: Row, rect: Rect, number: int) -> Node:
    if not row.swipe_actions:
        return _place_content(scene, row, rect)
    is_open = scene.layer.swiped == number
    shift = _ACTION_WIDTH * len(row.swipe_actions) + 8 if is_open else 0
    slid = rect._replace(x=rect.x - shift)
    if is_open:
        scene.fill(slid, "separator", _CARD_RADIUS)
    node = _place_content(scene, row, slid)
    if is_open and rect.x:
        scene.fill(Rect(0, rect.y, rect.x, rect.height), "grouped")
    scene.swipeable.append(Swipeable(rect, number, row.swipe_actions[0].on_tap))
    if not is_open:
        return node
    buttons = []
    for index, action in enumerate(row.swipe_actions, start=1):
        area = Rect(rect.right - 4 - _ACTION_WIDTH * index, rect.y, _ACTION_WIDTH, rect.height)
        scene.fill(Rect(area.x + 4, area.center.y - 19, area.width - 8, 38), action.color, 19)
        scene.icon(action.symbol, area.center, 22, WHITE)
        scene.swipe_buttons.append(Spot(area, action.on_tap))
        buttons.append(Node("Button", area, action.label))
    return node._replace(rect=rect, children=(*node.children, *reversed(buttons)))
