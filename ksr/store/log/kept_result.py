"""The `result` part of a play's file: the fields of a `Result` in both languages, and of its `Background`.

A text that differs between the languages is a mapping `{en: …, de: …}`. Whatever is empty is left out.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache, partial
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from ksr.files.formats import Format
from ksr.formula.values import Points
from ksr.frozen import Frozen
from ksr.phrases import Lang, Phrase
from ksr.sheets.result_model import Figure, Line, Result, Text
from ksr.spelling import harmless

Plain = dict[str, Any]
"""Mappings and lists, in which every value that was read from a file is a text."""
Record = TypeVar("Record")

KEPT_RESULT = Format[Plain]()


@dataclass(frozen=True, slots=True, kw_only=True)
class Supplied:
    """A supplement that was on. An imported expansion has no id."""

    id: str = ""
    title: Phrase


@dataclass(frozen=True, slots=True)
class Background:
    """What the log knows of a play beyond its result."""

    supplements: tuple[Supplied, ...] = ()
    by_title: bool = False
    """Whether the game was not on the shelf."""
    ignored: bool = False
    incomplete: bool = False
    no_win_stats: bool = False
    """Whether it counts as a play, but as nobody's win or loss."""
    board: str = ""
    minutes: int | None = None
    anonymous: tuple[str, ...] = ()
    people: Mapping[str, str] = field(default_factory=Frozen)
    """For a second seat of one player, such as `Anna (2)`, who that is."""
    typed: Mapping[str, str] = field(default_factory=Frozen)
    roles: Mapping[str, str] = field(default_factory=Frozen)
    origin: Mapping[str, str] = field(default_factory=Frozen)
    """Checksums of what was last imported, and when the other program had changed it. They show who changed what."""
    twins: Mapping[str, str] = field(default_factory=Frozen)
    """The ids that the same play has in further programs, each with the expansion that it is a record of, if any."""
    source: str = ""
    """The id that an imported play has in the program that it came from."""
    scoring: str = ""
    """The id of the scoring that first saved it."""
    sheet_checksum: str = ""
    entries_checksum: str = ""

    def scoring_of(self, id: str) -> str:
        """Earlier releases gave a scoring no id, so one is made of the play's own and its first entries."""
        return self.scoring or f"{id}-{self.entries_checksum}"


def result_part(result: Result[Phrase], background: Background) -> Plain:
    named = {} if result.outright is None else {"named_winners": True}
    return {"format": KEPT_RESULT.version, **plain(result), **named, **plain(background)}


def plain(value: Any) -> Any:
    if isinstance(value, Phrase):
        return harmless(value.en) if value.en == value.de else {"en": harmless(value.en), "de": harmless(value.de)}
    if isinstance(value, Mapping):
        return {name: plain(each) for name, each in value.items()}
    if not is_dataclass(value):
        return list(map(plain, value)) if isinstance(value, tuple) else value
    part = {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    part |= {f"un{name}": not part.pop(name) for name in ("ranked", "counted") if name in part}
    if isinstance(value, Line):
        part["table"] = part["figures"].pop(None, None)
    part = {name: each for name, each in part.items() if each or type(each) in (int, float)}  # 0 is a score.
    return part["value"] if list(part) == ["value"] else part


def record_of(kind: type[Record], part: Plain, lang: Lang | None = None) -> Record:
    """Raises KeyError, TypeError, AttributeError or ValueError for a part that someone has damaged."""
    record: Record = _reader(kind, lang)(part)  # type: ignore[arg-type]
    return record


def number(text: str) -> Points:
    try:
        return int(text)
    except ValueError:
        if not math.isfinite(value := float(text)):
            raise
        return value


_OTHER_SPELLINGS: dict[type, Callable[[Any], Plain]] = {
    Figure: lambda part: {"value": part} if isinstance(part, str) else part,
    Line: lambda part: {
        **part,
        "counted": "false" if part.get("uncounted") == "true" else "true",
        "figures": {**part.get("figures", {}), **({None: part["table"]} if "table" in part else {})},
    },
    Result: lambda part: {
        "ranked": "false" if part.get("unranked") == "true" else "true",
        **({"outright": ""} if part.get("named_winners") == "true" else {}),
        **part,
    },
}


@cache
def _reader(kind: Any, lang: Lang | None) -> Callable[[Any], Any]:
    """What makes a value of that type from its plain form. Without a language, a result keeps both."""
    origin, args = get_origin(kind) or kind, get_args(kind)
    if kind is Phrase or (isinstance(kind, TypeVar) and not lang):
        return lambda part: Phrase(_reader(Text, "en")(part), _reader(Text, "de")(part))
    if isinstance(kind, TypeVar):
        return lambda part: part if isinstance(part, str) else _checked(str, part[lang])
    if is_dataclass(origin):
        return _record_reader(origin, lang)
    if origin is tuple:
        item = _reader(args[0], lang)
        return lambda part: tuple(map(item, _checked(list, part)))
    if origin is Mapping:
        item = _reader(args[1], lang)
        return lambda part: Frozen({name: item(each) for name, each in part.items()})
    if origin is Literal:
        return lambda part: args[args.index(part)]
    if args:
        return number if float in args else _reader(args[0], lang)
    return int if kind is int else (lambda part: part == "true") if kind is bool else partial(_checked, str)


def _checked(kind: type[Record], part: object) -> Record:
    if not isinstance(part, kind):
        raise TypeError(part)
    return part


def _record_reader(kind: Any, lang: Lang | None) -> Callable[[Any], Any]:
    hints, respelled = get_type_hints(kind), _OTHER_SPELLINGS.get(kind, dict)
    readers = {name: _reader(hint, lang) for name, hint in hints.items()}
    empty: Plain = {}
    for name in (each.name for each in fields(kind) if each.default is MISSING):
        if isinstance(hints[name], TypeVar) or get_origin(hints[name]) in (tuple, Mapping):
            empty[name] = readers[name]({tuple: [], Mapping: {}}.get(get_origin(hints[name]), ""))
        elif NoneType in get_args(hints[name]):
            empty[name] = None
    return lambda part: kind(**empty | {n: readers[n](each) for n, each in respelled(part).items() if n in readers})
