"""What a page draws besides its text, as far as that strikes out, divides, frames or stands within the text."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from ksr.importing.readers.pdf.geometry import Rectangle, around

_MOST_UPRIGHTS, _MOST_SHAPES = 1000, 3000


class Artwork:
    def __init__(self, lines: Sequence[Rectangle] = (), shapes: Sequence[Rectangle] = ()) -> None:
        self._lines, self._shapes = lines, shapes
        uprights = _joined([line for line in lines if line.height >= 4.5][:_MOST_UPRIGHTS])
        self._uprights = sorted((upright.centre, upright) for upright in uprights)
        self._strokes = sorted((line.middle, line) for line in lines if line.height < 4.5)
        self._icons = sorted((shape.middle, shape) for shape in shapes)
        self._turned = {0: self}

    def turned(self, degrees: int) -> "Artwork":
        """As text that is turned so sees it."""
        if degrees % 90:
            return Artwork()
        if degrees not in self._turned:
            parts = ([each.turned(degrees) for each in part] for part in (self._lines, self._shapes))
            self._turned[degrees] = Artwork(*parts)
        return self._turned[degrees]

    def strokes_through(self, place: Rectangle, base: float, size: float) -> list[Rectangle]:
        """Lines at half the height of the small letters. One that runs far beyond the words is an ornament."""
        strokes = _between(self._strokes, base + 0.15 * size, base + 0.5 * size)
        reach = max(size, place.width / 8)
        return [stroke for stroke in strokes if place.holds(stroke, reach) and stroke.width > 1.5 * stroke.height]

    def icons_at(self, base: float, size: float) -> list[Rectangle]:
        """The pictures that could be characters of a line, from left to right. Each may have many parts."""
        shapes = _between(self._icons, base - 0.15 * size, base + 0.8 * size)
        icons: list[Rectangle] = []
        for shape in sorted(shape for shape in shapes if shape.height < 2.6 * size and shape.width < 4 * size):
            narrowest = min(shape.width, icons[-1].width) if icons else 0
            is_part = icons and icons[-1].overlap(shape) > (0.3 * narrowest if narrowest > 0.55 * size else -0.3)
            icons.append(around([icons.pop(), shape]) if is_part else shape)
        return [icon for icon in icons if min(icon.width, icon.height) > 0.25 * size]

    def is_part_of_more(self, icon: Rectangle, letter: Rectangle) -> bool:
        """Whether it is a piece of a larger picture beside the text."""
        return any(
            s.meets(icon) and s.height > 2 * icon.height and not s.meets(letter) for s in self._shapes[:_MOST_SHAPES]
        )

    def border_around(self, place: Rectangle) -> Rectangle | None:
        """The nearest lines around the text, as a table's cell has them. Without a frame, their ends count."""
        x, y = place.left + 1, place.middle
        uprights = [upright for _, upright in self._uprights if upright.bottom < y < upright.top]
        if not (side := min(uprights, key=place.distance, default=None)):
            return None
        # An underline does not reach the side.
        reach = around([place, side])
        strokes = [stroke for _, stroke in self._strokes if stroke.distance(side) < 1.5 < stroke.overlap(reach) - 1.5]
        if not strokes:
            return None
        frame = around([side, *strokes])
        xs, ys = [upright.centre for upright in uprights], [stroke.middle for stroke in strokes]
        (left, right), (bottom, top) = _beside(x, xs, frame[::2]), _beside(y, ys, frame[1::2])
        return border if (border := Rectangle(left, bottom, right, top)).holds(place) else None

    def divides(self, left: float, right: float, height: float) -> bool:
        """Whether a cell's border runs through this gap in a line."""
        return any(
            upright.bottom < height - 1 and height < upright.top for upright in _between(self._uprights, left, right)
        )


def _between(things: list[tuple[float, Rectangle]], low: float, high: float) -> Iterable[Rectangle]:
    return (thing for _, thing in things[bisect_left(things, (low,)) : bisect_left(things, (high,))])


def _joined(uprights: list[Rectangle]) -> list[Rectangle]:
    """Many programs draw a border anew for each row."""
    whole: list[Rectangle] = []
    for upright in sorted(uprights, key=lambda upright: (round(upright.centre), upright.bottom)):
        whole.append(around([whole.pop(), upright]) if whole and whole[-1].distance(upright) < 0.5 else upright)
    return whole


def _beside(point: float, lines: list[float], ends: tuple[float, ...]) -> list[float]:
    """The two of the sorted lines that the point lies between."""
    return [ends[0], *lines, ends[1]][bisect_left(lines, point) :][:2]
