"""The accessibility tree, as WebDriverAgent reports it and the simulator builds it."""

from collections.abc import Iterator

from phone_gym.core.frozen import Frozen
from phone_gym.core.geometry import Rect


class Node(Frozen, gc=False):
    type: str  # without the XCUIElementType prefix
    rect: Rect
    label: str = ""
    value: str = ""
    identifier: str = ""
    children: tuple["Node", ...] = ()
    placeholder: str = ""
    enabled: bool = True
    visible: bool = True  # also true when the phone was not asked
    focused: bool = False  # has the keyboard

    @property
    def name(self) -> str:
        return self.identifier or self.label

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in document order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(node.children))
