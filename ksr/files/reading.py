"""Text out of files, however an editor saved them."""

import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from ksr.errors import Fault, KsrError, StorageError
from ksr.messages import files as msg

MB = 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED = ["utf_16_le", "utf_16_be"]
"""A word or two of any text can pass for these, so only whole files may have them."""
_BEYOND_LATIN = re.compile("[^\\0-\u02ff]{100}")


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
    text = _decoded(data, _ENCODINGS + _UNMARKED)
    if text is None or _looks_binary(text):
        raise KsrError(Fault(msg.DAMAGED_TEXT, name))
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if any(all(map(unicodedata.combining, run[0])) for run in _BEYOND_LATIN.finditer(text)):
        raise KsrError(Fault(msg.DAMAGED_TEXT, name))  # Composing so many accents in a row would take minutes.
    return unicodedata.normalize("NFC", text)


def decode_line(line: bytes) -> str:
    """One line from a pipe. What cannot be read becomes a replacement mark."""
    text = _decoded(line, _ENCODINGS)
    return "\ufffd" if text is None else text


def _decoded(data: bytes, encodings: list[str]) -> str | None:
    from charset_normalizer import from_bytes

    # Every encoding that fits is wanted, because the library's own choice is the tidiest text. For a small file with
    # `€` or `→`, that is often the garbled one.
    readings = from_bytes(data, cp_isolation=encodings, threshold=100.0)
    reading = min(
        readings,
        key=lambda each: (_looks_binary(str(each)), [*_ENCODINGS, each.encoding].index(each.encoding)),
        default=None,
    )
    return None if reading is None else str(reading)


def _looks_binary(text: str) -> bool:
    start = text[:4000]
    controls = sum(character < " " and character not in "\t\n\r\f\x1b" for character in start)
    return controls > len(start) / 25 and (controls > 4 or "\0" in start)
