"""What a page really shows, found by drawing it with and without its text.

PDFium also hands out text that it does not draw: in layers that are off, clipped, covered, or in the colour of its
ground. Drawing tells all of those from what a reader sees, whatever hides them.
"""

import ctypes
import math
import re
import statistics
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops, ImageStat

from ksr.importing.readers.pdf.geometry import Rectangle, around
from ksr.importing.readers.pdf.objects import PageObject, unchecked

_LINE_PIXELS = 8
_FEWEST_PIXELS, _SCAN_PIXELS, _MOST_PIXELS = 150_000, 800_000, 6_000_000
_LONGEST = 20_000
_MOST_DRAWINGS, _MOST_NEAR = 8, 400
_CELL = 4
PRINT = 60
"""The contrast that print has at least."""
_CHANGED = bytes(difference > 4 for difference in range(256))
_STRIP = 8
"""The width in pixels over which an edge must be level."""
_FOUR_INKS = re.compile(rb"/N\s+4\b[^<>]{0,200}>>\s*stream\r?\n")

_set_active = unchecked(raw.FPDFPageObj_SetIsActive)
_Box = tuple[int, int, int, int]


def without_print_profiles(data: bytes) -> bytes:
    """The PDF with its CMYK colour profiles blanked, so that PDFium takes its own, which is six times as fast."""
    ends = [
        found.end()
        for found in _FOUR_INKS.finditer(data)
        # A stream of four objects says `/N 4` too.
        if b"/ObjStm" not in data[data.rfind(b"obj", 0, found.start()) : found.end()]
    ]
    starts, whole = [0, *(end + 2 for end in ends)], memoryview(data)
    return b"\0\0".join(whole[start:end] for start, end in zip(starts, [*ends, None], strict=True)) if ends else data


class _Marks(NamedTuple):
    pixels: bytes
    box: _Box


class _Cover:
    """A part of the page, as a row of bits for every few rows of pixels."""

    def __init__(self) -> None:
        self._rows = [0] * (_LONGEST // _CELL + 2)

    def add(self, left: int, top: int, right: int, bottom: int) -> None:
        bits, rows = (1 << right) - (1 << left), slice(top // _CELL, (bottom - 1) // _CELL + 1)
        self._rows[rows] = [row | bits for row in self._rows[rows]]

    def meets(self, left: int, top: int, right: int, bottom: int) -> bool:
        bits = (1 << right) - (1 << left)
        return any(map(bits.__and__, self._rows[top // _CELL : (bottom - 1) // _CELL + 1]))


def _marks(before: Image.Image, after: Image.Image, box: _Box) -> _Marks:
    return _Marks(ImageChops.difference(before, after).convert("L").tobytes().translate(_CHANGED), box)


class Ink:
    """It switches the page's objects off and on, so the page is of no other use afterwards."""

    def __init__(self, page: pdfium.PdfPage, objects: list[PageObject]) -> None:
        self._page, self.visible = page, Rectangle(*page.get_bbox())
        objects = [each for each in objects if each.place.meets(self.visible)]
        self._texts = [each for each in objects if each.is_text]
        self.art = [each for each in objects if not each.is_text]
        """All on the page that is no text."""
        line = statistics.median([min(text.place.width, text.place.height) for text in self._texts] or [8])
        is_bare = len(self._texts) < 20 and bool(self.art)  # It may be a scan.
        self._flags = raw.FPDF_REVERSE_BYTE_ORDER | (0 if is_bare else raw.FPDF_RENDER_NO_SMOOTHIMAGE)
        area = max(self.visible.width, 1) * max(self.visible.height, 1)
        pixels = max((_LINE_PIXELS / max(line, 0.1)) ** 2 * area, _SCAN_PIXELS if is_bare else _FEWEST_PIXELS)
        self._scale = math.sqrt(min(pixels, _MOST_PIXELS) / area)
        self._scale = min(self._scale, _LONGEST / max(self.visible.width, self.visible.height, 1))
        self._size = math.ceil(self.visible.width * self._scale) or 1, math.ceil(self.visible.height * self._scale) or 1
        self.order = {text.address: at for at, text in enumerate(self._texts)}
        """For the address of each text object, how many are drawn before it."""
        self._boxes = {each.address: self._pixels(each.place, 2) for each in objects}
        self._groups = _apart(self._texts, 1 / self._scale)
        _switch(objects, on=False)
        ground, marks = self._compared(*self._layers(objects))
        self._marks_of = {text.address: own for group, own in zip(self._groups, marks, strict=True) for text in group}
        self.ground = ground.convert("L")
        """The page without its text."""

    def text_page(self) -> pdfium.PdfTextPage:
        """Of two like texts in one place PDFium hands out the first, so a hidden one must not be there."""
        _switch(self._texts, on=True)
        if self._groups[1:] and (hidden := [t for t in self._texts if not self.shows(t.address, *t.place)]):
            unseen = {text.address for text in hidden}
            covered = self._touching(hidden, [text for text in self._texts if text.address not in unseen])
            replaced = {text.address for text in covered if not text.is_unpainted}
            for text in hidden if covered else ():
                # What was recognised in a scan must stay.
                is_print = text.address not in replaced and self.contrast(text.place) > PRINT
                _set_active(text.handle, is_print)
        return self._page.get_textpage()

    def shows(self, address: int, left: float, bottom: float, right: float, top: float) -> bool:
        """Whether the text object at that address changes the page in this place."""
        if not (marks := self._marks_of.get(address)):
            return False
        (pixels, (x0, y0, x1, y1)), scale, (x, _, _, y) = marks, self._scale, self.visible
        width, start, end = x1 - x0, int((left - x) * scale) - x0, int((right - x) * scale) + 1 - x0
        middle = int((y - (top + bottom) / 2) * scale) - y0
        at = middle * width
        if 0 <= start < end <= width and middle >= 0 and 1 in pixels[at + start + 1 : at + end - 1]:
            return True  # Nearly every character has ink at half its height.
        # The ink at its sides may be a neighbour's, unless the rest of it is in a picture.
        if end - start > 2 and self.contrast(Rectangle(left, bottom, right, top)) <= PRINT:
            start, end = start + 1, end - 1
        slack = (top - bottom) * scale < 3  # A dash may be drawn a pixel higher or lower.
        rows = range(max(int((y - top) * scale) - slack, y0) - y0, min(int((y - bottom) * scale) + 1 + slack, y1) - y0)
        start, end = max(start, 0), min(end, width)
        return start < end and any(1 in pixels[row * width + start : row * width + end] for row in rows)

    def _compared(self, under: list[PageObject], over: list[PageObject]) -> tuple[Image.Image, list[_Marks]]:
        """The ground, and what each group of texts adds to it. What lies under all text is drawn only once."""
        whole = (0, 0, *self._size)
        base = self._drawn(under, whole)
        ground, marks = self._drawn(over, whole, base) if over else base, []
        for group in self._groups:
            box = self._pixels(around(text.place for text in group), 2)
            drawn = self._drawn(self._touching(over, group) + group, box, base)
            marks.append(_marks(ground.crop(box), drawn, box))
        return ground, marks

    def _touching(self, objects: list[PageObject], texts: list[PageObject]) -> list[PageObject]:
        covered = _Cover()
        for text in texts if objects else ():
            covered.add(*self._boxes[text.address])
        return [each for each in objects if covered.meets(*self._boxes[each.address])]

    def contrast(self, place: Rectangle, margin: int = 0) -> int:
        """Between the lightest and the darkest point of the ground there, from 0 to 255."""
        darkest, lightest = self.ground.crop(self._pixels(place, margin)).getextrema()
        return int(lightest - darkest)  # type: ignore[operator]

    def edges(self, place: Rectangle) -> float:
        """The sum of the steps in brightness along an average row of the ground there."""
        ground = self.ground.crop(self._pixels(place))
        return ImageStat.Stat(ImageChops.difference(ground, ImageChops.offset(ground, 1, 0))).sum[0] / ground.height

    def _pixels(self, place: Rectangle, margin: int = 0) -> _Box:
        (width, height), x, y = self._size, self.visible.left, self.visible.top
        left = min(max(int((place.left - x) * self._scale) - margin, 0), width - 1)
        top = min(max(int((y - place.top) * self._scale) - margin, 0), height - 1)
        right, bottom = (int(side * self._scale) + 1 + margin for side in (place.right - x, y - place.bottom))
        return left, top, max(min(right, width), left + 1), max(min(bottom, height), top + 1)

    def _layers(self, objects: list[PageObject]) -> tuple[list[PageObject], list[PageObject]]:
        """All but the text: what lies under it, and what may lie on it or on something that does.

        Colours blend within their group before that is put on the page, so a group with text must be drawn whole.
        """
        layers: tuple[list[PageObject], list[PageObject]] = [], []
        covered, with_text = _Cover(), {text.group for text in self._texts} - {0}
        groups = {each.group for each in objects if each.group in with_text and each.has_transparency}
        for each in objects:
            if is_over := each.is_text or each.group in groups or covered.meets(*self._boxes[each.address]):
                covered.add(*self._boxes[each.address])
            if not each.is_text:
                layers[is_over].append(each)
        return layers

    def _drawn(self, objects: list[PageObject], box: _Box, base: Image.Image | None = None) -> Image.Image:
        """That part of the page, drawn on white or on what `base` has there."""
        size = box[2] - box[0], box[3] - box[1]
        pixels = bytearray(b"\xff") * (4 * size[0] * size[1])
        picture = Image.frombuffer("RGBA", size, pixels, "raw", "RGBA", 0, 1)
        if base:
            picture.readonly = 0  # Else pasting would make a copy, which PDFium does not draw on.
            picture.paste(base, (-box[0], -box[1]))
        buffer = (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
        unturned = -raw.FPDFPage_GetRotation(self._page.raw) % 4
        # Only with an alpha channel does PDFium blend colours with what the bitmap already has.
        with closing(pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA, buffer=buffer)) as bitmap:
            _switch(objects, on=True)
            raw.FPDF_RenderPageBitmap(bitmap.raw, self._page.raw, -box[0], -box[1], *self._size, unturned, self._flags)
            _switch(objects, on=False)
        return picture


def dividers_in(ground: Image.Image, visible: Rectangle) -> Iterator[Rectangle]:
    """The long level edges in a page's picture, which lines and coloured bands have."""
    strips = ground.resize((max(ground.width // _STRIP, 1), ground.height), Image.Resampling.BOX)
    edges = ImageChops.difference(strips, ImageChops.offset(strips, 0, 3)).point(lambda value: value > 24)
    count = edges.width
    edges = edges.crop((0, 0, count + 1, edges.height))  # An empty column ends each row.
    rows = edges.tobytes()
    long, step = re.compile(b"\x01" * max(count // 4, 8) + b"+"), visible.width / count
    for found in long.finditer(rows, 3 * edges.width):
        row, start = divmod(found.start(), edges.width)
        y = visible.top - (row - 1) * visible.height / edges.height
        yield Rectangle(visible.left + start * step, y, visible.left + (start + len(found[0])) * step, y)


def lines_of_print(ground: Image.Image) -> int:
    """About how many pieces of lines the picture has: a few rows full of edges, between rows that have hardly any."""
    counts = []
    for picture in (ground, ground.transpose(Image.Transpose.TRANSPOSE)):
        edges = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0)).point(lambda value: 255 * (value > 30))
        strips = edges.resize((max(edges.width // 60, 1), edges.height), Image.Resampling.BOX)
        rows = strips.point(lambda value: (value > 20) + (value > 60)).transpose(Image.Transpose.TRANSPOSE).tobytes()
        counts.append(len(re.findall(b"\0\1{0,6}\2{4,20}\1{0,6}(?=\0)", rows)))
    return max(counts)


def _switch(objects: Iterable[PageObject], *, on: bool) -> None:
    """With their forms, since PDFium draws a form's mask even if all in it is off."""
    for each in objects:
        for handle in (each.handle, *each.forms):
            _set_active(handle, on)


def _apart(texts: list[PageObject], pixel: float) -> list[list[PageObject]]:
    """Groups in which no text lies on another, so that none gets the credit for what another draws."""
    groups: list[list[PageObject]] = [[] for _ in range(_MOST_DRAWINGS)]
    near: list[tuple[Rectangle, int, int]] = []
    places = [text.place.grown(pixel) for text in texts]  # Type is smeared a little beyond its place.
    for order, place in sorted(enumerate(places), key=lambda each: each[1].bottom):
        near = [each for each in near[-_MOST_NEAR:] if each[0].top > place.bottom]
        own = texts[order].place
        taken = {
            group
            for other, at, group in near
            if other.left < place.right and place.left < other.right
            # The pieces of a line may touch.
            if abs(order - at) > 3 or own.overlap(texts[at].place) > 0.4 * min(own.width, texts[at].place.width)
        }
        free = min(set(range(_MOST_DRAWINGS - 1)) - taken, default=_MOST_DRAWINGS - 1)
        near.append((place, order, free))
        groups[free].append(texts[order])
    return [group for group in groups if group]
