"""Scores that beat every other in the log."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from ksr.formula.values import Points
from ksr.messages import log as msg
from ksr.phrases import Phrase, listed
from ksr.sheets.typed import written_points
from ksr.store.log.play import Play, best_total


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
    alike = (each for each in plays if (each.counts_as, each.lowest_wins) == (play.counts_as, play.lowest_wins))
    others = (each for each in alike if not (each.id == play.id or each.ignored or each.is_cut_short))
    earlier = [] if play.is_cut_short else [seat for each in others for seat in each.seats]
    best = partial(best_total, lowest_wins=play.lowest_wins)
    records: list[NewRecord] = []
    for seats, person in [(play.seats, None), *(((seat,), seat.person) for seat in play.seats)]:
        rivals = [seat for seat in earlier if person in (None, seat.person)]
        total, before = best(seats), best(rivals)
        if total is not None and before is not None and before != total == best([*seats, *rivals]):
            names = tuple(seat.name for seat in seats if seat.total == total)
            holders = dict.fromkeys(seat.person or seat.name for seat in rivals if seat.total == before and not person)
            if not any(names[0] in record.names for record in records):
                records.append(NewRecord(names, total, before, tuple(holders)))
    return tuple(records)
