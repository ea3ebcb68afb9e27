"""The player aid: one sheet, front and back, in type as large as suits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from reportlab.lib.pagesizes import A4, LETTER

from ksr.aid.pdf.back import back
from ksr.aid.pdf.flow import Page, flaws, flowed, height_of, placed
from ksr.aid.pdf.fonts import STAND_IN, lacking
from ksr.aid.pdf.frame import FOOT, HEAD, Frame
from ksr.aid.pdf.front import front
from ksr.aid.pdf.grid import LOWEST_ROW, TALLEST_ROW, row_count
from ksr.aid.pdf.marks import SMALLEST, Mark, Text, moved
from ksr.aid.pdf.painting import painted
from ksr.checklists import Checklist
from ksr.games.model import Game
from ksr.messages import aid as msg
from ksr.phrases import Phrase, joined

_PAPERS = {"a4": A4, "letter": LETTER}
_SIDE_MARGIN, _TOP_MARGIN = 36.0, 30.0
_SIZES = tuple(SMALLEST + step / 4 for step in range(9))
_BREATH = 20.0
"""The room that larger type must leave for the gaps."""
_WORTH_OF_A_POINT = 25.0
"""The flaws in a layout that are worth type one point larger."""
_GRID_SHARE = 0.7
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

    size, fronts = _front_pages(frame, room) if checklist.phases else (SMALLEST, [])
    backs = _back_pages(frame, room, size)
    if len(fronts) > 1:
        # What is too much for the front goes on on the back, rather than on a page of its own.
        bands = [*front(game, checklist, width, size, stacked=False), *back(game, checklist, width, size, LOWEST_ROW)]
        if len(run_on := flowed([frame.opening(), *bands], room)) < len(fronts) + len(backs):
            fronts, backs = run_on[:-1], run_on[-1:]
    pages = []
    for number, page in enumerate([*fronts, *backs], 1):
        foot = frame.foot(number, len(fronts) + len(backs), front=number <= len(fronts))
        marks = [*frame.head(), *moved(placed(page, width, room), 0, HEAD), *moved(foot, 0, HEAD + room)]
        pages.append(moved(marks, _SIDE_MARGIN, _TOP_MARGIN))
    title = f"{checklist.title} – {msg.PLAYER_AID[checklist.lang]}"
    return Aid(painted(pages, _PAPERS[paper], title, checklist.lang), len(pages), _warnings(pages))


def _front_pages(frame: Frame, room: float) -> tuple[float, list[Page]]:
    """The font size and arrangement that fill one page best; if none fits, the most compact."""

    def pages_at(size: float, stacked: bool) -> list[Page]:
        bands = front(frame.game, frame.checklist, frame.width, size, stacked=stacked)
        return flowed([frame.opening(), *bands], room)

    choices = []
    for stacked in (True, False):
        for size in _SIZES:
            pages = pages_at(size, stacked)
            if not _fits(pages, room - (2 * _BREATH if size > SMALLEST else 0)):
                break
            choices.append((flaws(pages[0], room) - size * _WORTH_OF_A_POINT, size, pages))
    return min(choices, key=lambda choice: choice[0])[1:] if choices else (SMALLEST, pages)


def _back_pages(frame: Frame, room: float, front_size: float) -> list[Page]:
    """In the front's font size if that leaves room to write in the grid, whose rows take what is spare."""

    def pages_at(size: float, row_height: float) -> list[Page]:
        opening = [] if frame.checklist.phases else [frame.opening()]  # With no checklist, there is no front.
        return flowed([*opening, *back(frame.game, frame.checklist, frame.width, size, row_height)], room)

    sizes = takewhile(
        lambda size: size <= front_size and _fits(pages_at(size, LOWEST_ROW), room - 2.5 * _BREATH), _SIZES
    )
    size = max(sizes, default=SMALLEST)
    pages = pages_at(size, LOWEST_ROW)
    if not _fits(pages, room - 2 * _BREATH):
        return pages
    spare = (room - height_of(pages[0]) - _BREATH) * _GRID_SHARE
    taller = pages_at(size, min(TALLEST_ROW, LOWEST_ROW + spare / row_count(frame.game)))
    return taller if _fits(taller, room) else pages


def _fits(pages: Sequence[Page], room: float) -> bool:
    return len(pages) == 1 and height_of(pages[0]) <= room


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
