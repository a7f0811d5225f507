"""The few shapes that every picture and page is made of. x runs right and y down."""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, cos, hypot, inf, pi, sin
from typing import Literal, NamedTuple

Point = tuple[float, float]

DARK, WHITE, GREY = "#22202b", "#ffffff", "#66636f"


class Ink(NamedTuple):
    fill: str | None = None
    line: str | None = None
    width: float = 1
    dash: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    ink: Ink


class Path(NamedTuple):
    points: Sequence[Point]
    ink: Ink
    closed: bool = True


class Label(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    colour: str = DARK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"  # left, centre or right, whichever way the text runs
    right_to_left: bool = False


class Group(NamedTuple):
    """Shapes moved and scaled together. Groups with the same `name` are drawn from one definition."""

    x: float
    y: float
    scale: float
    shapes: Sequence["Shape"]
    name: str = ""


Shape = Circle | Path | Label | Group


class Picture(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]

    def placed(self, x: float, y: float, scale: float) -> Group:
        return Group(x, y, scale, self.shapes)

    def smallest_type(self) -> float:
        return min(_type_sizes(self.shapes), default=inf)


def _type_sizes(shapes: Iterable[Shape]) -> Iterator[float]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from (shape.scale * size for size in _type_sizes(shape.shapes))
        elif isinstance(shape, Label) and shape.text:
            yield shape.size


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    """Angles run clockwise from the top."""
    return x + radius * sin(angle), y - radius * cos(angle)


def regular(corners: int, radius: float, turn: float = 0, x: float = 0, y: float = 0) -> list[Point]:
    return [polar(radius, turn + 2 * pi * corner / corners, x, y) for corner in range(corners)]


def star(rays: int, outer: float, inner: float, x: float = 0, y: float = 0) -> list[Point]:
    return [polar(inner if corner % 2 else outer, pi * corner / rays, x, y) for corner in range(2 * rays)]


def box(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def smooth(points: Iterable[Point], *, closed: bool = True, passes: int = 2) -> list[Point]:
    """Rounds a polygon by cutting its corners."""
    curve = list(points)
    for _ in range(passes):
        sides = zip(curve, curve[1:] + curve[:1] if closed else curve[1:], strict=False)
        cut = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in sides for t in (0.25, 0.75)]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def arrow(start: Point, end: Point, width: float, ink: Ink) -> Path:
    """A solid arrow, as a polygon."""
    length, angle = hypot(end[0] - start[0], end[1] - start[1]), atan2(end[1] - start[1], end[0] - start[0])
    neck, half = max(length - 1.7 * width, 0), width / 2
    outline = [(0, -half), (neck, -half), (neck, -2.3 * half), (length, 0), (neck, 2.3 * half), (neck, half), (0, half)]
    return Path(
        [(start[0] + x * cos(angle) - y * sin(angle), start[1] + x * sin(angle) + y * cos(angle)) for x, y in outline],
        ink,
    )


def centred(x: float, y: float, text: str, size: float, colour: str = DARK, *, bold: bool = True) -> Label:
    """A label with the middle of its digits on the point."""
    return Label(x, y + 0.33 * size, text, size, colour, bold)
