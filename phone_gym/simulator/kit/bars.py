"""The navigation bar and the floating toolbar."""

from typing import NamedTuple

from phone_gym.core.geometry import Point, Rect
from phone_gym.core.tree import Node
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import BLUE, BODY, HEADLINE, LARGE_TITLE, WHITE, Color
from phone_gym.drawing.widgets import draw_glass, draw_input
from phone_gym.simulator.kit.rows import place_clear_button
from phone_gym.simulator.kit.scene import Input, Scene, Spot
from phone_gym.simulator.kit.state import Controller, Handler

BAR_HEIGHT = 54
LARGE_TITLE_HEIGHT = 52
TOOLBAR_HEIGHT = 86
SEARCH_KEY = "search"


class BarButton(NamedTuple):
    label: str
    symbol: str
    on_tap: Handler
    prominent: bool = False
    enabled: bool = True
    identifier: str = ""


def back_button(previous_title: str) -> BarButton:
    label = previous_title or "Back"
    return BarButton(label, "chevron_left", Controller.pop, identifier="BackButton")


def place_navigation_bar(
    scene: Scene,
    rect: Rect,
    title: str,
    tint: Color | None,
    leading: BarButton | None,
    trailing: tuple[BarButton, ...],
) -> Node:
    """A `rect` that is tall enough gets the large title."""
    scene.spots.append(Spot(rect.between(0, rect.bottom)))
    children = []
    if leading:
        children.append(_place_button(scene, Rect(16, rect.y, 44, 44), leading, tint))
    if title and rect.height > BAR_HEIGHT + 30:
        area = Rect(16, rect.bottom - 49, rect.width - 32, 42)
        children.append(scene.text(title, area, LARGE_TITLE, tint or "label"))
    elif title:
        area = Rect(0, rect.y, rect.width, 44).inset(20 + 52 * max(1, len(trailing)), 0)
        children.append(scene.text(title, area, HEADLINE, "label", "center"))
    for index, button in enumerate(trailing):
        x = rect.right - 8 - 52 * (len(trailing) - index)
        children.append(_place_button(scene, Rect(x, rect.y, 44, 44), button, tint))
    return Node("NavigationBar", rect, identifier=title, children=tuple(children))


def place_toolbar(
    scene: Scene, rect: Rect, search: bool, button: BarButton | None, tint: Color | None
) -> Node:
    if search and (scene.layer.focus == SEARCH_KEY or scene.layer.form.get(SEARCH_KEY)):
        button = BarButton("close", "close", _end_search)
    children = []
    capsule = Rect(28, rect.y + 10, rect.width - 56 - (60 if button else 0), 48)
    if search:
        children.append(_place_search(scene, capsule))
    if button:
        children.append(
            scene.reuse(_place_button, Rect(rect.right - 76, capsule.y, 48, 48), button, tint)
        )
    return Node("Toolbar", rect, "Toolbar", children=tuple(children))


def _end_search(app: Controller[object]) -> None:
    app.enter(**{SEARCH_KEY: None})
    app.focus("")


def _place_search(scene: Scene, capsule: Rect) -> Node:
    text, focused = scene.layer.form.get(SEARCH_KEY), scene.layer.focus == SEARCH_KEY
    middle = capsule.center.y
    scene.paint(draw_glass, capsule)
    scene.icon("magnify", Point(capsule.x + 28, middle), 24, "label")
    area = Rect(capsule.x + 47, capsule.y, capsule.width - 92, capsule.height)
    scene.paint(draw_input, area, BODY, text, "Search", focused)
    field = Input(SEARCH_KEY, capsule.inset(4, 5), lambda app: app.focus(""), "search")
    node = scene.field("SearchField", field, capsule, "Search")
    end = Point(capsule.right - 30, middle)
    if text:
        return node._replace(children=(place_clear_button(scene, end, SEARCH_KEY),))
    scene.icon("microphone_outline", end, 22, "label")
    # iOS lists this button twice.
    dictate = Node("Button", Rect(end.x - 9, middle - 11, 18, 22), "Dictate")
    return node._replace(children=(dictate, dictate))


def _place_button(scene: Scene, rect: Rect, button: BarButton, tint: Color | None) -> Node:
    scene.paint(_draw_button, rect, button, tint or BLUE)
    scene.spots.append(Spot(rect, button.on_tap if button.enabled else None))
    return Node("Button", rect, button.label, "", button.identifier, enabled=button.enabled)


def _draw_button(canvas: Canvas, rect: Rect, button: BarButton, tint: Color) -> None:
    theme = canvas.theme
    if button.prominent:
        draw_glass(canvas, rect, tint if button.enabled else theme.tertiary)
        color = WHITE
    else:
        draw_glass(canvas, rect)
        color = theme.label if button.enabled else theme.tertiary
    canvas.icon(button.symbol, rect.center, 34 if button.symbol == "chevron_left" else 26, color)
