"""Each way out of the page for the phone's name saves it, over any that the owner has given since.

So if the agent has been slow there, the app is quit before the page is left. The row that leads to
it then shows what teardown must put back, and the page is opened and filled again.
"""

import time

from phone_gym.core.actions import Type
from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, UnexpectedScreenError
from phone_gym.core.geometry import Point
from phone_gym.core.screen import UNSEEN, Element, Screen
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.tasks.format.steps import Step, Steps
from phone_gym.tasks.playing.overlays import after_banner, banner_on, is_system_alert
from phone_gym.tasks.playing.player import play, type_surely
from phone_gym.tasks.screens import guard
from phone_gym.tasks.screens.activity import Activity
from phone_gym.tasks.screens.aiming import SCREEN_CHANGED
from phone_gym.tasks.screens.made import app_of


class LateRenaming(DeviceWrapper):
    """Lies above the guard, which judges the way back as it did the agent's touches."""

    def __init__(self, inner: Device, activity: Activity) -> None:
        super().__init__(inner)
        self._apps, self._trace = activity.entry.apps, activity.trace
        # To the page of each setting that is typed, by its app and title.
        self._ways: dict[tuple[str | None, str], Steps] = {
            (app_of(view), name): (*view.open, _tap_on_row(name))
            for view in activity.entry.views.values()
            if view.edits_in_place
            for name in view.settings
        }
        self._screen, self._seen_at = UNSEEN, time.monotonic()
        self._page: tuple[str, str] | None = None
        self._original: str | None = None  # what its field held when it opened, if that was read
        self._is_late = self._is_edited = False

    def screen(self) -> Screen:
        screen = self._screen = self.inner.screen()
        self._seen_at, page = time.monotonic(), (screen.app, screen.title)
        if page != self._page and not (is_system_alert(screen) or banner_on(screen)):
            self._page, self._is_late, self._is_edited = page, False, False
            field = self._field() if page in self._ways else None
            self._original = field.value if field else None
        return self._screen

    def tap(self, point: Point) -> None:
        self._reopen_if_late(is_leaving=self._is_way_out(point))
        self.inner.tap(point)

    def long_press(self, point: Point) -> None:
        self._reopen_if_late(is_leaving=self._is_way_out(point))
        self.inner.long_press(point)

    def drag(self, start: Point, end: Point) -> None:
        self._reopen_if_late(is_leaving=True)
        self.inner.drag(start, end)

    def clear_text(self) -> None:
        self._reopen_if_late(is_leaving=False)
        self._is_edited = True
        self.inner.clear_text()

    def type_text(self, text: str) -> None:
        self._reopen_if_late(is_leaving="\n" in text)
        self._is_edited |= bool(text.strip("\n"))
        self.inner.type_text(text)

    def wait(self, seconds: float) -> None:
        self._is_late = True
        self.inner.wait(seconds)

    def home(self) -> None:
        self._reopen_if_late(is_leaving=True)
        self.inner.home()

    def launch(self, bundle_id: str) -> None:
        self._reopen_if_late(is_leaving=bundle_id != self._screen.app)
        self.inner.launch(bundle_id)

    def open_url(self, url: str) -> None:
        self._reopen_if_late(is_leaving=True)
        self.inner.open_url(url)

    def _is_way_out(self, point: Point) -> bool:
        target = self._screen.element_at(point)
        return target is not None and target.role in ("back", "key")

    def _reopen_if_late(self, is_leaving: bool) -> None:
        self._is_late |= time.monotonic() - self._seen_at >= guard.FRESH_SECONDS
        way, original = self._ways.get((self._screen.app, self._screen.title)), self._original
        if not (self._is_late and is_leaving and way) or original is None:
            return
        self._screen = after_banner(self.inner)  # the same step may have cleared the field
        if (draft := self._field()) is None:
            return
        self._page = self._original = None
        is_edited = self._is_edited or draft.value != original
        agents_texts = set(self._trace.typed)
        self._trace.drafts_lost += is_edited
        try:
            self._fill(original)  # in case the app saves it as it is quit
            play(way, "the way back", self.inner, self._apps, self._screen)
        except UnexpectedScreenError:
            self._trace.has_missed = True
            raise ActionError(SCREEN_CHANGED) from None
        self._trace.typed = agents_texts  # the agent did not type the old name
        self.screen()
        if is_edited:
            self._fill(draft.value)
            self._trace.drafts_lost -= 1

    def _field(self) -> Element | None:
        if self._screen.focused is None:
            self._screen = self.inner.screen()  # a read may be incomplete
        return self._screen.focused

    def _fill(self, text: str) -> None:
        if (field := self._field()) is None or field.value != text:
            type_surely(Type(text=text, clear=True), self._screen, self.inner)
            self._screen = after_banner(self.inner)


def _tap_on_row(label: str) -> Step:
    return Step.model_validate({"tap": {"role": "cell", "label": label}})
