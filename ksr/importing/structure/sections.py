"""The chapters of the ordinary game as one row, since the levels of a PDF's headings are only a guess."""

import re
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from ksr.importing.document import Block, Role
from ksr.importing.structure import signs
from ksr.importing.structure.cutting import Excerpt
from ksr.importing.structure.headings import Rank
from ksr.importing.structure.outline import Chapter
from ksr.importing.structure.signs import COURSE, END, ROUND_END, SCORING, SETUP
from ksr.importing.vocabulary import ASIDE, CHAPTER, PHASE, SIDE_ISSUE, STEP, unnumbered

_MOST_CHAPTERS = 400


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """A chapter without its subchapters, or a piece of one."""

    chapter: Chapter
    lines: list[Block]
    heading: str
    is_after_break: bool = False
    """Whether it follows a variant or an appendix, and so is a part of that unless the levels tell otherwise."""

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.lines[:100] if block.is_prose)

    @property
    def level(self) -> int:
        return self.chapter.opener.level if self.chapter.opener else 0

    @property
    def is_marked(self) -> bool:
        """Whether markup or type gave its heading. Among guessed headings, many are only captions."""
        return self.level < Rank.CHAPTER

    @property
    def says_something(self) -> bool:
        lines = (line for line in self.lines if not signs.POINTER.match(line.text))
        return any(b.marker or STEP.match(b.text) or (b.is_prose and re.search("[.!:。]", b.text)) for b in lines)

    @property
    def has_own_heading(self) -> bool:
        return bool(self.is_marked and self.chapter.parent) and self.heading == self.chapter.heading

    @property
    def heads_turn(self) -> bool:
        """An overview of the play may be about the pieces, and say nothing of a turn."""
        is_overview = re.search("(?i)overview|übersicht", self.heading) and not signs.TURN_BEGINS.search(self.text)
        return self.is_named(COURSE) and not is_overview and not self.is_named(SETUP)

    def is_named(self, *forms: re.Pattern[str]) -> bool:
        is_heading = self.chapter.parent or self.heading != self.chapter.heading
        return bool(is_heading) and len(self.heading.split()) < 8 and any(form.search(self.heading) for form in forms)

    def is_under(self, other: "Section") -> bool:
        chapter = self.chapter.parent
        while chapter and chapter is not other.chapter:
            chapter = chapter.parent
        return bool(chapter and chapter.parent)


class Sections(list[Section]):
    def before(self, section: Section) -> list[Section]:
        return self[: self.index(section)]

    def after(self, section: Section) -> list[Section]:
        return self[self.index(section) + 1 :]

    def headed(self, form: re.Pattern[str]) -> list[Section]:
        """Those with such a heading and with text. A table of contents, or a picture's label, has only the heading."""

        def has_text(section: Section) -> bool:
            rest = self.after(section)
            parts = (section, *rest[: not section.lines], *takewhile(lambda each: each.is_under(section), rest))
            return any(part.says_something for part in parts)

        return [section for section in self if section.is_named(form) and has_text(section)]

    def cut(self, section: Section, at: int, heading: str) -> Section:
        """Makes the lines from that one on a section of their own, and returns that."""
        piece, place = replace(section, lines=section.lines[at:], heading=heading), self.index(section)
        del section.lines[at:]
        self[place : place + 1] = [section, piece] if section.lines else [piece]
        return piece


def row_of(root: Chapter, excerpts: list[Excerpt], *, is_supplement: bool) -> Sections:
    """Without variants, examples and the like. A heading over most of the book is none of those."""
    lines: dict[Chapter, list[Block]] = {chapter: [] for chapter in root.walk()}
    for excerpt in excerpts:
        lines[excerpt.chapter] += excerpt.blocks
    for chapter, blocks in lines.items():  # A heading over nothing but another heading may have been kept apart.
        blocks += [block for block in chapter.blocks[-1:] if block.role == Role.CAPTION and not blocks]
    is_faq = sum("?" in chapter.heading for chapter in lines) > 2
    sections: list[Section] = []
    others: set[Chapter] = set()
    is_after_break = False
    for chapter, blocks in islice(lines.items(), _MOST_CHAPTERS):
        heading, last = chapter.heading, sections[-1] if sections else None
        is_question = is_faq and "?" in heading and (is_supplement or not signs.ASKS_FOR_A_PART.fullmatch(heading))
        is_inset = chapter.opener and ASIDE.fullmatch(heading) and (chapter.opener.areas or chapter.children)
        is_small = chapter.parent and sum(1 for _ in chapter.walk()) < 0.5 * len(lines) + 1
        if is_small and not is_inset and (is_question or _is_no_part(heading, sections, is_supplement)):
            others.update(chapter.walk() if SIDE_ISSUE.search(heading) else [chapter])
        if chapter in others:
            is_after_break |= not signs.ILLUSTRATES.search(heading)
            continue
        if last and is_inset:  # Only the first paragraph is the example or the tip. Then the text goes on.
            last.lines.extend(blocks[bool(signs.ILLUSTRATES.search(heading)) :])
        elif last and chapter.opener and last.chapter is chapter.parent and _goes_on(chapter.opener, chapter, last):
            last.lines.extend([chapter.opener, *blocks] if last.says_something else blocks)
        else:
            sections += _at_missed_headings(Section(chapter, list(blocks), heading, is_after_break))
        is_after_break = False
    return Sections(sections[:_MOST_CHAPTERS])


def _is_no_part(heading: str, before: list[Section], is_supplement: bool) -> bool:
    if not (SIDE_ISSUE.search(heading) or signs.NO_PART.search(heading)) or SCORING.match(heading):
        return False
    if signs.OTHER_GAME.search(heading):
        return True
    parts = [section for section in before if section.is_named(SETUP, COURSE, PHASE, END)]
    if SETUP.search(heading) and not any(part.is_named(SETUP) for part in parts):
        return is_supplement  # The first set-up is the ordinary one, for whomever it is.
    if signs.PLAYER_COUNT.search(heading):  # `With 2 players` goes on with the set-up that it follows.
        return not 0 < len(parts) < 4 or not parts[-1].is_named(SETUP) or parts[-1] not in before[-8:]
    if signs.OF_THE_PLAY.search(heading) or END.search(heading):  # `Strategy phase`, `Optional actions`
        return not parts or any(part.is_named(END) for part in parts)
    return True


def _goes_on(opener: Block, chapter: Chapter, above: Section) -> bool:
    """`When you build:` goes on with the text above it, and a caption must not take a heading's text from it."""
    forms = (SETUP, COURSE, PHASE, ROUND_END, END, SCORING)
    if not above.chapter.parent or chapter.heading[0].isdigit() or any(form.search(opener.text) for form in forms):
        return False
    is_told = unnumbered(above.heading).lower() in " ".join(block.text for block in chapter.blocks[:2]).lower()
    if not above.says_something and opener.level == Rank.PLAIN and (above.lines or (is_told and above.is_named(PHASE))):
        return True
    return bool(above.lines) and opener.text.endswith(":") and not chapter.children


def _at_missed_headings(section: Section) -> list[Section]:
    """Parted at each line, or words before a colon, that only name one of the parts."""
    found = [replace(section, lines=[])]
    for line in section.lines:
        name, _, rest = line.text.partition(": ")
        is_short = len(name) < 40 and len(name.split()) < 6 and not name.endswith((".", ":")) and not line.marker
        is_name = is_short and (CHAPTER.fullmatch(unnumbered(name)) if rest else name[0].isupper())
        if is_name and any(form.search(name) for form in (SETUP, COURSE, END)) and not SIDE_ISSUE.search(name):
            found.append(replace(section, lines=[line] if rest else [], heading=name))
        else:
            found[-1].lines.append(line)
    return found
