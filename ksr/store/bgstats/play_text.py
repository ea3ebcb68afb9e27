"""An exported play as a file of the log. It has a result, and no entries to calculate one from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ksr.games.folder import SCORE
from ksr.games.model import Card
from ksr.phrases import BLANK, Phrase
from ksr.sheets.plain import pad_id
from ksr.sheets.result_model import Outcome, PlayerResult, Result, TeamResult
from ksr.sheets.state_file import TABLE_STATE
from ksr.store.bgstats.export import ExportedPlay, ExportedSeat
from ksr.store.bgstats.scores import is_plain, points_of, sheet_parts, unused
from ksr.store.log import play_file
from ksr.store.log.kept_result import Background, Supplied, result_part


def play_text(play: ExportedPlay, names: Mapping[str, str], card: Card | None) -> str:
    """`names` has each player's name in the log, by their uuid. `card` is the game's, if that is on the shelf."""
    seats = _named_seats(play.seats, names)
    background = Background(
        supplements=tuple(Supplied(title=Phrase.same(title)) for title in play.expansions),
        by_title=card is None,
        source=play.uuid,
        ignored=play.ignored,
        board=play.board,
        minutes=play.minutes or None,
        anonymous=tuple(name for name, seat in seats.items() if seat.player.is_anonymous),
        people={name: own for name, seat in seats.items() if (own := names.get(seat.player.uuid, name)) != name},
        typed={name: seat.score for name, seat in seats.items() if seat.score and not is_plain(seat.score)},
        roles={name: seat.role for name, seat in seats.items() if seat.role},
    )
    game = {"game": card.id} if card else {"pad": play.game.title}
    heading = {"format": TABLE_STATE.version, **game, "date": play.date, "place": play.place, "comment": play.comment}
    return play_file.play_text({**heading, "result": result_part(_result(play, seats, card), background)})


def _named_seats(seats: Sequence[ExportedSeat], names: Mapping[str, str]) -> dict[str, ExportedSeat]:
    """Each seat under a name of its own. People get theirs before anonymous players do."""
    taken: set[str] = set()
    named = {
        place: unused(names.get(seat.player.uuid) or seat.anonymous_name or seat.player.name, taken)
        for place, seat in sorted(enumerate(seats), key=lambda each: each[1].player.is_anonymous)
    }
    return {named[place]: seat for place, seat in enumerate(seats)}


def _result(play: ExportedPlay, seats: Mapping[str, ExportedSeat], card: Card | None) -> Result[Phrase]:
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
    title, outcome = card.full_title if card else Phrase.same(play.game.title), _outcome(play)
    ranks = _ranks(players, lowest_wins=play.game.lowest_wins)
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
        lowest_wins=play.game.lowest_wins,
        teams=() if outcome else _teams(players, winners),
        outcome=outcome,
        outright=None if by_points or outcome else BLANK,
        **sheet,
    )


def _outcome(play: ExportedPlay) -> Outcome | None:
    """None also for a cooperative game in which only some have won, as with a traitor."""
    flags = {seat.won for seat in play.seats}
    return ("won" if True in flags else "lost") if play.game.cooperative and len(flags) == 1 else None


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
