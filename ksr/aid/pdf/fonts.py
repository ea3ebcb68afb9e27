"""Source Sans Pro: its faces, the widths of texts, and what to print for a character that it lacks."""

import re
import unicodedata
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

STAND_IN = "[?]"
CAP_HEIGHT = 0.66
"""As a share of the font size."""

_SYMBOLS = "ZapfDingbats"
"""Card suits, stars, ticks and circled numbers. It is one of the fonts that every PDF reader has."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_LOOK_ALIKES = str.maketrans({"\u2011": "-", "□": "❑"})


class Face(Enum):
    REGULAR = "SourceSansPro-Regular"
    ITALIC = "SourceSansPro-It"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


def normalised(text: str) -> str:
    """Accents joined to their letters, and without the characters that only steer other programs."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_LOOK_ALIKES)


def lacking(text: str) -> list[str]:
    """The characters that can be printed neither in the font nor as a symbol."""
    return [character for character in text if not (_has(Face.REGULAR, character) or _is_symbol(character))]


def printable(text: str, face: Face) -> list[tuple[str, str]]:
    """The text with its stand-ins, in runs, each with the name of the font to print it in."""
    if all(_has(face, character) for character in text):
        return [(text, font_name(face))]
    # The italic has no Greek or Cyrillic; the upright faces all have the same characters.
    upright = Face.REGULAR if face is Face.ITALIC else face
    shown = text.translate(dict.fromkeys(map(ord, lacking(text)), STAND_IN))
    runs = groupby(shown, lambda character: font_name(upright) if _has(upright, character) else _SYMBOLS)
    return [("".join(run), font) for font, run in runs]


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: float) -> float:
    return sum(pdfmetrics.stringWidth(run, font, size) for run, font in printable(text, face))


def _has(face: Face, character: str) -> bool:
    return character >= " " and bool(_font(face).face.charToGlyph.get(ord(character)))


def _is_symbol(character: str) -> bool:
    return bool(character.encode(pdfmetrics.getFont(_SYMBOLS).encName, "ignore"))


def font_name(face: Face) -> str:
    """The name under which reportlab knows the face."""
    return _font(face).fontName


@cache
def _font(face: Face) -> TTFont:
    data = (files("font_source_sans_pro") / "files" / f"{face.value}.ttf").read_bytes()
    font = TTFont(face.value, BytesIO(data))
    pdfmetrics.registerFont(font)
    return font
