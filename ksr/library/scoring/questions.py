"""The questions of a sheet: what each says, and what an answer does to the table state."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from ksr.errors import KsrError, suggestion
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Lang, Phrase, joined, listed
from ksr.sheets.plain import WINNER
from ksr.sheets.state import Cell, Entered, TableState
from ksr.sheets.teams import members_in
from ksr.sheets.typed import as_typed, default_of, is_sum, split_values, value_of
from ksr.spelling import folded, shortened, yes_or_no

_NOBODY = ("", "nobody", "none", "niemand", "keiner")
"""Folded, `-` is blank."""


@dataclass(frozen=True, slots=True)
class Pad:
    """A sheet with what has been entered on it."""

    sheet: Sheet
    state: TableState


class PadQuestion(Protocol):
    @property
    def label(self) -> Phrase: ...

    @property
    def help(self) -> Phrase: ...

    @property
    def names(self) -> Sequence[str]:
        """The players who answer, in order."""

    @property
    def round(self) -> int:
        """The round that it is about, or 0."""

    def entered(self, pad: Pad, lang: Lang) -> str:
        """The answer so far; blank if there is none."""

    def offer(self, pad: Pad, lang: Lang) -> str:
        """What an empty answer stands for; blank if it is refused."""

    def answered(self, pad: Pad, line: str) -> Pad: ...


@dataclass(frozen=True, slots=True)
class Values:
    """One input: of the table, of one player, or of several players on one line."""

    input: Input
    cells: tuple[Cell, ...]

    @property
    def label(self) -> Phrase:
        return self.input.label

    @property
    def help(self) -> Phrase:
        return joined([self.input.help, BLANK if self.input.kind == "number" else self._hint])

    @property
    def names(self) -> Sequence[str]:
        return [cell.player for cell in self.cells if cell.player]

    @property
    def round(self) -> int:
        return self.cells[0].round

    @property
    def asks_who(self) -> bool:
        """Whether it is answered with the winners' names."""
        return self.input.name == WINNER.name and self.input.kind == "yes-no" and len(self.cells) > 1

    def entered(self, pad: Pad, lang: Lang) -> str:
        return self._written(pad.state.values, lang)

    def offer(self, pad: Pad, lang: Lang) -> str:
        values = self._standing(pad)
        return self._written(values, lang) or (msg.SKIP[lang] if self.input.optional else "")

    def answered(self, pad: Pad, line: str) -> Pad:
        if not line:
            values = self._standing(pad)
            if not values and not self.input.optional:
                raise KsrError((msg.NEEDS_ROUND if self.round > 1 else msg.NEEDS_VALUE)(fix=self._hint))
        elif self.input.optional and self.input.kind != "list" and line == "-":
            return replace(pad, state=pad.state.without(self.cells))
        elif self.asks_who and not self._is_yes_or_no_for_each(line):
            winners = self._winners(pad.state, line)
            values = {cell: int(cell.player in winners) for cell in self.cells}
        else:
            typed = zip(self.cells, self._one_per_cell(line), strict=True)
            values = {cell: self._value(pad.state, cell, word) for cell, word in typed}
        return replace(pad, state=pad.state.with_values(values))

    @property
    def _hint(self) -> Phrase:
        wanted = self.input
        if wanted.choices:
            words = (Phrase(as_typed(wanted, n, "en"), as_typed(wanted, n, "de")) for n in range(len(wanted.choices)))
            return msg.CHOICE_HINT(choices=joined(words, ", "))
        if wanted.kind == "yes-no":
            return msg.WINNER_HINT if self.asks_who else msg.YES_NO_HINT
        return msg.LIST_HINT if wanted.kind == "list" else msg.ZERO_HINT if wanted.lowest <= 0 else BLANK

    def _is_yes_or_no_for_each(self, line: str) -> bool:
        words = split_values(line)
        return len(words) == len(self.cells) and all(yes_or_no(word) is not None for word in words)

    def _winners(self, state: TableState, line: str) -> set[str]:
        """The names may be shortened, and need no commas."""
        if columns := columns_named(state, line):
            return set(columns)
        if folded(line) in _NOBODY:
            return set()
        names = [word for part in members_in(line) for word in ([part] if columns_named(state, part) else part.split())]
        for name in names or [line]:
            if not columns_named(state, name) and name.casefold() not in ("and", "und"):
                fix = suggestion(name, [*state.teams, *state.people])
                raise KsrError(sheets.NOT_PLAYING(name=shortened(name), fix=fix))
        return {column for name in names for column in columns_named(state, name)}

    def _one_per_cell(self, line: str) -> list[str]:
        words = split_values(line, len(self.cells))
        if self.input.kind == "list" and is_sum(line):  # Three wines, or one of 15? They score differently.
            raise KsrError(msg.SUM_FOR_LIST(terms=" ".join(line.replace("+", " ").split())))
        if self.input.kind == "number" and self.input.for_table and words[1:] and all(map(str.isdigit, words)):
            raise KsrError(msg.ONE_FOR_TABLE)
        if len(self.cells) == 1:
            return [line]
        if len(words) == 1 and len(parts := re.split("[,;]", line)) == len(self.cells) and all(parts):
            raise KsrError(msg.VALUES_NEED_SPACES(wanted=len(parts), fixed=shortened(" ".join(parts))))
        if len(words) != len(self.cells):
            names = listed(self.names)
            raise KsrError(msg.WRONG_COUNT(found=len(words), wanted=len(self.cells), names=names, fix=self._hint))
        return words

    def _value(self, state: TableState, cell: Cell, word: str) -> Entered:
        try:
            value = value_of(self.input, word)
            if misfit := state.misfit(self.input, value, cell.round):
                raise KsrError(misfit)
        except KsrError as error:
            if len(self.cells) == 1:
                raise
            raise KsrError(msg.FOR_PLAYER(name=cell.player, fault=error.faults[0].text)) from None
        return value

    def _standing(self, pad: Pad) -> dict[Cell, Entered]:
        """For every cell its value so far, or its default; nothing if one has neither."""
        values = {cell: pad.state.values.get(cell, default_of(pad.sheet, self.input)) for cell in self.cells}
        usable = {c: v for c, v in values.items() if v is not None and not pad.state.misfit(self.input, v, c.round)}
        return usable if len(usable) == len(values) else {}

    def _written(self, values: Mapping[Cell, Entered], lang: Lang) -> str:
        if not any(cell in values for cell in self.cells):
            return ""
        if self.asks_who:
            return ", ".join(cell.player or "" for cell in self.cells if values.get(cell)) or msg.NOBODY[lang]
        return " ".join(as_typed(self.input, values[cell], lang) if cell in values else "–" for cell in self.cells)


def questions_for(wanted: Input, cells: Sequence[Cell]) -> list[Values]:
    """A list is asked one player at a time, and everything else of all at once, round by round."""
    groups: dict[object, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(cell if wanted.kind == "list" else cell.round, []).append(cell)
    return [Values(wanted, tuple(group)) for group in groups.values()]


def columns_by_name(state: TableState) -> dict[str, tuple[str, ...]]:
    """For each player and team, the columns of the pad that are theirs."""
    columns = {name: (team,) for team, members in state.teams.items() if team in state.players for name in members}
    return {**columns, **state.teams, **{name: (name,) for name in state.players}}


def columns_named(state: TableState, typed: str) -> tuple[str, ...]:
    """Those of the player or team with this name, or with a beginning that no other has."""
    known, wanted = columns_by_name(state), folded(typed)
    exact = {columns for name, columns in known.items() if name.casefold() == typed.casefold()}
    alike = {columns for name, columns in known.items() if folded(name) == wanted}
    begun = {columns for name, columns in known.items() if wanted and folded(name).startswith(wanted)}
    fitting = exact or alike or (begun if yes_or_no(typed) is None else set())
    return fitting.pop() if len(fitting) == 1 else ()
