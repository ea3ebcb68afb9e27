"""A page's lines gathered into tables, and into frames of text that are divided into paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ksr.importing.document import Role
from ksr.importing.readers.markers import SIGNED, split_marker
from ksr.importing.readers.pdf.artwork import Artwork
from ksr.importing.readers.pdf.geometry import PrintedBlock, PrintedLine, is_uniform, worded
from ksr.importing.readers.pdf.grids import grids_in
from ksr.importing.readers.pdf.lines import Neighbours, across_gaps, with_openers
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.pdf.rulings import ruled_grids
from ksr.importing.readers.pdf.steps import with_row_labels, with_step_numbers
from ksr.importing.vocabulary import ANSWER, LEADERS, QUESTION, is_open
from ksr.sentences import ends_sentence


def blocks_on_page(page: PrintedPage) -> list[PrintedBlock]:
    """Text that is turned another way than most of the page is laid out by itself, and follows it."""
    blocks = []
    for turn in dict.fromkeys([page.turn, *(line.turn for line in page.lines)]):
        lines = [line for line in page.lines if line.turn == turn]
        for block in _blocks(lines, page.artwork.turned(turn), has_order=not page.is_recognised):
            block.box = next((at for at, box in enumerate(page.boxes, 1) if box.holds(block.place.turned(-turn))), 0)
            blocks.append(block)
    for line in (line for block in blocks for line in block.lines) if page.is_recognised else ():
        line.order = round(line.place.left)  # The order in which lines were recognised is no witness.
    return blocks


def _blocks(lines: list[PrintedLine], artwork: Artwork, *, has_order: bool) -> list[PrintedBlock]:
    """In the order in which they are stored. `has_order` says that this is the typesetter's, and not just by rows."""
    lines = with_openers(lines)
    blocks = []
    for grid in grids_in(lines, ruled_grids(lines, artwork), has_order):
        cells = list(dict.fromkeys(line for row in grid for cell in row for line in cell))
        blocks.append(PrintedBlock(cells, cells[0].order, grid, Role.TABLE))
    used = {line for block in blocks for line in block.lines}
    frames = _frames(with_step_numbers(across_gaps([line for line in lines if line not in used], has_order)), has_order)
    steps = Counter(
        (round(line.size), round((above.base - line.base) / line.size, 1))
        for frame in frames
        for above, line in pairwise(frame)
        if not ends_sentence(above.text) and above.size == line.size and len(above.text) > 20
    )
    leading = {size: step for (size, step), _ in reversed(steps.most_common())}
    blocks += (PrintedBlock(group, frame[0].order) for frame in frames for group in _paragraphs(frame, leading))
    return with_row_labels(sorted(blocks, key=lambda block: block.lines[0].order))


def _frames(lines: list[PrintedLine], has_order: bool) -> list[list[PrintedLine]]:
    """Lines that stand close below each other, and either follow in turn or are aligned.

    In a scan, a line follows another if neither has a second line on that side.
    """
    neighbours, turn = Neighbours(lines), {line: at for at, line in enumerate(lines)}

    def only(line: PrintedLine, low: float, high: float) -> PrintedLine | None:
        near = [other for other in neighbours.of(line, low, high) if other.place.overlap(line.place) > 0]
        near.sort(key=lambda other: abs(other.base - line.base))
        return near[0] if near and all(other.place.overlap(near[0].place) > 0 for other in near) else None

    links = []
    for line in lines:
        over = [other for other in neighbours.of(line, 0.55, 2.7) if other.place.overlap(line.place) > 0]
        for above in over[:3]:
            if has_order:
                is_next = turn[line] == turn[above] + 1
            else:
                is_next = only(line, 0.55, 2.7) is above and only(above, -2.7, -0.55) is line
            offset = min(abs(above.place.left - line.place.left), abs(above.place.centre - line.place.centre))
            is_nearest = above.base < over[0].base + 0.5 * line.size
            if is_next or (is_nearest and offset < 1.5 * line.size and abs(above.size - line.size) < 0.1 * line.size):
                links.append((not is_next, above.base - line.base, turn[above], turn[line]))
    below: dict[int, int] = {}
    taken: set[int] = set()
    for _, _, upper, lower in sorted(links):
        if upper not in below and lower not in taken:
            below[upper] = lower
            taken.add(lower)
    frames = [[at] for at in range(len(lines)) if at not in taken]
    for frame in frames:
        while frame[-1] in below:
            frame.append(below[frame[-1]])
    return [[lines[at] for at in frame] for frame in frames]


def _paragraphs(frame: list[PrintedLine], leading: dict[int, float]) -> Iterator[list[PrintedLine]]:
    group, right = frame[:1], 0.0
    for at, (above, line) in enumerate(pairwise(frame)):
        # In a list of short lines, the column is as wide as it was before them.
        is_listed = len(group) == 1 and at and len(above.text) < 35 and frame[at - 1].face.size == above.face.size
        near = frame[max(at - 1, 0) : at + 3] if is_listed or ends_sentence(above.text) else [*group[-2:], line]
        right = max(*(other.place.right for other in near), right if is_listed else above.place.right)
        word = (len(line.text.split()[0]) + 1) * (line.place.right - line.place.left) / len(line.text)
        slack = line.size if ends_sentence(above.text) else 0.2 * (right - above.place.left)
        is_full = above.place.right + word + slack > right
        is_far = above.base - line.base > (leading.get(round(line.size), 1.3) + 0.22) * line.size
        is_wrapped = not is_far and _is_wrapped(frame[at : at + 12])
        is_full |= is_wrapped
        # A line may begin with a stressed word or a number, and still go on with the sentence.
        goes_on = is_wrapped and (above.face.looks_like(line.face) or line.text[:2].lstrip("(")[:1].islower())
        if _opens_item(group, line, is_full and not is_far) or (
            not goes_on and (_changes_type(group, line, is_full) or _ends(group, line, is_full, is_far))
        ):
            yield group
            group, right = [], line.place.right if is_far or line.face != above.face else right
        group.append(line)
    yield group


def _is_wrapped(lines: list[PrintedLine]) -> bool:
    """Whether the first line breaks off a sentence that the next ones end. Beside a picture, it may do so early."""
    for above, line in pairwise(lines):
        words = above.text.split()
        is_prose = len(words) > 3 and sum(word.islower() for word in words) > 1 and not above.text.endswith(":")
        is_close = above.size == line.size and above.base - line.base < 1.6 * line.size
        if not (is_prose and is_close) or ends_sentence(above.text) or split_marker(line.text)[0] not in ("", "•"):
            return False
        if re.search(r"[\w□)“”][.!?:](?:[ )“”]|$)", line.text):
            return True
    return False


def _opens_item(group: list[PrintedLine], line: PrintedLine, may_be_wrapped: bool) -> bool:
    """A wrapped line may begin with `2. Runde`, a dash or a sign."""
    before, marker = group[-1].text, split_marker(line.text)[0]
    if QUESTION.match(line.text) or ANSWER.match(line.text) or LEADERS.search(before[-30:]):
        return True
    if not marker and not SIGNED.match(line.text):
        return False
    has_twin = group[0].text[0] == line.text[0] or bool(split_marker(group[0].text)[0] or SIGNED.match(group[0].text))
    if before.count("(") > before.count(")") and not marker:
        return False
    is_twin = has_twin and line.place.left < group[0].place.left + 0.5 * line.size
    is_unfinished = may_be_wrapped and not is_twin and not ends_sentence(before) and not before.endswith((":", ","))
    return not (is_unfinished and (line.text[0] in "+–—□" or (marker[1:] and is_open(before))))


def _changes_type(group: list[PrintedLine], line: PrintedLine, is_full: bool) -> bool:
    """From a heading to its text, or from a finished sentence to a heading or a lead-in."""
    above, goes_on = group[-1], (line.text[0].islower(), is_open(group[-1].text))
    last, first = worded([above])[-1], worded([line])[0]
    if max(above.size, line.size) > 1.12 * min(above.size, line.size) and last.size != first.size:
        return not all(goes_on)
    is_stressed = is_full and last == line.face and above.text[-1].islower() and not is_uniform([line])
    if any(goes_on) or is_stressed or (last.looks_like(first) and abs(above.size - line.size) < 0.4):
        return False
    is_apart = not is_full or last.colour != first.colour or last.size != first.size or len(above.text) < 40
    is_heading = len(group) <= 3 and is_uniform(group) and is_apart
    return is_heading or ends_sentence(above.text) or above.text.endswith(":") or (not is_full and is_uniform([line]))


def _ends(group: list[PrintedLine], line: PrintedLine, is_full: bool, is_far: bool) -> bool:
    above = group[-1]
    if not ends_sentence(above.text, numbers=not is_full) and not above.text.endswith(":"):
        if line.text[0].islower() or is_open(above.text):
            return is_far and not is_full and not is_open(above.text)
        is_name = line.face == above.face and line.face.bold and len(group) == 1 and line.text.endswith(":")
        is_flush = abs(line.place.left - above.place.left) < 1 and not is_name
        are_counts = above.text[0].isdigit() and line.text[0].isdigit()
        is_capitals = len(group) == 1 and above.text.isupper() and len(above.text) > 4 and not line.text.isupper()
        return is_far or is_capitals or (is_flush and (are_counts or not (is_full or above.text.isupper())))
    hangs = len(group) == 1 and line.place.left > above.place.left and split_marker(above.text)[0]
    is_shifted = abs(line.place.left - above.place.left) > 0.8 * line.size and not hangs
    return is_far or (not line.text[0].islower() and (is_shifted or not is_full))
