"""What SpringBoard puts over any app: a permission alert, a banner and the lock screen."""

from phone_gym.core.geometry import Point, Rect
from phone_gym.core.reader import BANNER
from phone_gym.core.tree import Node
from phone_gym.drawing.canvas import Canvas
from phone_gym.drawing.style import HEADLINE, SUBHEAD, WHITE, Look
from phone_gym.drawing.widgets import draw_glass
from phone_gym.simulator.kit import Alert, Choice
from phone_gym.simulator.kit.scene import Scene
from phone_gym.simulator.kit.state import Layer

_SENDER, _MESSAGE = "Sam Rivera", "Are we still on for lunch?"


def permission_alert(look: Look, app_name: str) -> Scene:
    scene = Scene(look, Layer(()))
    title = f"“{app_name}” Would Like to Send You Notifications"
    choices = [Choice("Don’t Allow"), Choice("Allow")]
    Alert(title, choices, "You can change this later in Settings.").place(scene, None, True)
    return scene


def banner(look: Look) -> Scene:
    scene = Scene(look, Layer(()))
    card = Rect(8, 58, look.width - 16, 66)
    scene.paint(draw_glass, card)
    lines = card.inset(24, 0)
    title = scene.text(_SENDER, lines.between(68, 90), HEADLINE, "label")
    body = scene.text(_MESSAGE, lines.between(90, 112), SUBHEAD, "label")
    texts = (
        title._replace(identifier="NotificationTitle"),
        body._replace(identifier="NotificationBody"),
    )
    label = f"now, {_SENDER}, {_MESSAGE}"
    button = Node("Button", card, label, "", "ShortLook.Platter.Content.Seamless", texts)
    scene.node = Node("Other", card, identifier=BANNER, children=(button,))
    return scene


def lock_screen(look: Look) -> Scene:
    scene = Scene(look, Layer(()))
    scene.paint(Canvas.gradient, scene.bounds, (16, 30, 74), (30, 84, 96), 0)
    scene.icon("lock", Point(look.width // 2, 110), 40, WHITE)
    area = scene.bounds.between(look.height - 80, look.height - 50)
    hint = scene.text("Swipe up to open", area, SUBHEAD, WHITE, "center")
    scene.node = Node("Other", scene.bounds, identifier="SBCoverSheetWindow", children=(hint,))
    return scene
