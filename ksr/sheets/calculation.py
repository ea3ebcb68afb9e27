"""A sheet's formulas applied to a table state, complete or not."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial

from ksr.errors import Fault, KsrError
from ksr.formula.evaluation import evaluate
from ksr.formula.parsing import Formula
from ksr.formula.values import FormulaError, Points, Unknown, Value, waiting_for
from ksr.games.sheet_model import Input, Notice, RankingRules, Row, Sheet
from ksr.messages import sheets as msg
from ksr.sheets.ranking import Standing, rank, rank_behind
from ksr.sheets.state import ONCE, Cell, TableState

EVERYONE = ""
"""The one side of a cooperative game."""


class Calculation:
    """A column is a player, or a team that scores as one. A side is what is ranked: one column, or several added."""

    def __init__(self, sheet: Sheet, state: TableState, rounds: int | None = None) -> None:
        """There are as many rounds as the state has begun, unless `rounds` says otherwise."""
        self.sheet, self.state, self.ranking = sheet, state, sheet.ranking or RankingRules()
        self.rounds = range(1, (rounds or max(state.rounds, 1)) + 1 if sheet.rounds else 1)
        self._inputs = {each.name: each for each in sheet.inputs}
        self._named_rows = {f"row.{row.id}": row for row in sheet.rows}
        self._counted = [row for row in sheet.rows if self.counts(row)]
        self._values: dict[tuple[str, str | None, int], Points | Unknown] = {}
        self._running: dict[tuple[str | None, int], Points | Unknown] = {}
        gate = self.ranking.eligible
        self._eligible = {player: self.value(gate, player) if gate else 1 for player in state.players}
        self.ranked = [player for player, value in self._eligible.items() if _holds(value)]
        self.undecided = self._needed(self._eligible.values())
        """The inputs that will say who else is ranked."""
        # Rows use only earlier rows and rounds, so going down the pad needs no recursion however long it is.
        for number in (*self.rounds, ONCE):
            for row in self.rows_of(number):
                for owner in self.owners(row):
                    self._values[row.id, owner, number] = self.value(row, owner, number)
            for owner in (None, *state.players) if number else ():
                self._running[owner, number] = self._sum([self.running(owner, number - 1), self.points(owner, number)])

    def rows_of(self, round: int) -> list[Row]:
        return [row for row in self.sheet.rows if row.per_round == (round != ONCE)]

    def owners(self, row: Row) -> Sequence[str | None]:
        return [None] if row.for_table else self.state.players

    def counts(self, row: Row) -> bool:
        """Whether the row adds to a total. The table's rows do so only in a cooperative game."""
        return row.counted and (not row.for_table or self.ranking.won is not None)

    def row(self, row: Row, owner: str | None, round: int = ONCE) -> Points | Unknown:
        """The row's value in one round, or else over the whole game."""
        owner = None if row.for_table else owner
        if round or not row.per_round:
            return self._values[row.id, owner, round]
        values = [self._values[row.id, owner, number] for number in self.rounds]
        return values[0] if all(isinstance(value, Unknown) for value in values) else self._sum(values)

    def points(self, owner: str | None, round: int) -> Points | Unknown:
        """What a column, or the table, scored in one round, or apart from the rounds."""
        rows = (row for row in self._counted if row.per_round == bool(round) and row.for_table == (owner is None))
        return self._sum([self._values[row.id, owner, round] for row in rows])

    def running(self, owner: str | None, round: int) -> Points | Unknown:
        return self._running.get((owner, round), 0)

    def total(self, *owners: str | None) -> Points | Unknown:
        last = len(self.rounds)
        return self._sum([part for each in owners for part in (self.running(each, last), self.points(each, ONCE))])

    def running_total(self, side: str, round: int) -> Points | Unknown:
        return self._sum([self.running(owner, round) for owner in self.sides[side]])

    def is_complete(self, owner: str | None) -> bool:
        rows = (row for row in self.sheet.rows if row.for_table == (owner is None))
        return not self._needed(self.row(row, owner) for row in rows)

    def value(self, row: Row, owner: str | None, round: int = ONCE) -> Points | Unknown:
        if (shown := self._inputs.get(row.formula.shown)) and shown.halves:
            return self._one_number(self._entered(shown, owner, round))
        with blaming(row):
            return self.number(row.formula, owner, round)

    def number(self, formula: Formula, owner: str | None, round: int = ONCE) -> Points | Unknown:
        return self._one_number(evaluate(formula, Viewpoint(self, owner, round)))

    @cached_property
    def sides(self) -> Mapping[str, Sequence[str | None]]:
        if self.ranking.won:
            return {EVERYONE: (None, *self.state.players)}
        return self.state.teams if self.ranking.teams == "added" else {name: (name,) for name in self.state.players}

    @cached_property
    def contenders(self) -> Mapping[str, Sequence[str | None]]:
        """The sides that are ranked, with the columns that count for them."""
        sides = {side: [c for c in columns if c is None or c in self.ranked] for side, columns in self.sides.items()}
        return {side: columns for side, columns in sides.items() if columns}

    @cached_property
    def outright_winners(self) -> list[str]:
        """Those who were named, or else those whom the sheet lets win whatever the points are."""
        if self.named is not None:
            return [side for side, columns in self.sides.items() if any(c in self.named for c in columns)]
        return [
            side for side, columns in self.contenders.items() if any(_holds(self._outright.get(c, 0)) for c in columns)
        ]

    @cached_property
    def named(self) -> tuple[str, ...] | None:
        """The columns that were named as the winners. None if nobody has said who won."""
        answers = {cell.player or "": self.state.values.get(cell) for cell in self.winner_cells}
        winners = tuple(column for column, answer in answers.items() if answer)
        return winners if winners or (answers and None not in answers.values()) else None

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        """The sides with the best total, once all totals are known."""
        is_known = self._counted and len(self._merits) == len(self.contenders) and not self.ranking.won
        return tuple(side for side, place in rank(self._merits, {}).ranks.items() if place == 1 and is_known)

    @property
    def passed_over(self) -> tuple[str, ...]:
        """The leaders, if someone behind them was named a winner."""
        return self.leaders if self.named and set(self.outright_winners) - set(self.leaders) else ()

    def overtakes(self, before: "Calculation") -> bool:
        """Whether the points have changed the lead among which the winners were named `before`."""
        if not self.named or self.named != before.named or before.passed_over:
            return False
        is_comparable = self.leaders and before.leaders and self.state.players == before.state.players
        return bool(self.passed_over or (is_comparable and self.leaders != before.leaders))

    @property
    def is_level(self) -> bool:
        """Whether all points are in and leave a tie for first place, and nobody has said who won."""
        return len(self.leaders) > 1 and self.named is None and not (self.missing_for_rows or self.outright_winners)

    @property
    def winner_cells(self) -> list[Cell]:
        return self.state.cells(self.sheet.winner) if self.sheet.winner else []

    @cached_property
    def is_won(self) -> bool:
        return self.ranking.won is not None and _holds(self.value(self.ranking.won, None))

    @property
    def missing(self) -> list[Cell]:
        """The inputs still needed, in the order to ask them: round by round, the rest, and those for a tie."""
        return self.missing_for_rows or self.missing_for_tie

    @cached_property
    def missing_for_rounds(self) -> list[Cell]:
        limits = (self.sheet.rounds.count, self.sheet.rounds.target) if self.sheet.rounds else ()
        values = [value for (_, _, number), value in self._values.items() if number]
        return self._needed([*values, *(self.value(limit, None, 1) for limit in limits if limit)])

    @cached_property
    def missing_for_rows(self) -> list[Cell]:
        """A game that someone has won outright needs no points, nor does a plain pad whose winners are named."""
        at_end = self._needed(self._outright.values())
        if self.sheet.winner and not self.sheet.winner.optional and self.named is None:
            at_end = self.winner_cells
        if not (at_end or any(map(_holds, self._outright.values())) or (self.named and self.sheet.pad)):
            rows = [value for (_, owner, number), value in self._values.items() if owner in (None, *self.ranked)]
            at_end = self._needed([*rows, *([self.value(self.ranking.won, None)] if self.ranking.won else [])])
        return list(dict.fromkeys([*self.missing_for_rounds, *self.undecided, *at_end]))

    @cached_property
    def missing_for_tie(self) -> list[Cell]:
        return self._needed([Unknown(self.standing.needs)])

    @cached_property
    def standing(self) -> Standing:
        if self.ranking.won:
            return rank_behind([EVERYONE] if self.is_won else [], [], {})
        if self.named == ():
            return rank({}, {})
        if winners := self.outright_winners:
            return rank_behind(winners, [side for side in self.contenders if side not in winners], self._merits)
        tie_breaks = {row.id: partial(self.tie_value, row) for row in self.ranking.tie_breaks}
        return rank(self._merits if self._counted else {}, tie_breaks)

    def tie_value(self, row: Row, side: str) -> Points | Unknown:
        values = [self.value(row, column) for column in self.contenders[side]]
        return waiting_for(values) or self._sum(values)

    def side_of(self, column: str | None) -> str:
        return next(side for side, columns in self.sides.items() if column in columns)

    def look_up(self, name: str, owner: str | None, round: int) -> Value | Unknown:
        """What a name in a formula stands for. After the rounds, a value of each round is a list."""
        source = self._inputs.get(name) or self._named_rows.get(name)
        if source is None:
            return _whole(self._tally(name, owner, round))
        read = partial(self._entered, source) if isinstance(source, Input) else partial(self.row, source)
        if round or not source.per_round:
            return _whole(read(owner, round))
        values = [read(owner, number) for number in self.rounds]
        return waiting_for(values) or tuple(value for value in values if isinstance(value, int))

    def _tally(self, name: str, owner: str | None, round: int) -> Points | Unknown:
        owners = self.sides[EVERYONE] if self.ranking.won else [owner]
        if name == "round":
            return round
        if name == "row.so_far":
            return self._sum([self.running(each, round - 1) for each in owners])
        return self.total(*owners) if name == "row.total" else self.standing.ranks.get(self.side_of(owner), 0)

    @cached_property
    def _merits(self) -> dict[str, Points]:
        """The totals that are known, signed so that the higher one is better."""
        totals = {side: self.total(*columns) for side, columns in self.contenders.items()}
        sign = -1 if self.ranking.lowest else 1
        return {side: sign * total for side, total in totals.items() if not isinstance(total, Unknown)}

    @cached_property
    def _outright(self) -> dict[str | None, Points | Unknown]:
        way = self.ranking.outright
        return {column: self.value(way, column) if way else 0 for column in self.ranked}

    def _entered(self, wanted: Input, owner: str | None, round: int) -> Value | Points | Unknown:
        cell = Cell(None if wanted.for_table else owner, wanted.id, round if wanted.per_round else ONCE)
        value = self.state.values.get(cell)
        return Unknown(frozenset([cell])) if value is None or self.state.misfit(wanted, value, cell.round) else value

    def _sum(self, values: Sequence[Points | Unknown]) -> Points | Unknown:
        """What waits for an optional input is left out."""
        known = [value for value in values if not isinstance(value, Unknown)]
        total = sum(known)
        return waiting_for(v for v in values if self._is_awaited(v)) or (int(total) if total == int(total) else total)

    def _is_awaited(self, value: Points | Unknown) -> bool:
        return isinstance(value, Unknown) and not any(self._input_of(cell).optional for cell in _cells(value))

    def _needed(self, values: Iterable[Points | Unknown]) -> list[Cell]:
        """What these values wait for, round by round in the sheet's order."""
        waiting = waiting_for(value for value in values if self._is_awaited(value))
        if waiting is None:
            return []
        inputs = {each.name: position for position, each in enumerate(self.sheet.inputs)}
        seats = {owner: position for position, owner in enumerate((None, *self.state.players))}
        return sorted(_cells(waiting), key=lambda c: (c.round, inputs[self._input_of(c).name], seats[c.player]))

    def _input_of(self, cell: Cell) -> Input:
        return self._inputs[f"table.{cell.input}" if cell.player is None else cell.input]

    @staticmethod
    def _one_number(value: Value | Points | Unknown) -> Points | Unknown:
        assert not isinstance(value, tuple), "formulas are checked for their shape when the game loads"
        return value


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """The scope of one column's formulas, or of the table's, in one round or after them all."""

    calculation: Calculation
    owner: str | None
    round: int = ONCE

    def value(self, name: str) -> Value | Unknown:
        return self.calculation.look_up(name, self.owner, self.round)

    def players(self) -> Sequence["Viewpoint"] | Unknown:
        """In a round, everyone. Else the ranked; one who is unranked sees themselves too, but nobody sees them."""
        calculation = self.calculation
        if not self.round and calculation.undecided:
            return Unknown(frozenset(calculation.undecided))
        names = calculation.state.players if self.round else calculation.ranked
        unranked = [] if self.owner is None or self.owner in names else [self.owner]
        return [Viewpoint(calculation, name, self.round) for name in (*names, *unranked)]


@contextmanager
def blaming(source: Row | Notice) -> Iterator[None]:
    """Name the place of a formula that has no result for these values."""
    try:
        yield
    except FormulaError as error:
        label = (source.label or msg.WINNER) if isinstance(source, Row) else msg.NOTICE
        text = msg.ROW_FAILED(label=label, fault=error.faults[0].text)
        raise KsrError(Fault(text, source.file, source.line)) from None


def _holds(value: Points | Unknown) -> bool:
    return not isinstance(value, Unknown) and bool(value)


def _cells(value: Unknown) -> list[Cell]:
    return [need for need in value.needs if isinstance(need, Cell)]


def _whole(value: Value | Points | Unknown) -> Value | Unknown:
    assert not isinstance(value, float), "only a plain pad has half points, and its rows just show them"
    return value
