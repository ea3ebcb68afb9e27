"""What a page draws besides its text, as far as that strikes out, hides or frames the text."""

import ctypes
from bisect import bisect_left
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ksr.importing.readers.pdf.geometry import Rectangle, around

_MOST_PANELS, _MOST_UPRIGHTS = 300, 1000


class _Panel(NamedTuple):
    place: Rectangle
    colour: tuple[int, ...] | None
    """None for a picture or an outline."""
    layer: int
    thing: Any


def bounds(thing: Any) -> Rectangle:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(thing, *sides)
    return Rectangle(*(side.value for side in sides))


def fill_colour(thing: Any) -> tuple[int, ...]:
    """Red, green, blue and opacity."""
    parts = [ctypes.c_uint(255 if index == 3 else 0) for index in range(4)]
    raw.FPDFPageObj_GetFillColor(thing, *parts)
    return tuple(part.value for part in parts)


def is_clipped_away(thing: Any) -> bool:
    """A picture that is cropped from another document still holds all the text of that."""
    clip, place = raw.FPDFPageObj_GetClipPath(thing), None
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        if 0 < (count := raw.FPDFClipPath_CountPathSegments(clip, path)) <= 6:
            segments = (raw.FPDFClipPath_GetPathSegment(clip, path, index) for index in range(count))
            xs, ys = zip(
                *((x.value, y.value) for each in segments if raw.FPDFPathSegment_GetPoint(each, x, y)), strict=True
            )
            place = place or bounds(thing)
            if place.distance(Rectangle(min(xs), min(ys), max(xs), max(ys))) > 0:
                return True
    return False


class Artwork:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self.visible = Rectangle(*page.get_bbox())
        self.layers: dict[int, int] = {}
        """For the address of each piece of text, how many things are drawn before it."""
        strokes, uprights, panels = self._marked_strokes(), [], []
        self._clear_groups: list[Rectangle] = []
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        for layer in range(raw.FPDFPage_CountObjects(page.raw)):
            thing = raw.FPDFPage_GetObject(page.raw, layer)
            kind = raw.FPDFPageObj_GetType(thing)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.layers[ctypes.addressof(thing.contents)] = layer
            elif kind == raw.FPDF_PAGEOBJ_FORM and not fill_colour(thing)[3]:
                self._clear_groups.append(bounds(thing))
            elif (place := bounds(thing)).top - place.bottom < 4.5 and kind == raw.FPDF_PAGEOBJ_PATH:
                strokes += [place] if raw.FPDFPath_CountSegments(thing) <= 6 else []
            elif place.right - place.left < 4.5:
                uprights += [place] if kind == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(thing) <= 6 else []
            else:
                is_flat = raw.FPDFPath_GetDrawMode(thing, filled, stroked) and filled.value
                panels.append(_Panel(place, fill_colour(thing) if is_flat else None, layer, thing))
        self._uprights = sorted((upright.centre, upright) for upright in _joined(uprights[:_MOST_UPRIGHTS]))
        self._strokes = sorted(((stroke.top + stroke.bottom) / 2, stroke) for stroke in strokes)
        small = (panel.place for panel in panels if panel.place.top - panel.place.bottom < 40)
        self._icons = sorted(((place.top + place.bottom) / 2, place) for place in small)
        self._panels = sorted(panels, key=lambda panel: _area(panel.place))[-_MOST_PANELS:]

    def strokes_through(self, place: Rectangle, base: float, size: float) -> list[Rectangle]:
        """Lines at half the height of the small letters. One that runs far beyond the words is an ornament."""
        start, end = (bisect_left(self._strokes, (base + share * size,)) for share in (0.15, 0.5))
        return [stroke for _, stroke in self._strokes[start:end] if place.holds(stroke, size)]

    def border_around(self, place: Rectangle) -> Rectangle | None:
        """The nearest lines around the text, as a table's cell has them. Without a frame, their ends count."""
        x, y = place.left + 1, (place.bottom + place.top) / 2
        uprights = [upright for _, upright in self._uprights if upright.bottom < y < upright.top]
        if not (side := min(uprights, key=place.distance, default=None)):
            return None
        # An underline does not reach the side.
        reach = around([place, side])
        strokes = [stroke for _, stroke in self._strokes if stroke.distance(side) < 1.5 < stroke.overlap(reach) - 1.5]
        if not strokes:
            return None
        frame = around([side, *strokes])
        xs, ys = [upright.centre for upright in uprights], [(stroke.top + stroke.bottom) / 2 for stroke in strokes]
        (left, right), (bottom, top) = _beside(x, xs, frame[::2]), _beside(y, ys, frame[1::2])
        return border if (border := Rectangle(left, bottom, right, top)).holds(place) else None

    def divides(self, left: float, right: float, height: float) -> bool:
        """Whether a cell's border runs through this gap in a line."""
        start, end = (bisect_left(self._uprights, (side,)) for side in (left, right))
        return any(upright.bottom < height - 1 and height < upright.top for _, upright in self._uprights[start:end])

    def has_icon(self, left: float, right: float, height: float) -> bool:
        """Whether a small picture fills this gap in a line."""
        start, end = (bisect_left(self._icons, (height + step,)) for step in (-5, 5))
        gap = Rectangle(left, 0, right, 0)
        icons = (icon for _, icon in self._icons[start:end] if icon.right - icon.left < 2 * (right - left))
        return any(icon.overlap(gap) > 0.45 * (right - left) for icon in icons)

    def hides(self, place: Rectangle, colour: tuple[int, ...], layer: int | None) -> bool:
        """Text in the colour of its ground, or under a patch, is hidden if the drawn page shows nothing there."""
        if layer is None:  # The text is in a group, whose ground is not known, and which may be transparent.
            is_faint = min(colour) > 243 or any(group.holds(place) for group in self._clear_groups)
            return is_faint and self._is_blank(place)
        panels = [panel for panel in self._panels if panel.place.holds(place)]
        below = max((panel for panel in panels if panel.layer < layer), key=lambda panel: panel.layer, default=None)
        ground = below.colour if below else (255, 255, 255)
        is_faint = ground is not None and all(abs(ground[at] - colour[at]) < 12 for at in range(3))
        patches = [panel for panel in panels if panel.layer > layer and panel.colour]
        if any(_is_opaque(patch.thing) and _area(patch.place) < 20 * _area(place) for patch in patches):
            return True  # New text may stand on the patch.
        return bool(is_faint or patches) and self._is_blank(place)

    def _is_blank(self, place: Rectangle) -> bool:
        picture, scale = self._picture
        left, top = self.visible.left, self.visible.top
        sides = (place.left - left, top - place.top + 1, place.right - left, top - place.bottom - 1)
        x0, y0, x1, y1 = (
            min(max(round(side * scale), 0), most) for side, most in zip(sides, picture.size * 2, strict=True)
        )
        extremes = picture.crop((x0, y0, x1, y1)).getextrema() if x0 < x1 and y0 < y1 else None
        return bool(extremes and extremes[1] - extremes[0] < 10)

    def box_of(self, place: Rectangle) -> int:
        """A number for the smallest panel around the text, or 0."""
        small = (panel for panel in self._panels if _area(panel.place) < _area(self.visible) / 4)
        return next((panel.layer + 1 for panel in small if panel.place.holds(place)), 0)

    @cached_property
    def _picture(self) -> tuple[Any, float]:
        scale = min(1, 2000 / max(*self._page.get_size(), 1))
        bitmap = self._page.render(scale, rotation=-self._page.get_rotation() % 360, grayscale=True)
        return bitmap.to_pil().convert("L"), scale

    def _marked_strokes(self) -> list[Rectangle]:
        """Those that a reader drew with a PDF viewer's tool for striking out."""
        strokes, quad = [], raw.FS_QUADPOINTSF()
        for index in range(raw.FPDFPage_GetAnnotCount(self._page.raw)):
            note = raw.FPDFPage_GetAnnot(self._page.raw, index)
            if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
                for line in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                    raw.FPDFAnnot_GetAttachmentPoints(note, line, quad)
                    middle = (quad.y1 + quad.y2 + quad.y3 + quad.y4) / 4
                    strokes.append(Rectangle(min(quad.x1, quad.x3), middle, max(quad.x2, quad.x3, quad.x4), middle))
            raw.FPDFPage_CloseAnnot(note)
        return strokes


def _joined(uprights: list[Rectangle]) -> list[Rectangle]:
    """Many programs draw a border anew for each row."""
    whole: list[Rectangle] = []
    for upright in sorted(uprights, key=lambda upright: (round(upright.centre), upright.bottom)):
        whole.append(around([whole.pop(), upright]) if whole and whole[-1].distance(upright) < 0.5 else upright)
    return whole


def _beside(point: float, lines: list[float], ends: tuple[float, ...]) -> list[float]:
    """The two of the sorted lines that the point lies between."""
    return [ends[0], *lines, ends[1]][bisect_left(lines, point) :][:2]


def _is_opaque(path: Any) -> bool:
    return raw.FPDFPath_CountSegments(path) <= 5 and not raw.FPDFPageObj_HasTransparency(path)


def _area(place: Rectangle) -> float:
    return (place.right - place.left) * (place.top - place.bottom)
