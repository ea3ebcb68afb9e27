"""Which chapters hold the aim, the set-up, the turn and the end: by their headings, or else by what they say.

Rulebooks keep to this order far more than to any wording, and the levels of a PDF's headings are only a guess. So the
chapters are taken as one row.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from ksr.importing.document import Block, Role
from ksr.importing.structure import signs
from ksr.importing.structure.cutting import Excerpt
from ksr.importing.structure.headings import Rank
from ksr.importing.structure.outline import Chapter
from ksr.importing.structure.signs import COURSE, END, ROUND_END, SCORING, SETUP, TURN_BEGINS, WINS
from ksr.importing.vocabulary import CHAPTER, PHASE, SIDE_ISSUE, STEP, unnumbered


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """A chapter without its subchapters."""

    chapter: Chapter
    lines: list[Block]
    name: str
    """Its heading, after a heading that stands over it with no text of its own."""
    is_after_break: bool = False
    """Whether it follows a variant or an appendix, and so is a part of that unless the levels tell otherwise."""

    @property
    def heading(self) -> str:
        return self.chapter.heading

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.lines[:100] if block.is_prose)

    @property
    def is_marked(self) -> bool:
        """Whether markup or type gave its heading. Among guessed headings, many are only captions."""
        return not self.chapter.opener or self.chapter.opener.level < Rank.CHAPTER

    def is_under(self, other: "Section") -> bool:
        chapter = self.chapter.parent
        while chapter and chapter is not other.chapter:
            chapter = chapter.parent
        return bool(chapter and chapter.parent)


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
    """For the parts that have no heading in the text, as it is a picture or missing."""

    setup: str
    turn: str
    end: str


def course_of(root: Chapter, excerpts: list[Excerpt], titles: Titles, *, by_headings: bool) -> BookCourse:
    """A supplement speaks of turns and the end without explaining them, and so goes `by_headings`."""
    lines: dict[Chapter, list[Block]] = {chapter: [] for chapter in root.walk()}
    for excerpt in excerpts:
        lines[excerpt.chapter] += excerpt.blocks
    sections = _of_the_ordinary_game(lines, by_headings)
    early = sections[: max(len(sections) // 2, 20)]  # A later set-up is that of a variant.
    setup = next((s for s in early if _is_named(s, SETUP) and _has_text(s, sections) and not _recurs(s, early)), None)
    turn = _turn([s for s in sections if not by_headings or s is setup or _is_named(s, COURSE)], setup)
    if not by_headings:
        setup = setup or _said_to_be_setup(lines, sections, turn, titles.setup)
        if setup and not turn and (parts := _parted(setup, TURN_BEGINS, titles.turn, 2)):
            sections[sections.index(setup) : sections.index(setup) + 1] = setup, turn = parts
    if not (start := turn or setup) or (setup and _is_astray(setup, sections)):
        return BookCourse(sections, [], [], [], [])
    preparing = _setup(sections, setup, turn) if setup else []
    opening = [section for section in sections[: sections.index(start)] if section not in preparing]
    rest = [section for section in sections[sections.index(start) :] if section not in preparing]
    end = _end(rest, by_headings) or _end(opening, by_heading=True)
    if end and end[0] in rest and not _is_named(end[0], END) and not _is_named(end[0], signs.VICTORY):
        end = _with_its_beginning(end, rest, turn, titles.end)
    # The end may be announced early, and scored only after the actions.
    last = max((at for at, section in enumerate(rest) if section in end), default=len(rest))
    play = [section for section in rest[:last] if section not in end]
    # Whatever its headings, what stands between the set-up and the end is the play.
    is_play = turn or (not by_headings and len(play) < len(rest) and all(section.is_marked for section in play))
    return BookCourse(opening, preparing, play[:80] if is_play else [], end, rest[last + 1 :])


def _recurs(setup: Section, sections: list[Section]) -> bool:
    """Whether it prepares each round, as the first of the phases that the section before it announces."""
    before = sections[sections.index(setup) - 1]
    is_announced = _is_named(before, COURSE) and TURN_BEGINS.search(before.text) and PHASE.search(before.text)
    return bool(ROUND_END.search(setup.heading) or (is_announced and re.match(r"(?:1|I|A)[.)] ", setup.heading)))


def _with_its_beginning(end: list[Section], rest: list[Section], turn: Section | None, title: str) -> list[Section]:
    """An end without a heading begins within a section. That one is parted in `rest`."""
    if turn and end[0] is turn and any(s.is_under(turn) or PHASE.search(s.heading) for s in rest[1:]):
        # The opening of the play says how it ends, before the phases are explained.
        parts = _parted(turn, signs.GAME_ENDS, title, 0)
        return _end(rest[1:], by_heading=False) or list(parts[1:] if parts else ())
    is_said = any(signs.GAME_ENDS.search(section.text) for section in end)
    at = rest.index(end[0]) - (not is_said and end[0] is not rest[0])
    is_told_first = at == rest.index(end[0]) and signs.LAST.search(" ".join(block.text for block in rest[at].lines[:1]))
    if parts := _parted(rest[at], signs.GAME_ENDS, title, 2 if is_told_first or rest[at] is turn else 1):
        end = [parts[1], *(section for section in end if section is not rest[at])]
        rest[at : at + 1] = parts
    elif turn and end[0] is turn:
        said = [block for block in turn.lines if signs.GAME_ENDS.search(block.text[:40])]
        end = [Section(replace(turn.chapter, heading=title), said, title)] if said else []
    elif rest[at] not in (turn, *end) and signs.GAME_ENDS.search(rest[at].text):
        end = [rest[at], *end]
    return end


def _of_the_ordinary_game(lines: dict[Chapter, list[Block]], is_supplement: bool) -> list[Section]:
    """Without variants, examples and lists of components. A heading over most of the book is none of those."""
    is_faq = sum("?" in chapter.heading for chapter in lines) > 2
    sections: list[Section] = []
    others: set[Chapter] = set()
    above, is_after_break = "", False
    for chapter, blocks in list(lines.items())[:400]:
        heading, size = chapter.heading, sum(1 for _ in chapter.walk())
        is_question = is_faq and "?" in heading and (is_supplement or not signs.ASKS_FOR_A_PART.fullmatch(heading))
        is_other = bool(SIDE_ISSUE.search(heading) or signs.NO_PART.search(heading) or is_question)
        if is_other and not is_question and not signs.OTHER_GAME.search(heading):
            parts = [s for s in sections if any(_is_named(s, form) for form in (SETUP, COURSE, PHASE, END))]
            if SETUP.search(heading) and not any(_is_named(part, SETUP) for part in parts):
                is_other = is_supplement  # The first set-up is the ordinary one, for whomever it is.
            elif signs.PLAYER_COUNT.search(heading):  # `With 2 players` goes on with the set-up that it follows.
                is_other = not 0 < len(parts) < 4 or not _is_named(parts[-1], SETUP) or parts[-1] not in sections[-8:]
            elif signs.OF_THE_PLAY.search(heading) or END.search(heading):  # `Strategy phase`, `Optional actions`
                is_other = not parts or any(_is_named(part, END) for part in parts)
        if chapter.parent and is_other and not SCORING.match(heading) and size < 0.5 * len(lines) + 1:
            others.update(chapter.walk() if SIDE_ISSUE.search(heading) else [chapter])
        # `When you build:` goes on with the text that it stands under.
        is_label = (
            chapter.opener and chapter.opener.text.endswith(":") and not chapter.children and len(chapter.path) > 1
        )
        if (
            chapter.opener
            and is_label
            and sections[-1].lines
            and sections[-1].chapter is chapter.parent
            and not _is_part(heading)
        ):
            sections[-1].lines.extend([chapter.opener, *blocks] if chapter not in others else [])
        elif chapter not in others:
            name = f"{above}\n{heading}" if chapter.parent else ""
            sections.append(Section(chapter, list(blocks), name, is_after_break))
        is_example = re.search("(?i)e[xs]ample|beispiel|tip|sample", heading)
        is_after_break = chapter in others and (is_after_break or not is_example)
        above = "".join(b.text for b in chapter.blocks[-1:] if b.role == Role.CAPTION and CHAPTER.fullmatch(b.text))
    return sections


def _is_part(heading: str) -> bool:
    return heading[0].isdigit() or any(form.search(heading) for form in (SETUP, COURSE, PHASE, ROUND_END, END, SCORING))


def _is_named(section: Section, form: re.Pattern[str]) -> bool:
    return any(form.search(name) and len(name.split()) < 8 for name in section.name.split("\n"))


def _has_text(section: Section, sections: list[Section]) -> bool:
    """A table of contents, or a picture's label, may have the heading too."""
    parts = (each for each in sections if each is section or each.is_under(section))
    lines = (line for each in parts for line in each.lines if not signs.POINTER.match(line.text))
    return any(
        line.marker or STEP.match(line.text) or (line.is_prose and re.search("[.!:。]", line.text)) for line in lines
    )


def _turn(sections: list[Section], setup: Section | None) -> Section | None:
    """After the set-up if possible, since a summary may come before it."""
    after = sections[sections.index(setup) + 1 :] if setup else sections
    after = list(takewhile(lambda section: not _is_named(section, END), after)) or after
    named = [s for s in sections if _is_named(s, COURSE) and not SETUP.search(s.heading) and _has_text(s, sections)]
    named = [section for section in named if not ROUND_END.search(section.heading) and not END.search(section.heading)]
    telling = [s for s in after if TURN_BEGINS.search(s.text[:600]) and s.chapter.parent and not _is_setup(s)]
    phases = [s for s in after if PHASE.search(s.heading) and not SETUP.search(s.heading) and _has_text(s, sections)]
    # An overview of the play may be about the pieces, and say nothing of a turn.
    clear = [s for s in after if s in named and (s in telling or not re.search("(?i)overview|übersicht", s.heading))]
    first = min([*clear[:1], *phases[: len(phases) > 1]], key=sections.index, default=None)
    # What tells of taking turns just before a heading such as `Your turn` leads up to it.
    leading = [s for s in telling if first and (first.is_under(s) or 0 < sections.index(first) - sections.index(s) < 3)]
    leading = [section for section in leading if (first and not _is_named(first, COURSE)) or section in named]
    whole = [section for section in sections[:1] if len(sections) == 1 and PHASE.search(section.heading)]
    return next(iter([*leading, *filter(None, [first]), *telling, *named, *whole]), None)


def _is_setup(section: Section) -> bool:
    return _is_named(section, SETUP) or (
        _preparation(section) > 2 and bool(re.search("(?i)shuffle|misch", section.text))
    )


def _preparation(section: Section) -> int:
    return len({word.lower() for word in signs.PREPARES.findall(section.text)})


def _said_to_be_setup(
    lines: dict[Chapter, list[Block]], sections: list[Section], turn: Section | None, title: str
) -> Section | None:
    """It may have a fanciful heading, or follow the introduction or the components. It is put among the sections."""
    chapters = list(takewhile(lambda chapter: not turn or chapter is not turn.chapter, lines))[: 30 if turn else 6]
    before = (Section(chapter, lines[chapter], "") for chapter in chapters if not SIDE_ISSUE.search(chapter.heading))
    best = max(before, key=_preparation, default=None)
    if not best:
        return None
    host = next((section for section in sections if section.chapter is best.chapter), None)
    if host and host.chapter.parent and not CHAPTER.match(unnumbered(host.heading)):
        return host if _preparation(host) >= (2 if turn else 3) else None
    _, setup = _parted(best, signs.LAYS_OUT, title, 0) or (None, None)
    if not setup or not turn or _preparation(setup) < 3:
        return None
    if host:
        del host.lines[-len(setup.lines) :]
    sections.insert(sum(section.chapter in chapters[: chapters.index(best.chapter) + 1] for section in sections), setup)
    return setup


def _is_astray(setup: Section, sections: list[Section]) -> bool:
    """Copied text may have its headings below their chapters. Then what is said of preparing stands before this one."""
    before = sections[: sections.index(setup)][-3:]
    return not setup.is_marked and sum(map(_preparation, before)) > max(_preparation(setup), 3)


def _setup(sections: list[Section], first: Section, turn: Section | None) -> list[Section]:
    """With its parts, with numbered headings that follow it, and with further set-ups before the turn."""
    found = [first]
    for section in takewhile(lambda section: section is not turn, sections[sections.index(first) + 1 :][:30]):
        follows = sections[sections.index(section) - 1] is found[-1]
        is_step = section.heading[0].isdigit() and not (first.heading[0].isdigit() and SETUP.search(first.heading))
        is_part = any(map(section.is_under, found)) or bool(signs.PLAYER_COUNT.search(section.heading))
        lays_out = turn and any(signs.LAYS_OUT.search(line.text) for line in section.lines[:2])
        is_part = is_part or bool((is_step or lays_out) and section.is_marked and _is_named(first, SETUP))
        ends = (END, COURSE) if turn else (END, COURSE, PHASE)
        if not SETUP.search(section.heading) and any(_is_named(section, form) for form in ends):
            break
        if _is_named(section, SETUP) or (follows and is_part):
            found.append(section)
    return found


def _end(sections: list[Section], by_heading: bool) -> list[Section]:
    """The section in which the game ends, and those after it that score it."""
    named = [s for s in sections if _is_named(s, END) and not ROUND_END.search(s.heading) and _has_text(s, sections)]
    plain = [section for section in named if not signs.END_IN_PASSING.search(section.heading)]
    # Of two chapters on the end, the one just after a variant is the variant's.
    if plain[1:] and plain[0].is_after_break and not plain[1].is_after_break and not SCORING.search(plain[1].heading):
        del plain[0]
    first = next(iter(plain), None) or _said_to_be_end(sections, by_heading) or next(iter(named), None)
    if not first:
        return []
    end, passed, is_announced = [first], list[Section](), False
    for section in sections[sections.index(first) + 1 :][:40]:
        is_won = WINS.search(_text_of(end))
        if (is_won and (section.is_after_break or passed[1:])) or (passed[7:] and section not in plain):
            break
        is_announced = is_announced or any(
            signs.POINTS.search(b.text) and signs.ANNOUNCES.search(b.text) for b in end[-1].lines[-1:]
        )
        is_headed = (
            section in plain
            or signs.GAME_ENDS.match(section.heading.removeprefix("The "))
            or (_is_named(section, SCORING) and not passed[1:])
        )
        is_category = not passed and (is_announced or not is_won) and signs.POINTS.search(section.text[:200])
        if is_headed or is_category or any(map(section.is_under, end)) or (not is_won and _says_who_wins(section)):
            # A single chapter in between is a last step of the game. Several are rules of the play.
            end += [*(each for each in passed if len(passed) == 1 or signs.POINTS.search(each.text[:200])), section]
            passed = []
        else:
            passed.append(section)
    return end[: None if first.is_marked else 2]


def _said_to_be_end(sections: list[Section], by_heading: bool) -> Section | None:
    """The one that most clearly names the end, the winner and a tie."""

    def weight(section: Section) -> int:
        is_headed = bool(
            signs.VICTORY.search(section.heading) or (SCORING.search(section.heading) and WINS.search(section.text))
        )
        said = (
            3 * bool(signs.GAME_ENDS.search(section.text))
            + 2 * _says_who_wins(section)
            + bool(signs.TIE.search(section.text))
        )
        is_of_a_part = signs.WINS_A_PART.search(f"{section.heading} {section.text}") and not signs.GAME_ENDS.search(
            section.text
        )
        if is_of_a_part or (by_heading and not is_headed):
            return 0
        return said + 2 * is_headed + 2 * bool(signs.VICTORY.search(section.heading))

    best = max(sections, key=lambda section: weight(section) - (section is sections[0]) / 2, default=None)
    return best if best and weight(best) > 2 else None


def _says_who_wins(section: Section) -> bool:
    said = re.split(r"[.!]", section.text)
    return any(
        WINS.search(each) and signs.OF_THE_GAME.search(each) and not signs.WINS_A_PART.search(each) for each in said
    )


def _parted(section: Section, opening: re.Pattern[str], title: str, least: int) -> tuple[Section, Section] | None:
    """Its first paragraphs, of which there must be at `least` so many, and those from the one with that opening."""
    at = next((at for at, block in enumerate(section.lines) if opening.search(block.text)), -1)
    second = Section(replace(section.chapter, heading=title), section.lines[at:], title)
    return (replace(section, lines=section.lines[:at]), second) if at >= least else None


def _text_of(sections: Iterable[Section]) -> str:
    return " ".join(section.text for section in sections)
