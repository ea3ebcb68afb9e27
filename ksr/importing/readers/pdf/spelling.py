"""The text of a row of glyphs: its spaces, accents, capitals, powers and fractions."""

import re
import statistics
import string
import unicodedata
from itertools import groupby, pairwise

from ksr.importing.readers.pdf.characters import Spans
from ksr.importing.readers.pdf.geometry import Typeface
from ksr.importing.readers.pdf.glyphs import Glyph
from ksr.importing.readers.repair import lowered, raised

_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327", "ˇ": "\u030c"}
_SMALL, _TALL = frozenset("acemnorsuvwxz"), frozenset("bdfhiklt" + string.ascii_uppercase)
_FRACTION = re.compile(r" ?([⁰¹²³⁴-⁹]+)(?: ?[/⁄] ?([0-9₀-₉]+)| ?([₀-₉]+))")
_FRACTIONS = {unicodedata.normalize("NFKC", sign): sign for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}


def with_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """An accent that is drawn apart, even much later, joins the letter that it stands over."""
    accents = [at for at, glyph in enumerate(glyphs) if glyph.text in _ACCENTS]
    letters: dict[int, list[int]] = {}
    for at, glyph in enumerate(glyphs if accents else ()):
        letters.setdefault(round(glyph.base), []).extend([at] * (glyph.text.isalpha() and glyph.text not in _ACCENTS))
    for at in accents:
        accent = glyphs[at]
        heights = range(round(accent.base) + 1, round(accent.base - min(accent.pen.face.size, 60) / 2), -1)
        for other in (other for height in heights for other in letters.get(height, ())):
            if (letter := glyphs[other]).left < (accent.left + accent.right) / 2 < letter.right:
                letter.text = unicodedata.normalize("NFC", letter.text.replace("ı", "i") + _ACCENTS[accent.text])
                if other == at + 1:
                    letter.spaced, letter.is_typed = accent.spaced, accent.is_typed
                accent.text = ""
                break
    return [glyph for glyph in glyphs if glyph.text]


def with_capitals(glyphs: list[Glyph]) -> list[Glyph]:
    """A font that has only capitals often stores them as small letters."""
    fonts: dict[str, list[Glyph]] = {}
    for glyph in glyphs:
        fonts.setdefault(glyph.pen.face.font, []).append(glyph)
    for group in filter(_are_capitals, fonts.values()):
        for glyph in group:
            glyph.text = glyph.text.upper()
    return glyphs


def _are_capitals(glyphs: list[Glyph]) -> bool:
    """Their height gives them away."""
    small = min((glyph.height for glyph in glyphs if glyph.text in _SMALL), default=0)
    if small < 0.55 or not glyphs[0].pen.face.font or len(glyphs) < 2:
        return False
    return small > 0.92 * max((glyph.height for glyph in glyphs if glyph.text in _TALL), default=0.66)


def spans_of(run: list[Glyph], base: float, slope: float, size: float) -> Spans:
    def look(glyph: Glyph) -> tuple[Typeface, int]:
        height = (glyph.base - base - slope * (glyph.left - run[0].left)) / size
        return glyph.pen.face, (height > 0.15) - (height < -0.12)

    spans: Spans = []
    for (face, height), each in groupby(_respaced(run), look):
        text = "".join([" " * glyph.spaced + glyph.text for glyph in each])
        # Characters beyond the first 65,536 come as two halves.
        text = text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        before = spans[-1][1][-1:] if spans else ""
        meets_number = before.isdecimal() and text[:1].isdecimal()
        # A small number that stands apart from the words is the value on an icon.
        is_apart = text[:1] == " " and before.isalpha()
        if height > 0 and (face.size < 0.9 * size or meets_number) and not is_apart:
            text = raised(text)
        elif height < 0 and before.isdigit() and (meets_number or not before.isdecimal()):
            text = lowered(text)
        elif meets_number and abs(face.size - spans[-1][0].size) > 0.2 * size:
            text = f" {text}"  # Two numbers in different sizes are not one.
        spans.append((face, text))
    return spans


def with_fractions(text: str) -> str:
    """`1½` from `1¹ /2`."""

    def fraction(found: re.Match[str]) -> str:
        plain = unicodedata.normalize("NFKC", f"{found[1]}⁄{found[2] or found[3]}")
        is_mixed = text[found.start() - 1 : found.start()].isdecimal()
        return " " * (found[0][0] == " " and not is_mixed) + _FRACTIONS[plain] if plain in _FRACTIONS else f" {plain}"

    return text if text.isascii() else _FRACTION.sub(fraction, text)


def _respaced(run: list[Glyph]) -> list[Glyph]:
    """PDFium sees spaces within a ligature and in `S P A C E D` words, and misses some where the type changes."""
    gaps = [0, *((glyph.left - last.right) / glyph.pen.face.size for last, glyph in pairwise(run))]
    for found in re.finditer("-{2,}", "".join("-" if gap > 0.08 else " " for gap in gaps)):
        start, end = found.span()
        letters, widest = run[start - 1 : end], statistics.median(gaps[start:end]) + 0.15
        is_whole = len(letters) == len(run)
        is_typed_so = is_whole and len(run) > 3 and all(glyph.is_typed for glyph in run[1:])
        apart = [gaps[at] > widest or (run[at].is_typed and not is_typed_so) for at in range(start, end)]
        # In `take a 2 or`, the first and last letters are parts of other words.
        is_own = (start == 1 or apart[0]) and (end == len(run) or apart[-1]) and (is_whole or len(apart) > 4)
        if is_own and sum(glyph.text.isalpha() for glyph in letters) > (0.5 if any(apart) else 0.75) * len(letters):
            for at, is_apart in enumerate(apart, start):
                run[at].spaced, gaps[at] = is_apart, 0.07
    for at, (last, glyph) in enumerate(pairwise(run), 1):
        if at == 1 and last.pen.face.size > 1.6 * glyph.pen.face.size and last.text.isupper() and glyph.text.islower():
            glyph.spaced = glyph.is_typed or (glyph.spaced and last.text in "AI")  # An initial.
        elif glyph.spaced and gaps[at] < 0.06:
            is_ligature = "ﬀ" <= last.text <= "ﬆ" or (at > 1 and run[at - 2].left == last.left != glyph.left)
            is_part = glyph.text.isalpha() or ((last.text + glyph.text).isdecimal() and last.pen.face == glyph.pen.face)
            glyph.spaced = not is_ligature and (glyph.is_typed or gaps[at] < -0.06 or not is_part)
        elif glyph.pen is not last.pen and glyph.text.isalnum() and gaps[at] > 0.1:
            # The letters of a spaced word are as far apart as those beside them.
            glyph.spaced |= gaps[at] > 0.1 + max(min(gaps[max(at - 1, 1) : at + 2]), 0)
    return run
