"""Refuses what could harm a real phone or its owner's data. See docs/real-iphone.md for limits.

It judges gestures, not actions, so a touch is treated alike however the agent named it.
"""

from urllib.parse import urlsplit

from phone_gym.core.apps import BUNDLE_IDS, HOME_SCREEN, app_name
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError
from phone_gym.core.geometry import Point
from phone_gym.core.risk import Risk, risk_of
from phone_gym.core.screen import FIELD_ROLES, PASSIVE_ROLES, Element, Screen
from phone_gym.core.text import fold, quote
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.tasks.ledger import Ledger
from phone_gym.tasks.ownership import Ownership
from phone_gym.tasks.task import Script

_HARMS: dict[Risk, str] = {
    "pay": "pay for something",
    "send": "send something",
    "call": "place a call",
    "erase": "erase or reset something",
    "sign_out": "sign out",
    "delete": "delete something that this episode did not create",
}
_SCHEME_RISKS: dict[str, Risk] = {
    **dict.fromkeys(("tel", "telprompt", "facetime", "facetime-audio"), "call"),
    **dict.fromkeys(("sms", "imessage", "mailto"), "send"),
}
_WAYS_OUT = frozenset({"add", "cancel", "close", "done", "ok", "save", "not now", "clear text"})
_TAP_SLOP = 12
_EDGE = 20


class Guard(DeviceWrapper):
    def __init__(self, inner: Device, script: Script, ledger: Ledger, screen: Screen) -> None:
        super().__init__(inner)
        self._apps = ledger.apps
        self._allow = script.allow
        declared = [*script.allow.settings, *(name for c in script.checks for name in c.set)]
        self._settings = frozenset(map(fold, declared))
        self._owner = Ownership(ledger)
        self._screen = screen

    def screen(self) -> Screen:
        self._screen = self.inner.screen()
        self._owner.see(self._screen)
        return self._screen

    def tap(self, point: Point) -> None:
        self._judge_touch(point)
        self.inner.tap(point)

    def double_tap(self, point: Point) -> None:
        element = self._screen.element_at(point)
        if element and element.role not in FIELD_ROLES | PASSIVE_ROLES:
            raise _refusal("the second tap could land on a screen that has not been seen")
        self._judge_touch(point)
        self.inner.double_tap(point)

    def long_press(self, point: Point) -> None:
        if self._screen.app == HOME_SCREEN:
            raise _refusal("holding here could move or remove the owner's apps")
        self._judge_touch(point)
        self.inner.long_press(point)

    def drag(self, start: Point, end: Point) -> None:
        across, down = end.x - start.x, end.y - start.y
        goes_home = start.y >= self._screen.bounds.bottom - _EDGE and down < -80
        if max(abs(across), abs(down)) < _TAP_SLOP or self._is_on_keyboard(start):
            if not goes_home:
                self._judge_touch(start)
        elif not goes_home:
            self._judge_drag(start, sideways=abs(across) > abs(down), goes_back=across > 0)
        self.inner.drag(start, end)

    def type_text(self, text: str) -> None:
        self._judge_typing(presses_return="\n" in text)
        self.inner.type_text(text)

    def clear_text(self) -> None:
        self._judge_typing(presses_return=False)
        self.inner.clear_text()

    def adjust(self, element: Element, value: str) -> None:
        self._require_named_app()
        self._judge_element(element)
        self.inner.adjust(element, value)

    def open_url(self, url: str) -> None:
        try:
            scheme = urlsplit(url.strip()).scheme
        except ValueError:
            scheme = ""
        if scheme in _SCHEME_RISKS:
            self._require_allowed(_SCHEME_RISKS[scheme], quote(url))
        elif scheme not in ("http", "https", *map(fold, self._allow.urls)):
            raise _refusal(f"{quote(url)} could make another app act; only web pages may be opened")
        self.inner.open_url(url)

    def _require_named_app(self) -> None:
        app = self._screen.app
        if app != HOME_SCREEN and app not in self._apps:
            raise _refusal(f"this task is not about {app_name(app)}; leave it with `home`")

    def _require_allowed(self, risk: Risk | None, what: str) -> None:
        if risk and risk not in self._allow.risks:
            raise _refusal(f"{what} could {_HARMS[risk]}")

    def _is_on_keyboard(self, point: Point) -> bool:
        return self._screen.keyboard is not None and point.y >= self._screen.keyboard.y

    def _judge_touch(self, point: Point) -> None:
        self._require_named_app()
        screen = self._screen
        element = screen.element_at(point)
        if self._is_on_keyboard(point):
            self._judge_typing(presses_return=element is not None)
            return
        if element is None:
            if not screen.blind:
                raise _refusal("nothing is listed at that point, so a touch there cannot be judged")
            return
        item = self._owner.item(element)
        # A sliver of a row can hold a control that is too thin to be listed.
        is_at_an_end = abs(point.x - element.point.x) > element.rect.width // 4
        if item and not self._owner.is_ours(item) and (element.row or is_at_an_end):
            self._require_allowed("delete", f"this would change {quote(item)}, and so")
        self._judge_element(element)
        self._owner.touched(item)

    def _judge_element(self, element: Element) -> None:
        screen, label = self._screen, fold(element.label)
        if self._is_declared(element):
            return
        if element.role == "cell" and self._owner.item(element) and not self._owner.editing:
            return  # its label is the user's own text, not a command
        risk = risk_of(element)
        if not (risk == "delete" and self._owner.may_delete(element)):
            self._require_allowed(risk, quote(element.label or element.identifier))
        if element.role == "back" or (element.role == "button" and label in _WAYS_OUT):
            if label == "clear text":
                self._judge_typing(presses_return=False)
        elif self._owner.editing:
            self._require_own_text(self._owner.editing)
        elif screen.app == HOME_SCREEN:
            if not screen.alert and element.role in ("switch", "slider", "button", "key"):
                raise _refusal("outside alerts, only icons may be tapped here")
        elif screen.app == BUNDLE_IDS["Settings"]:
            only_looks = element.opens_page or element.role == "search"
            if not only_looks:
                raise _refusal(f"{quote(element.label)} is not a setting that this task declares")

    def _is_declared(self, element: Element) -> bool:
        """Whether it is a setting that the task declares, or is on that setting's own page."""
        if fold(element.label.split(", ")[0]) in self._settings:
            return True
        # A page that has switches holds other settings too.
        return (
            fold(self._screen.title) in self._settings
            and not any(other.role == "switch" for other in self._screen.elements)
            and risk_of(element) is None
        )

    def _judge_drag(self, start: Point, sideways: bool, goes_back: bool) -> None:
        self._require_named_app()
        screen = self._screen
        element = screen.element_at(start)
        if sideways and goes_back and start.x < _EDGE // 2:
            return
        if element and (
            element.role in ("slider", "picker") or (element.role == "switch" and sideways)
        ):
            self._judge_element(element)
        elif sideways and screen.app != HOME_SCREEN and not screen.blind:
            item = self._owner.item(element) if element else None
            if not (item and self._owner.is_ours(item)):
                self._require_allowed("delete", "a sideways swipe here")
            self._owner.touched(item)

    def _judge_typing(self, presses_return: bool) -> None:
        self._require_named_app()
        screen, field = self._screen, self._screen.focused
        if field is None:
            if not screen.blind:
                raise _refusal("the field that has the keyboard is not on the screen")
        elif field.role != "search" and not self._is_declared(field):
            if screen.app in (HOME_SCREEN, BUNDLE_IDS["Settings"]):
                raise _refusal(f"{quote(field.label)} is not a setting that this task declares")
            self._require_own_text(self._owner.editing or self._owner.foreign_text(field))
        if presses_return:
            for element in screen.elements:
                risk = risk_of(element) if element.role in ("key", "button") else None
                if element.role == "key" or risk in ("send", "pay", "call"):
                    self._require_allowed(risk, "Return")
        self._owner.typing()

    def _require_own_text(self, foreign: str) -> None:
        if foreign and "delete" not in self._allow.risks:
            raise _refusal(f"{quote(foreign)} is the owner's; leave it with Done, Cancel or `back`")


def _refusal(reason: str) -> ActionError:
    return ActionError(f"Refused: {reason}.")
