"""Refuses what could harm a real phone or its owner's data. See docs/safety.md for limits.

It judges gestures, not actions, so a touch is treated alike however the agent named it.
"""

import math
import re
import time
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote, urlsplit

from phone_gym.core.apps import BUNDLE_IDS, HOME_APPS, HOME_SCREEN, app_name
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError
from phone_gym.core.geometry import Point
from phone_gym.core.risk import (
    SCHEME_RISKS,
    Risk,
    grants_permission,
    risk_in_text,
    risk_of,
    risk_of_consent,
)
from phone_gym.core.screen import FIELD_ROLES, PASSIVE_ROLES, Element, Screen
from phone_gym.core.text import fold, quote
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.tasks.format.script import Script
from phone_gym.tasks.format.templates import texts_in
from phone_gym.tasks.playing.overlays import banner_on
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.aiming import (
    BUTTON_REACH,
    EDGE,
    FIELD_UNSEEN,
    SCREEN_CHANGED,
    TAP_SLOP,
    elements_like,
    same_point,
)
from phone_gym.tasks.screens.app_rules import SAFARI, AppRules
from phone_gym.tasks.screens.late_deletions import WayToDelete
from phone_gym.tasks.screens.ownership import Ownership

_HARMS: dict[Risk, str] = {
    "pay": "pay for something",
    "send": "send something",
    "call": "place a call",
    "erase": "erase or reset something",
    "sign_out": "sign out",
    "delete": "delete something that this episode did not create",
}
_WAYS_OUT = frozenset({"add", "cancel", "close", "done", "ok", "save", "not now", "clear text"})
_CONTROL_REACH = 12
_HANDLE = "Reorder "  # before the name of its row
_NAME_ROW = "NAME_CELL_ID"  # to leave its page is to save the phone's name
FRESH_SECONDS = 2


class Guard(DeviceWrapper):
    def __init__(self, inner: Device, script: Script, activity: Activity, screen: Screen) -> None:
        super().__init__(inner)
        entry = activity.entry
        self._apps, self._trace = entry.apps, activity.trace
        self._allow, self._places = script.allow, activity.places
        declared = [*script.allow.settings, *(name for c in script.checks for name in c.set)]
        # A choice among several, such as Dark, is a setting's value and a control's label.
        asked = (*(c.selector for c in script.changes if c.set), *(c.set for c in script.changes))
        pages = {fold(label) for view in entry.views.values() for label in view.settings}
        declared += [text for values in asked for text in values.values() if fold(text) in pages]
        self._settings = frozenset(map(fold, declared))
        given = {fold(text) for text, _ in texts_in(tuple(script.given.values()))}
        entry.noted |= given
        self._owner = Ownership(activity, given)
        self._owner.see(screen)
        self._rules = AppRules(script, entry, self._owner)
        self._screen, self._seen_at = screen, time.monotonic()
        self._way = WayToDelete()

    def screen(self) -> Screen:
        self._screen, self._seen_at = self.inner.screen(), time.monotonic()
        self._owner.see(self._screen)
        self._rules.see(self._screen)
        return self._screen

    def tap(self, point: Point) -> None:
        if not self._is_on_banner(point):
            point = self._aimed_at_item(point)
            self._judge_touch(point)
        self._make(point, partial(self.inner.tap, point))

    def double_tap(self, point: Point) -> None:
        point = self._aimed_afresh(point)
        element = self._screen.element_at(point)
        if element and element.role not in FIELD_ROLES | PASSIVE_ROLES:
            raise _refusal("the second tap could land on a screen that has not been seen")
        self._judge_touch(point)
        self.inner.double_tap(point)

    def long_press(self, point: Point) -> None:
        if self._screen.app in HOME_APPS:
            raise _refusal("holding here could move or remove the owner's apps")
        point = self._aimed_at_item(point)
        element = self._screen.element_at(point)
        self._require_our_item(self._owner.item(element) if element else None)
        self._judge_touch(point, is_held=True)
        self._make(point, partial(self.inner.long_press, point))

    def drag(self, start: Point, end: Point) -> None:
        across, down = end.x - start.x, end.y - start.y
        goes_home = start.y >= self._screen.bounds.bottom - EDGE and -down > max(80, abs(across))
        if goes_home or self._is_on_banner(start):
            self.inner.drag(start, end)
            return
        if abs(across) > abs(down) or abs(down) < TAP_SLOP:
            start = self._aimed_afresh(start)
            end = Point(start.x + across, start.y + down)
        if self._is_on_keyboard(start):
            # A finger that slides presses the key on which it lifts.
            self._judge_touch(start)
            if self._is_on_keyboard(end):
                self._judge_touch(end)
        elif max(abs(across), abs(down)) < TAP_SLOP or self._presses_button(start, end):
            self._judge_touch(start)
        else:
            self._judge_drag(start, sideways=abs(across) > abs(down), goes_back=across > 0)
        self._make(start, partial(self.inner.drag, start, end))

    def type_text(self, text: str) -> None:
        self._refresh_field()
        # Return may move the keyboard to another field, so each line is judged where it goes.
        for number, line in enumerate(re.findall(r"[^\n]*\n|[^\n]+", text)):
            if number and self.screen().keyboard is None:
                return
            if number and not self._screen.focused:
                self._refresh_field()
            self._judge_typing(presses_return=line.endswith("\n"))
            self.inner.type_text(line)

    def clear_text(self) -> None:
        self._refresh_field()
        self._judge_typing(presses_return=False)
        self.inner.clear_text()

    def adjust(self, element: Element, value: str) -> None:
        self._require_named_app()
        point = self._aimed_afresh(element.point)
        # It may have moved, or been given another value, since the agent looked.
        alike = elements_like(element, self._screen)
        element = min(alike, key=lambda each: math.dist(each.point, point), default=element)
        self._judge_element(element)
        self.inner.adjust(element, value)

    def open_url(self, url: str) -> None:
        try:
            scheme = urlsplit(url.strip()).scheme
        except ValueError:
            scheme = ""
        if scheme in SCHEME_RISKS:
            self._require_allowed(SCHEME_RISKS[scheme], quote(url))
        elif scheme in map(fold, self._allow.urls):
            self._require_allowed(risk_in_text(unquote(url.partition(":")[2])), quote(url))
        elif scheme not in ("http", "https"):
            raise _refusal(f"{quote(url)} could make another app act; only web pages may be opened")
        elif SAFARI not in self._apps:
            raise _refusal("a web page would open a tab, and this task is not about Safari")
        self.inner.open_url(url)
        if scheme in ("http", "https"):
            self._rules.followed_link()

    def _require_named_app(self) -> None:
        app = self._screen.app
        if app not in HOME_APPS and app not in self._apps:
            raise _refusal(f"this task is not about {app_name(app)}; leave it with `home`")

    def _require_allowed(self, risk: Risk | None, what: str) -> None:
        if risk and risk not in self._allow.risks:
            raise _refusal(f"{what} could {_HARMS[risk]}")

    def _require_no_objection(self, reason: str) -> None:
        if reason and "delete" not in self._allow.risks:
            raise _refusal(reason)

    def _require_our_item(self, item: str | None) -> None:
        if item and not self._owner.is_ours(item) and "delete" not in self._allow.risks:
            raise _refusal(f"this would change {quote(item)}, which this episode did not create")

    def _require_no_twin(self, element: Element) -> None:
        item = self._owner.item(element)
        if item and self._owner.is_ours(item) and self._owner.has_twin(element):
            if self._owner.has_anothers_twin(element):
                self._trace.twins_met.add(item)
            self._require_no_objection(
                f"{quote(item)} cannot be told from an item that has arrived"
            )

    def _is_on_banner(self, point: Point) -> bool:
        banner = banner_on(self._screen)
        if banner is None or not banner.rect.contains(point):
            return False
        # It outlasts few models' thinking, and the touch would land on the bar under it.
        if banner_on(self.screen()) is None:
            raise ActionError("The banner has gone.")
        return True

    def _refresh_field(self) -> None:
        if field := self._screen.focused:
            self._aimed_afresh(field.point)
        elif self._screen.keyboard:
            self.screen()  # the last read may have lacked the field

    def _aimed_at_item(self, point: Point) -> Point:
        """A twin that the agent's read had may be missing from the next."""
        if target := self._screen.element_at(point):
            self._require_no_twin(target)
        return self._aimed_afresh(point)

    def _aimed_afresh(self, point: Point) -> Point:
        """An item or an alert may have come since the agent looked, and would take the touch.

        It looks again if that was a while ago, or if the touch is on an item or a setting, or
        leaves a list for a chooser, which does not show what the list has already.
        """
        earlier, target = self._screen, self._screen.element_at(point)
        is_delicate = target and (
            self._owner.item(target) or target.role == "switch" or self._owner.opens_chooser(target)
        )
        if not is_delicate and time.monotonic() - self._seen_at < FRESH_SECONDS:
            return point
        for _ in range(2):  # a read may be incomplete
            aimed = same_point(point, earlier, self.screen())
            if aimed and not _has_flipped(target, self._screen.element_at(aimed)):
                return aimed
        self._trace.has_missed = True
        raise ActionError(SCREEN_CHANGED)

    def _make(self, point: Point, gesture: Callable[[], None]) -> None:
        screen, way, command = self._screen, self._way, self._screen.element_at(point)
        is_late = time.monotonic() - way.row_seen_at >= FRESH_SECONDS
        if command and is_late and way.leads_to(command, screen):
            if not way.retrace(command, screen, self.inner):
                self._trace.has_missed = True
                self._owner.touched(None, None)
                raise ActionError(SCREEN_CHANGED)
            way.row_seen_at = time.monotonic()
        gesture()
        way.note(screen, point, gesture, time.monotonic())

    def _presses_button(self, start: Point, end: Point) -> bool:
        button = self._screen.element_at(start)
        if button is None or button.role != "button":
            return False
        is_fixed = button.in_bar or self._screen.alert
        reach = BUTTON_REACH if is_fixed else 0
        return button.rect.inset(-reach, -reach).contains(end)

    def _is_on_keyboard(self, point: Point) -> bool:
        return self._screen.keyboard is not None and point.y >= self._screen.keyboard.y

    def _judge_touch(self, point: Point, is_held: bool = False) -> None:
        self._require_named_app()
        screen = self._screen
        element = screen.element_at(point)
        if self._is_on_keyboard(point):
            if not screen.focused:
                self._refresh_field()
            self._judge_typing(presses_return=element is not None)
            return
        if element is None:
            if not screen.blind:
                raise _refusal("nothing is listed at that point, so a touch there cannot be judged")
            self._require_no_objection(self._rules.against_leaving(screen))
            return
        item = self._owner.item(element)
        self._require_no_twin(element)
        may_change = _may_change_row(element, point, screen) or self._owner.opens_wheels(element)
        if item and may_change and not self._is_declared(element):
            self._require_our_item(item)
        self._require_no_objection(self._places.against_touch(element, screen))
        self._judge_element(element)
        if not (is_held and item and element.role == "cell"):  # which only opens its menu
            self._require_no_objection(self._rules.against_touch(element, screen))
        if not is_held:
            self._rules.touched(element, screen)
        self._owner.departures.touch(element, item, screen)
        self._owner.touched(element, item)

    def _judge_element(self, element: Element) -> None:
        screen, label = self._screen, fold(element.label)
        if self._is_declared(element) and not self._owner.editing:
            return
        if element.role == "cell" and self._owner.is_only_text(element) and not self._owner.editing:
            return
        if grants_permission(element, screen) and not self._allow.permissions:
            raise _refusal(f"{quote(element.label)} would grant a permission; decline it")
        risk = risk_of(element) or risk_of_consent(element, screen)
        if not (risk == "delete" and self._owner.may_delete(element, screen.alert)):
            if risk == "delete" and (container := self._owner.unseen_inside(element)):
                self._require_no_objection(
                    f"{quote(container)} may hold the owner's items; open it first, so they show"
                )
            self._require_allowed(risk, quote(element.label or element.identifier))
        if element.role == "back" or (element.role == "button" and label in _WAYS_OUT):
            if label == "clear text":
                self._judge_typing(presses_return=False)
        elif self._owner.editing:
            self._require_own_text(self._owner.editing)
        elif screen.app in HOME_APPS:
            is_control = element.role in ("switch", "slider", "button", "key")
            # The page control only turns the page, or opens Spotlight.
            if is_control and not screen.alert and label != "page control":
                raise _refusal("outside alerts, only icons may be tapped here")
        elif screen.app == BUNDLE_IDS["Settings"]:
            only_looks = element.opens_page or element.role == "search"
            if not only_looks or element.identifier == _NAME_ROW:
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
        if sideways and goes_back and start.x < EDGE // 2:
            if not screen.title:  # a titled page of Safari's lies over the web page
                self._require_no_objection(self._rules.against_leaving(screen))
            return
        if element and (
            element.role in ("slider", "picker") or (element.role == "switch" and sideways)
        ):
            # An alarm's row is a switch, and a swipe across it deletes.
            if (item := self._owner.item(element)) and not self._is_declared(element):
                self._require_our_item(item)
            self._judge_element(element)
        elif element and not sideways and _is_handle(element):
            self._require_our_item(self._owner.item(element) or element.label.removeprefix(_HANDLE))
        elif sideways:
            item = self._owner.item(element) if element else None
            if element and item:
                self._require_no_twin(element)
            if element and item is None:
                self._require_allowed(risk_of(element), quote(element.label))  # "Slide to pay"
            is_opaque = screen.blind and (element is None or element.role == "image")
            if not (screen.app == HOME_SCREEN or is_opaque or (item and self._owner.is_ours(item))):
                self._require_allowed("delete", "a sideways swipe here")
            self._rules.swiped(element, screen)
            self._owner.touched(element if item else None, item)

    def _judge_typing(self, presses_return: bool) -> None:
        self._require_named_app()
        screen, field = self._screen, self._screen.focused
        if field is None:
            if not screen.blind:
                self._trace.has_missed = True
                raise ActionError(FIELD_UNSEEN)
        elif field.role != "search" and self._is_declared(field):
            self._require_own_text(self._owner.editing)
        elif field.role != "search":
            if screen.app in (HOME_SCREEN, BUNDLE_IDS["Settings"]):
                raise _refusal(f"{quote(field.label)} is not a setting that this task declares")
            self._require_no_objection(self._rules.against_touch(field, screen))
            self._require_own_text(self._owner.editing or self._owner.foreign_text(field))
        if presses_return:
            # Outside a search field, Return may do what any of the form's buttons does.
            roles = ("key",) if field and field.role == "search" else ("key", "button", "cell")
            for element in screen.elements:
                if element.role in roles and not self._owner.item(element):
                    risk = risk_of(element) or risk_of_consent(element, screen)
                    if risk != "delete" or screen.alert:
                        self._require_allowed(risk, "Return")
        self._owner.typing()

    def _require_own_text(self, foreign: str) -> None:
        if foreign and "delete" not in self._allow.risks:
            raise _refusal(f"{quote(foreign)} is the owner's; leave it with Done, Cancel or `back`")


def _may_change_row(element: Element, point: Point, screen: Screen) -> bool:
    """Whether a touch may reach one of a row's controls, and not merely open the row."""
    if element.row or element.role == "switch":
        return True
    # A control takes touches from a little outside its frame.
    near = (e.rect.inset(-_CONTROL_REACH, -_CONTROL_REACH) for e in screen.elements if e.row)
    # A row that is cut off can hold a control that is too thin to be listed.
    is_cut = element.rect.y <= screen.content.y or element.rect.bottom >= screen.content.bottom
    is_at_an_end = abs(point.x - element.point.x) > element.rect.width // 4
    return (is_cut and is_at_an_end) or any(rect.contains(point) for rect in near)


def _has_flipped(seen: Element | None, now: Element | None) -> bool:
    """A touch on a switch that someone else has turned would do the opposite of what was meant."""
    return bool(seen and now and seen.role == now.role == "switch" and seen.value != now.value)


def _is_handle(element: Element) -> bool:
    """A drag from it moves its row to another place in the list."""
    return element.role == "button" and element.label.startswith(_HANDLE)


def _refusal(reason: str) -> ActionError:
    return ActionError(f"Refused: {reason}.")
