"""A text's blocks arranged under their headings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ksr.importing.document import Block, Role
from ksr.importing.structure.headings import Rank, undecorated
from ksr.importing.vocabulary import CHAPTER, COMMON, COURSE, SETUP, SIDE_ISSUE, letters

_SHORT_INTRODUCTION = 150


@dataclass(slots=True, eq=False)
class Chapter:
    """A heading of any level, and the blocks up to the next one."""

    heading: str
    parent: "Chapter | None" = None
    opener: Block | None = None
    blocks: list[Block] = field(default_factory=list)
    children: "list[Chapter]" = field(default_factory=list)

    @property
    def path(self) -> tuple[str, ...]:
        """The headings from the outermost down to this one. The root's, which is the title, is not among them."""
        return (*self.parent.path, self.heading) if self.parent else ()

    def walk(self) -> "Iterator[Chapter]":
        yield self
        for child in self.children:
            yield from child.walk()


def outline(title: str, blocks: list[Block]) -> Chapter:
    """The root has the title, and the text that stands before any heading."""
    root = Chapter(title)
    stack = before_box = [(0, root)]
    listed = _listed_headings(blocks)
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        if len(stack) > 2 and _has_left_box(block, stack[-1][1]):
            stack = before_box
        while stack[-1][0] > Rank.MINOR + block.indent or _counts_on(block, stack[-1][1]):
            stack.pop()  # What stands left of an indented label is no longer under it.
        if not block.level or block in listed or _is_empty(block, following) or _introduces_list(block, *stack[-1]):
            stack[-1][1].blocks.append(replace(block, role=Role.CAPTION, level=0) if block.level else block)
            continue
        before_box = list(stack)
        while stack[-1][0] >= block.level or (block.areas and _is_no_part_of(stack[-1][1], block)):
            stack.pop()
        chapter = Chapter(undecorated(block.text), stack[-1][1], block)
        stack[-1][1].children.append(chapter)
        stack.append((_reach(block), chapter))
    return root


def _listed_headings(blocks: list[Block]) -> set[Block]:
    """Headings in a row that each return further on are a summary. The text after the last is about them all."""
    last = {letters(block.text): block for block in blocks if block.level}
    pairs = [(one, other) for one, other in pairwise(blocks) if 0 < one.level == other.level]
    return {block for pair in pairs if all(last[letters(b.text)] is not b for b in pair) for block in pair}


def _has_left_box(block: Block, chapter: Chapter) -> bool:
    """A box's heading is for the box alone. After it, the text goes on under the heading that it had."""
    if block.level or block.box or not (chapter.opener and chapter.opener.box and chapter.blocks):
        return False
    return chapter.blocks[0].box == chapter.blocks[-1].box == chapter.opener.box


def _counts_on(item: Block, chapter: Chapter) -> bool:
    """Whether this is the next step of a list that the chapter's heading interrupted."""
    if (item.number or 0) < 2 or not chapter.parent or any(block.number for block in chapter.blocks[-30:]):
        return False
    steps = [block.number for block in chapter.parent.blocks[-3:] if block.number]
    return bool(chapter.parent.parent and chapter.blocks and steps and steps[-1] + 1 == item.number)


def _is_no_part_of(chapter: Chapter, heading: Block) -> bool:
    """Type can mislead: the course of play is never a part of the components, however small its heading."""
    is_main = CHAPTER.match(heading.text) and (COURSE.search(heading.text) or SETUP.search(heading.text))
    is_same_kind = any(form.search(chapter.heading) and form.search(heading.text) for form in (COURSE, SETUP))
    is_other = chapter.parent and CHAPTER.match(chapter.heading) and not SIDE_ISSUE.search(chapter.heading)
    return bool(is_main and is_other and not is_same_kind)


def _is_empty(heading: Block, following: Block | None) -> bool:
    """A heading over nothing is kept as text."""
    return following is None or 0 < following.level <= _reach(heading)


def _introduces_list(label: Block, level: int, chapter: Chapter) -> bool:
    """`For each purchase:` starts no new topic, and `Costs:` none after a chapter's opening or in an answer."""
    if label.level != Rank.LABEL or not 0 < level < Rank.LABEL:
        return False
    is_early = 0 < len(chapter.blocks) < 3 and sum(len(block.text) for block in chapter.blocks) < _SHORT_INTRODUCTION
    words = label.text.split()
    is_clause = words[0].lower() in (*COMMON["en"], *COMMON["de"], "a", "in", "also") and words[-1].islower()
    return is_early or is_clause or chapter.heading.endswith("?")


def _reach(heading: Block) -> int:
    """The level that ends this heading's chapter.

    Headings that look alike are taken as equals, except that the course of play has its phases under it.
    """
    if heading.level == Rank.CHAPTER and not heading.text.isupper() and not COURSE.search(heading.text):
        return Rank.PLAIN
    return heading.level
