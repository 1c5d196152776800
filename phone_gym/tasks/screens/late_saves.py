"""Saving a place or a text replacement merges it with one that someone else has made meanwhile.

A menu or an editor hides that. So if the agent has been slow there, it is closed before the save,
the page behind it is looked at, and it is opened and filled again.
"""

import math
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from phone_gym.core.actions import Type
from phone_gym.core.apps import BUNDLE_IDS
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, TypingError
from phone_gym.core.geometry import Point
from phone_gym.core.screen import Element, Screen, find_labelled
from phone_gym.core.text import fold
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.tasks.playing.overlays import after_banner, banner_on, is_system_alert
from phone_gym.tasks.playing.player import type_surely
from phone_gym.tasks.screens import guard
from phone_gym.tasks.screens.aiming import SCREEN_CHANGED, TAP_SLOP, elements_like
from phone_gym.tasks.screens.editors import DISMISSALS, cancel_button, is_editor, is_saving
from phone_gym.tasks.screens.places import MAPS, is_chooser, saves_a_place
from phone_gym.tasks.screens.sightings import Trace

PageKey = tuple[str, bool, bool]  # a title, and whether it is an alert's and an editor's


class _Touch(NamedTuple):
    page: PageKey
    target: Element
    gesture: Callable[[Point], None]


@dataclass
class _Page:
    key: PageKey
    opener: _Touch | None = None  # on the page before it
    scrolls: list[tuple[Point, Point]] = field(default_factory=list)


class LateSaves(DeviceWrapper):
    """Lies above the guard, which judges the way back as it did the agent's touches."""

    def __init__(self, inner: Device, trace: Trace, screen: Screen) -> None:
        super().__init__(inner)
        self._trace = trace
        self._screen, self._seen_at = screen, time.monotonic()
        # By app, the page that shows the records, and those that hide it.
        self._pages: dict[str, list[_Page]] = defaultdict(list)
        self._touched: _Touch | None = None
        self._is_late = False
        self._has_given_up = False

    def screen(self) -> Screen:
        earlier, screen = self._screen, self.inner.screen()
        self._screen, self._seen_at = screen, time.monotonic()
        self._is_late |= screen.app != earlier.app
        if is_system_alert(screen) or banner_on(screen):
            return screen
        pages, key = self._pages[screen.app], _key_of(screen)
        keys = [page.key for page in pages]
        if not _merges_on_save(screen):
            pages.clear()
        elif not _hides_records(screen):
            pages[:], self._is_late = [_Page(key)], False
        elif key in keys:
            del pages[keys.index(key) + 1 :]
        elif self._touched and [self._touched.page] == keys[-1:]:
            pages.append(_Page(key, self._touched))
        else:  # how it was opened is not known
            pages.clear()
        return screen

    def tap(self, point: Point) -> None:
        self.inner.tap(self._before_touch(point, self.inner.tap))

    def long_press(self, point: Point) -> None:
        self.inner.long_press(self._before_touch(point, self.inner.long_press))

    def drag(self, start: Point, end: Point) -> None:
        target, pages = self._screen.element_at(start), self._pages[self._screen.app]
        across, down = end.x - start.x, end.y - start.y
        if math.dist(start, end) < TAP_SLOP or (target and target.in_bar):
            start = self._before_touch(start, self.inner.tap)
        elif pages and abs(down) > abs(across):
            self._note_delay()
            pages[-1].scrolls.append((start, end))
        self.inner.drag(start, Point(start.x + across, start.y + down))

    def type_text(self, text: str) -> None:
        self._note_delay()
        self.inner.type_text(text)

    def _note_delay(self) -> None:
        self._is_late |= time.monotonic() - self._seen_at >= guard.FRESH_SECONDS

    def _before_touch(self, point: Point, gesture: Callable[[Point], None]) -> Point:
        """Gives where to touch, once that is safe."""
        self._note_delay()
        screen, target = self._screen, self._screen.element_at(point)
        pages = self._pages[screen.app].copy()
        is_due = self._is_late and len(pages) > 1 and not self._has_given_up
        if is_due and target and target.enabled and _saves(target, screen) and _way_out(screen):
            fields = self._fields()
            has_draft = any(each.value for each in fields)
            self._trace.drafts_lost += has_draft
            self._leave(pages)
            self._reopen(pages[1:])
            self._refill(fields)
            self._trace.drafts_lost -= has_draft
            point = self._find(target).point
        self._touched = _Touch(_key_of(screen), target, gesture) if target else None
        return point

    def _fields(self) -> list[Element]:
        """Those of the fullest of three reads: the text of one that is missed would be lost."""
        screens = [self._screen]
        if is_editor(self._screen):
            screens += after_banner(self), after_banner(self)
        return max(([e for e in each.elements if e.role == "field"] for each in screens), key=len)

    def _leave(self, pages: list[_Page]) -> None:
        for _ in pages:  # one to spare, for an alert that asks whether to discard
            if not (way_out := _way_out(self._screen)):
                break
            self.inner.tap(way_out.point)
            if _key_of(after_banner(self)) == pages[0].key:
                return
        raise self._lost_way()

    def _reopen(self, pages: list[_Page]) -> None:
        for page in pages:
            assert page.opener
            self._touched = page.opener
            page.opener.gesture(self._find(page.opener.target).point)
            after_banner(self)
            for scroll in page.scrolls:
                self.drag(*scroll)
                after_banner(self)

    def _refill(self, fields: list[Element]) -> None:
        """A field that will not take its text does not keep the others from theirs."""
        failure = None
        for old in fields:
            if (new := self._find(old)).value == old.value:
                continue
            if not new.focused:
                self.inner.tap(new.point)
                after_banner(self)
            try:
                type_surely(Type(text=old.value, clear=bool(new.value)), self._screen, self)
            except TypingError as error:
                failure, self._has_given_up = error, True
            after_banner(self)
        self._is_late = False
        if failure:
            raise failure

    def _find(self, target: Element) -> Element:
        # A read may be incomplete.
        same = elements_like(target, self._screen) or elements_like(target, self.screen())
        if not same:
            raise self._lost_way()
        return min(same, key=lambda each: math.dist(each.point, target.point))

    def _lost_way(self) -> ActionError:
        """It is not tried again, or the agent might never get to save."""
        self._has_given_up = self._trace.has_missed = True
        return ActionError(SCREEN_CHANGED)


def _merges_on_save(screen: Screen) -> bool:
    is_replacement = (screen.app, screen.title) == (BUNDLE_IDS["Settings"], "Text Replacement")
    return is_replacement or screen.app == MAPS


def _hides_records(screen: Screen) -> bool:
    return screen.alert or is_editor(screen) or is_chooser(screen)


def _saves(element: Element, screen: Screen) -> bool:
    if screen.app == MAPS:
        return saves_a_place(element, screen)
    return is_saving(element, screen)


def _key_of(screen: Screen) -> PageKey:
    return fold(screen.title), screen.alert, is_editor(screen)


def _way_out(screen: Screen) -> Element | None:
    labels = ("done",) if is_chooser(screen) else ("discard changes", *DISMISSALS)
    buttons = (each for label in labels for each in find_labelled(screen.elements, label))
    return cancel_button(screen) or next(buttons, None)
