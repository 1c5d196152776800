"""Watches all that an episode does on a phone, and keeps its journal entry up to date."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from phone_gym.core.device import Device
from phone_gym.core.errors import ActionError, TypingError
from phone_gym.core.geometry import Point
from phone_gym.core.risk import risk_of
from phone_gym.core.screen import UNSEEN, Element, Screen
from phone_gym.core.text import fold, mentions
from phone_gym.core.wrapping import DeviceWrapper
from phone_gym.tasks.playing.overlays import after_banner, is_system_alert, require_no_system_alert
from phone_gym.tasks.playing.touches import is_beside_knob
from phone_gym.tasks.screens.additions import Additions
from phone_gym.tasks.screens.aiming import BUTTON_REACH, EDGE, TAP_SLOP
from phone_gym.tasks.screens.chosen_names import choice_made
from phone_gym.tasks.screens.item_signs import may_add, recovers, ways_to_new_item
from phone_gym.tasks.screens.journal import JournalEntry
from phone_gym.tasks.screens.made import Made, common, lists_in
from phone_gym.tasks.screens.making import Making
from phone_gym.tasks.screens.places import PlaceEdits
from phone_gym.tasks.screens.rows import Readings
from phone_gym.tasks.screens.setting_changes import SettingChanges
from phone_gym.tasks.screens.sightings import ANY_NAME, Trace, owners_names_on, whole_rows_on

_FOR_LOOKING = frozenset({"cell", "back", "search", "tab"})


class Activity(DeviceWrapper):
    def __init__(self, inner: Device, entry: JournalEntry, keep: Callable[[], None]) -> None:
        """`keep` writes the entry to its journal."""
        super().__init__(inner)
        self.entry = entry
        self.owners = set(entry.owners_names())
        self.making = Making(entry.views, self.owners)
        self.places = PlaceEdits(entry)
        self.trace = Trace()
        self.ever_made: set[Made] = set()  # as each was saved, though it has gone or changed since
        self._keep = keep
        self._additions, self._rows_kept = Additions(entry), (entry.words, entry.unsettled)
        self._settings = SettingChanges(entry.views, entry.before)
        self._last: Screen | None = None
        self._typing: tuple[Element, str] | None = None  # a field as it was, and its new text
        self._overwritten = ""  # by that typing
        self._has_mistyped = self._is_cut_off = False

    def hand_over(self, start: Readings) -> None:
        """From setup to the agent, with the views as they are."""
        self.trace = Trace(start, self.making.made)
        self.making.unfollowed.clear()
        self._additions.hand_over(self.entry.new_rows(start))
        self._update()

    def see_readings(self, readings: Readings) -> None:
        """For those at the end."""
        theirs = self._additions.see(self.entry.new_rows(readings))
        self.entry.seen |= theirs
        self._update(has_news=bool(theirs))

    def screen(self) -> Screen:
        return self.see(self.inner.screen())

    def see(self, screen: Screen) -> Screen:
        self._last = screen
        if is_system_alert(screen):
            return screen
        if self._typing:
            self._end_typing(*self._typing, screen)
        entry = self.entry
        self.trace.see(screen, entry.views)
        self._settings.see(screen)
        self.making.see(screen)
        theirs = owners_names_on(screen, entry, self.making.begun, self.trace)
        theirs |= self._additions.see(whole_rows_on(screen, entry))
        theirs = (theirs | self.places.saved_by_others(screen)) - self.owners
        self.owners |= theirs
        if screen.app not in self.trace.apps_touched:
            self.trace.seen_at_first |= theirs
        entry.seen |= theirs
        self._update(has_news=bool(theirs))
        return screen

    def stop(self) -> None:
        """Looks at what came of the last touch, if need be. The apps are about to be quit."""
        self._is_cut_off = self._typing is not None
        if app := self.making.unsettled_app or (self._typing and self._last and self._last.app):
            self.inner.launch(app)
            require_no_system_alert(after_banner(self))
        self.end()

    def end(self) -> None:
        """The same, where the last screen has been seen."""
        self._typing = None
        for app in self.entry.apps:
            self.making.quit(app)
        self._update()

    def tap(self, point: Point) -> None:
        with self._touching(point):
            self.inner.tap(point)

    def double_tap(self, point: Point) -> None:
        with self._touching(point):
            self.inner.double_tap(point)

    def long_press(self, point: Point) -> None:
        with self._touching(point):
            self.inner.long_press(point)

    def drag(self, start: Point, end: Point) -> None:
        screen = self._last
        element = screen.element_at(start) if screen else None
        is_fixed = bool(screen and element and (element.in_bar or screen.alert))
        reach = BUTTON_REACH if is_fixed else 0
        presses = (
            element
            and element.role == "button"
            and element.rect.inset(-reach, -reach).contains(end)
        )
        if presses or math.dist(start, end) < TAP_SLOP or self._is_on_keyboard(start):
            with self._touching(start):
                self.inner.drag(start, end)
            return
        is_sideways = abs(end.x - start.x) > abs(end.y - start.y)
        with self._acting():
            if element and (is_sideways or element.role in ("slider", "picker")):
                self._note_touched(element)
                self._settings.touch(element if element.role != "cell" else None)
                if is_sideways:
                    self.trace.apps_used.add((screen or UNSEEN).app)
                if is_sideways and end.x < start.x:
                    self.making.swipe(element)
            if screen and is_sideways and not EDGE < start.x < screen.bounds.width - EDGE:
                self.making.swipe_from_edge()
            self._write_ahead()
            self.inner.drag(start, end)

    def adjust(self, element: Element, value: str) -> None:
        with self._acting():
            self._additions.unsettle_all()
            self._settings.touch(element, f"{float(value):.0%}" if element.role == "slider" else "")
            self.inner.adjust(element, value)

    def clear_text(self) -> None:
        with self._acting():
            self._begin_typing(None)
            self.inner.clear_text()

    def type_text(self, text: str) -> None:
        try:
            with self._acting():
                self._begin_typing(text)
                self.inner.type_text(text)
        except ActionError as error:
            if isinstance(error, TypingError) and error.held and self._typing:
                # The next read may lack the field, or an alert may hide it.
                field, whole = self._typing
                saved = [] if "\n" in error.held else whole.split("\n")[: error.returns]
                self._typing = field, "\n".join([*saved, error.held])
                self._note_typed(error.held)
            else:
                self._has_mistyped = True
            self.screen()
            raise

    def home(self) -> None:
        self.inner.home()
        self.making.leave()

    def terminate(self, bundle_id: str) -> None:
        self.inner.terminate(bundle_id)
        self.making.quit(bundle_id)
        self._settings.quit(bundle_id)
        self._update()

    def open_url(self, url: str) -> None:
        with self._acting():
            self.inner.open_url(url)
            if url.strip().lower().startswith(("http:", "https:")):
                self.making.leave()
                self.making.open_link()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """The journal hears of a gesture once the phone has taken it."""
        yield
        self._update()

    @contextmanager
    def _touching(self, point: Point) -> Iterator[None]:
        screen = self._last
        element = screen.element_at(point) if screen else None
        with self._acting():
            if self._is_on_keyboard(point):
                self._begin_typing("\n" if element and element.role == "key" else "")
            elif element and fold(element.label) == "clear text":
                self._begin_typing(None)
            elif screen and screen.focused and element and fold(element.label) in ("cut", "paste"):
                self._begin_typing("")  # the next screen shows what the field holds
            elif screen and not is_system_alert(screen):
                self._note_touched(element)
                is_inert = element is not None and is_beside_knob(element, point)
                self._settings.touch(element, element.value if element and is_inert else "")
                self.making.touch(element)
                if element:
                    self.places.touch(element, screen)
                self._write_ahead()
            yield

    def _note_touched(self, element: Element | None) -> None:
        if self._last is None:
            return
        self.trace.apps_touched.add(self._last.app)
        if element is None or self._last.alert or element.role not in _FOR_LOOKING:
            self.trace.apps_used.add(self._last.app)
            self._additions.unsettle_all()
        if element is None:
            return
        if element.role != "back":
            self.trace.last_touched = fold(element.label)
        self.entry.pressed |= {fold(element.label), fold(element.identifier)} & self.entry.makers
        texts = {element.label, element.row, element.value, self._last.title}
        self._additions.unsettle_named(texts)
        self.trace.touched |= texts
        self.trace.touched_by_name |= texts - ways_to_new_item(element, self._last)
        self.trace.rows_touched |= {element.row} if element.role == "field" else texts
        # What is recovered goes back to a folder that no screen names.
        self.trace.come_near(self._last.app, {ANY_NAME} if recovers(element) else texts)
        self.trace.additions[self._last.app] += may_add(element, self._last)
        self.trace.has_deleted_all |= (
            risk_of(element) == "delete" and "all" in fold(element.label).split()
        )
        # Another app's pattern may fit any label, and would take a search result for an item.
        lists = lists_in(self.entry.views, self._last.app)
        if choice := choice_made(element, self.making.wheels, lists.values()):
            self.entry.chosen |= {choice}

    def _is_on_keyboard(self, point: Point) -> bool:
        keyboard = self._last.keyboard if self._last else None
        return keyboard is not None and point.y >= keyboard.y

    def _begin_typing(self, text: str | None) -> None:
        """`None` clears the field."""
        screen = self._last or UNSEEN
        if screen.keyboard and not screen.focused:
            screen = self.screen()  # the last read may have lacked the field
        field = screen.focused
        if field is None and not any(each.role == "search" for each in screen.elements):
            field = Element("field", "", "", "", screen.content, screen.content.center)
        if field is None or field.role != "field":
            self.making.search()
            if field is None and text:
                self._note_typed(text)
            return
        held = self._typing[1] if self._typing else field.value
        whole = "" if text is None else held + text
        self._note_typed(whole)
        self.trace.come_near(screen.app, {whole})
        self._note_touched(field)
        self.trace.additions[screen.app] += whole.count("\n")
        self._settings.touch(field, whole.strip())
        if self._typing is None:
            # Until a screen shows its new name, an item that is being renamed has none.
            self.making.edit(field, "")
            self._overwritten = field.value
            self._write_ahead()
        self._typing = field._replace(value=""), whole

    def _note_typed(self, text: str) -> None:
        lines = set(map(fold, (text, *text.split("\n")))) - {""}
        self._additions.unsettle_named(lines)
        self.trace.typed |= lines
        self.entry.typed |= lines

    def _end_typing(self, field: Element, whole: str, screen: Screen) -> None:
        self._typing, has_mistyped, self._has_mistyped = None, self._has_mistyped, False
        focused = screen.focused if screen.focused and screen.focused.role == "field" else None
        held = focused.value if focused else ""
        self._note_typed(held)
        *lines, last = whole.split("\n")
        if self._is_cut_off and not focused:  # the keys may not have gone in
            self.making.edit(field, self._overwritten)
        if not lines or "\n" in held:
            self.making.edit(field, held if focused else last)
            return
        if has_mistyped:
            # Only the lines that have become rows were saved.
            edited = focused.row if focused else None
            rows = [e.label for e in screen.elements if e.role == "cell" and e.label != edited]
            lines = [each for each in lines if each != held and mentions("\n".join(rows), each)]
        for line in lines:
            self.making.edit(field, line)
            self.making.press_return(screen)
        if focused and (last or has_mistyped):
            self.making.edit(field, held)

    def _write_ahead(self) -> None:
        """What a gesture may remove or rename leaves the journal before the phone gets it."""
        kept = common(self.entry.made, self.making.certain)
        if kept != self.entry.made:
            self.entry.made = kept
            self._keep()

    def _update(self, has_news: bool = False) -> None:
        entry = self.entry
        self.ever_made.update(self.making.made)
        edited = (item for item in self.making.made if item not in entry.made)
        self.trace.items_edited.update(text for item in edited for text in item.texts)
        now = self.making.certain, self._settings.changes, set(self._settings.picked)
        rows = entry.words, entry.unsettled  # which are replaced when they change
        if has_news or rows != self._rows_kept or now != (entry.made, entry.changed, entry.picked):
            (entry.made, entry.changed, entry.picked), self._rows_kept = now, rows
            self._keep()
