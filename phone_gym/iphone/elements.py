"""Finds live elements, for what a page source cannot tell and a touch cannot do."""

from typing import Any, NamedTuple

from phone_gym.core.errors import DeviceError
from phone_gym.core.geometry import Point, Rect
from phone_gym.iphone.connection import RefusedError, field
from phone_gym.iphone.session import Session
from phone_gym.iphone.source import TYPE_PREFIX, parse_rect


class Live(NamedTuple):
    id: str  # good for the session that found it
    type: str
    rect: Rect
    value: str  # of an empty field, its placeholder


def focused_field(session: Session) -> Live | None:
    try:
        return _live(session.read("/element/active"))
    except RefusedError as error:
        if error.error in ("no such element", "stale element reference"):
            return None
        raise


def control_at(session: Session, kind: str, point: Point) -> Live:
    found = session.read("/elements", {"using": "class name", "value": TYPE_PREFIX + kind})
    # The last one, since a sheet comes after the page that it covers.
    for control in map(_live, reversed(found or [])):
        if control.rect.contains(point):
            return control
    session.require_unlocked()
    raise DeviceError(
        f"The {kind} that the screen showed has gone. Keep hands and notifications off the phone."
    )


def _live(reply: Any) -> Live:
    return Live(
        id=str(field(reply, "ELEMENT")),
        type=str(field(reply, "type")).removeprefix(TYPE_PREFIX),
        rect=parse_rect(field(reply, "rect")),
        value=str(field(reply, "attribute/value") or ""),
    )
