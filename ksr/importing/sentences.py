"""Where sentences end, and how a text is cut there."""

import re
from collections.abc import Iterator

_ABBREVIATIONS = frozenset(
    "bzw ca evtl ggf ggü inkl max min mind nr sog usw vgl zzgl allg entspr lt bspw abb approx incl vs fig cf pp".split()  # noqa: SIM905
)
_CLOSERS = "\"'“”‘’«»)]*"
_END = re.compile(r"[.!?…][\"'“”‘’«»)\]*]{0,3} (?=[^a-zäöüß])|[。！？]")
_ORDINAL_BEFORE = frozenset(("der", "die", "das", "den", "dem", "des", "im", "am", "zum", "zur", "vom", "und", "eine"))


def ends_sentence(text: str, *, numbers: bool = False) -> bool:
    """`numbers` says that a number before the full stop is no ordinal."""
    end = text[-40:].rstrip(_CLOSERS)
    if not end.endswith("."):
        return end.endswith(("!", "?", "…", "。", "！", "？"))
    *before, word = re.split(r"[ (]", end[:-1].lower())
    if word.isdecimal():
        return numbers or not before or before[-1] not in _ORDINAL_BEFORE
    return word not in _ABBREVIATIONS and not re.fullmatch(r"(?:[a-z]\.)*[a-z]", word)


def sentences(text: str) -> Iterator[str]:
    start = 0
    for end in _END.finditer(text):
        if ends_sentence(text[max(start, end.end() - 40) : end.end()].rstrip()):
            yield text[start : end.end()].strip()
            start = end.end()
    if rest := text[start:].strip():
        yield rest


def pieces(text: str, size: int, limit: int) -> Iterator[str]:
    """Runs of whole sentences of about that size. Only a sentence beyond the limit is cut within."""
    piece = ""
    for sentence in sentences(text):
        for part in _parts(sentence, limit):
            length = len(piece) + 1 + len(part)
            if piece and (length > limit or length - len(part) / 2 > size):
                yield piece
                piece = ""
            piece = f"{piece} {part}" if piece else part
    if piece:
        yield piece


def opening(text: str, length: int) -> str:
    """As many of the first words as fit."""
    if len(text) <= length:
        return text
    return text[:length].rsplit(" ", 1)[0].rstrip(" ,;:-–") + " …"


def _parts(sentence: str, limit: int) -> Iterator[str]:
    start = 0
    while len(sentence) - start > limit:
        gaps = (sentence.rfind(gap, start + limit // 2, start + limit) + 1 for gap in ("; ", ", ", " "))
        end = next(filter(None, gaps), start + limit)
        yield sentence[start:end].strip()
        start = end
    yield sentence[start:].strip()
