"""Columns and tables that a plain text draws with spaces."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ksr.importing.columns import Run, columns_of
from ksr.importing.model import Line

_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_PROSE = 25
"""Characters that make a cell look like a line of running text."""
_LETTER, _LINE = 6, 12
"""The size of a character's place, in points."""


def with_columns_in_order(page: list[Line]) -> list[Line]:
    """Text that was extracted with its layout has the columns side by side in each line."""
    if not _has_columns(page) or any(line.level or line.alone for line in page):
        return page
    runs = [
        Run(
            cell[0], (line.indent + cell.start()) * _LETTER, (line.indent + cell.end()) * _LETTER, -index * _LINE, _LINE
        )
        for index, line in enumerate(page)
        for cell in _CELL.finditer(line.text)
    ]
    lines = []
    for rows in columns_of(runs):
        left, above = min(row[0].left for row in rows), None
        for row in rows:
            index = round(-row[0].base / _LINE)
            if above is not None and index > above + 1:
                lines.append(Line("", page[index].place))
            text, indent = "   ".join(run.text for run in row), round((row[0].left - left) / _LETTER)
            lines.append(replace(page[index], text=text, indent=indent))
            above = index
    return lines


def with_spaced_tables(lines: list[Line]) -> Iterator[Line]:
    """Lines in a row with as many wide gaps each get tabs between their cells."""
    for _, group in groupby(lines, key=lambda line: len(_cells(line))):
        rows = list(group)
        yield from (replace(row, text="\t".join(_cells(row))) for row in rows) if _is_table(rows) else rows


def _is_table(rows: list[Line]) -> bool:
    cells = [_cells(row) for row in rows]
    if len(rows) < 2 or len(cells[0]) < 2 or any(row.alone for row in rows):
        return False
    # Labels with their colons need no table, and their texts may go on in the next line.
    are_labels = all(len(each) == 2 and each[0].endswith(":") for each in cells)
    is_ragged = len({_start(row, each[1]) for row, each in zip(rows, cells, strict=True)}) > len(rows) / 2
    is_justified = is_ragged and len({row.indent + len(row.text) for row in rows}) == 1
    return not are_labels and not (is_justified and any(row.text[0].islower() for row in rows))


def _has_columns(page: list[Line]) -> bool:
    divided = [
        (index, cells)
        for index, line in enumerate(page)
        if len(cells := [cell for cell in _cells(line) if len(cell) >= _PROSE]) > 1
    ]
    # A table's cells begin a text each, where columns go on in mid-sentence.
    running = sum(cells[0][0].islower() or cells[1][0].islower() for _, cells in divided)
    # Justified lines have wide gaps too, but not one below the other.
    gutters = {(index, _start(page[index], cells[1])) for index, cells in divided}
    return running >= 3 and sum((index + 1, start) in gutters for index, start in gutters) >= 2


def _start(line: Line, cell: str) -> int:
    return line.indent + line.text.rindex(cell)


def _cells(line: Line) -> list[str]:
    return _CELL.findall(line.text) if "   " in line.text else []
