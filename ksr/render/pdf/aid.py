"""The player aid: one sheet, front and back, in the largest type that fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

from ksr.checklists import Checklist
from ksr.games.model import Game
from ksr.messages import aid as msg
from ksr.phrases import Phrase, joined
from ksr.render.pdf.back import back
from ksr.render.pdf.flow import Page, flowed, height_of, placed
from ksr.render.pdf.fonts import STAND_IN, lacking
from ksr.render.pdf.frame import FOOT, HEAD, Frame
from ksr.render.pdf.front import front
from ksr.render.pdf.grid import LOWEST_ROW, TALLEST_ROW, row_count
from ksr.render.pdf.marks import SMALLEST, Mark, Text, moved
from ksr.render.pdf.painting import painted

_PAPERS = {"a4": A4, "letter": LETTER}
_SIDE_MARGIN, _TOP_MARGIN = 36.0, 30.0
_SIZES = tuple(SMALLEST + step / 4 for step in range(9))
_BREATH = 20.0
"""The room that larger type must leave for the gaps."""
_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Aid:
    data: bytes
    pages: int
    warnings: tuple[Phrase, ...]


def render_aid(game: Game, checklist: Checklist, paper: Literal["a4", "letter"]) -> Aid:
    """The aid as a PDF. A side that has too much for one page runs on over further ones."""
    paper_width, paper_height = _PAPERS[paper]
    width, room = paper_width - 2 * _SIDE_MARGIN, paper_height - 2 * _TOP_MARGIN - HEAD - FOOT
    frame = Frame(game, checklist, width)

    def front_at(size: float) -> list[Page]:
        return flowed([frame.long_title(), *front(game, checklist, width, size)], room)

    def back_at(size: float, row_height: float = LOWEST_ROW) -> list[Page]:
        return flowed(back(game, checklist, width, size, row_height), room)

    size = _largest(front_at, _SIZES, room - _BREATH)
    fronts = front_at(size)
    size = _largest(back_at, [each for each in _SIZES if each <= size], room - 3 * _BREATH)
    backs = back_at(size)
    if len(backs) == 1:
        spare = max(0, room - height_of(backs[0]) - 1.5 * _BREATH)
        taller = back_at(size, min(TALLEST_ROW, LOWEST_ROW + spare / row_count(game)))
        backs = taller if len(taller) == 1 else backs

    pages = []
    for number, page in enumerate([*fronts, *backs], 1):
        foot = frame.foot(number, len(fronts) + len(backs), front=number <= len(fronts))
        marks = [*frame.head(), *moved(placed(page, width, room), 0, HEAD), *moved(foot, 0, HEAD + room)]
        pages.append(moved(marks, _SIDE_MARGIN, _TOP_MARGIN))
    title = f"{checklist.title} – {msg.PLAYER_AID[checklist.lang]}"
    return Aid(painted(pages, _PAPERS[paper], title, checklist.lang), len(pages), _warnings(pages))


def _largest(side_at: Callable[[float], list[Page]], sizes: Sequence[float], room: float) -> float:
    """The largest size at which the side is one page no taller than `room`, or else the smallest."""
    best = sizes[0]
    for size in sizes[1:]:
        pages = side_at(size)
        if len(pages) > 1 or height_of(pages[0]) > room:
            break
        best = size
    return best


def _warnings(pages: Sequence[Sequence[Mark]]) -> tuple[Phrase, ...]:
    text = "".join(mark.text for marks in pages for mark in marks if isinstance(mark, Text))
    missing = lacking("".join(dict.fromkeys(text)))
    if not missing:
        return ()
    names = joined(
        (f"{c} (U+{ord(c):04X})" if c.isprintable() else f"U+{ord(c):04X}" for c in missing[:_MOST_NAMED]), ", "
    )
    if len(missing) > _MOST_NAMED:
        names = msg.AND_MORE(characters=names, count=len(missing) - _MOST_NAMED)
    return (msg.MISSING_CHARACTERS(characters=names, stand_in=STAND_IN),)
