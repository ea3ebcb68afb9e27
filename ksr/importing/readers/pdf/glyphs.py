"""The characters that a reader sees on a page, gathered into lines in the order in which they are stored."""

import ctypes
import math
import re
import statistics
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ksr.importing.readers.pdf.artwork import Artwork, fill_colour, is_clipped_away
from ksr.importing.readers.pdf.geometry import PrintedLine, Rectangle, Typeface, around
from ksr.importing.readers.repair import ICON, lowered, raised, repaired
from ksr.sentences import ends_sentence

_BOLD_FONT = re.compile(r"bold|black|heavy|demi|blk|cmbx|[-,]bd", re.IGNORECASE)
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327", "ˇ": "\u030c"}
_SYMBOLS = dict(zip("+-=<>\xb1\xb3\xa3\xb4\xb8\xae\xde\xb7\xa7\xa8\xa9\xaa", "+−=<>±≥≤×÷→⇒•♣♦♥♠", strict=True))
_WINGDINGS = {0xFB: "✗", 0xFC: "✓", 0xFD: "✗", 0xFE: "✓", 0xE0: "→", 0xE8: "→"}
_WINGDINGS |= {code + step: chr(first + step) for code, first in ((0x81, 0x2460), (0x8C, 0x2776)) for step in range(10)}
_DINGBATS = {0x33: "✓", 0x34: "✔", 0x37: "✗", 0x38: "✘"} | {0xB6 + step: chr(0x2776 + step) for step in range(31)}
_SLANTED = 4
"""In place of a number of quarter turns."""


class _Pen(NamedTuple):
    """What all characters of one piece of text share."""

    face: Typeface
    turn: int
    layer: int | None
    is_inked: bool
    is_shown: bool


class _Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    pen: _Pen
    spaced: bool
    """A space stands before it."""
    is_typed: bool = False
    """That space is a character of the page, not PDFium's guess."""


class PageText:
    def __init__(self, page: pdfium.PdfPage, artwork: Artwork) -> None:
        self.lines: dict[int, list[PrintedLine]] = {}
        """By the quarter turns that bring them upright. Slanted words that are no sentence are a stamp or a label."""
        self.slanted: list[str] = []
        self.has_struck_text = False
        self._artwork = artwork
        text_page = page.get_textpage()
        glyphs = list(_glyphs(text_page.raw, artwork))
        text_page.close()
        # Text recognition lays invisible text over a scan. Among visible text, it is no part of the rules.
        inked = [glyph for glyph in glyphs if glyph.pen.is_inked]
        glyphs = inked if len(inked) > len(glyphs) / 5 else glyphs
        for order, run in enumerate(_runs(_with_icons(_with_accents(glyphs), artwork), artwork)):
            self._add(run, order)

    def _add(self, run: list[_Glyph], order: int) -> None:
        turn = run[0].pen.turn
        if turn == _SLANTED:
            text = "".join(" " * glyph.spaced + glyph.text for glyph in run).strip()
            if text.count(" ") < 5 or not ends_sentence(text):
                self.slanted.append(text)
                return
            area = around(Rectangle(glyph.left, glyph.base, glyph.right, glyph.base) for glyph in run)
            spans = _spans([glyph._replace(base=0) for glyph in run], 0, run[0].pen.face.size)
            self.lines.setdefault(0, []).append(PrintedLine(spans, area, area.top, order))
            return
        middle = sorted(run, key=lambda glyph: glyph.pen.face.size)[len(run) // 2]
        size, base = middle.pen.face.size, middle.base

        def place(glyphs: list[_Glyph]) -> Rectangle:
            return Rectangle(
                glyphs[0].left, base - 0.15 * size, max(glyphs[-1].right, glyphs[0].left), base + 0.7 * size
            )

        strokes = [] if turn else self._artwork.strokes_through(place(run), base, size)
        kept = [g for g in run if not (strokes and any(s.left < (g.left + g.right) / 2 < s.right for s in strokes))]
        self.has_struck_text |= len(kept) < len(run)
        groups = [list(group) for _, group in groupby(kept, key=lambda glyph: glyph.pen.face.colour)]
        shown = (
            g for g in groups if not self._artwork.hides(place(g).turned(-turn), g[0].pen.face.colour, g[-1].pen.layer)
        )
        if kept := [glyph for group in shown for glyph in group]:
            line = PrintedLine(_spans(_respaced(kept), base, size), place(run), base, order)
            self.lines.setdefault(turn, []).extend([line] if line.text else [])


def _glyphs(text_page: Any, artwork: Artwork) -> Iterator[_Glyph]:
    pens: dict[int, _Pen] = {}
    box, x, y, spaced = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double(), False
    seen, is_typed = artwork.visible, False
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = raw.FPDFText_GetUnicode(text_page, index)
        thing = None if code in (9, 10, 13, 32, 160) else raw.FPDFText_GetTextObject(text_page, index)
        if not thing:
            spaced, is_typed = True, is_typed or (code == 32 and not raw.FPDFText_IsGenerated(text_page, index))
            continue
        address = ctypes.addressof(thing.contents)
        pen = pens.get(address) or pens.setdefault(address, _pen(text_page, index, thing, artwork.layers.get(address)))
        raw.FPDFText_GetLooseCharBox(text_page, index, box)
        raw.FPDFText_GetCharOrigin(text_page, index, x, y)
        if pen.is_shown and seen.left < box.right and box.left < seen.right and seen.bottom <= y.value <= seen.top:
            # Some fonts give a ligature the code of a narrow mark.
            is_unmapped = code in (33, 34) and box.right - box.left > 0.6 * pen.face.size and not pen.turn
            text = _character(code, pen.face.font, is_unmapped)
            if pen.turn % 4:
                right = Rectangle(box.left, box.bottom, box.right, box.top).turned(pen.turn).right
                left, base, _, _ = Rectangle(x.value, y.value, x.value, y.value).turned(pen.turn)
                yield _Glyph(text, left, right, base, pen, spaced, is_typed)
            else:
                yield _Glyph(text, x.value, box.right, y.value, pen, spaced, is_typed)
            spaced = is_typed = False


def _pen(text_page: Any, index: int, thing: Any, layer: int | None) -> _Pen:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    raw.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    font = name.value.decode("latin-1").rpartition("+")[2]
    stated = raw.FPDFText_GetFontSize(text_page, index)
    size = abs(stated * (matrix.a * matrix.d - matrix.b * matrix.c)) / (math.hypot(matrix.a, matrix.b) or 1)
    is_shown = 2 < size < 2000 and not is_clipped_away(thing)
    quarters = math.atan2(matrix.b * stated, matrix.a * stated) / (math.pi / 2) if is_shown else 0
    mode, colour = raw.FPDFTextObj_GetTextRenderMode(thing), fill_colour(thing)
    is_bold = bool(_BOLD_FONT.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    is_inked = mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE and (colour[3] > 0 or mode != raw.FPDF_TEXTRENDERMODE_FILL)
    turn = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.15 else _SLANTED
    return _Pen(Typeface(font, colour[:3], round(size, 1) if is_shown else 0, is_bold), turn, layer, is_inked, is_shown)


def _character(code: int, font: str, is_unmapped: bool) -> str:
    """Symbol fonts often give the code of a letter, or a private one, for what they draw."""
    if code in (2, 0xFFFE, 0xAD):
        return "-"  # PDFium's mark for a hyphen at the end of a line.
    is_private = 0xE000 <= code <= 0xF8FF
    if "ding" in font.lower() and not 0x2460 <= code <= 0x27BF and code < 0xF900:
        if "dingbat" in font.lower() and not is_private:
            return _DINGBATS.get(chr(code).encode("mac_roman", "replace")[0], "•")
        return _WINGDINGS.get(code & 0xFF, "•")
    if is_private and font.startswith("Symbol"):
        return _SYMBOLS.get(chr(code & 0xFF), chr(code & 0xFF) if 0x30 <= code & 0xFF <= 0x39 else "\ufffd")
    if code == 127:
        return "•"  # In the standard fonts, though their tables omit it.
    is_lost = is_private or code < 32 or code > 0x10FFFF or is_unmapped
    return "\ufffd" if is_lost else chr(code)


def _runs(glyphs: Iterator[_Glyph], artwork: Artwork) -> Iterator[list[_Glyph]]:
    run: list[_Glyph] = []
    for glyph in glyphs:
        if run and not _follows(run, glyph, artwork):
            yield run
            run = []
        run.append(glyph)
    if run:
        yield run


def _follows(run: list[_Glyph], glyph: _Glyph, artwork: Artwork) -> bool:
    last = run[-1]
    if last.pen.turn != glyph.pen.turn or glyph.pen.turn == _SLANTED:
        return last.pen.turn == glyph.pen.turn
    (small, large), gap = sorted((last.pen.face.size, glyph.pen.face.size)), glyph.left - last.right
    is_mark = 0.4 * large < small < 0.8 * large and max(last, glyph, key=lambda g: g.base).pen.face.size == small
    reach = 0.7 * large if is_mark and gap < 0.4 * large else min(0.5 * large, 0.8 * small)
    if abs(glyph.base - last.base) >= reach or glyph.left < last.left - 0.6 * small:
        return False
    if gap < 0.4 * small:
        return True
    # A diagram's large number may stand right beside a line of text.
    is_other = large > 1.4 * small and (last if last.pen.face.size == large else glyph).text in "0123456789"
    if (is_other and gap > 0.5 * small) or (not last.pen.turn and artwork.divides(last.right, glyph.left, last.base)):
        return False
    # Spaced letters have wide spaces between their words, and a narrow column that is justified has very wide ones.
    is_spaced = len(run) > 2 and all(each.spaced and not each.is_typed and each.text.isalpha() for each in run[-2:])
    is_space = glyph.is_typed and glyph.pen is last.pen
    is_stretched = is_space and glyph.text.islower() and not last.text.isdigit()
    widest = 4 if is_stretched else 1.3 if is_space or (is_spaced and glyph.pen.face == last.pen.face) else 0.9
    return gap < widest * min(large, 1.5 * small)


def _respaced(run: list[_Glyph]) -> list[_Glyph]:
    """PDFium sees spaces within a ligature and in `S P A C E D` words, and misses some where the type changes."""
    gaps = [0, *((glyph.left - last.right) / glyph.pen.face.size for last, glyph in pairwise(run))]
    for found in re.finditer("-{2,}", "".join("-" if gap > 0.08 else " " for gap in gaps)):
        start, end = found.span()
        letters, widest = run[start - 1 : end], statistics.median(gaps[start:end]) + 0.15
        is_whole = len(letters) == len(run)
        is_typed_so = is_whole and len(run) > 3 and all(glyph.is_typed for glyph in run[1:])
        apart = [gaps[at] > widest or (run[at].is_typed and not is_typed_so) for at in range(start, end)]
        # In `take a 2 or`, the first and last letters are parts of other words.
        is_own = (start == 1 or apart[0]) and (end == len(run) or apart[-1]) and (is_whole or len(apart) > 4)
        if is_own and sum(glyph.text.isalpha() for glyph in letters) > (0.5 if any(apart) else 0.75) * len(letters):
            for at, is_apart in enumerate(apart, start):
                run[at], gaps[at] = run[at]._replace(spaced=is_apart), 0.07
    for at, (last, glyph) in enumerate(pairwise(list(run)), 1):
        if at == 1 and last.pen.face.size > 1.6 * glyph.pen.face.size and last.text.isupper() and glyph.text.islower():
            run[at] = glyph._replace(spaced=glyph.is_typed or (glyph.spaced and last.text in "AI"))  # An initial.
        elif glyph.spaced and gaps[at] < 0.06:
            is_ligature = "ﬀ" <= last.text <= "ﬆ" or (at > 1 and run[at - 2].left == last.left)
            run[at] = glyph._replace(spaced=not is_ligature)
        elif glyph.pen is not last.pen and glyph.text.isalnum() and gaps[at] > 0.1:
            # The letters of a spaced word are as far apart as those beside them.
            run[at] = glyph._replace(spaced=glyph.spaced or gaps[at] > 0.1 + max(min(gaps[max(at - 1, 1) : at + 2]), 0))
    return run


def _with_icons(glyphs: list[_Glyph], artwork: Artwork) -> Iterator[_Glyph]:
    """Without a mark for it, `a [bomb] event` would read as a rule for all events."""
    for last, glyph in pairwise([*glyphs[:1], *glyphs]):
        size = last.pen.face.size
        is_gap = 0.8 * size < glyph.left - last.right < 3 * size and abs(glyph.base - last.base) < 0.2 * size
        if is_gap and not glyph.pen.turn and artwork.has_icon(last.right, glyph.left, last.base + size / 3):
            yield _Glyph(ICON, last.right + size / 4, glyph.left - size / 4, last.base, last.pen, last.text != "(")
            glyph = glyph._replace(spaced=glyph.text.isalnum() or glyph.text in "(+=–")
        yield glyph


def _with_accents(glyphs: list[_Glyph]) -> list[_Glyph]:
    """An accent that is drawn apart, even much later, joins the letter that it stands over."""
    accents = [at for at, glyph in enumerate(glyphs) if glyph.text in _ACCENTS]
    letters: dict[int, list[int]] = {}
    for at, glyph in enumerate(glyphs if accents else ()):
        letters.setdefault(round(glyph.base), []).extend([at] * glyph.text.isalpha())
    for at in accents:
        accent = glyphs[at]
        heights = range(round(accent.base) + 1, round(accent.base - min(accent.pen.face.size, 60) / 2), -1)
        for other in (other for height in heights for other in letters.get(height, ())):
            if (letter := glyphs[other]).left < (accent.left + accent.right) / 2 < letter.right:
                text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text])
                opener = accent if other == at + 1 else letter
                glyphs[other] = letter._replace(text=text, spaced=opener.spaced, is_typed=opener.is_typed)
                glyphs[at] = accent._replace(text="")
                break
    return [glyph for glyph in glyphs if glyph.text]


def _rise(height: float, size: float) -> int:
    return (height > 0.15 * size) - (height < -0.12 * size)


def _spans(run: list[_Glyph], base: float, size: float) -> list[tuple[Typeface, str]]:
    spans: list[tuple[Typeface, str]] = []
    for (face, rise), group in groupby(run, key=lambda glyph: (glyph.pen.face, _rise(glyph.base - base, size))):
        text = "".join(" " * glyph.spaced + glyph.text for glyph in group)
        # Characters beyond the first 65,536 come as two halves.
        text = text if text.isascii() else repaired(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        before = spans[-1][1][-1:] if spans else ""
        meets_number = before.isdecimal() and text[:1].isdecimal()
        # A small number that stands apart from the words is the value on an icon.
        if rise > 0 and (face.size < 0.9 * size or meets_number) and not (text[:1] == " " and before.isalpha()):
            text = raised(text)
        elif meets_number and rise < 0:
            text = lowered(text)
        elif meets_number and abs(face.size - spans[-1][0].size) > 0.2 * size:
            text = f" {text}"  # Two numbers in different sizes are not one.
        spans.append((face, text))
    return spans
