"""A whole PDF as a manuscript."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import pairwise, takewhile

import pypdfium2 as pdfium

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.games.folder import SIZE_LIMIT_MB
from ksr.importing.document import FURNITURE, Area, Block, Manuscript, Progress, Role, table_block
from ksr.importing.readers.markers import split_marker, with_minus_signs
from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import Grid, PrintedBlock, PrintedLine, worded
from ksr.importing.readers.pdf.glyphs import PageText
from ksr.importing.readers.pdf.order import in_reading_order
from ksr.importing.readers.pdf.paragraphs import blocks_on_page
from ksr.importing.readers.pdf.roles import PrintedPage, assign_roles, body_face
from ksr.importing.readers.repair import Hyphenation, with_ligatures
from ksr.importing.vocabulary import is_open
from ksr.messages import importing as msg
from ksr.sentences import ends_sentence
from ksr.spelling import harmless, shortened

PAGE_LIMIT = 500
_FEWEST_LETTERS = 20


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise KsrError(Fault(msg.ENCRYPTED if is_locked else msg.DAMAGED_PDF, name)) from None


def read_pdf(data: bytes, name: str, progress: Progress) -> Manuscript:
    # PDFium may read what is left of a cut-off file without a word, and the rules would be incomplete.
    if b"%%EOF" not in data or b"endobj" in data[data.rindex(b"%%EOF") :]:
        raise KsrError(Fault(msg.DAMAGED_PDF, name))
    pages, stamps, doubts, size = [], [], {msg.PDF_LAYOUT: None}, 0
    with opened(data, name) as document:
        if len(document) > PAGE_LIMIT:
            raise KsrError(Fault(msg.TOO_MANY_PAGES(limit=PAGE_LIMIT), name))
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as page:
                artwork = Artwork(page)
                text = PageText(page, artwork)
                pages.append(PrintedPage(number, artwork.visible, _blocks(text, artwork)))
            stamps += [Block(Role.LABEL, harmless(words), number, number) for words in text.slanted]
            doubts |= {msg.LEFT_OUT_STRUCK: None} if text.has_struck_text else {}
            if (size := size + sum(len(block.text) for block in pages[-1].blocks)) > SIZE_LIMIT_MB * MB:
                raise KsrError(Fault(msg.TOO_MUCH_TEXT(limit=SIZE_LIMIT_MB), name))
            progress(number, len(document))
        title = _title(document)
    texts = [" ".join(block.text for block in page.blocks) for page in pages]
    counts = [sum(map(str.isalpha, text)) for text in texts]
    if max(counts, default=0) < _FEWEST_LETTERS or sum(text.count("\ufffd") for text in texts) > 3 * sum(counts):
        raise KsrError(Fault(msg.SCANNED, name))
    if blank := [str(number) for number, count in enumerate(counts, 1) if not count]:
        doubts[msg.PAGES_WITHOUT_TEXT(pages=shortened(", ".join(blank), 60))] = None
    return Manuscript(_Story(pages).blocks + stamps, title, tuple(doubts), data)


def _title(document: pdfium.PdfDocument) -> str:
    try:
        return harmless(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return ""


def _blocks(text: PageText, artwork: Artwork) -> list[PrintedBlock]:
    """Text that is turned another way than most of the page is laid out by itself."""
    blocks = []
    for turn, lines in sorted(text.lines.items(), key=lambda pair: -sum(len(line.text) for line in pair[1])):
        for block in blocks_on_page(lines, artwork, turn):
            block.turn, block.box = turn, artwork.box_of(block.place.turned(-turn))
            blocks.append(block)
    return blocks


class _Story:
    """The blocks of all pages in reading order, with the sentences joined that a column's or a page's end divides."""

    def __init__(self, pages: list[PrintedPage]) -> None:
        self._body = body_face(pages)
        self._levels = assign_roles(pages, self._body)
        self._hyphenation = Hyphenation(block.text for page in pages for block in page.blocks)
        self._read: list[tuple[Block, PrintedBlock]] = []
        self._open_items: list[PrintedBlock] = []
        furniture = []
        for page in pages:
            for turn in dict.fromkeys(block.turn for block in page.blocks):
                for printed in in_reading_order([block for block in page.blocks if block.turn == turn], self._body):
                    block = self._block(printed, page.number)
                    if block.role in FURNITURE:
                        furniture.append(block)
                    elif block.text and not self._continues(block, printed):
                        self._read.append((replace(block, indent=self._depth(block, printed)), printed))
        self.blocks = with_minus_signs([block for block, _ in self._read]) + furniture

    def _text(self, lines: list[PrintedLine]) -> str:
        text = with_ligatures(self._hyphenation.joined([line.text for line in lines])) if lines else ""
        return re.sub(r"(?<=\w) (?=[.,](?: [^.]|$))", "", text)

    def _block(self, printed: PrintedBlock, page: int) -> Block:
        areas = (Area(page, *printed.place.turned(-printed.turn)),)
        box = printed.box and printed.box * (PAGE_LIMIT + 1) + page
        if printed.rows and printed.role == Role.TABLE:
            return replace(self._table(printed.rows, page), areas=areas, box=box)
        text = self._text(printed.lines)
        if printed.role != Role.PARAGRAPH:
            return Block(printed.role, text, page, page, self._levels.get(printed, 0), box=box, areas=areas)
        marker, text = split_marker(text, printed.marker)
        role = Role.ITEM if marker else Role.PARAGRAPH
        return Block(role, text, page, page, marker=marker, lead=self._lead(printed), box=box, areas=areas)

    def _table(self, grid: Grid, page: int) -> Block:
        first, second = (next(cell for cell in reversed(row) if cell)[0].face for row in grid[:2])
        has_groups = any(one and one is other for one, other in pairwise(grid[0]))
        heads = 2 if has_groups and (grid[0][0] is grid[1][0] or not grid[0][0]) else not first.looks_like(second)
        # A cell across a whole row is said once.
        rows = [[self._text(cell) for cell in (row[:1] if row[0] is row[-1] else row)] for row in grid]
        return table_block(rows, page, page, heads=heads)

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
            is_wrapped = source.lines[1:] and source.lines[-1].place.right > source.place.right - 3 * source.face.size
            goes_on = block.text[0].islower() or (is_wrapped and source.face == printed.face and not block.lead)
            roles = (Role.PARAGRAPH, Role.CAPTION) if is_open(before.text) else (Role.PARAGRAPH,) if goes_on else ()
            if is_done or block.role not in roles:
                return False
            text = self._hyphenation.joined([before.text, block.text])
            self._read[at] = replace(before, text=text, last=block.last, areas=before.areas + block.areas), printed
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
