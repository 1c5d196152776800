"""Recognises an editor, in which typed text is a draft, and the ways out of one."""

from phone_gym.core.screen import Element, Screen, per_screen
from phone_gym.core.text import fold
from phone_gym.tasks.playing.overlays import banner_on

SAVING = frozenset({"add", "create", "done", "ok", "save", "send", "start"})
DISMISSALS = ("dismiss menu", "dismiss popup", "cancel")
_LEAVING = frozenset({*DISMISSALS, "discard changes"})


def is_saving(element: Element, screen: Screen) -> bool:
    """The OK of an alert that only informs saves nothing."""
    is_button = element.role == "button" and not element.row and fold(element.label) in SAVING
    return is_button and (is_editor(screen) or not screen.alert)


def saves_an_editor(element: Element, screen: Screen) -> bool:
    return is_editor(screen) and is_saving(element, screen)


def is_leaving(element: Element, screen: Screen) -> bool:
    label = fold(element.label)
    is_way_out = label in _LEAVING and not element.row and element.role == "button"
    return is_way_out or element == cancel_button(screen)


@per_screen
def is_editor(screen: Screen) -> bool:
    """It has a way out that saves nothing. A search has one too, but nothing to save."""
    buttons = [e for e in screen.elements if e.role == "button" and not e.row]
    if screen.alert:
        return any(e.role == "field" for e in screen.elements)
    has_cancel = any(e.in_bar and fold(e.label) == "cancel" for e in buttons)
    has_field = any(e.role == "field" for e in screen.elements)
    return cancel_button(screen) is not None or (has_cancel and has_field)


def is_subpage(screen: Screen) -> bool:
    """Whether it could be a page inside an editor, such as a choice of list."""
    return (
        screen.alert
        or banner_on(screen) is not None  # it hides the bar that would tell
        or back_button(screen) is not None
        or any(e.in_bar and fold(e.label) in ("cancel", "close") for e in screen.elements)
    )


def cancel_button(screen: Screen) -> Element | None:
    """Of an editor, which has a button for saving beside it. A running timer's has none."""
    bar = {fold(e.label): e for e in screen.elements if e.in_bar and e.role in ("button", "back")}
    if SAVING.isdisjoint(bar):
        return None
    close = bar.get("close")
    is_leading = close is not None and close.point.x < screen.bounds.width // 4
    # A list has Add beside its back button, and an edit in place has Done.
    back = back_button(screen) if "save" in bar else None
    return bar.get("cancel") or (close if is_leading else back)


def back_button(screen: Screen) -> Element | None:
    return next((element for element in screen.elements if element.role == "back"), None)
