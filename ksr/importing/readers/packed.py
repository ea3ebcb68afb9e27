"""Word files and pages that were saved as one file, each unpacked to the text of a web page."""

import email
import io
import re
import zipfile
from contextlib import suppress
from email.message import Message

import chardet

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB, decode
from ksr.importing.document import TEXT_LIMIT_MB
from ksr.messages import importing as msg

PACKED_LIMIT_MB = 50
_XML_LIMIT_MB = 15
"""mammoth needs about 40 times as much memory."""
_MOST_PARTS = 5000
_STYLES = "\n".join(
    ["p[style-name='Title'] => h1:fresh", "p[style-name='Caption'] => figcaption:fresh"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
    + [f"p.Heading{level} => h{level + 1}:fresh" for level in range(1, 6)]
)
_USUAL_ENCODING = re.compile(r"(?i)utf|(?:us-)?ascii|windows-1252|iso-?8859-1$")
_RUN = re.compile(rb"<w:r[ >](?:(?!<w:r[ >]).)*?</w:r>", re.DOTALL)
_HIDDEN = re.compile(rb'<w:vanish(?: w:val="(?:1|true|on)")? ?/>')


def page_text(data: bytes, name: str, charset: str | None = None) -> str:
    """A web page may declare an encoding beyond those that any text file may have."""
    found = chardet.detect(data[:4096])
    declared = charset or (found["encoding"] if found["mime_type"] in ("text/html", "text/xml") else None) or "utf-8"
    with suppress(LookupError, UnicodeError):
        data = data if _USUAL_ENCODING.match(declared) else data.decode(declared).encode()
    return decode(data, name)


def word_page(data: bytes, name: str) -> str:
    import mammoth  # type: ignore[import-untyped]

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            document = _without_pictures(archive, name)
        options = {"style_map": _STYLES, "include_embedded_style_map": False}
        page = mammoth.convert_to_html(document, convert_image=mammoth.images.img_element(lambda _: {}), **options)
    except KsrError:
        raise
    except Exception:
        raise KsrError(Fault(msg.DAMAGED_WORD_FILE, name)) from None
    body = re.sub(r' <a href="#(?:foot|end)note-ref-\d+">↑</a>', "", page.value)
    return _within_limit(body, name)


def saved_page(data: bytes, name: str) -> str:
    """The page with its style sheets, and with its frames as its surroundings."""
    if data.count(b"\n--") > _MOST_PARTS or data.lower().count(b"multipart/") > 100:
        raise KsrError(Fault(msg.TOO_MANY_PARTS(limit=_MOST_PARTS), name))
    parts = list(email.message_from_bytes(data).walk())

    def texts(kind: str) -> list[str]:
        return [page_text(_content(p), name, p.get_content_charset()) for p in parts if p.get_content_type() == kind]

    page, *frames = texts("text/html") or [""]
    sheets = (_content(part).decode("ascii", "ignore") for part in parts if part.get_content_type() == "text/css")
    styles = "".join(f"<style>{sheet}</style>" for sheet in sheets)[: TEXT_LIMIT_MB * MB]
    return _within_limit("".join([page, *(f"<footer>{frame}</footer>" for frame in frames)]), name) + styles


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _without_pictures(archive: zipfile.ZipFile, name: str) -> io.BytesIO:
    """A copy with only the XML, and without hidden text, which mammoth would show."""
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    if not any(part.filename.startswith("word/document") for part in parts):
        raise KsrError(Fault(msg.DOCUMENT, name))
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > _XML_LIMIT_MB * MB:
        raise KsrError(Fault(msg.TOO_MUCH_UNPACKED(limit=_XML_LIMIT_MB), name))
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as written:
        for part in parts:
            with archive.open(part) as stream:
                xml = stream.read(part.file_size).replace(b"<w:dstrike", b"<w:strike")
            written.writestr(part.filename, _RUN.sub(lambda run: b"" if _HIDDEN.search(run[0]) else run[0], xml))
    return copy


def _within_limit(page: str, name: str) -> str:
    if len(page) > TEXT_LIMIT_MB * MB:
        raise KsrError(Fault(msg.TOO_MUCH_UNPACKED(limit=TEXT_LIMIT_MB), name))
    return f"<!doctype html>{page}"
