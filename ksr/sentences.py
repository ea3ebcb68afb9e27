"""Where sentences end, and how a text is cut there."""

import re
from collections.abc import Iterator

_ABBREVIATION = re.compile(
    r"bzw|ca|evtl|ggf|ggü|inkl|max|min|mind|nr|sog|usw|vgl|zzgl|allg|entspr|lt|bspw|abb|"
    r"approx|incl|vs|ex|fig|cf|pg|pp|(?:[a-z]\.)*[a-z]"
)
_BEFORE_ORDINAL = re.compile("de[rnms]|die|das|[ia]m|zu[mr]|vom|beim|und|bis|ab|[sd]?eine[nmr]?|jede[nmrs]?")
_OPENER = re.compile(r"(?:The|This|Then|If|When|You|Your|Each|It|Der|Die|Das|Dann|Wenn|Wer|Du|Jeder?|I[nm]|Beim?)\b")
"""A word that has its capital only at the start of a sentence."""
_CLOSERS = "\"'“”‘’«»)]*"
_END = re.compile(r"[.!?…][\"'“”‘’«»)\]*]{0,3} (?=[^a-zäöüß])|[。！？]")
_LINE = re.compile(r"(?P<marker>[0-9]{1,3}\. )?\S(?:.*\S)?")
_BREAKS = ("; ", ": ", " – ", ", ", " ")
"""Where a sentence that is too long is cut, the best place first."""

Span = tuple[int, int]


def ends_sentence(text: str, *, numbers: bool = False) -> bool:
    """`numbers` says that a number before the full stop is no ordinal."""
    end = text[-40:].rstrip(_CLOSERS)
    if not end.endswith("."):
        return end.endswith(("!", "?", "…", "。", "！", "？"))
    *before, word = re.split(r"[ (]", end[:-1].lower())
    if word.isdecimal():
        return numbers or not before or not _BEFORE_ORDINAL.fullmatch(before[-1])
    return not _ABBREVIATION.fullmatch(word)


def spans(text: str, limit: int | None = None) -> Iterator[Span]:
    """Where each sentence begins and ends. None goes beyond its line, and one beyond the limit comes in parts."""
    for line in _LINE.finditer(text):
        start = line.start()
        for end in _END.finditer(text, max(start, line.end("marker")), line.end()):
            said = text[max(start, end.end() - 40) : end.end()].rstrip()
            # `z. B. Gold` and `die 2. Phase` go on, but `on side B. Then` does not.
            if ends_sentence(said) or (re.search(r"[^.] (?:[A-Z]|\d+)\.$", said) and _OPENER.match(text, end.end())):
                yield from _parts(text, start, end.start() + len(end[0].rstrip()), limit)
                start = end.end()
        yield from _parts(text, start, line.end(), limit)


def sentences(text: str, limit: int | None = None) -> Iterator[str]:
    return (text[start:end].strip() for start, end in spans(text, limit))


def pieces(text: str, size: int, limit: int) -> Iterator[str]:
    """Runs of whole sentences of about that size. Only a sentence beyond the limit is cut within."""
    piece = ""
    for part in sentences(text, limit):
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


def _parts(text: str, start: int, end: int, limit: int | None) -> Iterator[Span]:
    while limit and end - start > limit:
        places = ((text.rfind(gap, start + limit // 3, start + limit), gap) for gap in _BREAKS)
        place, gap = next(((place, gap) for place, gap in places if place > 0), (start + limit, ""))
        yield start, place + len(gap.rstrip())
        start = place + len(gap)
    if start < end:
        yield start, end
