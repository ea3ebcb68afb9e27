"""A whole PDF as a manuscript."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import groupby

import pypdfium2 as pdfium

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.importing.document import TEXT_LIMIT_MB, Manuscript, Progress
from ksr.importing.readers.pdf.bookmarks import Bookmark, bookmarks_of, mark_headings
from ksr.importing.readers.pdf.characters import with_true_characters
from ksr.importing.readers.pdf.geometry import Typeface, usual_face
from ksr.importing.readers.pdf.ink import Ink, without_print_profiles
from ksr.importing.readers.pdf.lines import without_doubles
from ksr.importing.readers.pdf.margins import single_pages, take_margins
from ksr.importing.readers.pdf.objects import objects_on, page_with_notes
from ksr.importing.readers.pdf.ocr import Engine
from ksr.importing.readers.pdf.pages import PrintedPage, printed_page
from ksr.importing.readers.pdf.paragraphs import blocks_on_page
from ksr.importing.readers.pdf.story import Story
from ksr.messages import importing as msg
from ksr.messages import pdf as pdf_msg
from ksr.phrases import Phrase
from ksr.spelling import harmless, shortened

PAGE_LIMIT = 500
PAGE_TEXT_LIMIT = 200_000
_FEWEST_LETTERS = 20
PDFIUM = threading.RLock()
"""PDFium must never be used by two threads at once."""


@contextmanager
def opened(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    try:
        with PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
        raise KsrError(Fault(msg.ENCRYPTED if is_locked else msg.DAMAGED_PDF, name)) from None


def read_pdf(data: bytes, name: str, progress: Progress) -> Manuscript:
    # PDFium may read what is left of a cut-off file without a word, and the rules would be incomplete.
    if b"%%EOF" not in data or b"endobj" in data[data.rindex(b"%%EOF") :]:
        raise KsrError(Fault(msg.DAMAGED_PDF, name))
    with opened(without_print_profiles(data), name) as document:
        if len(document) > PAGE_LIMIT:
            raise KsrError(Fault(msg.TOO_MANY_PAGES(limit=PAGE_LIMIT), name))
        pages = list(_pages(document, name, progress))
    for page, lines in zip(pages, with_true_characters([page.lines for page in pages], data), strict=True):
        page.lines = without_doubles(lines)
    with opened(data, name) as document:
        doubts = _read_scans(pages, document, name, progress)
        if any(page.was_turned for page in pages):
            document.save(upright := BytesIO())
            data = upright.getvalue()
        title, bookmarks = _title(document), list(bookmarks_of(document))
    if max((page.letters for page in pages), default=0) < _FEWEST_LETTERS:
        raise KsrError(Fault(pdf_msg.NO_TEXT, name))
    if recognised := [page.number for page in pages if page.is_recognised]:
        doubts.append(pdf_msg.RECOGNISED(pages=_spans(recognised)))
    doubts += [msg.LEFT_OUT_STRUCK] * any(page.has_struck_text for page in pages)
    return Manuscript(_story(pages, bookmarks).blocks, title, tuple(doubts), data, caveats=(msg.PDF_LAYOUT,))


def engine_for(pages: Iterable[int], name: str) -> Engine:
    try:
        return Engine()
    except ImportError:
        raise KsrError(Fault(pdf_msg.NEEDS_OCR(pages=_spans(pages)), name)) from None


def _pages(document: pdfium.PdfDocument, name: str, progress: Progress) -> Iterator[PrintedPage]:
    size = done = 0
    before = None
    for index in range(len(document)):
        page = _page(drawn := page_with_notes(document, index), index + 1, name)
        # PDFium keeps fonts and colour profiles only while a page that uses them is open.
        if before:
            before.close()
        before = drawn
        if (size := size + sum(len(text) for line in page.lines for _, text in line.spans)) > TEXT_LIMIT_MB * MB:
            raise KsrError(Fault(msg.TOO_MUCH_TEXT(limit=TEXT_LIMIT_MB), name))
        if not page.may_be_scan:
            progress(done := done + 1, len(document))
        yield page


def _read_scans(pages: list[PrintedPage], document: pdfium.PdfDocument, name: str, progress: Progress) -> list[Phrase]:
    """Replaces the pages that show more than they hold, and says which stay unread."""
    doubtful = [page for page in pages if page.may_be_scan]
    typed = [page for page in pages if page.lines and not page.may_be_scan]
    # In a book that has text, a picture with no sign of print is a cover or an illustration.
    scans = [page for page in doubtful if page.has_print or not typed]
    engine, unread = None, []
    try:
        engine = engine_for((page.number for page in scans), name) if scans else None
    except KsrError:
        if not typed:
            raise
        unread = [page.number for page in scans]
    body = _body_face(typed) if typed else Typeface("", (0, 0, 0), 10, False)
    for done, page in enumerate(doubtful, len(pages) - len(doubtful) + 1):
        if engine and page in scans:
            from ksr.importing.readers.pdf.scans import recognised_page

            with closing(document[page.number - 1]) as drawn:
                read = recognised_page(page.number, drawn, engine, body)
            pages[page.number - 1] = read if read and read.letters > 1.2 * page.letters + 10 else page
        progress(done, len(pages))
    empty = [page.number for page in pages if not page.letters and page.number not in unread]
    doubts = ((pdf_msg.UNREAD_PAGES, unread), (pdf_msg.PAGES_WITHOUT_TEXT, empty))
    return [doubt(pages=_spans(numbers)) for doubt, numbers in doubts if numbers]


def _spans(pages: Iterable[int]) -> str:
    """`1–3, 7`."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    return shortened(", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs), 200)


def _page(page: pdfium.PdfPage, number: int, name: str) -> PrintedPage:
    objects = objects_on(page)
    # PDFium needs over 200 bytes for each character, and ends the process if it cannot have them.
    if sum(each.characters for each in objects) > PAGE_TEXT_LIMIT:
        raise KsrError(Fault(pdf_msg.DENSE_PAGE(page=number, limit=PAGE_TEXT_LIMIT), name))
    return printed_page(number, page, Ink(page, objects))


def _title(document: pdfium.PdfDocument) -> str:
    try:
        return harmless(document.get_metadata_value("Title"))
    except UnicodeDecodeError:
        return ""


def _body_face(pages: list[PrintedPage]) -> Typeface:
    lines = [line for page in pages for line in page.lines]
    # Pages of backers' names may hold more text than all the rules.
    prose = [line for line in lines if sum(word.islower() for word in line.text.split()) > 1 + line.text.count(",")]
    return usual_face(prose or lines)


def _story(pages: list[PrintedPage], bookmarks: list[Bookmark]) -> Story:
    body = _body_face(pages)
    take_margins(pages, body)
    pages = single_pages(pages)
    for page in pages:
        page.blocks = blocks_on_page(page)
    mark_headings(pages, bookmarks)
    return Story(pages, body)
