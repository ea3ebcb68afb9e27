"""The title of a text, and its blocks arranged under their headings."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ksr.importing.headings import Rank
from ksr.importing.model import Block, Section
from ksr.importing.sentences import ends_sentence
from ksr.importing.vocabulary import CHAPTER, COURSE, NUMBERING, RULEBOOK, letters

_IMPRINT = re.compile(r"©|\bcopyright\b|rights reserved|rechte vorbehalten|\b(?:autor|author)(?:in|en|s)?:", re.I)
_LONGEST_IMPRINT = 300
_SHORT_INTRODUCTION = 150
_LONG_REPEAT = 150


def split_title(blocks: list[Block]) -> tuple[str, list[Block]]:
    """The first line, if it reads like a title, and the other blocks."""
    first = blocks[0]
    if len(blocks) == 1 or first.marker or first.alone or len(first.text) > 80 or CHAPTER.match(first.text):
        return "", blocks
    if not first.level and (first.text.endswith((":", ".", ",")) or ends_sentence(first.text[-40:].rstrip("!?"))):
        return "", blocks
    numbering = NUMBERING.match(first.text)
    if numbering and not numbering[0].strip().isdecimal():
        return "", blocks
    if first.level and not blocks[1].level and any(0 < block.level <= first.level for block in blocks[1:]):
        has_peers = first.level > 1 or sum(block.level == 1 for block in blocks) > 2
        if has_peers and len(blocks[1].text) > _SHORT_INTRODUCTION and not RULEBOOK.search(first.text):
            return "", blocks
    return first.text, blocks[1:]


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
        current = stack[-1][1]
        following = blocks[index + 1] if index + 1 < len(blocks) else None
        if len(block.text) <= _LONGEST_IMPRINT and not block.level and not block.marker and _IMPRINT.search(block.text):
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


def _is_empty(heading: Block, following: Block | None) -> bool:
    """A heading over nothing is kept as text."""
    return following is None or 0 < following.level <= _reach(heading)


def _introduces_list(label: Block, level: int, section: Section) -> bool:
    """`For each purchase:` after a section's opening sentence does not start a new topic."""
    if label.level != Rank.LABEL or level in (0, Rank.LABEL) or not 0 < len(section.blocks) < 3:
        return False
    return sum(len(block.text) for block in section.blocks) < _SHORT_INTRODUCTION


def _reach(heading: Block) -> int:
    """The level that ends this heading's section.

    Headings that look alike are taken as equals, except that the course of play has its phases under it.
    """
    if heading.level == Rank.CHAPTER and not heading.text.isupper() and not COURSE.search(heading.text):
        return Rank.PLAIN
    return heading.level
