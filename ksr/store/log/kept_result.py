"""The `result` part of a play's file: a finished pad in both languages, which no longer needs its game.

A text that differs between the languages is a mapping `{en: …, de: …}`. Whatever is empty is left out.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ksr.files.formats import Format
from ksr.formula.values import Points
from ksr.phrases import Lang, Phrase
from ksr.sheets.result_model import Figure, Line, PlayerResult, Result, TeamResult
from ksr.spelling import harmless

Plain = dict[str, Any]
"""Mappings and lists, in which every value that was read from a file is a text."""

KEPT_RESULT = Format[Plain]()

_LINES = ("lines", "rounds", "tie_lines")


class Supplied(NamedTuple):
    """A supplement that was on. An imported expansion has no id."""

    id: str
    title: Phrase


@dataclass(frozen=True, slots=True)
class Background:
    """What the log knows of a play beyond its result."""

    supplements: tuple[Supplied, ...] = ()
    sheet_checksum: str = ""
    entries_checksum: str = ""
    by_title: bool = False
    """Whether the game was not on the shelf."""
    source: str = ""
    """The id that an imported play has in BG Stats. Only such a play has the fields below."""
    ignored: bool = False
    board: str = ""
    minutes: int = 0
    anonymous: tuple[str, ...] = ()
    people: Mapping[str, str] = field(default_factory=dict)
    """For a second seat of one player, such as `Anna (2)`, who that is."""
    typed: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)


def result_part(en: Result, de: Result, background: Background) -> Plain:
    part = {
        "format": KEPT_RESULT.version,
        "game": en.game,
        "game_title": _both(en.game_title, de.game_title),
        "by_title": background.by_title,
        "sheet": en.sheet,
        "title": _both(en.title, de.title),
        "supplements": [_filled(id=id, title=_both(title.en, title.de)) for id, title in background.supplements],
        "winners": list(en.winners),
        "outcome": en.outcome,
        "lowest_wins": en.lowest_wins,
        "cut_short": en.cut_short,
        "unranked": not en.ranked,
        "named_winners": en.outright is not None,
        "outright": _both(en.outright or "", de.outright or ""),
        "tie_break": en.tie_break,
        "why_unranked": _both(en.why_unranked or "", de.why_unranked or ""),
        "players": [
            _filled(name=each.name, team=each.team, total=each.total, rank=each.rank, rows=dict(each.rows))
            for each in en.players
        ],
        "teams": [
            _filled(name=each.name, total=each.total, rank=each.rank, players=list(each.players)) for each in en.teams
        ],
        "table": dict(en.table),
        **{name: list(map(_line_part, getattr(en, name), getattr(de, name))) for name in _LINES},
        "notices": list(map(_both, en.notices, de.notices)),
        "ignored": background.ignored,
        "board": background.board,
        "minutes": background.minutes or None,
        "anonymous": list(background.anonymous),
        **{name: dict(getattr(background, name)) for name in ("people", "typed", "roles")},
        **{name: getattr(background, name) for name in ("source", "sheet_checksum", "entries_checksum")},
    }
    return _filled(**part)


def result_from(part: Plain, lang: Lang) -> Result:
    """Raises KeyError, TypeError, AttributeError or ValueError for a part that someone has damaged."""

    def text(name: str) -> str:
        return text_in(part.get(name, ""), lang)

    def lines(name: str) -> tuple[Line, ...]:
        return tuple(_line(line, lang) for line in _listed(part, name))

    if part.get("outcome") not in (None, "won", "lost"):
        raise ValueError(part["outcome"])
    return Result(
        game=_text(part["game"]),
        sheet=text("sheet"),
        title=text("title"),
        ranked=part.get("unranked") != "true",
        table=_points_by_name(part.get("table", {})),
        players=tuple(
            PlayerResult(
                _text(each["name"]),
                _points_by_name(each.get("rows", {})),
                *_standing(each),
                _text(each["team"]) if "team" in each else None,
            )
            for each in _listed(part, "players")
        ),
        winners=_texts(part, "winners"),
        tie_break=text("tie_break") or None,
        notices=tuple(text_in(notice, lang) for notice in _listed(part, "notices")),
        lines=lines("lines"),
        tie_lines=lines("tie_lines"),
        why_unranked=text("why_unranked") or None,
        game_title=text("game_title"),
        lowest_wins=part.get("lowest_wins") == "true",
        rounds=lines("rounds"),
        teams=tuple(
            TeamResult(_text(each["name"]), _texts(each, "players"), *_standing(each))
            for each in _listed(part, "teams")
        ),
        outcome=part.get("outcome"),
        outright=text("outright") if part.get("named_winners") == "true" else None,
        cut_short=part.get("cut_short") == "true",
    )


def background_from(part: Plain) -> Background:
    def by_seat(name: str) -> dict[str, str]:
        return {seat: _text(text) for seat, text in part.get(name, {}).items()}

    return Background(
        supplements=tuple(
            Supplied(_text(each.get("id", "")), Phrase(text_in(each["title"], "en"), text_in(each["title"], "de")))
            for each in _listed(part, "supplements")
        ),
        sheet_checksum=_text(part.get("sheet_checksum", "")),
        entries_checksum=_text(part.get("entries_checksum", "")),
        by_title=part.get("by_title") == "true",
        source=_text(part.get("source", "")),
        ignored=part.get("ignored") == "true",
        board=_text(part.get("board", "")),
        minutes=int(part.get("minutes", 0)),
        anonymous=_texts(part, "anonymous"),
        people=by_seat("people"),
        typed=by_seat("typed"),
        roles=by_seat("roles"),
    )


def text_in(text: str | Plain, lang: Lang) -> str:
    return text if isinstance(text, str) else _text(text[lang])


def number(text: str | None) -> Points | None:
    return None if text is None else _points(text)


def _points(text: str) -> Points:
    try:
        return int(text)
    except ValueError:
        if not math.isfinite(value := float(text)):
            raise
        return value


def _filled(**values: object) -> Plain:
    """0 is a score like any other, although it equals False."""
    return {name: value for name, value in values.items() if value or type(value) in (int, float)}


def _both(en: str, de: str) -> str | Plain:
    return harmless(en) if en == de else {"en": harmless(en), "de": harmless(de)}


def _line_part(en: Line, de: Line) -> Plain:
    figures = {owner: _figure_part(figure, de.figures[owner]) for owner, figure in en.figures.items()}
    table = figures.pop(None, None)
    return _filled(id=en.id, label=_both(en.label, de.label), uncounted=not en.counted, table=table, figures=figures)


def _figure_part(en: Figure, de: Figure) -> Points | Plain:
    more = _filled(working=_both(en.working, de.working), remark=_both(en.remark, de.remark), running=en.running)
    return {"value": en.value, **more} if more else en.value


def _line(part: Plain, lang: Lang) -> Line:
    owners = {**part.get("figures", {}), **({None: part["table"]} if "table" in part else {})}
    figures = {owner: _figure(figure, lang) for owner, figure in owners.items()}
    label = text_in(part.get("label", ""), lang)
    return Line(_text(part.get("id", "")), label, figures, part.get("uncounted") != "true")


def _figure(part: str | Plain, lang: Lang) -> Figure:
    if isinstance(part, str):
        return Figure(_points(part), "", "")
    working, remark = text_in(part.get("working", ""), lang), text_in(part.get("remark", ""), lang)
    return Figure(_points(part["value"]), working, remark, number(part.get("running")))


def _standing(part: Plain) -> tuple[Points | None, int | None]:
    return number(part.get("total")), int(part["rank"]) if "rank" in part else None


def _points_by_name(part: Plain) -> dict[str, Points]:
    return {name: _points(text) for name, text in part.items()}


def _listed(part: Plain, name: str) -> list[Any]:
    if not isinstance(items := part.get(name, []), list):
        raise TypeError(name)
    return items


def _texts(part: Plain, name: str) -> tuple[str, ...]:
    return tuple(map(_text, _listed(part, name)))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
