"""The back of the aid: reminders, the ending, the score grid, key terms and credits."""

import re
from dataclasses import replace
from itertools import zip_longest

from ksr.checklists import Checklist, ChecklistPhase
from ksr.games.model import Card, Game, Term
from ksr.messages import aid as msg
from ksr.messages import common
from ksr.phrases import Lang, joined
from ksr.render.pdf.flow import Band, column_width
from ksr.render.pdf.fonts import Face
from ksr.render.pdf.grid import grids
from ksr.render.pdf.headings import INSET, bar
from ksr.render.pdf.lines import LEADING, Span, portions, wrapped, written
from ksr.render.pdf.marks import GREY, SMALLEST, Strip, rule
from ksr.render.pdf.steps import reminder_strips, step_strips
from ksr.spelling import folded

_REPORTS = ("reported", "unconfirmed")
_TERM_PADDING = 1.4


def back(game: Game, checklist: Checklist, width: float, size: float, row_height: float) -> list[Band]:
    lang = checklist.lang
    reminders = reminder_strips(checklist.reminders, column_width(width), size)
    return [
        _under(bar(msg.REMINDERS[lang], width), reminders),
        *(_ending(phase, width, size) for phase in checklist.phases if phase.stage == "end"),
        *grids(game, checklist, width, size, row_height),
        _key_terms(game, lang, width, size),
        _credits(game.card, lang, width),
    ]


def _under(heading: list[Strip], strips: list[Strip], gap: float = 5) -> Band:
    return Band([*(replace(first, gap=gap, give=0) for first in strips[:1]), *strips[1:]], 2, heading)


def _ending(phase: ChecklistPhase, width: float, size: float) -> Band:
    note = " · ".join(filter(None, (phase.condition, phase.who)))
    return _under(bar(phase.title, width, note), step_strips(phase.steps, column_width(width), size))


def _key_terms(game: Game, lang: Lang, width: float, size: float) -> Band:
    """Each term beside its translation, or beside its meaning if the game has one language."""
    other: Lang = "de" if lang == "en" else "en"
    bilingual = len(game.card.languages) > 1
    note = joined([common.LANGUAGE_NAMES[lang], common.LANGUAGE_NAMES[other]], " – ")[lang] if bilingual else ""
    column = column_width(width)
    cell = column / 2 - INSET
    strips = []
    for term in sorted((term for term in game.glossary if term.key), key=lambda term: folded(term.term[lang])):
        left = wrapped(_named(term, lang, Face.SEMIBOLD), cell, size)
        right = wrapped(_named(term, other, Face.REGULAR) if bilingual else [Span(term.meaning[lang])], cell, size)
        for first, second in zip_longest(portions(left), portions(right), fillvalue=()):
            height = max(len(first), len(second)) * size * LEADING + 2 * _TERM_PADDING
            marks = written(first, INSET / 2, _TERM_PADDING, size)
            marks += written(second, column / 2 + INSET, _TERM_PADDING, size)
            strips.append(Strip(height, (*marks, rule(height, column, 0.3, GREY))))
    return _under(bar(msg.KEY_TERMS[lang], width, note), strips, gap=2)


def _named(term: Term, lang: Lang, face: Face) -> list[Span]:
    return [Span(term.term[lang], face), Span(term.short[lang] and f"({term.short[lang]})")]


def _credits(card: Card, lang: Lang, width: float) -> Band:
    entries = [(msg.GAME_BY[lang], card.credit[lang])]
    for source in card.sources.values():
        if source.grade not in _REPORTS:
            grade = common.GRADES[source.grade][lang]
            entries.append((grade[0].upper() + grade[1:], source.credit[lang]))
    entries.append((msg.FURTHER_SOURCES[lang], ", ".join(_reporters(card, lang))))
    spans = []
    for label, text in dict.fromkeys(entries):
        spans += [Span(f"{label}:", Face.SEMIBOLD), Span(f"{text.rstrip('.')}.")] if text else []
    runs = portions(wrapped(spans, width, SMALLEST)) if spans else []
    strips = [Strip(len(lines) * SMALLEST * LEADING, tuple(written(lines, 0, 0, SMALLEST))) for lines in runs]
    return Band([*(replace(first, gap=10, give=12) for first in strips[:1]), *strips[1:]])


def _reporters(card: Card, lang: Lang) -> list[str]:
    """Each once: a reported fact credits several, and most of them report more than one fact."""
    names: dict[str, str] = {}
    for source in card.sources.values():
        for name in re.split(r", (?![^()]{0,80}\))", source.credit[lang]) if source.grade in _REPORTS else ():
            names.setdefault(folded(name.partition(" (")[0]), name)
    return list(names.values())
