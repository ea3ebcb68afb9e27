"""The set-up: the run of paragraphs that lay things out, around its heading or the first such paragraph."""

import re
from itertools import accumulate
from typing import NamedTuple

from ksr.importing.document import Block
from ksr.importing.structure import signs
from ksr.importing.structure.sections import Section, Sections
from ksr.importing.structure.signs import END, ENOUGH, SETUP, orders, prepares, tells_turn
from ksr.importing.structure.steps import CHOICE
from ksr.importing.vocabulary import CHAPTER, PHASE, unnumbered
from ksr.sentences import ends_sentence

_MOST_LINES = 300
_STOP = -2 * ENOUGH


class Setup(NamedTuple):
    sections: list[Section]
    is_headed: bool = False
    is_astray: bool = False
    """Whether its heading stands below its text, as in some copies of a page. Then the other chapters' do too."""


def setup_of(row: Sections, title: str, turn_title: str, *, by_heading: bool) -> Setup:
    early = row[: max(len(row) // 2, 20)]  # A later set-up is that of a variant.
    named = next((s for s in row.headed(SETUP) if s in early and not _recurs(s, row.before(s)[-1:])), None)
    turns = [section for section in row if section.heads_turn]
    places = [(section, line) for section in early for line in (None, *section.lines[:_MOST_LINES])]
    weights = [_weight(line, s, named, bool(turns)) if line else _of_heading(s, named) for s, line in places]
    spots = (at for at, w in enumerate(weights) if w > 1 and _reach(weights[at : at + _MOST_LINES], ENOUGH))
    spot = places.index((named, None)) if named else next(spots, -1)
    # A summary of the turn may come before the set-up, but then the turn's chapter is still to come.
    if not named and (by_heading or spot < 0 or (turns and turns[-1] not in row.after(places[spot][0]))):
        return Setup([])
    back, on = _reach(weights[:spot][::-1], ENOUGH * bool(named)), _reach(weights[spot + 1 :], 0)
    opening = [line for line in places[spot][0].lines if ends_sentence(line.text)][:3]
    is_astray = bool(named and back and not named.is_marked and not any(map(orders, opening)))
    (first, line), (last, final) = places[spot - back], places[spot - 1 if is_astray else spot + on]
    tail = last.lines[last.lines.index(final) + 1 :] if final else []
    if turn := next(filter(tells_turn, tail), None):
        row.cut(last, last.lines.index(turn), turn_title)
    elif tail and not last.is_marked and not last.is_named(SETUP):
        del last.lines[-len(tail) :]
    count = row.index(last) - row.index(first) + 1
    # A chapter is taken whole, unless it is about something else, such as the components.
    if line and (
        not first.has_own_heading or CHAPTER.match(unnumbered(first.heading)) or first.is_named(signs.NO_PLAY)
    ):
        first = row.cut(first, first.lines.index(line), named.heading if named else title)
    return Setup(row[row.index(first) :][:count], bool(named), is_astray)


def _reach(weights: list[float], least: float) -> int:
    """How many of the first weights make the greatest sum, if that is enough. It does not get past a deep dip."""
    count, best = 0, 0.0
    for at, total in enumerate(accumulate(weights[:_MOST_LINES]), 1):
        if total <= best - ENOUGH:
            break
        count, best = (at, total) if total > best else (count, best)
    return count * (best >= least)


def _of_heading(section: Section, named: Section | None) -> float:
    """How much a section's heading speaks for the set-up, or against it."""
    is_part = _is_part(section, named)
    is_phase = section.is_named(PHASE) and not is_part and all(prepares(line) < ENOUGH for line in section.lines[:1])
    is_turn = section.has_own_heading and any(map(_opens_turn, section.lines[:2]))
    if not section.is_named(SETUP) and (section.is_named(signs.COURSE, END) or is_phase or is_turn):
        return _STOP
    return -1 if section.is_marked and not is_part else 0


def _weight(line: Block, section: Section, named: Section | None, has_turn_heading: bool) -> float:
    said, is_part = prepares(line), _is_part(section, named)
    if _opens_turn(line) and not (is_part and has_turn_heading):
        return _STOP
    if is_part:
        return 1 + said if section.is_marked or said or line.marker else 0.1 * ends_sentence(line.text)
    if any(form.search(line.text) for form in (signs.GAME_ENDS, signs.WINS, signs.IN_PLAY)):
        return said - 2
    return said or -0.5 * ends_sentence(line.text)


def _is_part(section: Section, named: Section | None) -> bool:
    """Whether the headings put it in the set-up: below it, as a further one, or as a numbered step."""
    if not named:
        return False
    is_step = section.is_marked and section.heading[0].isdigit() and not named.heading[0].isdigit()
    return is_step or section.is_under(named) or section.is_named(SETUP, signs.PLAYER_COUNT)


def _opens_turn(line: Block) -> bool:
    """`The youngest begins, and play goes clockwise` may still be the last step of the set-up."""
    return tells_turn(line) and (not prepares(line) or bool(CHOICE.search(line.text) or PHASE.search(line.text)))


def _recurs(setup: Section, before: list[Section]) -> bool:
    """Whether it prepares each round, as the first of the phases that the section before it announces."""
    is_announced = any(section.heads_turn and PHASE.search(section.text) for section in before)
    return setup.is_named(signs.ROUND_END) or bool(is_announced and re.match(r"(?:1|I|A)[.)] ", setup.heading))
