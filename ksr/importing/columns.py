"""The reading order of a page: down each column, and across whatever spans them."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise

_DEEPEST = 6
_MOST_GUTTERS = 12


@dataclass(frozen=True, slots=True)
class Run:
    """Letters that stand side by side. Measures are in points, from the bottom left of the page."""

    text: str
    left: float
    right: float
    base: float
    size: float
    turned: bool = False


Row = list[Run]


def rows_of(runs: list[Run]) -> list[Row]:
    """The runs that share a line, from the top down and from left to right."""
    rows: list[Row] = []
    for run in sorted(runs, key=lambda run: -run.base):
        if rows and rows[-1][0].base - run.base < 0.45 * max(run.size, rows[-1][0].size):
            rows[-1].append(run)
        else:
            rows.append([run])
    return [sorted(row, key=lambda run: run.left) for row in rows]


def columns_of(runs: list[Run], depth: int = 0) -> list[list[Row]]:
    """The page's columns and spanning parts in reading order, each as its rows."""
    rows = rows_of(runs)
    gutters = _gutters(runs) if depth < _DEEPEST else []
    divisions = [(gutter, _bands(rows, gutter)) for gutter in gutters]
    gutter, bands = max(divisions, key=lambda division: _divided(division[1]), default=(0.0, []))
    if not _divided(bands):
        return [rows] if rows else []
    columns = []
    for is_divided, band in bands:
        for part in _sides(band, gutter) if is_divided else ([run for row in band for run in row],):
            columns += columns_of(part, depth + 1)
    return columns


def _gutters(runs: list[Run]) -> list[float]:
    """Just left of where many lines begin."""
    starts = Counter(round(run.left) for run in runs)
    return sorted(start - 2.0 for start, _ in starts.most_common(_MOST_GUTTERS))


def _divided(bands: list[tuple[bool, list[Row]]]) -> int:
    return sum(len(row) for is_divided, band in bands if is_divided for row in band)


def _sides(rows: list[Row], gutter: float) -> tuple[list[Run], list[Run]]:
    runs = [run for row in rows for run in row]
    return [run for run in runs if run.left < gutter], [run for run in runs if run.left >= gutter]


def _bands(rows: list[Row], gutter: float) -> list[tuple[bool, list[Row]]]:
    """Stretches of rows, each with whether the gutter divides it into columns."""
    bands: list[tuple[bool, list[Row]]] = []
    for crosses, group in groupby(rows, key=lambda row: any(run.left < gutter < run.right for run in row)):
        stretch = list(group)
        is_last = stretch[-1] is rows[-1]
        for band in [stretch] if crosses else _stacked(stretch, gutter, is_last):
            is_divided = not crosses and _are_columns(*_sides(band, gutter))
            if bands and not is_divided and not bands[-1][0]:
                bands[-1][1].extend(band)
            else:
                bands.append((is_divided, band))
    return bands


def _stacked(rows: list[Row], gutter: float, is_last: bool) -> list[list[Row]]:
    """A large heading after a gap in both columns belongs to neither, though it is too short to cross the gutter."""
    sizes = sorted(run.size for row in rows for run in row)
    usual = sizes[len(sizes) // 2]
    last_right = max((index for index, row in enumerate(rows) if row[-1].left >= gutter), default=0)
    stacks = [[rows[0]]]
    for index, (above, row) in enumerate(pairwise(rows), 1):
        is_heading = row[0].size > 1.1 * usual and row[-1].left < gutter
        is_apart = above[0].base - row[0].base > row[0].size + 1.2 * usual
        heads_columns = index < last_right and is_apart and rows[index + 1][0].base < row[0].base - row[0].size
        heads_wide_text = index > last_right and index == len(rows) - 1 and not is_last
        if is_heading and (heads_columns or heads_wide_text):
            stacks.append([])
        stacks[-1].append(row)
    return stacks


def _are_columns(left: list[Run], right: list[Run]) -> bool:
    """Columns hold running text. The short cells of a table are read across."""
    if len(left) < 2 or not right:
        return False
    if _is_prose(left) and _is_prose(right):
        return True
    bases = {round(run.base) for run in left}
    aligned = sum(round(run.base) in bases for run in right)
    if len(right) > 1 and aligned < 0.6 * len(right) and {run.size for run in left}.isdisjoint(r.size for r in right):
        return True  # Text flows around a box.
    return len(left) > 5 and (aligned < 0.6 * len(right) or (_is_prose(left) and len(right) < len(left) / 5))


def _is_prose(runs: list[Run]) -> bool:
    lengths = sorted(len(run.text) for run in runs)
    return lengths[len(lengths) * 2 // 3] >= 22
