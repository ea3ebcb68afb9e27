"""Running headers, page numbers and printer's marks, and the spreads and booklets that page numbers give away."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ksr.importing.readers.pdf.geometry import PrintedLine, Typeface
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.spacing import margin_pattern
from ksr.importing.vocabulary import PAGE_NUMBER

_NUMBER = re.compile(rf"\d{{1,3}}(?: ?[/ ] ?\d{{1,3}})?|{PAGE_NUMBER.pattern}", re.IGNORECASE)
_TAIL = re.compile(r" [/|•·:–—>-](?: .*)?$")
"""A header may name the chapter after the game."""
_MARGIN = 0.09
"""The share of a page's height at its top and bottom in which headers and footers stand."""


def take_margins(pages: list[PrintedPage], body: Typeface) -> None:
    """Moves there what returns at the same height near the edge of several pages, or stands in a row with it."""
    at_edge = {line: (margin_pattern(_TAIL.sub("", line.text)), y) for page in pages for line, y in _at_edge(page)}
    # A scan's lines are never at quite the same height.
    counts = Counter(
        key
        for page in pages
        for key in {
            (at_edge[line][0], at_edge[line][1] + by) for line in page.lines if line in at_edge for by in (-1, 0, 1)
        }
    )
    # What is set like the text in the midst of pages may be at the edge by chance, and must return more often.
    inner = {line.face for page in pages for line in page.lines if line not in at_edge}
    fewest = {False: min(max(2, len(pages) / 5), 3), True: max(2, min(len(pages), 3), 0.4 * len(pages))}
    running = {line for line, key in at_edge.items() if key[0] and counts[key] >= fewest[line.face in inner]}
    numbers = {line for line in at_edge if _NUMBER.fullmatch(line.text)}
    rows = {(at_edge[o][1], o.face) for o in running | numbers if o.face not in inner or o.size < body.size}
    running |= {line for line, (pattern, y) in at_edge.items() if pattern and (y, line.face) in rows}
    margins = numbers | {line for line in running if line.size < 1.35 * body.size}
    for page in pages:
        page.margins = [line for line in page.lines if line in margins]
        page.lines = [line for line in page.lines if line not in margins]


def _at_edge(page: PrintedPage) -> Iterator[tuple[PrintedLine, int]]:
    """With their heights. The first and last lines of a column or a table may be as near to the edge."""
    for line in page.lines:
        visible, place = page.visible.turned(line.turn), line.place
        reach = _MARGIN * visible.height
        if place.top < visible.bottom + reach or place.bottom > visible.top - reach:
            is_foot = place.top < visible.middle
            inner = _next_to(line, page, is_foot)
            is_number = _NUMBER.fullmatch(line.text)
            if not (inner and (inner.text[0].isdigit() if is_number else _next_to(inner, page, is_foot))):
                yield line, round((place.top - visible.bottom) / visible.height * 160)


def _next_to(line: PrintedLine, page: PrintedPage, is_above: bool) -> PrintedLine | None:
    near = (o for o in page.lines if 0.5 < (o.base - line.base if is_above else line.base - o.base) / line.size < 2.1)
    return next((o for o in near if abs(o.size - line.size) < 0.3 and o.place.overlap(line.place) > 0), None)


def single_pages(pages: list[PrintedPage]) -> list[PrintedPage]:
    """Each spread as two pages, and a booklet's pages in the order of their numbers."""
    halves = {page: _halves(page) for page in pages}
    numbers = {half: _number(half) for pair in halves.values() for half in pair}
    pairs = [(numbers[pair[0]], numbers[pair[1]]) for pair in halves.values() if pair]
    numbered = [pair for pair in pairs if all(pair) and sum(pair) % 2]
    narrowest = min(page.visible.turned(page.turn).width for page in pages)
    leaves: list[PrintedPage] = []
    for page in pages:
        is_double = abs(page.visible.turned(page.turn).width / narrowest - 2) < 0.1
        leaves += halves[page] if halves[page] and (is_double or 2 * len(numbered) >= len(pairs)) else [page]
    # On every sheet of a booklet the two numbers have the same sum, so that a cover's follows from its neighbour's.
    total = len(leaves) + 1
    if len(leaves) == 2 * len(pages) and numbered and all(sum(pair) == total for pair in numbered):
        order = [numbers[leaf] or total - (numbers[leaves[at ^ 1]] or total) for at, leaf in enumerate(leaves)]
        order[:2] = order[:2] if all(order[:2]) else (total - 1, 1)
        if sorted(order) == list(range(1, total)):
            return [leaves[order.index(number)] for number in range(1, total)]
    return leaves


def _halves(page: PrintedPage) -> list[PrintedPage]:
    turn = page.turn
    visible = page.visible.turned(turn)
    places = {line: line.place.turned(turn - line.turn) for line in (*page.lines, *page.margins)}
    if visible.width < visible.height or any(
        places[o].left + 5 < visible.centre < places[o].right - 5 for o in page.lines
    ):
        return []
    return [
        replace(
            page,
            lines=[line for line in page.lines if (places[line].centre < visible.centre) == is_left],
            margins=[line for line in page.margins if (places[line].centre < visible.centre) == is_left],
        )
        for is_left in (True, False)
    ]


def _number(page: PrintedPage) -> int:
    found = (re.search(r"\d+", line.text) for line in page.margins if _NUMBER.fullmatch(line.text))
    return next((int(each[0]) for each in found if each), 0)
