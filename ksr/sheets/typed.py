"""An input's value from the text that someone typed for it, and back."""

import re
from collections.abc import Sequence

from ksr.errors import KsrError, suggestion
from ksr.formula.values import Points, Value
from ksr.games.sheet_model import LARGEST, Input, Sheet
from ksr.messages import common
from ksr.messages import sheets as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.state import Entered
from ksr.spelling import folded, shortened, yes_or_no

Given = str | int | float | Sequence[int | str]
LIST_LIMIT = 200
_DIGIT_LIMIT = len(str(LARGEST))
_DASHES = str.maketrans("−–—", "---")
_QUOTES = "\"'“”„‘’‚"
# Only ASCII digits, which int() alone would not insist on.
_SUM = re.compile(r"[+-]?[0-9]+(?:\+-?[0-9]+)*")
# Not 1.500 or 2,000, which may well be thousands.
_TERM = re.compile(r"(-?)([0-9]*)(?:([.,]50?| ?½)|(?<=[0-9])[.,]00?|(?<=[0-9]))")
_MINUS = re.compile(r"(?<=[0-9½])(?:[-−–]|\s+[-−–]\s+)(?=[0-9½.,])")
_SIGNED = re.compile(r"[-−+][0-9]+(?:[.,]5)?|0")
_OUTCOMES = {"won": True, "gewonnen": True, "lost": False, "verloren": False}


def value_of(wanted: Input, typed: str | Sequence[str]) -> Entered:
    """The value of a text, or of a file's list of texts."""
    if wanted.kind == "list":
        items = _items(typed) if isinstance(typed, str) else typed
        if len(items) > LIST_LIMIT:
            raise KsrError(msg.LIST_TOO_LONG(limit=LIST_LIMIT))
        return tuple(int(_number(wanted, item, _closed_up(_bare(item)))) for item in items)
    if not isinstance(typed, str):
        raise KsrError(msg.LIST_NEEDS_ROUNDS if wanted.halves and not wanted.per_round else msg.ONE_VALUE)
    if wanted.kind == "number":
        # Only here is `-` a minus. In a list, `7-5` may be two items.
        return _number(wanted, typed, _MINUS.sub("+-", _closed_up(_bare(typed))))
    if wanted.kind == "choice":
        return _chosen(wanted, _bare(typed))
    answer = _OUTCOMES.get(folded(typed) if wanted.id == "won" else "", yes_or_no(_bare(typed)))
    if answer is None:
        raise KsrError(msg.NOT_YES_NO(text=shortened(typed)))
    return int(answer)


def given_value(wanted: Input, given: Given, default: Value | None = None) -> Entered | None:
    """The same for one cell by itself, where a blank is the default, and `-` leaves an optional one empty."""
    if isinstance(given, list | tuple):
        return value_of(wanted, [text_of(item) for item in given])
    if wanted.kind == "yes-no" and given in (0, 1):
        return int(bool(given))
    text = text_of(given).strip()
    if not text or (text == "-" and wanted.optional and wanted.kind != "list"):
        return default
    if wanted.kind == "list" and is_sum(text):  # Three wines, or one of 15? They score differently.
        raise KsrError(msg.SUM_FOR_LIST(terms=shortened(" ".join(text.replace("+", " ").split()), 200)))
    return value_of(wanted, text)


def text_of(value: object) -> str:
    """A value from a program, as it would stand in a file."""
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def default_of(sheet: Sheet, wanted: Input) -> Value | None:
    """What is taken for an input that is left out, if anything. Only a calculator takes 0 unasked."""
    if wanted.default is not None or wanted.required or wanted.optional or wanted.choices or sheet.ranking:
        return wanted.default
    if wanted.kind == "list":
        return ()
    return 0 if wanted.lowest <= 0 <= wanted.highest else None


def as_typed(wanted: Input, value: Entered, lang: Lang) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value)) or "-"
    if wanted.choices:
        choice = wanted.choices[int(value)]
        return choice.label[lang] if choice.label[lang].isalpha() else choice.id
    return (common.YES if value else common.NO)[lang] if wanted.kind == "yes-no" else written_points(value, lang)


def written_points(points: Points, lang: Lang) -> str:
    text = str(int(points) if points == int(points) else round(points, 6))
    return text.replace(".", ",") if lang == "de" else text


def split_values(line: str, wanted: int = 0) -> list[str]:
    """Spaces separate values, except around `+`. So does a comma with a space after it.

    In `+2 +2 -2 -2`, no `+` joins a sum if that many values are `wanted`. `51 - 6` is one value if there would
    be too many otherwise.
    """
    if len(signed := line.split()) == wanted and all(map(_SIGNED.fullmatch, signed)):
        return signed
    words = _closed_up(line).split()
    if wanted and len(words) > wanted:
        words = _MINUS.sub("-", " ".join(words)).split()
    return [word.removesuffix(",") for word in words]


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


def _chosen(wanted: Input, typed: str) -> int:
    """By its id or its label in either language, or by a beginning that only one of them has."""
    word = folded(typed)
    names = [{folded(name) for name in (each.id, each.label.en, each.label.de)} for each in wanted.choices]
    by_id = [position for position, each in enumerate(wanted.choices) if folded(each.id) == word]
    exact = [position for position, each in enumerate(names) if word in each]
    begun = [position for position, each in enumerate(names) if word and any(n.startswith(word) for n in each)]
    if len(fitting := by_id or exact or begun) == 1:
        return fitting[0]
    offered = fitting or range(len(names))
    fix = Phrase.of(lambda lang: suggestion("", [as_typed(wanted, each, lang) for each in offered], most=99)[lang])
    raise KsrError((msg.SEVERAL_CHOICES if fitting else msg.NOT_A_CHOICE)(text=shortened(typed), fix=fix))


def _number(wanted: Input, typed: str, text: str) -> Points:
    """`text` is what was typed, as a sum with no spaces."""
    parts = text.removeprefix("+").split("+")
    terms = [term for part in parts if (term := _TERM.fullmatch(part))]
    if len(terms) < len(parts) or not (wanted.halves or _SUM.fullmatch(text)):
        if re.search(r"[0-9][,.]", text):
            raise KsrError((msg.NOT_A_HALF if wanted.halves else msg.COMMA_IN_NUMBER)(text=shortened(typed)))
        raise KsrError((msg.NOT_POINTS if wanted.halves else msg.NOT_A_NUMBER)(text=shortened(typed)))
    if any(len(term[2]) > _DIGIT_LIMIT for term in terms):
        raise KsrError(msg.TOO_MANY_DIGITS(text=shortened(typed), limit=_DIGIT_LIMIT))
    halves = sum((2 * int(term[2] or 0) + bool(term[3])) * (-1 if term[1] else 1) for term in terms)
    number = halves / 2 if halves % 2 else halves // 2
    if not wanted.lowest <= number <= wanted.highest:
        raise KsrError(msg.OUT_OF_RANGE(number=number, lowest=wanted.lowest, highest=wanted.highest))
    return number
