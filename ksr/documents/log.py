"""Saved plays and their statistics."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from ksr.documents.results import result_document

if TYPE_CHECKING:
    from ksr.library.picking import Playable
    from ksr.library.statistics import PlayerStats, Stats
    from ksr.store.log.play import Play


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
    imported |= {"incomplete": background.incomplete, "no_win_stats": background.no_win_stats}
    return {
        **document,
        **result,
        "title": play.title,
        **({"counts_as": play.counts_as} if play.counts_as != play.game else {}),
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
        "undecided": stats.undecided,
        "head_to_head": list(map(asdict, stats.head_to_head)),
    }


def picks_document(picks: Iterable[Playable]) -> dict[str, object]:
    def counts(pick: Playable) -> dict[str, int] | None:
        return {"min": pick.players[0], "max": pick.players[-1]} if pick.players else None

    return {"games": [{**asdict(each), "players": counts(each)} for each in picks]}


def _player(player: PlayerStats) -> dict[str, object]:
    return {**asdict(player), "win_rate": player.win_rate}
