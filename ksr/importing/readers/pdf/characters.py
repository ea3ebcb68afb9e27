"""What a glyph stands for where its font misleads: symbols, ligatures without a code, and icons on letters."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from ksr.importing.readers.pdf.geometry import PrintedLine, Typeface
from ksr.importing.readers.repair import ICON, repaired

_SYMBOLS = dict(zip("+-=<>\xb1\xb3\xa3\xb4\xb8\xae\xde\xb7\xa7\xa8\xa9\xaa", "+−=<>±≥≤×÷→⇒•♣♦♥♠", strict=True))
_WINGDINGS = {0xFB: "✗", 0xFC: "✓", 0xFD: "✗", 0xFE: "✓", 0xE0: "→", 0xE8: "→"}
_WINGDINGS |= {code + step: chr(first + step) for code, first in ((0x81, 0x2460), (0x8C, 0x2776)) for step in range(10)}
_DINGBATS = {0x33: "✓", 0x34: "✔", 0x37: "✗", 0x38: "✘"} | {0xB6 + step: chr(0x2776 + step) for step in range(31)}
_TEX = dict(enumerate(["ff", "fi", "fl", "ffi", "ffl", *"“”„«»–—"], 11)) | {25: "ß", 255: "ß"}
_TEX |= {27 + step: _TEX[11 + step] for step in range(5)}
_CALIBRI = {0x19F: "ti", 0x1A9: "tt", 0x1AB: "tti", 0x19E: "tf"}
"""Letters of African alphabets, which many programs give as the codes of Calibri's ligatures."""
_UNNAMED = 0xE000
"""Until the whole book is read, a glyph without a name is this private character plus its code."""
_UNKNOWN = re.compile("[\ue000-\uf8ff]")
_LIGATURES = {
    "Th": r"^_(?:e[nmy]?|e[rs]e\w*|eir|is|us|at|ose|ree|ird|rough\w*)$",
    "fi": r"^_(?:rst|n[adei]|eld|g[hu]|ve|ll|xe)|(?:bene|de|speci|modi|pro|gra|sacri)_",
    "fl": r"^_(?:ip|ie[gsh]|o[ow]|a[gt]|äch|u[gs])|(?:p|con|re|in)_(?:ich?t|ect|u[es])",
    "ff": r"[ae]_e[ck]t|di_er|^o_(?:$|er)|gri_|sto_|ö_n|su_er|tre_|scha_en|schi_",
    "ffi": r"^(?:o|su|e|di|tra)_[cz]",
    "ffl": r"shu_[ei]",
    "ft": r"^le_(?:most|over|$)|^a_er|^o_en$|(?:[cdk]ra|shi|gi|scha)_(?:s|ed|ing)?$|häl_e",
    "tt": r"(?:le|be|pa|ma)_er|^a_a[ck]|ba_le|bo_om|bu_on|(?:sch|d)ri_|mi_e|plä_ch|se_[il]",
    "ti": r"[a-z]_(?:on|ve)|^_(?:le|me|e)s?$|^un_l",
}
"""Where each stands in common words."""
_TEXT_FONTS = ("", "helve", "times", "couri", "arial", "symbo")

Spans = list[tuple[Typeface, str]]


@lru_cache(maxsize=4096)
def character(code: int, font: str, is_unnamed: bool) -> str:
    """Symbol fonts often give the code of a letter, or a private one, for what they draw."""
    if code in (2, 0xFFFE, 0xAD) and not is_unnamed:
        return "-"  # PDFium's mark for a hyphen at the end of a line.
    is_private = 0xE000 <= code <= 0xF8FF
    if re.search(r"(?i)dings|dingbat", font) and not 0x2460 <= code <= 0x27BF and code < 0xF900:
        if "dingbat" in font.lower() and not is_private:
            return _DINGBATS.get(chr(code).encode("mac_roman", "replace")[0], "•")
        return _WINGDINGS.get(code & 0xFF, "•")
    if is_private and font.startswith("Symbol"):
        return _SYMBOLS.get(chr(code & 0xFF), chr(code & 0xFF) if 0x30 <= code & 0xFF <= 0x39 else ICON)
    if code == 127:
        return "•"  # In the standard fonts, though their tables omit it.
    if (is_unnamed and not 48 <= code <= 57) or code < 32 or code > 0x10FFFF or code == 0xFFFD:
        return chr(_UNNAMED + code % 0x1000)
    return _CALIBRI.get(code, chr(code))


def with_true_characters(pages: list[list[PrintedLine]], data: bytes) -> list[list[PrintedLine]]:
    """Each font is judged by all that the book sets in it."""
    spans = [span for lines in pages for line in lines for span in line.spans]
    icon_fonts, guesses, name_of = _icon_fonts(pages), _guessed_ligatures(spans), _glyph_names(data)

    def meaning(found: re.Match[str], font: str, page: int) -> str:
        glyph, code = found[0], ord(found[0]) - _UNNAMED
        before, after = found.string[max(found.start() - 20, 0) : found.start()], found.string[found.end() :][:20]
        word = re.split(r"\W", before)[-1] + "_" + re.split(r"\W", after)[0]
        known = name_of(page, font, code) if code < 256 else ""
        known = known or (_TEX.get(code, "") if not font or re.match(r"(?i)cm|sf[a-z]{2}\d|ec[a-z]{2}\d", font) else "")
        known = known or next(_fitting(word), "") or guesses.get((font, glyph), "")
        return known or (chr(code) if 32 < code < 256 and chr(code).isprintable() else ICON)

    def mended(face: Typeface, text: str, page: int) -> tuple[Typeface, str]:
        if face.font in icon_fonts:
            return face, re.sub(r"[^\s\d.,:;()/+=-]", ICON, text)
        if not text.isascii():
            text = repaired(_UNKNOWN.sub(lambda found: meaning(found, face.font, page), repaired(text)))
        return face, text

    return [
        [new for line in lines if (new := replace(line, spans=[mended(*span, page) for span in line.spans])).text]
        for page, lines in enumerate(pages)
    ]


def _icon_fonts(pages: list[list[PrintedLine]]) -> set[str]:
    """Those whose letters never make a word, but stand among the words of other fonts."""
    words: dict[str, list[str]] = defaultdict(list)
    among: Counter[str] = Counter()
    worded = set(_TEXT_FONTS)
    for line in (line for lines in pages for line in lines):
        for at, (face, text) in enumerate(line.spans):
            if face.family in worded:
                continue
            found = re.findall(r"[A-Za-zÀ-ɏ]+", text)
            is_initial = not at and line.spans[1:] and line.spans[1][1][:1].islower()
            worded |= {face.family} if is_initial or any(len(set(word)) > 2 for word in found) else set()
            words[face.font] += found
            among[face.font] += len(found) * any(len(other) > 3 for _, other in line.spans)
    fonts = {face.font for lines in pages for line in lines for face, _ in line.spans if face.family not in worded}
    # Letters from A on refer to a diagram.
    return {
        font
        for font in fonts
        if 4 * among[font] > len(words[font]) > 0
        and not (
            len(letters := "".join(sorted(set(words[font]))).lower()) > 1
            and letters.startswith("abc"[: len(letters)])
            and letters[-1] < "p"
        )
    }


def _guessed_ligatures(spans: Spans) -> dict[tuple[str, str], str]:
    """For each unknown glyph of each font, the letters that make the most words of what it stands in."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    uses: Counter[tuple[str, str]] = Counter()
    for face, text in spans:
        for word in re.findall("[\\w\ue000-\uf8ff]{2,40}", text) if not text.isascii() else ():
            for glyph in _UNKNOWN.findall(word):
                uses[face.font, glyph] += 1
                votes[face.font, glyph].update(_fitting(word.replace(glyph, "_")))
    return {key: best for key, each in votes.items() for best, count in each.most_common(1) if 4 * count >= uses[key]}


def _fitting(word: str) -> Iterator[str]:
    return (ligature for ligature, place in _LIGATURES.items() if re.search(place, word.lower()))


def _glyph_names(data: bytes) -> Callable[[int, str, int], str]:
    """By page, font and code, the letters in names such as `f_f_i`, which PDFium neither understands nor hands out."""

    @cache
    def reader() -> Any:
        import logging

        from pypdf import PdfReader

        logging.getLogger("pypdf").addHandler(logging.NullHandler())
        return PdfReader(BytesIO(data))

    @cache
    def name_of(page: int, font: str, code: int) -> str:
        try:
            return next((name for key, name in _ligatures_in(reader().pages[page], set()) if key == (font, code)), "")
        except Exception:  # On a file that PDFium forgives, pypdf may raise anything. The names are only a help.
            return ""

    return name_of


def _ligatures_in(owner: Any, seen: set[int]) -> Iterator[tuple[tuple[str, int], str]]:
    def part(mapping: Any, key: str) -> Any:
        return mapping[key] if isinstance(mapping, dict) and key in mapping else {}

    resources = part(owner, "/Resources")
    seen.add(id(owner))
    for font in (each.get_object() for each in part(resources, "/Font").values()):
        code, name = 0, str(part(font, "/BaseFont") or "").lstrip("/").rpartition("+")[2]
        for entry in part(part(font, "/Encoding"), "/Differences"):
            code = entry - 1 if isinstance(entry, int) else code + 1
            if found := re.fullmatch(r"/([A-Za-z](?:_[a-z])+|f[fijlt]{1,2}|T?h|t[ti])(?:\..*)?", str(entry)):
                yield (name, code), found[1].replace("_", "")
    for form in (each.get_object() for each in part(resources, "/XObject").values()):
        if id(form) not in seen:
            yield from _ligatures_in(form, seen)
