"""Telling what kind of file this is, and reading it with the right reader."""

import re
from dataclasses import replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB, read_bytes, read_text
from ksr.importing.document import TEXT_LIMIT_MB, Manuscript
from ksr.importing.readers.repair import repaired, with_icon_marks, with_lost_letters
from ksr.importing.side_files import PDF_LIMIT_MB
from ksr.messages import files as file_msg
from ksr.messages import importing as msg

_WEB_SUFFIXES = (".html", ".htm", ".xhtml")
SUFFIXES = (".pdf", ".md", ".markdown", ".txt", ".docx", ".mhtml", ".mht", ".wiki", ".mediawiki", *_WEB_SUFFIXES)
"""Those by which a rules file is known among other files."""
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".heic", ".heif", ".avif")

_PACKED_LIMIT_MB = 50
_SAVED_PAGE = re.compile(rb"(?:(?:[\w-]+:|[ \t]).*\n)*?(?i:mime-version: ?1|content-type: ?multipart/related)")
_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"%!PS")
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_WEB_PAGE = re.compile(r"\s*(?:<[?!][^<>]*>\s*){0,5}<(?:!doctype html|html|head|body)\b", re.IGNORECASE)
_HASH_HEADING = re.compile(r"(?:\A|\n\n)#{1,6} .*\n(?!# )|^#{2,6} ", re.MULTILINE)
_WIKI_HEADING = re.compile(r"^(={2,6})[^=\n].{0,200}?\1 *$", re.MULTILINE)
_WIKI_SIGN = re.compile(r"'''|\[\[|\{\{|\n\{\||\n# ?\w.*\n# ?\w")


def content_of(path: Path, *photos: Path) -> bytes | str:
    """A PDF's bytes, a PDF made of pictures, or any other file's text. The first bytes decide, since names mislead."""
    start, size = _start_and_size(path)
    is_named_pdf = path.suffix.lower() == ".pdf"
    if start.lstrip().startswith(b"%PDF-") or (is_named_pdf and b"%PDF-" in start):
        if size > PDF_LIMIT_MB * MB:
            raise KsrError(Fault(file_msg.TOO_LARGE(limit=PDF_LIMIT_MB), str(path)))
        return read_bytes(path, PDF_LIMIT_MB)
    if start.startswith(b"PK\x03\x04"):
        from ksr.importing.readers.word import word_page

        return word_page(read_bytes(path, _PACKED_LIMIT_MB), str(path))
    if _SAVED_PAGE.match(start):
        from ksr.importing.readers.packed import saved_page

        return saved_page(read_bytes(path, _PACKED_LIMIT_MB), str(path))
    if start.startswith(_DOCUMENTS):
        raise KsrError(Fault(msg.DOCUMENT, str(path)))
    if start.startswith(_IMAGES) or (start and path.suffix.lower() in (*PICTURE_SUFFIXES, ".svg")) or photos:
        from ksr.importing.readers.pdf.photos import pdf_of

        return pdf_of([path, *photos])
    if start and is_named_pdf:
        raise KsrError(Fault(msg.NOT_A_PDF, str(path)))
    if path.suffix.lower() in _WEB_SUFFIXES or _WEB_PAGE.match(start.decode("latin-1")):
        from ksr.importing.readers.packed import page_text

        return page_text(read_bytes(path, TEXT_LIMIT_MB), str(path))
    return read_text(path, TEXT_LIMIT_MB)


def read_written(text: str, suffix: str) -> Manuscript:
    """Each parser is imported only for its own kind of file."""
    text = with_icon_marks(repaired(text))
    mended = with_lost_letters(text)
    hashes = len(_HASH_HEADING.findall(text))
    if suffix in _WEB_SUFFIXES or _WEB_PAGE.match(text):
        from ksr.importing.readers.web_page import read_web_page

        manuscript = read_web_page(mended)
    elif suffix in (".wiki", ".mediawiki") or (
        _WIKI_SIGN.search(text) and len(_WIKI_HEADING.findall(text)) >= max(hashes, 1)
    ):
        from ksr.importing.readers.wikitext import read_wikitext

        manuscript = read_wikitext(mended)
    else:
        from ksr.importing.readers.markdown import read_markdown

        manuscript = read_markdown(mended, plain=not hashes)
    return manuscript if mended == text else replace(manuscript, doubts=(*manuscript.doubts, msg.LOST_LETTERS))


def _start_and_size(path: Path) -> tuple[bytes, int]:
    """Nothing for a pipe, which can be read only once, or for a file whose reading will name the fault."""
    try:
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(1024), path.stat().st_size
    except OSError:
        pass
    return b"", 0
