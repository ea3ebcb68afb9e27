"""What a plain text shows only by where its words stand: page margins, columns and tables."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from ksr.importing.document import Block, Role, table_block
from ksr.importing.vocabulary import PAGE_NUMBER

_PAGE_MARK = re.compile(r"(?:[-–—|·•(\[\t]|  ) ?(?:seite|page) \d{1,3} ?(?:von|of|/) ?\d{1,3}[)\]]?$", re.IGNORECASE)
_NO_MARGIN = re.compile(r"^(?:phase|runde|round|step|schritt) \d|^[-•*+] \w|[a-z]{2}[.:]$", re.IGNORECASE)
_DIVIDERS = {"\t": "\t", "\n|": r"\|", "\n+-": r"\|", "\n+=": r"\|", "   ": " {3,}"}
_GUTTER = re.compile(r"(?<=\S) {3,}(?=\S.{24})")


@dataclass(frozen=True, slots=True)
class TypedLine:
    """A line of running text, which may be a whole paragraph or a wrapped part of one."""

    text: str
    number: int
    indent: int = 0
    apart: bool = True
    """A blank line or markup divides it from the line before."""
    marker: str = ""
    lead: str = ""
    box: int = 0


def margin_pattern(text: str) -> str:
    """What a header or footer has in common with its likes on other pages. Empty for a sentence or a step."""
    if len(text) > 150 or _NO_MARGIN.search(text):
        return ""
    return re.sub(r"\d+", "0", " ".join(text.casefold().split()))


def without_margins(text: str) -> tuple[list[str], list[Block]]:
    """The lines, with blanks for page numbers, headers and footers, and those. Form feeds divide the pages."""
    lines = text.split("\n")
    edges: set[int] = set()
    if "\f" in text:
        filled = [index for index, line in enumerate(lines) if line.strip() or "\f" in line]
        breaks = [0, *(at for at, index in enumerate(filled) if "\f" in lines[index]), len(filled)]
        edges = {index for at in breaks for index in filled[max(at - 2, 0) : at + 2]}
    patterns = {index: margin_pattern(lines[index].strip()) for index in edges}
    counts, everywhere = Counter(patterns.values()), Counter(margin_pattern(line.strip()) for line in lines if edges)
    margins = []
    for index, line in enumerate(lines):
        pattern, words = patterns.get(index), line.strip()
        recurs = pattern and counts[pattern] >= max(2, 0.6 * everywhere[pattern])
        if recurs or (len(words) < 100 and (PAGE_NUMBER.fullmatch(words) or _PAGE_MARK.search(words))):
            margins.append(Block(Role.MARGIN, " ".join(words.split()), index + 1, index + 1))
            # The header that opens a file is its title too.
            is_title = len(margins) == 1 and not "".join(lines[:index]).strip() and not PAGE_NUMBER.fullmatch(words)
            lines[index] = _PAGE_MARK.sub("", words) if is_title and not words.isdecimal() else ""
    return [line.replace("\f", "") for line in lines], margins


def with_columns_in_order(lines: list[TypedLine]) -> list[TypedLine]:
    """Text that was extracted with its layout has two columns side by side in each line."""
    starts = [
        (line.indent + gap.end(), line.text[gap.end()].islower() or line.text[0].islower())
        for line in lines
        for gap in _GUTTER.finditer(line.text, 25, 200)
    ]
    # A table's cells begin a text each, where columns go on in mid-sentence.
    gutter, count = next(iter(Counter(start for start, goes_on in starts if goes_on).most_common(1)), (0, 0))
    if count < 3:
        return lines
    ordered: list[TypedLine] = []
    padded = ((line, " " * line.indent + line.text) for line in lines)
    for crosses, group in groupby(padded, key=lambda pair: bool(pair[1][gutter - 2 : gutter].strip())):
        run = list(group)
        for side in [slice(None)] if crosses else [slice(gutter), slice(gutter, None)]:
            for (line, text), (_, above) in zip(run, [run[0], *run], strict=False):
                if part := text[side].strip():
                    indent, apart = text[side].index(part), line.apart or not above[side].strip()
                    ordered.append(replace(line, text=part, indent=indent, apart=apart))
    return ordered


def with_tables(lines: list[TypedLine]) -> Iterator[Block | TypedLine]:
    """Lines in a row whose cells are divided by tabs, bars or wide gaps."""
    for divider, group in groupby(lines, key=_divider):
        run = list(group)
        filled = (line.text for line in run if divider and re.search(r"[^-:|+= \t]", line.text))
        rows = [re.split(divider, text.strip("|")) for text in filled]
        rows = (divider == " {3,}" and _under_labels(run)) or rows
        if len(rows) > 1 and _is_table(run, rows, divider):
            has_words = len(rows[0]) > 2 and not any(map(str.isdigit, "".join(rows[0])))
            yield table_block(
                rows, run[0].number, run[-1].number, heads=has_words or bool(run[0].lead and not run[1].lead)
            )
        else:
            yield from (replace(line, text=line.text.replace("\t", " ")) for line in run)


def _under_labels(lines: list[TypedLine]) -> list[list[str]]:
    """With a blank for each cell that is missing. Nothing unless every cell stands under a label of its own."""
    cells = [list(re.finditer(r"\S+(?: {1,2}\S+)*", " " * line.indent + line.text)) for line in lines]
    rows = [
        [[cell[0] for cell in row if cell.start() < label.end() and label.start() < cell.end()] for label in cells[0]]
        for row in (cells if 2 < len(cells[0]) < 20 else ())
    ]
    found = [["".join(each[:1]) for each in row] for row in rows]
    return found if [list(filter(None, row)) for row in found] == [[cell[0] for cell in row] for row in cells] else []


def _divider(line: TypedLine) -> str:
    return "" if line.marker else next((each for sign, each in _DIVIDERS.items() if sign in f"\n{line.text}"), "")


def _is_table(lines: list[TypedLine], rows: list[list[str]], divider: str) -> bool:
    # A tab also follows a bullet, a number or a count; and labels with their colons need no table.
    if any(len(row) < 3 and (len(row[0].strip(" .)")) < 3 or row[0].endswith(":")) for row in rows[:2]):
        return divider == r"\|"
    if divider != " {3,}":
        return True
    is_justified = len({line.indent + len(line.text) for line in lines}) == 1 and len(lines[0].text) > 50
    return len(set(map(len, rows))) == 1 and not (is_justified and any(line.text[0].islower() for line in lines))
