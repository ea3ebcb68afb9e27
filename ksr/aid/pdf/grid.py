"""The blank score grid: a row for each of the sheet's rows, and a column for each player."""

from dataclasses import replace
from math import ceil

from ksr.aid.pdf.flow import Band
from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.headings import INSET, bar
from ksr.aid.pdf.lines import LEADING, Span, length_of, portions, single, wrapped, written
from ksr.aid.pdf.marks import BLACK, TINT, Box, Mark, Strip, rule
from ksr.checklists import Checklist
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.sheet_model import ADJUSTMENT
from ksr.messages import aid as msg
from ksr.phrases import Lang

LOWEST_ROW, TALLEST_ROW = 20.0, 40.0
"""Room for handwriting."""
_BLANK_ROWS = 8
_USUAL_PLAYERS = 6
_MOST_COLUMNS = 8
_THIN, _THICK = 0.5, 1.3


def row_count(game: Game) -> int:
    """With the rows for the names and the totals."""
    return len(_labels(game, "en")) + 2


def grids(game: Game, checklist: Checklist, width: float, size: float, row_height: float) -> list[Band]:
    """One grid, or several if the players do not fit side by side."""
    lang = checklist.lang
    players = checklist.players or (game.card.players[-1] if game.card.players else _USUAL_PLAYERS)
    labels = _labels(game, lang)
    longest = max(length_of(single(label), size) for label in labels) + 2 * INSET + 1
    label_width = min(max(longest, width * 0.28), width * 0.42)
    count = ceil(players / _MOST_COLUMNS)
    bands = []
    for number in range(count):
        columns = players // count + (number < players % count)
        edges = [0, *(label_width + (width - label_width) * n / columns for n in range(columns + 1))]
        (names,) = _row(Span(msg.NAME[lang], Face.BOLD), edges, size, row_height, _THICK)
        names = replace(names, marks=(*names.marks, rule(0, width, _THIN)), sticky=True)
        rows = [strip for label in labels for strip in _row(Span(label), edges, size, row_height, _THIN)]
        rows[-1] = replace(rows[-1], sticky=True)
        (total,) = _row(Span(msg.TOTAL[lang], Face.BOLD), edges, size, row_height, _THICK)
        marks = (Box(0, 0, label_width, row_height, TINT), *total.marks, rule(0, width, _THICK))
        rest = [replace(strip, resume=names) for strip in (*rows, replace(total, marks=marks))]
        bands.append(Band([replace(names, gap=4), *rest], heading=bar(msg.SCORE_SHEET[lang], width)))
    return bands


def _labels(game: Game, lang: Lang) -> list[str]:
    rows = game.sheets[SCORE].rows if SCORE in game.sheets else ()
    shown = (row for row in rows if row.counted and not row.for_table and row.id != ADJUSTMENT.id)
    return [row.label[lang] for row in shown] or [""] * _BLANK_ROWS


def _row(label: Span, edges: list[float], size: float, least: float, weight: float) -> list[Strip]:
    strips = []
    for lines in portions(wrapped([label], edges[1] - 2 * INSET, size)):
        text_height = len(lines) * size * LEADING
        height = max(least, text_height + 4)
        marks: list[Mark] = [Box(x - _THIN / 2, 0, _THIN, height, BLACK) for x in edges]
        strips.append(Strip(height, (*marks, *written(lines, INSET, (height - text_height) / 2, size))))
    last = strips[-1]
    return [*strips[:-1], replace(last, marks=(*last.marks, rule(last.height, edges[-1], weight)))]
