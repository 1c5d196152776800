"""For apps that are dark whatever the phone's appearance, as Clock and Calculator are."""

from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import DARK, WHITE
from phone_gym.drawing.widgets import draw_home_indicator
from phone_gym.simulator.kit.page import Page
from phone_gym.simulator.kit.scene import Scene


class NightPage(Page):
    def place(self, scene: Scene, previous_title: str | None, is_sheet: bool) -> None:
        scene.status_color = WHITE
        scene.paint(_darken)
        super().place(scene, previous_title, is_sheet)
        scene.paint(draw_home_indicator, WHITE)


def _darken(canvas: Canvas) -> None:
    canvas.look, canvas.theme = canvas.look._replace(dark=True), DARK
