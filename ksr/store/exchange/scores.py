"""Scores and score sheets, in which BG Stats keeps whatever was typed."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain
from typing import Any

from ksr.formula.values import Points
from ksr.messages import exchange as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined
from ksr.sheets.figures import as_sum
from ksr.sheets.result_model import Figure, Line
from ksr.sheets.state import tidy

# In `1,250` and `1.250` the mark may group digits, so neither is read.
_NUMBER = r"(?![1-9][0-9]{0,2}\.[0-9]{3}(?![0-9]))(?:[0-9]{1,12}(?:\.[0-9]{0,9}|,[0-9]{1,2})?|\.[0-9]{1,9})"
_TERM = re.compile(rf" ?([+-]? ?-?) ?({_NUMBER})")
_UNCOUNTED = ("ignoredForTotal", "radioOverall")
_SUM = re.compile(rf"[+-]? ?{_NUMBER}(?: ?[+-] ?-?{_NUMBER})*")


def points_of(typed: str) -> Points | None:
    """A number or a finished sum. None for anything else, such as `20+`, which may mean more than 20."""
    typed = typed.replace("−", "-")
    if not _SUM.fullmatch(typed):
        return None
    return _sum("-" * (signs.count("-") % 2) + digits.replace(",", ".") for signs, digits in _TERM.findall(typed))


def is_plain(typed: str) -> bool:
    """Whether the number that is read from it says all there is."""
    return re.fullmatch(rf"-?{_NUMBER}", typed) is not None


def sheet_parts(text: str, seats: Mapping[str, str]) -> dict[str, Any]:
    """A score sheet as the `lines`, `rounds` and `notices` of a result. `seats` has the name for each column.

    Cells that are no numbers, or belong to no seat, become notices. So does a sheet of an unknown shape.
    """
    notices: list[Phrase] = []
    try:
        sheet = json.loads(text or "{}")
        if sheet and not sheet.keys() & {"groups", "rounds"}:
            raise ValueError(text)
        once = _lines(sheet.get("groups") or (), BLANK, seats, notices)
        numbered = enumerate(sheet.get("rounds") or (), 1)
        rounds = [_lines([group], sheets.ROUND(number=number), seats, notices) for number, group in numbered]
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {"notices": (msg.UNREAD_SHEET(text=tidy(text)),)}
    by_id: dict[str, list[Line[Phrase]]] = {}
    for line in chain(once, *rounds):
        by_id.setdefault(line.id, []).append(line)
    totals: dict[str | None, Points] = {}
    running = []
    for number, rows in enumerate(rounds, 1):
        figures = _added([row for row in rows if row.counted], seats)
        totals |= {name: _sum([totals.get(name, 0), figure.value]) for name, figure in figures.items()}
        figures = {name: replace(each, running=totals[name]) for name, each in figures.items()}
        running += [Line(str(number), sheets.ROUND(number=number), figures)] if figures else []
    lines = tuple(replace(same[0], figures=_added(same, seats)) for same in by_id.values())
    return {"lines": lines, "rounds": tuple(running), "notices": tuple(notices)}


def _lines(groups: Iterable[Any], round: Phrase, seats: Mapping[str, str], notices: list[Phrase]) -> list[Line[Phrase]]:
    rows = [
        (_tidy(group.get("label")), _tidy(row.get("label")), row) for group in groups for row in group.get("rows") or ()
    ]
    lines, labels = [], Counter(own for _, own, _ in rows)
    taken: set[str] = set()
    for group, own, row in rows:
        label = joined([group if labels[own] > 1 or not own else "", own], ": ") or msg.UNLABELLED
        id, texts = unused(label.en, taken), []
        figures: dict[str | None, Figure[Phrase]] = {}
        for column, typed in (row.get("scores") or {}).items():
            name, value = seats.get(column.lower()), points_of(cell := _tidy(typed))
            if name is not None and value is not None:
                working = "" if is_plain(cell) else f"−({cell})" if row.get("negative") else cell
                figures[name] = Figure(-value if row.get("negative") else value, Phrase.same(working), BLANK)
            elif cell:
                texts.append(joined([name or msg.NO_SEAT, cell]))
        notices += [joined([joined([round, label], ", "), joined(texts, ", ")], ": ")] if texts else []
        lines += [Line(id, label, figures, row.get("type") not in _UNCOUNTED)] if figures else []
    return lines


def _added(lines: Sequence[Line[Phrase]], seats: Mapping[str, str]) -> dict[str | None, Figure[Phrase]]:
    """The working keeps every cell, with 0 for an empty one."""
    figures: dict[str | None, Figure[Phrase]] = {}
    for name in (name for name in seats.values() if any(name in line.figures for line in lines)):
        cells = [line.figures.get(name, Figure(0, BLANK, BLANK)) for line in lines]
        working = as_sum([Phrase.same(str(cell.value)) for cell in cells])
        figures[name] = Figure(_sum(cell.value for cell in cells), working, BLANK) if cells[1:] else cells[0]
    return figures


def _tidy(value: object) -> str:
    return "" if value is None else tidy(str(value))


def unused(name: str, taken: set[str], key: Callable[[str], str] = str.casefold) -> str:
    """The name, or else `name (2)` and so on. It is taken from then on, in every spelling with the same key."""
    free, number = name, 1
    while key(free) in taken:
        number += 1
        free = f"{name} ({number})"
    taken.add(key(free))
    return free


def _sum(values: Iterable[Points | str]) -> Points:
    total = sum((Decimal(str(value)) for value in values), Decimal())
    return int(total) if total == int(total) else float(total)
