"""Markdown, and plain text too, since people use Markdown's marks under any file name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from ksr.importing.document import Manuscript
from ksr.importing.readers.flow import BLOCKS, VOID, Flow, well_formed
from ksr.importing.readers.looks import page_look
from ksr.importing.readers.spacing import without_margins

_FRONT_MATTER = re.compile(
    r"\s{0,20}(---|\+\+\+) *\n((?:(?:[\w-]+ ?[:=]|[ \t#-]).*\n|\n){1,60}?)(?:\1|\.\.\.) *(?:\n|$)"
)
_TITLE_FIELD = re.compile(r"^(?:title|titel) ?[:=](.*)", re.MULTILINE | re.IGNORECASE)
_ADDRESS = re.compile(r"^(?:#|\.{0,2}/|[a-z]+:)|[A-Za-z_][./-]\w|\d\.[a-z]")
_BRACKETS = re.compile(r"(?:\[[^\[\]]{0,20}+){5,}+")
"""No link opens so many, and the parser would search ahead from each."""
_TAG_NAME = re.compile(r"</?([A-Za-z][A-Za-z0-9]*)")
_EXTENSIONS = re.compile(
    r"!\[\[[^\[\]]*\]\]|\{% ?comment ?%\}[^{}]{0,300}\{% ?endcomment ?%\}|\[\[(?:[^\[\]|]*\|)?(?P<page>[^\[\]|]*)\]\]|"
    r"\[(?P<link>[^\W\d]{2}[^\[\]]{0,200})\]\((?=[^\s()]*[a-z])(?:[^\s()]+|(?P=link))\)|"
    r"\[\^(?P<note>[\w-]{1,40})\]|\[!(?P<alert>[A-Za-z]{3,9})\][+-]?|\{[#:] ?[\w. -]{1,80}\}|\[TOC\]|"
    r"(?:==|\{\+\+)(?P<marked>\w[^=+]{0,300})(?<! )(?:==|\+\+\})|\^\[(?P<aside>[^\[\]]{1,300})\]|"
    r"\{--[^{}]{0,300}--\}|%%[^%]{1,300}%%|\{%[^{}]{1,300}%\}|\{\{[<%][^{}]{1,300}[>%]\}\}"
)
_FOOTNOTE = re.compile(r"^\[\^([\w-]{1,40})\]: *(.*(?:\n {2,}\S.*)*)", re.MULTILINE)
_ADMONITION = re.compile(
    r"^ {0,8}(?:!!!|\?\?\?\+?|:::+|===(?= \")) ?(?:\{?\.?([A-Za-z]+|(?=\"))\}?(?: *\"?([^\"\n]+)\"?| \"\")?|"
    r"(?<=:)) *$",
    re.MULTILINE,
)


def read_markdown(text: str, *, plain: bool) -> Manuscript:
    """In `plain` text a line's indent and its opening dash or number may mean anything, so they are left as typed."""
    title = ""
    if (matter := _FRONT_MATTER.match(text)) and re.match(r"[a-z][\w-]* ?[:=]|Title:", matter[2]):
        title = field[1].strip(" \t\"'") if (field := _TITLE_FIELD.search(matter[2])) else ""
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    lines, margins = without_margins(_ADMONITION.sub(_admonition, _with_footnotes_in_place(text)))
    tokens = _parser(plain).parse(_BRACKETS.sub(lambda run: run[0].replace("[", "&#91;"), "\n".join(lines)))
    if tokens and (fence := tokens[-1]).type == "fence" and fence.map and _is_unclosed(fence, lines):
        lines[fence.map[0]] = ""
        tokens = _parser(plain).parse("\n".join(lines))
    reader = _MarkdownReader(lines, plain, "".join(token.content for token in tokens if token.type == "html_block"))
    for token in tokens:
        reader.block(token)
    manuscript = reader.flow.manuscript(title)
    manuscript.blocks.extend(margins)
    return manuscript


def _with_footnotes_in_place(text: str) -> str:
    """A footnote belongs to the rule that points to it, so it moves there, in brackets. Lines keep their numbers."""
    notes = {note[1]: " ".join(note[2].split()) for note in _FOOTNOTE.finditer(text)}
    used = set(re.findall(r"(?<=.)\[\^([\w-]{1,40})\]", text))
    text = _FOOTNOTE.sub(lambda note: "\n" * note[0].count("\n") if note[1] in used else note[2], text)
    uses: Counter[str] = Counter()

    def in_place(mark: re.Match[str]) -> str:
        uses[mark[1]] += 1
        note = notes.get(mark[1], "")
        note = note if text[mark.start() - 1] in ".!?" else note.removesuffix(".")
        return f" ({note})" if note and uses[mark[1]] <= 5 else mark[0]

    return re.sub(r"\[\^([\w-]{1,40})\]", in_place, text)


def _admonition(found: re.Match[str]) -> str:
    """`!!! note` opens a note, and `:::` closes one."""
    label = (found[2] or (found[1] or "").capitalize()).strip()
    return label if not label or label.endswith((":", "?", ".", "!")) else f"{label}:"


def _is_unclosed(fence: Token, lines: list[str]) -> bool:
    """Such a fence would make code of all the chapters below it."""
    return "\n#" in fence.content and not "".join(lines[-20:]).rstrip().endswith(fence.markup)


class _CautiousParser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """`[2](VP)` and `[wood]: 3` are icons, not links."""
        return bool(_ADDRESS.search(url))


@cache
def _parser(plain: bool) -> MarkdownIt:
    # People indent text for its looks, not to make it code.
    unwanted = ["code", "list"] if plain else ["code"]
    return _CautiousParser("js-default", {"html": True, "maxNesting": 40}).disable(unwanted)


class _MarkdownReader:
    def __init__(self, lines: list[str], plain: bool, html: str) -> None:
        self.flow = Flow(plain=plain, look=page_look("".join(lines), reads_all_selectors=False))
        self._styles = None
        if "<style" in html.lower():
            from ksr.importing.readers.styles import Styles

            self._styles = Styles.within(html)
        self._lines, self._plain = lines, plain
        self._given_back = self._last_number = ""
        self._columns = self._item_line = 0

    def block(self, token: Token) -> None:
        flow = self.flow
        flow.line = token.map[0] + 1 if token.map else flow.line
        if token.type == "inline":
            self._inline(token)
        elif token.type == "fence":
            flow.line += 1
            flow.code(token.content)
        elif token.type == "html_block":
            self._html(token.content)
        elif token.type == "blockquote_open" and self._is_comparison():
            self._given_back = "> " if "> " in self._lines[flow.line - 1] else ">"
        elif token.tag == "li" and token.nesting > 0:
            self._item(token)
        elif token.type.startswith("heading") and self._is_no_heading(token):
            flow.end_line()
            self._given_back = f"{token.markup} " if token.nesting > 0 and token.markup[0] == "#" else ""
        elif token.nesting >= 0:
            self._columns = 0 if token.tag == "tr" else self._columns + (token.tag in ("td", "th"))
            flow.open(token.tag, {name: str(value) for name, value in token.attrs.items()})
        else:
            if token.tag == "tr":
                self._surplus_cells()
            flow.close(token.tag)

    def _is_comparison(self) -> bool:
        """`>= 3`, or `> 3` where a sentence goes on, is no quotation."""
        above, line = ["", *self._lines[max(self.flow.line - 2, 0) : self.flow.line]][-2:]
        return bool(re.match(r" *>(?:=|\d)", line) or (re.match(r" *> \d+ ", line) and above[-1:].isalnum()))

    def _is_no_heading(self, token: Token) -> bool:
        """A sentence above a rule of dashes, or an indented `# of cards`."""
        if not token.map:
            return False
        if token.markup[0] == "#":
            return self._lines[token.map[0]].startswith(("    ", "\t"))
        line = self._lines[token.map[1] - 2].strip()
        return line.endswith((".", ",")) or line.startswith(("- ", "* ")) or "\t" in line

    def _item(self, token: Token) -> None:
        sign = r"(?:(?:[-*]|\d+\.) +)?\+" if token.markup == "+" else r"(?:[-*]|\d+\.) +-"
        is_inner = token.markup == "+" or (token.markup == "-" and self._item_line == self.flow.line)
        self._item_line = self.flow.line
        if is_inner and re.match(rf"[\s>]*{sign} +[$€£]?\d", self._lines[self.flow.line - 1]):
            self.flow.open("div")
            self._given_back = f"{token.markup} "
            return
        # Every item may be written as `1.`; any other number stands as it is.
        number = token.info if token.info not in ("1", self._last_number) else None
        self.flow.open("li", {"value": number, "bullet": token.markup})
        self._last_number = token.info

    def _surplus_cells(self) -> None:
        """The parser drops what a row has beyond the head's columns."""
        for cell in escapedSplit(self._lines[self.flow.line - 1].strip(" >").removeprefix("|"))[self._columns :]:
            if cell.strip():
                self.flow.open("td")
                self.flow.write(cell)

    def _inline(self, inline: Token) -> None:
        flow, tokens = self.flow, inline.children or []
        self._measure_indent()
        flow.write(self._given_back)
        self._given_back = ""
        literal = _products(tokens)
        closed = {token.content.lower() for token in tokens if token.type == "html_inline"}
        for index, token in enumerate(tokens):
            if token.type in ("softbreak", "hardbreak"):
                flow.end_line(apart=False)
                flow.line += 1
                self._measure_indent()
            elif token.type == "html_inline":
                self._inline_html(token.content, closed)
            elif token.type == "image":
                flow.open("img", {"alt": token.content, "src": str(token.attrs["src"])})
            elif index in literal:
                flow.write(token.markup)
            elif token.nesting > 0:
                flow.open(token.tag, {"href": str(token.attrs.get("href", ""))})
            elif token.nesting:
                flow.close(token.tag)
            else:
                flow.write(_EXTENSIONS.sub(_extension, token.content) if token.type == "text" else token.content)

    def _measure_indent(self) -> None:
        if self._plain and self.flow.line <= len(self._lines):
            line = self._lines[self.flow.line - 1].expandtabs(4)
            self.flow.indent = len(line) - len(line.lstrip())

    def _inline_html(self, tag: str, closed: set[str]) -> None:
        """Other words in angle brackets are text, as in `pay <n> coins`."""
        name = found[1].lower() if (found := _TAG_NAME.match(tag)) else ""
        is_block = name in BLOCKS and name not in ("text", "option", "select", "form", "address", "figure", "menu")
        if not name or name in VOID or is_block or f"</{name}>" in closed or tag.endswith("/>"):
            self._html(tag)
        else:
            self.flow.write(tag)

    def _html(self, source: str) -> None:
        """Tag by tag, since an element may hold Markdown and so end in a later block."""
        from justhtml import Element, stream

        if source.lstrip().startswith("<!--") and "-->" not in source:
            source = source.replace("<", "&lt;")  # Never closed, it would hide the rest of the file.
        for event in stream(well_formed(source)):
            if event[0] == "start":
                tag, attributes = event[1]
                style = self._styles.of(Element(tag, attributes, "html")) if self._styles else attributes.get("style")
                self.flow.open(tag, {**attributes, "style": style, "is-fold": ""})  # No script unfolds anything here.
            elif event[0] == "end":
                self.flow.close(event[1])
            elif event[0] == "text":
                self.flow.write(re.sub(r"\s+", " ", event[1]))
                self.flow.line += event[1].count("\n")


def _products(tokens: Sequence[Token]) -> set[int]:
    """The places of the stars in `2*3 or 4*5`, which CommonMark takes for emphasis."""
    found: set[int] = set()
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            opened.append(index)
        elif token.type in ("em_close", "strong_close"):
            pair = (opened.pop(), index)
            sides = [
                tokens[at - 1].content[-1:] + tokens[at + 1].content[:1] for at in pair if 0 < at < len(tokens) - 1
            ]
            product = r"\d\d" if token.tag == "strong" else r"[\w)][\d(]|[\d)]\w"
            found.update(pair if any(re.fullmatch(product, side) for side in sides) else ())
    return found


def _extension(found: re.Match[str]) -> str:
    """A wiki link, a footnote, an alert, or marked words. Anchors, comments and a site's commands show nothing."""
    marks = (found["note"] and f"[{found['note']}]", found["alert"] and f"{found['alert'].capitalize()}:")
    words = (found["page"], found["link"], found["marked"], found["aside"] and f" ({found['aside']})")
    return next(filter(None, (*words, *marks)), "")
