"""A calculated sheet. A key for teams, rounds and the like is there only if the game has them."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from ksr.sheets.result_model import Line, PlayerResult, Result

if TYPE_CHECKING:
    from ksr.store.log.records import NewRecord


def result_document(result: Result) -> dict[str, object]:
    document: dict[str, object] = {"game": result.game, "sheet": result.sheet, "table": result.table}
    document["players"] = [_player(each, ranked=result.ranked) for each in result.players]
    if result.ranked:
        document |= {"winners": result.winners, "tie_break": result.tie_break}
    ways = {
        "lowest_wins": result.lowest_wins,
        "outright": result.outright is not None,
        "outcome": result.outcome,
        "teams": list(map(asdict, result.teams)),
        "rounds": [_round(number, line) for number, line in enumerate(result.rounds, 1)],
    }
    return {**document, **{key: value for key, value in ways.items() if value}, "notices": result.notices}


def records_document(records: Sequence["NewRecord"]) -> dict[str, object]:
    """`holders` is empty for a personal best."""
    listed = [{"names": r.names, "total": r.total, "before": r.before, "holders": r.holders} for r in records]
    return {"records": listed} if listed else {}


def _player(player: PlayerResult, *, ranked: bool) -> dict[str, object]:
    standing = {"total": player.total, "rank": player.rank} if ranked else {}
    team = {} if player.team is None else {"team": player.team}
    return {"name": player.name, "rows": player.rows, **standing, **team}


def _round(number: int, line: Line) -> dict[str, object]:
    scores = [{"name": name, "points": each.value, "total": each.running} for name, each in line.figures.items()]
    return {"round": number, "scores": scores}
