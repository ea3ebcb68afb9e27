"""The drawn signs in front of steps. Each is as wide and as tall as the font size, and centred on a line."""

from ksr.aid.pdf.lines import LEADING
from ksr.aid.pdf.marks import BLACK, WHITE, Box, Mark, Polygon


def tick_box(size: float, *, dashed: bool = False) -> list[Mark]:
    side = size * 0.84
    return [Box((size - side) / 2, (size * LEADING - side) / 2, side, side, WHITE, 0.8, radius=1.2, dashed=dashed)]


def pointer(size: float) -> list[Mark]:
    half = size * 0.25
    return [Polygon(size / 2, size * LEADING / 2, ((-half * 0.8, -half), (half, 0), (-half * 0.8, half)))]


def alert(size: float) -> list[Mark]:
    """An exclamation mark in a black disc."""
    top, stroke = size * (LEADING - 1) / 2, size * 0.17
    left = (size - stroke) / 2
    return [
        Box(0, top, size, size, BLACK, radius=size / 2),
        Box(left, top + size * 0.18, stroke, size * 0.4, WHITE, radius=stroke / 3),
        Box(left, top + size * 0.66, stroke, stroke, WHITE, radius=stroke / 2),
    ]
