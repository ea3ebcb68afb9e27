"""A whole PDF as a manuscript."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.importing.document import TEXT_LIMIT_MB, Manuscript, Progress
from ksr.importing.readers.pdf.bookmarks import Bookmark, bookmarks_of, mark_headings
from ksr.importing.readers.pdf.characters import with_true_characters
from ksr.importing.readers.pdf.geometry import usual_face
from ksr.importing.readers.pdf.ink import Ink
from ksr.importing.readers.pdf.lines import without_doubles
from ksr.importing.readers.pdf.margins import single_pages, take_margins
from ksr.importing.readers.pdf.objects import objects_on, page_with_notes
from ksr.importing.readers.pdf.pages import PrintedPage, printed_page
from ksr.importing.readers.pdf.paragraphs import blocks_on_page
from ksr.importing.readers.pdf.story import Story
from ksr.messages import importing as msg
from ksr.messages import pdf as pdf_msg
from ksr.spelling import harmless, shortened

PAGE_LIMIT = 500
PAGE_TEXT_LIMIT = 200_000
_FEWEST_LETTERS = 20
_PDFIUM = threading.RLock()
"""PDFium must never be used by two threads at once."""


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise KsrError(Fault(msg.ENCRYPTED if is_locked else msg.DAMAGED_PDF, name)) from None


def read_pdf(data: bytes, name: str, progress: Progress) -> Manuscript:
    # PDFium may read what is left of a cut-off file without a word, and the rules would be incomplete.
    if b"%%EOF" not in data or b"endobj" in data[data.rindex(b"%%EOF") :]:
        raise KsrError(Fault(msg.DAMAGED_PDF, name))
    pages, size = [], 0
    with opened(data, name) as document:
        if len(document) > PAGE_LIMIT:
            raise KsrError(Fault(msg.TOO_MANY_PAGES(limit=PAGE_LIMIT), name))
        for index in range(len(document)):
            pages.append(_page(document, index, name))
            if (
                size := size + sum(len(text) for line in pages[-1].lines for _, text in line.spans)
            ) > TEXT_LIMIT_MB * MB:
                raise KsrError(Fault(msg.TOO_MUCH_TEXT(limit=TEXT_LIMIT_MB), name))
            progress(index + 1, len(document))
        title, bookmarks = _title(document), list(bookmarks_of(document))
    for page, lines in zip(pages, with_true_characters([page.lines for page in pages], data), strict=True):
        page.lines = without_doubles(lines)
    counts = [sum(sum(map(str.isalpha, line.text)) for line in page.lines) for page in pages]
    if max(counts, default=0) < _FEWEST_LETTERS:
        raise KsrError(Fault(msg.SCANNED, name))
    doubts = [msg.LEFT_OUT_STRUCK] * any(page.has_struck_text for page in pages)
    if blank := [str(number) for number, count in enumerate(counts, 1) if not count]:
        doubts.append(msg.PAGES_WITHOUT_TEXT(pages=shortened(", ".join(blank), 60)))
    return Manuscript(_story(pages, bookmarks).blocks, title, tuple(doubts), data, caveats=(msg.PDF_LAYOUT,))


def _page(document: pdfium.PdfDocument, index: int, name: str) -> PrintedPage:
    with closing(page_with_notes(document, index)) as page:
        objects = objects_on(page)
        # PDFium needs over 200 bytes for each character, and ends the process if it cannot have them.
        sides = (sorted((each.place.width, each.place.height)) for each in objects if each.is_text)
        if sum(2 * long / max(short, long / 5000, 0.01) for short, long in sides) > PAGE_TEXT_LIMIT:
            raise KsrError(Fault(pdf_msg.DENSE_PAGE(page=index + 1, limit=PAGE_TEXT_LIMIT), name))
        return printed_page(index + 1, page, objects, Ink(page, objects))


def _title(document: pdfium.PdfDocument) -> str:
    try:
        return harmless(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return ""


def _story(pages: list[PrintedPage], bookmarks: list[Bookmark]) -> Story:
    lines = [line for page in pages for line in page.lines]
    # Pages of backers' names may hold more text than all the rules.
    prose = [line for line in lines if sum(word.islower() for word in line.text.split()) > 1 + line.text.count(",")]
    body = usual_face(prose or lines)
    take_margins(pages, body)
    pages = single_pages(pages)
    for page in pages:
        page.blocks = blocks_on_page(page)
    mark_headings(pages, bookmarks)
    return Story(pages, body)
