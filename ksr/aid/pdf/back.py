"""The back of the aid: reminders, the ending, the score grid, key terms and credits."""

import re
from itertools import chain, zip_longest
from math import inf

from ksr.aid.pdf.flow import Band, column_width, headed
from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.front import ending
from ksr.aid.pdf.grid import grids
from ksr.aid.pdf.headings import INSET, bar
from ksr.aid.pdf.lines import LEADING, Span, length_of, portions, text_strips, wrapped, written
from ksr.aid.pdf.marks import GREY, SMALLEST, Strip, rule, spaced
from ksr.aid.pdf.steps import phase_band, reminder_strips
from ksr.checklists import Checklist, table_rules
from ksr.games.model import Card, Game, Term
from ksr.messages import aid as msg
from ksr.messages import common, supplements
from ksr.phrases import OTHER, Lang, joined
from ksr.spelling import capitalised, folded

_TERM_PADDING = 1.8


def back(game: Game, checklist: Checklist, width: float, size: float, row_height: float) -> list[Band]:
    lang = checklist.lang
    reminders = reminder_strips(checklist.reminders, column_width(width), size)
    own = reminder_strips(table_rules(game, checklist), column_width(width), size)
    return [
        headed(bar(supplements.AT_THIS_TABLE[lang], width), own),
        headed(bar(msg.REMINDERS[lang], width), reminders),
        *(phase_band(phase, width, size) for phase in ending(checklist)),
        *grids(game, checklist, width, size, row_height),
        _key_terms(game, lang, width, size),
        _credits(game.card, lang, width),
    ]


def _key_terms(game: Game, lang: Lang, width: float, size: float) -> Band:
    """Each term beside its translation, or beside its meaning if the game has one language."""
    other = OTHER[lang]
    bilingual = len(game.card.languages) > 1
    note = joined([common.LANGUAGE_NAMES[lang], common.LANGUAGE_NAMES[other]], " – ")[lang] if bilingual else ""
    column = column_width(width)
    terms = sorted((term for term in game.glossary if term.key), key=lambda term: folded(term.term[lang]))
    names = [_named(term, lang, Face.SEMIBOLD) for term in terms]
    others = [_named(term, other, Face.REGULAR) if bilingual else [Span(term.meaning[lang])] for term in terms]
    inner = column - 2 * INSET
    size = max(SMALLEST, size - 0.5)
    left, right = _longest(names, size), _longest(others, size)
    middle = inner * min(max(left / (left + right), 0.35), 0.65)
    strips = []
    for name, beside in zip(names, others, strict=True):
        cells = portions(wrapped(name, middle, size)), portions(wrapped(beside, inner - middle, size))
        for first, second in zip_longest(*cells, fillvalue=()):
            height = max(len(first), len(second)) * size * LEADING + 2 * _TERM_PADDING
            marks = written(first, INSET / 2, _TERM_PADDING, size)
            marks += written(second, middle + 2 * INSET, _TERM_PADDING, size)
            strips.append(Strip(height, (*marks, rule(height, column, 0.3, GREY))))
    return headed(bar(msg.KEY_TERMS[lang], width, note), strips, gap=2)


def _longest(cells: list[list[Span]], size: float) -> float:
    return max([size, *(length_of(wrapped(spans, inf, size)[0], size) for spans in cells)])


def _named(term: Term, lang: Lang, face: Face) -> list[Span]:
    return [Span(term.term[lang], face), Span(term.short[lang] and f"({term.short[lang]})")]


def _credits(card: Card, lang: Lang, width: float) -> Band:
    entries = [(msg.GAME_BY[lang], card.credit[lang])]
    for source in card.sources.values():
        if source.grade not in common.REPORT_GRADES:
            entries.append((capitalised(common.GRADES[source.grade][lang]), source.credit[lang]))
    entries.append((msg.FURTHER_SOURCES[lang], ", ".join(_reporters(card, lang))))
    labelled = [
        [Span(f"{label}:", Face.SEMIBOLD), Span(f"{text.rstrip('.')}.")]
        for label, text in dict.fromkeys(entries)
        if text
    ]
    run_on = wrapped(list(chain(*labelled)), width, SMALLEST)
    apart = [
        line for part in (labelled[:1], labelled[1:]) if part for line in wrapped(list(chain(*part)), width, SMALLEST)
    ]
    return Band(spaced(text_strips(min(apart, run_on, key=len), SMALLEST), gap=10, give=12))


def _reporters(card: Card, lang: Lang) -> list[str]:
    """Each once: a reported fact credits several, and most of them report more than one fact."""
    names: dict[str, str] = {}
    reports = (source for source in card.sources.values() if source.grade in common.REPORT_GRADES)
    for source in reports:
        for name in re.split(r", (?![^()]{0,80}\))", source.credit[lang]):
            names.setdefault(folded(name.partition(" (")[0]), name)
    return list(names.values())
