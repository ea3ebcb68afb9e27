"""Which chapters hold the aim, the set-up, the turn and the end: by their headings, or else by what they say.

Rulebooks keep to this order far more than to any wording, and the levels of a PDF's headings are only a guess. So the
chapters are taken as one row.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from ksr.importing import vocabulary
from ksr.importing.document import Block, Role
from ksr.importing.structure.cutting import Excerpt
from ksr.importing.structure.headings import Rank
from ksr.importing.structure.outline import Chapter
from ksr.importing.vocabulary import CHAPTER, PHASE, SIDE_ISSUE, STEP, unnumbered

SETUP = re.compile(
    rf"(?i){vocabulary.SETUP.pattern}|\bprepar(?:e|ing)\b|get(?:ting)? (?:ready|set)|make ready|^before (?:you|the) "
    r"(?:begin|start|play|game)|starting the game|start of the game|(?:initial|starting) position|arrangement|"
    r"aufstellung|spielbeginn|bevor es losgeht|aufbau\b"
)
COURSE = re.compile(
    rf"(?i){vocabulary.COURSE.pattern}|"
    r"^(?:[\d. ]*)(?:the )?(?:play|playing|game|turns?|rounds?|rules of play|game rules)$|"
    r"course of an? |(?:anatomy|structure|overview|phases) of (?:an?|the|your) (?:\w+ )?(?:turn|round)|"
    r"taking (?:your )?turns?|"
    r"let['’]s play|game is played|^[\d. ]*(?:the|your) (?:turn|round)$|^(?:d?ein|der) (?:spiel)?zug|spielrunde|"
    r"^das spiel$"
)
END = re.compile(
    r"(?i)spielende|ende de[sr] (?:spiels|partie)|(?:schluss|end)(?:wertung|abrechnung)|final scor|end scoring|"
    r"(?:end of|ending) (?:the |a )?game|game(?:['’]s)? (?:end|over)|end[- ]?(?:of-)?game(?! (?:card|tile|bonus|goal))|"
    r"(?:completion|result) of the game|winning (?:the game|and losing|& losing)"
)
ROUND_END = re.compile(
    r"(?i)\bend(?:ing)? (?:of )?(?:the |a |your |each )?(?:round|turn)|(?:round|turn) end|(?:new|next) round|"
    r"clean[- ]?up|"
    r"(?:runden|zug)ende|ende (?:de[rs]|eine[rs]) (?:runde|zug)|(?:neue|nächste) runde"
)
SCORING = re.compile(
    r"(?i)\bscor(?:ing|es?)\b|\bwinn(?:er|ing)|how to win|victory(?! point)|\bties?\b|result|wertung|abrechnung|"
    r"\bsieg(?:er|bed|\b)|gewinn|gleichstand"
)
TURN_BEGINS = re.compile(
    r"(?i)\b(?:on|in|during) (?:your|his|her|their|a|each|a player['’]s|his or her) turn,? (?:you|he|she|they|an?|"
    r"the)\b|"
    r"\b(?:played|plays|lasts|runs) (?:\w+ ){0,5}(?:rounds|turns)|\bplay (?:\w+ )?(?:proceeds|passes|continues|goes)|"
    r"game lasts|^an? (?:turn|round) is|on a turn|takes? (?:it in )?turns|"
    r"(?:each|every|an?) \S+(?: turn)? (?:consists|comprises|has \w+ (?:phases|steps)|is divided)|"
    r"\bam zug\b|an der reihe|in (?:dein|sein|ihr)em zug|besteht aus (?:\w+ ){1,2}(?:phasen|schritten|runden)|reihum|"
    r"(?:verläuft|läuft|geht|dauert|gliedert sich) (?:\w+ ){0,4}(?:runden|phasen|jahre)"
)
WINS = re.compile(
    r"(?i)\bwins?\b|\bwinner|\bwon\b|victor(?:ious|y is)|(?:most|highest) (?:\w+ ){1,2}is (?:crowned|elected|declared)|"
    r"gewinn(?:t|en|er)\b|gewonnen|\bsieg(?:t|er)\b"
)
_GAME_ENDS = re.compile(
    r"(?i)\bgame (?:\w+ ){0,2}(?:ends?\b|is over|is won)|end of the game is|game end is|ends the game|"
    r"(?:you|group|crew|team|players|ihr) (?:all )?(?:wins?|loses?|gewinnt|verliert),? (?:immediately|the moment|"
    r"as soon|sobald|sofort)|"
    r"(?:spiel|partie) (?:\w+ ){0,2}(?:endet|zu ende|vorbei)|endet (?:\w+ )?(?:das spiel|die partie)|"
    r"ist das spiel zu ende"
)
_OF_THE_GAME = re.compile(
    r"(?i)most|highest|fewest|the game|\ball\b|meisten?|höchste|wenigsten|das spiel|partie|gemeinsam"
)
_PLAYER_COUNT = re.compile(r"(?i)(?:\d|two|zwei)[- ](?:player|spieler|person)|zu zweit")
_TIE = re.compile(r"(?i)\btied?\b|gleichstand")
_VICTORY = re.compile(r"(?i)\bwinn(?:er|ing)\b|how to win|victory(?! point)|\bsieg(?:er|bed|\b)|gewinn(?:er|en)")
_PREPARES = re.compile(
    r"(?i)shuffle|\bdeal|(?:middle|cent(?:er|re)) of the table|within (?:easy )?reach|(?:first|start\w*) player|"
    r"(?:each|every) player (?:takes|receives|gets|chooses)|face[- ]?down|youngest|most recently|goes first|\bbegins\b|"
    r"misch|tischmitte|vorrat|bereit\b|startspieler|jede\w* (?:\w+ )?(?:erhält|nimmt|bekommt)|zuletzt|verdeckt|beginnt"
)
_LAYS_OUT = re.compile(
    r"(?i)^(?:(?:place|put|lay|shuffle|deal|give|separate|sort|set|take|determine|choose|leg[et]|misch[et]|verteilt|"
    r"sortiert|platziert|stellt)\b|(?:each|every) player (?:takes|receives|gets|chooses)|to set up|"
    r"jede\w* (?:\w+ )?(?:erhält|nimmt|bekommt|wählt)).*[.:]"
)
_LAST = re.compile(r"(?i)\b(?:last|final|ends?|over|letzte\w*|ende)\b")
_NO_PART = re.compile(
    r"(?i)^(?:game )?(?:comp[oe]nents|contents|(?:spiel)?material|inhalt)$|\bbox\b|schachtel|glossar|index|appendix|"
    r"anhang|"
    r"\btips?\b|tipps|advice|strateg|sample|summary of|f\.a\.q|optional|alternat|history"
)


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """A chapter without its subchapters."""

    chapter: Chapter
    lines: list[Block]
    name: str
    """Its heading, after a heading that stands over it with no text of its own."""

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
    sections = _of_the_ordinary_game(lines)
    early = sections[: max(len(sections) // 2, 20)]  # A later set-up is that of a variant.
    setup = next((s for s in early if s.chapter.parent and _is_named(s, SETUP) and _has_text(s, sections)), None)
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
    if end and end[0] in rest and not _is_named(end[0], END) and not _is_named(end[0], _VICTORY):
        end = _with_its_beginning(end, rest, turn, titles.end)
    play = list(takewhile(lambda section: section not in end, rest))
    # Whatever its headings, what stands between the set-up and the end is the play.
    is_play = turn or (not by_headings and len(play) < len(rest) and all(section.is_marked for section in play))
    others = [section for section in rest[len(play) :] if section not in end]
    return BookCourse(opening, preparing, play[:80] if is_play else [], end, others)


def _with_its_beginning(end: list[Section], rest: list[Section], turn: Section | None, title: str) -> list[Section]:
    """An end without a heading begins within a section. That one is parted in `rest`."""
    is_said = any(_GAME_ENDS.search(section.text) for section in end)
    at = rest.index(end[0]) - (not is_said and end[0] is not rest[0])
    is_told_first = at == rest.index(end[0]) and _LAST.search(" ".join(block.text for block in rest[at].lines[:1]))
    if parts := _parted(rest[at], _GAME_ENDS, title, 2 if is_told_first or rest[at] is turn else 1):
        end = [parts[1], *(section for section in end if section is not rest[at])]
        rest[at : at + 1] = parts
    elif turn and end[0] is turn:
        said = [block for block in turn.lines if _GAME_ENDS.search(block.text[:40])]
        end = [Section(replace(turn.chapter, heading=title), said, title)] if said else []
    return end


def _of_the_ordinary_game(lines: dict[Chapter, list[Block]]) -> list[Section]:
    """Without variants, examples and lists of components. A heading over most of the book is none of those."""
    is_faq = sum("?" in chapter.heading for chapter in lines) > 2
    sections: list[Section] = []
    others: set[Chapter] = set()
    above = ""
    for chapter, blocks in list(lines.items())[:400]:
        heading, size = chapter.heading, sum(1 for _ in chapter.walk())
        is_other = SIDE_ISSUE.search(heading) or _NO_PART.search(heading) or (is_faq and "?" in heading)
        # `With 2 players` goes on with the set-up that it follows.
        if _PLAYER_COUNT.search(heading) and not re.search("(?i)varia|solo|rules|regeln", heading):
            parts = [s for s in sections if any(_is_named(s, form) for form in (SETUP, COURSE, PHASE, END))]
            is_other = len(parts) > 3 or not parts or not _is_named(parts[-1], SETUP) or parts[-1] not in sections[-8:]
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
            sections.append(Section(chapter, list(blocks), f"{above}\n{heading}" if chapter.parent else ""))
        above = "".join(b.text for b in chapter.blocks[-1:] if b.role == Role.CAPTION and CHAPTER.fullmatch(b.text))
    return sections


def _is_part(heading: str) -> bool:
    return heading[0].isdigit() or any(form.search(heading) for form in (SETUP, COURSE, PHASE, ROUND_END, END, SCORING))


def _is_named(section: Section, form: re.Pattern[str]) -> bool:
    return any(form.search(name) and len(name.split()) < 8 for name in section.name.split("\n"))


def _has_text(section: Section, sections: list[Section]) -> bool:
    """A table of contents, or a picture's label, may have the heading too."""
    lines = (line for each in sections if each is section or each.is_under(section) for line in each.lines)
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
    return len({word.lower() for word in _PREPARES.findall(section.text)})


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
    _, setup = _parted(best, _LAYS_OUT, title, 0) or (None, None)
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
        is_part = any(map(section.is_under, found)) or bool(_PLAYER_COUNT.search(section.heading))
        is_part = is_part or (is_step and section.is_marked and _is_named(first, SETUP))
        ends = (END, COURSE) if turn else (END, COURSE, PHASE)
        if not SETUP.search(section.heading) and any(_is_named(section, form) for form in ends):
            break
        if _is_named(section, SETUP) or (follows and is_part):
            found.append(section)
    return found


def _end(sections: list[Section], by_heading: bool) -> list[Section]:
    """The section in which the game ends, and those after it up to the last that scores it."""
    named = (s for s in sections if _is_named(s, END) and not ROUND_END.search(s.heading) and _has_text(s, sections))
    first = next(named, None) or _said_to_be_end(sections, by_heading)
    if not first:
        return []
    following = sections[sections.index(first) + 1 :][:12]
    parts = list(takewhile(lambda section: section.is_under(first), following))
    scores = [s for s in following[: len(parts) + 2] if _is_named(s, SCORING) or END.search(s.name)]
    if not WINS.search(_text_of([first, *parts, *scores])):
        scores += [section for section in following[: len(parts) + 7] if _says_who_wins(section)][:1]
    last = max(map(following.index, [*parts, *scores]), default=-1)
    more = takewhile(lambda s: _is_named(s, SCORING) or any(map(s.is_under, scores)), following[last + 1 :])
    return [first, *following[: last + 1], *more][: None if first.is_marked else 2]


def _said_to_be_end(sections: list[Section], by_heading: bool) -> Section | None:
    """The one that most clearly names the end, the winner and a tie."""

    def weight(section: Section) -> int:
        is_headed = bool(
            _VICTORY.search(section.heading) or (SCORING.search(section.heading) and WINS.search(section.text))
        )
        signs = (
            3 * bool(_GAME_ENDS.search(section.text)) + 2 * _says_who_wins(section) + bool(_TIE.search(section.text))
        )
        return 0 if by_heading and not is_headed else signs + 2 * is_headed + 2 * bool(_VICTORY.search(section.heading))

    best = max(sections, key=lambda section: weight(section) - (section is sections[0]) / 2, default=None)
    return best if best and weight(best) > 2 else None


def _says_who_wins(section: Section) -> bool:
    return any(WINS.search(said) and _OF_THE_GAME.search(said) for said in re.split(r"[.!]", section.text))


def _parted(section: Section, opening: re.Pattern[str], title: str, least: int) -> tuple[Section, Section] | None:
    """Its first paragraphs, of which there must be at `least` so many, and those from the one with that opening."""
    at = next((at for at, block in enumerate(section.lines) if opening.search(block.text)), -1)
    second = Section(replace(section.chapter, heading=title), section.lines[at:], title)
    return (replace(section, lines=section.lines[:at]), second) if at >= least else None


def _text_of(sections: Iterable[Section]) -> str:
    return " ".join(section.text for section in sections)
