"""Writing a table state as a file that reads back the same."""

from ksr.games.pad_model import PadSetup
from ksr.games.sheet_model import Input, Sheet
from ksr.sheets.pad_reader import mode_words
from ksr.sheets.plain import WINNER, WON
from ksr.sheets.state import Cell, Entered, TableState
from ksr.sheets.state_file import TABLE_STATE


def state_parts(game: str, sheet: Sheet, state: TableState, **heading: str) -> dict[str, object]:
    """A plain pad with a title names that in place of the game."""
    outcome = _outcome(sheet, state) if sheet.pad else {}

    def values(owner: str | None) -> dict[str, object]:
        inputs = [each for each in sheet.inputs_of(table=owner is None) if not (outcome and _is_outcome(each))]
        return {each.id: value for each in inputs if (value := _written(each, owner, state)) is not None}

    parts = heading_of(game, sheet.pad, **heading)
    if table := values(None):
        parts["table"] = table
    if state.teams:
        parts["teams"] = dict(state.teams)
    return {**parts, "players": {name: values(name) for name in state.players}, **outcome}


def heading_of(game: str, pad: PadSetup | None, **heading: str) -> dict[str, object]:
    named = {"pad": pad.title} if pad and pad.title else {"game": game}
    parts: dict[str, object] = {"format": TABLE_STATE.version, **named, **heading}
    if pad:
        limits = {"target": pad.mode.target, "max_rounds": pad.mode.max_rounds}
        parts |= {"mode": mode_words(pad.mode), **{name: limit for name, limit in limits.items() if limit}}
        parts |= {} if pad.mode.no_points else {"categories": pad.categories}
    return parts


def _is_outcome(each: Input) -> bool:
    return each.kind == "yes-no" and each.id in (WON.id, WINNER.id)


def _outcome(sheet: Sheet, state: TableState) -> dict[str, object]:
    """The line that says who won. While only some players have an answer, they keep it among their values."""
    for each in filter(_is_outcome, sheet.inputs):
        cells = state.cells(each)
        if cells and all(cell in state.values for cell in cells):
            yes = tuple(cell.player for cell in cells if state.values[cell])
            return {"won": bool(yes)} if each.for_table else {"winners": yes}
    return {}


def _written(each: Input, owner: str | None, state: TableState) -> object:
    """None if there is no value. For an input of each round, a list up to the last round that has one."""
    if not each.per_round:
        return _plain(each, state.values.get(Cell(owner, each.id)))
    last = max((c.round for c in state.values if (c.player, c.input) == (owner, each.id)), default=0)
    return tuple(_plain(each, state.values.get(Cell(owner, each.id, n + 1))) for n in range(last)) or None


def _plain(each: Input, value: Entered | None) -> object:
    if isinstance(value, int) and each.kind != "number":
        return each.choices[value].id if each.choices else bool(value)
    return value
