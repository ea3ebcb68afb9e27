"""What each block of a PDF is, judged by its type against that of the whole book."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ksr.importing.document import Role
from ksr.importing.readers.markers import split_marker
from ksr.importing.readers.pdf.geometry import PrintedBlock, Rectangle, Typeface, is_uniform, usual_face, worded
from ksr.importing.readers.spacing import margin_pattern
from ksr.importing.vocabulary import ASIDE, CHAPTER, IMPRINT, PAGE_NUMBER, is_open, unnumbered
from ksr.sentences import ends_sentence

_PRINTERS_MARK = re.compile(
    r"\.(?:indd|qx[dp]|ai|pdf|eps)\b|\d\d?[./]\d\d?[./]\d{2,4} +\d\d?:\d\d|^(?:cyan|magenta|yellow|black| ){12,}$",
    re.IGNORECASE,
)
_NO_HEADING = re.compile(r"^[(„“\"+]|[a-zäöü]{3}[.!] \w|[;…]$|(?<!\.[A-Z])\.$")
_NO_SMALL_HEADING = re.compile(r"^[a-zäöü]|^\d+x? \D|(?: \S+){2}!$|(?: \S+){6}:$")
_NAME = re.compile(r"(?:[+\d]+ )?[A-ZÄÖÜ][^\W\d]\S*(?: \S+){0,3}(?<![.,;-])")
_LEGIBLE = 5.5
_FACT = re.compile(r"^\W?\d|: \S|\d$|(?: \S+){5}|^[A-ZÄÖÜ][a-zäöüß]*(?: \S+){3}")
_COMMAND = re.compile(r"\b(?:may|must|cannot|never|darf|darfst|muss|musst|nie)\b", re.IGNORECASE)
_MARGIN = 0.09
"""The share of a page's height at its top and bottom in which headers and footers stand."""


class PrintedPage(NamedTuple):
    number: int
    visible: Rectangle
    blocks: list[PrintedBlock]


def body_face(pages: list[PrintedPage]) -> Typeface:
    blocks = [block for page in pages for block in page.blocks]
    prose = [block for block in blocks if len(block.text) > 40 and not block.rows] or blocks
    return usual_face(line for block in prose for line in block.lines)


def assign_roles(pages: list[PrintedPage], body: Typeface) -> dict[PrintedBlock, int]:
    """Gives each block its role, and returns the level of each heading."""
    _mark_margins(pages, body)
    candidates = {b: _heads_text(b, page.blocks, body) for page in pages for b in _candidates(page.blocks, body)}
    votes: dict[Typeface, list[bool]] = {}
    for block, heads in candidates.items():
        votes.setdefault(block.face, []).append(heads)
    shares = {face: sum(each) / len(each) for face, each in votes.items()}
    for block, heads in candidates.items():
        share, scale = shares[block.face], block.face.size / body.size
        is_title = scale > 1.45 and len(votes[block.face]) == 1 and block in pages[0].blocks
        is_usual = CHAPTER.match(unnumbered(block.text)) and (heads or scale > 1.1)
        if is_title or is_usual or (heads and (share >= 0.3 or scale > 1.3)) or (share >= 0.5 and scale > 1.08):
            block.role = Role.HEADING
    # In the type of the other headings, even `Go` or `+1 Action` is one.
    faces = {face for face in votes if sum(votes[face]) > 2 and shares[face] > 0.7 and face.size > 1.15 * body.size}
    for page in pages:
        for block in page.blocks:
            is_name = block.face in faces and _NAME.fullmatch(block.text) and not IMPRINT.search(block.text)
            if is_name and block.role == Role.PARAGRAPH and block not in candidates:
                block.role = Role.HEADING if _heads_text(block, page.blocks, body) else block.role
        _number_steps(page.blocks)
        _mark_captions(page.blocks, body)
    return _levels([block for page in pages for block in page.blocks if block.role == Role.HEADING], body)


def _levels(headings: list[PrintedBlock], body: Typeface) -> dict[PrintedBlock, int]:
    """By size, then by capitals. Among those of about the text's size, a colour ranks higher and italics lower."""
    sizes: dict[float, float] = {}
    for size in sorted({face.size for block in headings for face in worded(block.lines)}, reverse=True):
        sizes[size] = next((larger for larger in sizes.values() if larger < 1.105 * size), size)

    mixed_case = {block.face for block in headings if not block.text.isupper()}

    def rank(block: PrintedBlock) -> tuple[float, bool, bool]:
        face, size = block.face, sizes[max(face.size for face in worded(block.lines))]
        is_large = size > 1.2 * body.size
        is_strong = face not in mixed_case if is_large else "It" not in face.font
        return size, is_large or face.colour != body.colour, is_strong

    order = sorted(set(map(rank, headings)), reverse=True)
    # The largest sizes are often those of the cover, so it is they that share a level if there are too many.
    return {block: max(order.index(rank(block)) + 1 - max(len(order) - 6, 0), 1) for block in headings}


def _candidates(blocks: list[PrintedBlock], body: Typeface) -> list[PrintedBlock]:
    """Lines in the same type right below each other are a list."""
    listed = {
        block
        for pair in pairwise(blocks)
        for block in pair
        if pair[0].frame == pair[1].frame and pair[0].face == pair[1].face and block.face.size < 1.3 * body.size
        if all(len(each.lines) == 1 for each in pair) and pair[0].text.isupper() == pair[1].text.isupper()
    }
    return [block for block in blocks if block not in listed and _may_be_heading(block, body)]


def _mark_margins(pages: list[PrintedPage], body: Typeface) -> None:
    """Printer's marks, page numbers, and what returns at the same height near the edge of several pages."""
    at_edge: dict[PrintedBlock, tuple[str, int]] = {}
    for page in pages:
        for block in page.blocks:
            visible, place = page.visible.turned(block.turn), block.place
            reach = _MARGIN * (visible.top - visible.bottom)
            if len(block.lines) <= 2 and _PRINTERS_MARK.search(block.text) and not ends_sentence(block.text):
                block.role = Role.MARGIN
            elif len(block.lines) <= 3 and (place.bottom > visible.top - reach or place.top < visible.bottom + reach):
                at_edge[block] = (margin_pattern(block.text), round((place.top - visible.bottom) / 5))
    counts = Counter(key for page in pages for key in {at_edge[block] for block in page.blocks if block in at_edge})
    # What is set like the text in the midst of pages may be at the edge by chance, and must return more often.
    inner = {block.face for page in pages for block in page.blocks if block not in at_edge}
    fewest = {False: min(max(2, len(pages) / 5), 3), True: max(2, min(len(pages), 3), 0.4 * len(pages))}
    running = {b for b, key in at_edge.items() if key[0] and counts[key] >= fewest[b.face in inner]}
    numbers = {
        b for b in at_edge if re.fullmatch(r"\d{1,3}(?: ?[/ ] ?\d{1,3})?", b.text) or PAGE_NUMBER.fullmatch(b.text)
    }
    # A header may have the game's name or a number on one side, and a chapter's name that changes on the other.
    rows = {(at_edge[b][1], b.face) for b in running | numbers if b.face not in inner or b.face.size < body.size}
    for block, (pattern, height) in at_edge.items():
        is_running = block in running or (pattern and (height, block.face) in rows)
        if block in numbers or (is_running and block.face.size < 1.35 * body.size):
            block.role = Role.MARGIN


def _may_be_heading(block: PrintedBlock, body: Typeface) -> bool:
    marker, text = split_marker(block.text)
    face, scale = block.face, block.face.size / body.size
    if block.role != Role.PARAGRAPH or len(block.lines) > 3 or len(text) > (120 if text.endswith("?") else 70):
        return False
    if not re.search(r"[^\W\d]{3}", text) or _NO_HEADING.search(text) or is_open(text) or IMPRINT.search(text):
        return False
    if marker and block.text[0] in "–—" and text[-1] not in "–—":
        return False  # Who said the quotation above.
    if scale > 1.15:
        return scale > 1.3 or not ASIDE.fullmatch(text.rstrip(":!"))
    if len(marker) == 1 or _NO_SMALL_HEADING.search(text) or ASIDE.fullmatch(text.rstrip(":!")) or scale < 0.8:
        return False
    is_plain = face.family == body.family and face.colour == body.colour and (not face.bold or body.bold)
    return text.isupper() or (is_uniform(block.lines) and (not is_plain or scale > 1.08))


def _heads_text(heading: PrintedBlock, blocks: list[PrintedBlock], body: Typeface, depth: int = 0) -> bool:
    """Whether text in lesser type begins right below it, perhaps after a second heading."""
    place, size = heading.place, heading.face.size
    # Under a large heading, a picture may come first.
    reach = (10 if size > 1.3 * body.size else 3.5 if size > 1.15 * body.size else 2) * size
    beside = reach * 1.5 if size > 1.3 * body.size else size
    below = [b for b in blocks if -0.3 * size < place.bottom - b.place.top < reach and len(b.text) > 5]
    near = [block for block in below if block.place.overlap(place) > -beside]
    for block in sorted(near, key=lambda block: (block.place.overlap(place) < 0, -block.place.top))[:3]:
        text = block.text
        if block.face.size >= 1.05 * size or (block.face, text.isupper()) == (heading.face, heading.text.isupper()):
            return False
        is_text = len(text) > 45 or ends_sentence(text) or text.endswith(":") or block.rows or split_marker(text)[0]
        if is_text or (not depth and _may_be_heading(block, body) and _heads_text(block, blocks, body, 1)):
            return True
    return False


def _number_steps(blocks: list[PrintedBlock]) -> None:
    """Numbers that count up, each beside a paragraph of its own, are the numbers of steps."""
    texts = [b for b in blocks if b.role == Role.PARAGRAPH and len(b.text) > 15 and not split_marker(b.text)[0]]
    numbers = [b for b in blocks if b.role == Role.PARAGRAPH and re.fullmatch(r"[1-9][0-9]?\.?", b.text)]

    def remoteness(pair: tuple[PrintedBlock, PrintedBlock]) -> float:
        return pair[0].place.distance(pair[1].place) + pair[0].place.distance(pair[1].lines[0].place) / 4

    pairs = [(n, text) for n in numbers[:60] for text in texts if n.place.distance(text.place) < 2.5 * n.face.size]
    steps: dict[int, tuple[PrintedBlock, PrintedBlock]] = {}
    for number, text in sorted(pairs, key=remoteness):
        if number.face.size >= 0.8 * text.face.size and all(text is not other for _, other in steps.values()):
            steps.setdefault(int(number.text.rstrip(".")), (number, text))
    if len(steps) >= 3 and max(steps) - min(steps) < len(steps):
        for count, (number, text) in steps.items():
            text.marker = f"{count}."
            blocks.remove(number)


def _mark_captions(blocks: list[PrintedBlock], body: Typeface) -> None:
    """A few words that stand alone are a caption if they count or name something, and else a diagram's label."""
    prose = {block.frame for block in blocks if len(block.text) > 60 or ends_sentence(block.text)}
    headed = {block.frame for block in blocks if block.role == Role.HEADING}

    for block in (block for block in blocks if block.role == Role.PARAGRAPH and not block.marker):
        text, is_small = block.text, block.face.size < 0.93 * body.size
        if block.face.size < min(0.55 * body.size, _LEGIBLE) and len(text) < 200 and not _COMMAND.search(text):
            block.role = Role.LABEL  # What a picture of a card says.
        elif block.frame not in prose and not text.endswith(":") and not split_marker(text)[0]:
            has_words = re.search(r"[^\W\d]{2}", text)
            is_foreign = is_small or block.face.family != body.family or " " not in text
            is_fact = block.frame in headed or _FACT.search(text) or _COMMAND.search(text)
            is_caption = (is_fact or not is_foreign) if has_words else len(text) > 28
            block.role = Role.CAPTION if is_caption else Role.LABEL
