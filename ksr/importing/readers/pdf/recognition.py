"""The lines of print in a picture: what they say, and how large, heavy and coloured their type is."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from ksr.importing.readers.pdf.ocr import Engine, Outline, Point
from ksr.importing.readers.repair import ICON, WIDE

_SURE = 0.6


class ReadLine(NamedTuple):
    text: str
    start: Point
    end: Point
    """The ends of its baseline."""
    sizes: tuple[float, ...]
    """By the height of its small letters, that of its outline, and its width. Each is often far off."""
    stroke: float
    """The thickness of its strokes."""
    colour: tuple[int, ...]


def upright(picture: Image.Image, engine: Engine) -> tuple[Image.Image, list[Outline], int]:
    """With its lines, and the quarter turns against the clock that it took. Text reads badly upside down."""
    outlines, quarters = engine.outlines(picture), 0
    is_sideways = sum(each.height - each.width for each in outlines) > 0
    longest = sorted((each.turned(is_sideways) for each in outlines), key=lambda each: -each.width)[:4]

    def sureness(turn: int) -> float:
        return sum(engine.read(each.turned(turn).cut_from(picture))[1] for each in longest) / max(len(longest), 1)

    if longest:
        first = sureness(0)
        quarters = is_sideways + 2 * (first < 0.95 and sureness(2) > first)
    if quarters:
        picture = picture.rotate(90 * quarters, expand=True)
        outlines = engine.outlines(picture)
    return picture, outlines, quarters


def lines_in(outline: Outline, picture: Image.Image, engine: Engine) -> Iterator[ReadLine]:
    """The engine takes no notice of a narrow gutter, so a line is cut at each wide gap."""
    if outline.height > 3 * outline.width:
        outline = outline.turned(1)
    cut = outline.cut_from(picture)
    pixels = np.asarray(cut, dtype=np.float32)
    # Print is what differs most from the colour along the line's edges.
    apart = np.abs(pixels - np.median(pixels[[0, -1]], axis=(0, 1))).sum(axis=2)
    ink = apart > np.percentile(apart, 97) / 2
    top, base = _band(ink)
    columns = np.flatnonzero(ink[top:base].any(axis=0))
    if not len(columns):
        return
    pieces = np.split(columns, np.flatnonzero(np.diff(columns) > max(1.8 * (base - top), 0.6 * cut.height)) + 1)
    for at, piece in enumerate(pieces):
        left, right = int(piece[0]), int(piece[-1]) + 1
        margins = (
            max(left - cut.height // 3, 0) if at else 0,
            right + cut.height // 3 if pieces[at + 1 :] else cut.width,
        )
        text, sureness = engine.read(cut.crop((margins[0], 0, min(margins[1], cut.width), cut.height)))
        if sureness < _SURE or not (text := _plain(text)):
            continue
        own = ink[:, left:right]
        top, base = _band(own)
        is_small = sum(map(str.islower, text)) > sum(map(str.isalnum, text)) / 2
        pitch = (right - left) / len(text) * (1 if is_small else 0.8)
        sizes = ((base - top) / (0.52 if is_small else 0.7), cut.height, pitch)
        stroke = own.sum() / max((own[:, 1:] & ~own[:, :-1]).sum() + (own[1:] & ~own[:-1]).sum(), 1)
        colour = _hue(np.median(pixels[:, left:right][own], axis=0))
        yield ReadLine(text, outline.at(left, base), outline.at(right, base), sizes, float(stroke), colour)


def _band(ink: Any) -> tuple[int, int]:
    """The rows from the top of the small letters to the baseline, which have the most ink."""
    rows = ink.sum(axis=1)
    dense = np.flatnonzero(rows >= 0.45 * np.percentile(rows, 85))
    runs = np.split(dense, np.flatnonzero(np.diff(dense) > max(len(rows) // 8, 1)) + 1)
    band = max(runs, key=lambda run: rows[run].sum())
    return int(band[0]), int(band[-1]) + 1


def _hue(colour: Any) -> tuple[int, ...]:
    """Black, white or a pure colour: the light shifts every shade."""
    low, high = float(colour.min()), float(colour.max())
    return tuple(255 * int(part > ((low + high) / 2 if high - low > 70 else 150 - (low - part))) for part in colour)


def _plain(text: str) -> str:
    """The engine also reads Chinese, and so takes icons for its characters."""
    text = re.sub("[\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), text).replace("。", ".")
    text = re.sub(r"(?:^\d\d?[.)]|[a-zäöüß]{2}[.!?:]|\b\d+)(?=[A-ZÄÖÜ][a-zäöü]{2})", r"\g<0> ", text)
    text = re.sub(r"^(?:[▼▽∇▲△◎⊙]|©(?= ?\d{1,3} )) ?", "• ", text)
    return text if len(WIDE.findall(text)) > 3 else WIDE.sub(ICON, text.replace("、", ","))
