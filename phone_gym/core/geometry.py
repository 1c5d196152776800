"""Points and rectangles, in whole iOS points."""

from functools import lru_cache
from typing import NamedTuple

# Screens share most of their geometry. Looking it up is quicker than making it again, and leaves
# the garbage collector fewer objects to walk.
_shared = lru_cache(maxsize=4096)


class Point(NamedTuple):
    x: int
    y: int


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    @_shared
    def center(self) -> Point:
        x, y, width, height = self
        return Point(x + width // 2, y + height // 2)

    def at(self, across: float, down: float) -> Point:
        """The point at the given fractions of the width and height."""
        x, y, width, height = self
        return Point(x + round(width * across), y + round(height * down))

    def contains(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def clip(self, other: "Rect") -> "Rect":
        """The part inside `other`: this very object if it all is, and no area if none is."""
        x, y, width, height = self
        left, top, other_width, other_height = other
        right, bottom = left + other_width, top + other_height
        if left <= x and top <= y and x + width <= right and y + height <= bottom:
            return self
        right, bottom = min(right, x + width), min(bottom, y + height)
        left, top = max(left, x), max(top, y)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    @_shared
    def between(self, top: int, bottom: int) -> "Rect":
        """The same columns, from `top` to `bottom`."""
        return Rect(self.x, top, self.width, max(0, bottom - top))

    @_shared
    def inset(self, across: int, down: int) -> "Rect":
        x, y, width, height = self
        return Rect(x + across, y + down, width - 2 * across, height - 2 * down)
