"""Tables whose cells have borders. Only those show for certain which rows and columns a merged cell covers."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import Grid, PrintedLine, Rectangle

_MOST_CELLS, _MOST_LINES = 600, 15
_SLACK, _PICTURE = 3, 100


def ruled_grids(lines: list[PrintedLine], artwork: Artwork) -> Iterator[Grid]:
    """A merged cell is the same list in every place that it covers."""
    cells: dict[Rectangle, list[PrintedLine]] = {}
    for line in sorted(lines, key=lambda line: (-round(line.base), line.place.left)):
        if border := artwork.border_around(line.place):
            cells.setdefault(border, []).append(line)
    tables: list[list[Rectangle]] = []
    for cell in cells if len(cells) <= _MOST_CELLS else ():
        touched = [table for table in tables if any(_are_neighbours(cell, other) for other in table)]
        tables = [table for table in tables if table not in touched]
        tables.append([cell, *(other for table in touched for other in table)])
    for table in tables:
        xs = _middles(side for cell in table for side in (cell.left, cell.right))
        ys = _middles(side for cell in table for side in (cell.bottom, cell.top))
        grid: Grid = [[[] for _ in xs] for _ in ys]
        for cell in table:
            for row in grid[bisect_right(ys, cell.bottom) : bisect_right(ys, cell.top)]:
                for column in range(bisect_right(xs, cell.left), bisect_right(xs, cell.right)):
                    row[column] = cells[cell]
        if len(xs) > 1 and _has_single_rows(grid[::-1]):
            yield grid[::-1]


def _are_neighbours(one: Rectangle, other: Rectangle) -> bool:
    """A column of pictures may stand between them."""
    return one.distance(other) < (_PICTURE if abs(one.top - other.top) + abs(one.bottom - other.bottom) < 1 else _SLACK)


def _has_single_rows(grid: Grid) -> bool:
    """Lines also divide a page's columns, or only the head and groups of rows, and then a `cell` holds many rows."""
    cells = [cell for row in grid for cell in row]
    has_names = any(max(map(len, column)) == 1 for column in zip(*grid[1:], strict=True))
    has_stacks = any(len({round(line.base) for line in cell if line.text.isdecimal()}) > 1 for cell in cells)
    return has_names and not has_stacks and all(map(any, grid)) and max(map(len, cells)) <= _MOST_LINES


def _middles(sides: Iterable[float]) -> list[float]:
    return [(one + other) / 2 for one, other in pairwise(sorted(sides)) if other - one > _SLACK]
