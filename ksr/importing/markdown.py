"""The lines of a text file. Plain text is read as Markdown too, since people use its marks under any file name."""

import re
from dataclasses import replace
from itertools import pairwise

from ksr.importing.markup import BREAK, has_pictures, shielded, undecorated, unshielded, without_markup
from ksr.importing.model import BOLD, LONGEST_HEADING, Line, Manuscript
from ksr.importing.repair import has_lost_letters, repaired, with_lost_letters
from ksr.importing.spacing import with_columns_in_order, with_spaced_tables
from ksr.importing.tables import table_lines, with_tabbed_tables
from ksr.importing.wikitext import as_markdown, is_wikitext
from ksr.messages import importing as msg

_FRONT_MATTER = re.compile(r"\s{0,20}(---|\+\+\+) *\n(\w[\w-]* ?[:=].*\n(?:.*\n){0,60}?)(?:\1|\.\.\.) *(?:\n|$)")
_FIELD = re.compile(r"[\w-]+ ?[:=]|[\s#-]|$")
_TITLE_FIELD = re.compile(r"^(?:title|titel) ?[:=](.*)", re.MULTILINE | re.IGNORECASE)
_FENCE = re.compile(r" {0,8}(?:```+|~~~+)[\w+ -]{0,20}")
_HEADING = re.compile(r"(#{1,6})(?: |\t|(?=[^\W\d_]{2}))|(={2,6}) (?=.*==$)")
_RULER = re.compile(r"[-=_*~+#|:─━═—–·. \t]{3,}")
_UNDERLINE = re.compile(r"={2,}|-{3,}|~{3,}|[─═]{3,}")
_TABLE_RULER = re.compile(r"[-:|+= \t]+")
_QUOTE = re.compile(r" {0,3}(?:> ?)+")
_LINK_TARGET = re.compile(r" {0,3}\[[^\[\]^]+\]: +<?(?:https?:|[#/.])\S*(?: +[\"'(].*)?")
_CONTENTS_ENTRY = re.compile(r"[-*+\d.) \t]*\[[^\[\]]+\]\(#[^()]*\) *")
_CODE = "\x04"
_CODE_INDENT = 4
_EDGE_LINES = 2


def read_markdown(text: str) -> Manuscript:
    text, doubts = repaired(text), []
    if has_lost_letters(text):
        text = with_lost_letters(text)
        doubts.append(msg.LOST_LETTERS)
    if has_pictures(text):
        doubts.append(msg.LEFT_OUT_PICTURES)
    title, text = _without_front_matter(text)
    text = as_markdown(text) if is_wikitext(text) else text
    written = without_markup("\n".join(_prepared(text.split("\n")))).split("\n")
    lines = with_tabbed_tables(list(with_spaced_tables(_Reader(written).lines())))
    lines = [replace(line, text=unshielded(line.text)) if not line.text.isascii() else line for line in lines]
    return Manuscript(lines, title=title, doubts=tuple(doubts))


def _without_front_matter(text: str) -> tuple[str, str]:
    matter = _FRONT_MATTER.match(text)
    if not matter or not all(map(_FIELD.match, matter[2].split("\n"))):
        return "", text
    title = _TITLE_FIELD.search(matter[2])
    return title[1].strip(" \t\f\"'") if title else "", "\n" * matter[0].count("\n") + text[matter.end() :]


def _prepared(lines: list[str]) -> list[str]:
    """Deals with what must be seen before the marks within lines are removed."""
    prepared, in_code = [], False
    for line in lines:
        if _FENCE.fullmatch(line.rstrip()):
            in_code, line = not in_code, ""
        elif in_code:
            line = _CODE + shielded(line)
        elif _LINK_TARGET.fullmatch(line.rstrip()) or line.strip().upper() in ("[TOC]", "[[_TOC_]]"):
            line = ""
        elif _CONTENTS_ENTRY.fullmatch(line):
            line += " ..... 0"  # As a printed table of contents has it, so that both are recognised alike.
        elif quote := _QUOTE.match(line):
            line = line[quote.end() :]
        elif line.strip("* \t") == "":
            line = ""
        prepared.append(line.removesuffix("\\"))
    return prepared


class _Reader:
    def __init__(self, written: list[str]) -> None:
        self._written = written
        self._lines: list[Line] = []
        self._page_starts: list[int] = []
        """Form feeds divide the pages of a text that was extracted from a PDF."""

    def lines(self) -> list[Line]:
        index = 0
        while index < len(self._written):
            if end := self._table(index):
                index = end
                continue
            for page, text in enumerate(self._written[index].split("\f")):
                if page:
                    self._page_starts.append(len(self._lines))
                for part, piece in enumerate(text.split(BREAK)):
                    if part:
                        self._lines.append(Line("", index + 1))
                    self._read(piece, index + 1)
            index += 1
        pages = [self._lines[start:end] for start, end in pairwise([0, *self._page_starts, len(self._lines)])]
        if self._page_starts:
            pages = [_with_edges(page) for page in pages]
        return [line for page in pages for line in with_columns_in_order(page)]

    def _table(self, start: int) -> int | None:
        """Reads the table that starts here, if one does, and tells where it ends."""
        written = self._written
        if "|" not in written[start] or start + 1 == len(written) or "|" not in written[start + 1]:
            return None
        headed = bool(_TABLE_RULER.fullmatch(written[start + 1]))
        if not headed and not written[start].lstrip().startswith("|"):
            return None
        rows, end = [], start
        while end < len(written) and "|" in written[end]:
            if not _TABLE_RULER.fullmatch(written[end]) or end == start:
                row = written[end].replace(BREAK, " ").strip().removeprefix("|").removesuffix("|")
                rows.append((end + 1, row.split("|")))
            end += 1
        self._lines += [Line("", start + 1), *table_lines(rows, headed=headed), Line("", end)]
        return end

    def _read(self, written: str, place: int) -> None:
        is_code, written = _CODE in written, written.replace(_CODE, "")
        text = written.strip()
        indent = len(written[: len(written) - len(written.lstrip())].expandtabs(4))
        if _UNDERLINE.fullmatch(text) and self._can_be_underlined():
            above = self._lines[-1]
            self._lines[-1] = replace(above, text=undecorated(above.text), level=1 if text[0] in "=═" else 2)
        elif _RULER.fullmatch(text) or not text.strip(BOLD + " \t"):
            self._lines.append(Line("", place))
        elif indent < _CODE_INDENT and (heading := _HEADING.match(text)):
            text = " ".join(undecorated(text[heading.end() :].rstrip("#= \t").lstrip()).split())
            level = len(heading[1] or heading[2]) if len(text) <= LONGEST_HEADING else 0
            self._lines += [Line("", place), Line(text, place, level=level), Line("", place)]
        else:
            self._lines.append(Line(" ".join(text.split()) if is_code else text, place, indent, alone=is_code))

    def _can_be_underlined(self) -> bool:
        line = self._lines[-1] if self._lines else Line("", 0)
        text = line.plain
        is_heading = 0 < len(text) <= LONGEST_HEADING and not text.endswith((".", ",")) and "\t" not in text
        return is_heading and not line.alone and not text.startswith(("- ", "* "))


def _with_edges(page: list[Line]) -> list[Line]:
    filled = [index for index, line in enumerate(page) if line.text]
    edges = filled[:_EDGE_LINES] + filled[-_EDGE_LINES:]
    return [replace(line, at_edge=True) if index in edges else line for index, line in enumerate(page)]
