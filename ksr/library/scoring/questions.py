"""The questions of a sheet: what each says, and what an answer does to the table state."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from ksr.errors import KsrError
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import scoring as msg
from ksr.phrases import BLANK, Lang, Phrase, joined, listed
from ksr.sheets.plain import categories_of, plain_pad
from ksr.sheets.state import Cell, Entered, TableState, check_new_player, tidy
from ksr.sheets.typed import as_typed, default_of, is_sum, split_values, value_of
from ksr.spelling import shortened, yes_or_no

_LONGEST_NAME = 60
_BETWEEN_NAMES = re.compile(r"\s+(?:and|und)\s+|\s*[;&/]\s*|\s+", re.IGNORECASE)
"""What people type in place of commas."""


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

    def entered(self, pad: Pad, lang: Lang) -> str:
        """The answer so far; blank if there is none."""

    def offer(self, pad: Pad, lang: Lang) -> str:
        """What an empty answer stands for; blank if it is refused."""

    def answered(self, pad: Pad, line: str) -> Pad: ...


@dataclass(frozen=True, slots=True)
class Players:
    usual: tuple[str, ...] = ()
    several: bool = False
    """Whether the game needs two players or more."""
    label: Phrase = msg.PLAYERS
    help: Phrase = msg.PLAYERS_HELP
    names: tuple[str, ...] = ()

    def entered(self, pad: Pad, lang: Lang) -> str:
        return ", ".join(name or msg.JUST_ME[lang] for name in pad.state.players)

    def offer(self, pad: Pad, lang: Lang) -> str:
        return self.entered(pad, lang) or ", ".join(name or msg.JUST_ME[lang] for name in self.usual)

    def answered(self, pad: Pad, line: str) -> Pad:
        names = _names(line, pad.state.players) or self.usual
        # Alone, `n` or `3` answers a question that was not asked. Among others it is a name.
        if not names or (self.several and (line.isdigit() or yes_or_no(line) is not None)):
            raise KsrError(msg.NO_NAMES)
        if self.several and "," not in line and (meant := list(filter(None, _BETWEEN_NAMES.split(line))))[1:]:
            raise KsrError(msg.NAMES_NEED_COMMAS(fixed=", ".join(meant)))
        for position, name in enumerate(names):
            check_new_player(name, names[:position])
        return replace(pad, state=pad.state.with_players(names))


@dataclass(frozen=True, slots=True)
class Categories:
    usual: tuple[str, ...]
    label: Phrase = msg.CATEGORIES
    help: Phrase = msg.CATEGORIES_HELP
    names: tuple[str, ...] = ()

    def entered(self, pad: Pad, lang: Lang) -> str:
        return ", ".join(categories_of(pad.sheet))

    def offer(self, pad: Pad, lang: Lang) -> str:
        return self.entered(pad, lang) or ", ".join(self.usual)

    def answered(self, pad: Pad, line: str) -> Pad:
        old = categories_of(pad.sheet)
        new = _names(line, old) or self.usual
        sheet, state = plain_pad(new), pad.state.with_inputs(old, new)
        ids = {each.id for each in sheet.inputs}  # A category can take the place of the adjustment.
        return Pad(sheet, state.without(cell for cell in state.values if cell.input not in ids))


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
    def _hint(self) -> Phrase:
        for_number = msg.ZERO_HINT if self.input.lowest <= 0 else BLANK
        return {"list": msg.LIST_HINT, "yes-no": msg.YES_NO_HINT}.get(self.input.kind, for_number)

    @property
    def names(self) -> Sequence[str]:
        return [cell.player for cell in self.cells if cell.player]

    def entered(self, pad: Pad, lang: Lang) -> str:
        return self._written(pad.state.values, lang)

    def offer(self, pad: Pad, lang: Lang) -> str:
        values = self._standing(pad)
        return self._written(values, lang) or (msg.SKIP[lang] if self.input.optional else "")

    def answered(self, pad: Pad, line: str) -> Pad:
        if not line:
            values = self._standing(pad)
            if not values and not self.input.optional:
                raise KsrError(msg.NEEDS_VALUE(fix=self._hint))
            return replace(pad, state=pad.state.with_values(values))
        if self.input.optional and self.input.kind != "list" and line == "-":
            return replace(pad, state=pad.state.without(self.cells))
        typed = zip(self.cells, self._one_per_cell(line), strict=True)
        values = {cell: self._value(pad.state, cell, word) for cell, word in typed}
        return replace(pad, state=pad.state.with_values(values))

    def _one_per_cell(self, line: str) -> list[str]:
        words = split_values(line)
        if self.input.kind == "list" and is_sum(line):  # Three wines, or one of 15? They score differently.
            raise KsrError(msg.SUM_FOR_LIST(terms=" ".join(line.replace("+", " ").split())))
        if self.input.kind == "number" and self.input.for_table and words[1:] and all(map(str.isdigit, words)):
            raise KsrError(msg.ONE_FOR_TABLE)
        if len(self.cells) == 1:
            return [line]
        if len(words) != len(self.cells):
            names = listed(self.names)
            raise KsrError(msg.WRONG_COUNT(found=len(words), wanted=len(self.cells), names=names, fix=self._hint))
        return words

    def _value(self, state: TableState, cell: Cell, word: str) -> Entered:
        try:
            value = value_of(self.input, word)
            if misfit := state.misfit(self.input, value):
                raise KsrError(misfit)
        except KsrError as error:
            if len(self.cells) == 1:
                raise
            raise KsrError(msg.FOR_PLAYER(name=cell.player, fault=error.faults[0].text)) from None
        return value

    def _standing(self, pad: Pad) -> dict[Cell, Entered]:
        """For every cell its value so far, or a calculator's default; nothing if one has neither."""
        default = default_of(pad.sheet, self.input)
        values = {cell: pad.state.values.get(cell, default) for cell in self.cells}
        usable = {c: v for c, v in values.items() if v is not None and not pad.state.misfit(self.input, v)}
        return usable if len(usable) == len(values) else {}

    def _written(self, values: Mapping[Cell, Entered], lang: Lang) -> str:
        if not any(cell in values for cell in self.cells):
            return ""
        return " ".join(as_typed(self.input, values[cell], lang) if cell in values else "–" for cell in self.cells)


def questions_for(wanted: Input, cells: Sequence[Cell]) -> list[Values]:
    """A list is asked one player at a time, and everything else of all at once."""
    groups = [(cell,) for cell in cells] if wanted.kind == "list" else [tuple(cells)]
    return [Values(wanted, group) for group in groups if group]


def _names(line: str, old: tuple[str, ...]) -> tuple[str, ...]:
    """The players or categories that the line lists, or else the old ones."""
    names = tuple(name for part in line.split(",") if (name := tidy(part)))
    for name in names:
        if len(name) > _LONGEST_NAME:
            raise KsrError(msg.NAME_TOO_LONG(name=shortened(name), limit=_LONGEST_NAME))
    if names and len(old) > 1 and "," not in line:  # Most likely a value, typed after one `back` too many.
        raise KsrError(msg.WOULD_DROP(name=names[0]))
    return names or old
