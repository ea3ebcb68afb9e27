"""The blocks of all pages as one text."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from ksr.importing.document import FURNITURE, Area, Block, Role, table_block
from ksr.importing.readers.markers import split_marker, with_minus_signs
from ksr.importing.readers.pdf.geometry import Grid, PrintedBlock, PrintedLine, Typeface, worded
from ksr.importing.readers.pdf.notes import with_notes_in_place
from ksr.importing.readers.pdf.order import in_reading_order
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.pdf.roles import assign_roles
from ksr.importing.readers.pdf.spelling import with_fractions
from ksr.importing.readers.repair import ICON, Hyphenation
from ksr.importing.vocabulary import is_open
from ksr.sentences import ends_sentence


class Story:
    """The blocks of all pages in reading order, with the sentences joined that a column's or a page's end divides."""

    def __init__(self, pages: list[PrintedPage], body: Typeface) -> None:
        self._body = body
        self._levels = assign_roles(pages, self._body)
        self._hyphenation = Hyphenation(block.text for page in pages for block in page.blocks)
        self._read: list[tuple[Block, PrintedBlock]] = []
        self._open_items: list[PrintedBlock] = []
        furniture = []
        for page in pages:
            margins = [PrintedBlock([line], line.order, role=Role.MARGIN) for line in page.margins]
            for printed in (*with_notes_in_place(list(in_reading_order(page, body))), *margins):
                block = replace(self._block(printed, page), recognised=page.is_recognised)
                if not block.text:
                    continue
                if block.role in FURNITURE:
                    furniture.append(block)
                elif not (self._extends_table(block, printed) or self._continues(block, printed)):
                    self._read.append((replace(block, indent=self._depth(block, printed)), printed))
        self.blocks = with_minus_signs([block for block, _ in self._read]) + furniture

    def _text(self, lines: list[PrintedLine]) -> str:
        text = with_fractions(self._hyphenation.joined([line.text for line in lines])) if lines else ""
        text = re.sub(r"(?:[□■·] ?){6,}", ".... ", text)  # The dots of a table of contents.
        return re.sub(r"(?<=\w) (?=[.,](?: [^.]|$))", "", text)

    def _block(self, printed: PrintedBlock, on: PrintedPage) -> Block:
        page = on.number
        areas = (Area(page, *printed.place.turned(-printed.turn).mapped(*on.to_page)),)
        box = printed.box and printed.box + 1000 * page
        if printed.rows and printed.role == Role.TABLE:
            return replace(self._table(printed.rows, page), areas=areas, box=box)
        text = self._text(printed.lines)
        if printed.role != Role.PARAGRAPH:
            text = text.strip(f"{ICON} ") if printed.role == Role.HEADING else text
            return Block(printed.role, text, page, page, self._levels.get(printed, 0), box=box, areas=areas)
        lead = self._lead(printed)
        if printed.label:
            lead = printed.label.rstrip(":") + ":"
            text, lead = lead + text[len(printed.label) :], split_marker(lead)[1]
        marker, text = split_marker(text, printed.marker)
        return Block(
            Role.ITEM if marker else Role.PARAGRAPH, text, page, page, marker=marker, lead=lead, box=box, areas=areas
        )

    def _table(self, grid: Grid, page: int) -> Block:
        first, second = (next(cell for cell in reversed(row) if cell)[0].face for row in grid[:2])
        has_groups = any(one and one is other for one, other in pairwise(grid[0]))
        heads = 2 if has_groups and (grid[0][0] is grid[1][0] or not grid[0][0]) else not first.looks_like(second)
        # A cell across a whole row is said once.
        rows = [[self._text(cell) for cell in (row[:1] if row[0] is row[-1] else row)] for row in grid]
        return table_block(rows, page, page, heads=heads)

    def _extends_table(self, block: Block, printed: PrintedBlock) -> bool:
        """Joins a table to the one that ends the page before, if it has the same columns and no other head."""
        before, source = self._read[-1] if self._read else (block, printed)
        if not (
            block.rows and before.rows and before.last != block.first and len(printed.rows[0]) == len(source.rows[0])
        ):
            return False
        head, *rows = block.rows
        if any(head) and head != before.rows[0]:
            return False
        text, areas = f"{before.text} {block.text}", before.areas + block.areas
        self._read[-1] = replace(before, text=text, rows=(*before.rows, *rows), last=block.last, areas=areas), printed
        return True

    def _lead(self, printed: PrintedBlock) -> str:
        face, body = worded(printed.lines)[0], self._body
        if (not face.bold or body.bold) and face.colour == body.colour and face.family == body.family:
            return ""
        lines: list[PrintedLine] = []
        for line in printed.lines:
            spans = list(
                takewhile(lambda span: span[0].looks_like(face) or not re.search(r"[^\W\d]", span[1]), line.spans)
            )
            lines += [replace(line, spans=spans)] if spans else []
            if len(spans) < len(line.spans):
                break
        return re.sub(r"(?<=[:.]) [^A-Za-z]*$", "", split_marker(self._text(lines))[1])

    def _continues(self, block: Block, printed: PrintedBlock) -> bool:
        """Joins the block to the unfinished one before it. A box, a caption or a footnote may stand between them."""
        for at in reversed(range(len(self._read))[-5:]):
            before, source = self._read[at]
            if (before.level and not before.box) or (source.frame == printed.frame and before.last == block.first):
                return False
            is_done = ends_sentence(before.text) or before.text.endswith(":")
            is_alike = source.face == printed.face and before.box == block.box
            has_size = worded(source.lines)[-1].size == worded(printed.lines)[0].size
            if not before.is_prose or not has_size or (is_done and not is_alike):
                continue
            ends = [line.place.right for line in source.lines[-3:]]
            is_wrapped = ends[1:] and ends[-1] > max(ends) - 3 * source.face.size
            goes_on = block.text[0].islower() or (is_wrapped and source.face == printed.face and not block.lead)
            is_rest = block.role == Role.PARAGRAPH and goes_on
            if is_done or not (is_rest or (is_open(before.text) and block.role in (Role.PARAGRAPH, Role.CAPTION))):
                return False
            text = self._hyphenation.joined([before.text, block.text])
            first, last = min(before.first, block.first), max(before.last, block.last)
            joined = replace(before, text=text, first=first, last=last, areas=before.areas + block.areas)
            self._read[at] = replace(joined, recognised=before.recognised or block.recognised), printed
            return True
        return False

    def _depth(self, block: Block, printed: PrintedBlock) -> int:
        """How many items the block is nested in: those above it in its column that begin a little further left."""
        items = self._open_items
        while items and not (
            block.is_prose
            and 0.5 < (printed.place.left - items[-1].place.left) / printed.face.size < 5
            and items[-1].place.top > printed.place.top
            and (items[-1].frame == printed.frame or block.marker)
            and not printed.marker
        ):
            items.pop()
        depth = len(items)
        items += [printed] if block.marker else []
        return 2 * depth
