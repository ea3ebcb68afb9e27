"""Table rows as lines that can be read, and found, one at a time."""

from collections.abc import Sequence
from dataclasses import replace

from ksr.importing.model import BOLD, Line

_LONGEST_LABEL = 40
_WRAPPED_CELL = 30


def table_lines(rows: Sequence[tuple[int, list[str]]], *, headed: bool) -> list[Line]:
    """From the place and cells of each row. A wide table labels each cell: `Farm – Cost: 2; Size: 1`."""
    rows = [(place, _single([" ".join(cell.replace(BOLD, "").split()) for cell in cells])) for place, cells in rows]
    head = rows[0][1] if headed and len(rows) > 1 else []
    labels = head if len(head) > 2 and max(map(len, head)) <= _LONGEST_LABEL else []
    lines = []
    for index, (place, cells) in enumerate(rows):
        filled = [cell for cell in cells if cell]
        if index == 0 and head and filled:
            lines.append(Line(" / ".join(filled).rstrip(":") + ":", place, alone=True))
        elif len(filled) == 1:
            lines.append(Line(filled[0], place))
        elif filled:
            values = [f"{_label(labels, column)}{cell}" for column, cell in enumerate(cells) if cell][1:]
            lines.append(
                Line(f"- {filled[0].rstrip(':')}{' –' if labels else ':'} {'; '.join(values)}", place, alone=True)
            )
    return lines


def with_tabbed_tables(lines: list[Line]) -> list[Line]:
    """Lines whose cells are separated by tabs, as word processors and spreadsheets copy them, become rows."""
    result: list[Line] = []
    run: list[Line] = []
    for line in lines:
        if ("\t" in line.text and not line.level) or (run and not line.text):
            run.append(line)
        else:
            result += [*_tabbed(run), line]
            run = []
    return result + _tabbed(run)


def _tabbed(lines: list[Line]) -> list[Line]:
    rows = _unwrapped([(line.place, line.text.split("\t")) for line in lines if line.text])
    # A tab also follows a bullet, a number or a count, and is then only a space.
    if len(rows) > 1 and all(len(cells[0].strip(BOLD + " .)")) > 2 or len(cells) > 2 for _, cells in rows):
        ending = [] if lines[-1].text else lines[-1:]
        return table_lines(rows, headed=_has_head([cells for _, cells in rows])) + ending
    return [replace(line, text=" ".join(line.text.split())) for line in lines]


def _unwrapped(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Where all cells begin in lower case below a row that does not, they are that row's second line."""
    merged: list[tuple[int, list[list[str]]]] = []
    for place, cells in rows:
        above = merged[-1][1] if merged else []
        is_wrapped = len(above) == len(cells) and above[0][0][:1].isupper() and len(above[-1][-1]) > _WRAPPED_CELL
        if is_wrapped and all(cell[:1].islower() for cell in cells):
            for parts, cell in zip(above, cells, strict=True):
                parts.append(cell)
        else:
            merged.append((place, [[cell] for cell in cells]))
    return [(place, [" ".join(parts) for parts in cells]) for place, cells in merged]


def _has_head(rows: list[list[str]]) -> bool:
    """Whether the first row names the columns: it is bold, or has words where the next has numbers."""
    first, second = ("".join(cells) for cells in rows[:2])
    if len(rows[0]) != len(rows[1]):
        return False
    if rows[0][-1].endswith(BOLD) and not rows[1][-1].endswith(BOLD):
        return True
    return len(rows[0]) > 2 and not any(map(str.isdigit, first)) and any(map(str.isdigit, second))


def _single(cells: list[str]) -> list[str]:
    """Player aids are printed twice side by side, to be cut apart."""
    filled = [cell for cell in cells if cell]
    half = len(filled) // 2
    return filled[:half] if half and filled[:half] == filled[half:] and len("".join(filled)) > 24 else cells


def _label(labels: list[str], column: int) -> str:
    return f"{labels[column].rstrip(':')}: " if column < len(labels) and labels[column] else ""
