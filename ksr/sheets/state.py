"""What lies on the table, as far as it has been entered."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ksr.files.tree import as_seen
from ksr.formula.values import Points, Value
from ksr.frozen import Frozen
from ksr.games.sheet_model import MOST_ROUNDS, Input, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.spelling import folded, harmless, shortened

UNNAMED = ""
"""The one player of `ksr calc zavandor mining ruby=3`."""
ONCE = 0
"""In place of a round's number, for what is entered or scored only once."""
Entered = Value | Points


class Cell(NamedTuple):
    """One input of one player, or of the table if `player` is None."""

    player: str | None
    input: str
    round: int = ONCE

    @property
    def key(self) -> str:
        """What a fault calls it: `Ben.cash`, `table.coins`, or in a round `Ben.points.2`."""
        return ".".join(str(part) for part in ("table" if self.player is None else self.player, *self[1:]) if part)


@dataclass(frozen=True, slots=True)
class TableState:
    players: tuple[str, ...] = ()
    """The columns of the pad: people, or teams that score as one."""
    values: Mapping[Cell, Entered] = field(default_factory=dict)
    file: str | None = field(default=None, compare=False)
    lines: Mapping[str | None, int] = field(default_factory=dict, compare=False)
    """Where in the file each player's part, and the table's, begins."""
    teams: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """In a team game, everyone is in one of these."""

    def __post_init__(self) -> None:
        for name in ("values", "lines", "teams"):
            object.__setattr__(self, name, Frozen(getattr(self, name)))

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for members in self.teams.values() for name in members) or self.players

    @property
    def rounds(self) -> int:
        """How many have been begun."""
        return max((cell.round for cell in self.values), default=0)

    def columns_by_name(self) -> dict[str, tuple[str, ...]]:
        """For each player and team, the columns that are theirs."""
        columns = {name: (team,) for team, members in self.teams.items() if team in self.players for name in members}
        return {**columns, **self.teams, **{name: (name,) for name in self.players}}

    def with_values(self, values: Mapping[Cell, Entered]) -> "TableState":
        return replace(self, values={**self.values, **values})

    def without(self, cells: Iterable[Cell]) -> "TableState":
        dropped = set(cells)
        return replace(self, values={cell: value for cell, value in self.values.items() if cell not in dropped})

    def with_players(self, names: tuple[str, ...]) -> "TableState":
        heirs = _heirs(self.players, names)
        kept = {cell: value for cell, value in self.values.items() if cell.player is None or cell.player in heirs}
        return TableState(
            names,
            {c._replace(player=None if c.player is None else heirs[c.player]): value for c, value in kept.items()},
        )

    def without_round(self, number: int) -> "TableState":
        """The later rounds move up."""
        kept = {cell: value for cell, value in self.values.items() if cell.round != number}
        return replace(self, values={c._replace(round=c.round - (c.round > number)): v for c, v in kept.items()})

    def with_inputs(self, old: tuple[str, ...], new: tuple[str, ...]) -> "TableState":
        """After the categories of a plain pad have changed."""
        heirs = _heirs(old, new)
        kept = {cell: value for cell, value in self.values.items() if cell.input in heirs or cell.input not in old}
        return replace(self, values={c._replace(input=heirs.get(c.input, c.input)): v for c, v in kept.items()})

    def cells(self, wanted: Input, round: int | None = None) -> list[Cell]:
        """Those of one round, or of all that have been begun."""
        rounds = [ONCE] if not wanted.per_round else [round] if round else range(1, max(self.rounds, 1) + 1)
        owners = [None] if wanted.for_table else self.players
        return [Cell(owner, wanted.id, number) for number in rounds for owner in owners]

    def misfit(self, wanted: Input, value: Entered, round: int = ONCE) -> Phrase | None:
        """Why a list does not match the table's list that it is `one_per`. An empty one stands for all zeros."""
        if not wanted.one_per:
            return None
        other = self.values.get(Cell(None, wanted.one_per, round), self.values.get(Cell(None, wanted.one_per)))
        if isinstance(value, tuple) and isinstance(other, tuple) and len(value) not in (0, len(other)):
            return msg.WRONG_LENGTH(found=len(value), wanted=len(other))
        return None


def input_of(sheet: Sheet, cell: Cell) -> Input:
    return next(each for each in sheet.inputs_of(table=cell.player is None) if each.id == cell.input)


def place_of(sheet: Sheet, state: TableState, cell: Cell) -> tuple[int, int, int]:
    """Its round, input and seat. What is asked once stands before the rounds or after them, as the sheet lists it."""
    position = sheet.inputs.index(input_of(sheet, cell))
    is_late = any(each.per_round for each in sheet.inputs[:position])
    return cell.round or (MOST_ROUNDS + 1) * is_late, position, (None, *state.players).index(cell.player)


def input_named(inputs: Iterable[Input], typed: str) -> Input | None:
    """The input with that id or German name, however it is spelled."""
    wanted = folded(typed)
    return next((each for each in inputs if (wanted, each.for_table) in each.spellings), None)


def owner_of(sheet: Sheet, player: str | None, round: int = ONCE) -> Phrase:
    """Whose value a message is about: the sheet's, where there is nobody to tell apart."""
    if round:
        return msg.IN_ROUND(owner=owner_of(sheet, player), number=round)
    if player:
        return Phrase.same(shortened(player))
    if player is None and sheet.has_players:
        return msg.TABLE
    return Phrase.of(sheet.typed_name)


def tidy(name: str) -> str:
    return harmless(" ".join(unicodedata.normalize("NFC", as_seen(name)).split()))


def _heirs(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """Values stay with their name. A new name in the place of one that is gone takes over its values."""
    renamed = {before: after for before, after in zip(old, new, strict=False) if after not in old}
    return renamed | {name: name for name in new if name in old}
