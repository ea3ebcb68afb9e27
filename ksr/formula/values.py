"""What formulas calculate with."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from ksr.errors import KsrError
from ksr.messages import formula as msg

Numbers = tuple[int, ...]
Value = int | Numbers
"""Yes and no are 1 and 0."""

Points = int | float
"""A float only for the half points of a plain pad, which no formula calculates with."""

RESULT_DIGITS = 15


class Shape(Enum):
    NUMBER = auto()
    LIST = auto()


class FormulaError(KsrError):
    """A formula is faulty, or has no result for these values."""


@dataclass(frozen=True, slots=True)
class Unknown:
    """Stands for a result that waits for these inputs."""

    needs: frozenset[Hashable]


def waiting_for(values: Iterable[object]) -> Unknown | None:
    """All that these values wait for, if any of them does."""
    needs = [value.needs for value in values if isinstance(value, Unknown)]
    return Unknown(frozenset().union(*needs)) if needs else None


def bounded(number: int) -> int:
    if abs(number) >= 10**RESULT_DIGITS:
        raise FormulaError(msg.RESULT_TOO_LARGE(limit=RESULT_DIGITS))
    return int(number)


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise FormulaError(msg.NEGATIVE_POWER(exponent=exponent))
    if abs(base) > 1 and exponent > 4 * RESULT_DIGITS:  # Calculating it only to refuse it could take hours.
        raise FormulaError(msg.RESULT_TOO_LARGE(limit=RESULT_DIGITS))
    return int(base**exponent)


def pairwise(operation: Callable[[int, int], int], left: Value, right: Value) -> Value:
    """Apply an operation to two numbers, to a number and each element of a list, or to two lists in step."""
    if isinstance(left, int):
        if isinstance(right, int):
            return bounded(operation(left, right))
        left = (left,) * len(right)
    elif isinstance(right, int):
        right = (right,) * len(left)
    require_same_length(left, right)
    return tuple(bounded(operation(a, b)) for a, b in zip(left, right, strict=True))


def require_same_length(first: Numbers, second: Numbers) -> None:
    if len(first) != len(second):
        raise FormulaError(msg.UNEQUAL_LISTS(first=len(first), second=len(second)))
