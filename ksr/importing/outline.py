"""The title of a text, and its blocks arranged under their headings."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ksr.importing.headings import Rank
from ksr.importing.model import Block, Section
from ksr.importing.sentences import ends_sentence
from ksr.importing.vocabulary import CHAPTER, COURSE, IMPRINT, NUMBERING, RULEBOOK, letters

_LONGEST_IMPRINT = 300
_SHORT_INTRODUCTION = 150
_LONG_REPEAT = 150
_COVER, _COVER_TEXT = 5, 100
"""So many blocks and characters may stand above a title, such as a publisher's name."""


def split_title(blocks: list[Block], declared: str) -> tuple[str, list[Block]]:
    """The block that is the title, if one is, and the others. `declared` is the title in the front matter."""
    top = min((block.level for block in blocks if block.level), default=0)
    highest = [index for index, block in enumerate(blocks) if block.level == top]
    is_sole = bool(top) and len(highest) == 1 and highest[0] < _COVER
    index = highest[0] if is_sole and sum(len(block.text) for block in blocks[: highest[0]]) < _COVER_TEXT else 0
    title, rest = blocks[index], blocks[:index] + blocks[index + 1 :]
    if not rest or not _reads_like_title(title) or letters(declared) not in letters(title.text):
        return "", blocks
    is_chapter = title.level and not rest[0].level and (title.level > top or len(highest) > (2 if top == 1 else 1))
    if is_chapter and not RULEBOOK.search(title.text) and (title.level > 1 or len(rest[0].text) > _SHORT_INTRODUCTION):
        return "", blocks
    has_subtitle = len(rest) > 1 and RULEBOOK.fullmatch(rest[0].text)
    return title.text, rest[1:] if has_subtitle else rest


def _reads_like_title(block: Block) -> bool:
    text = block.text
    if block.marker or block.alone or len(text) > 80 or CHAPTER.match(text):
        return False
    if not block.level and (text.endswith((":", ".", ",")) or ends_sentence(text.rstrip("!?"))):
        return False
    numbering = NUMBERING.match(text)
    return not numbering or numbering[0].strip().isdecimal()


def game_name(title: str) -> str:
    """`Orchard` from `Orchard – Rules of Play`."""
    name = re.sub(r"\(\s*\)", "", RULEBOOK.sub("", title))
    name = " ".join(name.split()).strip(" -–—:|•·,")
    return name if letters(name) not in ("", "die", "the") else ""


def outline(title: str, blocks: list[Block], credits: str) -> Section:
    """The tree of sections. Its root has the title, and the text that stands before any heading."""
    root = Section(title)
    imprint = Section(credits, root)
    stack = [(0, root)]
    for index, block in enumerate(blocks):
        while stack[-1][0] > Rank.MINOR + block.indent:
            stack.pop()  # What stands left of an indented label is no longer under it.
        current = stack[-1][1]
        following = blocks[index + 1] if index + 1 < len(blocks) else None
        has_own_heading = current is not root and not current.blocks
        if not has_own_heading and (_is_imprint(block) or _runs_into_imprint(block, following)):
            imprint.blocks.append(block)
        elif not block.level or _is_empty(block, following) or _introduces_list(block, *stack[-1]):
            current.blocks.append(replace(block, level=0) if block.level else block)
        else:
            while stack[-1][0] >= block.level:
                stack.pop()
            section = Section(block.text.rstrip(": ") or block.text, stack[-1][1])
            stack[-1][1].children.append(section)
            stack.append((_reach(block), section))
    if imprint.blocks:
        root.children.append(imprint)
    return root


def sections(root: Section) -> Iterator[Section]:
    yield root
    for child in root.children:
        yield from sections(child)


def drop_repeats(root: Section) -> list[str]:
    """Empty each section that repeats an earlier one, and name those."""
    seen: set[tuple[tuple[str, ...], str]] = set()
    dropped = []
    for section in sections(root):
        text = "".join(re.sub(r"[^\w+−-]+", "", block.text.casefold()) for block in section.blocks)
        # `Cost: 2 wood` may be true of two buildings; a long text under the same heading is a copy.
        key = (section.path[-1:] if len(text) > _LONG_REPEAT else section.path, text)
        if text and key in seen and not section.children:
            dropped.append(section.heading)
            section.blocks = []
        seen.add(key)
    return dropped


def _is_imprint(block: Block) -> bool:
    return (
        len(block.text) <= _LONGEST_IMPRINT and not (block.level or block.marker) and bool(IMPRINT.search(block.text))
    )


def _runs_into_imprint(block: Block, following: Block | None) -> bool:
    if following is None or block.level or block.marker or ends_sentence(block.text):
        return False
    return following.first == block.first + 1 and _is_imprint(following)


def _is_empty(heading: Block, following: Block | None) -> bool:
    """A heading over nothing is kept as text."""
    return following is None or 0 < following.level <= _reach(heading)


def _introduces_list(label: Block, level: int, section: Section) -> bool:
    """`For each purchase:` after a section's opening sentence does not start a new topic."""
    if label.level != Rank.LABEL or not 0 < level < Rank.LABEL or not 0 < len(section.blocks) < 3:
        return False
    return sum(len(block.text) for block in section.blocks) < _SHORT_INTRODUCTION


def _reach(heading: Block) -> int:
    """The level that ends this heading's section.

    Headings that look alike are taken as equals, except that the course of play has its phases under it.
    """
    if heading.level == Rank.CHAPTER and not heading.text.isupper() and not COURSE.search(heading.text):
        return Rank.PLAIN
    return heading.level
