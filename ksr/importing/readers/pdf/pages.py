"""One page of a PDF as plain data: its visible lines, and what divides and frames them."""

import re
from collections import Counter
from dataclasses import dataclass, field

import pypdfium2 as pdfium

from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import PrintedBlock, PrintedLine, Rectangle
from ksr.importing.readers.pdf.glyphs import FEW_CHARACTERS, Glyph, visible_glyphs
from ksr.importing.readers.pdf.ink import Ink, dividers_in, lines_of_print
from ksr.importing.readers.pdf.runs import Runs
from ksr.importing.vocabulary import COMMON

_MOST_PANELS, _FEW_SHAPES = 300, 20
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
    was_turned: bool = False
    """It is a scan that lay on its side or upside down."""
    has_struck_text: bool = False
    has_print: bool = False
    """It seems to show text that is not among its lines."""
    may_be_scan: bool = False
    """It has such print, or else a picture and next to no text."""
    to_page: tuple[float, ...] = (1, 0, 0, 1)
    """The matrix from its coordinates to those of the PDF."""
    margins: list[PrintedLine] = field(default_factory=list)
    blocks: list[PrintedBlock] = field(default_factory=list)

    @property
    def letters(self) -> int:
        return sum(sum(map(str.isalpha, line.text)) for line in self.lines)

    @property
    def turn(self) -> int:
        """That of most of its text."""
        counts: Counter[int] = Counter({0: 0})
        for line in self.lines:
            counts[line.turn] += len(line.spans[0][1]) * (not line.turn % 90)
        return counts.most_common(1)[0][0]


def printed_page(number: int, page: pdfium.PdfPage, ink: Ink) -> PrintedPage:
    drawn = ink.art
    strokes, shapes = list[Rectangle](), list[Rectangle]()
    for each in drawn:
        (strokes if each.is_line else shapes).append(each.place)
    artwork = Artwork(strokes, shapes)
    shown, is_recognised = visible_glyphs(page, ink)
    glyphs = _readable(shown)
    smallest = min(2, _SMALLEST * max(ink.visible.width, ink.visible.height))
    runs = Runs([glyph for glyph in glyphs if glyph.pen.face.size >= smallest], artwork, ink)
    result = PrintedPage(number, ink.visible, runs.lines, Artwork(strokes), _boxes(shapes, runs.lines, ink))
    turn = result.turn
    result.dividers = (
        list(dividers_in(ink.ground.rotate(-turn, expand=True), ink.visible.turned(turn))) if drawn else []
    )
    result.is_recognised, result.has_struck_text = is_recognised, runs.has_struck_text
    if len(glyphs) < 2 * FEW_CHARACTERS and drawn and not is_recognised:
        # Illustrations have some rows that look like print. On plain paper, any row counts.
        tones = ink.ground.point(lambda value: value // 8).histogram()
        is_paper = max(sum(tones[at : at + 5]) for at in range(32)) > 0.9 * sum(tones)
        result.has_print = lines_of_print(ink.ground) > (len(glyphs) / 40 + 1 if is_paper else len(glyphs) / 4 + 15)
    result.has_print |= len(glyphs) < len(shown)
    has_picture = len(drawn) > _FEW_SHAPES or any(each.is_picture for each in drawn)
    result.may_be_scan = result.has_print or (has_picture and len(glyphs) < FEW_CHARACTERS / 4)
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
        if all(map(panel.holds, filter(panel.meets, places))) and any(map(panel.meets, places))
        if all(ink.contrast(panel._replace(bottom=y, top=y), 8) > 15 for y in (panel.bottom, panel.top))
    ]
