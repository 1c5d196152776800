"""What a person could see and touch on the phone at one moment."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from phone_gym.core.geometry import Point, Rect
from phone_gym.core.text import fold

Role = Literal[
    "back",
    "button",
    "cell",
    "field",
    "icon",
    "image",
    "key",
    "link",
    "picker",
    "search",
    "slider",
    "switch",
    "tab",
    "text",
]
FIELD_ROLES = frozenset({"field", "search"})
PASSIVE_ROLES = frozenset({"text", "image"})


class Element(NamedTuple):
    role: Role
    label: str
    value: str  # "on" or "off" for a switch; never a placeholder
    identifier: str
    rect: Rect  # the part that shows
    point: Point  # where a tap lands
    enabled: bool = True
    selected: bool = False
    focused: bool = False
    in_bar: bool = False  # stays put while the page scrolls
    row: str = ""  # the label of the row that holds this control
    opens_page: bool = False  # a row with a chevron


class Elements(tuple[Element, ...]):
    """A tuple that remembers its hash, since screens are the keys of many caches."""

    _hash = 0

    def __hash__(self) -> int:
        self._hash = self._hash or super().__hash__()
        return self._hash

    def __reduce__(self) -> tuple[type["Elements"], tuple[tuple[Element, ...]]]:
        # Hashes of text differ between processes.
        return Elements, (tuple(self),)


class ScrollBar(NamedTuple):
    pages: int
    percent: int


class Screen(NamedTuple):
    app: str  # bundle id
    bounds: Rect
    content: Rect  # what the bars and the keyboard leave free
    elements: tuple[Element, ...]
    title: str = ""
    alert: bool = False
    keyboard: Rect | None = None
    scroll_bar: ScrollBar | None = None
    blind: bool = False  # something shows that the tree does not describe

    @property
    def focused(self) -> Element | None:
        if self.keyboard is None:
            return None
        return next((element for element in self.elements if element.focused), None)

    @property
    def controls(self) -> list[Element]:
        return [element for element in self.elements if element.role not in PASSIVE_ROLES]

    @property
    def may_scroll_down(self) -> bool:
        bar = self.scroll_bar
        return bar is None or (bar.pages > 1 and bar.percent < 100)

    @property
    def may_scroll_up(self) -> bool:
        bar = self.scroll_bar
        return bar is None or (bar.pages > 1 and bar.percent > 0)

    def element_at(self, point: Point) -> Element | None:
        """The smallest element under a touch."""
        under = [element for element in self.elements if element.rect.contains(point)]
        return min(under, key=lambda element: element.rect.area, default=None)


def find_labelled(elements: Sequence[Element], label: str) -> list[Element]:
    """The elements with this label or identifier; failing that, rows that start with it.

    iOS joins a row's texts with commas, so "Wi-Fi" finds "Wi-Fi, Not Connected".
    """
    wanted = fold(label)
    exact = [e for e in elements if fold(e.label) == wanted or e.identifier == label]
    if exact:
        return exact
    wanted += ", "
    return [e for e in elements if fold(e.label).startswith(wanted)]
