"""The named functions of the formula language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from ksr.formula.values import FormulaError, Numbers, Shape, Value, bounded, pairwise, require_same_length
from ksr.messages import formula as msg

NUMBER, LIST = Shape.NUMBER, Shape.LIST


@dataclass(frozen=True, slots=True)
class Function:
    usage: str
    result: Callable[[tuple[Shape, ...]], Shape | None]
    """The shape of the result for arguments of these shapes, or None if they do not fit."""
    apply: Callable[..., Value]
    compares_players: bool = False
    """If so, `apply` gets every player's first argument, before the arguments themselves."""


def _takes(*shapes: Shape, gives: Shape) -> Callable[[tuple[Shape, ...]], Shape | None]:
    return {shapes: gives}.get


def _extreme_shape(shapes: tuple[Shape, ...]) -> Shape | None:
    if len(shapes) > 1:
        return LIST if LIST in shapes else NUMBER
    return NUMBER if shapes == (LIST,) else None


def _extreme(pick: Callable[[int, int], int], first: Value, *others: Value) -> Value:
    if others or isinstance(first, int):
        return reduce(partial(pairwise, pick), others, first)
    if not first:
        raise FormulaError(msg.EMPTY_LIST)
    return reduce(pick, first)


def _top(numbers: Numbers, count: int) -> Numbers:
    return tuple(sorted(numbers, reverse=True)[: max(count, 0)])


def _last(numbers: Numbers) -> int:
    if not numbers:
        raise FormulaError(msg.NO_LAST)
    return numbers[-1]


def _places(everyone: Sequence[int], own: int, prizes: Numbers) -> int:
    """Level players pool the prizes of the places that they fill, and share them, rounded down."""
    ahead = sum(other > own for other in everyone)
    level = everyone.count(own)
    return sum(prizes[ahead : ahead + level]) // level


def _majority(everyone: Sequence[Numbers], own: Numbers, prizes: Numbers) -> Numbers:
    """Each prize goes to the highest count in its position, if above 0. An empty list counts nothing anywhere."""
    present = [counts for counts in everyone if counts]
    for counts in present:
        require_same_length(counts, prizes)
    return tuple(
        _places([counts[position] for counts in present], own[position], (prize,)) if own and own[position] > 0 else 0
        for position, prize in enumerate(prizes)
    )


def look_up(value: int, steps: dict[int, int]) -> int:
    """The entry of the highest step that the value reaches."""
    reached = [step for step in steps if step <= value]
    if not reached:
        raise FormulaError(msg.BELOW_STEPS(value=value))
    return steps[max(reached)]


FUNCTIONS = {
    "sum": Function("sum(list)", _takes(LIST, gives=NUMBER), lambda numbers: bounded(sum(numbers))),
    "len": Function("len(list)", _takes(LIST, gives=NUMBER), len),
    "last": Function("last(list)", _takes(LIST, gives=NUMBER), _last),
    "min": Function("min(list), min(a, b, …)", _extreme_shape, partial(_extreme, min)),
    "max": Function("max(list), max(a, b, …)", _extreme_shape, partial(_extreme, max)),
    "distinct": Function("distinct(list)", _takes(LIST, gives=LIST), lambda numbers: tuple(dict.fromkeys(numbers))),
    "top": Function("top(list, n)", _takes(LIST, NUMBER, gives=LIST), _top),
    "places": Function("places(number, prizes)", _takes(NUMBER, LIST, gives=NUMBER), _places, compares_players=True),
    "majority": Function("majority(counts, prizes)", _takes(LIST, LIST, gives=LIST), _majority, compares_players=True),
}
SPECIAL_FORMS = {
    "across": "across(number)",
    "given": "given(input)",
    "lookup": "lookup(x, {0: 0, 3: 1, …})",
    "best": "best(wilds, [input, …], points)",
}
"""The functions whose arguments are not plain values, with their usage."""
