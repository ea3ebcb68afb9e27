"""When a game of several rounds is over."""

from dataclasses import dataclass

from ksr.formula.values import Unknown
from ksr.games.sheet_model import MOST_ROUNDS, Row
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Phrase
from ksr.sheets.calculation import Calculation


@dataclass(frozen=True, slots=True)
class Ending:
    played: int
    count: int | None
    target: int | None
    due_after: int | None
    """The round with which the count or the target was reached, if it was."""

    @property
    def is_over(self) -> bool:
        return self.due_after is not None or self.played >= MOST_ROUNDS

    @property
    def is_cut_short(self) -> bool:
        return self.due_after is None and bool(self.count or self.target)

    @property
    def notice(self) -> Phrase:
        """What to say if the game stopped sooner or later than it should have."""
        if self.due_after is not None:
            return msg.PLAYED_ON(round=self.due_after) if self.due_after < self.played else BLANK
        if self.count:
            return msg.ROUNDS_LEFT(played=self.played, count=self.count)
        return msg.TARGET_OPEN(target=self.target) if self.target else BLANK


def ending_of(calculation: Calculation) -> Ending | None:
    """None for a sheet without rounds."""
    rounds = calculation.sheet.rounds
    if rounds is None:
        return None
    count, target = _limit(calculation, rounds.count), _limit(calculation, rounds.target)

    def is_last(number: int) -> bool:
        totals = (calculation.running_total(side, number) for side in calculation.sides)
        return number == count or any(target and not isinstance(t, Unknown) and t >= target for t in totals)

    return Ending(len(calculation.rounds), count, target, next(filter(is_last, calculation.rounds), None))


def _limit(calculation: Calculation, limit: Row | None) -> int | None:
    value = calculation.value(limit, None, 1) if limit else None
    return value if isinstance(value, int) and value > 0 else None
