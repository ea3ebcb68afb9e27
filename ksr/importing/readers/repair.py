"""Mending what typesetting and text extraction did to letters and words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from ksr.spelling import harmless

SOFT_HYPHEN = "\xad"
ICON = "□"
WIDE = re.compile("[\u3000-\u9fff\uff00-\uff60]")
"""Chinese and Japanese characters, which take the room of two letters and have no spaces between them."""

_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]{0,20}[A-Za-z]")
_INVISIBLE = re.compile("[\a\b\u200b\u200e\u200f\u2060\ufeff]|\xad(?![ \t]*(?:\n|$))")
_SPACE = re.compile(r"[^\S\n\t\f]")
# Word writes its bullets as private characters of the Symbol and Wingdings fonts.
_SYMBOL_BULLET = re.compile("[\uf0a7\uf0b7\uf0d8\uf076\uf0fc]")
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_GAP = re.compile("([ﬁﬂﬃﬄ]) (?=[a-zäöü])")
_GAP_AFTER_FF = re.compile(r"ﬀ (?=(?:e[ensr]?|er(?:s|ed|ing|en\w{0,6})|e[ck]t\w{0,6}|or[dt]s?|n\w{0,2}en|net)\b)")
_LOST_H = re.compile(r"\bT (?=(?:e|e[nmy]|e[rs]e|eir|is|us|at|ose|ree|ird|rough|erefore)\b)")
_LOST_T = re.compile(r"\b([Aa]f|[Oo]f) (?=(?:er|erwards?|en)\b)|\b([Ll]ef)\b")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_RAISED = str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_CONJUNCTIONS = frozenset(("und", "oder", "bzw", "sowie", "and", "or"))


def repaired(text: str) -> str:
    """Ordinary letters and spaces in place of ligatures and invisible characters. Lines stay where they are."""
    text, gaps = _GAP.subn(r"\1", text)
    if gaps:
        text = _GAP_AFTER_FF.sub("ﬀ", text)
    text = _SPACE.sub(" ", _INVISIBLE.sub("", _TERMINAL_CODE.sub("", text.translate(_LIGATURES))))
    text = _SYMBOL_BULLET.sub("•", text).replace("\u2010", "-").replace("\u2011", "-")
    return unicodedata.normalize("NFC", "\f".join(map(harmless, text.split("\f"))))


def with_icon_marks(text: str) -> str:
    """Outside a PDF, no font says what a private character shows."""
    return _PRIVATE.sub(ICON, text)


def with_lost_letters(text: str) -> str:
    """Many fonts join `Th` and `ft` in ligatures without a code, whose second letter becomes a space."""
    if len(_LOST_H.findall(text)) < 3:
        return text
    return _LOST_T.sub(lambda match: f"{match[1] or match[2]}t", _LOST_H.sub("Th", text))


def raised(text: str) -> str:
    """A power or a footnote's mark, written so that it cannot run into the number before it."""
    if re.fullmatch(r"[-+−\d ,)]+|n", text):
        return text.translate(_RAISED)
    return f"^{text}" if text[:1].isdigit() or re.fullmatch("[a-dxk]", text) else text


def lowered(text: str) -> str:
    """An index. Whole sentences are set so only to make them small."""
    return text if " " in text.strip() else text.translate(_LOWERED)


class Hyphenation:
    """Tells a hyphen that only breaks a word from one that belongs to it, by how the text spells it elsewhere."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._spellings = Counter(word for line in lines for word in _WORD.findall(line.lower()))

    def joined(self, lines: Sequence[str]) -> str:
        text = "".join(map(self._ending, lines, lines[1:])) + lines[-1]
        return " ".join(text.replace(SOFT_HYPHEN, "").split())

    def _ending(self, line: str, following: str) -> str:
        """The line as it stands in front of the following one in running text."""
        if line.endswith(SOFT_HYPHEN):
            return line[:-1]
        if WIDE.match(line[-1:]) and WIDE.match(following):
            return line
        if not line.endswith(("-", "/")) or not line[-2:-1].isalnum():
            return line + " "
        start = re.match(r"[^\W\d_]*", following)
        rest = start[0] if start else ""
        if line.endswith("/") or not rest or not line[-2].isalpha():
            return line
        if rest in _CONJUNCTIONS:
            return line + " "
        stem = re.split(r"[\W\d_]", line[-40:-1])[-1]
        if rest[0].isupper() and not (rest.isupper() and stem.isupper()):
            return line
        hyphenated, solid = (self._spellings[f"{stem}{hyphen}{rest}".lower()] for hyphen in ("-", ""))
        return line if hyphenated > solid or len(stem) == 1 else line[:-1]
