"""A sheet as a set of cells, which any thread may set or clear in any order."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Unpack

from ksr.errors import ConflictError, Fault, KsrError
from ksr.games.model import Game
from ksr.games.pad_model import PadMode, PadOptions
from ksr.games.sheet_model import MOST_ROUNDS, Choice, Input, Kind, Sheet
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Lang, Phrase
from ksr.scoring import setting_up
from ksr.sheets.calculation import Calculation
from ksr.sheets.results import Result, open_tie_rules, scored, so_far, title_of
from ksr.sheets.rounds import ending_of
from ksr.sheets.state import UNNAMED, Cell, Entered, TableState, input_of, place_of
from ksr.sheets.typed import Given, as_typed, default_of, given_value

_EMPTY = TableState()


@dataclass(frozen=True, slots=True)
class Field:
    """What a cell is for, and what it holds. `default` and `value` are as one would type them, or else blank."""

    cell: Cell
    label: Phrase
    help: Phrase
    kind: Kind
    choices: tuple[Choice, ...]
    lowest: int
    highest: int
    halves: bool
    optional: bool
    is_open: bool
    default: Phrase
    value: Phrase


class Form:
    """By itself it is a calculator, and keeps nothing. A change that is refused changes nothing."""

    usual_players: tuple[str, ...] = (UNNAMED,)
    usual_teams: tuple[tuple[str, tuple[str, ...]], ...] = ()
    usual_categories: tuple[str, ...] = ()

    def __init__(self, game: Game | None, sheet: Sheet, lang: Lang) -> None:
        self.game, self.lang, self.title = game, lang, title_of(game, sheet)
        self.lock = threading.RLock()
        """Hold it to read several things as they are at one moment."""
        self.revision = 0
        """Grows with every change."""
        self._begin(sheet)

    @property
    def sheet(self) -> Sheet:
        return self._now.sheet

    @property
    def state(self) -> TableState:
        return self._now.state

    @property
    def players(self) -> tuple[str, ...]:
        """The columns: people, or teams that score as one."""
        return self.state.players

    @property
    def people(self) -> tuple[str, ...]:
        return self.state.people

    @property
    def teams(self) -> Mapping[str, tuple[str, ...]]:
        return self.state.teams

    @property
    def has_own_cells(self) -> bool:
        """Whether players have any, and not only the table."""
        return bool(self.sheet.inputs_of(table=False))

    @property
    def in_teams(self) -> bool:
        return bool(self.sheet.teams)

    @property
    def mode(self) -> PadMode | None:
        """How a plain pad is won. None on a game's own sheet."""
        return setup.mode if (setup := self.sheet.pad) else None

    @property
    def categories(self) -> tuple[str, ...]:
        return setup.categories if (setup := self.sheet.pad) else ()

    @property
    def needs_categories(self) -> bool:
        return bool((mode := self.mode) and not (self.categories or mode.no_points or mode.coop))

    @property
    def is_complete(self) -> bool:
        with self.lock:
            return not (self.needs_categories or self.open_cells() or (self.sheet.has_players and not self.players))

    @property
    def rounds(self) -> int:
        """How many have been begun."""
        return self.state.rounds

    @property
    def round_count(self) -> int | None:
        """How many the game is to have, if that is fixed."""
        return ending.count if (ending := ending_of(self._now)) else None

    @property
    def open_round(self) -> int:
        """The first round that has open cells, or 0."""
        return next((cell.round for cell in self.open_cells() if cell.round), 0)

    @property
    def tied(self) -> tuple[str, ...]:
        """The players or teams who are level for first place, while that is all that keeps cells open."""
        now = self._now
        return now.leaders if now.is_level and self.open_cells() and not self.open_round else ()

    @property
    def can_name_winners(self) -> bool:
        return self.sheet.winner is not None

    @property
    def asks_who_won(self) -> bool:
        """Whether `name_winners` is due, because nothing else can tell."""
        with self.lock:
            return any(input_of(self.sheet, cell).takes_names for cell in self.open_cells() if not cell.round)

    @property
    def tie_rules(self) -> tuple[Phrase, ...]:
        """The notes and house rules that may decide the tie for first place, and for which ksr asks who won."""
        with self.lock:
            return () if self._by_the_sheet else open_tie_rules(self.game, self._now)

    @property
    def winners(self) -> tuple[str, ...] | None:
        """The columns that were named as the winners, if that was done."""
        return self._now.named

    def open_cells(self) -> tuple[Cell, ...]:
        """Those that are needed now. The next round's open when one is complete, and a tie-break's on a tie."""
        with self.lock:
            now, ending = self._now, ending_of(self._now)
            if ending and not (self.is_over or now.missing_for_rounds or (ending.is_over and not self._plays_on)):
                return tuple(Calculation(now.sheet, now.state, ending.played + 1).missing_for_rounds or now.missing)
            return tuple(now.missing_for_rounds or (self.tie_rules and now.winner_cells) or now.missing)

    def fields(self) -> tuple[Field, ...]:
        """The cells to show, in the sheet's order: all but the winner's, and those of a tie-break that is not due."""
        with self.lock:
            sheet, state, due = self.sheet, self.state, set(self.open_cells())
            hidden = sheet.only_for_ties
            cells = {cell for each in sheet.inputs if each.name not in hidden for cell in state.cells(each)}
            shown = (
                cell for cell in cells.union(due, state.values) if cell.round or not input_of(sheet, cell).takes_names
            )
            return tuple(_field(sheet, state, c, c in due) for c in sorted(shown, key=partial(place_of, sheet, state)))

    def set(self, cell: Cell, value: Given, *, expected: Given | None = None) -> None:
        """`value` may be typed text; a blank takes the default, or else clears the cell.

        `expected` is what the editor last saw there, blank for nothing. If someone has entered something else since,
        this is a ConflictError.
        """
        self.set_all({cell: value}, expected=None if expected is None else {cell: expected})

    def set_all(self, values: Mapping[Cell, Given], *, expected: Mapping[Cell, Given] | None = None) -> None:
        """All of them or none. Each fault has its cell's `key` as its field."""
        with self.lock:
            sheet, state, faults, conflicts = self.sheet, self.state, [], []
            for given, typed in values.items():
                try:
                    cell = setting_up.checked_cell(sheet, state, given)
                    wanted, old = input_of(sheet, cell), state.values.get(cell)
                    value = given_value(wanted, typed, default_of(sheet, wanted))
                    if value is not None and (misfit := state.misfit(wanted, value, cell.round)):
                        raise KsrError(misfit)
                    if expected and given in expected and old not in (value, given_value(wanted, expected[given])):
                        text = msg.ENTERED_MEANWHILE(value=_typed(wanted, old) or "–")
                        conflicts.append(Fault(text, field=given.key))
                    state = state.without([cell]) if value is None else state.with_values({cell: value})
                except KsrError as error:
                    faults.append(replace(error.faults[0], field=given.key))
            if faults or conflicts:
                raise KsrError(*faults) if faults else ConflictError(*conflicts)
            try:
                self._change(sheet, state)
            except KsrError as error:
                raise KsrError(*error.faults, field=next(iter(values)).key) from None

    def clear(self, *cells: Cell) -> None:
        with self.lock:
            sheet, state = self.sheet, self.state
            self._change(sheet, state.without(setting_up.checked_cell(sheet, state, cell) for cell in cells))

    def name_winners(self, names: Iterable[str] | None) -> None:
        """These players or teams have won, whatever the points say. None leaves it to the sheet, even on a tie."""
        with self.lock:
            due = [input_of(self.sheet, cell) for cell in self.open_cells() if not cell.round]
            fitting = [each for each in (*due, *self.sheet.inputs) if each.takes_names and not each.per_round]
            if not (wanted := next(iter(fitting), None)):
                raise KsrError(msg.ALL_WIN_OR_LOSE, field="winners")
            winners = setting_up.columns_of(self.state, names or ())
            self.set_all({c: "" if names is None else c.player in winners for c in self.state.cells(wanted)})
            if names is None and self.tie_rules:
                self._by_the_sheet, self.revision = True, self.revision + 1

    def set_players(self, names: Sequence[str]) -> None:
        """Values stay with their name. A new name in the place of one that is gone takes over its values."""
        self._seat(lambda _: [("", (name,)) for name in names])

    def set_teams(self, teams: Mapping[str, Sequence[str]]) -> None:
        self._seat(lambda _: list(teams.items()))

    def add_player(self, name: str, team: str | None = None) -> None:
        """In a team game, they join `team`, which may be a new one, or else play alone."""
        self._seat(lambda state: setting_up.joined_by(state, name, team))

    def rename_player(self, old: str, new: str) -> None:
        """Or a team."""
        self._seat(lambda state: setting_up.renamed(state, old, (new,)))

    def remove_player(self, name: str) -> None:
        """Or a team. Its values go with it."""
        self._seat(lambda state: setting_up.renamed(state, name, ()))

    def set_categories(self, names: Sequence[str]) -> None:
        """What scores on a plain pad. With none, the game has no points."""
        with self.lock:
            self._change(*setting_up.with_categories(self.sheet, self.state, names))

    def set_mode(self, **ways: Unpack[PadOptions]) -> None:
        """Change how a plain pad is won."""
        with self.lock:
            self._change(*setting_up.with_mode(self.sheet, self.state, PadMode(**ways)))

    def end_rounds(self) -> None:
        """The last round has been played."""
        with self.lock:
            if cells := self._now.missing_for_rounds:
                number = cells[-1].round or self.rounds
                raise KsrError(msg.ROUND_UNFINISHED(number=number) if self.rounds else msg.NO_ROUND_YET)
            self.is_over, self._plays_on, self.revision = True, False, self.revision + 1

    def next_round(self) -> None:
        """Play on: up to the game's end, or one round past it."""
        with self.lock:
            if self.rounds >= MOST_ROUNDS:
                raise KsrError(sheets.TOO_MANY_ROUNDS(limit=MOST_ROUNDS))
            self.is_over, self._plays_on, self.revision = False, True, self.revision + 1

    def drop_round(self, number: int) -> None:
        """The later rounds move up."""
        with self.lock:
            if not 0 < number <= self.rounds:
                raise KsrError(msg.NO_SUCH_ROUND(number=number, played=self.rounds), field="round")
            self._change(self.sheet, self.state.without_round(number))

    def so_far(self, lang: Lang | None = None) -> Result:
        """The rounds that are complete, with their running totals."""
        now = self._now
        return so_far(self.game, now.sheet, now.state, lang or self.lang)

    def preview(self, lang: Lang | None = None) -> Result:
        """The result, or an error that names what is missing. Nothing is saved."""
        return self._scored().worded(lang or self.lang)

    def known_names(self) -> tuple[str, ...]:
        return ()

    def known_name(self, typed: str) -> str | None:
        return None

    def _scored(self) -> Result[Phrase]:
        with self.lock:
            if self.needs_categories:
                raise KsrError(msg.NO_CATEGORIES_YET, field="categories")
            return scored(self.game, self.sheet, self.state, "ignore" if self._by_the_sheet else "refuse")

    def _begin(self, sheet: Sheet, state: TableState = _EMPTY, *, is_over: bool = False) -> None:
        self._now, self._by_the_sheet = Calculation(sheet, state), False
        self.is_over, self._plays_on, self.revision = is_over, False, self.revision + 1

    def _change(self, sheet: Sheet, state: TableState) -> None:
        old, new = self._now, Calculation(sheet, state)
        _ = new.missing  # A value that a formula fails on is a bad entry, not the end.
        if new.overtakes(old):
            new = Calculation(sheet, state.without(new.winner_cells))
        if (sheet, new.state) != (old.sheet, old.state):
            self._keep(new)

    def _keep(self, now: Calculation) -> None:
        self._plays_on &= now.state.rounds == self.rounds
        self._now, self.revision = now, self.revision + 1

    def _seat(self, seating: Callable[[TableState], setting_up.Seating]) -> None:
        with self.lock:
            self._change(self.sheet, setting_up.with_seating(self.sheet, self.state, seating(self.state)))


def _field(sheet: Sheet, state: TableState, cell: Cell, is_open: bool) -> Field:
    each = input_of(sheet, cell)
    texts = _typed(each, default_of(sheet, each)), _typed(each, state.values.get(cell))
    limits = each.lowest, each.highest, each.halves
    return Field(cell, each.label, each.help, each.kind, each.choices, *limits, each.optional, is_open, *texts)


def _typed(wanted: Input, value: Entered | None) -> Phrase:
    return BLANK if value is None else Phrase.of(lambda lang: as_typed(wanted, value, lang))
