"""Tables, found by their borders, by how their cells are stored or else by short cells that stand in a grid."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import add

from ksr.importing.readers.markers import split_marker
from ksr.importing.readers.pdf.geometry import Grid, PrintedLine, Rectangle, around
from ksr.importing.readers.pdf.lines import Neighbours
from ksr.sentences import ends_sentence

GridCell = list[PrintedLine]

_SHORT = 28
"""The characters of a cell that is no running text."""


def grids_in(lines: list[PrintedLine], ruled: Iterable[Grid], has_order: bool) -> list[Grid]:
    grids = list(filter(_is_table, ruled))

    def unused() -> list[PrintedLine]:
        used = {line for grid in grids for row in grid for cell in row for line in cell}
        return [line for line in lines if line not in used]

    stored = filter(_is_table, map(_in_columns, _stored_tables(unused())))
    grids += stored if has_order else filter(None, map(_seen_table, stored))
    short = [line for line in unused() if len(line.text) <= _SHORT and not ends_sentence(line.text)]
    return grids + list(filter(_is_table, map(_in_columns, _stacked_tables(short, Neighbours(lines)))))


def _place(lines: list[PrintedLine]) -> Rectangle:
    return around(line.place for line in lines)


def _stored_tables(lines: list[PrintedLine]) -> Iterator[Grid]:
    """Programs store a table cell by cell: downwards within a cell, then to the right, then back to the left."""
    table: Grid = []
    for row in _stored_rows(lines):
        place, size = _place([line for cell in row for line in cell]), row[0][0].size
        above = _place([line for cell in table[-1] for line in cell]) if table else place
        if table and not (
            len(row) > 1 and -0.2 * size < above.bottom - place.top < 3 * size and above.overlap(place) > 0
        ):
            yield table
            table = []
        table += [row] if len(row) > 1 else []
    if table:
        yield table


def _stored_rows(lines: list[PrintedLine]) -> Iterator[list[GridCell]]:
    row: list[GridCell] = []
    for line in lines:
        last = row[-1][-1] if row else line
        is_below = 0.5 * line.size < last.base - line.base < 1.6 * line.size and last.place.overlap(line.place) > 0
        if is_below and (len(row) == 1 or line.place.left > _place(row[-2]).right):
            row[-1].append(line)
        elif row and line.place.left > last.place.right and (beside := _beside(row[-1], line)):
            if len(row) == 1 and len(beside) < len(row[0]):
                yield [row[0][: -len(beside)]]
                row = [beside]
            row.append([line])
        else:
            yield from [row] if row else []
            row = [[line]]
    yield from [row] if row else []


def _beside(cell: GridCell, line: PrintedLine) -> GridCell:
    """The cell's last lines that are level with the line, or with the cell that it opens. At most eight."""
    level = [each for each in cell[-9:] if each.base < line.base + 0.75 * line.size]
    is_near = level and level[0].base > line.base - 2 * line.size and len(level) <= 8
    return level if is_near else cell if len(cell) <= 3 and 0 < cell[-1].base - line.base < line.size else []


def _stacked_tables(lines: list[PrintedLine], everything: Neighbours) -> Iterator[Grid]:
    """Columns of at least three short lines, side by side with nothing between them, of which one holds numbers."""
    neighbours, stacks = Neighbours(lines), {line: [line] for line in lines}
    for line in sorted(lines, key=lambda line: -line.base):
        above = next((other for other in neighbours.of(line, 0.6, 3) if other.place.overlap(line.place) > 0), None)
        if above and stacks[above][-1] is above:
            stacks[above].append(line)
            stacks[line] = stacks[above]
    used: set[PrintedLine] = set()
    for head in sorted((line for line, stack in stacks.items() if stack[0] is line), key=lambda line: line.place.left):
        rows = [_level_with(line, everything, stacks) for line in stacks[head] if line not in used]
        rows = [row for row in rows if len(row) > 1 and not used.intersection(row)]
        has_numbers = sum(any(not any(map(str.isalpha, cell.text)) for cell in row) for row in rows) >= len(rows) - 1
        if len(rows) >= max(3, len(stacks[head]) - 1) and has_numbers:
            used.update(cell for row in rows for cell in row)
            yield [[[cell] for cell in row] for row in rows]


def _level_with(line: PrintedLine, everything: Neighbours, stacks: dict[PrintedLine, GridCell]) -> list[PrintedLine]:
    row = [line]
    for other in sorted(everything.of(line, -0.3, 0.3), key=lambda other: other.place.left):
        if other.place.left > row[-1].place.right:
            if len(stacks.get(other, ())) < 3 or other.place.left - row[-1].place.right > 30 * line.size:
                break
            row.append(other)
    return row


def _in_columns(rows: Grid) -> Grid:
    """With an empty cell wherever a row has none under a column. Nothing if the cells are in no columns."""
    most = max(map(len, rows))
    full = [row for row in rows if len(row) == most]
    columns = [_place([line for row in full for line in row[at]]) for at in range(most)]
    if len(rows) < 2 or len(full) < 2 or any(one.right > other.left for one, other in pairwise(columns)):
        return []
    grid: Grid = []
    for row in rows:
        grid.append([[] for _ in columns])
        for cell in row:
            place = _place(cell)
            nearest, second = sorted(range(most), key=lambda at: -columns[at].overlap(place))[:2]
            grid[-1][nearest] += cell
            # A value that is centred between two columns is for both.
            one, other = (abs(columns[at].centre - place.centre) for at in (nearest, second))
            if len(row) < most and nearest and second and abs(one - other) < 0.2 * (one + other):
                grid[-1][second] += cell
    for upper, lower in pairwise(grid):
        # So is one that is centred between two rows.
        both = [(one[0].base, other[0].base) for one, other in zip(upper, lower, strict=True) if one and other]
        for at, cell in enumerate(map(add, upper, lower)):
            if both and len(cell) == 1 and abs(2 * cell[0].base - sum(both[0])) < 0.3 * (both[0][0] - both[0][1]):
                upper[at] = lower[at] = cell
    return grid


def _seen_table(lines: Grid) -> Grid:
    """In a scan, any lines that happen to be level make a row. A table has a head, full rows and small cells."""
    grid = lines[:1]
    for row in lines[1:]:
        if len(grid) > 1 and any(re.match(r"[a-zäöü]\w* \S|\(", cell[0].text) for cell in row if cell):
            grid[-1] = list(map(add, grid[-1], row))
        else:
            grid.append(row)
    cells = [cell for row in grid for cell in row]
    has_head = all(len(line.text) <= _SHORT for cell in grid[0] for line in cell)
    is_full = sum(map(all, grid)) >= 0.7 * len(grid) and len(cells) > 5 and max(map(len, cells)) < 5
    return grid if has_head and is_full and any(len(line.text) > 3 for cell in cells for line in cell) else []


def _is_table(grid: Grid) -> bool:
    """Columns of text, lists and captions also stand side by side."""
    if not grid:
        return False
    columns = [[" ".join(line.text for line in cell) for cell in column if cell] for column in zip(*grid, strict=True)]
    columns = [column for column in columns if column]
    texts = [text for column in columns for text in column]
    has_short_column = any(max(map(len, column)) <= _SHORT for column in columns)
    are_items = sum(bool(split_marker(text)[0]) for text in texts) > len(texts) / 2
    are_counts = sum(text[0].isdigit() and sum(map(str.isalpha, text)) > 3 for text in texts) > 0.7 * len(texts)
    runs_on = all(
        sum(text[0].islower() for text in column) > len(column) / 3 and max(map(len, column)) > 15 for column in columns
    )
    are_items |= len(columns) == 2 and columns[0][:3] == ["1", "2", "3"] and max(map(len, columns[1])) > _SHORT
    is_large = len(texts) > 4 or all(len(text) <= _SHORT for text in texts)
    return (
        has_short_column
        and is_large
        and any(map(str.isalpha, "".join(texts)))
        and not (are_items or are_counts or runs_on)
    )
