"""Examples and notes that stand loose beside a picture, put under the heading that they name."""

import re

from ksr.importing.document import Role
from ksr.importing.readers.markers import split_marker
from ksr.importing.readers.pdf.geometry import PrintedBlock
from ksr.importing.vocabulary import COMMON
from ksr.sentences import ends_sentence

_MOST_BLOCKS = 150
_COMMON = COMMON["en"] | COMMON["de"]


def with_notes_in_place(blocks: list[PrintedBlock]) -> list[PrintedBlock]:
    """A page's blocks in reading order. Loose text that names an earlier heading, and not its own, moves there."""
    if len(blocks) > _MOST_BLOCKS:
        return blocks
    sections: list[list[PrintedBlock]] = []
    for block in blocks:
        if block.role == Role.HEADING or not sections:
            sections.append([])
        sections[-1].append(block)
    names = [_stems(section[:1]) if section[0].role == Role.HEADING else set() for section in sections]
    for at, section in enumerate(sections):
        words = _stems(note := _loose_end(section, blocks))
        # A single word is said too easily.
        named = [other for other, name in zip(sections[:at], names, strict=False) if len(name) > 1 and name <= words]
        if len(named) == 1 and not words & names[at]:
            section[:] = [block for block in section if block not in note]
            named[0] += note
    return [block for section in sections for block in section]


def _loose_end(section: list[PrintedBlock], page: list[PrintedBlock]) -> list[PrintedBlock]:
    """The section's last paragraphs, if they are whole and stand far below the text above them."""
    text = [block for block in section if block.role in (Role.PARAGRAPH, Role.TABLE)]
    for at, first in enumerate(text[1:], 1):
        column = (b.place for b in page if b.role != Role.LABEL and b.place.overlap(first.place) > 0)
        gaps = [place.distance(first.place) for place in column if place.top > first.place.top]
        is_loose = min(gaps, default=0) > 4 * first.face.size
        is_whole = first.text[0].isupper() and all(ends_sentence(b.words) for b in text[at:])
        if is_loose and is_whole and not any(b.marker or b.rows or split_marker(b.text)[0] for b in text[at:]):
            return text[at:]
    return []


def _stems(blocks: list[PrintedBlock]) -> set[str]:
    words = (word for block in blocks for word in re.findall(r"[^\W\d]{4,}", block.text.lower()))
    return {word[:5] for word in words if word not in _COMMON}
