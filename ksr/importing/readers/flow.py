"""Collects blocks from nested elements. Markdown, HTML and wikitext all name theirs by HTML's tags."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from ksr.importing.document import LONGEST_HEADING, Block, Manuscript, Role, table_block
from ksr.importing.readers.looks import Look
from ksr.importing.readers.markers import BULLET
from ksr.importing.readers.repair import ICON, SOFT_HYPHEN, lowered, raised, repaired
from ksr.importing.readers.spacing import TypedLine
from ksr.importing.readers.wrapping import blocks_of
from ksr.messages import importing as msg
from ksr.sentences import ends_sentence

Attributes = Mapping[str, str | None]

_EFFECTS = {
    **dict.fromkeys(("b", "strong", "summary"), "bold"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("script", "style", "head", "template", "datalist", "includeonly"), "hidden"),
    **dict.fromkeys(("video", "audio", "canvas"), "hidden"),  # Their text is for a browser that cannot show them.
    **dict.fromkeys(("nav", "select", "noscript"), "margin"),
    **dict.fromkeys(("header", "footer", "dialog"), "small print"),
    **dict.fromkeys(("blockquote", "aside"), "box"),
    **dict.fromkeys(("figcaption", "caption"), "caption"),
    **{f"h{level}": "heading" for level in range(1, 7)},
}
VOID = frozenset(("br", "hr", "img", "wbr", "col", "meta", "link", "input", "source", "embed", "area", "track"))
BLOCKS = frozenset(
    "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption "  # noqa: SIM905
    "figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav noscript ol option p section "
    "select summary table tbody td text textarea tfoot th thead tr ul".split()
)
"""The elements that end a line. As in a browser, all others stand within one."""
OUT_OF_SIGHT = re.compile(
    r"(?<![\w-])(?:left|top):-\d{4}|clip:rect\((?:[01](?:px)?,?){4}\)|clip-path:inset\((?:50|100)%"
)
"""So are words hidden for good, not folded."""
_HIDDEN = re.compile(
    r"display:none|mso-hide:all|visibility:(?:hidden|collapse)|"
    r"^(?!.*(?:animation|transition)).*opacity:[0.]+%?(?:[;!]|$)|"
    rf"{OUT_OF_SIGHT.pattern}|transform:scale\(0\)|"
    r"^(?=.*overflow:hidden).*(?<![\w-])(?:width|height):[01](?:px)?(?:[;!]|$)"
)
"""Words that fade in are seen."""
_OVERSTRUCK = re.compile("(?:.[\u0335\u0336])+")
_BADGE = re.compile(r"shields\.io|badge|\blogo\b", re.IGNORECASE)
_NO_ELEMENT = re.compile(r"<!\[(?!CDATA)[^<>]*\]>|<\?[^<>]*>|<!\[CDATA\[|\]\]>")
_SELF_CLOSED = re.compile(r"<(?!br\b)([A-Za-z][\w-]{0,30})((?:\s[^<>]{0,2000})?)(?<=[\s\"'\w])(?<!=)/>")
_EDIT_LINK = re.compile(r"(?i) ?\[ ?(?:edit|bearbeiten)\b[^\[\]]{0,40}\]$| ?[¶#§]$")
_LINK_LABEL = re.compile(r"(?i)\b(?:next|previous|prev|up|back|weiter|zurück):")
_LIST_SIGNS = {"a": tuple(ascii_lowercase), "i": ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")}
_MOST_CELLS = 5000
"""Beyond that many, merged cells are no longer repeated: a few bytes can claim a million."""


def well_formed(source: str) -> str:
    """Without Word's `<![if …]>`, which the parser takes for text, and with an end for `<iframe/>`, which has none."""

    def closed(tag: re.Match[str]) -> str:
        is_address = re.search(r"=[^\s\"']+$", tag[2])
        return tag[0] if is_address or tag[1].lower() in VOID else f"<{tag[1]}{tag[2]}></{tag[1]}>"

    return _SELF_CLOSED.sub(closed, _NO_ELEMENT.sub(lambda tag: "\n" * tag[0].count("\n"), source))


@dataclass(slots=True)
class _OpenList:
    number: int | None
    """Of its next item, if it is numbered."""
    step: int = 1
    kind: str = "1"

    def marker(self, value: int | None) -> str:
        if self.number is None:
            return BULLET
        number = self.number if value is None else value
        self.number = number + self.step
        signs = _LIST_SIGNS.get(self.kind.lower(), ())
        sign = signs[number - 1] if 0 < number <= len(signs) else ""
        return f"{sign.upper() if self.kind.isupper() else sign})" if sign else f"{max(number, 0)}."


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
        rows = 60 if attributes.get("rowspan") == "0" else _number(attributes.get("rowspan")) or 1
        spans = rows, _number(attributes.get("colspan")) or 1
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

    def __init__(self, *, plain: bool = False, look: Look | None = None) -> None:
        self.line, self.indent = 1, 0
        self.pieces: list[Block | TypedLine] = []
        self._plain = plain
        self._looks = [look or Look()]
        """That of the page, and one for each open element."""
        self._open: list[tuple[str, str]] = []
        self._tags: Counter[str] = Counter()
        self._within: Counter[str] = Counter()
        self._lists: list[_OpenList] = []
        self._depths = [0]
        self._table: _OpenTable | None = None
        self._parts: list[str] = []
        self._bold = self._first = self._level = self._boxes = 0
        self._marker, self._apart, self._is_announced = "", True, False
        self._unlinked: list[str] = []
        """The parts of the line that stand in no link."""
        self._has_pictures = self._has_struck_text = self._is_named = self._is_icon = False
        self._is_gap = False
        """A picture or struck-out text divides the words before and after it."""

    def open(self, tag: str, attributes: Attributes | None = None) -> None:
        attributes = attributes or {}
        effect = _effect(tag, attributes)
        if tag in ("td", "th") and effect == "hidden" and "visibility:" in (attributes.get("style") or ""):
            self._open_part(tag, attributes)  # It is blank, but keeps its column.
        if tag == "dt":
            self.close("dd")  # HTML lets its end tag be left out.
        if effect == "hidden" or self._within["hidden"]:
            effect = "hidden"
        elif tag in BLOCKS and not (tag == "text" and (not self._tags["svg"] or self.is_within("p", "li"))):
            self.end_line(apart=tag != "br")
        elif tag in ("img", "svg") or attributes.get("role") == "img" or attributes.get("is-empty"):
            self._picture(tag, attributes)
        if tag == "input" and effect != "hidden" and attributes.get("type") in (None, "text", "number"):
            self.write(attributes.get("value") or "")
        if tag == "title" and self._tags["svg"]:
            effect, self._is_gap = "hidden" if self._is_named else "", True
        self._is_gap |= tag == "button"
        if tag not in VOID:
            self._open.append((tag, effect))
            self._looks.append(self._looks[-1].within(tag, attributes))
            self._tags[tag] += 1
            self._within[effect] += 1
            self._boxes += effect == "box"
            self._level = int(tag[1]) if effect == "heading" else self._level
            self._open_part(tag, attributes)

    @property
    def is_hiding(self) -> bool:
        return bool(self._within["hidden"])

    def is_within(self, *tags: str) -> bool:
        return any(self._tags[tag] for tag in tags)

    def close(self, tag: str) -> None:
        """Also closes whatever was left open within the element."""
        while self._tags[tag]:
            name, effect = self._open[-1]
            if name in BLOCKS and effect != "hidden" and not (name == "text" and self.is_within("p", "li")):
                self.end_line()
            self._is_gap |= name in ("svg", "button")
            self._open.pop()
            self._looks.pop()
            self._tags[name] -= 1
            self._within[effect] -= 1
            if name in ("ul", "ol"):
                self._lists.pop()
                self._depths.pop()
            if name == "table" and self._table and not self._tags[name]:
                self.pieces.append(self._table.block(self.line))
                self._table = None
            if name == tag:
                return

    def write(self, text: str) -> None:
        if self._within["hidden"] or not text:
            return
        text = text if self._looks[-1].is_seen else " "
        if (self._within["struck"] and text.strip()) or _OVERSTRUCK.search(text):
            self._has_struck_text = True
            text = _OVERSTRUCK.sub(" ", text)
        if self._within["struck"]:
            self._is_gap = True
            return
        text = BULLET if self._within["bullet"] and not self._parts and len(text.strip()) == 1 else text
        text = f" {ICON}{text}" if self._is_icon and not text.strip()[:1].isdigit() and not self._tags["svg"] else text
        self._is_icon = False
        text = raised(text) if self._tags["sup"] else lowered(text) if self._tags["sub"] else text
        text = f" {text}" if self._is_gap and text[:1].isalnum() else text
        self._is_gap &= not text
        if self._table and self._table.current is not None:
            self._table.current.append(text)
        elif self._parts or text.strip():
            self._first = self._first if self._parts else self.line
            self._bold += self._bold == len(self._parts) and bool(self._within["bold"] or not text.strip())
            self._unlinked += [] if self._within["link"] else [text]
            self._parts.append(text)

    def end_line(self, *, apart: bool = True) -> None:
        """Without `apart`, the next line may be the rest of this one's sentence."""
        self.write(" " * self._is_icon)
        if self._table and self._table.current is not None:
            self._table.current.append(" ")
        elif (text := repaired("".join(self._parts)).replace("\n", " ").strip()).strip(SOFT_HYPHEN + " "):
            self.pieces.append(piece := self._piece(text, apart))
            self._is_announced = text.endswith(":") or (
                self._is_announced and isinstance(piece, TypedLine) and bool(piece.marker)
            )
            self._marker, self._apart = "", False
        self._apart |= apart
        self._parts, self._unlinked, self._bold = [], [], 0

    def code(self, text: str) -> None:
        self.end_line()
        is_seen = self._looks[-1].is_seen and not self._within["hidden"]
        lines = enumerate(repaired(text).split("\n"), self.line) if is_seen else ()
        self.pieces += (Block(Role.CODE, " ".join(line.split()), at, at) for at, line in lines if line.strip())

    def manuscript(self, title: str = "") -> Manuscript:
        while self._open:
            self.close(self._open[0][0])
        self.end_line()
        doubts, caveats = (msg.LEFT_OUT_STRUCK,) * self._has_struck_text, (msg.LEFT_OUT_PICTURES,) * self._has_pictures
        return Manuscript(blocks_of(self.pieces, plain=self._plain), title, doubts, caveats=caveats)

    def _open_part(self, tag: str, attributes: Attributes) -> None:
        """Lists and tables. A table within a table is text in its cell."""
        if tag in ("ul", "ol"):
            start, is_reversed = _number(attributes.get("start")), "reversed" in attributes
            start = start if start is not None else _number(attributes.get("items")) or 1 if is_reversed else 1
            self._depths.append(self._depths[-1] + (not self._marker))
            look = re.search("(lower|upper)-(?:(roman)|alpha|latin)", attributes.get("style") or "")
            kind = attributes.get("type") or "1"
            kind = {"lower": "ai", "upper": "AI"}[look[1]][bool(look[2])] if look else kind
            self._lists.append(_OpenList(None if tag == "ul" else start, -1 if is_reversed else 1, kind))
        elif self._within["hidden"]:
            return
        elif tag == "li" and not self._table:
            marker = self._lists[-1].marker(_number(attributes.get("value"))) if self._lists else BULLET
            self._marker = "-" if attributes.get("bullet") == "-" else marker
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

    def _picture(self, tag: str, attributes: Attributes) -> None:
        """Its description stands for it, as it may be an icon. A badge or a logo has none that belongs in the rules."""
        description = next(filter(None, map(attributes.get, ("alt", "aria-label", "title"))), "")
        self._has_pictures |= tag == "img"
        self._is_named = bool(description)
        is_anchor = self._within["heading"] and (tag == "a" or self._tags["a"])
        if not _BADGE.search(f"{attributes.get('src')} {description}") and not is_anchor:
            self._is_gap |= bool(description or attributes.get("class")) or tag in ("img", "svg")
            self.write(description)
            self._is_gap |= bool(description)
            self._is_icon = self._is_gap and not description and "".join(self._parts[-2:]).rstrip()[-1:].isdigit()

    def _piece(self, text: str, apart: bool) -> Block | TypedLine:
        box = self._boxes if self._within["box"] else 0
        block = Block(Role.CAPTION, " ".join(text.split()), self._first, self._first, box=box)
        if self._within["margin"] or self._within["small print"]:
            return replace(block, role=Role.MARGIN if self._within["margin"] else Role.SMALL_PRINT)
        if self._within["heading"] and apart and (len(text) <= LONGEST_HEADING or text.endswith("?")):
            return replace(block, role=Role.HEADING, text=_EDIT_LINK.sub("", text) or text, level=self._level)
        if len(self._unlinked) < len(self._parts) and not self._is_announced and self._only_leads_on(text, apart):
            return replace(block, role=Role.CONTENTS)
        if self._within["caption"]:
            return block if self._tags["caption"] or ends_sentence(text) else replace(block, role=Role.LABEL)
        indent = self.indent + max(4 * self._depths[-1] - (4 if self._marker else 2), 0) + 2 * bool(self._tags["dd"])
        lead = " ".join(repaired("".join(self._parts[: self._bold])).split())
        return TypedLine(text, self._first, indent, self._apart, self._marker, lead, box)

    def _only_leads_on(self, text: str, apart: bool) -> bool:
        """Whether the line is only links, with labels such as `Next:`, and neither a sentence nor a question."""
        has_words = re.search(r"[^\W\d]", _LINK_LABEL.sub("", " ".join(self._unlinked)))
        is_whole = apart and self._apart and not self._tags["summary"]
        return is_whole and not has_words and not ends_sentence(text) and any(map(str.isalpha, text))


def is_hidden(attributes: Attributes) -> bool:
    return "hidden" in attributes or bool(_HIDDEN.search((attributes.get("style") or "").lower().replace(" ", "")))


def _effect(tag: str, attributes: Attributes) -> str:
    style = (attributes.get("style") or "").lower().replace(" ", "")
    # A hidden block is as a rule a folded answer or a tab. Words and cells are hidden so that nobody reads them.
    if is_hidden(attributes) and not attributes.get("is-fold", tag in BLOCKS and tag not in ("td", "th", "tr")):
        return "hidden"
    if re.search(r"font-family:\W?wingdings", style):
        return "bullet"
    if "line-through" in style:
        return "struck"
    if tag == "a" and attributes.get("href"):
        return "link"
    return _EFFECTS.get(tag) or ("bold" if re.search(r"font-weight:(?:bold|[6-9]00)", style) else "")


def _number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r" *[0-9]{1,9} *", text) else None
