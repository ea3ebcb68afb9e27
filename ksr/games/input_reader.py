"""Reading a sheet's inputs."""

import keyword
import re
from collections.abc import Collection
from dataclasses import replace

from ksr.formula.values import Value
from ksr.games.records import Record
from ksr.games.sheet_model import KINDS, LARGEST, Choice, Input
from ksr.messages import games as msg
from ksr.messages import sheets as sheet_msg
from ksr.phrases import Phrase
from ksr.spelling import shortened

OWNERS = ("player", "table")


def read_input(record: Record, *, has_rounds: bool) -> Input:
    record.expect("id", "german label help for type choices min max default required optional one_per once")
    input_id = read_name(record, ["round"] if has_rounds else [])
    lowest = record.number("min", -LARGEST, LARGEST) or 0
    highest = record.number("max", lowest, LARGEST)
    choices = _choices(record)
    kind = record.choice("type", KINDS) if "type" in record or not choices else "choice"
    if (kind == "choice" or choices) and (kind != "choice" or len(choices) < 2):
        record.fault(sheet_msg.NEEDS_CHOICES, "choices")
    read = Input(
        id=input_id,
        label=record.phrase("label") or label_from(input_id),
        german=record.text("german"),
        help=record.phrase("help"),
        for_table=record.choice("for", OWNERS) == "table",
        kind=kind,
        lowest=lowest,
        highest=LARGEST if highest is None else highest,
        required=record.flag("required"),
        optional=record.flag("optional"),
        one_per=record.text("one_per") or None,
        choices=choices,
        per_round=is_per_round(record, has_rounds=has_rounds),
    )
    return replace(read, default=_default(record, read))


def read_name(record: Record, taken: Collection[str]) -> str:
    return _checked_name(record, record.text("id"), "id", taken)


def label_from(name: str) -> Phrase:
    return Phrase.same(name.replace("_", " ").capitalize())


def is_per_round(record: Record, *, has_rounds: bool) -> bool:
    return not record.flag("once") and has_rounds


def _checked_name(record: Record, name: str, key: str, taken: Collection[str]) -> str:
    if name and (not re.fullmatch(r"[a-z][a-z0-9_]*", name) or keyword.iskeyword(name) or name in ("table", "row")):
        record.fault(msg.BAD_NAME(found=shortened(name)), key)
    elif name and name in taken:
        record.fault(msg.ID_TWICE(id=name), key)
    return name


def _choices(record: Record) -> tuple[Choice, ...]:
    """From a list of ids, or from ids with their labels."""
    labels: dict[str, Phrase] = {}
    if "choices" in record and isinstance(record.nodes["choices"].value, dict):
        each = record.record("choices")
        labels = {_checked_name(each, name, name, ()): each.phrase(name) for name in each.nodes}
    else:
        for name in record.words("choices"):
            labels[_checked_name(record, name, "choices", labels)] = label_from(name)
    return tuple(Choice(name, label or label_from(name)) for name, label in labels.items())


def _default(record: Record, wanted: Input) -> Value | None:
    if "default" not in record.nodes:
        return None
    if wanted.required or wanted.optional:
        record.fault(sheet_msg.DEFAULT_ALONE, "default")
    if wanted.kind == "list":
        numbers = (record.as_number(word, "default", wanted.lowest, wanted.highest) for word in record.words("default"))
        return tuple(number for number in numbers if number is not None)
    if "default" not in record:
        return None
    if wanted.kind == "yes-no":
        return int(record.flag("default"))
    if ids := [choice.id for choice in wanted.choices]:
        return ids.index(record.choice("default", ids))
    return record.number("default", wanted.lowest, wanted.highest)
