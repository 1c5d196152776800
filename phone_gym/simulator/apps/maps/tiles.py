"""Draws the map around a place. As on a phone, its labels are pixels and nothing else."""

import random
from typing import NamedTuple

from phone_gym.core.geometry import Point, Rect
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import BLUE, WHITE, Color, TextStyle
from phone_gym.drawing.widgets import draw_icon
from phone_gym.simulator.apps.maps.places import TOWN, Place

_NAMES = ("Alder", "Beacon", "Clover", "Falcon", "Harvest", "Lantern", "Maple", "Willow", "Wren")
_LABEL = TextStyle(11, 600)


class _Palette(NamedTuple):
    land: Color
    road: Color
    park: Color
    water: Color
    ink: Color


_DAY = _Palette((240, 238, 230), WHITE, (190, 228, 160), (150, 210, 245), (96, 100, 104))
_NIGHT = _Palette((44, 52, 64), (82, 92, 108), (34, 84, 72), (32, 58, 118), (196, 204, 214))


def tile_labels(place: Place | None) -> tuple[str, ...]:
    """A park, a river and two streets."""
    draw = random.Random(place.name if place else TOWN).random
    names = sorted(_NAMES, key=lambda _: draw())
    return tuple(map("{} {}".format, names, ("Park", "River", "Avenue", "Crescent")))


def draw_map(canvas: Canvas, place: Place | None, middle: int) -> None:
    """`middle` is how far down the place, or the user, is."""
    width, height = canvas.look.width, canvas.look.height
    colors, shift = _NIGHT if canvas.look.dark else _DAY, len(place.name) * 7 % 40 if place else 0
    park, river, avenue, crescent = tile_labels(place)
    canvas.fill(Rect(0, 0, width, height), colors.land)
    for x in range(shift - 20, width, 58):
        canvas.fill(Rect(x, 0, 4, height), colors.road)
    for y in range(middle % 46 - 23, height, 46):
        canvas.fill(Rect(0, y, width, 4), colors.road)
    water = Rect(0, middle + 92, width, 40)
    lawn = Rect(shift - 14, middle - 108, 110, 82)
    canvas.fill(water, colors.water)
    canvas.fill(lawn, colors.park, 10)
    canvas.fill(Rect(shift + 267, 0, 10, height), colors.road)
    canvas.text(park, lawn._replace(x=max(lawn.x, 0)), _LABEL, colors.ink, "center")
    canvas.text(river, water.inset(40, 0), _LABEL, colors.ink)
    for name, y in ((avenue, middle - 120), (crescent, middle + 62)):
        road = Rect(0, y, width, 15)
        canvas.fill(road, colors.road)
        canvas.text(name.upper(), road._replace(x=shift), TextStyle(9, 600), colors.ink, "center")
    center = Point(width // 2, middle)
    canvas.circle(center, 52 if place else 24, WHITE)
    if place is None:
        canvas.circle(center, 17, BLUE)
        return
    draw_icon(canvas, Rect(center.x - 23, middle - 23, 46, 46), place.icon)
    caption = Rect(0, middle + 28, width, 18)
    canvas.text(place.name, caption, TextStyle(12, 700), canvas.theme.label, "center")
