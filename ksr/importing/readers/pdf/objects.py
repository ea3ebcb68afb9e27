"""The objects that a page is drawn from, with those in forms taken out of them."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ksr.importing.readers.pdf.geometry import Rectangle


class PageObject(NamedTuple):
    handle: Any
    kind: int
    place: Rectangle

    @property
    def address(self) -> int:
        return ctypes.addressof(self.handle.contents)

    @property
    def is_text(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_TEXT)

    @property
    def is_picture(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_IMAGE)

    @property
    def characters(self) -> float:
        """About how many a text has, by its length and its type size. PDFium counts them only by loading them all."""
        sides, size, matrix = [ctypes.c_float() for _ in range(4)], ctypes.c_float(), raw.FS_MATRIX()
        raw.FPDFPageObj_GetBounds(self.handle, *sides)
        raw.FPDFTextObj_GetFontSize(self.handle, size)
        raw.FPDFPageObj_GetMatrix(self.handle, matrix)
        left, bottom, right, top = (side.value for side in sides)
        width = abs(size.value) * math.hypot(matrix.a, matrix.b) / 2
        return max(right - left, top - bottom) / width if width else 0

    @property
    def is_line(self) -> bool:
        short, long = sorted((self.place.width, self.place.height))
        is_thin = short < 2 or short < min(4.5, long / 2)
        return bool(is_thin and self.kind == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(self.handle) <= 6)


def objects_on(page: pdfium.PdfPage) -> list[PageObject]:
    """In the order in which they are drawn."""
    handles = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    return list(_objects(handles, None))


def _objects(handles: Iterator[Any], matrix: pdfium.PdfMatrix | None) -> Iterator[PageObject]:
    sides, own = [ctypes.c_float() for _ in range(4)], raw.FS_MATRIX()
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(handle, own)
            inner = [raw.FPDFFormObj_GetObject(handle, index) for index in range(raw.FPDFFormObj_CountObjects(handle))]
            yield from _objects(iter(inner), pdfium.PdfMatrix.from_raw(own).multiply(matrix or pdfium.PdfMatrix()))
        elif raw.FPDFPageObj_GetBounds(handle, *sides):
            place = Rectangle(*(side.value for side in sides))
            if abs(sum(place := place.mapped(*matrix.get()) if matrix else place)) < 1e9:
                yield PageObject(handle, kind, place)


def page_with_notes(document: pdfium.PdfDocument, index: int) -> pdfium.PdfPage:
    """The page, with what was typed, pasted or struck out in a PDF viewer as part of its own objects."""
    page, kinds = document[index], set()
    for at in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        note = raw.FPDFPage_GetAnnot(page.raw, at)
        kinds.add(raw.FPDFAnnot_GetSubtype(note))
        raw.FPDFPage_CloseAnnot(note)
    if kinds <= {raw.FPDF_ANNOT_LINK}:
        return page
    page.render(8 / max(*page.get_size(), 1)).close()  # This gives an appearance to the notes that have none.
    raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY)
    page.close()
    return document[index]
