"""Glyphs gathered into lines in the order in which they are stored, with the icons and numbers that stand in them."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter

from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import PrintedLine, Rectangle
from ksr.importing.readers.pdf.glyphs import Glyph, shown
from ksr.importing.readers.pdf.ink import Ink
from ksr.importing.readers.pdf.spelling import spans_of, with_accents, with_capitals
from ksr.importing.readers.repair import ICON

_DRAWN = 25
"""The contrast of a line or an icon that can be seen."""
_MOST_NEIGHBOURS = 400


class Runs:
    def __init__(self, glyphs: list[Glyph], artwork: Artwork, ink: Ink) -> None:
        self._artwork, self._ink = artwork, ink
        self.has_struck_text = False
        glyphs = with_capitals(with_accents(glyphs))
        self._justified = set(map(id, _in_justified_lines(glyphs)))
        runs = [kept for run in self._runs(glyphs) for kept in self._unstruck(run)]
        self._by_height = sorted(((run[0].turn, run[0].base, at), run) for at, run in enumerate(runs))
        self._used: set[int] = set()
        self._marked: set[Rectangle] = set()
        filled = list(self._filled([glyph for run in runs for glyph in run]))
        if self._used or self._marked or self.has_struck_text:
            # A glyph that has filled a gap comes twice, and only its copy stays.
            runs = list(self._runs(glyph for glyph in filled if id(glyph) not in self._used))
        for step in (-1, 1):
            for run in runs:
                self._add_icons(run, step)
        self.lines = [_line(run, order) for order, run in enumerate(runs)]

    def _runs(self, glyphs: Iterable[Glyph]) -> Iterator[list[Glyph]]:
        run: list[Glyph] = []
        for glyph in glyphs:
            if run:
                last, size = run[-1], glyph.pen.face.size
                is_next = (
                    last.pen is glyph.pen
                    and last.base == glyph.base
                    and -0.3 * size < glyph.left - last.right < 0.4 * size
                )
                if not (is_next or self._follows(run, glyph)):
                    yield run
                    run = []
            run.append(glyph)
        if run:
            yield run

    def _follows(self, run: list[Glyph], glyph: Glyph) -> bool:
        last = run[-1]
        size, gap = glyph.pen.face.size, glyph.left - last.right
        small, large = sorted((last.pen.face.size, size))
        is_mark = 0.4 * large < small < 0.8 * large and max(last, glyph, key=lambda g: g.base).pen.face.size == small
        reach = 0.7 * large if is_mark and gap < 0.4 * large else min(0.5 * large, 0.8 * small)
        is_stacked = len(run) > 1 and large < 0.8 * run[-2].pen.face.size and (last.text + glyph.text).isdecimal()
        reach = 1.5 * large if is_stacked else reach
        if last.turn != glyph.turn or abs(glyph.base - last.base) >= reach or glyph.left < last.left - 0.6 * small:
            return False
        # A step's or a diagram's large number may stand right beside a line of text.
        is_other = large > 1.25 * small and (last if last.pen.face.size == large else glyph).text in "0123456789.)"
        if gap < 0.4 * small:
            return True
        if (is_other and large > 1.4 * small and gap > 0.5 * small) or self._artwork.turned(last.turn).divides(
            last.right, glyph.left, last.base
        ):
            return False
        # Spaced letters have wide spaces between their words, and a narrow column that is justified has very wide ones.
        is_space = glyph.is_typed and glyph.pen is last.pen
        is_stretched = id(glyph) in self._justified or (is_space and glyph.text.islower() and not last.text.isdigit())
        widest = 4 if is_stretched else 1.3 if is_space else 0.9
        return gap < widest * min(large, 1.5 * small)

    def _unstruck(self, run: list[Glyph]) -> Iterator[list[Glyph]]:
        turn, (place, base, size) = run[0].turn, _measured(run)
        strokes = self._artwork.turned(turn).strokes_through(place, base, size)
        if strokes := [stroke for stroke in strokes if self._ink.contrast(stroke.turned(-turn), 2) > _DRAWN]:
            for glyph in run:
                glyph.is_shown = not any(s.left < (glyph.left + glyph.right) / 2 < s.right for s in strokes)
            kept = shown(run)
            self.has_struck_text |= len(kept) < len(run)
            yield from self._runs(kept)
        else:
            yield run

    def _level_with(self, glyph: Glyph, reach: float) -> list[list[Glyph]]:
        heights = (glyph.base + step * reach * glyph.pen.face.size for step in (-1, 1))
        start, end = (bisect_left(self._by_height, ((glyph.turn, height),)) for height in heights)
        return [run for _, run in self._by_height[start : min(end, start + _MOST_NEIGHBOURS)]]

    def _icons(self, glyph: Glyph, left: float, right: float) -> list[Rectangle]:
        """Those that begin or end in this stretch of the glyph's line, are seen, and have no text on them."""
        icons = self._artwork.turned(glyph.turn).icons_at(glyph.base, glyph.pen.face.size)
        return [
            icon
            for icon in icons
            if icon.left < right and left < icon.right and icon not in self._marked
            if not any(
                icon.left + icon.width / 5 < (other.left + other.right) / 2 < icon.right - icon.width / 5
                for run in self._level_with(glyph, 0.5)
                for other in run
            )
            and self._ink.contrast(icon.turned(-glyph.turn), 1) > _DRAWN
        ]

    def _filled(self, glyphs: list[Glyph]) -> Iterator[Glyph]:
        """A number on an icon is often stored apart. Without a mark, `a [bomb] event` would read as any event."""
        for last, glyph in pairwise([*glyphs[:1], *glyphs]):
            size, start, end = last.pen.face.size, last.right, glyph.left
            if (
                0.7 * size < end - start < 7 * size
                and abs(glyph.base - last.base) < 0.2 * size
                and last.turn == glyph.turn
            ):
                short = (run for run in self._level_with(last, 0.45) if len(run) < 4 and id(run[0]) not in self._used)
                inner = [g for run in short if start - 1 < run[0].left and run[-1].right < end + 1 for g in run]
                fill = [Glyph(g.text, g.left, g.right, last.base, last.pen, g.turn, g.spaced) for g in inner]
                icons = [icon for icon in self._icons(last, start, end) if start < icon.centre < end]
                fill += (
                    Glyph(ICON, max(i.left, start), min(i.right, end), last.base, last.pen, last.turn) for i in icons
                )
                row = [last, *sorted(fill, key=lambda each: each.left), glyph]
                if fill and all(other.left - one.right < 1.2 * size for one, other in pairwise(row)):
                    self._used.update(map(id, inner))
                    self._marked.update(icons)
                    for one, other in pairwise(row):
                        is_word = one.text != "(" and other.text not in ".,;:)!?" and "/" not in one.text + other.text
                        other.spaced = is_word and (other.left - one.right > size / 8 or ICON in one.text + other.text)
                        one.right = max(one.right, other.left - size / 3)
                    yield from row[1:-1]
            yield glyph

    def _add_icons(self, run: list[Glyph], step: int) -> None:
        """Before the line, where they may be bullets, or after it."""
        end = run[-(step > 0)]
        size = end.pen.face.size
        while len(run) > 3 and not (step > 0 and end.text in ".!?"):
            edge = end.right if step > 0 else end.left
            near = self._icons(end, *sorted((edge, edge + step * (1 if step > 0 else 1.5) * size)))
            near = [
                icon
                for icon in near
                if step * (icon.centre - edge) > 0 and abs(icon.middle - end.base - size / 3) < 0.3 * size
            ]
            if not near or (icon := near[-(step < 0)]).height > 1.8 * size or (step > 0 and icon.height < size / 2):
                return
            if self._artwork.turned(end.turn).is_part_of_more(icon, _measured([end])[0]):
                return
            self._marked.add(icon)
            run[0].spaced |= step < 0
            end = Glyph(ICON, icon.left, icon.right, end.base, end.pen, end.turn, step > 0)
            run.insert(len(run) if step > 0 else 0, end)


def _measured(run: list[Glyph]) -> tuple[Rectangle, float, float]:
    """Its place, baseline and type size."""
    middle = _middle(run)
    size, base = middle.pen.face.size, middle.base
    return Rectangle(run[0].left, base - 0.15 * size, max(run[-1].right, run[0].left), base + 0.7 * size), base, size


def _line(run: list[Glyph], order: int) -> PrintedLine:
    place, base, size = _measured(run)
    slope = math.tan(math.radians(run[0].pen.angle - run[0].turn)) * (run[0].pen.angle == run[-1].pen.angle)
    # In a tilted paragraph, only the beginnings of the lines are evenly spaced.
    base -= slope * (_middle(run).left - run[0].left)
    return PrintedLine(spans_of(run, base, slope, size), place, base, order, run[0].turn, run[0].resumes)


def _middle(run: list[Glyph]) -> Glyph:
    return sorted(run, key=attrgetter("pen.face.size"))[len(run) // 2]


def _in_justified_lines(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """The first letters of the words in a line of prose whose spaces are all alike, however wide."""
    row: list[tuple[Glyph, float]] = []
    for last, glyph in pairwise([*glyphs, *glyphs[:1]]):
        size, gap = glyph.pen.face.size, glyph.left - last.right
        if abs(glyph.base - last.base) < 0.3 * size and -size < gap < 5 * size:
            row += [(glyph, gap / size)] if gap > 0.15 * size else []
        elif row:
            gaps = [gap for _, gap in row]
            if row[1:] and max(gaps) - min(gaps) < 0.12 and any(first.text.islower() for first, _ in row):
                yield from (first for first, _ in row)
            row = []
