"""What each block of a PDF is, judged by its type against that of the whole book."""

import re
from dataclasses import replace
from itertools import pairwise

from ksr.importing.document import Role
from ksr.importing.readers.markers import split_marker
from ksr.importing.readers.pdf.geometry import PrintedBlock, Typeface, is_uniform, worded
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.pdf.steps import number_steps
from ksr.importing.vocabulary import ASIDE, CHAPTER, IMPRINT, is_open, unnumbered
from ksr.sentences import ends_sentence

_QUOTED = re.compile(r"[„“\"«»]([^,]{2,40}\w)!?[“”\"«»]")
_NO_HEADING = re.compile(r"^[(„“\"+]|[a-zäöü]{3}[.!] \w|[;…]$|(?<!\.[A-Z])\.$| (?:OR|AND|ODER|UND)$")
_NO_SMALL_HEADING = re.compile(r"^[a-zäöü]|^\d+x? \D|(?: \S+){2}!$|(?: \S+){6}:$")
_WORD = re.compile(r"[^\W\d][\d-]{0,3}[^\W\d]")
_SERIAL = re.compile(r"([^\W\d]+ (?=.$)|)([1-9A-H])(?:[.)] |$)")
_COUNT = re.compile(r"\d+ ?x? \D")
_FACT = re.compile(r"^\W? ?\d+ ?x? \D|: \S")
"""What counts or states something."""


def assign_roles(pages: list[PrintedPage], body: Typeface) -> dict[PrintedBlock, int]:
    """Gives each block its role, and returns the level of each heading."""
    candidates = {b: _heads_text(b, page.blocks, body) for page in pages for b in _candidates(page.blocks, body)}
    votes: dict[Typeface, list[bool]] = {}
    for block, heads in candidates.items():
        votes.setdefault(block.face, []).append(heads)
    flush = {round(block.place.left) for page in pages for block in page.blocks if len(block.text) > 100}
    shares = {face: sum(each) / len(each) for face, each in votes.items()}
    for block, heads in candidates.items():
        share, scale = shares[block.face], block.face.size / body.size
        is_usual = CHAPTER.match(unnumbered(block.words)) and (heads or scale > 1.1)
        is_coloured = (
            len(votes[block.face]) > 4 and block.face.colour != body.colour and round(block.place.left) in flush
        )
        is_habit = share >= 0.5 and (scale > 1.08 or is_coloured)
        if is_usual or (heads and (share >= 0.3 or scale > 1.3)) or (is_habit and not _COUNT.match(block.words)):
            block.role = Role.HEADING
    for page in pages:
        _unmark_subtitles(page.blocks)
        _split_remarks(page.blocks)
        number_steps(page.blocks)
        _mark_captions(page, body)
    levels = _levels([block for page in pages for block in page.blocks if block.role == Role.HEADING], body)
    recognised = [block for page in pages for block in page.blocks if page.is_recognised]
    for series in _counting(recognised, levels):
        levels |= dict.fromkeys(series, min(levels[block] for block in series if block in levels))
        for block in series:
            block.role = Role.HEADING
    return levels


def _counting(blocks: list[PrintedBlock], levels: dict[PrintedBlock, int]) -> list[list[PrintedBlock]]:
    """Headings such as 1., 2., 3. or Rule A, Rule B. They are peers, though a scan's type is measured only roughly."""
    runs: dict[tuple[str, str], list[PrintedBlock]] = {}
    finished = []
    for block in blocks:
        if (found := _SERIAL.match(block.words)) and (block in levels or (found[1] and found.group(1, 2) in runs)):
            run = runs.pop((found[1], found[2]), [])
            finished += [] if run else [run]
            run.append(block)
            runs[found[1], chr(ord(found[2]) + 1)] = run
    return finished


def _split_remarks(blocks: list[PrintedBlock]) -> None:
    """A heading may have a few plain words after it. It is then known by its type, and by the space above it."""
    faces = {block.face for block in blocks if block.role == Role.HEADING}
    for before, block, after in list(zip(blocks, blocks[1:], blocks[2:], strict=False)):
        (face, name), *rest = (line := block.lines[0]).spans
        is_headed = before.place.bottom - block.place.top > block.place.bottom - after.place.top + face.size / 2
        if is_headed and before.frame == after.frame and face in faces and len(block.text) < 30 < len(after.text):
            words = "".join(text for _, text in rest)
            if re.fullmatch(r" ?[A-ZÄÖÜ][\w ]+", name) and re.match(r" ?\(?[a-zäöü]", words) and not block.lines[1:]:
                at = blocks.index(block)
                blocks[at : at + 1] = (
                    PrintedBlock([replace(line, spans=line.spans[:1])], block.frame, role=Role.HEADING),
                    PrintedBlock([replace(line, spans=rest)], block.frame),
                )


def _unmark_subtitles(blocks: list[PrintedBlock]) -> None:
    """A line of prose in light type right under a title is its first text."""
    for title, block in pairwise(blocks):
        is_prose = sum(word.islower() for word in block.text.split()) > 3 and title.face.bold and not block.face.bold
        if title.role == block.role == Role.HEADING and title.frame == block.frame and is_prose and not block.depth:
            block.role = Role.PARAGRAPH


def _levels(headings: list[PrintedBlock], body: Typeface) -> dict[PrintedBlock, int]:
    """By bookmarks, size and capitals. At about the text's size, a colour ranks higher and italics lower."""
    sizes: dict[float, float] = {}
    for size in sorted({face.size for block in headings for face in worded(block.lines)}, reverse=True):
        sizes[size] = next((larger for larger in sizes.values() if larger < 1.105 * size), size)

    mixed_case = {block.face[::2] for block in headings if not block.text.isupper()}
    depths = {block.face: block.depth for block in reversed(headings) if block.depth}

    def rank(block: PrintedBlock) -> tuple[int, float, bool, bool]:
        face, size = block.face, sizes[max(face.size for face in worded(block.lines))]
        is_large = size > 1.2 * body.size
        is_strong = is_large and face[::2] not in mixed_case
        depth = (
            block.depth or depths.get(face) or min((d for o, d in depths.items() if o.size <= face.size), default=99)
        )
        return -depth, size, is_large or face.colour != body.colour, is_strong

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


def _may_be_heading(block: PrintedBlock, body: Typeface) -> bool:
    marker, text = split_marker(block.words)
    face, scale = block.face, block.face.size / body.size
    text = quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text
    if (
        block.role != Role.PARAGRAPH
        or block.label
        or len(block.lines) > 3
        or len(text) > (120 if text.endswith("?") else 70)
    ):
        return False
    if not _WORD.search(text) or _NO_HEADING.search(text) or is_open(text) or IMPRINT.search(text):
        return False
    if scale > 1.15:
        return True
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
    below = [
        b
        for b in blocks
        if -0.3 * size < place.bottom - b.place.top < reach and len(b.text) > 5 and b.turn == heading.turn
    ]
    near = [block for block in below if block.place.overlap(place) > -beside]
    for block in sorted(near, key=lambda block: (block.place.overlap(place) < 0, -block.place.top))[:3]:
        text = block.text
        if block.face.size >= 1.05 * size or (block.face, text.isupper()) == (heading.face, heading.text.isupper()):
            return False
        offset = min(
            abs(one - other) for one, other in ((block.place.left, place.left), (block.place.centre, place.centre))
        )
        if size < 1.15 * body.size and offset > 3 * size and block.frame != heading.frame and not heading.box:
            return False  # A picture's caption.
        beside_it = (b for b in blocks if b is not heading and abs(b.place.top - place.top) < size / 4)
        if (
            size < 1.15 * body.size
            and block.place.left < place.left - size
            and any(b.face.font == heading.face.font and b.place.overlap(block.place) > 0 for b in beside_it)
        ):
            return False  # One of a row of captions.
        is_text = len(text) > 45 or ends_sentence(text) or text.endswith(":") or block.rows or split_marker(text)[0]
        if is_text or (not depth and _may_be_heading(block, body) and _heads_text(block, blocks, body, 1)):
            return True
    return False


def _mark_captions(page: PrintedPage, body: Typeface) -> None:
    """A few words that stand alone belong to a picture. They stay in the text if they state or complete something."""
    blocks = page.blocks
    prose = {block.frame for block in blocks if len(block.text) > 60 or ends_sentence(block.words)}
    headed = {block.frame for block in blocks if block.role == Role.HEADING}
    announcing = [block.place for block in blocks if block.words.endswith(":")]
    for block in (block for block in blocks if block.role == Role.PARAGRAPH and not block.marker and not block.label):
        text, place = block.words, block.place
        has_words = _WORD.search(text)
        if page.is_recognised and not has_words and len(text) < 5:
            block.role = Role.LABEL  # The numbers on pictured cards are recognised too.
        elif block.frame not in prose and not text.endswith(":") and not split_marker(text)[0]:
            is_announced = any(each.top > place.top and each.distance(place) < 5 * body.size for each in announcing)
            # At the very foot of a page stand stamps and credits.
            is_long = text.count(" ") > 3 and place.bottom > page.visible.turned(block.turn).bottom + 2.5 * body.size
            is_fact = block.frame in headed or is_announced or is_long or _FACT.search(text)
            block.role = Role.CAPTION if (is_fact if has_words else len(text) > 28) else Role.LABEL
