"""The characters that a reader sees on a page, in the order in which they are stored."""

import ctypes
import math
import re
import struct
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter
from statistics import median
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ksr.importing.readers.pdf.characters import character
from ksr.importing.readers.pdf.geometry import Rectangle, Typeface, around
from ksr.importing.readers.pdf.ink import PRINT, Ink
from ksr.importing.readers.pdf.objects import unchecked

_BOLD_FONT = re.compile(r"bold|black|heavy|demi|blk|cmbx|[-,]bd", re.IGNORECASE)
_TILT = 13
"""Up to so many degrees, text is read with the upright text around it."""
_EDGES = 110
"""The sum of the steps in brightness across a letter of print."""
FEW_CHARACTERS = 200
"""A scanned page may have so many of its own, in a stamp or a footer."""
_SPACES = frozenset((8, 9, 10, 13, 32, 160))
_MEASURES = struct.Struct("4f6d")
"""A character's loose box, its origin and the box of its ink."""


_code_at, _object_at = (
    unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint),
    unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p),
)
_has_no_name, _is_generated = unchecked(raw.FPDFText_HasUnicodeMapError), unchecked(raw.FPDFText_IsGenerated)
_loose_box, _tight_box = unchecked(raw.FPDFText_GetLooseCharBox), unchecked(raw.FPDFText_GetCharBox)
_origin = unchecked(raw.FPDFText_GetCharOrigin)


class Pen(NamedTuple):
    """What all characters of one text object share."""

    face: Typeface
    angle: float
    turn: int
    mode: int
    order: int
    is_mapped: bool
    """The font says which characters its glyphs are."""


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    base: float
    pen: Pen
    turn: int = 0
    spaced: bool = False
    """A space stands before it."""
    is_typed: bool = False
    """That space is a character of the page, not PDFium's guess."""
    height: float = 0
    """Of its ink above the baseline, as a share of the type size."""
    is_shown: bool = True
    resumes: bool = False
    """Its line goes on with it, after words that are hidden or struck out."""


def visible_glyphs(page: pdfium.PdfPage, ink: Ink) -> tuple[list[Glyph], bool]:
    """And whether they are mostly what another program recognised in a scan."""
    glyphs, is_recognised = _judged(_stored(page, ink), ink)
    return shown(glyphs), is_recognised


def shown(glyphs: list[Glyph]) -> list[Glyph]:
    kept = [glyph for glyph in glyphs if glyph.is_shown]
    is_unbroken = False
    for last, glyph in pairwise(glyphs if len(kept) < len(glyphs) else ()):
        is_next = abs(glyph.base - last.base) + abs(glyph.left - last.right) < glyph.pen.face.size / 2
        is_unbroken = is_next and (last.is_shown or is_unbroken)
        glyph.resumes |= is_unbroken and not last.is_shown
    return kept


def _stored(page: pdfium.PdfPage, ink: Ink) -> list[Glyph]:
    """PDFium sorts text and guesses its spaces as if it were all upright, and none lay on other text."""
    with closing(ink.text_page()) as text_page:
        given = list(_glyphs(text_page.raw, ink))
    before = {id(glyph): last for last, glyph in pairwise(given) if last.pen is not glyph.pen}
    glyphs, is_turned = sorted(given, key=attrgetter("pen.order")), page.get_rotation()
    for last, glyph in pairwise(glyphs):
        if last.pen is glyph.pen or glyph.turn % 90:
            continue
        if is_turned or glyph.turn or before.get(id(glyph)) is not last:
            gap, step = (far / glyph.pen.face.size for far in (glyph.left - last.right, glyph.base - last.base))
            glyph.spaced = not -0.6 < gap < 0.09 or abs(step) > 0.7
            glyph.is_typed &= glyph.spaced
    return glyphs


def _judged(glyphs: list[Glyph], ink: Ink) -> tuple[list[Glyph], bool]:
    hidden = [] if all(glyph.is_shown for glyph in glyphs) else [w for w in _words(glyphs) if not _vote(w)]
    # Text that a picture shows in its stead: recognised text on or under a scan, and letters filled with a pattern.
    is_bare = len(glyphs) - sum(map(len, hidden)) < FEW_CHARACTERS
    unpainted = [word for word in hidden if is_bare or word[0].pen.mode % 4 == raw.FPDF_TEXTRENDERMODE_INVISIBLE]
    printed = [word for word in unpainted if ink.visible.meets(at := _place(word)) and ink.contrast(at) > PRINT]
    # An illustration has contrast too, but not an edge or two for every letter.
    is_print = len(printed) > 0.8 * len(unpainted) and median(ink.edges(_place(w)) / len(w) for w in printed) > _EDGES
    pictured = [glyph for word in printed for glyph in word] if is_print else []
    for glyph in pictured:
        glyph.is_shown, glyph.height = True, 0
    return glyphs, len(pictured) > sum(glyph.is_shown for glyph in glyphs) / 2


def _words(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Each digit is one, since a patch may cover no more than that."""
    count, last = 0, glyphs[0]

    def number(glyph: Glyph) -> int:
        nonlocal count, last
        is_next = glyph.pen.face == last.pen.face and abs(glyph.left - last.right) < glyph.pen.face.size / 7
        count += glyph.spaced or not (glyph.pen is last.pen or is_next) or glyph.text.isdigit() or last.text.isdigit()
        last = glyph
        return count

    return (list(word) for _, word in groupby(glyphs, number))


def _vote(word: list[Glyph]) -> bool:
    """A thin stroke may leave no trace, and a hidden letter may touch a visible one."""
    is_shown = 3 * sum(glyph.is_shown for glyph in word) >= len(word)
    for glyph in word:
        glyph.is_shown = is_shown
    return is_shown


def _place(word: list[Glyph]) -> Rectangle:
    return around(Rectangle(g.left, g.base, g.right, g.base + 0.6 * g.pen.face.size).turned(-g.turn) for g in word)


def _glyphs(text_page: Any, ink: Ink) -> Iterator[Glyph]:
    pens: dict[int, Pen] = {}
    page, measures = ctypes.cast(text_page, ctypes.c_void_p), ctypes.create_string_buffer(_MEASURES.size)
    box, to_x, to_y, to_left, to_right, to_bottom, to_top = (
        ctypes.byref(measures, at) for at in (0, *range(16, 64, 8))
    )
    spaced = is_typed = False
    last, origin = None, (0.0, 0.0)
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = _code_at(page, index)
        is_unnamed = not 65 <= code <= 122 and code != 32 and _has_no_name(page, index) > 0
        address = None if code in _SPACES and not is_unnamed else _object_at(page, index)
        if not address:
            spaced, is_typed = True, is_typed or (code == 32 and not _is_generated(page, index))
            continue
        pen = pens.get(address) or pens.setdefault(address, _pen(text_page, index, ink.order.get(address, -1)))
        _loose_box(page, index, box)
        _tight_box(page, index, to_left, to_right, to_bottom, to_top)
        _origin(page, index, to_x, to_y)
        start, high, end, low, x, y, left, right, bottom, top = _MEASURES.unpack(measures)
        if not (size := pen.face.size) or not abs(x + y + top + right) < 1e9:
            continue
        # Some fonts give a ligature the code of a narrow mark.
        is_unnamed |= code in (33, 34) and end - start > 0.65 * size and not pen.turn
        text, is_shown = character(code, pen.face.font, is_unnamed), ink.shows(address, left, bottom, right, top)
        glyph = Glyph(text, x, end, y, pen, pen.turn, spaced, is_typed, 0, is_shown)
        if pen.turn:
            glyph.left, glyph.base, _, _ = Rectangle(x, y, x, y).turned(pen.turn)
            far = Rectangle(start, low, end, high).turned(pen.turn).right
            glyph.right = glyph.left + 0.5 * size if pen.turn % 90 else far
        elif not pen.angle:
            glyph.height = (top - y) / size
        is_bent = (
            last
            and (pen.turn or last.turn or pen.angle)
            and 0.2 < abs((pen.angle - last.pen.angle + 180) % 360 - 180) < 30
        )
        if last and is_bent and (step := math.dist(origin, (x, y))) < 1.5 * size:
            # Letters along a curve are put in a row.
            last.right = last.left + (0.6 if spaced else 1) * step
            glyph.left, glyph.right, glyph.base, glyph.turn = (
                last.left + step,
                last.left + 2 * step,
                last.base,
                last.turn,
            )
        yield glyph
        last, origin, spaced, is_typed = glyph, (x, y), False, False


def _pen(text_page: Any, index: int, order: int) -> Pen:
    thing = raw.FPDFText_GetTextObject(text_page, index)
    matrix, name, colour = raw.FS_MATRIX(), ctypes.create_string_buffer(128), [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    raw.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    raw.FPDFPageObj_GetFillColor(thing, *colour)
    font = name.value.decode("latin-1").rpartition("+")[2]
    stated, mode = raw.FPDFText_GetFontSize(text_page, index), raw.FPDFTextObj_GetTextRenderMode(thing)
    size = abs(stated * (matrix.a * matrix.d - matrix.b * matrix.c)) / (math.hypot(matrix.a, matrix.b) or 1)
    size = round(size, 1) if size < 2000 else 0
    angle = math.degrees(math.atan2(matrix.b * stated, matrix.a * stated)) if size else 0
    turn = round(angle / 90) * 90 if abs(angle - round(angle / 90) * 90) < _TILT else round(angle)
    is_bold = bool(_BOLD_FONT.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    face = Typeface(font, tuple(part.value for part in colour[:3]), size, is_bold)
    return Pen(face, angle, turn % 360, mode, order, raw.FPDFText_HasUnicodeMapError(text_page, index) <= 0)
