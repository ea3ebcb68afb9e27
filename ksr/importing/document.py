"""What every reader makes of its file: typed blocks in reading order, each with its page or line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from ksr.phrases import Phrase

Progress = Callable[[int, int], None]

TEXT_LIMIT_MB = 5
LONGEST_HEADING = 120


class Role(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()
    TABLE = auto()
    CODE = auto()
    CAPTION = auto()
    # The rest is probably no rule. It is kept apart, and never thrown away.
    LABEL = auto()
    MARGIN = auto()
    CONTENTS = auto()
    SMALL_PRINT = auto()


FURNITURE = (Role.LABEL, Role.MARGIN, Role.CONTENTS, Role.SMALL_PRINT)


class Area(NamedTuple):
    """A rectangle on a PDF's page, in points from the lower left corner."""

    page: int
    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    role: Role
    text: str
    """On one line, without markup."""
    first: int
    last: int
    """The numbers of its first and last line, or page in a PDF."""
    level: int = 0
    """A heading stands above those of a higher level. Markup and type give the levels from 1 to 6."""
    marker: str = ""
    """`-`, `3.` or `b)` for a list item."""
    indent: int = 0
    """A block is nested in the last item before it that is indented less."""
    lead: str = ""
    """The opening words, if their type sets them apart."""
    box: int = 0
    """Blocks that stand in the same box have the same number, and others have 0."""
    rows: tuple[tuple[str, ...], ...] = ()
    """A table's cells. The first row has the labels of the columns, and is empty if there are none."""
    areas: tuple[Area, ...] = ()
    recognised: bool = False
    """Whether the text was read from a picture."""

    @property
    def written(self) -> str:
        return f"{self.marker} {self.text}" if self.marker else self.text

    @property
    def number(self) -> int | None:
        return int(self.marker[:-1]) if self.marker[:-1].isdecimal() else None

    @property
    def is_prose(self) -> bool:
        return self.role in (Role.PARAGRAPH, Role.ITEM)


@dataclass(frozen=True, slots=True)
class Manuscript:
    blocks: list[Block]
    title: str = ""
    """What the file's front matter or properties call it."""
    doubts: tuple[Phrase, ...] = ()
    pdf: bytes = b""
    """The file itself, if it is a PDF."""
    caveats: tuple[Phrase, ...] = ()
    """What holds for any file of its kind."""


def table_block(rows: Sequence[Sequence[str]], first: int, last: int, *, heads: int) -> Block:
    """`heads` rows are marked as labels. If none is, the first row counts as one if it has words above numbers."""
    cells = [tuple(" ".join(cell.split()) for cell in row) for row in rows]
    text = " ".join(cell for row in cells for cell in row if cell)
    if not heads and len(cells) > 1 and len(cells[0]) == len(cells[1]):
        digits = [[sum(map(str.isdigit, cell)) > sum(map(str.isalpha, cell)) for cell in row] for row in cells[:2]]
        counts_players = len(cells[0]) > 2 and re.search(r"(?i)players|spieler", cells[0][0])
        is_labelled = all(label or not cell for label, cell in zip(cells[0][1:], cells[1][1:], strict=True))
        heads = bool(counts_players or (not any(digits[0]) and any(digits[1][1:]) and is_labelled))
    heads = min(heads, 3, len(cells) - 1)
    labels = (" ".join(dict.fromkeys(column)).strip() for column in zip_longest(*cells[:heads], fillvalue=""))
    return Block(Role.TABLE, text, first, last, rows=(tuple(labels), *cells[heads:]))
