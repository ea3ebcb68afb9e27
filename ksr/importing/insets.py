"""Boxes, captions and footnotes, which a page sets in small type wherever there is room."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, groupby

from ksr.importing.model import BOLD, Line
from ksr.importing.sentences import ends_sentence

_SHORTEST_PROSE = 15


def with_insets_moved(lines: list[Line]) -> Iterator[Line]:
    """Small type that interrupts a sentence waits for a line that ends one."""
    waiting: list[Line] = []
    is_mid_sentence = False
    for is_small, group in groupby(lines, key=lambda line: line.small):
        if is_small:
            waiting += _set_apart(list(group))
            continue
        for line in group:
            if line.level or not is_mid_sentence:
                yield from waiting
                waiting = []
            yield line
            if line.text and not line.at_edge:
                is_mid_sentence = _breaks_off(line)
    yield from waiting


def _set_apart(inset: list[Line]) -> list[Line]:
    """As a paragraph of its own. Its bold title must not become the heading of the text that follows it."""
    first, *rest = list(dropwhile(lambda line: not line.text, inset)) or inset
    is_title = first.text.startswith(BOLD) and first.text.endswith(BOLD)
    return [Line("", first.place), replace(first, alone=first.alone or is_title), *rest, Line("", inset[-1].place)]


def _breaks_off(line: Line) -> bool:
    text = line.plain
    is_prose = (len(text) >= _SHORTEST_PROSE or text.endswith("-")) and not (line.level or line.alone)
    return is_prose and not (ends_sentence(text) or text.endswith(":"))
