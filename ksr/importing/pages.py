"""A PDF's pages as lines: headings by their type size, paragraphs by the space between them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ksr.importing.columns import Row, Run, columns_of, rows_of
from ksr.importing.model import BOLD, LONGEST_HEADING, Line
from ksr.importing.tables import with_tabbed_tables

_MARKER = re.compile(r"\x02?(?:[^\w\s]|o|\(?(?:\d{1,2}|[a-z])[.)])\x02?")
_LARGER = 1.12
"""Type beyond this multiple of the body's size is a heading's."""
_MARGIN = 0.1
"""The share of a page's height at its top and bottom in which headers and footers stand."""


@dataclass(frozen=True, slots=True)
class Page:
    runs: list[Run]
    height: float


def lines_of(pages: list[Page]) -> list[Line]:
    sizes: Counter[float] = Counter()
    for page in pages:
        for run in page.runs:
            sizes[run.size] += len(run.text)
    body = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > _LARGER * body), reverse=True)
    levels = {size: min(level, 6) for level, size in enumerate(larger, 1)}
    lines: list[Line] = []
    for number, page in enumerate(pages, 1):
        top, rows, bottom = _split_margins(page, body)
        banner = rows[: _has_banner(rows, body)]
        columns = [banner] if banner else []
        columns += columns_of([run for row in rows[len(banner) :] for run in _with_markers_attached(row)])
        lines += (_margin_line(row, number, levels) for row in top)
        lines += with_tabbed_tables([line for column in columns for line in _column_lines(column, number, levels)])
        lines += (_margin_line(row, number, levels) for row in bottom)
    return lines


def _split_margins(page: Page, body: float) -> tuple[list[Row], list[Row], list[Row]]:
    """Rows near the edge that stand apart from the rest are kept out of the columns."""
    rows = rows_of(page.runs)

    def is_apart(index: int) -> bool:
        return 0 < index < len(rows) and rows[index - 1][0].base - rows[index][0].base > 1.7 * body

    def is_small(part: list[Row]) -> bool:
        return all(run.size <= _LARGER * body for row in part for run in row)

    high, low = (1 - _MARGIN) * page.height, _MARGIN * page.height
    top = next((n for n in (1, 2) if is_apart(n) and rows[n - 1][0].base > high and is_small(rows[:n])), 0)
    ends = (len(rows) - 1, len(rows) - 2)
    bottom = next((n for n in ends if n >= top and is_apart(n) and rows[n][0].base < low), len(rows))
    return rows[:top], rows[top:bottom], rows[bottom:]


def _has_banner(rows: list[Row], body: float) -> bool:
    """A title above the columns comes first, whichever of them it happens to stand over."""
    if len(rows) < 2:
        return False
    size = min(run.size for run in rows[0])
    return size >= 1.5 * body and all(run.size < size for row in rows[1:] for run in row)


def _margin_line(row: Row, page: int, levels: dict[float, int]) -> Line:
    return Line("\t".join(run.text for run in row), page, level=levels.get(row[0].size, 0), at_edge=True)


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


def _column_lines(rows: list[Row], page: int, levels: dict[float, int]) -> Iterator[Line]:
    left = min(row[0].left for row in rows)
    steps = sorted(above[0].base - row[0].base for above, row in pairwise(rows))
    leading = steps[len(steps) // 4] if steps else 0
    size_above = 0.0
    for index, row in enumerate(rows):
        size = max(row, key=lambda run: len(run.text)).size
        step = rows[index - 1][0].base - row[0].base if index else 0
        text = _row_text(row, [*rows[max(index - 1, 0) : index], *rows[index + 1 : index + 3]])
        if step > max(min(1.2 * leading, 1.7 * size), 1.35 * size):
            yield Line("", page)
        is_heading = len(text) <= LONGEST_HEADING and (sum(map(str.isalpha, text)) > 1 or size == size_above)
        size_above = size
        level = levels.get(size, 0) if is_heading else 0
        yield Line(text, page, indent=int((row[0].left - left) / max(size, 1) * 2), level=level)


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
