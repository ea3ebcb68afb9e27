"""An aid as a reader of its PDF finds it."""

import ctypes
from dataclasses import dataclass
from itertools import groupby, pairwise

import pypdfium2 as pdfium
from pypdfium2 import raw

from ksr.aid.pdf.aid import render_aid
from ksr.checklists import checklist

UNPRINTABLE_EDGE = 24


@dataclass(frozen=True)
class Mark:
    """A letter or a shape."""

    x0: float
    y0: float
    x1: float
    y1: float
    grey: float
    """Of its filling, from 0 for black to 1 for white."""
    text: str = ""
    fontname: str = ""
    stroke: bool = False
    dashed: bool = False

    @property
    def width(self):
        return self.x1 - self.x0

    @property
    def height(self):
        return self.y1 - self.y0

    size = height


@dataclass(frozen=True)
class Side:
    width: float
    height: float
    letters: list[Mark]
    """In the order in which they were drawn, without spaces."""
    shapes: list[Mark]

    @property
    def text(self):
        return "".join(letter.text for letter in self.letters)

    def has(self, text):
        return squeezed(text) in self.text

    def find(self, text):
        """The first letter of the text."""
        return self.letters[self.text.index(squeezed(text))]

    def shapes_around(self, letter):
        x, y = letter.x0 + 1, letter.y0 + letter.size / 2
        return [shape for shape in self.shapes if shape.x0 <= x <= shape.x1 and shape.y0 <= y <= shape.y1]

    def widest_blank(self):
        """The height of the tallest stripe across the page that holds no text."""
        return max(above - below for below, above in pairwise(sorted(letter.y0 for letter in self.letters)))


def squeezed(text):
    return "".join(text.split())


def printed(game, lang="en", paper="a4", **setting):
    """The aid and its sides, once they are known to be legible."""
    aid = render_aid(game, checklist(game, lang, **setting), paper)
    sides = [Side(*page.get_size(), list(_letters(page)), list(_shapes(page))) for page in pdfium.PdfDocument(aid.data)]
    for side in sides:
        assert_legible(side)
    assert aid.pages == len(sides)
    return aid, sides


def _grey(thing):
    colour = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(thing, *colour)
    return colour[0].value / 255


def _letters(page):
    """Each is as high as its type size, and as wide as the step to the next."""
    text = page.get_textpage()
    x, y, name, width = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(99), ctypes.c_float()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
        if letter.strip():
            thing, size = raw.FPDFText_GetTextObject(text, index), raw.FPDFText_GetFontSize(text, index)
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
            raw.FPDFFont_GetGlyphWidth(raw.FPDFTextObj_GetFont(thing), ord(letter), size, width)
            bottom = y.value - size / 4
            yield Mark(x.value, bottom, x.value + width.value, bottom + size, _grey(thing), letter, name.value.decode())


def _shapes(page):
    x, y, filled, stroked = ctypes.c_float(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points = []
        for index in range(raw.FPDFPath_CountSegments(path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
            points.append(path.get_matrix().on_point(x.value, y.value))
        xs, ys = zip(*points, strict=True)
        raw.FPDFPath_GetDrawMode(path, filled, stroked)
        dashed = raw.FPDFPageObj_GetDashCount(path) > 0
        yield Mark(min(xs), min(ys), max(xs), max(ys), _grey(path), stroke=bool(stroked.value), dashed=dashed)


def assert_legible(side):
    assert min(letter.size for letter in side.letters) >= 9.999
    for item in (*side.letters, *side.shapes):
        assert UNPRINTABLE_EDGE <= item.x0 <= item.x1 <= side.width - UNPRINTABLE_EDGE
        assert UNPRINTABLE_EDGE <= item.y0 <= item.y1 <= side.height - UNPRINTABLE_EDGE
    runs = [run for _, letters in groupby(side.letters, lambda letter: letter.y0) for run in _runs(letters)]
    for number, (left, right, bottom, top) in enumerate(runs):
        assert not [r for r in runs[:number] if r[0] < right and left < r[1] and r[2] < top and bottom < r[3]]


def _runs(letters):
    """The boxes around letters that follow each other closely, a little smaller than they are."""
    runs = []
    for letter in letters:
        if runs and -1 < letter.x0 - runs[-1][1] < 6:
            runs[-1][1] = letter.x1 - 0.1
        else:
            runs.append([letter.x0, letter.x1 - 0.1, letter.y0 + 0.5, letter.y1 - 0.5])
    return runs
