"""The ways in which wild cards can be added to some counts."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement

from ksr.formula.values import FormulaError, Value
from ksr.messages import formula as msg

MOST_PLACEMENTS = 10_000
MOST_WILDS = 99


def placements(wilds: int, counts: Mapping[str, Value]) -> Iterator[dict[str, Value]]:
    """The counts with every wild added to one of them. Each number in a list is a count of its own."""
    flat = [number for value in counts.values() for number in (value if isinstance(value, tuple) else (value,))]
    wilds = max(wilds, 0) if flat else 0
    if wilds > MOST_WILDS or (wilds and math.comb(wilds + len(flat) - 1, wilds) > MOST_PLACEMENTS):
        raise FormulaError(msg.TOO_MANY_WILDS(wilds=wilds, kinds=len(flat)))
    for positions in combinations_with_replacement(range(len(flat)), wilds):
        raised = list(flat)
        for position in positions:
            raised[position] += 1
        numbers = iter(raised)
        yield {
            name: tuple(next(numbers) for _ in value) if isinstance(value, tuple) else next(numbers)
            for name, value in counts.items()
        }
