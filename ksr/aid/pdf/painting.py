"""From marks to the bytes of a PDF file."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from ksr.aid.pdf.fonts import Face, font_name, printable
from ksr.aid.pdf.marks import BLACK, Box, Mark, Polygon, Text
from ksr.phrases import Lang
from ksr.spelling import harmless
from ksr.version import __version__


def painted(pages: Sequence[Sequence[Mark]], paper: tuple[float, float], title: str, lang: Lang) -> bytes:
    """The same marks always give the same bytes."""
    file = BytesIO()
    # Without a first font of ours, reportlab would list Helvetica, which it does not embed.
    first_font = font_name(Face.REGULAR)
    canvas = Canvas(file, paper, invariant=True, lang=lang, initialFontName=first_font)  # type: ignore[arg-type]
    canvas.setTitle(harmless(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"ksr {__version__}")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    for marks in pages:
        for mark in marks:
            match mark:
                case Text():
                    _write(canvas, mark, paper[1])
                case Box():
                    _draw_box(canvas, mark, paper[1])
                case Polygon():
                    _draw_polygon(canvas, mark, paper[1])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _write(canvas: Canvas, text: Text, top: float) -> None:
    canvas.setFillGray(text.shade)
    x = text.x
    for run, font in printable(text.text, text.face):
        canvas.setFont(font, text.size)
        canvas.drawString(x, top - text.y, run)
        x += canvas.stringWidth(run, font, text.size)


def _draw_box(canvas: Canvas, box: Box, top: float) -> None:
    if box.fill is not None:
        canvas.setFillGray(box.fill)
    if box.outline:
        canvas.setLineWidth(box.outline)
        canvas.setDash([1.7, 1.3] if box.dashed else [])
    place = (box.x, top - box.y - box.height, box.width, box.height)
    stroke, fill = int(box.outline > 0), int(box.fill is not None)
    if box.radius:
        canvas.roundRect(*place, box.radius, stroke=stroke, fill=fill)
    else:
        canvas.rect(*place, stroke=stroke, fill=fill)


def _draw_polygon(canvas: Canvas, polygon: Polygon, top: float) -> None:
    first, *others = ((polygon.x + x, top - polygon.y - y) for x, y in polygon.corners)
    path = canvas.beginPath()
    path.moveTo(*first)
    for corner in others:
        path.lineTo(*corner)
    path.close()
    canvas.setFillGray(BLACK)
    canvas.drawPath(path, stroke=0, fill=1)
