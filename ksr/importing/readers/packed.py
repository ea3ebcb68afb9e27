"""The text of a web page, in the encoding that it declares, or unpacked from a page that was saved as one file."""

import email
import re
from contextlib import suppress
from email.message import Message

import chardet

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB, decode
from ksr.importing.document import TEXT_LIMIT_MB
from ksr.messages import importing as msg

MOST_PARTS = 5000
_USUAL_ENCODING = re.compile(r"(?i)utf|(?:us-)?ascii|windows-1252|iso-?8859-1$")


def page_text(data: bytes, name: str, charset: str | None = None) -> str:
    """A web page may declare an encoding beyond those that any text file may have."""
    found = chardet.detect(data[:4096])
    declared = charset or (found["encoding"] if found["mime_type"] in ("text/html", "text/xml") else None) or "utf-8"
    with suppress(LookupError, UnicodeError):
        data = data if _USUAL_ENCODING.match(declared) else data.decode(declared).encode()
    return decode(data, name)


def saved_page(data: bytes, name: str) -> str:
    """The page with its style sheets, and with its frames as its surroundings."""
    if data.count(b"\n--") > MOST_PARTS or data.lower().count(b"multipart/") > 100:
        raise KsrError(Fault(msg.TOO_MANY_PARTS(limit=MOST_PARTS), name))
    parts = list(email.message_from_bytes(data).walk())

    def texts(kind: str) -> list[str]:
        return [page_text(_content(p), name, p.get_content_charset()) for p in parts if p.get_content_type() == kind]

    page, *frames = texts("text/html") or [""]
    sheets = (_content(part).decode("ascii", "ignore") for part in parts if part.get_content_type() == "text/css")
    styles = "".join(f"<style>{sheet}</style>" for sheet in sheets)[: TEXT_LIMIT_MB * MB]
    return within_limit("".join([page, *(f"<footer>{frame}</footer>" for frame in frames)]), name) + styles


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def within_limit(page: str, name: str) -> str:
    if len(page) > TEXT_LIMIT_MB * MB:
        raise KsrError(Fault(msg.TOO_MUCH_UNPACKED(limit=TEXT_LIMIT_MB), name))
    return f"<!doctype html>{page}"
