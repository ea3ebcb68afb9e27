"""The page of a game's PDF that a rule stands on, as a picture."""

import json
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFilter

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_bytes, read_text
from ksr.games.folder import GameFolder
from ksr.games.loading import load_card
from ksr.importing.document import Area
from ksr.importing.readers.pdf.book import opened
from ksr.importing.side_files import PDF_FILE, PDF_LIMIT_MB, PLACES_FILE, PLACES_FORMAT
from ksr.messages import importing as msg
from ksr.spelling import shortened

_SCALE, _LONGEST_SIDE = 2.5, 3600
_TINT, _EDGE, _PADDING = (255, 220, 0), (225, 30, 30), 3


def page_picture(folder: Path, rule_id: str) -> bytes:
    """A PNG with the rule's passage marked. Of several pages, it shows the one that has most of the rule."""
    if not (game := GameFolder(folder.name, folder)).has_pages:
        sources = load_card(game).sources.values() if game.files("game") else ()
        name = next((s.credit.en for s in sources if s.grade == "own" and s.credit.en.lower().endswith(".pdf")), None)
        raise KsrError(msg.PDF_NOT_KEPT(name=shortened(name, 80), id=folder.name) if name else msg.NO_PDF)
    areas = _areas(folder / PLACES_FILE, rule_id)
    number = max((area.page for area in areas), key=lambda page: sum(_size(a) for a in areas if a.page == page))
    with opened(read_bytes(folder / PDF_FILE, PDF_LIMIT_MB), str(folder / PDF_FILE)) as document:
        if not 0 < number <= len(document):
            raise KsrError(Fault(msg.DAMAGED_PLACES, str(folder / PLACES_FILE)))
        return _marked(document[number - 1], [area for area in areas if area.page == number])


def _areas(path: Path, rule_id: str) -> list[Area]:
    try:
        stored = json.loads(read_text(path, PDF_LIMIT_MB))
        places = PLACES_FORMAT.upgraded(stored, str(stored.get("format", "")), str(path))["rules"]
        areas = [Area(int(page), *(float(int(side)) for side in sides)) for page, *sides in places.get(rule_id, ())]
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise KsrError(Fault(msg.DAMAGED_PLACES, str(path))) from None
    if not areas:
        raise KsrError(msg.NO_PLACE(id=shortened(rule_id)))
    return areas


def _size(area: Area) -> float:
    return (area.right - area.left) * (area.top - area.bottom)


def _marked(page: pdfium.PdfPage, areas: list[Area]) -> bytes:
    with closing(page.render(min(_SCALE, _LONGEST_SIDE / max(*page.get_size(), 1)))) as bitmap:
        to_pixels, picture = bitmap.get_posconv(page).to_bitmap, bitmap.to_pil().convert("RGB")
    mask = Image.new("L", picture.size)
    for area in areas:
        corners = (
            to_pixels(area.left - _PADDING, area.bottom - _PADDING),
            to_pixels(area.right + _PADDING, area.top + _PADDING),
        )
        (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
        ImageDraw.Draw(mask).rectangle((left, top, right, bottom), 255)
    # One outline around paragraphs that touch, so that no line runs through the text.
    picture.paste(_TINT, mask=mask.point(lambda value: value // 5))
    picture.paste(_EDGE, mask=mask.filter(ImageFilter.BoxBlur(1)).point(lambda value: 255 * (0 < value < 255)))
    output = BytesIO()
    picture.save(output, "PNG", compress_level=3)
    return output.getvalue()
