"""Pieces of a line joined again: across an icon, after a bullet or a drop cap. Doubled text is kept once."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

from ksr.importing.readers.markers import LONE_MARKER
from ksr.importing.readers.pdf.geometry import PrintedLine, around

_MOST_NEIGHBOURS = 200


class Neighbours:
    """Finds lines by their height, so that a crowded page does not take the square of the time."""

    def __init__(self, lines: Iterable[PrintedLine]) -> None:
        self._lines = sorted(lines, key=lambda line: line.base)
        self._bases = [line.base for line in self._lines]

    def of(self, line: PrintedLine, low: float, high: float) -> list[PrintedLine]:
        """The others whose baselines are from `low` to `high` times its type size above its own."""
        start, end = (bisect_left(self._bases, line.base + share * line.size) for share in (low, high))
        return [
            other
            for other in self._lines[start : min(end, start + _MOST_NEIGHBOURS)]
            if other is not line and other.turn == line.turn
        ]


def without_doubles(lines: list[PrintedLine]) -> list[PrintedLine]:
    """Outlines and shadows draw a text several times. The last one is on top."""
    neighbours = Neighbours(lines)

    def is_covered(line: PrintedLine) -> bool:
        others = (
            other for other in neighbours.of(line, -0.35, 0.35) if other.place.holds(line.place, 0.35 * line.size)
        )
        text = line.text.replace(" ", "")
        return any(
            text in other.text.replace(" ", "") and (len(other.text), other.order) > (len(line.text), line.order)
            for other in others
        )

    return [line for line in lines if not is_covered(line)]


def with_openers(lines: list[PrintedLine]) -> list[PrintedLine]:
    """Each bullet, item's number and drop cap joins the line that it opens."""
    neighbours, words = Neighbours(lines), " ".join(line.text for line in lines)
    changed: dict[PrintedLine, PrintedLine | None] = {}
    for opener in lines:
        is_cap = len(opener.text) == 1 and opener.text.isupper()
        if opener in changed or not (is_cap or LONE_MARKER.fullmatch(opener.text)):
            continue
        near = neighbours.of(opener, -0.1, 0.8) if is_cap else neighbours.of(opener, -0.5, 0.7)
        right = [o for o in near if -0.3 * o.size < o.place.left - opener.place.right < (1 if is_cap else 3.5) * o.size]
        right = [other for other in right if other not in changed and any(map(str.isalpha, other.text))]
        if not is_cap and right:
            # A large number stands beside two lines, and opens the upper one.
            line = min(
                right, key=lambda other: (round((other.place.left - opener.place.right) / other.size), -other.base)
            )
            spans, place = [(line.face, opener.text + " "), *line.spans], line.place._replace(left=opener.place.left)
            changed |= {opener: None, line: replace(line, spans=spans, place=place)}
        elif right and right[-1].size < opener.size / 1.6 and right[-1].text[0].islower():
            line, (face, text) = right[-1], right[-1].spans[0]
            is_word = (
                opener.text in "AI" and words.count(f" {line.text.split()[0]} ") > 1 and len(line.text.split()[0]) > 2
            )
            spans = [(face, opener.text + " " * is_word + text.lstrip()), *line.spans[1:]]
            changed |= {opener: None, line: replace(line, spans=spans)}
    return [kept for line in lines if (kept := changed.get(line, line))]


def across_gaps(lines: list[PrintedLine], has_order: bool) -> list[PrintedLine]:
    """A gap within a line is an icon or a wide space, unless the lines around it have it too."""
    neighbours = Neighbours(lines)
    following: dict[PrintedLine, PrintedLine] = {}
    taken: set[PrintedLine] = set()
    for line in lines:
        level = neighbours.of(line, -0.3, 0.3)
        right = [o for o in level if o.place.left > max(line.place.right - 0.3 * o.size, line.place.left)]
        other = min(right, key=lambda other: other.place.left, default=None)
        if other and other not in taken and _goes_on(line, other, neighbours, has_order):
            following[line] = other
            taken.add(other)
    joined = []
    for line in (line for line in lines if line not in taken):
        parts, spans = [line], list(line.spans)
        while other := following.get(parts[-1]):
            is_apart = other.place.left - parts[-1].place.right > 0.12 * other.size
            spans += [(other.spans[0][0], " " * is_apart + other.spans[0][1]), *other.spans[1:]]
            parts.append(other)
        joined.append(replace(line, spans=spans, place=around(part.place for part in parts)) if parts[1:] else line)
    return joined


def _goes_on(line: PrintedLine, other: PrintedLine, neighbours: Neighbours, has_order: bool) -> bool:
    size, start, end = min(line.size, other.size), line.place.right, other.place.left
    if other.resumes and other.order == line.order + 1:
        return True
    if max(line.size, other.size) > 1.35 * size or end - start > 6 * size:
        return False
    if end - start < 0.4 * size:
        return True
    near = [each for each in neighbours.of(other, -1.7, 1.7) if abs(each.base - other.base) > 0.5 * size]
    is_bridged = any(each.place.left < start and end < each.place.right for each in near)
    is_column = any(abs(each.place.left - end) < 1 for each in near)
    if not has_order:
        return is_bridged and not is_column and end - start < 3.5 * size
    is_next = 0 < other.order - line.order <= 2
    return not is_column and (
        (is_next and (is_bridged or end - start < 2.5 * size)) or (is_bridged and end - start < 1.5 * size)
    )
