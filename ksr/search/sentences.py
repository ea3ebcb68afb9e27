"""Where the sentences and list items of a rule's text begin and end."""

import re
from collections.abc import Container, Iterator

from ksr.games.folder import LIST_ITEM
from ksr.search.highlight import HIGHLIGHT_LIMIT
from ksr.search.words import plain

_LINE = re.compile(r"\S(?:.*\S)?")
_GAP = re.compile(r"""(\w*)[.?!][.?!)"”“’»«]*(\s+)(?=[("„“»«]?(\w+))""")
_ABBREVIATION = re.compile("(?i)bzw|ca|vgl|ggf|evtl|inkl|max|min|mind|nr|sog|bspw|abb|vs|ex|fig|pg|pp|incl|approx")
_BREAKS = ("; ", ": ", " – ", ", ", " ")
"""Where a sentence that is too long for a highlight is cut, the best place first."""

Span = tuple[int, int]


def sentences(text: str, stop_words: Container[str]) -> Iterator[Span]:
    for line in _LINE.finditer(text):
        marker = LIST_ITEM.match(text, line.start(), line.end())
        start = line.start()
        for gap in _GAP.finditer(text, marker.end() if marker else start, line.end()):
            if _ends_sentence(gap[1], gap[3], stop_words):
                yield from _short(text, start, gap.start(2))
                start = gap.end()
        yield from _short(text, start, line.end())


def _ends_sentence(before: str, after: str, stop_words: Container[str]) -> bool:
    if after[0].islower() or _ABBREVIATION.fullmatch(before):
        return False
    # `z. B. Gold` and `die 2. Phase` go on, but `kostet 2. Du zahlst` does not.
    is_doubtful = len(before) == 1 or before.isdigit()
    return not is_doubtful or plain(after) in stop_words


def _short(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > HIGHLIGHT_LIMIT:
        limit = start + HIGHLIGHT_LIMIT
        places = ((text.rfind(gap, start + HIGHLIGHT_LIMIT // 3, limit), gap) for gap in _BREAKS)
        place, gap = next(((place, gap) for place, gap in places if place > 0), (limit, ""))
        yield start, place + len(gap.rstrip())
        start = place + len(gap)
    yield start, end
