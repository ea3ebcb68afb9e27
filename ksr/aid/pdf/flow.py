"""Pouring strips into columns and pages, with level columns and the spare room shared out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ksr.aid.pdf.marks import Mark, Strip, moved, spaced

GUTTER = 20.0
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

    @property
    def gap(self) -> float:
        return self.columns[0][0].gap

    @property
    def give(self) -> float:
        return self.columns[0][0].give

    @property
    def height(self) -> float:
        return max(map(height_of, self.columns))

    @property
    def stretch(self) -> float:
        """How much taller its tallest column can get."""
        return height_of(max(self.columns, key=height_of), 1) - self.height


Page = list[Tier]


def headed(heading: Sequence[Strip], strips: Sequence[Strip], gap: float = 5) -> Band:
    """Two columns, a fixed gap below their heading."""
    return Band(spaced(strips, gap, 0), 2, heading)


def column_width(width: float) -> float:
    return (width - GUTTER) / 2


def flowed(bands: Sequence[Band], room: float) -> list[Page]:
    pages: list[Page] = [[]]
    for band in bands:
        heading, rest = band.heading, band.strips
        while rest:
            above = [Tier((heading,))] if heading else []
            before = [*pages[-1], *above]
            columns, later = _filled(rest, band.columns, room - height_of(before) - (rest[0].gap if before else 0))
            if not columns and not pages[-1]:
                # Not even on an empty page, so the heading is a long one and has to flow as well.
                pages[-1:] = flowed([Band(heading)], room) if heading else [[Tier((rest[:1],))]]
                heading, rest = (), rest if heading else rest[1:]
                continue
            if columns:
                pages[-1] += [*above, Tier(tuple(columns))]
                heading, rest = (), later
            if rest:
                pages.append([])
    return pages


def height_of(stack: Page | Column, share: float = 0) -> float:
    """With the gaps grown by that share of what they give."""
    return sum(each.height for each in stack) + sum(each.gap + each.give * share for each in stack[1:])


def flaws(page: Page, room: float) -> float:
    """How badly the page is filled, in points: what stays empty, and what is torn apart."""
    empty = max(0, room - height_of(page) - _stretch(page))
    ragged = sum(max(0, tier.height - height_of(column, 0.7)) for tier in page for column in tier.columns)
    torn = sum(column[0].tie for tier in page for column in tier.columns[1:])
    return empty + ragged / 2 + torn


def placed(page: Page, width: float, room: float) -> list[Mark]:
    """The page's marks, spread out towards the height of `room` as far as the gaps give."""
    total = _stretch(page)
    share = min(1, max(0, room - height_of(page)) / total) if total else 0
    marks: list[Mark] = []
    top = 0.0
    for number, tier in enumerate(page):
        top += tier.gap + tier.give * share if number else 0
        height = tier.height + tier.stretch * share
        for index, column in enumerate(tier.columns):
            marks += moved(_stacked(column, height), index * (column_width(width) + GUTTER), top)
        top += height
    return marks


def _stretch(page: Page) -> float:
    return sum(tier.stretch for tier in page) + sum(tier.give for tier in page[1:])


def _stacked(column: Column, height: float) -> list[Mark]:
    give = sum(strip.give for strip in column[1:])
    share = min(1, (height - height_of(column)) / give) if give else 0
    marks: list[Mark] = []
    top = 0.0
    for number, strip in enumerate(column):
        top += strip.gap + strip.give * share if number else 0
        marks += moved(strip.marks, 0, top)
        top += strip.height
    return marks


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
        height = max(map(height_of, columns))
        if height <= room and not strips[cut - 1].sticky:
            choices.append((round(height + strips[cut].tie, 1), columns))
    return min(choices, key=lambda choice: choice[0])[1] if choices else []


def _resumed(strips: Column) -> Column:
    return [replace(strips[0].resume, tie=strips[0].tie), *strips] if strips and strips[0].resume else strips
