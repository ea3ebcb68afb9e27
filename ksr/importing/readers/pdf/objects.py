"""The objects that a page is drawn from, with those in forms taken out of them."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ksr.importing.readers.pdf.geometry import Rectangle


def unchecked(function: Any, result: Any = ctypes.c_int) -> Any:
    """A function of PDFium that is called for every character or object. Checking its arguments would take longer."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(result))


class PageObject(NamedTuple):
    handle: Any
    address: int
    kind: int
    place: Rectangle
    is_text: bool
    characters: float
    """About how many a text has, by its length and its type size. PDFium counts them only by loading them all."""
    forms: tuple[Any, ...]
    """The handles of the forms that it is in."""

    @property
    def group(self) -> int:
        """The address of the outermost form that it is in, or 0."""
        return ctypes.addressof(self.forms[0].contents) if self.forms else 0

    @property
    def has_transparency(self) -> bool:
        return any(map(raw.FPDFPageObj_HasTransparency, (self.handle, *self.forms)))

    @property
    def is_unpainted(self) -> bool:
        return bool(raw.FPDFTextObj_GetTextRenderMode(self.handle) % 4 == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    @property
    def is_path(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_PATH)

    @property
    def is_picture(self) -> bool:
        return bool(self.kind == raw.FPDF_PAGEOBJ_IMAGE)

    @property
    def is_line(self) -> bool:
        short, long = sorted((self.place.width, self.place.height))
        is_thin = short < 2 or short < min(4.5, long / 2)
        return bool(is_thin and self.is_path and raw.FPDFPath_CountSegments(self.handle) <= 6)


def objects_on(page: pdfium.PdfPage) -> list[PageObject]:
    """In the order in which they are drawn."""
    handles = (raw.FPDFPage_GetObject(page.raw, index) for index in range(raw.FPDFPage_CountObjects(page.raw)))
    return list(_objects(handles))


def _objects(
    handles: Iterator[Any], matrix: pdfium.PdfMatrix | None = None, forms: tuple[Any, ...] = ()
) -> Iterator[PageObject]:
    (left, bottom, right, top), own = (ctypes.c_float() for _ in range(4)), raw.FS_MATRIX()
    for handle in handles:
        kind, address = raw.FPDFPageObj_GetType(handle), ctypes.addressof(handle.contents)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(handle, own)
            inner = [raw.FPDFFormObj_GetObject(handle, index) for index in range(raw.FPDFFormObj_CountObjects(handle))]
            to_page = pdfium.PdfMatrix.from_raw(own).multiply(matrix or pdfium.PdfMatrix())
            yield from _objects(iter(inner), to_page, (*forms, handle))
        elif raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top):
            place = own_place = Rectangle(left.value, bottom.value, right.value, top.value)
            if abs(sum(place := place.mapped(*matrix.get()) if matrix else place)) < 1e9:
                is_text = kind == raw.FPDF_PAGEOBJ_TEXT
                characters = _characters(handle, own_place) if is_text else 0
                yield PageObject(handle, address, kind, place, is_text, characters, forms)


def _characters(text: Any, place: Rectangle) -> float:
    size, matrix = ctypes.c_float(), raw.FS_MATRIX()
    raw.FPDFTextObj_GetFontSize(text, size)
    raw.FPDFPageObj_GetMatrix(text, matrix)
    width = abs(size.value) * math.hypot(matrix.a, matrix.b) / 2
    return max(place.width, place.height) / width if width else 0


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
