"""Follows which settings an episode changes, so that teardown restores no others."""

from typing import NamedTuple

from phone_gym.core.screen import Element, Screen, find_labelled, per_screen
from phone_gym.core.text import fold
from phone_gym.tasks.format.views import View
from phone_gym.tasks.playing.overlays import banner_on
from phone_gym.tasks.screens.made import Views, app_of
from phone_gym.tasks.screens.rows import SETTING_ROLES, Reading, Readings, value_of

_Key = tuple[str, str]  # a view, and one of its settings


class SettingChange(NamedTuple):
    view: str
    name: str
    old: str  # as it was when the episode first touched it
    new: str = ""  # as the episode left it; empty if no screen has shown that
    earlier: tuple[str, ...] = ()  # the episode's values before, until a screen has shown `new`

    def may_have_set(self, value: str) -> bool:
        return not self.new or fold(value) in map(fold, (self.new, *self.earlier))


def changes_to_undo(
    view: str, before: Reading, now: Reading, changed: list[SettingChange], picked: set[str]
) -> list[SettingChange]:
    """One that is no longer as the episode left it has been changed by the owner since."""
    known = {row.name: SettingChange(view, row.name, row.detail, row.detail) for row in before}
    known |= {change.name: change for change in changed if change.view == view}
    return [
        known[row.name]
        for row in now
        if row.name in known and row.detail != known[row.name].old
        if known[row.name].may_have_set(row.detail) or fold(row.detail) in picked
    ]


class _State(NamedTuple):
    changes: dict[_Key, SettingChange]
    shown: dict[_Key, str]
    picked: set[str]


class SettingChanges:
    def __init__(self, views: Views, before: Readings) -> None:
        self.picked: set[str] = set()  # typed, or from menus, which need not name their setting
        self._views = {name: view for name, view in views.items() if view.settings}
        self._shown = {(name, row.name): row.detail for name in self._views for row in before[name]}
        self._first = dict(self._shown)
        self._changes: dict[_Key, SettingChange] = {}
        self._undo: _State | None = None  # for the touches since the last screen
        self._touched: list[_Key] = []  # since the last screen
        self._late: tuple[list[_Key], _State] | None = None
        self._picked_for: dict[_Key, set[str]] = {}  # of `picked`, those known to be a setting's
        self._opened: _Key | None = None  # the setting whose own page or menu shows
        self._at_opening = self._state()
        self._listing_options: set[_Key] = set()
        self._screen: Screen | None = None

    @property
    def changes(self) -> list[SettingChange]:
        return list(self._changes.values())

    def see(self, screen: Screen) -> None:
        earlier, touched, undo = self._screen, self._touched, self._undo
        self._screen, self._touched, self._undo = screen, [], None
        if undo and screen == earlier:
            self._late = touched, self._state()
            self._changes, self._shown, self.picked = undo
            return
        if self._late and screen != earlier:  # the touch has shown after all
            (touched, (self._changes, self._shown, self.picked)), self._late = self._late, None
        if earlier and earlier.app != screen.app:
            self._opened = None
        self._see_rows(screen, touched)
        self._see_options_and_sliders(screen, touched)
        if (field := screen.focused) and field.role == "field":
            self._see_field(field.value, touched)

    def _see_rows(self, screen: Screen, touched: list[_Key]) -> None:
        for name, view in self._views.items():
            is_back = view.at.title and _is_page_of(view, screen)
            if self._opened and self._opened[0] == name and is_back:
                self._opened = None  # though this read may lack its row
            for setting, control in _controls(screen, view).items():
                key, value = (name, setting), value_of(setting, control)
                self._shown[key] = value
                self._opened = None if key == self._opened else self._opened
                # The setting's other texts and choices were not saved, or have been replaced.
                self.picked -= self._picked_for.get(key, set()) - {fold(value)}
                self._picked_for[key] = self.picked & {fold(value)}
                if (change := self._changes.get(key)) and (
                    key in touched or change.may_have_set(value)
                ):
                    self._changes[key] = change._replace(new=value, earlier=())

    def _see_options_and_sliders(self, screen: Screen, touched: list[_Key]) -> None:
        ticked = {fold(each.label) for each in screen.elements if each.selected}
        sliders = {fold(e.label): e.value for e in screen.elements if e.role == "slider"}
        for key, change in self._changes.items():
            if key in self._listing_options and fold(change.new) in ticked:
                self._changes[key] = change._replace(earlier=())
            elif key in touched and (slid := sliders.get(fold(change.name))):  # on any page
                self._changes[key] = change._replace(new=slid, earlier=())

    def _see_field(self, text: str, touched: list[_Key]) -> None:
        if text and any(text != self._changes[key].old for key in touched):
            self.picked.add(fold(text))  # it may be saved, and a later text not
            for key in touched:
                self._picked_for.setdefault(key, set()).add(fold(text))
        self._changes |= {key: self._changes[key]._replace(new=text) for key in touched}
        self._shown |= dict.fromkeys(touched, text)

    def quit(self, app: str) -> None:
        """An app that starts again is not on a setting's own page."""
        if not (self._screen and self._screen.app == app):
            return
        key, self._opened = self._opened, None
        if key and self._screen.keyboard and self._shown[key] == self._at_opening.shown[key]:
            # Saved or not, its text is as it was, so all that was typed there has come to nothing.
            self._changes, self._shown, self.picked = self._at_opening
            self._at_opening, self._late = self._state(), None

    def touch(self, element: Element | None, value: str = "") -> None:
        """For a tap, a drag on a control, or typing. `value` is what it is set to, if known."""
        screen, self._late = self._screen, None
        if element and element.role == "back":
            self._opened = None
        if screen is None or element is None or element.role in ("back", "search", "text", "tab"):
            return
        if element == banner_on(screen):
            return
        listed = (e for view in self._views.values() for e in _controls(screen, view).values())
        is_stray = element.role in ("switch", "slider") and element not in listed
        self._undo = self._undo or self._state()
        for name, view in self._views.items():
            if app_of(view) not in (None, screen.app):
                continue
            controls = _controls(screen, view)
            for setting in view.settings:
                if (name, setting) not in self._shown:
                    continue  # this phone lacks it
                key = name, setting
                if controls.get(setting) != element:
                    is_own_page = key == self._opened or fold(screen.title) == fold(setting)
                    if is_own_page and setting not in controls:
                        self._note_on_own_page(key, element, screen, value)
                    elif is_stray and fold(element.label) == fold(setting):
                        self._shown[key] = element.value  # some are on two pages
                        self._note(key, value or _flipped(element))
                    elif screen.alert:
                        self._note_ticked(key, screen, element)
                elif _is_choice(setting, element):
                    for rival in (s for s, each in controls.items() if _is_choice(s, each)):
                        self._note((name, rival), "")
                elif element.role in ("button", "cell"):
                    self._opened, self._at_opening = key, self._state()
                else:
                    self._note(key, value or _flipped(element))
        if self._views and screen.alert and self._opened is None and not element.selected:
            self.picked.add(fold(element.label))
        if element.selected and element.role in ("button", "cell"):
            # It will show nothing, so a later change is not its effect.
            self._touched, self._undo = [], None

    def _state(self) -> _State:
        return _State(dict(self._changes), dict(self._shown), set(self.picked))

    def _note_on_own_page(self, key: _Key, element: Element, screen: Screen, text: str) -> None:
        if element.role == "field":  # an empty one saves nothing
            self._note(key, text or self._shown[key])
            return
        if element.role == "switch" and fold(element.label) != fold(key[1]):
            return
        options = {fold(each.label): each for each in screen.elements if each.role == element.role}
        # Its row shows the chosen option's label, if it shows one of them now.
        if fold(self._shown[key]) in options:
            self._listing_options.add(key)  # a later read may lack that option
        is_option = element.role in ("button", "cell") and key in self._listing_options
        if is_option and (chosen := [each for each in options.values() if each.selected]):
            self._shown[key] = chosen[0].label
        self._note(key, element.label if is_option else "")

    def _note_ticked(self, key: _Key, menu: Screen, touched: Element) -> None:
        """A menu that lists a setting's value may show that the owner has chosen another."""
        ticked = [each.label for each in menu.elements if each.selected]
        is_listed = any(fold(each.label) == fold(self._shown[key]) for each in menu.elements)
        if is_listed and len(ticked) == 1 and fold(ticked[0]) not in self.picked:
            self._shown[key] = ticked[0]
            self._note(key, ticked[0])
        if is_listed and fold(touched.label) == fold(self._first[key]):
            self._note(key, touched.label)
            if len(ticked) == 1 and not touched.selected:
                self.picked.discard(fold(ticked[0]))  # from now on, that value is someone else's

    def _note(self, key: _Key, new: str) -> None:
        last, shown = self._changes.get(key), self._shown[key]
        # A value that the episode did not set is the owner's, and the one to go back to.
        if last and last.may_have_set(shown):
            # This touch may not land.
            change = last._replace(new=new, earlier=(*last.earlier, shown))
        elif fold(shown) in self.picked:
            change = SettingChange(*key, last.old if last else self._first[key], new)
        else:
            change = SettingChange(*key, shown, new)
        self._changes[key] = change
        self._shown[key] = new or shown
        self._touched.append(key)


def _flipped(control: Element) -> str:
    return {"on": "off", "off": "on"}.get(control.value, "") if control.role == "switch" else ""


def _is_choice(setting: str, control: Element) -> bool:
    """One of several, such as Light and Dark, of which one is selected."""
    is_bare = not (control.opens_page or control.value) and fold(control.label) == fold(setting)
    return control.role in ("button", "cell") and is_bare


def _is_page_of(view: View, screen: Screen) -> bool:
    return not screen.alert and view.at.holds(screen)


@per_screen
def _controls(screen: Screen, view: View) -> dict[str, Element]:
    if not _is_page_of(view, screen):
        return {}
    controls = [element for element in screen.elements if element.role in SETTING_ROLES]
    found = {setting: find_labelled(controls, setting) for setting in view.settings}
    return {setting: matches[0] for setting, matches in found.items() if matches}
