"""Cutting a section into passages of one topic each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ksr.games.model import TEXT_LIMIT
from ksr.importing.model import Block, Section
from ksr.importing.sentences import ends_sentence, pieces
from ksr.importing.vocabulary import ASIDE, OPEN_ENDED

_WHOLE = 600
"""A section up to this many characters is one rule."""
_TARGET = 650
"""What untitled paragraphs and items are gathered up to."""
_TOPIC = 90
"""With this many characters, an item that has a lead-in is a rule of its own."""
_ENTRY = 45
"""The same where most items have one, as in a list of cards."""
_SCRAP = 130
"""Anything shorter makes no sense alone."""
_LONGEST_PIECE = TEXT_LIMIT - len("999. ")
_LEAD_IN = re.compile(r"(.{2,70}?)(?::(?: |$)| [–—-] ?(?=[A-ZÄÖÜ]))")


@dataclass(slots=True)
class Cut:
    """Blocks that belong together, and the words with which the first names their topic."""

    blocks: list[Block]
    lead: str = ""
    size: int = 0

    def take(self, other: "Cut") -> None:
        self.blocks += other.blocks
        self.size += other.size


def cuts_of(section: Section) -> list[Cut]:
    units = [part for unit in _units(section.blocks) for part in _within_limit(unit)]
    if sum(unit.size for unit in units) <= _WHOLE:
        return [_cut([block for unit in units for block in unit.blocks])] if units else []
    cuts: list[Cut] = []
    is_catalogue = sum(bool(unit.lead) for unit in units) > max(len(units) / 2, 2)
    for unit in units:
        if unit.size < (_ENTRY if is_catalogue else _TOPIC) and not unit.blocks[-1].text.endswith(":"):
            unit.lead = ""
        if cuts and _belongs_to(cuts[-1], unit):
            cuts[-1].take(unit)
        else:
            cuts.append(unit)
    if len(cuts) > 1 and not cuts[-1].lead and cuts[-1].size < _SCRAP and cuts[-2].size + cuts[-1].size <= TEXT_LIMIT:
        cuts[-2].take(cuts[-1])
        cuts.pop()
    return cuts


def lead_in(block: Block) -> str:
    """The words before a colon or in bold with which the block names its topic."""
    text = block.text
    found = _LEAD_IN.match(text)
    lead = found[1] if found else ""
    if block.bold and text.startswith(bold := block.bold[0]) and len(bold) <= 70:
        rest = text[len(bold) :].lstrip()
        if bold.endswith((":", ".", "?")) or (not lead and not rest[:1].islower()):
            lead = bold.rstrip(":. ")
    elif text.endswith(":") and len(text) == len(lead) + 1 and len(lead.split()) > 8:
        return ""
    words = lead.split()
    if not words or len(words) > 10 or words[-1] in OPEN_ENDED or lead[0].islower() or ASIDE.fullmatch(lead):
        return ""
    has_sentence = any(ends_sentence(" ".join(words[:count])) for count in range(1, len(words)))
    return "" if has_sentence or lead.count("(") != lead.count(")") or sum(map(str.isalpha, lead)) < 3 else lead


def _cut(blocks: list[Block], lead: str = "") -> Cut:
    return Cut(blocks, lead, sum(len(block.written) + 1 for block in blocks))


def _units(blocks: list[Block]) -> Iterator[Cut]:
    """Each paragraph or item with the items that are nested in it."""
    unit: list[Block] = []
    for block in blocks:
        if unit and not (block.indent > unit[0].indent and unit[0].marker):
            yield _cut(unit, lead_in(unit[0]))
            unit = []
        unit.append(block)
    if unit:
        yield _cut(unit, lead_in(unit[0]))


def _within_limit(unit: Cut) -> Iterator[Cut]:
    if unit.size <= TEXT_LIMIT:
        yield unit
        return
    for block in unit.blocks:
        if len(block.written) < TEXT_LIMIT:
            yield _cut([block], lead_in(block))
            continue
        size = len(block.text) // -(-len(block.text) // _TARGET)
        for index, text in enumerate(pieces(block.text, size, _LONGEST_PIECE)):
            piece = replace(block, text=text, marker="" if index else block.marker, bold=block.bold[:20])
            yield _cut([piece], "" if index else lead_in(piece))


def _belongs_to(cut: Cut, unit: Cut) -> bool:
    size = cut.size + unit.size
    if size > TEXT_LIMIT:
        return False
    last, first = cut.blocks[-1], unit.blocks[0]
    if last.text.endswith(":") and (not unit.lead or cut.size < _TOPIC):
        cut.lead = unit.lead or cut.lead
        return True
    if unit.lead:
        return False
    if first.text.endswith(":") and not first.marker:
        return cut.size < _TARGET / 2 and not _is_titled_item(cut)
    if first.text[0].islower() or ASIDE.fullmatch(first.text[:30].partition(":")[0]):
        return True
    if _is_titled_item(cut) and (first.marker or unit.size >= _SCRAP):
        return False
    return size <= _TARGET or cut.size < _SCRAP or unit.size < _SCRAP


def _is_titled_item(cut: Cut) -> bool:
    """Whether the title names one item of a list, and so would not fit the next."""
    return bool(cut.lead) and any(
        block.marker and block.text.startswith(cut.lead) and not block.text.endswith(":") for block in cut.blocks[:2]
    )
