"""What lies behind the home screen, Spotlight and Notification Centre."""

from phone_gym.core.geometry import Rect
from phone_gym.drawing.canvas import Canvas


def draw_wallpaper(canvas: Canvas, dimming: float = 0) -> None:
    width, height = canvas.look.width, canvas.look.height
    canvas.gradient(Rect(0, 0, width, height), (28, 66, 150), (64, 178, 196), 0)
    canvas.fill(Rect(-260, 330, 620, 620), (120, 110, 230), 310, opacity=0.28)
    canvas.fill(Rect(130, 500, 560, 560), (150, 235, 215), 280, opacity=0.25)
    if share := max(dimming, 0.45 * canvas.look.dark):
        canvas.dim(share)
