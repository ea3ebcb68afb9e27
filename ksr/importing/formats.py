"""Telling what kind of file this is, and reading it with the right reader."""

from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB, read_bytes, read_text
from ksr.games.folder import SIZE_LIMIT_MB
from ksr.importing.markdown import read_markdown
from ksr.importing.model import Manuscript, Progress
from ksr.messages import files as file_msg
from ksr.messages import importing as msg

PDF_LIMIT_MB = 200

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"%!PS")
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\x00", b"MM\x00*")
_IMAGE_SUFFIXES = (".webp", ".heic", ".avif", ".bmp", ".svg")


def read_manuscript(path: Path, progress: Progress) -> Manuscript:
    """The file's first bytes decide, since names mislead."""
    start, size = _start_and_size(path)
    is_named_pdf = path.suffix.lower() == ".pdf"
    if start.lstrip().startswith(b"%PDF-") or (is_named_pdf and b"%PDF-" in start):
        if size > PDF_LIMIT_MB * MB:
            raise KsrError(Fault(file_msg.TOO_LARGE(limit=PDF_LIMIT_MB), str(path)))
        from ksr.importing.pdf import read_pdf

        return read_pdf(read_bytes(path, PDF_LIMIT_MB), str(path), progress)
    if start.startswith(_DOCUMENTS):
        raise KsrError(Fault(msg.DOCUMENT, str(path)))
    if start.startswith(_IMAGES) or (start and path.suffix.lower() in _IMAGE_SUFFIXES):
        raise KsrError(Fault(msg.IMAGE, str(path)))
    if start and is_named_pdf:
        raise KsrError(Fault(msg.NOT_A_PDF, str(path)))
    return read_markdown(read_text(path, SIZE_LIMIT_MB))


def _start_and_size(path: Path) -> tuple[bytes, int]:
    """Nothing for a pipe, which can be read only once, or for a file whose reading will name the fault."""
    try:
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(1024), path.stat().st_size
    except OSError:
        pass
    return b"", 0
