"""Switches apps. iOS reports success for switches that never happen, so each is verified."""

from collections.abc import Callable
from contextlib import suppress

from phone_gym.core.apps import HOME_SCREEN, app_name
from phone_gym.core.errors import ActionError, DeviceError
from phone_gym.core.text import quote
from phone_gym.iphone.connection import NoReplyError, NotRunError, RefusedError, field
from phone_gym.iphone.session import IN_FRONT, STOPPED, Session


def launch(session: Session, app: str) -> None:
    for path in ("/wda/apps/launch", "/wda/apps/activate"):
        try:
            session.attempt(path, {"bundleId": app})
        except RefusedError as error:
            session.require_unlocked()
            if error.error != "invalid argument":
                raise
            raise ActionError(f"{quote(app_name(app))} is not installed.") from error
        if session.comes_true(lambda: session.state_of(app) == IN_FRONT):
            session.displaced = False
            session.follow(app)
            return
    raise _stuck(session, f"{quote(app_name(app))} does not come to the front.")


def terminate(session: Session, app: str) -> None:
    if session.app == app:
        session.app = HOME_SCREEN
    for _ in range(2):
        session.attempt("/wda/apps/terminate", {"bundleId": app})
        if session.comes_true(lambda: session.state_of(app) in (0, STOPPED)):
            return
    raise _stuck(session, f"{quote(app_name(app))} does not quit.")


def go_home(session: Session) -> None:
    left, session.app = session.app, HOME_SCREEN

    def is_home() -> bool:
        # SpringBoard is active too while its alert covers an app.
        is_active = session.active_app() == HOME_SCREEN
        return is_active and (left == HOME_SCREEN or session.state_of(left) != IN_FRONT)

    for way in (_activate_home, _press_home, _swipe_home):
        with suppress(RefusedError):
            way(session)
        if session.comes_true(is_home):
            return
    raise _stuck(session, "The home screen does not come to the front.")


def open_url(session: Session, url: str, is_alert_up: Callable[[], bool]) -> None:
    left = session.active_app()
    try:
        is_answered = session.attempt("/url", {"url": url})
    except RefusedError as error:
        session.require_unlocked()
        if error.error not in ("unknown error", "invalid argument"):
            raise
        raise ActionError(f"No installed app can open {quote(url)}.") from error
    # Which app should come is unknown, and it may be the one that is in front already.
    if session.comes_true(lambda: session.active_app() not in (left, HOME_SCREEN)):
        session.displaced = False
        session.follow(session.active_app())
    elif not (is_answered and session.active_app() != HOME_SCREEN) and not is_alert_up():
        raise _stuck(session, f"{quote(url)} does not open.")


def _activate_home(session: Session) -> None:
    with suppress(NoReplyError, NotRunError):
        session.connection.send("POST", "/wda/homescreen")


def _press_home(session: Session) -> None:
    session.attempt("/wda/pressButton", {"name": "home"})


def _swipe_home(session: Session) -> None:
    size = session.read("/window/size")
    x, bottom = (field(size, "width") or 0) // 2, field(size, "height") or 0
    swipe = {"fromX": x, "fromY": bottom - 1, "toX": x, "toY": bottom // 2, "duration": 0}
    session.attempt("/wda/dragfromtoforduration", swipe)


def _stuck(session: Session, cause: str) -> DeviceError:
    return DeviceError(
        f"{cause} Restart the WebDriverAgent runner at {session.connection.url}; "
        "if that does not help, restart the phone."
    )
