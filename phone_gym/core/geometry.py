"""Points and rectangles, in whole iOS points."""

from collections.abc import Iterator

from msgspec.structs import astuple

from phone_gym.core.frozen import Frozen


class Point(Frozen, gc=False):
    x: int
    y: int

    def __iter__(self) -> Iterator[int]:
        return iter(astuple(self))


class Rect(Frozen, gc=False):
    x: int
    y: int
    width: int
    height: int

    def __iter__(self) -> Iterator[int]:
        return iter(astuple(self))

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
    def center(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    def at(self, across: float, down: float) -> Point:
        """The point at the given fractions of the width and height."""
        return Point(self.x + round(self.width * across), self.y + round(self.height * down))

    def contains(self, point: Point) -> bool:
        return 0 <= point.y - self.y < self.height and 0 <= point.x - self.x < self.width

    def clip(self, other: "Rect") -> "Rect":
        """The part inside `other`: this very object if it all is, and no area if none is."""
        x, y, left, top = self.x, self.y, other.x, other.y
        right, bottom = left + other.width, top + other.height
        if left <= x and top <= y and x + self.width <= right and y + self.height <= bottom:
            return self
        right, bottom = min(right, x + self.width), min(bottom, y + self.height)
        left, top = max(left, x), max(top, y)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def between(self, top: int, bottom: int) -> "Rect":
        """The same columns, from `top` to `bottom`."""
        return Rect(self.x, top, self.width, bottom - top if bottom > top else 0)

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
