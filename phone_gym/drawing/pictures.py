"""Whole screenshots: fitting them to a size, numbering their elements, and encoding them."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from phone_gym.core.device import Pixels
from phone_gym.core.geometry import Rect
from phone_gym.core.screen import PASSIVE_ROLES, Screen
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import GRAY, PINK, WHITE, Look, TextStyle

Size = tuple[int, int]  # height and width, as in an array's shape
_NUMBER_STYLE = TextStyle(11, 700)


def fit(pixels: Pixels, size: Size) -> Pixels:
    """`pixels` at `size`, between black bars where the shape differs."""
    if pixels.shape[:2] == size:
        return pixels
    return np.asarray(ImageOps.pad(Image.fromarray(pixels), size[::-1], Image.Resampling.BOX))


def picture_frame(bounds: Rect, size: Size) -> Rect:
    """The area, in points, that a fitted screenshot shows: the screen and its black bars."""
    height, width = size
    points_per_pixel = max(bounds.width / width, bounds.height / height)
    across, down = round(width * points_per_pixel), round(height * points_per_pixel)
    return Rect((bounds.width - across) // 2, (bounds.height - down) // 2, across, down)


def mark_elements(fitted: Pixels, screen: Screen) -> Pixels:
    """A fitted screenshot with each element boxed and numbered."""
    height, width = fitted.shape[:2]
    frame = picture_frame(screen.bounds, (height, width))
    scale = width / frame.width
    canvas = Canvas(Look(frame.width, frame.height), scale, Image.fromarray(fitted))
    pen = ImageDraw.Draw(canvas.image)
    tags: list[Rect] = []
    for element in screen.elements:
        x, y = element.rect.x - frame.x, element.rect.y - frame.y
        corners = (x, y, x + element.rect.width - 1, y + element.rect.height - 1)
        pen.rectangle([round(edge * scale) for edge in corners], outline=_color(element.role))
        tag = Rect(x, y, 19, 14)
        # A row and its first control share a corner.
        while any(tag.clip(earlier).area for earlier in tags):
            tag = tag._replace(x=tag.x + tag.width + 1)
        tags.append(tag)
    for number, (element, tag) in enumerate(zip(screen.elements, tags, strict=True)):
        canvas.fill(tag, _color(element.role), 3)
        canvas.text(str(number), tag, _NUMBER_STYLE, WHITE, "center")
    return canvas.pixels()


def _color(role: str) -> tuple[int, int, int]:
    return GRAY if role in PASSIVE_ROLES else PINK


def encode_png(pixels: Pixels) -> bytes:
    content = io.BytesIO()
    Image.fromarray(pixels).save(content, "PNG", compress_level=2)  # for speed
    return content.getvalue()
