"""A PDF's bookmarks, which name its headings and say how they are nested."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import pypdfium2 as pdfium

from ksr.importing.document import LONGEST_HEADING, Role
from ksr.importing.readers.pdf.geometry import PrintedBlock, PrintedLine
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.vocabulary import letters, unnumbered
from ksr.sentences import ends_sentence

_MOST = 5000


class Bookmark(NamedTuple):
    topic: str
    page: int
    depth: int


def bookmarks_of(document: pdfium.PdfDocument) -> Iterator[Bookmark]:
    for bookmark in islice(document.get_toc(), _MOST):
        try:
            title, target = bookmark.get_title(), bookmark.get_dest()
        except UnicodeDecodeError:
            continue
        if target and (index := target.get_index()) is not None and len(title) <= LONGEST_HEADING:
            yield Bookmark(_topic(title), index + 1, bookmark.level + 1)


def mark_headings(pages: list[PrintedPage], bookmarks: list[Bookmark]) -> None:
    """A paragraph that opens with a bookmark's words on lines of their own has those as its heading."""
    wanted: dict[int, dict[str, int]] = {}
    for bookmark in bookmarks:
        wanted.setdefault(bookmark.page, {}).setdefault(bookmark.topic, bookmark.depth)
    for page in pages:
        depths = wanted.get(page.number, {})
        for block in sorted((b for b in page.blocks if depths and not b.rows), key=lambda b: -b.lines[0].size):
            for count in range(min(len(block.lines), 3), 0, -1):
                lines, rest = block.lines[:count], block.lines[count:]
                if (topic := _named(lines)) in depths and topic and not (rest and rest[0].text[0].islower()):
                    heading = PrintedBlock(lines, block.frame, role=Role.HEADING, depth=depths.pop(topic))
                    at = page.blocks.index(block)
                    page.blocks[at : at + 1] = [heading, *([PrintedBlock(rest, block.frame)] if rest else [])]
                    break


def _named(lines: list[PrintedLine]) -> str:
    text = " ".join(line.text for line in lines)
    return "" if text.endswith(".") and ends_sentence(text) else _topic(text)


def _topic(text: str) -> str:
    return letters(unnumbered(text.strip())) if re.search(r"[^\W\d]{2}", text) else ""
