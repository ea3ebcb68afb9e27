"""The questions that come before any value: who plays, and what scores on a plain pad."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ksr.errors import KsrError
from ksr.games.pad_model import PadMode
from ksr.library.scoring.questions import Pad
from ksr.messages import scoring as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.plain import categories_of, plain_pad
from ksr.sheets.state import TableState, check_new_player, tidy
from ksr.sheets.teams import check_new_team, members_in, team_name, written_team
from ksr.spelling import shortened, yes_or_no

_LONGEST_NAME = 60
_BETWEEN_NAMES = re.compile(r"\s+(?:and|und)\s+|\s*[;&/]\s*|\s+", re.IGNORECASE)
"""What people type in place of commas."""
_AND = re.compile(r"\s(?:and|und)\s", re.IGNORECASE)
_BETWEEN_TEAMS = re.compile(r"[,;]|\s(?:vs\.?|against|gegen)\s", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Players:
    usual: tuple[str, ...] = ()
    several: bool = False
    """Whether the game needs two players or more."""
    label: Phrase = msg.PLAYERS
    help: Phrase = msg.PLAYERS_HELP
    names: tuple[str, ...] = ()
    round: int = 0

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
class Teams:
    usual: tuple[tuple[str, tuple[str, ...]], ...] = ()
    label: Phrase = msg.TEAMS
    help: Phrase = msg.TEAMS_HELP
    names: tuple[str, ...] = ()
    round: int = 0

    def entered(self, pad: Pad, lang: Lang) -> str:
        return _written(pad.state.teams)

    def offer(self, pad: Pad, lang: Lang) -> str:
        return self.entered(pad, lang) or _written(dict(self.usual))

    def answered(self, pad: Pad, line: str) -> Pad:
        teams = _teams(line) if line else pad.state.teams or dict(self.usual)
        if len(teams) < 2 or (line and all(name == team_name(m) and not m[1:] for name, m in teams.items())):
            raise KsrError(msg.NO_TEAMS_NAMED)
        return with_teams(pad, teams)


@dataclass(frozen=True, slots=True)
class Categories:
    usual: tuple[str, ...]
    label: Phrase = msg.CATEGORIES
    help: Phrase = msg.CATEGORIES_HELP
    names: tuple[str, ...] = ()
    round: int = 0

    def entered(self, pad: Pad, lang: Lang) -> str:
        setup = pad.sheet.pad
        has_none = setup and not setup.categories and (setup.mode.no_points or setup.mode.coop)
        return msg.NO_POINTS[lang] if has_none else ", ".join(categories_of(pad.sheet))

    def offer(self, pad: Pad, lang: Lang) -> str:
        return self.entered(pad, lang) or ", ".join(self.usual)

    def answered(self, pad: Pad, line: str) -> Pad:
        if not line and self.entered(pad, "en"):
            return pad
        return _with_categories(pad, _names(line, categories_of(pad.sheet)) or self.usual)


def without_points(pad: Pad) -> Pad:
    if pad.sheet.rounds:
        raise KsrError(msg.ROUNDS_NEED_POINTS)
    if any(cell.input in categories_of(pad.sheet) for cell in pad.state.values):
        raise KsrError(msg.WOULD_DROP_POINTS)
    return _with_categories(pad, ())


def with_last_comma(line: str) -> str:
    """`Anna, Ben and Cem` lists three. In `Anna and Ben, Cem and Dora`, each pair is one name."""
    others, comma, last = line.rpartition(",")
    return f"{others},{_AND.sub(', ', last)}" if comma and not _AND.search(others) else line


def _with_categories(pad: Pad, new: tuple[str, ...]) -> Pad:
    setup = pad.sheet.pad
    assert setup is not None
    sheet = plain_pad(replace(setup, categories=new, mode=PadMode(no_points=not new).over(setup.mode)))
    state = pad.state.with_inputs(setup.categories, new)
    # A category can take the place of the adjustment, or of the winner.
    kept = {each.id for each in sheet.inputs if each.id in new or each.id not in setup.categories}
    taken = {each.id for each in pad.sheet.inputs if each.id in new and each.kind != "number"}
    cells = {cell for each in sheet.inputs if each.id in kept - taken for cell in state.cells(each)}
    return Pad(sheet, state.without(cell for cell in state.values if cell not in cells))


def with_teams(pad: Pad, teams: Mapping[str, tuple[str, ...]]) -> Pad:
    lineup = TableState(teams=teams)
    columns = lineup.people if pad.sheet.ranking and pad.sheet.ranking.teams == "added" else tuple(teams)
    # A team keeps its points under a new name, in whatever order the teams are typed.
    new_names = {frozenset(members): name for name, members in teams.items() if name not in pad.state.teams}
    heirs = {old: new_names.get(frozenset(each), old) for old, each in pad.state.teams.items() if old not in teams}
    state = pad.state if columns != tuple(teams) else pad.state.with_players(_respelled(pad.state.players, heirs))
    return replace(pad, state=replace(state.with_players(columns), teams=teams))


def renamed(pad: Pad, names: Mapping[str, str]) -> Pad:
    """The pad with other spellings for some people."""
    if not pad.state.teams:
        return replace(pad, state=pad.state.with_players(_respelled(pad.state.players, names)))
    teams = {}
    for name, old in pad.state.teams.items():
        members = _respelled(old, names)
        teams[team_name(members) if name == team_name(old) else name] = members
    return with_teams(pad, teams)


def _respelled(old: tuple[str, ...], names: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(names.get(each, each) for each in old)


def _written(teams: Mapping[str, tuple[str, ...]]) -> str:
    return ", ".join(written_team(name, members) for name, members in teams.items())


def _teams(line: str) -> dict[str, tuple[str, ...]]:
    teams: dict[str, tuple[str, ...]] = {}
    for part in filter(str.strip, _BETWEEN_TEAMS.split(line)):
        title, _, listing = part.rpartition(":")
        members = members_in(listing)
        _check_length([tidy(title), *members])
        name = tidy(title) or team_name(members)
        check_new_team(name, members, teams)
        teams[name] = members
    return teams


def _names(line: str, old: tuple[str, ...]) -> tuple[str, ...]:
    """The players or categories that the line lists, or else the old ones."""
    names = tuple(name for part in line.split(",") if (name := tidy(part)))
    _check_length([*names])
    if names and len(old) > 1 and "," not in line:  # Most likely a value, typed after one `back` too many.
        raise KsrError(msg.WOULD_DROP(name=names[0]))
    return names or old


def _check_length(names: list[str]) -> None:
    for name in names:
        if len(name) > _LONGEST_NAME:
            raise KsrError(msg.NAME_TOO_LONG(name=shortened(name), limit=_LONGEST_NAME))
