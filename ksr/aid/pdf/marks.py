"""What a page is made of. Lengths are in points; `y` runs downwards from the top of a strip."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ksr.aid.pdf.fonts import Face

BLACK, DARK, GREY, TINT, WHITE = 0.0, 0.16, 0.55, 0.9, 1.0
SMALLEST = 10.0
"""The font size below which nothing is printed."""


@dataclass(frozen=True, slots=True)
class Text:
    x: float
    y: float
    """The baseline."""
    text: str
    face: Face
    size: float
    shade: float = BLACK


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: float | None = None
    outline: float = 0
    """The weight of the line around it."""
    radius: float = 0
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Polygon:
    """Filled in black. Its corners are measured from `x` and `y`."""

    x: float
    y: float
    corners: tuple[tuple[float, float], ...]


Mark = Text | Box | Polygon


@dataclass(frozen=True, slots=True)
class Strip:
    """A slice of a column that is never split. It is always far less tall than a page."""

    height: float
    marks: tuple[Mark, ...]
    gap: float = 0
    """The space above it, except at the top of a column."""
    give: float = 0
    """How much that space may grow to fill a page."""
    sticky: bool = False
    """Stays with the next strip, as a heading does."""
    resume: "Strip | None" = None
    """The heading to repeat if a column starts here."""
    tie: float = 0
    """How much taller a column may be so that the next one does not start here."""


def moved(marks: Iterable[Mark], right: float, down: float) -> list[Mark]:
    return [replace(mark, x=mark.x + right, y=mark.y + down) for mark in marks]


def spaced(strips: Sequence[Strip], gap: float, give: float) -> list[Strip]:
    """The strips with that space above the first."""
    return [*(replace(first, gap=gap, give=give) for first in strips[:1]), *strips[1:]]


def rule(y: float, width: float, weight: float, shade: float = BLACK) -> Box:
    return Box(0, y - weight / 2, width, weight, fill=shade)
