"""Typed lines joined into paragraphs and list items, however they were wrapped."""

import re
from collections.abc import Iterator
from itertools import groupby

from ksr.importing.document import Block, Role
from ksr.importing.readers.markers import LONE_MARKER, SIGNED, split_marker, with_minus_signs
from ksr.importing.readers.repair import WIDE, Hyphenation
from ksr.importing.readers.spacing import TypedLine, with_columns_in_order, with_tables
from ksr.importing.vocabulary import (
    ANSWER,
    CHAPTER,
    LEADERS,
    NUMBERING,
    QUESTION,
    RULE_NUMBER,
    STEP,
    is_open,
    is_title_case,
)
from ksr.sentences import ends_sentence

_HEADING = re.compile(r"(#{1,6})([^\W\d_]{2}.{0,80})|(={2,6}) (.{1,80}) =+")
_RULER = re.compile(r"[-=_*~+#|:─━═—–·. \t]{3,}")
_COUNT = re.compile(r"[+±−–-]? ?[0-9]{1,3}x?\s|[+±]")
_LABEL = re.compile(r"[^\s:.]{1,25}(?: [^\s:.]{1,25}){0,3}:(?:\s|$)")
_CAPTION, _NARROWEST, _USUAL, _WIDEST = 10, 24, 60, 200
"""Characters between which a line may have been wrapped."""


def blocks_of(pieces: list[Block | TypedLine], *, plain: bool) -> list[Block]:
    """Only in `plain` text may a sentence go on after a blank line, as it does where a page ended."""
    hyphenation = Hyphenation(piece.text for piece in pieces)
    laid_out: list[Block | TypedLine] = []
    for _, group in groupby(pieces, key=type):
        run = list(group)
        lines = [piece for piece in run if isinstance(piece, TypedLine)]
        laid_out += _with_headings(with_tables(with_columns_in_order(lines) if plain else lines)) if lines else run
    joiner = _Joiner([piece for piece in laid_out if isinstance(piece, TypedLine)], plain)
    blocks: list[Block] = []
    typed = ""
    for piece in joiner.grouped(laid_out):
        if isinstance(piece, Block):
            blocks.append(piece)
            continue
        first = piece[0]
        marker, text = split_marker(hyphenation.joined([line.text for line in piece]), first.marker)
        lead = split_marker(hyphenation.joined([line.lead for line in piece[: _bold_lines(piece)]]))[1]
        if marker == "1." and blocks and blocks[-1].number and blocks[-1].indent == first.indent and typed == marker:
            marker = f"{blocks[-1].number + 1}."  # As in Markdown, every item may be written as `1.`.
        else:
            typed = marker
        role = Role.ITEM if marker else Role.PARAGRAPH
        blocks.append(Block(role, text, first.number, piece[-1].number, 0, marker, first.indent, lead, first.box))
    return with_minus_signs([block for block in blocks if block.text])


def _bold_lines(lines: list[TypedLine]) -> int:
    return next((count for count, line in enumerate(lines, 1) if line.lead != line.text), len(lines))


def _with_headings(pieces: Iterator[Block | TypedLine]) -> Iterator[Block | TypedLine]:
    """Headings as people mark them who do not quite write Markdown: `##Set-up` or `== Set-up ==`. Rulers go."""
    for piece in pieces:
        if isinstance(piece, TypedLine) and (found := _HEADING.fullmatch(piece.text)):
            yield Block(Role.HEADING, found[2] or found[4], piece.number, piece.number, len(found[1] or found[3]))
        elif isinstance(piece, Block) or not _RULER.fullmatch(piece.text):
            yield piece


class _Joiner:
    """Decides for each line whether it runs on from the one before."""

    def __init__(self, lines: list[TypedLine], plain: bool) -> None:
        self._lines, self._plain = lines, plain
        self._widths = [len(line.text) + len(WIDE.findall(line.text)) for line in lines]
        # Where no sentence is plainly broken off, short lines are short because their writer ended them.
        broken_off = sum(bool(is_open(line.text) or WIDE.match(line.text)) for line in lines)
        self._narrowest = _NARROWEST if broken_off else _USUAL
        stops = sum(ends_sentence(line.text) for line in lines)
        self._is_terse = len(lines) >= 8 and broken_off + stops < len(lines) / 6
        """Notes have neither full stops nor broken sentences, and each line is one, however it begins."""
        self._number = 0

    def grouped(self, pieces: list[Block | TypedLine]) -> list[Block | list[TypedLine]]:
        groups: list[Block | list[TypedLine]] = []
        index = 0
        for piece in pieces:
            if isinstance(piece, Block):
                groups.append(piece)
                continue
            if groups and isinstance(groups[-1], list) and self._runs_on(index, groups[-1]):
                groups[-1].append(piece)
            else:
                groups.append([piece])
                marker = split_marker(piece.text, piece.marker)[0]
                self._number = int(marker[:-1]) if marker[:-1].isdecimal() else self._number
            index += 1
        return groups

    def _runs_on(self, index: int, group: list[TypedLine]) -> bool:
        above, line = group[-1], self._lines[index]
        before, text = above.text, line.text
        marker = split_marker(text)[0]
        if line.marker or (line.apart and not self._plain) or LEADERS.search(before[-20:]):
            return False
        if len(group) == 1 and _only_counts(before):
            return not marker and not _only_counts(text)
        if (
            QUESTION.match(text)
            or (
                RULE_NUMBER.match(text)
                and not is_open(before)
                and not (before[-1].isalpha() and self._is_full(index - 1))
            )
            or ANSWER.match(text)
            or (LONE_MARKER.fullmatch(text) and ends_sentence(before, numbers=True))
        ):
            return False
        if re.match(r"[,.;)] ", text):
            return True  # An icon stood before it.
        if marker or SIGNED.match(text):
            return not line.apart and self._only_looks_like_item(index, marker)
        if line.apart:
            is_unfinished = not before.endswith(":") and not ends_sentence(before) and text[0].islower()
            return len(before) >= _NARROWEST and (is_open(before) or is_unfinished)
        if (
            len(group) == 1
            and (_is_title(above) or self._is_name(index - 1))
            and not (text[0].islower() and line.indent <= above.indent and not above.lead)
        ):
            return False
        return is_open(before) or (not STEP.match(text) and self._continues(index, group))

    def _only_looks_like_item(self, index: int, marker: str) -> bool:
        """A wrapped line may begin with `2. Runde` or with a dash."""
        before, text = self._lines[index - 1].text, self._lines[index].text
        if ends_sentence(before) or before.endswith((":", ",")) or not self._is_full(index - 1):
            return False
        if marker[:-1].isdecimal():
            is_prose = index + 1 < len(self._lines) and self._is_full(index) and not self._is_terse
            return int(marker[:-1]) != self._number + 1 and (is_open(before) or (is_prose and marker[:-1] != "1"))
        others = (self._lines[other].text for other in self._around(index) if other != index)
        is_lone = not any(re.match(r"[+–—]|[-−] ?\d", other) for other in others)
        return text[0] in "+–—" and is_lone

    def _continues(self, index: int, group: list[TypedLine]) -> bool:
        line, before, text = self._lines[index], group[-1].text, self._lines[index].text
        if self._plain and line.indent > group[0].indent and split_marker(group[0].text)[0]:
            return True
        if self._is_terse:
            return False
        if text[0].islower():
            return not ends_sentence(before) or self._is_full(index - 1)
        leaves_hanging_text = group[-1].indent > group[0].indent >= line.indent
        if leaves_hanging_text or before.endswith("?") or (line.lead and ends_sentence(before)) or _is_title(line):
            return False
        if ends_sentence(before) or before.endswith(":"):
            is_last = index + 1 == len(self._lines) or self._lines[index + 1].apart
            may_be_heading = (text.endswith("?") or not ends_sentence(text)) and (is_last or not self._is_full(index))
            is_new = may_be_heading or _LABEL.match(text) or self._is_name(index)
            return not is_new and self._is_full(index - 1, 0.97)
        if len(group) == 1 and any(form.match(before) and form.match(text) for form in (_LABEL, _COUNT)):
            return False
        return self._is_full(index - 1)

    def _is_name(self, index: int) -> bool:
        """Whether the line is written as a heading, and a sentence begins below it."""
        text, below = self._lines[index].text, "".join(line.text for line in self._lines[index + 1 : index + 2])
        is_name = len(text) < 60 and text[-1].isalpha() and is_title_case(text) and not is_open(text)
        return is_name and ". " not in text[3:] and below[:1].isupper() and not is_title_case(below)

    def _is_full(self, index: int, share: float = 0.8) -> bool:
        """Whether the next line's first word would hardly have fitted on this one, judging by the lines around."""
        width = max(self._widths[other] for other in self._around(index))
        word = self._lines[index + 1].text[:20].partition(" ")[0]
        goes_on = self._narrowest == _NARROWEST and any(self._lines[at].text[0].islower() for at in self._around(index))
        narrowest = _CAPTION if goes_on and self._lines[index].text.rpartition(" ")[2].islower() else self._narrowest
        return narrowest <= width <= _WIDEST and self._widths[index] + len(word) + 1 >= share * width

    def _around(self, index: int) -> range:
        """The line before and two after, within the paragraph."""
        start = index if self._lines[index].apart else max(index - 1, 0)
        end = min(index + 3, len(self._lines))
        return range(start, end - 1 if end == index + 3 and self._lines[index + 2].apart else end)


def _only_counts(text: str) -> bool:
    """A bullet, `2.`, `4.1` or `Article 4:`, whose text is on the next line."""
    is_part = text[0].isalpha() and text.endswith(":") and NUMBERING.fullmatch(text)
    return bool(is_part or LONE_MARKER.fullmatch(text) or RULE_NUMBER.fullmatch(text))


def _is_title(line: TypedLine) -> bool:
    text = line.text
    if len(text) > 60 or text.endswith((".", ",", "-", "/")):
        return False
    is_bold = bool(line.lead) and line.lead.rstrip(":") == text.rstrip(":")
    return is_bold or (text.isupper() and len(text) > 3) or (len(text) < 25 and bool(CHAPTER.match(text)))
