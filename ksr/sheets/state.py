"""What lies on the table, as far as it has been entered."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.files.tree import as_seen
from ksr.formula.values import Value
from ksr.games.model import MOST_PLAYERS
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.spelling import folded, harmless, shortened

UNNAMED = ""
"""The one player of `ksr calc zavandor mining ruby=3`."""


class Cell(NamedTuple):
    """One input of one player, or of the table if `player` is None."""

    player: str | None
    input: str


@dataclass(frozen=True, slots=True)
class TableState:
    players: tuple[str, ...] = ()
    values: Mapping[Cell, Value] = field(default_factory=dict)
    file: str | None = field(default=None, compare=False)
    lines: Mapping[str | None, int] = field(default_factory=dict, compare=False)
    """Where in the file each player's part, and the table's, begins."""

    def with_values(self, values: Mapping[Cell, Value]) -> "TableState":
        return replace(self, values={**self.values, **values})

    def without(self, cells: Iterable[Cell]) -> "TableState":
        dropped = set(cells)
        return replace(self, values={cell: value for cell, value in self.values.items() if cell not in dropped})

    def with_players(self, names: tuple[str, ...]) -> "TableState":
        heirs = _heirs(self.players, names)
        kept = {cell: value for cell, value in self.values.items() if cell.player is None or cell.player in heirs}
        return TableState(
            names, {Cell(None if c.player is None else heirs[c.player], c.input): value for c, value in kept.items()}
        )

    def with_inputs(self, old: tuple[str, ...], new: tuple[str, ...]) -> "TableState":
        """After the categories of a plain pad have changed."""
        heirs = _heirs(old, new)
        kept = {cell: value for cell, value in self.values.items() if cell.input in heirs or cell.input not in old}
        return replace(self, values={Cell(c.player, heirs.get(c.input, c.input)): value for c, value in kept.items()})

    def cells(self, wanted: Input) -> list[Cell]:
        return [Cell(None, wanted.id)] if wanted.for_table else [Cell(name, wanted.id) for name in self.players]

    def misfit(self, wanted: Input, value: Value) -> Phrase | None:
        """Why a list does not match the table's list that it is `one_per`. An empty one stands for all zeros."""
        other = self.values.get(Cell(None, wanted.one_per)) if wanted.one_per else None
        if isinstance(value, tuple) and isinstance(other, tuple) and len(value) not in (0, len(other)):
            return msg.WRONG_LENGTH(found=len(value), wanted=len(other))
        return None


def input_of(sheet: Sheet, cell: Cell) -> Input:
    return next(each for each in sheet.inputs_of(table=cell.player is None) if each.id == cell.input)


def input_named(inputs: Iterable[Input], typed: str) -> Input | None:
    """The input with that id or German name, however it is spelled."""
    wanted = folded(typed)
    return next((each for each in inputs if (wanted, each.for_table) in each.spellings), None)


def owner_of(sheet: Sheet, player: str | None) -> Phrase:
    """Whose value a message is about: the sheet's, where there is nobody to tell apart."""
    if player:
        return Phrase.same(shortened(player))
    if player is None and sheet.inputs_of(table=False):
        return msg.TABLE
    return Phrase.of(sheet.typed_name)


def tidy(name: str) -> str:
    return harmless(" ".join(unicodedata.normalize("NFC", as_seen(name)).split()))


def check_new_player(name: str, others: Iterable[str]) -> None:
    known = [other.casefold() for other in others]
    if name.casefold() in known:
        raise KsrError(msg.PLAYER_TWICE(name=shortened(name)))
    if len(known) >= MOST_PLAYERS:
        raise KsrError(msg.TOO_MANY_PLAYERS(limit=MOST_PLAYERS))


def _heirs(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """Values stay with their name. A new name in the place of one that is gone takes over its values."""
    renamed = {before: after for before, after in zip(old, new, strict=False) if after not in old}
    return renamed | {name: name for name in new if name in old}
