"""Lines joined into paragraphs and list items, however they were wrapped."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from ksr.importing.model import BOLD, LONGEST_HEADING, Block, Line
from ksr.importing.repair import SOFT_HYPHEN, WIDE, Hyphenation
from ksr.importing.sentences import ends_sentence
from ksr.importing.vocabulary import CHAPTER, OPEN_ENDED, QUESTION, STEP

_BULLETS = re.compile(r"(?:[-*+–—](?: +|$)|[•◦▪▫■□●○◆◇♦►▶▸‣⁃·・→⇒➔➢➤✓✔☐❖] *|\[[ xX]\] +){1,4}")
_NUMBER = re.compile(
    r"(\x02?)(?:\(?([0-9]{1,3}|[a-z])(\.\)|\))|([0-9]{1,3}|[a-h])\.)(\x02?) +(?!(?:und|oder|bis|and|or) |[A-Za-z]\.)"
)
_INNER_NUMBER = re.compile(r"(?<=[.:!?)]) \x02?([0-9]{1,2})\.\x02? ")
_LONE_MARKER = re.compile(r"[•◦▪■●◆►*–-]|[0-9]{1,2}[.)]")
_FIRST_WORD = re.compile(r"[!-\u2000]{1,20}")
_COUNT = re.compile(r"[+±−-]?[0-9]{1,3}x? |[+±]")
_NARROWEST, _USUAL, _WIDEST = 24, 60, 200
"""Characters between which a line may have been wrapped."""
_FEWEST_NOTES = 8


def blocks_of(lines: list[Line]) -> list[Block]:
    hyphenation = Hyphenation(line.text for line in lines)
    blocks: list[Block] = []
    for group in _Joiner(lines).groups():
        texts = [line.text for line in group]
        text = "".join(map(hyphenation.ending, texts, texts[1:])) + texts[-1]
        first = group[0]
        marker, text = ("", text) if first.level else _marker(text)
        whole = Block(text, first.place, group[-1].place, marker, first.indent, first.level, alone=first.alone)
        blocks += (block for block in map(_finished, _steps_within(whole)) if block.text)
    return _counted(blocks)


def _marker(text: str) -> tuple[str, str]:
    """The list marker, if there is one, and the text after it."""
    bullets = _BULLETS.match(text)
    text = text[bullets.end() :] if bullets else text
    if number := _NUMBER.match(text):
        marker = f"{number[2]})" if number[2] else f"{number[4]}."
        return marker, (BOLD if number[1] != number[5] else "") + text[number.end() :]
    return "-" if bullets else "", text


def _steps_within(block: Block) -> Iterator[Block]:
    """`1. Pay. 2. Build.` on one line is a list."""
    expected, cuts = (block.number or 0) + 1, []
    for number in _INNER_NUMBER.finditer(block.text):
        before = block.text[max(number.start() - 20, 0) : number.start()]
        if int(number[1]) == expected and (before.endswith((":", ")")) or ends_sentence(before, numbers=True)):
            cuts.append(number.start())
            expected += 1
    if expected <= 2 or block.level:
        yield block
        return
    yield replace(block, text=block.text[: cuts[0]]) if cuts else block
    for start, end in zip(cuts, [*cuts[1:], None], strict=False):
        marker, text = _marker(block.text[start + 1 : end])
        yield replace(block, text=text, marker=marker)


def _finished(block: Block) -> Block:
    parts = block.text.replace(f"{BOLD} {BOLD}", " ").replace(BOLD * 2, "").replace(SOFT_HYPHEN, "").split(BOLD)
    text = unicodedata.normalize("NFC", " ".join("".join(parts).split()))
    return replace(block, text=text, bold=tuple(filter(None, (" ".join(part.split()) for part in parts[1:-1:2]))))


def _counted(blocks: list[Block]) -> list[Block]:
    """Markdown lets every item of a list be written as `1.`."""
    counted: list[Block] = []
    count = 0
    for block in blocks:
        count = (count + 1 if count and counted[-1].indent == block.indent else 1) if block.marker == "1." else 0
        counted.append(replace(block, marker=f"{count}.") if 1 < count < 1000 else block)
    return counted


class _Joiner:
    """Decides for each line whether it runs on from the one before."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines: list[Line] = []
        self._after_gap: list[bool] = []
        gap = True
        for line in lines:
            if line.plain:
                self._lines.append(line)
                self._after_gap.append(gap)
            gap = not line.plain
        self._texts = [line.plain for line in self._lines]
        self._widths = [len(text) + len(WIDE.findall(text)) for text in self._texts]
        # Where no sentence is plainly broken off, short lines are short because their writer ended them.
        broken_off = sum(bool(_is_open(text) or WIDE.match(text)) for text in self._texts)
        self._narrowest = _NARROWEST if broken_off else _USUAL
        stops = sum(map(ends_sentence, self._texts))
        self._is_terse = len(self._texts) >= _FEWEST_NOTES and broken_off + stops < len(self._texts) / 6
        """Notes have neither full stops nor broken sentences, and each line is one, however it begins."""
        self._number = 0

    def groups(self) -> Iterator[list[Line]]:
        group: list[Line] = []
        for index, line in enumerate(self._lines):
            if group and not self._runs_on(index, group):
                yield group
                group = []
            if not group and (marker := _marker(line.text)[0])[:-1].isdecimal():
                self._number = int(marker[:-1])
            group.append(line)
        if group:
            yield group

    def _runs_on(self, index: int, group: list[Line]) -> bool:
        above, line = group[-1], self._lines[index]
        before, text = self._texts[index - 1], self._texts[index]
        if above.alone or line.alone:
            return above.alone and not line.alone and not self._after_gap[index] and text[0].islower()
        if above.level or line.level:
            fits = len(group) < 3 and sum(len(each.text) for each in group) + len(text) < LONGEST_HEADING
            return above.level == line.level and above.place == line.place and not self._after_gap[index] and fits
        if _LONE_MARKER.fullmatch(before) and len(group) == 1:
            return not _marker(line.text)[0] and not _LONE_MARKER.fullmatch(text)
        return self._joins_text(index, group)

    def _joins_text(self, index: int, group: list[Line]) -> bool:
        above, line = group[-1], self._lines[index]
        before, text = self._texts[index - 1], self._texts[index]
        if _LONE_MARKER.fullmatch(text) and ends_sentence(before, numbers=True):
            return False
        is_open = _is_open(before)
        if marker := _marker(line.text)[0]:
            return not self._after_gap[index] and self._only_looks_like_item(index, marker, is_open)
        if self._after_gap[index]:
            is_unfinished = len(before) >= _NARROWEST and not before.endswith(":") and not ends_sentence(before)
            return (is_open and len(before) >= _NARROWEST) or (is_unfinished and text[0].islower())
        goes_on = text[0].islower() and line.indent <= above.indent and BOLD not in above.text
        if len(group) == 1 and _is_title(above) and not goes_on:
            return False
        if not is_open and (STEP.match(text) or QUESTION.fullmatch(text)):
            return False
        return is_open or self._continues(index, group)

    def _only_looks_like_item(self, index: int, marker: str, is_open: bool) -> bool:
        """A wrapped line may begin with `2. Runde` or with a dash."""
        before, text = self._texts[index - 1], self._texts[index]
        if ends_sentence(before) or before.endswith(":") or not self._is_full(index - 1):
            return False
        if marker[:-1].isdecimal():
            is_prose = index + 1 < len(self._texts) and self._is_full(index) and not self._is_terse
            is_next = int(marker[:-1]) == self._number + 1
            return not is_next and ((is_open and not before.endswith(",")) or (is_prose and marker[:-1] != "1"))
        is_lone = not any(self._texts[other][0] == text[0] for other in self._around(index) if other != index)
        return text[0] in "–—" and is_lone and not before.endswith(",")

    def _continues(self, index: int, group: list[Line]) -> bool:
        before, text = self._texts[index - 1], self._texts[index]
        line, hangs = self._lines[index], bool(_marker(group[0].text)[0])
        if hangs and line.indent > group[0].indent:
            return True
        if self._is_terse:
            return False
        if text[0].islower():
            return not ends_sentence(before) or self._is_full(index - 1)
        leaves_hanging_text = group[-1].indent > group[0].indent >= line.indent
        if leaves_hanging_text or before.endswith("?"):
            return False
        if line.text.startswith(BOLD) and (ends_sentence(before) or _is_title(line)):
            return False
        if ends_sentence(before) or before.endswith(":"):
            return not self._may_be_heading(index) and self._is_full(index - 1, 0.97) and not _has_label(text)
        if len(group) == 1 and any(starts(before) and starts(text) for starts in (_has_label, _COUNT.match)):
            return False
        return self._is_full(index - 1) and not _is_title(line)

    def _may_be_heading(self, index: int) -> bool:
        text = self._texts[index]
        if _is_title(self._lines[index]):
            return True
        is_last = index + 1 == len(self._texts) or self._after_gap[index + 1]
        return (text.endswith("?") or not ends_sentence(text)) and (is_last or not self._is_full(index))

    def _is_full(self, index: int, share: float = 0.8) -> bool:
        """Whether the next line's first word would hardly have fitted on this one, judging by the lines around."""
        width = max(self._widths[other] for other in self._around(index))
        word = _FIRST_WORD.match(self._texts[index + 1])
        return (
            self._narrowest <= width <= _WIDEST
            and self._widths[index] + len(word[0] if word else "") + 1 >= share * width
        )

    def _around(self, index: int) -> range:
        """The line before and two after, within the paragraph."""
        start = index if self._after_gap[index] else index - 1
        end = min(index + 3, len(self._texts))
        return range(start, end - 1 if end == index + 3 and self._after_gap[index + 2] else end)


def _is_open(text: str) -> bool:
    return text.rsplit(None, 1)[-1] in OPEN_ENDED or text.endswith(("-", ",", SOFT_HYPHEN))


def _is_title(line: Line) -> bool:
    text = line.plain
    is_bold = line.text.startswith(BOLD) and line.text.rstrip(":").endswith(BOLD) and line.text.count(BOLD) == 2
    if len(text) > 60 or text.endswith((".", ",", "-")):
        return False
    return is_bold or (text.isupper() and len(text) > 3) or (len(text) < 25 and bool(CHAPTER.match(text)))


def _has_label(text: str) -> bool:
    return bool(re.match(r"[^\s:.]+(?: [^\s:.]+){0,3}:(?: |$)", text[:50]))
