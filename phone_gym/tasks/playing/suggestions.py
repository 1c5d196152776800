"""What a step may have been after, when the phone has no element of the label that it names."""

from collections.abc import Collection, Iterable
from difflib import SequenceMatcher

from phone_gym.core.screen import Element, Screen
from phone_gym.core.text import fold, quote
from phone_gym.tasks.format.selectors import Locator

_MOST = 3
# Another version of iOS may have quite another word, but mostly in the same place.
_IN_ITS_ROW, _OF_ITS_KIND = 1.0, 0.35


def suggestions(aims: Collection[Locator], screens: Iterable[Screen]) -> str:
    """The likeliest labels on these screens, quoted for a message."""
    elements = dict.fromkeys(e for screen in screens for e in screen.elements if e.label)
    ranked = sorted(elements, key=lambda e: -max((_likeness(aim, e) for aim in aims), default=0))
    labels = [*dict.fromkeys(each.label for each in ranked)]
    return ", ".join(map(quote, labels[:_MOST])) or "nothing"


def _likeness(aim: Locator, element: Element) -> float:
    label = fold(element.label)[:200]
    spelling = (SequenceMatcher(None, fold(each)[:200], label).ratio() for each in aim.label)
    is_button = element.role == "button"
    is_in_row = aim.row is not None and is_button and fold(element.row).startswith(fold(aim.row))
    is_of_kind = element.role in aim.role if aim.role else is_button and element.in_bar
    return max(spelling, default=0) + _IN_ITS_ROW * is_in_row + _OF_ITS_KIND * is_of_kind
