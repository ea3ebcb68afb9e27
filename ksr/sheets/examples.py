"""Running the worked examples that a sheet carries."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from ksr.errors import Fault, KsrError, suggestion
from ksr.files.tree import Node
from ksr.games.folder import GameFolder
from ksr.games.loading import inspect_game
from ksr.games.model import Game
from ksr.games.parts import in_order
from ksr.games.sheet_model import Sheet, WorkedExample
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Phrase
from ksr.spelling import shortened

if TYPE_CHECKING:
    from ksr.sheets.results import Result

_MOST_DIFFERENCES = 50


def check_game(folder: GameFolder) -> tuple[Game, list[Fault]]:
    """The game with every fault in its files, and every worked example that fails on a sheet that can be calculated."""
    game, faults = inspect_game(folder)
    for sheet in game.sheets.values():
        faults += [fault for example in sheet.examples for fault in example_faults(game, sheet, example)]
    return game, in_order(faults)


def example_faults(game: Game, sheet: Sheet, example: WorkedExample) -> list[Fault]:
    from ksr.sheets.results import scored
    from ksr.sheets.state_file import StateFile

    try:
        state = StateFile.of(example.state, example.file).state(game, sheet)
        outcome = _outcome(scored(game, sheet, state, "ignore").worded("en"))
        found = list(islice(_differences(example.expected, outcome, "expect"), _MOST_DIFFERENCES))
    except KsrError as error:
        found = [(fault.text, fault.line or example.state.line) for fault in error.faults]
    return [
        Fault(msg.EXAMPLE_FAILS(name=shortened(example.name), fault=text), example.file, line) for text, line in found
    ]


def _outcome(result: "Result") -> dict[str, object]:
    """The result in the shape of an example's `expect`."""
    players = {
        player.name: {**player.rows, **({"total": player.total, "rank": player.rank} if result.ranked else {})}
        for player in result.players
    }
    ranking: dict[str, object] = {"winners": result.winners, "tie_break": result.tie_break} if result.ranked else {}
    if result.teams:
        ranking["teams"] = {team.name: {"total": team.total, "rank": team.rank} for team in result.teams}
    if result.outcome:
        ranking |= {"outcome": result.outcome, "total": result.players[0].total}
    return {"table": result.table, "players": players, "notices": len(result.notices), **ranking}


def _differences(expected: Node, found: object, what: str) -> Iterator[tuple[Phrase, int]]:
    if not isinstance(found, Mapping):
        if (wanted := _written(expected.value)) != _written(found):
            yield msg.EXAMPLE_DIFFERS(what=what, expected=shortened(wanted), found=_written(found)), expected.line
    elif not isinstance(expected.value, dict) or not expected.value:
        yield msg.EXAMPLE_EMPTY(what=what, fix=suggestion("", found) if found else BLANK), expected.line
    else:
        for key, node in expected.value.items():
            if key in found:
                yield from _differences(node, found[key], f"{what}.{key}")
            else:
                yield msg.EXAMPLE_UNKNOWN(what=shortened(key), fix=suggestion(key, found)), node.line


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(_written(item.value if isinstance(item, Node) else item) for item in value) or "none"
    if isinstance(value, Mapping):
        return "{…}"
    return "none" if value in (None, "", "null", "~") else str(value)
