"""Pouring strips into columns and pages, with level columns and the spare room shared out."""

from collections.abc import Sequence
from dataclasses import dataclass

from ksr.render.pdf.marks import Mark, Strip, moved

GUTTER = 20.0
_COST_OF_RESUMING = 45.0
"""How much taller a column may be so that it ends with a whole phase."""
_LONGEST_STICKY_RUN = 4

Column = Sequence[Strip]


@dataclass(frozen=True, slots=True)
class Band:
    """A part of the page: a heading across its width, and strips in one or two columns."""

    strips: Sequence[Strip]
    columns: int = 1
    heading: Sequence[Strip] = ()


@dataclass(frozen=True, slots=True)
class Tier:
    """Columns side by side: a band, or as much of it as one page holds."""

    columns: tuple[Column, ...]
    gap: float
    give: float

    @property
    def height(self) -> float:
        return max(map(_height, self.columns))


Page = list[Tier]


def column_width(width: float) -> float:
    return (width - GUTTER) / 2


def flowed(bands: Sequence[Band], room: float) -> list[Page]:
    pages: list[Page] = [[]]
    for band in bands:
        heading, rest = band.heading, band.strips
        while rest:
            above = [_tier(heading)] if heading else []
            left = room - height_of([*pages[-1], *above, Tier(((),), rest[0].gap, 0)])
            columns, later = _filled(rest, band.columns, left)
            if not columns and not pages[-1]:
                # Not even on an empty page, so the heading is a long one and has to flow as well.
                pages[-1:] = flowed([Band(heading)], room) if heading else [[_tier(rest[:1])]]
                heading, rest = (), rest if heading else rest[1:]
                continue
            if columns:
                pages[-1] += [*above, _tier(*columns)]
                heading, rest = (), later
            if rest:
                pages.append([])
    return pages


def height_of(page: Page) -> float:
    return sum(tier.height for tier in page) + sum(tier.gap for tier in page[1:])


def placed(page: Page, width: float, room: float) -> list[Mark]:
    """The page's marks, spread out towards the height of `room` as far as the gaps give."""
    gives = [min(_height(column, 1) for column in _tall(tier)) - tier.height for tier in page]
    total = sum(gives) + sum(tier.give for tier in page[1:])
    share = min(1, max(0, room - height_of(page)) / total) if total else 0
    marks: list[Mark] = []
    top = 0.0
    for number, (tier, give) in enumerate(zip(page, gives, strict=True)):
        top += tier.gap + tier.give * share if number else 0
        height = tier.height + give * share
        for index, column in enumerate(tier.columns):
            marks += moved(_stacked(column, height), index * (column_width(width) + GUTTER), top)
        top += height
    return marks


def _tall(tier: Tier) -> list[Column]:
    return [column for column in tier.columns if _height(column, 1) >= tier.height]


def _stacked(column: Column, height: float) -> list[Mark]:
    give = sum(strip.give for strip in column[1:])
    share = min(1, (height - _height(column)) / give) if give else 0
    marks: list[Mark] = []
    top = 0.0
    for number, strip in enumerate(column):
        top += strip.gap + strip.give * share if number else 0
        marks += moved(strip.marks, 0, top)
        top += strip.height
    return marks


def _tier(*columns: Column) -> Tier:
    return Tier(columns, columns[0][0].gap, columns[0][0].give)


def _height(column: Column, share: float = 0) -> float:
    return sum(strip.height for strip in column) + sum(strip.gap + strip.give * share for strip in column[1:])


def _filled(strips: Column, count: int, room: float) -> tuple[list[Column], Column]:
    """The columns that fit into the room, and the strips that are left over."""
    columns: list[Column] = []
    rest = strips
    while rest and len(columns) < count and (taken := _fitting(rest, room)):
        columns.append(rest[:taken])
        rest = _resumed(rest[taken:])
    if count == 2 and not rest:
        return _levelled(strips, room) or columns, rest
    return columns, rest


def _fitting(strips: Column, room: float) -> int:
    """How many of the strips go into a column of that height."""
    used, taken = -strips[0].gap, 0
    for number, strip in enumerate(strips, 1):
        used += strip.gap + strip.height
        if used > room:
            break
        if not strip.sticky or number == len(strips) or number - taken > _LONGEST_STICKY_RUN:
            taken = number
    return taken


def _levelled(strips: Column, room: float) -> list[Column]:
    choices = []
    for cut in range(len(strips) - 1, 0, -1):
        columns = [strips[:cut], _resumed(strips[cut:])]
        height = max(map(_height, columns))
        if height <= room and not strips[cut - 1].sticky:
            choices.append((round(height + _COST_OF_RESUMING * bool(strips[cut].resume), 1), columns))
    return min(choices, key=lambda choice: choice[0])[1] if choices else []


def _resumed(strips: Column) -> Column:
    return [strips[0].resume, *strips] if strips and strips[0].resume else strips
