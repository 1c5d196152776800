"""Works out which part of a tree is in front.

It goes by structure and geometry, because asking a real phone what is visible takes seconds.
"""

from operator import attrgetter

from phone_gym.core.frozen import Frozen
from phone_gym.core.geometry import Rect
from phone_gym.core.tree import Node

BANNER = "NotificationShortLookView"  # the identifier of a notification banner

_WRAPPERS = frozenset({"Application", "Window", "Other", "Group"})
_MODALS = frozenset({"Alert", "Sheet", "Popover"})
_BOTTOM_BARS = frozenset({"Toolbar", "TabBar"})
_LANDMARKS = _MODALS | _BOTTOM_BARS | {"NavigationBar", "Keyboard"}
_type_of = attrgetter("type")


class Layers(Frozen, gc=False):
    front: Node  # the tree without what a sheet or an alert covers
    modal: Node | None
    navigation_bar: Node | None
    keyboard: Node | None
    above_keyboard: Rect
    content: Rect
    banner: Node | None


def find_layers(root: Node, trust_flags: bool) -> Layers:
    bounds = root.rect
    front, landmarks = _drop_covered_pages(root, bounds, trust_flags)
    modal = navigation_bar = keyboard = banner = None
    top, bottom, keyboard_top = bounds.y, bounds.bottom, bounds.bottom
    for node in landmarks:
        if node.identifier == BANNER:
            banner = node
        elif node.type in _MODALS:
            modal = node
        elif node.type == "Keyboard":
            keyboard, keyboard_top = node, node.rect.y
        elif node.type == "NavigationBar":
            navigation_bar, top = node, node.rect.bottom
        elif node.rect.y > bounds.height // 3:
            bottom = min(bottom, node.rect.y)
    above_keyboard = bounds.between(bounds.y, keyboard_top)
    if modal is not None:
        content = modal.rect.clip(above_keyboard)
        return Layers(modal, modal, None, keyboard, above_keyboard, content, banner)
    content = bounds.between(top, min(bottom, keyboard_top))
    return Layers(front, None, navigation_bar, keyboard, above_keyboard, content, banner)


def _drop_covered_pages(node: Node, bounds: Rect, trust_flags: bool) -> tuple[Node, list[Node]]:
    """A later sibling with a navigation bar of its own is a sheet over the earlier ones."""
    kept: list[Node] = []
    landmarks: list[Node] = []
    page_seen = is_changed = False
    for child in node.children:
        found: list[Node] = []
        kind, front = child.type, child
        if kind in _LANDMARKS or child.identifier == BANNER:
            if child.rect.clip(bounds).area and (child.visible or not trust_flags):
                found = [child]
        elif kind in _WRAPPERS and child.children:
            front, found = _drop_covered_pages(child, bounds, trust_flags)
            is_changed |= front is not child
        if found and "NavigationBar" in map(_type_of, found):
            if page_seen:
                kept, landmarks, is_changed = [], [], True
            page_seen = True
        kept.append(front)
        landmarks += found
    return (node._replace(children=tuple(kept)) if is_changed else node), landmarks
