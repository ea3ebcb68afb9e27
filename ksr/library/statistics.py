"""Counts and averages over plays."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ksr.formula.values import Points
from ksr.frozen import Frozen
from ksr.spelling import folded
from ksr.store.log.play import Play, Seat, best_total


@dataclass(frozen=True, slots=True)
class PlayerStats:
    name: str
    plays: int
    wins: int
    best: Points | None = None
    """This and the average are there only if all the plays are of one game."""
    average: float | None = None

    @property
    def win_rate(self) -> float:
        return self.wins / self.plays


@dataclass(frozen=True, slots=True)
class GameStats:
    id: str
    title: str
    plays: int
    players: tuple[PlayerStats, ...]
    """Those with the most wins first."""
    lowest_wins: bool
    best: Points | None
    best_by: tuple[str, ...]
    average: float | None
    winning_average: float | None
    won_together: int | None
    """How many plays were won, if all of them were cooperative."""


@dataclass(frozen=True, slots=True)
class CategoryStats:
    label: str
    winners: float | None
    """The average of those who won, over the plays in which they have this row."""
    others: float | None


@dataclass(frozen=True, slots=True)
class Stats:
    plays: int
    games: tuple[GameStats, ...]
    """The most played first, as are the players."""
    players: tuple[PlayerStats, ...]
    months: Mapping[str, int]
    """The plays in each month that has any, by `YYYY-MM` and in order."""
    categories: tuple[CategoryStats, ...]
    """Only if all the plays are of one game."""
    ignored: int
    """Plays that are marked to be left out."""
    anonymous: int
    """Seats that count for no player."""
    player: str | None = None
    since: str | None = None


def statistics(chosen: Sequence[Play], player: str | None, since: str | None) -> Stats:
    """With `player`, only that person's seats count."""
    plays = [play for play in chosen if play.game and not play.ignored]
    counted: dict[str, list[Play]] = {}
    for play in plays:
        counted.setdefault(play.counts_as, []).append(play)
    per_game = sorted(
        (_game(id, each, player) for id, each in counted.items()), key=lambda game: (-game.plays, game.title.casefold())
    )
    totals: dict[str, tuple[int, int]] = {}
    for each in (each for game in per_game for each in game.players):
        played, won = totals.get(each.name, (0, 0))
        totals[each.name] = played + each.plays, won + each.wins
    is_one_game = len(per_game) == 1
    players = per_game[0].players if is_one_game else [PlayerStats(name, *total) for name, total in totals.items()]
    return Stats(
        plays=len(plays),
        games=tuple(per_game),
        players=tuple(sorted(players, key=lambda each: (-each.plays, -each.wins, each.name.casefold()))),
        months=Frozen(sorted(Counter(play.moment[:7] for play in plays if play.moment).items())),
        categories=_categories(plays, player) if is_one_game else (),
        ignored=sum(play.ignored for play in chosen),
        anonymous=sum(seat.person is None for play in plays for seat in _seats(play, player)),
        player=player,
        since=since,
    )


def _game(id: str, plays: Sequence[Play], player: str | None) -> GameStats:
    """Scores count only from plays that went to their end, and were won in the same direction as the last one."""
    lowest_wins = plays[-1].lowest_wins
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    scored: dict[str | None, list[Seat]] = {}
    for play in plays:
        seats = _seats(play, player)
        played.update({seat.person for seat in seats if seat.person})
        won.update({seat.person for seat in seats if seat.person and seat.won})
        for seat in seats if play.lowest_wins == lowest_wins and not play.is_cut_short else ():
            scored.setdefault(seat.person, []).append(seat)

    def stats_of(name: str) -> PlayerStats:
        own = scored.get(name, ())
        best = best_total(own, lowest_wins=lowest_wins)
        return PlayerStats(name, played[name], won[name], best, _average(seat.total for seat in own))

    everyone = [seat for own in scored.values() for seat in own]
    best = best_total(everyone, lowest_wins=lowest_wins)
    holders = (seat.person or seat.name for seat in everyone if best is not None and seat.total == best)
    outcomes = [play.outcome for play in plays]
    return GameStats(
        id=id,
        title=next((play for play in reversed(plays) if not play.is_by_title), plays[-1]).title,
        plays=len(plays),
        players=tuple(sorted(map(stats_of, played), key=lambda each: (-each.wins, each.plays, each.name))),
        lowest_wins=lowest_wins,
        best=best,
        best_by=tuple(dict.fromkeys(holders)),
        average=_average(seat.total for seat in everyone),
        winning_average=_average(seat.total for seat in everyone if seat.won),
        won_together=outcomes.count("won") if all(outcomes) else None,
    )


def _categories(plays: Sequence[Play], player: str | None) -> tuple[CategoryStats, ...]:
    """Rows are told apart by their labels, because a plain pad and an import have no ids in common."""
    key = cache(folded)
    rows: dict[str, tuple[str, list[Points], list[Points]]] = {}
    for play in (each for each in reversed(plays) if not each.is_cut_short):
        won: dict[str | None, bool] = {seat.name: seat.won for seat in _seats(play, player)}
        won[None] = play.outcome == "won"
        result = play.result_without("rounds", "tie_lines")
        assert result
        for line in (line for line in result.lines if line.counted):
            points: dict[str | None, Points] = (
                {None: line.figures[None].value} if play.outcome and None in line.figures else {}
            )
            points = points or {each.name: each.rows[line.id] for each in result.players if line.id in each.rows}
            for name in points.keys() & won.keys():
                _, winners, others = rows.setdefault(key(line.label), (line.label, [], []))
                (winners if won[name] else others).append(points[name])
    return tuple(CategoryStats(label, _average(winners), _average(others)) for label, winners, others in rows.values())


def _seats(play: Play, player: str | None) -> Sequence[Seat]:
    return play.seats if player is None else [seat for seat in play.seats if seat.person == player]


def _average(values: Iterable[Points | None]) -> float | None:
    numbers = [value for value in values if value is not None]
    return sum(numbers) / len(numbers) if numbers else None
