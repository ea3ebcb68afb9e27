"""Pictures as the pages of a PDF, which is then read like any scan and kept with the game."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps, ImageSequence

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB, read_bytes
from ksr.importing.readers.pdf.book import PAGE_LIMIT, PDFIUM, engine_for
from ksr.importing.side_files import PDF_LIMIT_MB
from ksr.messages import pdf as msg

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "BMP", "GIF")
_KEPT_PIXELS = 6_000_000
_MEGAPIXEL_LIMIT = 110
_PAGE_WIDTH = 600


def pdf_of(paths: Sequence[Path]) -> bytes:
    """Nothing but the pixels goes into it, and so not the place where a photo was taken."""
    engine_for(range(1, len(paths) + 1), str(paths[0]))
    with suppress(ImportError):
        from pi_heif import register_heif_opener

        register_heif_opener()
    size, output = 0, BytesIO()
    with PDFIUM, closing(pdfium.PdfDocument.new()) as document:
        for path in paths:
            for picture in _pictures(path):
                picture.save(data := BytesIO(), "JPEG", quality=80)
                if len(document) == PAGE_LIMIT or (size := size + data.tell()) > (PDF_LIMIT_MB - 1) * MB:
                    raise KsrError(Fault(msg.TOO_MANY_PICTURES(pages=PAGE_LIMIT, limit=PDF_LIMIT_MB), str(path)))
                sides = [_PAGE_WIDTH * side / min(picture.size) for side in picture.size]
                with closing(document.new_page(*sides)) as page:
                    image = pdfium.PdfImage.new(document)
                    image.load_jpeg(BytesIO(data.getvalue()), inline=True)
                    image.set_matrix(pdfium.PdfMatrix().scale(*sides))
                    page.insert_obj(image)
                    page.gen_content()
        document.save(output)
    return output.getvalue()


def _pictures(path: Path) -> Iterator[Image.Image]:
    """Upright and on white. Only a scanner's TIFF has several pages; other frames are previews."""
    too_large = KsrError(Fault(msg.HUGE_PICTURE(limit=_MEGAPIXEL_LIMIT), str(path)))
    data = BytesIO(read_bytes(path, PDF_LIMIT_MB))
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(data, formats=[name for name in _FORMATS if name in Image.OPEN])
        for frame in ImageSequence.Iterator(opened) if opened.format == "TIFF" else [opened]:
            if (pixels := frame.width * frame.height) > _MEGAPIXEL_LIMIT * 1e6:
                raise too_large
            scale = min(math.sqrt(_KEPT_PIXELS / pixels), 2e4 / max(frame.size), 1)
            frame.draft("RGB", (math.ceil(frame.width * scale), math.ceil(frame.height * scale)))
            scale *= math.sqrt(pixels / frame.width / frame.height)
            picture = ImageOps.exif_transpose(frame)
            picture = picture.point(lambda value: value / 256) if picture.mode.startswith("I") else picture
            picture = ImageOps.scale(picture.convert("RGBA" if picture.has_transparency_data else "RGB"), scale)
            white = Image.new("RGB", picture.size, "white")
            white.paste(picture, mask=picture if picture.mode == "RGBA" else None)
            yield white
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise KsrError(Fault(msg.DAMAGED_PICTURE, str(path))) from None
