"""Breaking text into lines. There is no markup, so nothing that a user wrote can be taken for any."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ksr.aid.pdf.fonts import CAP_HEIGHT, Face, normalised, width_of
from ksr.aid.pdf.marks import BLACK, Mark, Strip, Text

LEADING = 1.2
"""The height of a line, as a multiple of the font size."""

_SPACES = re.compile(r"[^\S\u00a0\u202f]+")
# A count stays with its noun.
_WORD = re.compile(r"(?:\(?[+±−-]?\d[\d/]{0,6} (?=[^\W\d])|± )?[^ ]+")
_LINES_PER_STRIP = 6


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    face: Face = Face.REGULAR


Line = tuple[Span, ...]


def wrapped(spans: Sequence[Span], width: float, size: float) -> list[Line]:
    """The spans, a space apart, in lines no wider than `width`. There is at least one line."""
    lines: list[list[Span]] = [[]]
    used = 0.0
    for word in _words(spans, width, size):
        length = width_of(word.text, word.face, size)
        if lines[-1] and used + length > width:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += length + width_of(" ", word.face, size)
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 3:
        # One short word alone on the last line looks lost.
        pair = [lines[-2][-1], *lines[-1]]
        if length_of(tuple(lines[-1]), size) < width * 0.18 and length_of(_merged(pair), size) < width * 0.36:
            lines[-2:] = [lines[-2][:-1], pair]
    return [_merged(line) for line in lines]


def clipped(span: Span, width: float, size: float) -> Line:
    """One line, ending in `…` if need be: only for repeating a text that is printed in full elsewhere."""
    text = _plain(span.text)
    if width_of(text, span.face, size) > width:
        text = next(_pieces(text, span.face, width - width_of("…", span.face, size), size)).rstrip() + "…"
    return (Span(text, span.face),)


def single(text: str, face: Face = Face.REGULAR) -> Line:
    """The text as one line, however long."""
    return (Span(_plain(text), face),)


def length_of(line: Line, size: float) -> float:
    return sum(width_of(span.text, span.face, size) for span in line)


def written(lines: Sequence[Line], x: float, top: float, size: float, shade: float = BLACK) -> list[Mark]:
    marks: list[Mark] = []
    for number, line in enumerate(lines):
        left, baseline = x, top + size * (number * LEADING + (LEADING + CAP_HEIGHT) / 2)
        for span in line:
            marks.append(Text(left, baseline, span.text, span.face, size, shade))
            left += width_of(span.text, span.face, size)
    return marks


def centred(line: Line, x: float, y: float, size: float, shade: float = BLACK) -> list[Mark]:
    """The line with its middle at that point."""
    return written([line], x - length_of(line, size) / 2, y - size * LEADING / 2, size, shade)


def portions(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The lines in runs short enough for a strip."""
    return [lines[start : start + _LINES_PER_STRIP] for start in range(0, len(lines), _LINES_PER_STRIP)]


def text_strips(lines: Sequence[Line], size: float, *, sticky: bool = False) -> list[Strip]:
    """The lines with nothing around them."""
    return [Strip(len(run) * size * LEADING, tuple(written(run, 0, 0, size)), sticky=sticky) for run in portions(lines)]


def _plain(text: str) -> str:
    return _SPACES.sub(" ", normalised(text)).strip()


def _words(spans: Sequence[Span], width: float, size: float) -> Iterator[Span]:
    for span in spans:
        for word in _WORD.findall(_plain(span.text)):
            fits = width_of(word, span.face, size) <= width
            yield from (Span(piece, span.face) for piece in ([word] if fits else _pieces(word, span.face, width, size)))


def _pieces(text: str, face: Face, width: float, size: float) -> Iterator[str]:
    start, used = 0, 0.0
    for index, character in enumerate(text):
        length = width_of(character, face, size)
        if used + length > width and index > start:
            yield text[start:index]
            start, used = index, 0
        used += length
    yield text[start:]


def _merged(words: Sequence[Span]) -> Line:
    runs = [(" ".join(word.text for word in run), face) for face, run in groupby(words, lambda word: word.face)]
    return tuple(Span(text + " " * (number < len(runs)), face) for number, (text, face) in enumerate(runs, 1))
