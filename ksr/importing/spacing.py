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
    filled = [line for line in page if line.text]
    divided = [cells for line in filled if len(cells := [cell for cell in _cells(line) if len(cell) >= _PROSE]) > 1]
    # A table's cells begin a text each, where columns go on in mid-sentence.
    running = sum(cells[0][0].islower() or cells[1][0].islower() for cells in divided)
    if running < 3 or any(line.level or line.alone for line in filled):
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
    for count, group in groupby(lines, key=lambda line: len(_cells(line))):
        rows = list(group)
        is_table = count > 1 and len(rows) > 1 and not any(row.alone for row in rows)
        yield from (replace(row, text="\t".join(_cells(row))) for row in rows) if is_table else rows


def _cells(line: Line) -> list[str]:
    return _CELL.findall(line.text) if "   " in line.text else []
