"""Who plays and what scores: changes to a sheet's columns and categories that keep the values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ksr.errors import KsrError, suggestion
from ksr.games.folder import SCORE
from ksr.games.pad_model import PadMode, PadSetup
from ksr.games.sheet_model import MOST_ROUNDS, Sheet
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.sheets.plain import plain_pad
from ksr.sheets.state import UNNAMED, Cell, TableState, check_new_player, input_named, owner_of, tidy
from ksr.sheets.teams import check_new_team, team_name
from ksr.spelling import shortened

_LONGEST_NAME = 60
Teams = Mapping[str, tuple[str, ...]]


def checked_cell(sheet: Sheet, state: TableState, cell: Cell) -> Cell:
    """The cell as the sheet spells it."""
    inputs = sheet.inputs_of(table=cell.player is None)
    if cell.player not in (None, *state.players):
        fault = sheets.NOT_PLAYING(name=shortened(cell.player or ""), fix=suggestion(cell.player or "", state.players))
    elif (wanted := input_named(inputs, cell.input)) is None:
        fix = suggestion(cell.input, [each.id for each in inputs])
        fault = sheets.UNKNOWN_INPUT(owner=owner_of(sheet, cell.player), name=shortened(cell.input), fix=fix)
    elif cell.round not in (range(1, MOST_ROUNDS + 1) if wanted.per_round else [0]):
        fault = msg.NEEDS_ROUND_NUMBER(limit=MOST_ROUNDS) if wanted.per_round else msg.HAS_NO_ROUND
    else:
        return cell._replace(input=wanted.id)
    raise KsrError(fault, field=cell.key)


def columns_of(state: TableState, names: Iterable[str]) -> set[str]:
    known, wanted = state.columns_by_name(), list(names)
    for name in wanted:
        if name not in known:
            raise KsrError(sheets.NOT_PLAYING(name=shortened(name), fix=suggestion(name, known)), field="players")
    return {column for name in wanted for column in known[name]}


def with_players(sheet: Sheet, state: TableState, typed: Sequence[str]) -> TableState:
    is_alone = sheet.id != SCORE and tuple(typed) == (UNNAMED,)
    names = tuple(typed) if is_alone else _names(typed, "players")
    for position, name in enumerate(names):
        check_new_player(name, names[:position])
    return state.with_players(names)


def with_teams(sheet: Sheet, state: TableState, typed: Mapping[str, Sequence[str]]) -> TableState:
    if not (sheet.ranking and sheet.ranking.teams):
        raise KsrError(sheets.NO_TEAMS, field="teams")
    teams: dict[str, tuple[str, ...]] = {}
    for title, people in typed.items():
        members = _names(people, "teams")
        name = team_name(members) if title in ("", team_name(people)) else _names([title], "teams")[0]
        check_new_team(name, members, teams)
        teams[name] = members
    if sheet.ranking.teams == "added":
        return replace(state.with_players(TableState(teams=teams).people), teams=teams)
    # A team keeps its points under a new name, in whatever order the teams are typed.
    new_names = {frozenset(members): name for name, members in teams.items() if name not in state.teams}
    heirs = tuple(old if old in teams else new_names.get(frozenset(each), old) for old, each in state.teams.items())
    return replace(state.with_players(heirs).with_players(tuple(teams)), teams=teams)


def joined_teams(teams: Teams, person: str, team: str | None) -> Teams:
    check_new_player(person, TableState(teams=teams).people)
    if team is None or team not in teams:
        check_new_team(team or person, (person,), teams)
        return {**teams, team or person: (person,)}
    return _relisted(teams, {**teams, team: (*teams[team], person)})


def renamed_teams(teams: Teams, old: str, new: tuple[str, ...]) -> Teams:
    """With `new` in the place of that person, or else of that team."""
    people = TableState(teams=teams).people
    for name in new:
        check_new_team(name, (name,), {team: () for team in teams if team != old})
    if old in people:
        return _relisted(teams, {name: replaced(members, old, new) for name, members in teams.items()})
    return {name: members for team, members in teams.items() for name in replaced([team], old, new)}


def replaced(names: Sequence[str], old: str, new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for name in names for each in (new if name == old else (name,)))


def with_categories(sheet: Sheet, state: TableState, typed: Sequence[str]) -> tuple[Sheet, TableState]:
    setup, names = _setup(sheet), _names(typed, "categories")
    if not names and (sheet.rounds or any(cell.input in setup.categories for cell in state.values)):
        raise KsrError(msg.ROUNDS_NEED_POINTS if sheet.rounds else msg.WOULD_DROP_POINTS, field="categories")
    new = plain_pad(replace(setup, categories=names, mode=PadMode(no_points=not names).over(setup.mode)))
    state = state.with_inputs(setup.categories, names)
    # A category can take the place of the adjustment, or of the winner.
    kept = {each.id for each in new.inputs if each.id in names or each.id not in setup.categories}
    taken = {each.id for each in sheet.inputs if each.id in names and each.kind != "number"}
    cells = {cell for each in new.inputs if each.id in kept - taken for cell in state.cells(each)}
    return new, state.without(cell for cell in state.values if cell not in cells)


def with_mode(sheet: Sheet, state: TableState, wanted: PadMode) -> tuple[Sheet, TableState]:
    """Once there are values, only what leaves their cells as they are can change."""
    setup = _setup(sheet)
    mode = wanted.over(setup.mode)
    new = plain_pad(replace(setup, mode=mode, categories=() if mode.no_points else setup.categories))
    if bool(mode.teams) == bool(setup.mode.teams) and (new.inputs == sheet.inputs or not state.values):
        return new, state
    if state.values:
        raise KsrError(msg.WOULD_DROP_VALUES, field="mode")
    return new, TableState(state.people, teams={name: (name,) for name in state.people if mode.teams})


def _setup(sheet: Sheet) -> PadSetup:
    if sheet.pad is None:
        raise KsrError(msg.NOT_A_PLAIN_PAD, field="mode")
    return sheet.pad


def _relisted(old: Teams, new: Teams) -> Teams:
    """A team that is called by its members goes on being so, and one without members is gone."""
    return {team_name(each) if name == team_name(old[name]) else name: each for name, each in new.items() if each}


def _names(typed: Iterable[str], field: str) -> tuple[str, ...]:
    names = tuple(map(tidy, typed))
    for name in names:
        if not 0 < len(name) <= _LONGEST_NAME:
            text = msg.NAME_TOO_LONG(name=shortened(name), limit=_LONGEST_NAME) if name else msg.BLANK_NAME
            raise KsrError(text, field=field)
    return names
