"""Recognising a play that the log has from another program, when no id says so."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ksr.formula.values import Points

_MOST_TRIES = 200


class Likeness(NamedTuple):
    """What two programs may both know of a play."""

    day: str
    minute: str
    game: str
    people: frozenset[str]
    winners: frozenset[str]
    scores: tuple[Points, ...]
    """Without those of 0, which is what BoardGameGeek has for none."""
    is_vague: bool
    """Whether it lists nobody, or was posted by BG Stats, which may hide or change the names."""

    @classmethod
    def of(
        cls, moment: str, game: str, seats: Sequence[tuple[str | None, Points | None, bool]], comment: str
    ) -> "Likeness":
        """A seat is its person, total and win."""
        people = frozenset(person.casefold() for person, _, _ in seats if person)
        winners = frozenset(person.casefold() for person, _, won in seats if person and won)
        scores = sorted(total for _, total, _ in seats if total)
        is_vague = not people or "#bgstats" in comment
        return cls(moment[:10], moment[11:16], game, people, winners, tuple(scores), is_vague)

    def contradicts(self, other: "Likeness") -> bool:
        """In the scores or the winners, as far as both have them."""
        winners = self.people == other.people and self.winners and other.winners and self.winners != other.winners
        return bool(winners or (self.scores and other.scores and self.scores != other.scores))

    def agrees(self, other: "Likeness") -> bool:
        if self.scores and other.scores:
            return self.scores == other.scores
        is_then = self.minute == other.minute or not (self.minute and other.minute)
        is_theirs = self.people == other.people or self.is_vague or other.is_vague or bool(self.minute and other.minute)
        return is_then and is_theirs and not self.contradicts(other)


_KEYS: tuple[Callable[[Likeness], Hashable], ...] = (
    lambda each: each[:-1],
    lambda each: (each.game, each.people, each.winners, each.scores),
    lambda each: each.scores and (each.game, each.scores),
    # BG Stats may know the game by another title.
    lambda each: each.minute and (each.scores or each.people) and (each.minute, each.scores or each.people),
    lambda each: (each.game, each.people),
    lambda each: each.game,
)
"""What two plays of one day may have in common, the most telling first."""


def paired(new: Mapping[str, Likeness], known: Mapping[str, Likeness]) -> dict[str, str]:
    """For each new play that has a twin, its key in `known`. No play is the twin of two."""
    pairs: dict[str, str] = {}
    for key in _KEYS if known else ():
        waiting: dict[Hashable, deque[str]] = {}
        for id in _unpaired(known, set(pairs.values())):
            if known[id].day and (shared := key(known[id])):
                waiting.setdefault((known[id].day, shared), deque()).append(id)
        for id in _unpaired(new, set(pairs)):
            queue = waiting.get((new[id].day, key(new[id])), deque())
            if twin := next((each for each in islice(queue, _MOST_TRIES) if new[id].agrees(known[each])), None):
                pairs[id] = twin
                queue.remove(twin)
    return pairs


def _unpaired(ids: Iterable[str], done: set[str]) -> list[str]:
    return [id for id in ids if id not in done]
