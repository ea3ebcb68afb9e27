"""Another program's play as one of the log. It has a result, and no entries to calculate one from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ksr.games.folder import SCORE
from ksr.phrases import BLANK, Phrase
from ksr.sheets.plain import pad_id
from ksr.sheets.result_model import Outcome, PlayerResult, Result, TeamResult
from ksr.sheets.state_file import TABLE_STATE
from ksr.store.exchange.foreign import ForeignPlay, ForeignSeat, Named
from ksr.store.exchange.scores import is_plain, points_of, sheet_parts, unused
from ksr.store.glances import Glance
from ksr.store.log.kept_result import Background, Plain, Supplied, record_of, result_part
from ksr.store.log.play_file import HEADING, checksum


class Kept(NamedTuple):
    """What a play's file holds beside its entries."""

    heading: Mapping[str, str]
    result: Result[Phrase]
    background: Background

    @classmethod
    def read(cls, parts: Plain) -> "Kept":
        heading = {name: parts.get(name, "") for name in HEADING}
        return cls(heading, record_of(Result[Phrase], parts["result"]), record_of(Background, parts["result"]))

    @property
    def parts(self) -> dict[str, object]:
        """For a play without entries."""
        game, pad = ("", self.result.game_title.en) if self.background.by_title else (self.result.game, "")
        result = result_part(self.result, self.background)
        return {"format": TABLE_STATE.version, "game": game, "pad": pad, **self.heading, "result": result}

    @property
    def checksums(self) -> dict[str, str]:
        """Of each part that can be changed by itself. That of the result leaves out which game it is of."""
        result = replace(self.result, game="", title=BLANK, game_title=BLANK)
        background = replace(self.background, by_title=False, origin={}, twins={}, source="")
        return {
            name: checksum(part) for name, part in {**self.heading, "result": result_part(result, background)}.items()
        }


def converted(play: ForeignPlay, names: Mapping[Named, str], titles: Mapping[Named, str], card: Glance | None) -> Kept:
    """`names` and `titles` are those of players and games in the log. `card` is the game's, if that is on the shelf."""
    seats = _named_seats(play.seats, names)
    background = Background(
        supplements=tuple(Supplied(title=Phrase.same(titles[each])) for each in play.expansions),
        by_title=card is None,
        source=play.source,
        twins={play.twin: ""} if play.twin else {},
        ignored=play.ignored,
        incomplete=play.incomplete,
        no_win_stats=play.no_win_stats,
        board=play.board,
        minutes=play.minutes or None,
        anonymous=tuple(name for name, seat in seats.items() if seat.player.anonymous),
        people={name: own for name, seat in seats.items() if (own := names.get(seat.player, name)) != name},
        typed={name: seat.score for name, seat in seats.items() if seat.score and not is_plain(seat.score)},
        roles={name: seat.role for name, seat in seats.items() if seat.role},
    )
    heading = {"date": play.date, "place": play.place, "comment": play.comment}
    kept = Kept(heading, _result(play, seats, card, titles[play.game]), background)
    origin = {**kept.checksums, "game": checksum(titles[play.game])}
    origin |= {"modified": play.modified} if play.modified else {}
    return kept._replace(background=replace(background, origin=origin))


def _named_seats(seats: Sequence[ForeignSeat], names: Mapping[Named, str]) -> dict[str, ForeignSeat]:
    """Each seat under a name of its own. People get theirs before anonymous players do."""
    taken: set[str] = set()
    named = {
        place: unused(names.get(seat.player, seat.player.name), taken)
        for place, seat in sorted(enumerate(seats), key=lambda each: each[1].player.anonymous)
    }
    return {named[place]: seat for place, seat in enumerate(seats)}


def _result(play: ForeignPlay, seats: Mapping[str, ForeignSeat], card: Glance | None, own_title: str) -> Result[Phrase]:
    sheet = sheet_parts(play.sheet, {seat.column: name for name, seat in seats.items() if seat.column})
    has_ranks = any(seat.rank for seat in play.seats)
    players = tuple(
        PlayerResult(
            name=name,
            rows={line.id: line.figures[name].value for line in sheet.get("lines", ()) if name in line.figures},
            total=points_of(seat.score),
            rank=(seat.rank if has_ranks else int(seat.won)) or None,
            team=f"Team {seat.team}" if seat.team.isdigit() else seat.team or None,
        )
        for name, seat in seats.items()
    )
    winners = tuple(name for name, seat in seats.items() if seat.won)
    title, outcome = card.title if card else Phrase.same(own_title), _outcome(play)
    ranks = _ranks(players, lowest_wins=play.lowest_wins)
    by_points = winners and winners == tuple(name for name, rank in ranks.items() if rank == 1)
    if by_points and not (has_ranks or outcome):
        players = tuple(replace(player, rank=ranks[player.name]) for player in players)
    return Result(
        game=card.id if card else pad_id(title.en) or title.en,
        sheet=SCORE,
        title=title,
        game_title=title,
        ranked=True,
        table={},
        players=players,
        winners=winners,
        lowest_wins=play.lowest_wins,
        teams=() if outcome else _teams(players, winners),
        outcome=outcome,
        outright=None if by_points or outcome else BLANK,
        **sheet,
    )


def _outcome(play: ForeignPlay) -> Outcome | None:
    """None also for a cooperative game in which only some have won, as with a traitor."""
    flags = {seat.won for seat in play.seats}
    return ("won" if True in flags else "lost") if play.cooperative and len(flags) == 1 else None


def _ranks(players: Sequence[PlayerResult], *, lowest_wins: bool) -> dict[str, int]:
    """By the scores, if everyone has one. A team takes one place."""
    totals = {player.name: player.total for player in players if player.total is not None}
    if len(totals) < len(players):
        return {}
    sides = {(player.team or player.name, totals[player.name]) for player in players}
    in_order = sorted((total for _, total in sides), reverse=not lowest_wins)
    return {name: in_order.index(total) + 1 for name, total in totals.items()}


def _teams(players: Sequence[PlayerResult], winners: Sequence[str]) -> tuple[TeamResult, ...]:
    """Empty unless everyone is in a team and shares its score and win. Each player's own `team` is kept anyway."""
    teams: dict[str, TeamResult] = {}
    for player in players:
        rank = 1 if player.name in winners else None if player.rank == 1 else player.rank
        team = teams.setdefault(player.team or "", TeamResult(player.team or "", (), player.total, rank))
        if not player.team or (team.total, team.rank) != (player.total, rank):
            return ()
        teams[player.team] = replace(team, players=(*team.players, player.name))
    return tuple(teams.values())
