"""The picture on a panel. The simulator and the hosted page draw it alike."""

import io

from phone_gym.core.geometry import Point, Rect
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import WHITE, Look, TextStyle
from phone_gym.drawing.text import text_width

WIDTH, HEIGHT = 340, 190
_STYLE = TextStyle(44, 800)


def draw_picture(canvas: Canvas, rect: Rect, word: str) -> None:
    canvas.gradient(rect, (24, 84, 150), (16, 44, 92), 0)
    canvas.circle(Point(rect.right - 40, rect.y + 32), 30, (250, 204, 96))
    canvas.fill(rect.between(rect.bottom - 26, rect.bottom), (38, 122, 104))
    # A word that is too wide is made smaller, never cut.
    share = min(1, (rect.width - 40) / text_width(word, _STYLE))
    canvas.text(word, rect, _STYLE._replace(size=int(_STYLE.size * share)), WHITE, "center")


def picture_png(word: str) -> bytes:
    canvas = Canvas(Look(WIDTH, HEIGHT), scale=3)
    draw_picture(canvas, Rect(0, 0, WIDTH, HEIGHT), word)
    file = io.BytesIO()
    canvas.image.save(file, "PNG")
    return file.getvalue()
