"""The text of a PDF's pages, with position and type size. The only importer of pdfminer."""

import io
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTFigure, LTItem
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.games.folder import SIZE_LIMIT_MB
from ksr.importing.columns import Run
from ksr.importing.margins import Page
from ksr.importing.model import BOLD, Manuscript, Progress, first_few
from ksr.importing.pages import lines_of
from ksr.importing.repair import repaired
from ksr.messages import importing as msg
from ksr.phrases import Phrase

PAGE_LIMIT = 500

_BOLD_FONT = re.compile(r"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_SYMBOL_FONT = re.compile(r"dingbat|wingding|webding", re.IGNORECASE)
_FEWEST_LETTERS = 20

# Without a handler, Python prints pdfminer's warnings about harmless flaws to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


def read_pdf(data: bytes, name: str, progress: Progress) -> Manuscript:
    try:
        pages = _pages(data, progress)
    except KsrError as error:
        raise KsrError(Fault(error.faults[0].text, name)) from None
    except PDFEncryptionError:
        raise KsrError(Fault(msg.ENCRYPTED, name)) from None
    except Exception as error:  # On a damaged file pdfminer raises anything from KeyError to RecursionError.
        raise KsrError(Fault(msg.DAMAGED_PDF, name)) from error
    counts = [sum(character.isalpha() for run in page.runs for character in run.text) for page in pages]
    lost = sum(run.text.count("\ufffd") for page in pages for run in page.runs)
    if max(counts) < _FEWEST_LETTERS or lost > sum(counts):
        raise KsrError(Fault(msg.SCANNED, name))
    doubts = [msg.PDF_LAYOUT]
    if blank := [Phrase.same(str(number)) for number, count in enumerate(counts, 1) if not count]:
        doubts.append(msg.PAGES_WITHOUT_TEXT(pages=first_few(blank, 10)))
    return Manuscript(lines_of(pages), paged=True, doubts=tuple(doubts))


def _pages(data: bytes, progress: Progress) -> list[Page]:
    # pdfminer reads what is left of a cut-off file without a word, and the rules would be incomplete.
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-4096:]:
        raise KsrError(msg.DAMAGED_PDF)
    document = PDFDocument(PDFParser(io.BytesIO(data)))
    sheets = list(islice(PDFPage.create_pages(document), PAGE_LIMIT + 1))
    if not sheets or len(sheets) > PAGE_LIMIT:
        raise KsrError(msg.TOO_MANY_PAGES(limit=PAGE_LIMIT) if sheets else msg.DAMAGED_PDF)
    resources = PDFResourceManager()
    # pdfminer's own layout analysis takes quadratic time on a page, and mixes up columns with narrow gutters.
    device = PDFPageAggregator(resources, laparams=None)
    interpreter = PDFPageInterpreter(resources, device)
    pages, size = [], 0
    for number, sheet in enumerate(sheets, 1):
        interpreter.process_page(sheet)
        layout = device.get_result()
        pages.append(Page(list(_runs(_characters(layout))), layout.height))
        size += sum(len(run.text) for run in pages[-1].runs)
        if size > SIZE_LIMIT_MB * MB:
            raise KsrError(msg.TOO_MUCH_TEXT(limit=SIZE_LIMIT_MB))
        progress(number, len(sheets))
    return pages


def _characters(items: Iterable[LTItem]) -> Iterator[LTChar]:
    for item in items:
        if isinstance(item, LTChar):
            yield item
        elif isinstance(item, LTFigure):
            yield from _characters(item)


def _runs(characters: Iterable[LTChar]) -> Iterator[Run]:
    """Characters in the order in which they are drawn, until one jumps. Shadows draw a text twice."""
    seen: set[tuple[str, int, int]] = set()
    group: list[LTChar] = []
    for character in [*characters, None]:
        if group and (character is None or not _follows(group[-1], character)):
            run = _run(group)
            if run and (key := (run.text, round(run.left / 4), round(run.base / 4))) not in seen:
                seen.add(key)
                yield run
            group = []
        if character:
            group.append(character)


def _is_turned(character: LTChar) -> bool:
    return abs(character.matrix[1]) > abs(character.matrix[0])


def _gap(before: LTChar, after: LTChar) -> float:
    """The space between two characters along their line, in multiples of the type size."""
    if _is_turned(after):
        return max(after.y0 - before.y1, before.y0 - after.y1) / max(after.width, 1)
    return (after.x0 - before.x1) / max(after.size, before.size, 1)


def _follows(before: LTChar, after: LTChar) -> bool:
    if _is_turned(before) or _is_turned(after):
        return _is_turned(before) == _is_turned(after) and abs(before.x0 - after.x0) < 2 and _gap(before, after) < 1
    is_level = abs(after.matrix[5] - before.matrix[5]) < 0.5 * max(after.size, before.size)
    return is_level and -0.6 < _gap(before, after) < 0.9


def _run(group: list[LTChar]) -> Run | None:
    inked = [character for character in group if character.get_text().strip()]
    if not inked:
        return None
    parts: list[str] = []
    is_bold, space = False, ""
    for before, character in zip([group[0], *group], group, strict=False):
        text = _text(character)
        if not text.strip() or _gap(before, character) > 0.15:
            space = " " if parts else ""
        if text.strip():
            turns = bool(_BOLD_FONT.search(str(character.fontname))) != is_bold
            parts += [BOLD * (turns and is_bold), space, BOLD * (turns and not is_bold), text]
            is_bold, space = is_bold != turns, ""
    text = BOLD.join(map(repaired, "".join(parts).split(BOLD))) + BOLD * is_bold
    middle = sorted(inked, key=lambda character: character.size)[len(inked) // 2]
    size = round((middle.width if _is_turned(middle) else middle.size) * 2) / 2
    return Run(text, min(c.x0 for c in inked), max(c.x1 for c in inked), middle.matrix[5], size, _is_turned(middle))


def _text(character: LTChar) -> str:
    text = character.get_text()
    if text == "(cid:127)" or (_SYMBOL_FONT.search(str(character.fontname)) and text.strip()):
        return "•"  # Code 127 is a bullet in the standard fonts, though their tables omit it.
    return "\ufffd" if text.startswith("(cid:") or text == BOLD else text
