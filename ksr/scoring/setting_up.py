"""Who plays and what scores: changes to a sheet's columns and categories that keep the values."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ksr.errors import KsrError, suggestion
from ksr.games.folder import SCORE
from ksr.games.pad_model import PadMode, PadSetup
from ksr.games.sheet_model import MOST_ROUNDS, Sheet
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.sheets.entering import unknown_input
from ksr.sheets.plain import plain_pad
from ksr.sheets.state import UNNAMED, Cell, TableState, input_named, tidy
from ksr.sheets.teams import check_new_team, team_name
from ksr.spelling import shortened

_LONGEST_NAME = 60
Seating = Sequence[tuple[str, Sequence[str]]]
"""Each team's name and members. One with a blank name is called by its members, whoever they are."""


def checked_cell(sheet: Sheet, state: TableState, cell: Cell) -> Cell:
    """The cell as the sheet spells it."""
    inputs = sheet.inputs_of(table=cell.player is None)
    if cell.player not in (None, *state.players):
        fault = sheets.NOT_PLAYING(name=shortened(cell.player or ""), fix=suggestion(cell.player or "", state.players))
    elif (wanted := input_named(inputs, cell.input)) is None:
        fault = unknown_input(sheet, cell.player, cell.input)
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


def with_seating(sheet: Sheet, state: TableState, seating: Seating) -> TableState:
    """Every change of who plays comes through here. On a sheet without teams, everyone is a team of one."""
    ways, teams = sheet.teams, dict[str, tuple[str, ...]]()
    for title, people in seating:
        is_unnamed = sheet.id != SCORE and len(seating) == 1 and tuple(people) == (UNNAMED,)
        members = (UNNAMED,) if is_unnamed else _names(people, "teams" if ways else "players")
        name = team_name(members) if title in ("", team_name(people)) else _names([title], "teams")[0]
        if not ways and members != (name,):
            raise KsrError(sheets.NO_TEAMS, field="teams")
        check_new_team(name, members, teams)
        teams[name] = members
    if ways != "shared":
        return replace(state.with_players(TableState(teams=teams).people), teams=teams if ways else {})
    # A team keeps its points under a new name, in whatever order the teams are typed.
    new_names = {frozenset(members): name for name, members in teams.items() if name not in state.teams}
    heirs = tuple(old if old in teams else new_names.get(frozenset(each), old) for old, each in state.teams.items())
    return replace(state.with_players(heirs).with_players(tuple(teams)), teams=teams)


def joined_by(state: TableState, person: str, team: str | None) -> Seating:
    seating = _seating(state)
    title, members = seating.get(team, (team or "", ()))
    return list((seating | {team: (title, (*members, person))}).values())


def renamed(state: TableState, old: str, new: tuple[str, ...]) -> Seating:
    """With `new` in the place of that person, or else of that team. A team without members is gone."""
    columns_of(state, [old])
    seating = []
    for name, (title, members) in _seating(state).items():
        if name == old and old not in state.people:
            seating += [(each, members) for each in new]
        elif left := tuple(each for member in members for each in (new if member == old else (member,))):
            seating.append((title, left))
    return seating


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


def _seating(state: TableState) -> dict[str | None, tuple[str, tuple[str, ...]]]:
    teams = state.teams or {name: (name,) for name in state.players}
    return {name: ("" if name == team_name(members) else name, members) for name, members in teams.items()}


def _names(typed: Iterable[str], field: str) -> tuple[str, ...]:
    names = tuple(map(tidy, typed))
    for name in names:
        if not 0 < len(name) <= _LONGEST_NAME:
            text = msg.NAME_TOO_LONG(name=shortened(name), limit=_LONGEST_NAME) if name else msg.BLANK_NAME
            raise KsrError(text, field=field)
    return names
