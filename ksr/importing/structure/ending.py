"""The end: the section in which the game ends, and those after it that score it."""

import re
from dataclasses import replace
from itertools import dropwhile, filterfalse, takewhile

from ksr.importing.structure import signs
from ksr.importing.structure.sections import Section, Sections
from ksr.importing.structure.signs import END, GAME_ENDS, POINTS, SCORING, TIE, VICTORY, WINS


def end_of(
    row: Sections, turn: Section, setup: list[Section], title: str, *, by_heading: bool, is_astray: bool
) -> list[Section]:
    """Before the turn, only a heading makes an end, since an overview speaks of it too."""
    later = [section for section in (turn, *row.after(turn)) if section not in setup]
    for sections, needs_heading in ((later, by_heading), (row.before(turn), True)):
        named = [s for s in row.headed(END) if s in sections and not s.is_named(signs.ROUND_END) and not is_astray]
        plain = [section for section in named if not section.is_named(signs.END_IN_PASSING)]
        # Of two chapters on the end, the one just after a variant is the variant's.
        if plain[1:] and plain[0].is_after_break and not plain[1].is_after_break and not plain[1].is_named(SCORING):
            del plain[0]
        for first in (*plain, *_said_to_end(sections, turn, needs_heading), *named):
            at = sections.index(first)
            if not first.is_named(END) and not GAME_ENDS.search(f"{first.heading} {first.text}"):
                # The scoring is often clearer than the chapter just before it, which says when the game ends.
                near = (s for s in sections[max(at - 2, 0) : at] if any(GAME_ENDS.search(b.text) for b in s.lines[-3:]))
                at = sections.index(next(near, first))
            end = [first] if first is turn or is_astray else _with_scoring(sections[at : at + 40], [*plain, first])
            end[:1] = _told_in_passing(turn, title) if end[0] is turn else [_from_its_beginning(end[0], row, title)]
            return [*end[:-1], *map(_without_tail, end[-1:])]
    return []


def _said_to_end(sections: list[Section], turn: Section, needs_heading: bool) -> list[Section]:
    """The one that most clearly names the end, the winner and a tie. After a variant it counts for less."""
    weights = {section: _weight(section, needs_heading) for section in sections}
    clear = [section for section in sections if weights[section] > 2]
    for section in dropwhile(lambda section: not section.is_after_break or section is turn, sections):
        weights[section] -= 1.5
    return sorted(clear, key=lambda section: (section is turn, -weights[section]))[:1]


def _weight(section: Section, needs_heading: bool) -> float:
    text = f"{section.heading}. {section.text}"
    ends = bool(GAME_ENDS.search(text if len(section.heading.split()) > 5 else section.text))
    headed = 2 if section.is_named(VICTORY) else bool(section.is_named(SCORING) and WINS.search(text))
    if (signs.WINS_A_PART.search(text) and not ends) or (needs_heading and not headed):
        return 0
    wins = _says_who_wins(section) * (2.5 if POINTS.search(text) else 2)
    return 3 * ends + wins + 2 * headed + bool(TIE.search(text))


def _says_who_wins(section: Section) -> bool:
    said = re.split(r"[.!]", section.text)
    return any(WINS.search(s) and signs.OF_THE_GAME.search(s) and not signs.WINS_A_PART.search(s) for s in said)


def _told_in_passing(turn: Section, title: str) -> list[Section]:
    told = dropwhile(lambda line: not GAME_ENDS.search(line.text), turn.lines)
    lines = list(takewhile(lambda line: line.marker or signs.OF_THE_END.search(line.text), told))
    turn.lines[1:] = filterfalse(set(lines).__contains__, turn.lines[1:])
    return [replace(turn, lines=lines, heading=title)] if lines else []


def _with_scoring(sections: list[Section], named: list[Section]) -> list[Section]:
    first, *following = sections
    end, passed, is_announced = [first], list[Section](), False
    for section in following:
        is_won = any(WINS.search(each.text) for each in end)
        if (is_won and (section.is_after_break or passed[1:])) or (passed[7:] and section not in named):
            break
        is_announced |= any(POINTS.search(b.text) and signs.ANNOUNCES.search(b.text) for b in end[-1].lines[-1:])
        is_headed = section in named or GAME_ENDS.match(section.heading.removeprefix("The "))
        is_part = (
            not end[-1].lines
            or any(map(section.is_under, end[first.heads_turn :]))
            or (section.is_named(SCORING) and not passed[1:])
        )
        is_category = not passed and (is_announced or not is_won) and POINTS.search(section.text[:200])
        if is_headed or is_part or is_category or (not is_won and _says_who_wins(section)):
            # A single chapter in between is a last step of the game. Several are rules of the play.
            end += [*(each for each in passed if len(passed) == 1 or POINTS.search(each.text[:200])), section]
            passed = []
        else:
            passed.append(section)
    return end[: None if first.is_marked else 2]


def _from_its_beginning(first: Section, row: Sections, title: str) -> Section:
    """An end without a heading begins at the paragraph that says when the game ends."""
    lines = first.lines
    at = next((at for form in (GAME_ENDS, signs.ENDS) for at, line in enumerate(lines) if form.search(line.text)), 0)
    is_at_once = not at or (at == 1 and signs.LAST.search(lines[0].text))
    is_headed = first.is_named(END, VICTORY) or (is_at_once and (first.is_marked or first.is_named(SCORING)))
    return first if is_headed else row.cut(first, at, title)


def _without_tail(last: Section) -> Section:
    """Once the winner is named, the text may run on into whatever stands next on the page."""
    told = [at for at, line in enumerate(last.lines) if WINS.search(line.text) or TIE.search(line.text)]
    if told and not last.lines[told[-1]].text.endswith(":"):
        tail = last.lines[told[-1] + 1 :]
        is_other = tail[1:] and not any(line.marker or signs.OF_THE_END.search(line.text) for line in tail)
        if is_other or not (last.is_marked or last.is_named(END, SCORING)):
            del last.lines[told[-1] + 1 :]
    return last
