"""Source Sans Pro: its faces, the widths of texts, and what to print for a character that it lacks."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

STAND_IN = "[?]"
CAP_HEIGHT = 0.66
"""As a share of the font size."""

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_LOOK_ALIKES = str.maketrans({"\u2011": "-"})


class Face(Enum):
    REGULAR = "SourceSansPro-Regular"
    ITALIC = "SourceSansPro-It"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


def normalised(text: str) -> str:
    """Accents joined to their letters, and without the characters that only steer other programs."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_LOOK_ALIKES)


def lacking(text: str, face: Face = Face.REGULAR) -> list[str]:
    glyphs = _font(face).face.charToGlyph
    return [character for character in text if not (character >= " " and glyphs.get(ord(character)))]


def printable(text: str, face: Face) -> tuple[str, TTFont]:
    """The text with its stand-ins, and the font to print it in."""
    if not lacking(text, face):
        return text, _font(face)
    # The italic has no Greek or Cyrillic; the upright faces all have the same characters.
    upright = Face.REGULAR if face is Face.ITALIC else face
    return text.translate(dict.fromkeys(map(ord, lacking(text)), STAND_IN)), _font(upright)


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: float) -> float:
    shown, font = printable(text, face)
    return font.stringWidth(shown, size)


def font_name(face: Face) -> str:
    """The name under which reportlab knows the face."""
    return _font(face).fontName


@cache
def _font(face: Face) -> TTFont:
    data = (files("font_source_sans_pro") / "files" / f"{face.value}.ttf").read_bytes()
    font = TTFont(face.value, BytesIO(data))
    pdfmetrics.registerFont(font)
    return font
