"""Writing a table state as a file that reads back the same."""

from ksr.games.pad_model import PadSetup
from ksr.games.sheet_model import WINNER, Input, Sheet
from ksr.sheets.pad_reader import mode_words
from ksr.sheets.plain import WON
from ksr.sheets.state import Cell, Entered, TableState
from ksr.sheets.state_file import TABLE_STATE


def state_parts(game: str, sheet: Sheet, state: TableState, **heading: str) -> dict[str, object]:
    """A plain pad with a title names that in place of the game."""
    outcome = _outcome_input(sheet, state)

    def values(owner: str | None) -> dict[str, object]:
        inputs = [each for each in sheet.inputs_of(table=owner is None) if each != outcome]
        return {each.id: value for each in inputs if (value := _written(each, owner, state)) is not None}

    parts = heading_of(game, sheet.pad, **heading)
    if table := values(None):
        parts["table"] = table
    if state.teams:
        parts["teams"] = dict(state.teams)
    parts["players"] = {name: values(name) for name in state.players}
    if outcome:
        yes = tuple(cell.player for cell in state.cells(outcome) if state.values[cell])
        parts |= {"won": bool(yes)} if outcome.for_table else {"winners": yes}
    return parts


def heading_of(game: str, pad: PadSetup | None, **heading: str) -> dict[str, object]:
    named = {"pad": pad.title} if pad and pad.title else {"game": game}
    parts: dict[str, object] = {"format": TABLE_STATE.version, **named, **heading}
    if pad:
        limits = {"target": pad.mode.target, "max_rounds": pad.mode.max_rounds}
        parts |= {"mode": mode_words(pad.mode), **{name: limit for name, limit in limits.items() if limit}}
        parts |= {} if pad.mode.no_points else {"categories": pad.categories}
    return parts


def _outcome_input(sheet: Sheet, state: TableState) -> Input | None:
    """The one that a line `won` or `winners` stands for. While only some have an answer, they keep it as a value."""
    own = WON if sheet.pad and sheet.pad.mode.coop else sheet.winner
    is_answered = own and state.cells(own) and all(cell in state.values for cell in state.cells(own))
    return own if own and is_answered and own.id in (WON.id, WINNER.id) else None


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
