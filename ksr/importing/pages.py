"""A PDF's pages as lines: headings by their type size, paragraphs by the space between them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ksr.importing.columns import Row, Run, columns_of
from ksr.importing.insets import with_insets_moved
from ksr.importing.margins import Margins, Page
from ksr.importing.model import BOLD, LONGEST_HEADING, Line
from ksr.importing.repair import Hyphenation
from ksr.importing.tables import with_tabbed_tables

_MARKER = re.compile(r"\x02?(?:[^\w\s]|o|\(?(?:\d{1,2}|[a-z])[.)])\x02?")
_LARGER = 1.12
"""Type beyond this multiple of the body's size is a heading's."""
_SMALLER = 0.92
"""Type below this multiple is a box's or a caption's."""


def lines_of(pages: list[Page]) -> list[Line]:
    sizes: Counter[float] = Counter()
    for page in pages:
        for run in page.runs:
            sizes[run.size] += len(run.text)
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > _LARGER * body), reverse=True)
    levels = {size: min(level, 6) for level, size in enumerate(larger, 1)}
    margins = Margins(pages, body, _LARGER * body)
    lines: list[Line] = []
    for number, page in enumerate(pages, 1):
        top, rows, bottom = margins.split(page)
        banner = rows[: _has_banner(rows, body)]
        columns = [banner] if banner else []
        columns += columns_of([run for row in rows[len(banner) :] for run in _with_markers_attached(row)])
        text = [line for column in columns for line in _column_lines(_with_cells_joined(column), number, levels, body)]
        lines += (_margin_line(row, number) for row in top)
        lines += with_tabbed_tables(text)
        lines += (_margin_line(row, number) for row in bottom)
    return list(with_insets_moved(lines))


def _has_banner(rows: list[Row], body: float) -> bool:
    """A title above the columns comes first, whichever of them it happens to stand over."""
    if len(rows) < 2:
        return False
    size = min(run.size for run in rows[0])
    return size >= 1.5 * body and all(run.size < size for row in rows[1:] for run in row)


def _margin_line(row: Row, page: int) -> Line:
    return Line("\t".join(run.text for run in row), page, at_edge=True)


def _with_markers_attached(row: Row) -> Row:
    """A bullet is often drawn on its own, and would look like a column."""
    joined: Row = []
    for run in row:
        if joined and _MARKER.fullmatch(marker := joined[-1].text) and run.left - joined[-1].right < 3 * run.size:
            text = "•" if marker == "o" else marker.replace(BOLD, "")
            joined[-1] = replace(run, text=f"{text} {run.text}", left=joined[-1].left)
        else:
            joined.append(run)
    return joined


def _with_cells_joined(rows: list[Row]) -> list[Row]:
    """A row that lacks a table's first cell, and begins where the others do, goes on with those."""
    joined: list[Row] = []
    for above, row in zip([[], *rows], rows, strict=False):
        cells = {round(run.left): index for index, run in enumerate(joined[-1]) if index} if joined else {}
        if all(round(run.left) in cells and above[0].base - run.base < 1.35 * run.size for run in row):
            for run in row:
                cell = joined[-1][index := cells[round(run.left)]]
                joined[-1][index] = replace(cell, text=Hyphenation(()).ending(cell.text, run.text) + run.text)
        else:
            joined.append(list(row))
    return joined


def _column_lines(rows: list[Row], page: int, levels: dict[float, int], body: float) -> Iterator[Line]:
    left = min(row[0].left for row in rows)
    steps = sorted(above[0].base - row[0].base for above, row in pairwise(rows))
    leading = steps[len(steps) // 4] if steps else 0
    size_above = 0.0
    for index, row in enumerate(rows):
        size = max(row, key=lambda run: len(run.text)).size
        step = rows[index - 1][0].base - row[0].base if index else 0
        text = _row_text(row, [*rows[max(index - 1, 0) : index], *rows[index + 1 : index + 3]])
        small = size < _SMALLER * body
        if step > max(min(1.2 * leading, 1.7 * size), 1.35 * size):
            yield Line("", page, small=small)
        is_heading = len(text) <= LONGEST_HEADING and (sum(map(str.isalpha, text)) > 1 or size == size_above)
        size_above = size
        level = levels.get(size, 0) if is_heading else 0
        yield Line(text, page, indent=int((row[0].left - left) / max(size, 1) * 2), level=level, small=small)


def _row_text(row: Row, neighbours: list[Row]) -> str:
    """A gap divides cells if the rows nearby have it too; otherwise an icon stood there, or the line is justified."""
    edges = {edge for other in neighbours for run in other[1:] for edge in _edges(run)}
    parts = [row[0].text]
    for before, run in pairwise(row):
        gap = (run.left - before.right) / max(run.size, 1)
        is_cell = gap > 0.9 and not edges.isdisjoint(_edges(run))
        parts += ["\t" if is_cell else " " if abs(gap) > 0.15 else "", run.text]
    return "".join(parts)


def _edges(run: Run) -> list[tuple[str, int]]:
    """Where a cell may be aligned. Only numbers count on the right, where all justified lines end."""
    edges = [("left", round(run.left * 2)), ("middle", round(run.left + run.right))]
    return [*edges, ("right", round(run.right * 2))] if run.text[-1].isdigit() else edges
