"""An episode as pictures: an animation, or its frames side by side."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from phone_gym.core.device import Pixels
from phone_gym.core.geometry import Point, Rect
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import PINK, WHITE, Look, TextStyle
from phone_gym.drawing.text import wrap

_CAPTION = TextStyle(17, 600)
_CAPTION_HEIGHT = 64
_GROUND = (28, 28, 30)
_GAP = 12
_FRAME_MILLISECONDS = 1100


class Shot(NamedTuple):
    pixels: Pixels
    caption: str
    touch: Point | None = None  # in pixels


def save_film(shots: Sequence[Shot], path: Path) -> None:
    """A `.gif` is animated; any other picture shows the shots in a row."""
    frames = [_captioned(shot) for shot in shots]
    if path.suffix.lower() == ".gif":
        first, *rest = frames
        first.save(path, save_all=True, append_images=rest, duration=_FRAME_MILLISECONDS, loop=0)
        return
    width, height = frames[0].size
    strip = Image.new("RGB", (len(frames) * (width + _GAP) + _GAP, height + _GAP), _GROUND)
    for index, frame in enumerate(frames):
        strip.paste(frame, (_GAP + index * (width + _GAP), _GAP))
    strip.save(path, optimize=True)


def _captioned(shot: Shot) -> Image.Image:
    height, width = shot.pixels.shape[:2]
    canvas = Canvas(Look(width, height + _CAPTION_HEIGHT))
    canvas.image.paste(Image.fromarray(shot.pixels))
    if shot.touch:
        canvas.fill(Rect(shot.touch.x, shot.touch.y, 0, 0).inset(-24, -24), PINK, 24, opacity=0.45)
    band = Rect(0, height, width, _CAPTION_HEIGHT)
    canvas.fill(band, _GROUND)
    lines = wrap(shot.caption, _CAPTION, width - 24, 2)
    top = band.center.y - len(lines) * _CAPTION.line_height // 2
    canvas.lines(lines, band.inset(12, 0).between(top, band.bottom), _CAPTION, WHITE)
    return canvas.image
