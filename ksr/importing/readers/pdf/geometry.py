"""Text as it stands on a page. Coordinates are turned so that the text runs from left to right."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ksr.importing.document import Role
from ksr.importing.readers.repair import ICON


class Rectangle(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.bottom + self.top) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def overlap(self, other: "Rectangle") -> float:
        """How much of their widths they share; below 0, the gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def distance(self, other: "Rectangle") -> float:
        return max(-self.overlap(other), 0) + max(self.bottom - other.top, other.bottom - self.top, 0)

    def holds(self, other: "Rectangle", slack: float = 2) -> bool:
        is_as_wide = self.left - slack <= other.left and other.right <= self.right + slack
        return is_as_wide and self.bottom - slack <= other.bottom and other.top <= self.top + slack

    def meets(self, other: "Rectangle") -> bool:
        (left, bottom, right, top), (start, low, end, high) = self, other
        return bottom < high and low < top and left < end and start < right and left < right and start < end

    def grown(self, by: float) -> "Rectangle":
        return Rectangle(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def mapped(self, a: float, b: float, c: float, d: float, e: float = 0, f: float = 0) -> "Rectangle":
        """The rectangle around what a PDF's matrix makes of this one."""
        left, bottom, right, top = self
        xs = a * left + c * bottom, a * left + c * top, a * right + c * bottom, a * right + c * top
        ys = b * left + d * bottom, b * left + d * top, b * right + d * bottom, b * right + d * top
        return Rectangle(min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f)

    def turned(self, degrees: int) -> "Rectangle":
        """Clockwise, around the origin."""
        if not degrees:
            return self
        cos, sin = (round(ratio(math.radians(degrees)), 9) for ratio in (math.cos, math.sin))
        return self.mapped(cos, -sin, sin, cos)


def around(rectangles: Iterable[Rectangle]) -> Rectangle:
    lefts, bottoms, rights, tops = zip(*rectangles, strict=True)
    return Rectangle(min(lefts), min(bottoms), max(rights), max(tops))


class Typeface(NamedTuple):
    font: str
    colour: tuple[int, ...]
    size: float
    bold: bool

    def looks_like(self, other: "Typeface") -> bool:
        """Sizes are not compared, since small capitals are often made of two."""
        return self[:2] == other[:2]

    @property
    def family(self) -> str:
        return re.sub(r"[^a-z]", "", self.font.lower())[:5]


@dataclass(eq=False)
class PrintedLine:
    """Words on one baseline with no wide gap between them: a line of a column, a table's cell or a label."""

    spans: list[tuple[Typeface, str]]
    place: Rectangle
    base: float
    order: int
    """Where the page stores it."""
    turn: int = 0
    """The degrees by which the page is turned to bring it upright."""
    resumes: bool = False
    """Only words that are left out divide it from the line stored before it."""

    @cached_property
    def text(self) -> str:
        return " ".join("".join(text for _, text in self.spans).split())

    @cached_property
    def face(self) -> Typeface:
        return usual_face([self])

    @property
    def size(self) -> float:
        return self.face.size


Grid = list[list[list[PrintedLine]]]
"""A table's rows of cells, each with its lines."""


@dataclass(eq=False)
class PrintedBlock:
    """A paragraph or a table."""

    lines: list[PrintedLine]
    frame: int
    """Blocks that follow each other closely in one column have the same number."""
    rows: Grid = field(default_factory=list)
    role: Role = Role.PARAGRAPH
    marker: str = ""
    """A number that stands apart from the block."""
    label: str = ""
    """A few words that stand beside the block and name it."""
    box: int = 0
    depth: int = 0
    """For a heading that has a bookmark, how deep that is nested, from 1."""

    @property
    def turn(self) -> int:
        return self.lines[0].turn

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @cached_property
    def words(self) -> str:
        """Its text without the icons at its ends."""
        return self.text.strip(f"{ICON} ")

    @cached_property
    def place(self) -> Rectangle:
        return around(line.place for line in self.lines)

    @cached_property
    def face(self) -> Typeface:
        return usual_face(self.lines)


def usual_face(lines: Iterable[PrintedLine]) -> Typeface:
    counts: Counter[Typeface] = Counter()
    for line in lines:
        for face, text in line.spans:
            counts[face] += len(text.strip())
    return counts.most_common(1)[0][0]


def worded(lines: Sequence[PrintedLine]) -> list[Typeface]:
    """The typefaces of the words, in order, leaving out those of bullets and numbers."""
    return [face for line in lines for face, text in line.spans if any(map(str.isalpha, text))] or [lines[0].face]


def is_uniform(lines: Sequence[PrintedLine]) -> bool:
    first, *others = worded(lines)
    return all(map(first.looks_like, others))
