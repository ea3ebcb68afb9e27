"""The questions that the prompts ask, and how their answers are read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ksr.errors import KsrError, suggestion
from ksr.games.sheet_model import Input
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined, listed
from ksr.sheets.state import Cell, TableState, tidy
from ksr.sheets.teams import check_new_team, members_in, team_name
from ksr.sheets.typed import as_typed, split_values
from ksr.spelling import folded, shortened, yes_or_no

_NOBODY = ("", "nobody", "none", "niemand", "keiner")
"""Folded, `-` is blank."""
_BETWEEN_NAMES = re.compile(r"\s+(?:and|und)\s+|\s*[;&/]\s*|\s+", re.IGNORECASE)
"""What people type in place of commas."""
_AND = re.compile(r"\s(?:and|und)\s", re.IGNORECASE)
_WINNER_IS = re.compile(r"^(?:winners?|sieger|gewinner)[ :]+", re.IGNORECASE)
_BETWEEN_TEAMS = re.compile(r"[,;]|\s(?:vs\.?|against|gegen)\s", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Prompt:
    """One line to type: the cells of one input, or, with no input, the players, teams or categories."""

    label: Phrase
    help: Phrase
    input: Input | None = None
    cells: tuple[Cell, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """The players who answer, in order."""
        return tuple(cell.player for cell in self.cells if cell.player)

    @property
    def round(self) -> int:
        return self.cells[0].round if self.cells else 0

    @property
    def asks_who(self) -> bool:
        """Whether it is answered with the winners' names."""
        return self.input is not None and self.input.takes_names and len(self.cells) > 1


PLAYERS = Prompt(msg.PLAYERS, msg.PLAYERS_HELP)
TEAMS = Prompt(msg.TEAMS, msg.TEAMS_HELP)
CATEGORIES = Prompt(msg.CATEGORIES, msg.CATEGORIES_HELP)


def questions_for(wanted: Input, cells: Sequence[Cell]) -> list[Prompt]:
    """A list is asked one player at a time, and everything else of all at once, round by round."""
    groups: dict[object, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(cell if wanted.kind == "list" else cell.round, []).append(cell)
    return [
        Prompt(wanted.label, joined([wanted.help, "" if wanted.kind == "number" else hint(wanted, g)]), wanted, (*g,))
        for g in groups.values()
    ]


def hint(wanted: Input, cells: Sequence[Cell]) -> Phrase:
    if wanted.choices:
        words = (Phrase(as_typed(wanted, n, "en"), as_typed(wanted, n, "de")) for n in range(len(wanted.choices)))
        return msg.CHOICE_HINT(choices=joined(words, ", "))
    if wanted.kind == "yes-no":
        who = msg.WINNER_OR_SHEET if wanted.optional else msg.WINNER_HINT
        return who if wanted.takes_names and cells[1:] else msg.YES_NO_HINT
    return msg.LIST_HINT if wanted.kind == "list" else msg.ZERO_HINT if wanted.lowest <= 0 else BLANK


def values_in(line: str, question: Prompt, state: TableState) -> Sequence[str | bool]:
    """One for each of the question's cells."""
    wanted, cells = question.input, question.cells
    assert wanted is not None
    words = split_values(line, len(cells))
    if wanted.optional and wanted.kind != "list" and line == "-":
        return [""] * len(cells)
    if question.asks_who and (len(words) != len(cells) or None in map(yes_or_no, words)):
        winners = _winners(state, line if columns_named(state, line) else _WINNER_IS.sub("", line))
        return [cell.player in winners for cell in cells]
    if wanted.kind == "number" and wanted.for_table and words[1:] and all(map(str.isdigit, words)):
        raise KsrError(msg.ONE_FOR_TABLE)
    if len(cells) == 1:
        return [line]
    if len(words) == 1 and len(parts := re.split("[,;]", line)) == len(cells) and all(parts):
        raise KsrError(msg.VALUES_NEED_SPACES(wanted=len(parts), fixed=shortened(" ".join(parts))))
    if len(words) != len(cells) or not all(words):
        found, names = len([*filter(None, words)]), listed(question.names)
        raise KsrError(msg.WRONG_COUNT(found=found, wanted=len(cells), names=names, fix=hint(wanted, cells)))
    return words


def players_in(line: str, old: tuple[str, ...], *, several: bool) -> tuple[str, ...]:
    """`Anna, Ben and Cem` lists three. In `Anna and Ben, Cem and Dora`, each pair is one name."""
    others, comma, last = line.rpartition(",")
    names = names_in(f"{others},{_AND.sub(', ', last)}" if comma and not _AND.search(others) else line, old)
    # Alone, `n` or `3` answers a question that was not asked. Among others it is a name.
    if several and (line.isdigit() or yes_or_no(line) is not None):
        raise KsrError(msg.NO_NAMES, field="players")
    if several and not comma and (meant := list(filter(None, _BETWEEN_NAMES.split(line))))[1:]:
        raise KsrError(msg.NAMES_NEED_COMMAS(fixed=shortened(", ".join(meant), 200)), field="players")
    return names


def names_in(line: str, old: tuple[str, ...]) -> tuple[str, ...]:
    """The players or categories that the line lists, or else the old ones."""
    names = tuple(name for part in line.split(",") if (name := tidy(part)))
    if names and len(old) > 1 and "," not in line:  # Most likely a value, typed after one `back` too many.
        raise KsrError(msg.WOULD_DROP(name=shortened(names[0], 60)))
    return names or old


def teams_in(line: str) -> dict[str, tuple[str, ...]]:
    """None if the line lists only single players."""
    teams: dict[str, tuple[str, ...]] = {}
    for part in filter(str.strip, _BETWEEN_TEAMS.split(line)):
        title, _, listing = part.rpartition(":")
        name = tidy(title) or team_name(members_in(listing))
        check_new_team(name, members_in(listing), teams)
        teams[name] = members_in(listing)
    return {} if all(members == (name,) for name, members in teams.items()) else teams


def columns_named(state: TableState, typed: str) -> tuple[str, ...]:
    """Those of the player or team with this name, or with a beginning that no other has."""
    known, wanted = state.columns_by_name(), folded(typed)
    exact = {columns for name, columns in known.items() if name.casefold() == typed.casefold()}
    alike = {columns for name, columns in known.items() if folded(name) == wanted}
    begun = {columns for name, columns in known.items() if wanted and folded(name).startswith(wanted)}
    fitting = exact or alike or (begun if yes_or_no(typed) is None else set())
    return fitting.pop() if len(fitting) == 1 else ()


def _winners(state: TableState, line: str) -> set[str]:
    """The names may be shortened, and need no commas."""
    if (columns := columns_named(state, line)) or folded(line) in _NOBODY:
        return set(columns)
    names = [word for part in members_in(line) for word in ([part] if columns_named(state, part) else part.split())]
    for name in names or [line]:
        if not columns_named(state, name) and name.casefold() not in ("and", "und"):
            fix = suggestion(name, [*state.teams, *state.people])
            raise KsrError(sheets.NOT_PLAYING(name=shortened(name), fix=fix), field="winners")
    return {column for name in names for column in columns_named(state, name)}
