"""A text on its way to a game: lines become blocks, blocks form sections, and sections are cut into passages."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ksr.messages import importing as msg
from ksr.phrases import Phrase, listed
from ksr.spelling import shortened

Progress = Callable[[int, int], None]

BOLD = "\x02"
"""Stands on both sides of bold words in a line. Control characters of the file itself are gone by then."""
LONGEST_HEADING = 120


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """Without markup, except for BOLD and for tabs between cells. Empty between paragraphs."""
    place: int
    """The number of the line, or of the page in a PDF."""
    indent: int = 0
    level: int = 0
    """From 1 to 6 if markup or type size make this a heading."""
    alone: bool = False
    """A table row or a line of code: never joined to another, and never a heading."""
    at_edge: bool = False
    """At the top or bottom of a page, where headers and footers stand."""
    small: bool = False
    """In smaller type than the running text."""

    @property
    def plain(self) -> str:
        return self.text.replace(BOLD, "").strip()


@dataclass(frozen=True, slots=True)
class Manuscript:
    """A file's lines in reading order."""

    lines: list[Line]
    paged: bool = False
    title: str = ""
    doubts: tuple[Phrase, ...] = ()

    def where(self, first: int, last: int) -> Phrase:
        one, several = (msg.PAGE, msg.PAGES) if self.paged else (msg.LINE, msg.LINES)
        return (several if last > first else one)(first=first, last=last)


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """A heading, paragraph or list item, on one line."""

    text: str
    first: int
    last: int
    marker: str = ""
    """`-`, `3.` or `b)` for a list item."""
    indent: int = 0
    level: int = 0
    bold: tuple[str, ...] = ()
    alone: bool = False

    @property
    def written(self) -> str:
        return f"{self.marker} {self.text}" if self.marker else self.text

    @property
    def number(self) -> int | None:
        return int(self.marker[:-1]) if self.marker[:-1].isdecimal() else None


@dataclass(slots=True, eq=False)
class Section:
    """A heading and the blocks up to the next one."""

    heading: str
    parent: "Section | None" = None
    blocks: list[Block] = field(default_factory=list)
    children: "list[Section]" = field(default_factory=list)

    @property
    def lineage(self) -> "tuple[Section, ...]":
        """The sections from the chapter down to this one. The root, which has the file's title, is not among them."""
        return (*self.parent.lineage, self) if self.parent else ()

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(section.heading for section in self.lineage)


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """What becomes one rule."""

    title: str
    section: Section
    blocks: tuple[Block, ...]

    @property
    def text(self) -> str:
        return "\n".join(block.written for block in self.blocks)


def first_few(items: list[Phrase], most: int = 3) -> Phrase:
    """`a, b, c and 4 more`."""
    distinct = list(dict.fromkeys(items))
    return listed([*distinct[:most], msg.MORE(count=len(distinct) - most)] if len(distinct) > most else distinct)


def quoted(texts: list[str]) -> Phrase:
    return first_few([msg.QUOTED(text=shortened(text)) for text in texts])
