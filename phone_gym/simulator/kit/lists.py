"""Lays out sections of rows, with their cards, separators and swipe actions."""

from collections.abc import Sequence
from typing import Literal

from phone_gym.core.frozen import Frozen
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


class Section(Frozen):
    rows: Sequence[Row]
    header: str = ""
    footer: str = ""
    header_color: Color | str = "secondary"
    card: bool = True


class _Block(Frozen):
    section: Section
    top: int  # of the first row
    heights: list[int]
    bottom: int  # of the last row
    footer: tuple[str, ...]
    end: int


class Listing:
    """Sections, measured from the top of their list."""

    def __init__(self, sections: Sequence[Section], style: ListStyle, look: Look) -> None:
        self._style = style
        self._blocks: list[_Block] = []
        y = _TOP_GAPS[style]
        for section in sections:
            if self._blocks and style != "plain":
                y += _SECTION_GAP // 2 if section.header else _SECTION_GAP
            top = y + _HEADER_HEIGHT if section.header else y
            heights = [row.height(look) for row in section.rows]
            y = bottom = top + sum(heights)
            footer: tuple[str, ...] = ()
            if section.footer:
                footnote = look.dynamic(FOOTNOTE)
                footer = wrap(section.footer, footnote, look.width - 72)
                y += 8 + len(footer) * footnote.line_height if footer else 0
            self._blocks.append(_Block(section, top, heights, bottom, footer, y))
        self.height = (y if self._blocks else 0) + 12

    def place(self, scene: Scene, top: int, page: Rect) -> list[Node]:
        """Only rows near the screen are listed, as on iOS 26, and the one that is being edited."""
        is_plain, focus = self._style == "plain", scene.layer.focus
        column = page.inset(_INSETS[self._style], 0)
        # Rows may not show above a sheet's rounded top.
        is_sheet, floor = page.y > 0, page.bottom
        ceiling = page.y + 30 if is_sheet else 0
        nodes: list[Node] = []
        number = 0
        for block in self._blocks:
            section, heights = block.section, block.heights
            y, end = top + block.top, top + block.end
            if not focus and (end < ceiling or y - _HEADER_HEIGHT > floor):
                number += len(heights)
                continue
            header, has_card = section.header, section.card
            if header and ceiling < y - _HEADER_HEIGHT < floor:
                area = column.between(y - _HEADER_HEIGHT, y)
                nodes.append(scene.reuse(_place_header, header, section.header_color, area))
            if has_card and not is_plain:
                card = column.between(max(y, ceiling), min(top + block.bottom, floor + 40))
                scene.fill(card, "card", _CARD_RADIUS)
            last = number + len(heights) - 1
            for row, height in zip(section.rows, heights, strict=True):
                is_near = ceiling < (y if is_sheet else y + height) and y < floor
                if is_near or (focus and focus in row.field_keys):
                    rect = column.between(y, y + height)
                    if row.swipe_actions:
                        nodes.append(_place_swipeable(scene, row, rect, number))
                    else:
                        nodes.append(_place_content(scene, row, rect))
                    if has_card and (is_plain or number < last):
                        scene.paint(_draw_separator, row, rect)
                y += height
                number += 1
            if block.footer and ceiling < y < floor:
                area = column.inset(MARGIN, 0).between(y + 8, end)
                scene.paint(_draw_footer, block.footer, area)
                nodes.append(Node("Other", area, section.footer))
        return nodes


def _draw_separator(canvas: Canvas, row: Row, rect: Rect) -> None:
    line = Rect(rect.x + row.indent, rect.bottom - 1, rect.width - row.indent - MARGIN, 1)
    canvas.fill(line, canvas.theme.separator)


def _place_header(scene: Scene, header: str, color: Color | str, area: Rect) -> Node:
    style = HEADLINE if color == "secondary" else TITLE
    text = scene.text(header, area.inset(MARGIN, 0), style, color)
    return Node("Other", area, identifier=header, children=(text,))


def _draw_footer(canvas: Canvas, lines: tuple[str, ...], area: Rect) -> None:
    canvas.lines(lines, area, canvas.look.dynamic(FOOTNOTE), canvas.theme.secondary)


def _place_content(scene: Scene, row: Row, rect: Rect) -> Node:
    if row.__hash__ is None:
        return row.place(scene, rect)
    return scene.reuse(_place_alone, row, rect, fields=row.field_keys)


def _place_alone(scene: Scene, row: Row, rect: Rect) -> Node:
    return row.place(scene, rect)


def _place_swipeable(scene: Scene, row: Row, rect: Rect, number: int) -> Node:
    scene.swipeable.append(Swipeable(rect, number, row.swipe_actions[0].on_tap))
    if scene.layer.swiped != number:
        return _place_content(scene, row, rect)
    slid = rect._replace(x=rect.x - _ACTION_WIDTH * len(row.swipe_actions) - 8)
    scene.fill(slid, "separator", _CARD_RADIUS)
    node = _place_content(scene, row, slid)
    if rect.x:
        scene.fill(Rect(0, rect.y, rect.x, rect.height), "grouped")
    buttons = []
    for index, action in enumerate(row.swipe_actions, start=1):
        area = Rect(rect.right - 4 - _ACTION_WIDTH * index, rect.y, _ACTION_WIDTH, rect.height)
        scene.fill(Rect(area.x + 4, area.center.y - 19, area.width - 8, 38), action.color, 19)
        scene.icon(action.symbol, area.center, 22, WHITE)
        scene.swipe_buttons.append(Spot(area, action.on_tap))
        buttons.append(Node("Button", area, action.label))
    return node._replace(rect=rect, children=(*node.children, *reversed(buttons)))
