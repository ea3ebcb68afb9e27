"""Scores that beat every other in the log."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from ksr.formula.values import Points
from ksr.messages import log as msg
from ksr.phrases import Phrase, listed
from ksr.sheets.typed import written_points
from ksr.store.log.play import Play, Seat, best_total


@dataclass(frozen=True, slots=True)
class NewRecord:
    names: tuple[str, ...]
    total: Points
    before: Points
    """The best score in the game's other plays."""
    holders: tuple[str, ...] = ()
    """Who had that score. Empty if the record is a personal best."""

    @property
    def text(self) -> Phrase:
        total, before = (Phrase.of(partial(written_points, points)) for points in (self.total, self.before))
        facts = {"names": listed(self.names), "total": total, "before": before}
        return msg.GAME_RECORD(**facts, holders=listed(self.holders)) if self.holders else msg.PERSONAL_BEST(**facts)


def records_set(play: Play, plays: Iterable[Play]) -> tuple[NewRecord, ...]:
    """Among the plays of the same game. A first score is no record, and neither is one that only equals the best."""
    if play.is_cut_short:
        return ()
    alike = (each for each in plays if (each.counts_as, each.lowest_wins) == (play.counts_as, play.lowest_wins))
    others = [each for each in alike if not (each.id == play.id or each.ignored or each.is_cut_short)]
    earlier = [seat for each in others for seat in each.seats]
    records = []
    if beaten := _beaten(play, play.seats, earlier):
        total, before = beaten
        holders = tuple(dict.fromkeys(seat.person or seat.name for seat in earlier if seat.total == before))
        records.append(
            NewRecord(tuple(seat.name for seat in play.seats if seat.total == total), total, before, holders)
        )
    for seat in play.seats:
        own = [each for each in earlier if each.person == seat.person]
        if (best := _beaten(play, [seat], own)) and not (beaten and seat.total == beaten[0]):
            records.append(NewRecord((seat.name,), *best))
    return tuple(records)


def _beaten(play: Play, seats: Sequence[Seat], earlier: Sequence[Seat]) -> tuple[Points, Points] | None:
    total, before = (best_total(each, lowest_wins=play.lowest_wins) for each in (seats, earlier))
    if total is None or before is None:
        return None
    return (total, before) if (total < before if play.lowest_wins else total > before) else None
