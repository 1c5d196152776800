"""Alerts: SpringBoard's first, then the app's."""

from phone_gym.core.tree import Node
from phone_gym.simulator.server.errors import WdaError
from phone_gym.simulator.server.routes.table import Call, Routes

routes = Routes()


@routes("GET", "/alert/text", "B")
def text(call: Call) -> str:
    return "\n".join(node.label for node in _parts(call, "StaticText"))


@routes("GET", "/wda/alert/buttons", "S")
def buttons(call: Call) -> list[str]:
    return [node.label for node in _parts(call, "Button")]


@routes("POST", "/alert/accept", "B")
def accept(call: Call) -> None:
    _press(call, default=-1)


@routes("POST", "/alert/dismiss", "B")
def dismiss(call: Call) -> None:
    _press(call, default=0)


def _press(call: Call, default: int) -> None:
    choices = _parts(call, "Button")
    if "name" in call.body:
        choices = [node for node in choices if node.label == call.body["name"]]
    if not choices:
        raise WdaError("invalid element state", "The alert has no such button.")
    if call.has_effect():
        call.handset.tap(choices[default].rect.center)


def _parts(call: Call, kind: str) -> list[Node]:
    scene = call.handset.alert or call.handset.simulator.frame.front
    if call.handset.locked or not scene.is_alert:
        raise WdaError("no such alert", "No alert is open.")
    return [node for node in scene.node.walk() if node.type == kind]
