"""Scores and score sheets, in which BG Stats keeps whatever was typed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from ksr.formula.values import Points
from ksr.messages import log as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined
from ksr.sheets.figures import as_sum
from ksr.sheets.result_model import Figure, Line
from ksr.store.bgstats.export import ExportedRow, ExportedSheet

# In `1,000` the comma may group digits, so it is read only before one or two.
_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{0,9}|,[0-9]{1,2})?|\.[0-9]{1,9})"
_TERM = re.compile(rf" ?([+-]? ?-?) ?({_NUMBER})")
_SUM = re.compile(rf"[+-]? ?{_NUMBER}(?: ?[+-] ?-?{_NUMBER})*")


def points_of(typed: str) -> Points | None:
    """A number or a finished sum. None for anything else, such as `20+`, which may mean more than 20."""
    typed = typed.replace("−", "-")
    if not _SUM.fullmatch(typed):
        return None
    terms = ((-1) ** signs.count("-") * Decimal(digits.replace(",", ".")) for signs, digits in _TERM.findall(typed))
    return _points(sum(terms, Decimal()))


def is_plain(typed: str) -> bool:
    """Whether the number that is read from it says all there is."""
    return re.fullmatch(rf"-?{_NUMBER}", typed) is not None


class SheetFigures:
    """A score sheet as lines of a pad. Cells that are no numbers, or belong to no seat, become notices."""

    def __init__(self, sheet: ExportedSheet, seats: Mapping[str, str]) -> None:
        """`seats` has the player's name for each column."""
        self._seats = seats
        self.notices = [msg.UNREAD_SHEET(text=sheet.unread)] if sheet.unread else []
        lines = self._lines(sheet.rows, BLANK)
        rounds = [self._lines(rows, sheets.ROUND(number=number)) for number, rows in enumerate(sheet.rounds, 1)]
        self.rounds = self._running(rounds)
        by_id: dict[str, list[Line[Phrase]]] = {}
        for line in (*lines, *(line for each in rounds for line in each)):
            by_id.setdefault(line.id, []).append(line)
        self.lines = tuple(Line(id, same[0].label, self._added(same), same[0].counted) for id, same in by_id.items())

    def _lines(self, rows: Sequence[ExportedRow], round: Phrase) -> list[Line[Phrase]]:
        lines, labels = [], [row.label for row in rows]
        taken: set[str] = set()
        for row in rows:
            label = joined([row.group if labels.count(row.label) > 1 or not row.label else "", row.label], ": ")
            label = label or msg.UNLABELLED
            id = unused(label.en, taken)
            figures, texts = {}, []
            for column, cell in row.cells.items():
                name, value = self._seats.get(column), points_of(cell)
                if name is None or value is None:
                    texts.append(joined([name or msg.NO_SEAT, cell]))
                else:
                    working = "" if is_plain(cell) else f"−({cell})" if row.negative else cell
                    figures[name] = Figure(-value if row.negative else value, Phrase.same(working), BLANK)
            if texts:
                self.notices.append(joined([joined([round, label], ", "), joined(texts, ", ")], ": "))
            if figures:
                lines.append(Line(id, label, dict(figures.items()), row.counted))
        return lines

    def _running(self, rounds: Sequence[Sequence[Line[Phrase]]]) -> tuple[Line[Phrase], ...]:
        totals: dict[str | None, Points] = {}
        lines = []
        for number, rows in enumerate(rounds, 1):
            figures = self._added([row for row in rows if row.counted])
            totals |= {name: _sum([totals.get(name, 0), figure.value]) for name, figure in figures.items()}
            running = {name: replace(each, running=totals[name]) for name, each in figures.items()}
            if running:
                lines.append(Line(str(number), sheets.ROUND(number=number), running))
        return tuple(lines)

    def _added(self, lines: Sequence[Line[Phrase]]) -> dict[str | None, Figure[Phrase]]:
        """The working keeps every cell, with 0 for an empty one."""
        figures: dict[str | None, Figure[Phrase]] = {}
        for name in self._seats.values():
            if any(name in line.figures for line in lines):
                cells = [line.figures.get(name, Figure(0, BLANK, BLANK)) for line in lines]
                working = as_sum([Phrase.same(str(cell.value)) for cell in cells])
                figures[name] = Figure(_sum(cell.value for cell in cells), working, BLANK) if cells[1:] else cells[0]
        return figures


def unused(name: str, taken: set[str]) -> str:
    """The name, or else `name (2)` and so on. It is taken from then on, in upper and lower case."""
    free, number = name, 1
    while free.casefold() in taken:
        number += 1
        free = f"{name} ({number})"
    taken.add(free.casefold())
    return free


def _sum(values: Iterable[Points]) -> Points:
    return _points(sum((Decimal(str(value)) for value in values), Decimal()))


def _points(value: Decimal) -> Points:
    return int(value) if value == int(value) else float(value)
