"""A Word file as a web page. mammoth converts it, once its XML has what mammoth would lose or wrongly show."""

import io
import re
import zipfile
from collections import Counter

import mammoth  # type: ignore[import-untyped]

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.importing.readers.packed import MOST_PARTS, within_limit
from ksr.messages import importing as msg

_XML_LIMIT_MB = 15
"""mammoth needs about 40 times as much memory."""
_STYLES = "\n".join(
    ["p[style-name='Title'] => h1:fresh", "p[style-name='Caption'] => figcaption:fresh"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
    + [f"p.Heading{level} => h{level + 1}:fresh" for level in range(1, 6)]
)
_RUN = re.compile(rb"<w:r[ >](?:(?!<w:r[ >]).)*?</w:r>", re.DOTALL)
_LOOK = re.compile(rb"<w:pPr>(?:(?!<w:pPr>).)*?</w:pPr>", re.DOTALL)
_STYLED = re.compile(rb'<w:[pr]Style w:val="([^"]*)" ?/>')
_FORMULA = re.compile(rb"<m:oMath[ >](?:(?!<m:oMath[ >]).)*?</m:oMath>", re.DOTALL)
_HIDDEN = re.compile(rb'<w:vanish(?: w:val="(?:1|true|on)")? ?/>')
_WHITE = re.compile(rb'(?i)<w:color w:val="FFFFFF"')
_PAINT = re.compile(rb'(?i)<w:shd [^<>]*fill="(?!auto|FFFFFF)|<w:highlight')
_BACKDROP = re.compile(rb"<w:background|<wp:anchor|<w:pict")
_NOTE = re.compile(r'(?:<sup>)?<a href="#((?:foot|end)note-\d+)"[^<>]*>\[\d+\]</a>(?:</sup>)?')
_WRAPPER = re.compile(rb"</?(?:w:fldSimple|m:oMathPara)\b[^<>]*>")
_SIGNS = {b"<m:num>": b" (", b"<m:den>": b")/(", b"</m:den>": b")", b"<m:sup>": b"^(", b"</m:sup>": b")"}
_SIGNS |= {b"<m:d>": b"(", b"</m:d>": b")", b"<m:rad>": "√(".encode(), b"</m:rad>": b")"}


def word_page(data: bytes, name: str) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            document, margins = _prepared(archive, name)
        options = {"style_map": _STYLES, "include_embedded_style_map": False}
        page = mammoth.convert_to_html(document, convert_image=mammoth.images.img_element(lambda _: {}), **options)
    except KsrError:
        raise
    except Exception:
        raise KsrError(Fault(msg.DAMAGED_WORD_FILE, name)) from None
    body = re.sub(r"<li>⟦(\d+)⟧", r'<li value="\1">', _with_notes_in_place(page.value))
    return within_limit(re.sub(r"⟦\d+⟧", "", body) + margins, name)


def _with_notes_in_place(page: str) -> str:
    """A footnote belongs to the rule that points to it, so it moves there, in brackets."""
    body, *listed = re.split(r'<li id="((?:foot|end)note-\d+)">', page)
    texts = (re.sub(r"</?(?:p|li|ol|ul)>|<a [^<>]*>↑</a>", " ", note).strip() for note in listed[1::2])
    notes = dict(zip(listed[::2], texts, strict=True))
    return _NOTE.sub(lambda mark: f" ({note})" if (note := notes.pop(mark[1], "")) else "", body.removesuffix("<ol>"))


def _prepared(archive: zipfile.ZipFile, name: str) -> tuple[io.BytesIO, str]:
    """A copy with only the XML, and the text of the headers and footers."""
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    if not any(part.filename.startswith("word/document") for part in parts):
        raise KsrError(Fault(msg.DOCUMENT, name))
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > _XML_LIMIT_MB * MB:
        raise KsrError(Fault(msg.TOO_MUCH_UNPACKED(limit=_XML_LIMIT_MB), name))
    copy, margins = io.BytesIO(), b""
    contents = {part.filename: _content(archive, part) for part in parts}
    sheet = contents.get("word/styles.xml", b"")
    styles, is_white = _styles(sheet), not any(map(_BACKDROP.search, contents.values()))
    with zipfile.ZipFile(copy, "w") as written:
        for part in parts:
            xml = _WRAPPER.sub(b"", contents[part.filename])
            xml = _without_white(xml, sheet) if is_white and part.filename.startswith("word/document") else xml
            xml = _STYLED.sub(lambda use: styles.get(use[1], use[0]), xml).replace(b"<w:dstrike", b"<w:strike")
            xml = _FORMULA.sub(_formula, _RUN.sub(lambda run: b"" if _is_hidden(run[0]) else run[0], xml))
            written.writestr(part.filename, _with_counts(xml) if part.filename.startswith("word/document") else xml)
            for line in xml.split(b"</w:p>") if re.match(r"word/(?:head|foot)er", part.filename) else ():
                margins += b"<footer>%s</footer>" % b"".join(re.findall(rb"<w:t(?: [^<>]*)?>([^<]*)", line))
    return copy, margins.decode(errors="replace")


def _content(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as stream:
        return stream.read(part.file_size)


def _styles(xml: bytes) -> dict[bytes, bytes]:
    """What to write for each of the writer's own styles that makes a heading, or hides or strikes out words."""
    found: dict[bytes, bytes] = {}
    for style in xml.split(b"<w:style ")[1:]:
        name, base = (re.search(rb'%s="([^"]*)"' % key, style) for key in (b"w:styleId", b"<w:basedOn w:val"))
        level = re.search(rb'outlineLvl w:val="([0-4])"', style)
        look = re.search(rb'<w:(?:vanish|d?strike)(?: w:val="(?:1|true|on)")? ?/>', style)
        if name and level:
            found[name[1]] = b'<w:pStyle w:val="Heading%d"/>' % (int(level[1]) + 1)
        elif name and look and b'w:type="character"' in style:
            found[name[1]] = look[0]
        elif name and base and base[1] in found and b"outlineLvl" not in style:
            found[name[1]] = found[base[1]]
    return found


def _is_hidden(run: bytes) -> bool:
    ink = re.search(rb'<w:color w:val="(\w+)"', run)
    ground = re.search(rb'<w:highlight w:val="(\w+)"', run) or re.search(rb'<w:shd [^<>]*fill="(?!auto)(\w+)"', run)
    return bool(_HIDDEN.search(run) or (ink and ground and ink[1] == ground[1].replace(b"black", b"000000")))


def _without_white(xml: bytes, sheet: bytes) -> bytes:
    """White words are seen only on a colour: their own, their paragraph's, or one within their table."""
    painted = {
        style.partition(b'styleId="')[2].partition(b'"')[0]
        for style in sheet.split(b"<w:style ")
        if _PAINT.search(style)
    }
    kept = []
    for part in re.split(rb"(?=<w:tbl>)|(?<=</w:tbl>)", xml):
        for piece in [part] if b"</w:tc>" in part else re.split(rb"(?<=</w:p>)", part):
            is_seen = _PAINT.search(piece) or painted.intersection(re.findall(rb'Style w:val="([^"]*)"', piece))
            kept.append(piece if is_seen else _RUN.sub(lambda run: b"" if _WHITE.search(run[0]) else run[0], piece))
    return b"".join(kept)


def _formula(found: re.Match[bytes]) -> bytes:
    """Written on one line, as in `(n+1)/2`."""
    text = re.sub(rb"<[^<>]*>", lambda tag: _SIGNS.get(tag[0], b""), found[0])
    return _run(re.sub(rb"(?<!\w)\((\w+)\)", rb"\1", text))


def _with_counts(xml: bytes) -> bytes:
    """A list counts on after a paragraph that interrupts it, and a paragraph with an outline level is a heading."""
    counts: Counter[bytes] = Counter()

    def marked(look: re.Match[bytes]) -> bytes:
        if (level := re.search(rb'outlineLvl w:val="([0-4])"', look[0])) and b"<w:pStyle" not in look[0]:
            return b'<w:pPr><w:pStyle w:val="Heading%d"/></w:pPr>' % (int(level[1]) + 1)
        kind = re.search(rb'numId w:val="[1-9]\d*"', look[0]) or re.search(rb'"ListNumber"', look[0])
        if not kind or re.search(rb'ilvl w:val="[1-9]', look[0]):
            return look[0]
        counts[kind[0]] += 1
        return look[0] + _run(f"⟦{counts[kind[0]]}⟧".encode())

    return _LOOK.sub(marked, xml)


def _run(text: bytes) -> bytes:
    return b'<w:r><w:t xml:space="preserve">%s</w:t></w:r>' % text
