"""Text out of files, however an editor saved them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ksr.errors import Fault, KsrError, StorageError
from ksr.messages import files as msg

MB = 1024 * 1024

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BEYOND_LATIN = re.compile("[^\\0-\u02ff]{100}")


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb), str(path))


def read_bytes(path: Path, limit_mb: int) -> bytes:
    with reading(path), path.open("rb") as stream:
        return read_stream(stream, str(path), limit_mb)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn the system's errors into one that names the path and the cause."""
    try:
        yield
        return
    except (FileNotFoundError, NotADirectoryError):
        text = msg.NOT_FOUND
    except IsADirectoryError:
        text = msg.IS_FOLDER
    except PermissionError:
        text = msg.CANNOT_READ(reason=msg.NO_PERMISSION)
    except OSError as error:
        text = msg.CANNOT_READ(reason=error.strerror)
    raise StorageError(Fault(text, str(path)))


def read_stream(stream: BinaryIO, name: str, limit_mb: int) -> bytes:
    data = stream.read(limit_mb * MB + 1)
    if len(data) > limit_mb * MB:
        raise KsrError(Fault(msg.TOO_LARGE(limit=limit_mb), name))
    return data


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252 as text with composed umlauts and `\\n` line ends."""
    return _tidied(_decoded(data.rstrip(b"\x1a"), name), name)


def decode_own(data: bytes, name: str) -> str:
    """The same for what ksr itself wrote and nobody has edited, which is UTF-8."""
    return _tidied(data.decode(), name)


def _tidied(text: str, name: str) -> str:
    text = re.sub("\r\r?\n|\r", "\n", text.replace("\ufeff", ""))
    if any(all(map(unicodedata.combining, run[0])) for run in _BEYOND_LATIN.finditer(text)):
        raise KsrError(Fault(msg.DAMAGED_TEXT, name))  # Composing so many accents in a row would take minutes.
    return unicodedata.normalize("NFC", text)


def decode_line(line: bytes) -> str:
    """One line from a pipe. What cannot be read becomes a replacement mark."""
    try:
        return _decoded(line, "")
    except KsrError:
        return "\ufffd"


def _decoded(data: bytes, name: str) -> str:
    if data.isascii() and b"\0" not in data:  # There is nothing to detect, and the detector takes 0.1 s to load.
        return data.decode()
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    if encoding == "Windows-1252":  # So is a UTF-8 file into which one such byte has strayed.
        import ftfy

        text = ftfy.fix_encoding(data.decode("sloppy-windows-1252"))
        if unread := re.search("[\x80-\x9f]", text):
            raise KsrError(Fault(msg.DAMAGED_TEXT, name, text.count("\n", 0, unread.start()) + 1))
        return text
    try:
        return data.decode(encoding or "undefined")
    except UnicodeError:
        raise KsrError(Fault(msg.DAMAGED_TEXT, name)) from None
