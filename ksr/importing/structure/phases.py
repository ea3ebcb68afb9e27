"""The set-up and the turn or phases of a text, for its checklist. No checklist is better than a wrong one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from ksr.games.phase_model import Stage
from ksr.importing.document import Block
from ksr.importing.structure.cutting import Excerpt, lead_in
from ksr.importing.structure.outline import Chapter
from ksr.importing.vocabulary import ASIDE, CHAPTER, COURSE, NUMBERING, PHASE, SETUP, SIDE_ISSUE, STEP, unnumbered
from ksr.sentences import ends_sentence, opening, pieces, sentences

_STEP_LENGTH, _LONGEST_STEP = 240, 480
_MOST_STEPS, _MOST_PARAGRAPHS = 25, 4
_CHOICE = re.compile(r"(?i)\b(?:one|1|eine[nr]?)\b.{0,20}\b(?:of the|der|von|aus)|either|entweder|choose|wähl")
_PHASES = re.compile(r"(?i)phase[sn]\b")
_GENERAL = re.compile(r"(?i)regeln|rules|general|allgemein")
_LISTED = ("-", "+", "±", "–")

FoundStep = tuple[str, Block]


@dataclass(frozen=True, slots=True)
class FoundPhase:
    title: str
    stage: Stage
    steps: list[tuple[str, Excerpt]]


def phases_of(root: Chapter, excerpts: list[Excerpt]) -> list[FoundPhase]:
    rule_of = {block: excerpt for excerpt in excerpts for block in excerpt.blocks}
    lines: dict[Chapter, list[Block]] = {chapter: [] for chapter in root.walk()}
    for excerpt in excerpts:
        lines[excerpt.chapter] += excerpt.blocks
    chapters = [chapter for chapter in lines if not any(SIDE_ISSUE.search(h) or "?" in h for h in chapter.path)]
    course = [chapter for chapter in chapters if not any(map(SETUP.search, chapter.path))]
    setups = [c for c in chapters if c.parent and SETUP.search(c.heading) and not any(map(SETUP.search, c.path[:-1]))]
    phases = max(map(_phases_among, course), key=len, default=[])
    rounds = [(chapter, _steps(chapter, lines, is_setup=False)) for chapter in phases]
    rounds = rounds or list(islice(((c, steps) for c in course if (steps := _turn(c, lines[c]))), 1))
    first = [(chapter, _steps(chapter, lines, is_setup=True)) for chapter in setups[:3]]
    stages: dict[Stage, list[tuple[Chapter, list[FoundStep]]]] = {"setup": first, "round": rounds}
    return [
        FoundPhase(chapter.heading, stage, [(text, rule_of[block]) for text, block in steps[:_MOST_STEPS]])
        for stage, found in stages.items()
        for chapter, steps in found
        if steps
    ]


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
        named = [c for c in children[: children.index(named[-1]) + 1] if c in named or not _GENERAL.search(c.heading)]
    return named if 1 < len(named) <= 12 else []


def _steps(chapter: Chapter, lines: dict[Chapter, list[Block]], *, is_setup: bool) -> list[FoundStep]:
    """Its numbered items, else its bullets, else its paragraphs; and the headings under it that are steps."""
    blocks = lines[chapter][:200]
    own = [block for block in blocks if block.is_prose and not _is_aside(block)]
    bullets = [block for block in own if block.marker]
    steps = _numbered(blocks)
    if not steps and sum(len(block.text) for block in bullets) > sum(len(block.text) for block in own) / 2:
        steps = [(_shortened(block.text), block) for block in bullets]
    steps = steps or list(_statements(own, whole=is_setup))[: None if is_setup else _MOST_PARAGRAPHS]
    has_own = bool(steps)
    for child in (child for child in chapter.children if not SIDE_ISSUE.search(child.heading)):
        if is_setup and SETUP.search(child.heading):
            steps += _steps(child, lines, is_setup=True)
        elif not has_own or (is_setup and NUMBERING.match(child.heading)):
            steps += islice(((unnumbered(child.heading), b) for inner in child.walk() for b in lines[inner]), 1)
    return steps or [(unnumbered(chapter.heading), block) for block in blocks[:1]]


def _turn(chapter: Chapter, blocks: list[Block]) -> list[FoundStep]:
    """The steps of a turn or round, if the chapter lists them. A choice among actions is one step."""
    is_course = COURSE.search(chapter.heading) or (PHASE.search(chapter.heading) and not chapter.parent)
    at = next((at for at, block in enumerate(blocks) if block.marker or block.text.endswith(":")), len(blocks))
    at += at < len(blocks) and not blocks[at].marker
    said = list(sentences(blocks[at - 1].text)) if at else []
    introduction = " ".join(said[-1:] if len("".join(said[-1:])) > 25 else said[-2:])
    if not _CHOICE.search(introduction) and not any(re.match("(?i)either|entweder", b.text) for b in blocks[at:][:1]):
        is_announced = introduction.endswith(":") and len(chapter.path) < 2 and _PHASES.search(introduction)
        return _numbered(blocks[:200]) if is_course or is_announced else []
    options = takewhile(lambda block: block.marker or lead_in(block) or block.text[-1].isalpha(), blocks[at:])
    names = [b.text if b.text[-1].isalpha() else lead_in(b) or next(sentences(b.text)) for b in options]
    text = "; ".join(name.rstrip(",.") for name in names if len(name) > 4)
    is_listed = at and re.search("; | or | oder ", text) and len(introduction + text) < _LONGEST_STEP
    return [(f"{introduction} {text}", blocks[at - 1])] if is_course and is_listed else []


def _numbered(blocks: list[Block]) -> list[FoundStep]:
    """The outermost items of the first list that counts from its beginning."""
    if len(named := [(_shortened(block.text), block) for block in blocks if STEP.match(block.text)]) > 1:
        return named
    items = [block for block in blocks if block.number is not None] or [block for block in blocks if block.marker[1:]]
    if len(items) < 2 or items[0].marker[:-1] not in ("0", "1", "a"):
        return []
    outer = (item for item in items[1:] if item.indent <= items[0].indent + 1)
    chosen = [items[0], *takewhile(lambda item: item.marker != items[0].marker, outer)]
    if (chosen[-1].number or 0) > len(chosen):
        # The count has gaps, as where an item begins with `2-5)`: the items in between are steps too.
        between = blocks[blocks.index(chosen[0]) : blocks.index(chosen[-1]) + 1]
        chosen = [item for item in between if item.marker and item.indent <= items[0].indent + 1]
    return [(_with_list(_shortened(item.text), item, blocks), item) for item in chosen]


def _statements(blocks: list[Block], *, whole: bool) -> Iterator[FoundStep]:
    """A step for each paragraph; or, where nothing may be missed, for each few sentences."""
    for block in blocks:
        is_statement = ends_sentence(block.text) or block.text.endswith(":") or len(blocks) == 1
        if is_statement and not block.marker and not block.text.startswith(_LISTED):
            *texts, last = pieces(block.text, _STEP_LENGTH // 2, _LONGEST_STEP) if whole else [_shortened(block.text)]
            yield from ((text, block) for text in (*texts, _with_list(last, block, blocks)))


def _with_list(text: str, block: Block, blocks: list[Block]) -> str:
    """`Give each player:` is no step without the items that follow it."""
    following = blocks[blocks.index(block) + 1 :][:12] if text.endswith(":") else []
    items = takewhile(lambda item: item.indent > block.indent or item.written.startswith(_LISTED), following)
    return opening(f"{text} {'; '.join(item.text.rstrip('.,;') for item in items)}".strip(), _LONGEST_STEP)


def _is_aside(block: Block) -> bool:
    """A footnote, an example, a note, a caption in type of its own, or a number without words."""
    is_labelled = ASIDE.fullmatch(block.text[:40].partition(":")[0]) or block.text.startswith(("[", "*", "(", "Note "))
    is_set_apart = block.areas and not block.marker and block.lead == block.text and not block.text.endswith(":")
    return bool(is_labelled or is_set_apart) or not any(map(str.isalpha, block.text))


def _shortened(text: str) -> str:
    """As many whole sentences as fit."""
    step, *rest = sentences(text)
    for sentence in rest:
        if len(step) + len(sentence) >= _STEP_LENGTH:
            break
        step = f"{step} {sentence}"
    return opening(step, _LONGEST_STEP)
