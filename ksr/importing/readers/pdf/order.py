"""The order in which a reader takes the blocks of a page: by columns and bands, with the stored order as a witness."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ksr.importing.document import Role
from ksr.importing.readers.pdf.geometry import PrintedBlock, Rectangle, Typeface, around
from ksr.importing.readers.pdf.pages import PrintedPage

_MOST_STRETCHES = 250


class _Stretch(NamedTuple):
    """The blocks of a frame from one heading up to the next."""

    blocks: list[PrintedBlock]
    place: Rectangle

    @property
    def is_headed(self) -> bool:
        return self.blocks[0].role == Role.HEADING

    @property
    def is_caption(self) -> bool:
        return self.blocks[0].role in (Role.CAPTION, Role.LABEL)


def in_reading_order(page: PrintedPage, body: Typeface) -> Iterator[PrintedBlock]:
    for turn in dict.fromkeys(block.turn for block in page.blocks):
        yield from _in_order([block for block in page.blocks if block.turn == turn], body, page.dividers)


def _in_order(blocks: list[PrintedBlock], body: Typeface, dividers: list[Rectangle]) -> list[PrintedBlock]:
    apart = {block for block in blocks if block.role == Role.LABEL}
    frames: dict[int, list[list[PrintedBlock]]] = {}
    for block in sorted((b for b in blocks if b not in apart), key=lambda block: -block.place.top):
        groups = frames.setdefault(block.frame, [[]])
        # Text that begins far to the left of what is above it may have other text above it too.
        is_wider = groups[-1] and groups[-1][-1].place.left - block.place.left > 8 * block.face.size
        if groups[-1] and (block.role == Role.HEADING or block.marker or is_wider):
            groups.append([])
        groups[-1].append(block)
    stretches = [_Stretch(group, around(b.place for b in group)) for groups in frames.values() for group in groups]
    if len(stretches) > _MOST_STRETCHES:
        return blocks
    text = [block for stretch in _ordered(stretches, body, dividers) for block in stretch.blocks]
    return _with_steps_in_turn(text) + [block for block in blocks if block in apart]


def _ordered(stretches: list[_Stretch], body: Typeface, dividers: list[Rectangle]) -> list[_Stretch]:
    """Captions stand anywhere, so they have no say in dividing the page. Each goes with the part that it is in."""
    text = [stretch for stretch in stretches if not stretch.is_caption]
    captions = sorted((s for s in stretches if s.is_caption), key=lambda s: (-round(s.place.top / 8), s.place.left))
    if len(text) < 2:
        above = [caption for caption in captions if text and caption.place.bottom > text[0].place.top]
        blocks = [block for stretch in (*above, *text) for block in stretch.blocks]
        for caption in (caption for caption in captions if caption not in above):
            level = [at for at, b in enumerate(blocks) if len(b.text) < 20 and abs(b.place.top - caption.place.top) < 3]
            at = level[-1] + 1 if level and len(caption.blocks) == 1 else len(blocks)
            blocks[at:at] = caption.blocks
        return [stretches[0]._replace(blocks=blocks)] if blocks else []
    parts = _at_divider(text, dividers) or _parts(text, body)
    places = [around(stretch.place for stretch in part) for part in parts]
    is_across = places[0].right - 2 < places[1].left and places[0].bottom < places[1].top
    for caption in captions:
        if is_across:
            at = max(range(len(parts)), key=lambda at: places[at].overlap(caption.place))
        else:
            at = max((at for at, place in enumerate(places) if place.top >= caption.place.bottom), default=0)
        parts[at].append(caption)
    return [stretch for part in parts for stretch in _ordered(part, body, dividers)]


def _at_divider(stretches: list[_Stretch], dividers: list[Rectangle]) -> list[list[_Stretch]]:
    """No column goes on across a line or the edge of a band that is as wide as all of them."""
    whole = around(stretch.place for stretch in stretches)
    for height in (each.top for each in dividers if each.overlap(whole) > 0.9 * whole.width):
        above, below = [s for s in stretches if s.place.bottom > height], [s for s in stretches if s.place.top < height]
        if above and below and len(above) + len(below) == len(stretches):
            return [above, below]
    return []


def _parts(stretches: list[_Stretch], body: Typeface) -> list[list[_Stretch]]:
    columns, bands = _columns(stretches), _divided(stretches, lambda place: (-place.top, -place.bottom))
    if _is_bare(bands[0]) and bands[1:]:
        # A heading above everything comes first, unless it plainly opens a later column.
        rest = [stretch for band in bands[1:] for stretch in band]
        is_largest = all(s.blocks[0].face.size < bands[0][0].blocks[0].face.size for s in rest)
        if is_largest or bands[0][0] in columns[0] or len(_columns(rest)) != len(columns):
            return [bands[0], rest]
    if _is_bare(bands[-1]) and bands[1:]:
        return [[stretch for band in bands[:-1] for stretch in band], bands[-1]]  # No column ends in a heading.
    if len(columns) > 1:
        left, right = columns[0], [stretch for column in columns[1:] for stretch in column]
        return _at_heading(bands, left, right, body) or [left, right]
    if len(bands) == 1:
        # Of those that have nothing above them, the leftmost. Text may flow around its heading.
        places = [stretch.place for stretch in stretches]
        tops = [s for s in stretches if not any(o.top > s.place.top + 2 and o.overlap(s.place) > 5 for o in places)]
        first = min(tops, key=lambda stretch: stretch.place.left - 3 * stretch.is_headed)
        return [[first], [stretch for stretch in stretches if stretch is not first]]
    parts = bands[:1]
    for band in bands[1:]:
        # Columns go on across a gap that they happen to have at the same height.
        above = parts[-1]
        has_columns = len(_columns(above)) > 1 or len(_columns(band)) > 1
        if has_columns and len(_columns(above + band)) > 1 and not (_is_bare(above) or _is_bare(band)):
            parts[-1] = above + band
        else:
            parts.append(band)
    return parts


def _is_bare(band: list[_Stretch]) -> bool:
    return [block.role for stretch in band for block in stretch.blocks] == [Role.HEADING]


def _columns(stretches: list[_Stretch]) -> list[list[_Stretch]]:
    return _divided(stretches, lambda place: (place.left + 1, place.right - 1))


def _divided(stretches: list[_Stretch], extent: Callable[[Rectangle], tuple[float, float]]) -> list[list[_Stretch]]:
    parts: list[list[_Stretch]] = []
    reach = -float("inf")
    for stretch in sorted(stretches, key=lambda stretch: extent(stretch.place)):
        start, end = extent(stretch.place)
        if start > reach:
            parts.append([])
        parts[-1].append(stretch)
        reach = max(reach, end)
    return parts


def _at_heading(
    bands: list[list[_Stretch]], left: list[_Stretch], right: list[_Stretch], body: Typeface
) -> list[list[_Stretch]]:
    """The page divided above a heading instead of between its columns, where those are not the story's columns.

    That is so if one side only has notes on the other, or if the stored order goes to and fro between them.
    """
    is_mixed = _disorder(left, right) > 0.1
    unheaded = [side for side in (left, right) if not any(s.is_headed or s.blocks[0].marker for s in side)]
    has_notes = any(is_mixed or all(b.rows or b.face != body for s in side for b in s.blocks) for side in unheaded)
    for at in range(1, len(bands)):
        above, below = ([stretch for band in part for stretch in band] for part in (bands[:at], bands[at:]))
        heading = bands[at][0].blocks[0]
        is_peer = all(heading.face.size > 0.95 * s.blocks[0].face.size for s in above if s in right)
        is_stored_so = is_mixed and is_peer and not _disorder(above, below)
        if heading.role == Role.HEADING and (has_notes or is_stored_so):
            return [above, below]
    return []


def _disorder(first: list[_Stretch], second: list[_Stretch]) -> float:
    """The share of their paragraphs that are stored the other way round."""
    one, other = (
        sorted(b.lines[0].order for s in part for b in s.blocks if b.role != Role.HEADING) for part in (first, second)
    )
    return sum(bisect_left(other, order) for order in one) / (len(one) * len(other)) if one and other else 1


def _with_steps_in_turn(blocks: list[PrintedBlock]) -> list[PrintedBlock]:
    """Steps that are scattered around a diagram are read by their numbers, each with the rest of its frame."""
    starts = [at for at, block in enumerate(blocks) if block.marker]
    if not starts or any(block.role == Role.HEADING for block in blocks[starts[0] : starts[-1]]):
        return blocks
    end = starts[-1] + 1
    while end < len(blocks) and blocks[end].frame == blocks[starts[-1]].frame and blocks[end].role != Role.HEADING:
        end += 1
    steps = sorted(
        (blocks[one:other] for one, other in pairwise([*starts, end])), key=lambda step: int(step[0].marker[:-1])
    )
    return [*blocks[: starts[0]], *(block for step in steps for block in step), *blocks[end:]]
