"""The phases and steps of a text, for its checklist."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ksr.games.phase_model import STAGES, Stage
from ksr.importing.model import Block, Passage, Section
from ksr.importing.outline import sections
from ksr.importing.sentences import opening, sentences
from ksr.importing.vocabulary import (
    ASIDE,
    CHAPTER,
    COURSE,
    GENERAL,
    NUMBERING,
    OPEN_ENDED,
    PHASE,
    STEP,
    TURN,
    stage_of,
    unnumbered,
)

_LONGEST_STEP = 200
_SHORTEST_STEP = 30
_MOST_STATEMENTS = 15
"""Beyond that many unnumbered steps, a phase is a chapter to read and no list to tick."""

Step = tuple[str, Passage]


@dataclass(frozen=True, slots=True)
class FoundPhase:
    title: str
    stage: Stage
    steps: tuple[Step, ...]


def phases_of(root: Section, passages: list[Passage]) -> list[FoundPhase]:
    """Set-up first and the end last. Those two are only worth a checklist if something is numbered."""
    finder = _Finder(passages)
    phases = [phase for phase in finder.phases(root, is_phase=False) if phase.steps]
    if not finder.has_numbers and all(phase.stage != "round" for phase in phases):
        return []
    return sorted(phases, key=lambda phase: STAGES.index(phase.stage))


class _Finder:
    def __init__(self, passages: list[Passage]) -> None:
        self.has_numbers = False
        self._blocks: dict[Section, list[tuple[Block, Passage]]] = {}
        for passage in passages:
            self._blocks.setdefault(passage.section, []).extend((block, passage) for block in passage.blocks)

    def phases(self, section: Section, *, is_phase: bool) -> Iterator[FoundPhase]:
        own = None if is_phase else stage_of(section.heading)
        stage = own or "round"
        numbered = self._numbered(section)
        inner = _phases_among(section)
        if is_phase or own:
            self.has_numbers |= bool(numbered)
            steps = numbered or [*self._statements(section), *self._subsections(section)]
            yield FoundPhase(section.heading, stage, tuple(steps))
            return
        if numbered and not inner and self._tells_the_course(section):
            yield FoundPhase(section.heading, stage, tuple(numbered))
        for child in section.children:
            yield from self.phases(child, is_phase=child in inner)

    def _numbered(self, section: Section) -> list[Step]:
        blocks = self._blocks.get(section, [])
        if len(named := [(_step(block.text), passage) for block, passage in blocks if STEP.match(block.text)]) > 1:
            return named
        items = [(block, passage) for block, passage in blocks if block.marker[1:]]
        counted = [(block, passage) for block, passage in items if block.number is not None] or items
        if not counted or counted[0][0].marker[:-1] not in ("0", "1", "a"):
            return []
        outermost = min(block.indent for block, _ in counted)
        chosen = [item for item in counted if item[0].indent <= outermost + 1]
        if (chosen[-1][0].number or 0) > len(chosen):
            # The count has gaps, as where an item begins with `2-5)`: the items in between are steps too.
            between = blocks[blocks.index(chosen[0]) : blocks.index(chosen[-1]) + 1]
            chosen = [item for item in between if item[0].marker and item[0].indent <= outermost + 1]
        lead = self._unfinished_lead(section, counted[0][0])
        completed = _with_sublists([block for block, _ in blocks])
        return [(lead + _step(completed[block]), passage) for block, passage in chosen] if len(chosen) > 1 else []

    def _unfinished_lead(self, section: Section, first: Block) -> str:
        """Words such as `Score points for:`, without which the items say nothing."""
        blocks = (block for block, _ in self._blocks[section])
        lead = next((before.text for before, block in pairwise(blocks) if block is first), "")
        is_unfinished = lead.endswith(":") and len(lead) < 40 and lead[:-1].rpartition(" ")[2] in OPEN_ENDED
        return f"{lead} " if is_unfinished else ""

    def _statements(self, section: Section) -> list[Step]:
        """The section's outermost items, or else its paragraphs, or the sentences of its only one."""
        blocks = [(block, passage) for block, passage in self._blocks.get(section, ()) if not _is_aside(block)]
        outermost = min((block.indent for block, _ in blocks if block.marker), default=0)
        items = [(block, passage) for block, passage in blocks if block.marker and block.indent <= outermost + 1]
        prose = [(block, passage) for block, passage in blocks if not _is_caption(block)] or blocks
        if len(prose) == 1 and not items:
            steps = [(opening(sentence, _LONGEST_STEP), prose[0][1]) for sentence in sentences(prose[0][0].text)]
        else:
            steps = [(_step(block.text), passage) for block, passage in items or prose]
        return steps[:_MOST_STATEMENTS]

    def _subsections(self, section: Section) -> Iterator[Step]:
        for child in section.children:
            if blocks := next(filter(None, map(self._blocks.get, sections(child))), None):
                yield unnumbered(child.heading), blocks[0][1]

    def _tells_the_course(self, section: Section) -> bool:
        """Whether the numbered list is about the course of play, by its heading or by the sentence before it."""
        words = [section.heading]
        for block, _ in self._blocks[section]:
            if block.marker[1:]:
                break
            words[1:] = [block.text[-80:]] if block.text.endswith(":") else []
        return (not section.path and not section.children) or any(
            pattern.search(text) for pattern in (COURSE, PHASE, TURN) for text in words
        )


def _phases_among(section: Section) -> set[Section]:
    """The subsections that are phases: by their names, or by their company and the heading above them."""
    children = [child for child in section.children if not CHAPTER.match(unnumbered(child.heading))]
    named = {child for child in section.children if _names_a_phase(child)}
    numbered = {child for child in children if NUMBERING.match(child.heading)}
    is_course = bool(section.parent and (COURSE.search(section.heading) or PHASE.search(section.heading)))
    # Where the chapters are numbered too, a number says nothing.
    counts_chapters = any(NUMBERING.match(c.heading) and c not in named for c in set(section.children) - set(children))
    is_round = is_course or (section.parent and TURN.search(section.heading))
    if len(numbered) > 1 and (is_round or (len(named & numbered) >= len(numbered) / 4 and not counts_chapters)):
        return numbered | named
    if is_course and len(named) > 1:
        return {child for child in children if not GENERAL.match(child.heading)} | named
    return named


def _names_a_phase(section: Section) -> bool:
    if not PHASE.search(section.heading) or len(section.heading.split()) > 8:
        return False
    return sum(bool(PHASE.search(child.heading)) for child in section.children) < 2


def _with_sublists(blocks: list[Block]) -> dict[Block, str]:
    """The text of each block. `Give each player:` is no step without the items that are nested in it."""
    nested: dict[Block, list[str]] = {block: [] for block in blocks}
    lead = None
    for block in blocks:
        if lead and block.marker and block.indent > lead.indent:
            nested[lead].append(block.text)
        else:
            lead = block if block.marker and block.text.endswith(":") else None
    return {block: f"{block.text} {'; '.join(items)}".strip() for block, items in nested.items()}


def _is_aside(block: Block) -> bool:
    """A table row, a footnote, an example, or a bare label."""
    label, colon, rest = block.text[:40].partition(":")
    is_label = bool(colon) and (bool(ASIDE.fullmatch(label)) or (not rest and len(label) < 15))
    return block.alone or is_label or block.text.startswith(("[", "*"))


def _is_caption(block: Block) -> bool:
    return len(block.text) < _SHORTEST_STEP * 2 and not block.text.endswith((".", "!", ":"))


def _step(text: str) -> str:
    """All of a short text; else its first sentence, and the next if that says too little."""
    if len(text) <= _LONGEST_STEP:
        return text
    step = ""
    for sentence in sentences(text):
        step = f"{step} {sentence}".strip()
        if len(step) >= _SHORTEST_STEP:
            break
    return opening(step, _LONGEST_STEP)
