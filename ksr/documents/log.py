"""Saved plays and their statistics."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from ksr.documents.results import result_document

if TYPE_CHECKING:
    from ksr.library.statistics import PlayerStats, Stats
    from ksr.store.log.play import Play


def history_document(plays: Iterable[Play]) -> dict[str, object]:
    return {"sheets": [play_document(play) for play in plays]}


def play_document(play: Play) -> dict[str, object]:
    document: dict[str, object] = {"id": play.id, "date": play.date, "file": play.file}
    if not (figures := play.result_without("lines", "tie_lines")):
        return document
    background, result = play.background, result_document(figures)
    players = result["players"]
    assert isinstance(players, list)
    for player, seat in zip(players, play.seats, strict=True):
        more = {"score_text": seat.typed, "role": background.roles.get(seat.name)}
        who = {"counts_as": seat.person != seat.name and seat.person, "anonymous": seat.person is None}
        player |= {key: value for key, value in {**who, **more}.items() if value}
    imported = {"source": background.source, "board": background.board or None, "minutes": background.minutes}
    return {
        **document,
        **result,
        "title": play.title,
        "place": play.place or None,
        "comment": play.comment or None,
        "supplements": [{"id": each.id or None, "title": each.title[play.lang]} for each in background.supplements],
        "ignored": play.ignored,
        **(imported if background.source else {}),
    }


def stats_document(stats: Stats) -> dict[str, object]:
    games = [{**asdict(replace(game, players=())), "players": list(map(_player, game.players))} for game in stats.games]
    return {
        "plays": stats.plays,
        "games": games,
        "players": list(map(_player, stats.players)),
        "months": [{"month": month, "plays": count} for month, count in stats.months.items()],
        "categories": list(map(asdict, stats.categories)),
        "ignored": stats.ignored,
    }


def _player(player: PlayerStats) -> dict[str, object]:
    return {**asdict(player), "win_rate": player.win_rate}
