"""Which text is the set-up, the turn and the end.

A heading may be fanciful, a picture, a caption or out of place. So each part is first found at one spot, by its heading
or else by what is said there, and then reaches as far as the text around that spot is of its kind.
"""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from ksr.importing.structure.ending import end_of
from ksr.importing.structure.headings import Rank
from ksr.importing.structure.preparation import Setup, setup_of
from ksr.importing.structure.sections import Section, Sections
from ksr.importing.structure.signs import COURSE, END, NO_PLAY, ROUND_END, SETUP, TURN_BEGINS, tells_turn
from ksr.importing.structure.steps import CHOICE
from ksr.importing.vocabulary import PHASE


@dataclass(frozen=True, slots=True)
class BookCourse:
    opening: list[Section]
    """What stands before the turn, and is no set-up."""
    setup: list[Section]
    play: list[Section]
    """The section that introduces the turn or round, and all up to the end."""
    end: list[Section]
    appendix: list[Section]


class Titles(NamedTuple):
    """For the parts that have no heading in the text."""

    setup: str
    turn: str
    end: str


def course_of(row: Sections, titles: Titles, *, by_headings: bool) -> BookCourse:
    """A supplement speaks of turns and the end without explaining them, and so goes `by_headings`."""
    setup = setup_of(row, titles.setup, titles.turn, by_heading=by_headings)
    turn = _turn(row, setup, titles.turn, by_headings)
    if not (start := turn or next(iter(setup.sections), None)):
        return BookCourse(row, [], [], [], [])
    further = row.before(turn) if turn and setup.sections and not setup.is_astray else []
    further = [s for s in further if s.is_named(SETUP) and s.says_something and not s.is_named(ROUND_END)]
    preparing = [section for section in row if section in setup.sections or section in further]
    end = end_of(row, start, preparing, titles.end, by_heading=by_headings, is_astray=setup.is_astray)
    opening = [section for section in row.before(start) if section not in preparing]
    rest = [section for section in row[row.index(start) :] if section not in preparing]
    # The end may be announced early, and scored only after the actions.
    last = max((at for at, section in enumerate(rest) if section in end), default=len(rest))
    play = [section for section in rest[:last] if section not in end and not section.is_named(NO_PLAY)][:80]
    if setup.is_astray:  # Only small headings still stand with their text.
        small = list(takewhile(lambda s: s.level >= Rank.PLAIN, (section for section in play[1:] if section.lines)))
        play[1:] = small * (len(small) > 1)
    # Whatever its headings, what stands between the set-up and the end is the play.
    is_play = turn or (not by_headings and last < len(rest) and all(s.has_own_heading for s in (start, *play)))
    if not is_play and not setup.is_headed:
        return BookCourse(row, [], [], [], [])
    return BookCourse(opening, preparing, play if is_play else [], end, rest[last + 1 :])


def _turn(row: Sections, setup: Setup, title: str, by_heading: bool) -> Section | None:
    """After the set-up if possible, since a summary may come before it."""
    after = row.after(setup.sections[-1]) if setup.sections else row[:]
    after = list(takewhile(lambda section: not section.is_named(END), after)) or after
    named = [s for s in row.headed(COURSE) if not s.is_named(SETUP, ROUND_END, END)]
    named = [s for s in named if s.lines or s.chapter.children or not _telling(row.after(s)[0])]
    if by_heading:
        return next(iter([section for section in after if section in named] or named), None)
    telling = [s for s in after if s.chapter.parent and _telling(s) and (setup.is_astray or not s.is_named(SETUP))]
    phases = [section for section in row.headed(PHASE) if section in after and not section.is_named(SETUP)]
    heads = [*(s for s in named if s in after and s.heads_turn), *phases[: len(phases) > 1]]
    if heads and not setup.is_astray:
        # What tells of taking turns just before a heading such as `Your turn` leads up to it.
        first = min(heads, key=row.index)
        near = [s for s in row.before(first)[-2:] if s in named or not first.is_named(COURSE)]
        return next((section for section in telling if first.is_under(section) or section in near), first)
    found = max(telling[:2], key=_telling, default=None)
    if found and not found.has_own_heading and found not in named:
        return row.cut(found, next(at for at, line in enumerate(found.lines) if tells_turn(line)), title)
    is_one_phase = len(row) == 1 and PHASE.search(row[0].heading)
    return found or next(iter(named), row[0] if is_one_phase else None)


def _telling(section: Section) -> int:
    """How clearly the section tells of a turn. One with a heading of its own must do so at once."""
    told = (line.text for line in section.lines[:300] if tells_turn(line))
    text = section.text[:600] if section.has_own_heading else " ".join(told)
    return (1 + bool(CHOICE.search(text) or PHASE.search(text))) * bool(TURN_BEGINS.search(text))
