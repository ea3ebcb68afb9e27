"""A sheet's formulas applied to a table state, complete or not."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial

from ksr.errors import Fault, KsrError
from ksr.formula.evaluation import evaluate
from ksr.formula.parsing import Formula
from ksr.formula.values import FormulaError, Unknown, Value
from ksr.games.sheet_model import Input, Row, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.sheets.ranking import Standing, rank
from ksr.sheets.state import Cell, TableState


def missing(sheet: Sheet, state: TableState) -> list[Cell]:
    """The inputs still needed, in declared order: for eligibility, then for the rows, then for a tie for first."""
    calculation = Calculation(sheet, state)
    return calculation.missing_for_rows or calculation.missing_for_tie


class Calculation:
    def __init__(self, sheet: Sheet, state: TableState) -> None:
        self.sheet, self.state = sheet, state
        self._inputs = {each.name: each for each in sheet.inputs}
        self._rows: dict[tuple[str, str | None], int | Unknown] = {}
        self._table_rows = {row.id for row in sheet.rows if row.for_table}
        self._optional = {cell for each in sheet.inputs if each.optional for cell in state.cells(each)}
        gate = sheet.ranking.eligible if sheet.ranking else None
        self._eligible = {player: self.value(gate, player) if gate else 1 for player in state.players}
        self.ranked = [player for player, value in self._eligible.items() if isinstance(value, int) and value]
        self.undecided = self._needed(self._eligible.values())
        """The inputs that will say who else is ranked."""
        # Rows use only earlier rows, so going down the sheet needs no recursion however long it is.
        for row in sheet.rows:
            for player in [None] if row.for_table else state.players:
                self._rows[row.id, player] = self.value(row, player)

    def row(self, row: str, player: str | None) -> int | Unknown:
        return self._rows[row, None if row in self._table_rows else player]

    def total(self, player: str) -> int:
        values = (self.row(row.id, player) for row in self.sheet.rows if not row.for_table)
        return sum(value for value in values if isinstance(value, int))

    def is_complete(self, player: str) -> bool:
        return not self._needed(self.row(row.id, player) for row in self.sheet.rows if not row.for_table)

    def value(self, row: Row, player: str | None) -> int | Unknown:
        with self.blaming(row.label, row.line):
            return self.number(row.formula, player)

    def number(self, formula: Formula, player: str | None) -> int | Unknown:
        value = evaluate(formula, self.seat(player))
        assert not isinstance(value, tuple), "formulas are checked for their shape when the game loads"
        return value

    def seat(self, player: str | None) -> "Seat":
        return Seat(self, player)

    @contextmanager
    def blaming(self, label: Phrase, line: int | None) -> Iterator[None]:
        """Name the place of a formula that has no result for these values."""
        try:
            yield
        except FormulaError as error:
            raise KsrError(
                Fault(msg.ROW_FAILED(label=label, fault=error.faults[0].text), self.sheet.file, line)
            ) from None

    @cached_property
    def missing_for_rows(self) -> list[Cell]:
        rows = (value for (_, player), value in self._rows.items() if player is None or player in self.ranked)
        return list(dict.fromkeys([*self.undecided, *self._needed(rows)]))

    @cached_property
    def missing_for_tie(self) -> list[Cell]:
        return self._needed([Unknown(self.standing.needs)])

    @cached_property
    def standing(self) -> Standing:
        tie_breaks = self.sheet.ranking.tie_breaks if self.sheet.ranking else ()
        totals = {player: self.total(player) for player in self.ranked}
        return rank(totals, {row.id: partial(self.value, row) for row in tie_breaks})

    def look_up(self, name: str, player: str | None) -> Value | Unknown:
        if name in self._inputs:
            return self._entered(self._inputs[name], player)
        row = name.removeprefix("row.")
        if self.sheet.ranking and player is not None and row in ("total", "rank"):
            return self.total(player) if row == "total" else self.standing.ranks[player]
        return self.row(row, player)

    def _entered(self, wanted: Input, player: str | None) -> Value | Unknown:
        cell = Cell(None if wanted.for_table else player, wanted.id)
        value = self.state.values.get(cell)
        return Unknown(frozenset([cell])) if value is None or self.state.misfit(wanted, value) else value

    def _needed(self, values: Iterable[int | Unknown]) -> list[Cell]:
        """What these values wait for. One that lacks an optional input is left out, and so waits for nothing."""
        needs: set[Hashable] = set()
        for value in values:
            if isinstance(value, Unknown) and value.needs.isdisjoint(self._optional):
                needs |= value.needs
        cells = (cell for each in self.sheet.inputs for cell in self.state.cells(each))
        return [cell for cell in cells if cell in needs] if needs else []


@dataclass(frozen=True, slots=True)
class Seat:
    """The scope of one player's formulas, or of the table's."""

    calculation: Calculation
    player: str | None

    def value(self, name: str) -> Value | Unknown:
        return self.calculation.look_up(name, self.player)

    def players(self) -> Sequence["Seat"] | Unknown:
        """The ranked players. One who is unranked sees themselves too, but nobody sees them."""
        if self.calculation.undecided:
            return Unknown(frozenset(self.calculation.undecided))
        names = self.calculation.ranked
        unranked = [] if self.player is None or self.player in names else [self.player]
        return [Seat(self.calculation, name) for name in (*names, *unranked)]
