"""One page of a PDF as plain data: its visible lines, and what divides and frames them."""

import re
from collections import Counter
from dataclasses import dataclass, field

import pypdfium2 as pdfium

from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import PrintedBlock, PrintedLine, Rectangle
from ksr.importing.readers.pdf.glyphs import Glyph, visible_glyphs
from ksr.importing.readers.pdf.ink import Ink
from ksr.importing.readers.pdf.objects import PageObject
from ksr.importing.readers.pdf.runs import Runs
from ksr.importing.vocabulary import COMMON

_MOST_PANELS = 300
_SMALLEST = 1 / 600
"""Type below this share of the page's longer side, and below two points, cannot be read."""


@dataclass(eq=False)
class PrintedPage:
    number: int
    visible: Rectangle
    lines: list[PrintedLine]
    artwork: Artwork = field(default_factory=Artwork)
    boxes: list[Rectangle] = field(default_factory=list)
    """From the smallest to the largest."""
    dividers: list[Rectangle] = field(default_factory=list)
    is_recognised: bool = False
    has_struck_text: bool = False
    margins: list[PrintedLine] = field(default_factory=list)
    blocks: list[PrintedBlock] = field(default_factory=list)

    @property
    def turn(self) -> int:
        """That of most of its text."""
        counts: Counter[int] = Counter({0: 0})
        for line in self.lines:
            counts[line.turn] += len(line.spans[0][1]) * (not line.turn % 90)
        return counts.most_common(1)[0][0]


def printed_page(number: int, page: pdfium.PdfPage, objects: list[PageObject], ink: Ink) -> PrintedPage:
    drawn = [each for each in objects if not each.is_text and each.place.meets(ink.visible)]
    strokes, shapes = ([each.place for each in drawn if each.is_line == kind] for kind in (True, False))
    artwork = Artwork(strokes, shapes)
    glyphs, is_recognised = visible_glyphs(page, ink)
    smallest = min(2, _SMALLEST * max(ink.visible.width, ink.visible.height))
    runs = Runs([glyph for glyph in _readable(glyphs) if glyph.pen.face.size >= smallest], artwork, ink)
    result = PrintedPage(number, ink.visible, runs.lines, Artwork(strokes), _boxes(shapes, runs.lines, ink))
    result.dividers = list(ink.dividers(result.turn)) if drawn else []
    result.is_recognised, result.has_struck_text = is_recognised, runs.has_struck_text
    return result


def _readable(glyphs: list[Glyph]) -> list[Glyph]:
    """The codes of a font that names no glyph may be letters, or nonsense."""
    unmapped = "".join(" " * glyph.spaced + glyph.text for glyph in glyphs if not glyph.pen.is_mapped)
    words = re.findall(r"[^\W\d]+", unmapped.lower())
    common = sum(len(word) > 1 and any(word in each for each in COMMON.values()) for word in words)
    is_nonsense = len(unmapped) > max(len(glyphs) / 2, 100) and common * 100 < len(unmapped)
    return [glyph for glyph in glyphs if glyph.pen.is_mapped] if is_nonsense else glyphs


def _boxes(shapes: list[Rectangle], lines: list[PrintedLine], ink: Ink) -> list[Rectangle]:
    """Shapes around text whose edges can be seen and cut no line. Backgrounds are often made of tiles."""
    places, page = [line.place.turned(-line.turn) for line in lines if len(line.spans[0][1]) > 3], ink.visible
    panels = {shape for shape in shapes if 400 < shape.width * shape.height < page.width * page.height / 4}
    return [
        panel
        for panel in sorted(panels, key=lambda panel: (panel.width * panel.height, panel))[-_MOST_PANELS:]
        if (inner := [place for place in places if place.meets(panel)]) and all(map(panel.holds, inner))
        if all(ink.contrast(panel._replace(bottom=y, top=y), 8) > 15 for y in (panel.bottom, panel.top))
    ]
