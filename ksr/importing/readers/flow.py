"""Collects blocks from nested elements. Markdown, HTML and wikitext all name theirs by HTML's tags."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ksr.importing.document import LONGEST_HEADING, Block, Manuscript, Role, table_block
from ksr.importing.readers.markers import BULLET
from ksr.importing.readers.repair import SOFT_HYPHEN, lowered, raised, repaired
from ksr.importing.readers.spacing import TypedLine
from ksr.importing.readers.wrapping import blocks_of
from ksr.messages import importing as msg
from ksr.phrases import Phrase

Attributes = Mapping[str, str | None]

_EFFECTS = {
    **dict.fromkeys(("b", "strong", "summary"), "bold"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("script", "style", "head", "template", "noscript", "svg", "select", "iframe", "nav"), "hidden"),
    **dict.fromkeys(("blockquote", "aside"), "box"),
    **dict.fromkeys(("figcaption", "caption"), "caption"),
    **{f"h{level}": "heading" for level in range(1, 7)},
}
VOID = frozenset(("br", "hr", "img", "wbr", "col", "meta", "link", "input", "source"))
INLINE = frozenset(
    "a abbr b big cite code del em font i img ins kbd label mark nobr q s small span strike strong sub sup time tt u "  # noqa: SIM905
    "var wbr".split()
)
_HIDDEN = re.compile(r"display:none|visibility:hidden|(?:font-size|opacity):0(?:px|pt|r?em|%)?(?:[;!]|$)")
_OVERSTRUCK = re.compile("(?:.[\u0335\u0336])+")
_BADGE = re.compile(r"shields\.io|badge|\blogo\b", re.IGNORECASE)
_MOST_CELLS = 5000
"""Beyond that many, merged cells are no longer repeated: a few bytes can claim a million."""


@dataclass(slots=True)
class _OpenTable:
    first: int
    cells: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """The parts of each cell's text, by row and column. Merged cells share one list."""
    plain_rows: set[int] = field(default_factory=set)
    row: int = 0
    column: int = 0
    current: list[str] | None = None

    def open_cell(self, attributes: Attributes, *, is_label: bool) -> None:
        while (self.row, self.column) in self.cells:
            self.column += 1
        self.current = []
        spans = (_number(attributes.get(name)) or 1 for name in ("rowspan", "colspan"))
        height, width = (min(span, 60) if len(self.cells) < _MOST_CELLS else 1 for span in spans)
        for row in range(self.row, self.row + height):
            self.cells.update({(row, self.column + step): self.current for step in range(width)})
        if not is_label:
            self.plain_rows.add(self.row)

    def block(self, last: int) -> Block:
        grid: dict[int, dict[int, str]] = {}
        for (row, column), parts in sorted(self.cells.items()):
            is_banner = parts is self.cells.get((row, 0)) and column and row in self.plain_rows
            if row <= self.row:
                grid.setdefault(row, {})[column] = "" if is_banner else repaired("".join(parts))
        rows = [[cells.get(column, "") for column in range(max(cells) + 1)] for cells in grid.values()]
        return table_block(rows, self.first, last, heads=bisect_left(list(grid), min(self.plain_rows, default=0)))


class Flow:
    """The reader sets `line` as it goes, and `indent` where the source's own indents count."""

    def __init__(self, *, plain: bool = False) -> None:
        self.line, self.indent = 1, 0
        self.pieces: list[Block | TypedLine] = []
        self._plain = plain
        self._open: list[tuple[str, str]] = []
        self._tags: Counter[str] = Counter()
        self._within: Counter[str] = Counter()
        self._counts: list[int | None] = []
        """For each open list, the number of its last item if it is numbered."""
        self._depths = [0]
        self._table: _OpenTable | None = None
        self._parts: list[str] = []
        self._bold = self._first = self._level = self._boxes = 0
        self._marker, self._apart, self._is_entry = "", True, True
        self._is_gap = False
        """A picture or struck-out text divides the words before and after it."""
        self._doubts: dict[Phrase, None] = {}

    def open(self, tag: str, attributes: Attributes | None = None) -> None:
        attributes = attributes or {}
        effect = _effect(tag, attributes)
        if tag == "dt":
            self.close("dd")  # HTML lets its end tag be left out.
        if tag == "img":
            self._picture(attributes)
        elif tag not in INLINE:
            self.end_line(apart=tag != "br")
        if tag not in VOID:
            self._open.append((tag, effect))
            self._tags[tag] += 1
            self._within[effect] += 1
            self._boxes += effect == "box"
            self._level = int(tag[1]) if effect == "heading" else self._level
            self._open_part(tag, attributes)

    def close(self, tag: str) -> None:
        """Also closes whatever was left open within the element."""
        while self._tags[tag]:
            name, effect = self._open[-1]
            if name not in INLINE:
                self.end_line()
            self._open.pop()
            self._tags[name] -= 1
            self._within[effect] -= 1
            if name in ("ul", "ol"):
                self._counts.pop()
                self._depths.pop()
            if name == "table" and self._table and not self._tags[name]:
                self.pieces.append(self._table.block(self.line))
                self._table = None
            if name == tag:
                return

    def write(self, text: str) -> None:
        if self._within["hidden"]:
            return
        if (self._within["struck"] and text.strip()) or _OVERSTRUCK.search(text):
            self._doubts[msg.LEFT_OUT_STRUCK] = None
            text = _OVERSTRUCK.sub(" ", text)
        if self._within["struck"]:
            self._is_gap = True
            return
        text = raised(text) if self._tags["sup"] else lowered(text) if self._tags["sub"] else text
        text = f" {text}" if self._is_gap and text[:1].isalnum() else text
        self._is_gap &= not text
        if self._table and self._table.current is not None:
            self._table.current.append(text)
        elif self._parts or text.strip():
            self._first = self._first if self._parts else self.line
            self._bold += self._bold == len(self._parts) and bool(self._within["bold"] or not text.strip())
            self._is_entry &= bool(self._within["entry"]) or not any(map(str.isalpha, text))
            self._parts.append(text)

    def end_line(self, *, apart: bool = True) -> None:
        """Without `apart`, the next line may be the rest of this one's sentence."""
        if self._table and self._table.current is not None:
            self._table.current.append(" ")
        elif (text := repaired("".join(self._parts)).replace("\n", " ").strip()).strip(SOFT_HYPHEN + " "):
            self.pieces.append(self._piece(text, apart))
            self._marker, self._apart = "", False
        self._apart |= apart
        self._parts, self._bold, self._is_entry = [], 0, True

    def code(self, text: str) -> None:
        self.end_line()
        lines = () if self._within["hidden"] else enumerate(repaired(text).split("\n"), self.line)
        self.pieces += (Block(Role.CODE, " ".join(line.split()), at, at) for at, line in lines if line.strip())

    def manuscript(self, title: str = "") -> Manuscript:
        while self._open:
            self.close(self._open[0][0])
        self.end_line()
        return Manuscript(blocks_of(self.pieces, plain=self._plain), title, tuple(self._doubts))

    def _open_part(self, tag: str, attributes: Attributes) -> None:
        """Lists and tables. A table within a table is text in its cell."""
        if tag in ("ul", "ol"):
            start = _number(attributes.get("start"))
            self._depths.append(self._depths[-1] + (not self._marker))
            self._counts.append(None if tag == "ul" else (1 if start is None else start) - 1)
        elif tag == "li" and not self._table:
            self._marker = "-" if attributes.get("bullet") == "-" else BULLET
            if self._counts and (count := self._counts[-1]) is not None:
                self._counts[-1] = _number(attributes.get("value")) or count + 1
                self._marker = f"{self._counts[-1]}."
        elif tag == "li":
            self.write("• ")
        elif tag == "dt" and not self._table:
            self._marker = BULLET
        elif tag == "table":
            self._table = self._table or _OpenTable(self.line)
        elif self._table and self._tags["table"] == 1 and tag == "tr":
            self._table.row, self._table.column = self._table.row + 1, 0
        elif self._table and self._tags["table"] == 1 and tag in ("td", "th"):
            self._table.open_cell(attributes, is_label=tag == "th" or bool(self._tags["thead"]))

    def _picture(self, attributes: Attributes) -> None:
        """Its description stands for it, as it may be an icon. A badge or a logo has none that belongs in the rules."""
        self._doubts[msg.LEFT_OUT_PICTURES] = None
        description = attributes.get("alt") or attributes.get("title") or ""
        if not _BADGE.search(f"{attributes.get('src')} {description}") and not (
            self._tags["a"] and self._within["heading"]
        ):
            self._is_gap = True
            self.write(description)
            self._is_gap = True

    def _piece(self, text: str, apart: bool) -> Block | TypedLine:
        box = self._boxes if self._within["box"] else 0
        block = Block(Role.CAPTION, " ".join(text.split()), self._first, self._first, box=box)
        if self._within["heading"] and apart and (len(text) <= LONGEST_HEADING or text.endswith("?")):
            return replace(block, role=Role.HEADING, text=text, level=self._level)
        if self._is_entry and self._marker and any(map(str.isalpha, text)):
            return replace(block, role=Role.CONTENTS)
        if self._within["caption"]:
            return block
        indent = self.indent + max(4 * self._depths[-1] - (4 if self._marker else 2), 0) + 2 * bool(self._tags["dd"])
        lead = " ".join(repaired("".join(self._parts[: self._bold])).split())
        return TypedLine(text, self._first, indent, self._apart, self._marker, lead, box)


def _effect(tag: str, attributes: Attributes) -> str:
    style = (attributes.get("style") or "").lower().replace(" ", "")
    if "hidden" in attributes or _HIDDEN.search(style):
        return "hidden"
    if "line-through" in style:
        return "struck"
    if tag == "a" and (attributes.get("href") or "").startswith("#"):
        return "entry"
    return _EFFECTS.get(tag) or ("bold" if re.search(r"font-weight:(?:bold|[6-9]00)", style) else "")


def _number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r" *[0-9]{1,9} *", text) else None
