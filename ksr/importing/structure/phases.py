"""The set-up and the turn or phases of a text, for its checklist. No checklist is better than a wrong one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ksr.games.phase_model import Stage
from ksr.importing.document import Block
from ksr.importing.sentences import ends_sentence, opening, pieces, sentences
from ksr.importing.structure.cutting import Excerpt, lead_in
from ksr.importing.structure.outline import Chapter
from ksr.importing.vocabulary import (
    ASIDE,
    CHAPTER,
    COURSE,
    GENERAL,
    NUMBERING,
    PHASE,
    SETUP,
    SIDE_ISSUE,
    STEP,
    unnumbered,
)

_LONGEST_STEP = 240
_MOST_STEPS = 25
_CHOICE = re.compile(
    r"\b(?:one|1|eine[nr]?)\b.{0,20}\b(?:of the|of these|der|von|aus)\b|either|entweder|choose|wähl", re.I
)
_PHASES = re.compile(r"phase[sn]\b", re.IGNORECASE)

FoundStep = tuple[str, Excerpt]


@dataclass(frozen=True, slots=True)
class FoundPhase:
    title: str
    stage: Stage
    steps: list[FoundStep]


def phases_of(root: Chapter, excerpts: list[Excerpt]) -> list[FoundPhase]:
    finder = _PhaseFinder(excerpts)
    chapters = [chapter for chapter in root.walk() if not any(SIDE_ISSUE.search(h) or "?" in h for h in chapter.path)]
    setups = [c for c in chapters if c.parent and SETUP.search(c.heading) and not any(map(SETUP.search, c.path[:-1]))]
    course = [chapter for chapter in chapters if not any(c in setups for c in _lineage(chapter))]
    found = (_phases_among(chapter) for chapter in course)
    phases = [FoundPhase(c.heading, "round", finder.steps(c, prose=4)) for c in max(found, key=len, default=[])]
    # `Round set-up` may be a phase.
    first = [FoundPhase(chapter.heading, "setup", finder.steps(chapter, prose=_MOST_STEPS)) for chapter in setups[:3]]
    turns = (FoundPhase(chapter.heading, "round", steps) for chapter in course if (steps := finder.turn(chapter)))
    return [phase for phase in (*first, *(phases or filter(None, [next(turns, None)]))) if phase.steps]


def _lineage(chapter: Chapter | None) -> Iterator[Chapter]:
    while chapter:
        yield chapter
        chapter = chapter.parent


def _phases_among(chapter: Chapter) -> list[Chapter]:
    """The subchapters that are phases: by their names, or by their numbers under a heading such as `How to play`."""
    children = [c for c in chapter.children[:100] if not CHAPTER.match(unnumbered(c.heading)) and "?" not in c.heading]
    named = [c for c in children if PHASE.search(c.heading) and len(c.heading.split()) <= 12]
    numbers = {c: found["number"].rpartition(".")[2] for c in children if (found := NUMBERING.match(c.heading))}
    is_choice = any(_CHOICE.search(block.text[-100:]) for block in chapter.blocks[-1:])
    is_course = chapter.parent and not is_choice and (COURSE.search(chapter.heading) or _PHASES.search(chapter.heading))
    # Where the chapters are numbered too, a number says nothing.
    counts_chapters = any(NUMBERING.match(child.heading) for child in chapter.children[:100] if child not in children)
    if len(numbers) > 1 and (is_course or (len({*named} & {*numbers}) > len(numbers) / 3 and not counts_chapters)):
        counted = [int(number) for number in numbers.values() if number.isdecimal()]
        is_whole = not counted or (counted[0] <= 1 and counted == list(range(counted[0], counted[0] + len(counted))))
        named = [child for child in children if child in numbers or child in named] if is_whole else []
    elif is_course and len(named) > 1:
        named = [c for c in children[: children.index(named[-1]) + 1] if c in named or not GENERAL.search(c.heading)]
    return named if 1 < len(named) <= 12 else []


class _PhaseFinder:
    def __init__(self, excerpts: list[Excerpt]) -> None:
        self._blocks: dict[Chapter, list[tuple[Block, Excerpt]]] = {}
        for excerpt in excerpts:
            self._blocks.setdefault(excerpt.chapter, []).extend((block, excerpt) for block in excerpt.blocks)

    def steps(self, chapter: Chapter, prose: int) -> list[FoundStep]:
        """Its numbered items; else its bullets, or so many of its paragraphs; else the headings under it."""
        blocks = self._blocks.get(chapter, [])
        own = [(block, excerpt) for block, excerpt in blocks if block.is_prose and not _is_aside(block)]
        steps = self._numbered(chapter)
        if not steps:
            bullets = [pair for pair in own if pair[0].marker]
            if sum(len(block.text) for block, _ in bullets) > sum(len(block.text) for block, _ in own) / 2:
                steps = [(_step(block.text), excerpt) for block, excerpt in bullets]
            else:
                steps = list(_statements(own, whole=prose == _MOST_STEPS))[:prose]
        for child in chapter.children if not steps or prose > 4 else ():
            inner = next(filter(None, map(self._blocks.get, child.walk())), None)
            if (
                inner
                and not SIDE_ISSUE.search(child.heading)
                and (not steps or SETUP.search(child.heading) or NUMBERING.match(child.heading))
            ):
                steps += (
                    self.steps(child, prose)
                    if SETUP.search(child.heading)
                    else [(unnumbered(child.heading), inner[0][1])]
                )
        return steps[:_MOST_STEPS] or [(unnumbered(chapter.heading), excerpt) for _, excerpt in blocks[:1]]

    def turn(self, chapter: Chapter) -> list[FoundStep]:
        """The steps of a turn or round, if the chapter lists them. A choice among actions is one step."""
        blocks = self._blocks.get(chapter, [])
        is_course = COURSE.search(chapter.heading) or (PHASE.search(chapter.heading) and not chapter.parent)
        at = next((at for at, (block, _) in enumerate(blocks) if block.marker or block.text.endswith(":")), len(blocks))
        at += at < len(blocks) and not blocks[at][0].marker
        said = list(sentences(blocks[at - 1][0].text)) if at else []
        introduction = " ".join(said[-1:] if len("".join(said[-1:])) > 25 else said[-2:])
        if not _CHOICE.search(" ".join([introduction, *(block.text[:8] for block, _ in blocks[at : at + 1])])):
            is_announced = introduction.endswith(":") and len(chapter.path) < 2 and _PHASES.search(introduction)
            return self._numbered(chapter) if is_course or is_announced else []
        options = takewhile(
            lambda b: b.marker or lead_in(b) or b.text[-1].isalpha(), (block for block, _ in blocks[at:])
        )
        names = [b.text if b.text[-1].isalpha() else lead_in(b) or next(sentences(b.text)) for b in options]
        names = [name.rstrip(",.") for name in names if len(name) > 4]
        text = f"{introduction} {'; '.join(names)}"
        return (
            [(text, blocks[at - 1][1])]
            if is_course and (names[1:] or " or " in "".join(names)) and len(text) <= 2 * _LONGEST_STEP
            else []
        )

    def _numbered(self, chapter: Chapter) -> list[FoundStep]:
        blocks = self._blocks.get(chapter, [])
        if len(named := [(_step(block.text), excerpt) for block, excerpt in blocks if STEP.match(block.text)]) > 1:
            return named
        items = [pair for pair in blocks if pair[0].number is not None] or [
            pair for pair in blocks if pair[0].marker[1:]
        ]
        if len(items) < 2 or items[0][0].marker[:-1] not in ("0", "1", "a"):
            return []
        chosen = items[:1]
        for item in items[1:]:
            if item[0].indent <= items[0][0].indent + 1:
                if item[0].marker == items[0][0].marker:
                    break
                chosen.append(item)
        order = [block for block, _ in blocks]
        if (chosen[-1][0].number or 0) > len(chosen):
            # The count has gaps, as where an item begins with `2-5)`: the items in between are steps too.
            between = blocks[order.index(chosen[0][0]) : order.index(chosen[-1][0]) + 1]
            chosen = [item for item in between if item[0].marker and item[0].indent <= items[0][0].indent + 1]
        return [
            (_with_list(order, order.index(block), _step(block.text)), excerpt)
            for block, excerpt in chosen[:_MOST_STEPS]
        ]


def _statements(blocks: list[tuple[Block, Excerpt]], *, whole: bool) -> Iterator[FoundStep]:
    """A step for each paragraph; or, where nothing may be missed, for each few sentences."""
    order = [block for block, _ in blocks[:100]]
    for index, (block, excerpt) in enumerate(blocks[:100]):
        if (
            re.match(r"[-+±–]", block.written)
            or block.marker
            or not (ends_sentence(block.text) or block.text.endswith(":") or len(blocks) == 1)
        ):
            continue
        texts = list(pieces(block.text, _LONGEST_STEP // 2, 2 * _LONGEST_STEP)) if whole else [_step(block.text)]
        texts[-1] = _with_list(order, index, texts[-1])
        yield from ((text, excerpt) for text in texts)


def _with_list(blocks: list[Block], index: int, text: str) -> str:
    """`Give each player:` is no step without the items that follow it."""
    items = takewhile(
        lambda b: b.indent > blocks[index].indent or re.match(r"[-+±–]", b.written), blocks[index + 1 : index + 12]
    )
    listed = "; ".join(item.text.rstrip(".,;") for item in items) if text.endswith(":") else ""
    return opening(f"{text} {listed}".strip(), 2 * _LONGEST_STEP)


def _is_aside(block: Block) -> bool:
    """A footnote, an example or a note."""
    return bool(ASIDE.fullmatch(block.text[:40].partition(":")[0])) or not re.match(
        r"(?![\[*(]|Note ).*[^\W\d]", block.text
    )


def _step(text: str) -> str:
    """As many whole sentences as fit."""
    step, *rest = sentences(text)
    for sentence in rest:
        if len(step) + len(sentence) >= _LONGEST_STEP:
            break
        step = f"{step} {sentence}"
    return opening(step, 2 * _LONGEST_STEP)
