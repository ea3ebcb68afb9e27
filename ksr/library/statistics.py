"""Counts and averages over plays."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from ksr.formula.values import Points
from ksr.frozen import Frozen
from ksr.spelling import folded
from ksr.store.log.play import Play, Seat, best_total

_KINDS = ("competitive", "solo", "cooperative")


@dataclass(frozen=True, slots=True)
class Tally:
    plays: int = 0
    wins: int = 0


@dataclass(frozen=True, slots=True)
class PlayerStats:
    name: str
    plays: int
    wins: int
    """Of every kind. Plays and wins are split up below, apart from the plays that count as nobody's win or loss."""
    competitive: Tally
    solo: Tally
    cooperative: Tally
    best: Points | None = None
    """This and the average are there only if all the plays are of one game."""
    average: float | None = None

    @property
    def win_rate(self) -> float | None:
        """Against others. None for someone who has no such play."""
        return self.competitive.wins / self.competitive.plays if self.competitive.plays else None


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """The plays in which two were opponents."""

    players: tuple[str, str]
    plays: int
    ahead: tuple[int, int]
    """How often each finished ahead of the other. In the remaining plays they were level, or it is not known."""
    wins: tuple[int, int]


@dataclass(frozen=True, slots=True)
class GameStats:
    id: str
    title: str
    plays: int
    last_played: str | None
    players: tuple[PlayerStats, ...]
    """Those with the most wins against others first."""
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
    undecided: int
    """Plays that count as nobody's win or loss."""
    head_to_head: tuple[HeadToHead, ...]
    """For each pair of the players that were asked for."""
    people: tuple[str, ...] = ()
    """The players that were asked for."""
    player: str | None = None
    """The same, if that is one."""
    since: str | None = None


def statistics(chosen: Sequence[Play], people: tuple[str, ...], since: str | None) -> Stats:
    """With `people`, only their seats count."""
    plays = [play for play in chosen if play.game and not play.ignored]
    counted: dict[str, list[Play]] = {}
    for play in plays:
        counted.setdefault(play.counts_as, []).append(play)
    per_game = sorted(
        (_game(id, each, people) for id, each in counted.items()), key=lambda game: (-game.plays, game.title.casefold())
    )
    is_one_game = len(per_game) == 1
    players = per_game[0].players if is_one_game else _players(plays, people)
    return Stats(
        plays=len(plays),
        games=tuple(per_game),
        players=tuple(sorted(players, key=lambda each: (-each.plays, -each.wins, each.name.casefold()))),
        months=Frozen(sorted(Counter(play.moment[:7] for play in plays if play.moment).items())),
        categories=_categories(plays, people) if is_one_game else (),
        ignored=sum(play.ignored for play in chosen),
        anonymous=sum(seat.person is None for play in plays for seat in _seats(play, people)),
        undecided=sum(_kind(play) is None for play in plays if play.seats),
        head_to_head=tuple(_head_to_head(plays, pair) for pair in combinations(people, 2)),
        people=people,
        player=people[0] if len(people) == 1 else None,
        since=since,
    )


def _kind(play: Play) -> str | None:
    """None if it counts as nobody's win or loss. That no winner is marked does not mean that everyone lost."""
    if play.background.no_win_stats:
        return None
    if len({seat.person or seat.name for seat in play.seats}) == 1:
        return "solo"
    return "cooperative" if play.outcome else "competitive" if any(seat.won for seat in play.seats) else None


def _players(plays: Iterable[Play], people: tuple[str, ...]) -> list[PlayerStats]:
    counts: dict[str, Counter[tuple[str | None, bool]]] = defaultdict(Counter)
    for play in plays:
        kind, seats = _kind(play), _seats(play, people)
        winners = {seat.person for seat in seats if seat.won and kind}
        for person in {seat.person for seat in seats if seat.person}:
            counts[person][kind, person in winners] += 1

    def stats_of(name: str, own: Counter[tuple[str | None, bool]]) -> PlayerStats:
        against, solo, together = (Tally(own[kind, True] + own[kind, False], own[kind, True]) for kind in _KINDS)
        return PlayerStats(name, own.total(), against.wins + solo.wins + together.wins, against, solo, together)

    return [stats_of(name, own) for name, own in counts.items()]


def _head_to_head(plays: Iterable[Play], pair: tuple[str, str]) -> HeadToHead:
    meetings = []
    for play in (each for each in plays if _kind(each) == "competitive"):
        one, other = (max(_seats(play, (name,)), key=lambda seat: seat.won) for name in pair)
        if one.team is None or one.team != other.team:
            meetings.append((_lead(one, other, play), one.won, other.won))
    ahead = sum(lead > 0 for lead, _, _ in meetings), sum(lead < 0 for lead, _, _ in meetings)
    return HeadToHead(
        pair, len(meetings), ahead, (sum(each[1] for each in meetings), sum(each[2] for each in meetings))
    )


def _lead(one: Seat, other: Seat, play: Play) -> float:
    """Above 0 if the one finished ahead: by the win, else by the ranks, else by the totals."""
    if one.won or other.won:
        return one.won - other.won
    if one.rank and other.rank:
        return other.rank - one.rank
    if one.total is None or other.total is None:
        return 0
    return other.total - one.total if play.lowest_wins else one.total - other.total


def _game(id: str, plays: Sequence[Play], people: tuple[str, ...]) -> GameStats:
    """Scores count only from plays that went to their end, and were won in the same direction as the last one."""
    lowest_wins = plays[-1].lowest_wins
    scored: dict[str | None, list[Seat]] = {}
    for play in (each for each in plays if each.lowest_wins == lowest_wins and not each.is_cut_short):
        for seat in _seats(play, people):
            scored.setdefault(seat.person, []).append(seat)

    def with_scores(player: PlayerStats) -> PlayerStats:
        own = scored.get(player.name, ())
        best = best_total(own, lowest_wins=lowest_wins)
        return replace(player, best=best, average=_average(seat.total for seat in own))

    players = map(with_scores, _players(plays, people))
    everyone = [seat for own in scored.values() for seat in own]
    best = best_total(everyone, lowest_wins=lowest_wins)
    holders = (seat.person or seat.name for seat in everyone if best is not None and seat.total == best)
    outcomes = [play.outcome for play in plays]
    return GameStats(
        id=id,
        title=plays[-1].counted_title,
        plays=len(plays),
        last_played=plays[-1].moment[:10] or None,
        players=tuple(sorted(players, key=lambda each: (-each.competitive.wins, each.competitive.plays, each.name))),
        lowest_wins=lowest_wins,
        best=best,
        best_by=tuple(dict.fromkeys(holders)),
        average=_average(seat.total for seat in everyone),
        winning_average=_average(seat.total for seat in everyone if seat.won),
        won_together=outcomes.count("won") if all(outcomes) else None,
    )


def _categories(plays: Sequence[Play], people: tuple[str, ...]) -> tuple[CategoryStats, ...]:
    """Rows are told apart by their labels, because a plain pad and an import have no ids in common."""
    key = cache(folded)
    rows: dict[str, tuple[str, list[Points], list[Points]]] = {}
    for play in (each for each in reversed(plays) if not each.is_cut_short):
        won: dict[str | None, bool] = {seat.name: seat.won for seat in _seats(play, people)}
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


def _seats(play: Play, people: tuple[str, ...]) -> Sequence[Seat]:
    return [seat for seat in play.seats if seat.person in people] if people else play.seats


def _average(values: Iterable[Points | None]) -> float | None:
    numbers = [value for value in values if value is not None]
    return sum(numbers) / len(numbers) if numbers else None
