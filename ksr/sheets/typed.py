"""An input's value from the text that someone typed for it, and back."""

import re
from collections.abc import Sequence

from ksr.errors import KsrError
from ksr.formula.values import Value
from ksr.games.sheet_model import LARGEST, Input
from ksr.messages import common
from ksr.messages import sheets as msg
from ksr.phrases import Lang
from ksr.spelling import shortened, yes_or_no

LIST_LIMIT = 200
_DIGIT_LIMIT = len(str(LARGEST))
_DASHES = str.maketrans("−–—", "---")
_QUOTES = "\"'“”„‘’‚"
# No subtraction: `3-5` is as likely a range or a slip. Only ASCII digits, which int() alone would not insist on.
_SUM = re.compile(r"[+-]?[0-9]+(?:\+-?[0-9]+)*")


def value_of(wanted: Input, typed: str | Sequence[str]) -> Value:
    """The value of a text, or of a file's list of texts."""
    if wanted.kind == "list":
        items = _items(typed) if isinstance(typed, str) else typed
        if len(items) > LIST_LIMIT:
            raise KsrError(msg.LIST_TOO_LONG(limit=LIST_LIMIT))
        return tuple(_number(wanted, item) for item in items)
    if not isinstance(typed, str):
        raise KsrError(msg.ONE_VALUE)
    if wanted.kind == "number":
        return _number(wanted, typed)
    answer = yes_or_no(_bare(typed))
    if answer is None:
        raise KsrError(msg.NOT_YES_NO(text=shortened(typed)))
    return int(answer)


def default_of(wanted: Input) -> Value | None:
    """What a calculator takes for an input that is left out, if anything."""
    if wanted.required or wanted.optional:
        return None
    if wanted.kind == "list":
        return ()
    return 0 if wanted.lowest <= 0 <= wanted.highest else None


def as_typed(wanted: Input, value: Value, lang: Lang) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value)) or "-"
    return (common.YES if value else common.NO)[lang] if wanted.kind == "yes-no" else str(value)


def split_values(line: str) -> list[str]:
    """Spaces separate values, except around `+`. So does a comma with a space after it."""
    return [word.removesuffix(",") for word in _closed_up(line).split()]


def is_sum(text: str) -> bool:
    """Whether the text is nothing but one sum of several numbers."""
    return "+" in text.strip()[1:] and bool(_SUM.fullmatch(_closed_up(text)))


def _closed_up(text: str) -> str:
    return "+".join(part.strip() for part in text.split("+"))


def _bare(typed: str) -> str:
    return typed.strip().strip(_QUOTES).translate(_DASHES).strip()


def _items(typed: str) -> list[str]:
    text = _bare(typed)
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    return [] if text == "-" else _closed_up(text).replace(",", " ").replace(";", " ").split()


def _number(wanted: Input, typed: str) -> int:
    text = _closed_up(_bare(typed))
    if not _SUM.fullmatch(text):
        fault = msg.COMMA_IN_NUMBER if re.search(r"[0-9][,.]", text) else msg.NOT_A_NUMBER
        raise KsrError(fault(text=shortened(typed)))
    terms = [term for term in text.split("+") if term]
    if any(len(term.lstrip("-")) > _DIGIT_LIMIT for term in terms):
        raise KsrError(msg.TOO_MANY_DIGITS(text=shortened(typed), limit=_DIGIT_LIMIT))
    number = sum(map(int, terms))
    if not wanted.lowest <= number <= wanted.highest:
        raise KsrError(msg.OUT_OF_RANGE(number=number, lowest=wanted.lowest, highest=wanted.highest))
    return number
