"""What a page really shows, found by drawing it with and without its text.

PDFium also hands out text that it does not draw: in layers that are off, clipped, covered, or in the colour of its
ground. Drawing tells all of those from what a reader sees, whatever hides them.
"""

import ctypes
import math
import re
import statistics
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops, ImageStat

from ksr.importing.readers.pdf.geometry import Rectangle, around
from ksr.importing.readers.pdf.objects import PageObject

_LINE_PIXELS = 10
_FEWEST_PIXELS, _SCAN_PIXELS, _MOST_PIXELS = 150_000, 800_000, 6_000_000
_LONGEST = 20_000
_MOST_DRAWINGS, _MOST_NEAR = 8, 400
_CHANGED = [255 * (difference > 5) for difference in range(256)] * 3
_STRIP = 8
"""The width in pixels over which an edge must be level."""

_Box = tuple[int, int, int, int]


class _Marks(NamedTuple):
    pixels: bytes
    box: _Box

    def has_any(self, left: int, top: int, right: int, bottom: int) -> bool:
        pixels, (x0, y0, x1, y1) = self
        start, end, width = max(left - x0, 0), min(right, x1) - x0, x1 - x0
        for row in range(max(top - y0, 0) * width, (min(bottom, y1) - y0) * width, width) if start < end else ():
            if pixels.find(1, row + start, row + end) >= 0:
                return True
        return False


def _marks(before: Image.Image, after: Image.Image, box: _Box) -> _Marks:
    changed = ImageChops.difference(before, after).point(_CHANGED).convert("L")
    return _Marks(changed.point(lambda value: value and 1).tobytes(), box)


class Ink:
    def __init__(self, page: pdfium.PdfPage, objects: list[PageObject]) -> None:
        self._page, self.visible = page, Rectangle(*page.get_bbox())
        shown = [each for each in objects if each.is_text and each.place.meets(self.visible)]
        line = statistics.median([min(text.place.width, text.place.height) for text in shown] or [8])
        is_bare = len(shown) < 20 and any(not each.is_text for each in objects)  # It may be a scan.
        self._flags = 0 if is_bare else raw.FPDF_RENDER_NO_SMOOTHIMAGE
        area = max(self.visible.width, 1) * max(self.visible.height, 1)
        self._scale = math.sqrt(
            min(
                max((_LINE_PIXELS / max(line, 0.1)) ** 2 * area, _SCAN_PIXELS if is_bare else _FEWEST_PIXELS),
                _MOST_PIXELS,
            )
            / area
        )
        self._scale = min(self._scale, _LONGEST / max(self.visible.width, self.visible.height, 1))
        self._size = math.ceil(self.visible.width * self._scale) or 1, math.ceil(self.visible.height * self._scale) or 1
        self.order = {text.address: at for at, text in enumerate(shown)}
        """For the address of each text object, how many are drawn before it."""
        self._objects, self._texts, self._groups = objects, shown, _apart(shown, 1 / self._scale)
        self._group_of = {text.address: at for at, group in enumerate(self._groups) for text in group}
        self._doubted: dict[int, _Marks] = {}
        # Pictures take most of the time, so what lies under all text is drawn only once.
        ground, self._marks = self._compared(*self._layers(objects))
        self.ground = ground.convert("L")
        """The page without its text."""

    def shows(self, address: int, left: float, bottom: float, right: float, top: float) -> bool:
        """Whether the text object at that address changes the page in this place."""
        if (group := self._group_of.get(address)) is None:
            return False
        scale, x, y = self._scale, self.visible.left, self.visible.top
        slack = (top - bottom) * scale < 3  # A dash may be drawn a pixel higher or lower.
        x0, x1 = int((left - x) * scale), int((right - x) * scale) + 1
        y0, y1 = int((y - top) * scale) - slack, int((y - bottom) * scale) + 1 + slack
        return self._marks[group].has_any(x0, y0, x1, y1) or self._exact(address).has_any(x0, y0, x1, y1)

    def _exact(self, address: int) -> _Marks:
        """Colours blend rightly only in one drawing, so that has the last word on what seems to be hidden."""
        if address not in self._doubted and len(self._doubted) < _MOST_DRAWINGS:
            text = self._texts[self.order[address]]
            box, others = self._pixels(text.place, 2), [each for each in self._objects if not each.is_text]
            white = Image.new("RGB", (box[2] - box[0], box[3] - box[1]), "white")
            others = [each for each in others if each.place.meets(text.place.grown(3 / self._scale))]
            _switch(self._objects, on=False)
            before, after = (self._drawn(each, white, box[:2]) for each in (others, [*others, text]))
            self._doubted[address] = _marks(before, after, box)
            _switch(self._objects, on=True)
        return self._doubted.get(address) or self._exact_marks[self._group_of[address]]

    def hidden_under_text(self, shown: set[int]) -> list[PageObject]:
        """The text objects that draw nothing, if any of them lies in one place with other text."""
        others = (text for at, text in enumerate(self._texts) if at not in shown and self._groups[1:])
        hidden = [text for text in others if not self.shows(text.address, *text.place)]
        later = [text.place for group in self._groups[1:] for text in group][:_MOST_NEAR]
        return hidden if any(text.place.meets(place) for text in hidden for place in later) else []

    @contextmanager
    def without(self, objects: list[PageObject]) -> Iterator[None]:
        _switch(objects, on=False)
        yield
        _switch(objects, on=True)

    @cached_property
    def _exact_marks(self) -> list[_Marks]:
        return self._compared([], [each for each in self._objects if not each.is_text])[1]

    def _compared(self, under: list[PageObject], over: list[PageObject]) -> tuple[Image.Image, list[_Marks]]:
        """The ground, and what each group of texts adds to it."""
        _switch(self._objects, on=False)
        base = self._drawn(under, Image.new("RGB", self._size, "white"))
        ground, marks = self._drawn(over, base), []
        for group in self._groups:
            box = self._pixels(around(text.place for text in group), 2)
            marks.append(_marks(ground.crop(box), self._drawn(over + group, base.crop(box), box[:2]), box))
        _switch(self._objects, on=True)
        return ground, marks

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
        """All but the text: what lies under it, and what may lie on it or on something that does."""
        layers: tuple[list[PageObject], list[PageObject]] = [], []
        covered = Image.new("1", (self._size[0] // _STRIP + 1, self._size[1] // _STRIP + 1))
        for each in objects:
            left, top, right, bottom = (side // _STRIP for side in self._pixels(each.place, 1))
            box = left, top, right + 1, bottom + 1
            if is_over := each.is_text or bool(covered.crop(box).getbbox()):
                covered.paste(1, box)
            layers[is_over].extend([] if each.is_text else [each])
        return layers

    def _drawn(self, objects: list[PageObject], base: Image.Image, corner: tuple[int, int] = (0, 0)) -> Image.Image:
        if not objects:
            return base
        pixels = bytearray(base.tobytes("raw", "BGRX"))
        buffer = (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
        unturned = -raw.FPDFPage_GetRotation(self._page.raw) % 4
        with closing(pdfium.PdfBitmap.new_native(*base.size, raw.FPDFBitmap_BGRx, buffer=buffer)) as bitmap:
            _switch(objects, on=True)
            place = (-corner[0], -corner[1], *self._size)
            raw.FPDF_RenderPageBitmap(bitmap.raw, self._page.raw, *place, unturned, self._flags)
            _switch(objects, on=False)
        return Image.frombytes("RGB", base.size, pixels, "raw", "BGRX")


def dividers_in(ground: Image.Image, visible: Rectangle) -> Iterator[Rectangle]:
    """The long level edges in a page's picture, which lines and coloured bands have."""
    strips = ground.resize((max(ground.width // _STRIP, 1), ground.height), Image.Resampling.BOX)
    edges = ImageChops.difference(strips, ImageChops.offset(strips, 0, 3)).point(lambda value: value > 24)
    rows, count = edges.tobytes(), edges.width
    long, step = re.compile(b"\x01{%d,}" % max(count // 4, 8)), visible.width / count
    for row in range(3, edges.height):
        for found in long.finditer(rows[row * count : (row + 1) * count]):
            y = visible.top - (row - 1) * visible.height / edges.height
            yield Rectangle(visible.left + found.start() * step, y, visible.left + found.end() * step, y)


def lines_of_print(ground: Image.Image) -> int:
    """About how many pieces of lines the picture has: a few rows full of edges, between rows that have hardly any."""
    counts = []
    for picture in (ground, ground.transpose(Image.Transpose.TRANSPOSE)):
        edges = ImageChops.difference(picture, ImageChops.offset(picture, 1, 0)).point(lambda value: 255 * (value > 30))
        strips = edges.resize((max(edges.width // 60, 1), edges.height), Image.Resampling.BOX)
        rows = strips.point(lambda value: (value > 20) + (value > 60)).transpose(Image.Transpose.TRANSPOSE).tobytes()
        counts.append(len(re.findall(b"\0\1{0,6}\2{4,20}\1{0,6}(?=\0)", rows)))
    return max(counts)


def _switch(objects: list[PageObject], *, on: bool) -> None:
    for each in objects:
        raw.FPDFPageObj_SetIsActive(each.handle, on)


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
