"""Spotlight, which finds apps and the pages of Settings. It lists no `Icon`, unlike home."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from phone_gym.core.geometry import Rect
from phone_gym.core.text import fold
from phone_gym.core.tree import Node
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import BODY, HEADLINE, WHITE
from phone_gym.drawing.widgets import Icon, draw_icon
from phone_gym.simulator.apps.wallpaper import draw_wallpaper
from phone_gym.simulator.kit import BarButton, Controller, Handler, bars, keyboard
from phone_gym.simulator.kit.scene import Scene, Spot

_TOP = 70
_ROW_HEIGHT = 56
_HEADER_HEIGHT = 36
_SUGGESTIONS = 4


class Hit(NamedTuple):
    title: str
    group: str
    icon: Icon
    on_tap: Handler


@dataclass
class Spotlight:
    everything: list[Hit]
    on_close: Handler

    def place(self, scene: Scene, previous_title: str | None, is_sheet: bool) -> None:
        bounds, query = scene.bounds, scene.layer.form.get(bars.SEARCH_KEY).strip()
        scene.status_color = WHITE
        scene.paint(Canvas.stamp, bounds, draw_wallpaper, 0.45)
        scene.spots.append(Spot(bounds, self.on_close))
        bottom = keyboard.top(scene.look) if scene.layer.focus else bounds.bottom - 18
        bar = bounds.between(bottom - 68, bottom)
        hits = self._hits(query)
        nodes, y, group = [], _TOP, ""
        for hit in hits:
            if y + _ROW_HEIGHT + _HEADER_HEIGHT * (hit.group != group) > bar.y:
                break
            if hit.group != group:
                area = Rect(28, y, bounds.width - 56, _HEADER_HEIGHT)
                nodes.append(scene.text(hit.group, area, HEADLINE, WHITE))
                y, group = area.bottom, hit.group
            nodes.append(_place_hit(scene, hit, Rect(16, y, bounds.width - 32, _ROW_HEIGHT)))
            y += _ROW_HEIGHT
        if not hits:
            area = bounds.between(_TOP, _TOP + _ROW_HEIGHT)
            nodes.append(scene.text("No Results", area, HEADLINE, WHITE, "center"))
        toolbar = bars.place_toolbar(
            scene, bar, True, (), BarButton("close", "close", self.on_close), None
        )
        # Here the close button leaves, and Return opens the top hit.
        scene.spots[-1] = scene.spots[-1]._replace(tap=self.on_close)
        go = hits[0].on_tap if hits and query else _hide_keyboard
        scene.inputs[bars.SEARCH_KEY] = scene.inputs[bars.SEARCH_KEY]._replace(on_return=go)
        scene.node = Node("Other", bounds, identifier="Spotlight", children=(*nodes, toolbar))

    def _hits(self, query: str) -> list[Hit]:
        if not query:
            return [
                hit._replace(group="Siri Suggestions") for hit in self.everything[:_SUGGESTIONS]
            ]
        wanted = fold(query)
        found = [hit for hit in self.everything if f" {wanted}" in f" {fold(hit.title)}"]
        if not found:
            return []
        best = min(found, key=lambda hit: fold(hit.title) != wanted)
        return [best._replace(group="Top Hit"), *(hit for hit in found if hit is not best)]


def _hide_keyboard(home: Controller[Any]) -> None:
    home.focus("")


def _place_hit(scene: Scene, hit: Hit, rect: Rect) -> Node:
    scene.paint(Canvas.fill, rect.inset(0, 2), WHITE, 20, 0.16)
    scene.paint(draw_icon, Rect(rect.x + 12, rect.center.y - 18, 36, 36), hit.icon)
    area = Rect(rect.x + 60, rect.y, rect.width - 76, rect.height)
    scene.spots.append(Spot(rect, hit.on_tap))
    title = scene.text(hit.title, area, scene.look.dynamic(BODY), WHITE)
    return Node("Cell", rect, hit.title, children=(title,))
