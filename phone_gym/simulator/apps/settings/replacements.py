"""Keyboard > Text Replacement: shortcuts, and the phrases that they stand for."""

from phone_gym.core.text import fold
from phone_gym.simulator.apps.settings.values import REPLACEMENTS, Settings, save, setting
from phone_gym.simulator.kit import (
    BarButton,
    Cell,
    FieldRow,
    Handler,
    Page,
    Section,
    SwipeAction,
    Values,
)

_HINT = "Create a shortcut that will automatically expand into the word or phrase as you type."


def replacements_page(saved: Values, form: Values) -> Page:
    rows = [
        Cell(
            shortcut,
            _editing(shortcut, phrase),
            phrase,
            swipe_actions=(SwipeAction("Delete", _deleting(shortcut)),),
        )
        for shortcut, phrase in setting(saved, REPLACEMENTS)
    ]
    return Page(
        REPLACEMENTS, [Section(rows)], "plain", floating=BarButton("Add", "plus", _editing("", ""))
    )


def _editing(shortcut: str, phrase: str) -> Handler:
    def start(app: Settings) -> None:
        app.enter(shortcut=shortcut, phrase=phrase)
        app.push(_editor, shortcut)
        app.focus("phrase")

    return start


def _without(saved: Values, *shortcuts: str) -> list[tuple[str, str]]:
    gone = set(map(fold, shortcuts))
    return [each for each in setting(saved, REPLACEMENTS) if fold(each[0]) not in gone]


def _deleting(shortcut: str) -> Handler:
    return lambda app: save(app, REPLACEMENTS, tuple(_without(app.data, shortcut)))


def _editor(saved: Values, form: Values, old_shortcut: str) -> Page:
    phrase = form.get("phrase").strip()
    shortcut = form.get("shortcut").strip() or phrase

    def keep(app: Settings) -> None:
        others = _without(app.data, old_shortcut, shortcut)
        save(app, REPLACEMENTS, tuple(sorted([*others, (shortcut, phrase)])))
        app.pop()

    fields = Section([FieldRow("phrase", "Phrase"), FieldRow("shortcut", "Shortcut")], footer=_HINT)
    button = BarButton("Save", "check", keep, prominent=True, enabled=bool(phrase))
    return Page(REPLACEMENTS, [fields], trailing=(button,))
