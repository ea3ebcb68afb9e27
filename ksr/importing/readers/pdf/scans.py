"""A page that is only a picture as lines with a place and a type, like those of any other page."""

import math
import statistics
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
from PIL import Image

from ksr.importing.readers.markers import LONE_MARKER
from ksr.importing.readers.pdf.geometry import PrintedLine, Rectangle, Typeface
from ksr.importing.readers.pdf.ink import dividers_in
from ksr.importing.readers.pdf.lines import Neighbours
from ksr.importing.readers.pdf.objects import objects_on
from ksr.importing.readers.pdf.ocr import Engine
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.pdf.recognition import ReadLine, lines_in, upright
from ksr.importing.vocabulary import is_open
from ksr.sentences import ends_sentence

_SHORT_SIDE, _MOST_PIXELS, _LONGEST_SIDE, _MOST_SCALE = 1800, 10_000_000, 20_000, 8
_NOISE = 1.13
"""Two lines in the same type are measured within this ratio of each other."""


def recognised_page(number: int, page: pdfium.PdfPage, engine: Engine, body: Typeface) -> PrintedPage | None:
    """Scaled so that its usual type is `body`, since photos are never taken from the same distance.

    The PDF's page is turned upright too.
    """
    picture, to_page = _drawn(page)
    picture, outlines, quarters = upright(picture, engine)
    if not (found := [line for outline in outlines for line in lines_in(outline, picture, engine)]):
        return None
    usual = _usual(found)
    angle, scale = math.atan2(usual.end[1], usual.end[0]), body.size / usual.sizes[0]
    to_level = pdfium.PdfMatrix().rotate(angle, rad=True).scale(scale, -scale)
    sizes = [_size(line, usual) for line in _weighted(found)]
    lines = _evened(_joined([_placed(line, _face(line, usual, sizes, body), to_level) for line in found]))
    visible = Rectangle(0, 0, *picture.size).mapped(*to_level.get())
    small = picture.convert("L").resize([math.ceil(side * min(scale, 1)) for side in picture.size])
    dividers = dividers_in(small.rotate(math.degrees(angle), Image.Resampling.BILINEAR, expand=True), visible)

    back, (wide, high) = pdfium.PdfMatrix().scale(1 / scale, -1 / scale).rotate(angle, True, True), picture.size
    for _ in range(quarters):
        back, wide, high = back.multiply(pdfium.PdfMatrix(0, 1, -1, 0, high, 0)), high, wide
    matrix = back.multiply(to_page).get()
    page.set_rotation((page.get_rotation() - 90 * quarters) % 360)
    result = PrintedPage(number, visible, _in_rows(lines), dividers=list(dividers), to_page=matrix)
    return replace(result, is_recognised=True, was_turned=bool(quarters))


def _drawn(page: pdfium.PdfPage) -> tuple[Image.Image, pdfium.PdfMatrix]:
    """With the matrix from its pixels to the page."""
    short, long = sorted(max(side, 1) for side in page.get_size())
    scale = min(_SHORT_SIDE / short, math.sqrt(_MOST_PIXELS / short / long), _LONGEST_SIDE / long, _MOST_SCALE)
    drawn = [each for each in objects_on(page) if not each.is_text]
    if len(drawn) == 1 and drawn[0].is_picture:  # A scan gains nothing from being drawn much finer than it is.
        pixels = pdfium.PdfObject(drawn[0].handle, page=page).get_px_size()
        scale = min(scale, max(1.5 * max(pixels) / max(drawn[0].place.width, drawn[0].place.height, 1), 1 / short))
    with closing(page.render(scale)) as bitmap:
        to_page = bitmap.get_posconv(page).to_page
        (x, y), *corners = to_page(0, 0), to_page(1000, 0), to_page(0, 1000)
        steps = (side / 1000 for far in corners for side in (far[0] - x, far[1] - y))
        return bitmap.to_pil().convert("RGB"), pdfium.PdfMatrix(*steps, x, y)


def _weighted(lines: Iterable[ReadLine]) -> list[ReadLine]:
    return [line for line in lines for _ in range(len(line.text) // 10 + 1)]


def _usual(found: list[ReadLine]) -> ReadLine:
    """A line such as most of the text has, one pixel long."""
    lines = _weighted(found)
    sizes = tuple(map(statistics.median, zip(*(line.sizes for line in lines), strict=True)))
    stroke = statistics.median(line.stroke for line in lines)
    angle = statistics.median(math.atan2(line.end[1] - line.start[1], line.end[0] - line.start[0]) for line in lines)
    colour = statistics.mode(line.colour for line in lines)
    return ReadLine("", (0, 0), (math.cos(angle), math.sin(angle)), sizes, stroke, colour)


def _size(line: ReadLine, usual: ReadLine) -> float:
    """As a share of the usual size, by the middle one of its measures."""
    return statistics.median(own / other for own, other in zip(line.sizes, usual.sizes, strict=True))


def _face(line: ReadLine, usual: ReadLine, sizes: list[float], body: Typeface) -> Typeface:
    """Its size is drawn to those near it, and then to a step that other pages have too."""
    size = _size(line, usual)
    for _ in range(3):
        size = statistics.median(other for other in (size, *sizes) if 1 / _NOISE < other / size < _NOISE)
    steps = math.log(size, 1.25)
    scale = 1.25 ** round(steps) if abs(steps) > 0.7 else 1
    is_bold = line.stroke / scale > 1.3 * usual.stroke
    colour = body.colour if line.colour == usual.colour else line.colour
    return Typeface(body.font + "-Bold" * is_bold, colour, round(body.size * scale, 1), is_bold or body.bold)


def _placed(line: ReadLine, face: Typeface, matrix: pdfium.PdfMatrix) -> PrintedLine:
    """In a photo, lines are not quite parallel, and only their beginnings are evenly spaced."""
    (left, base), (right, _) = matrix.on_point(*line.start), matrix.on_point(*line.end)
    right = min(right, left + face.size) if LONE_MARKER.fullmatch(line.text) else right  # Its outline may cut the line.
    place = Rectangle(left, base - 0.15 * face.size, max(right, left), base + 0.7 * face.size)
    return PrintedLine([(face, line.text)], place, base, 0)


def _joined(pieces: list[PrintedLine]) -> list[PrintedLine]:
    """A stressed word is often found apart from its line, and is too short to be measured."""
    neighbours, lines = Neighbours(pieces), {piece: [piece] for piece in pieces}
    for piece in sorted(pieces, key=lambda piece: piece.place.left):
        for other in neighbours.of(piece, -0.55, 0.55):
            size, gap = max(piece, other, key=lambda each: len(each.text)).size, piece.place.left - other.place.right
            is_word = all(any(map(str.isalpha, each.text)) and 0.6 < each.size / size < 1.7 for each in (piece, other))
            if is_word and -size < gap < 0.7 * size and lines[other][-1] is other and lines[other] is not lines[piece]:
                lines[other] += lines[piece]
                lines.update(dict.fromkeys(lines[piece], lines[other]))
                break
    return [_line_of(line) for piece, line in lines.items() if line[0] is piece]


def _line_of(pieces: list[PrintedLine]) -> PrintedLine:
    longest = max(pieces, key=lambda piece: len(piece.text))
    place = longest.place._replace(left=pieces[0].place.left, right=pieces[-1].place.right)
    return replace(longest, spans=[(longest.face, " ".join(piece.text for piece in pieces))], place=place)


def _evened(lines: list[PrintedLine]) -> list[PrintedLine]:
    """The lines of one sentence are in one type, whatever was measured."""
    neighbours, runs = Neighbours(lines), {line: [line] for line in lines}
    for line in sorted(lines, key=lambda line: -line.base):
        above = next((other for other in neighbours.of(line, 0.6, 2) if other.place.overlap(line.place) > 0), None)
        if not above or ends_sentence(above.text) or runs[above][-1] is not above:
            continue
        is_wrapped = (
            above.text.count(" ") > 3 and above.place.width > (0.6 if runs[above][1:] else 0.9) * line.place.width
        )
        if (line.text[0].islower() or is_open(above.text) or is_wrapped) and 0.6 < above.size / line.size < 1.6:
            runs[above].append(line)
            runs[line] = runs[above]
    return [
        replace(line, spans=[(statistics.mode(o.face for o in runs[line] for _ in o.text), line.text)])
        for line in lines
    ]


def _in_rows(lines: list[PrintedLine]) -> list[PrintedLine]:
    """In the order in which a table would be stored."""
    rows: list[list[PrintedLine]] = []
    for line in sorted(lines, key=lambda line: -line.base):
        if not rows or rows[-1][0].base - line.base > 0.4 * line.size:
            rows.append([])
        rows[-1].append(line)
    ordered = [line for row in rows for line in sorted(row, key=lambda line: line.place.left)]
    for order, line in enumerate(ordered):
        line.order = order
    return ordered
