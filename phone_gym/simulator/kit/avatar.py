"""The round monogram that stands for a person."""

from phone_gym.core.geometry import Rect
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import WHITE, TextStyle


def draw_avatar(canvas: Canvas, rect: Rect, name: str) -> None:
    canvas.gradient(rect, (168, 194, 226), (116, 124, 186), rect.width // 2)
    if initials := "".join(word[0] for word in name.split()[:2] if word[0].isalpha()):
        style = TextStyle(round(rect.width * 0.42), 600)
        canvas.text(initials.upper(), rect, style, WHITE, "center")
    else:
        canvas.icon("account", rect.center, round(rect.width * 0.7), WHITE)
