"""Text out of files, however an editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from ksr.errors import Fault, KsrError, StorageError
from ksr.messages import files as msg

MB = 1024 * 1024
FORMAT = 1
"""The version of every stored format. A file that names none is version 1."""

_BEYOND_LATIN = re.compile("[^\\0-\u02ff]{100}")
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb), str(path))


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit_mb)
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
    try:
        text = _decoded(data)
    except UnicodeDecodeError:
        raise KsrError(Fault(msg.DAMAGED_TEXT, name)) from None
    if _looks_binary(text):
        raise KsrError(Fault(msg.BINARY, name))
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if any(all(map(unicodedata.combining, run[0])) for run in _BEYOND_LATIN.finditer(text)):
        raise KsrError(Fault(msg.DAMAGED_TEXT, name))  # Composing so many accents in a row would take minutes.
    return unicodedata.normalize("NFC", text)


def check_format(found: str, file: str, line: int | None = None) -> None:
    """Refuse a file from a later release, which this one could only misread."""
    if found != str(FORMAT):
        raise KsrError(Fault(msg.NEWER_FORMAT(found=found[:20], known=FORMAT), file, line))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:400]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) * 0.4 and 0 not in start[1 - offset :: 2]:
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Lines pasted together from two editors can differ in their encoding.
        return "".join(map(decode_line, data.splitlines(keepends=True)))


def decode_line(line: bytes) -> str:
    """UTF-8 if it is that, else Windows-1252."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def _looks_binary(text: str) -> bool:
    start = text[:4000]
    controls = sum(character < " " and character not in "\t\n\r\f\x1b" for character in start)
    return controls > len(start) / 25 and (controls > 4 or "\0" in start)
