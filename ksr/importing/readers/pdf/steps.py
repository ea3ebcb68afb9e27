"""What stands before or beside a paragraph and belongs to it: a step's bare number, or a row's label."""

import re
import unicodedata
from dataclasses import replace

from ksr.importing.document import Role
from ksr.importing.readers.markers import split_marker
from ksr.importing.readers.pdf.geometry import PrintedBlock, PrintedLine, worded
from ksr.sentences import ends_sentence

_NUMBERED = re.compile(r"([1-9][0-9]?(?= )|[①-⑳❶-➓]) ?(?:□ )?(?=[A-ZÄÖÜ].{12})")
_MOST = 80


def with_step_numbers(lines: list[PrintedLine]) -> list[PrintedLine]:
    """`1 Shuffle` becomes `1. Shuffle` where numbers in a type of their own count up."""
    counts: dict[tuple[object, ...], dict[PrintedLine, re.Match[str]]] = {}
    for line in lines:
        (face, first), word = line.spans[0], worded([line])[0]
        if (
            (found := _NUMBERED.match(line.text))
            and (face != word or not found[1].isascii())
            and len(first.strip()) < 5
        ):
            counts.setdefault(face[:2], {})[line] = found
    changed = {}
    for numbered in counts.values():
        numbers = [int(unicodedata.numeric(n) if len(n := found[1]) == 1 else n) for found in numbered.values()]
        in_turn = sum(number - 1 in numbers or number + 1 in numbers for number in numbers)
        is_only_bold = all(
            line.spans[0][0][1:3] == line.face[1:3] and found[1].isascii() for line, found in numbered.items()
        )
        is_count = numbers == list(range(1, max(len(numbers), 3) + 1))
        if is_count or (in_turn > 0.7 * len(numbers) and not is_only_bold):
            for line, number in zip(numbered, numbers, strict=True):
                rest = re.sub(r"^[\s\d①-⑳❶-➓□]*", "", line.spans[0][1])
                changed[line] = replace(line, spans=[(line.face, f"{number}. {rest}"), *line.spans[1:]])
    return [changed.get(line, line) for line in lines]


def number_steps(blocks: list[PrintedBlock]) -> None:
    """Numbers that count up, each beside a paragraph of its own, are the numbers of steps."""
    texts = [b for b in blocks if b.role == Role.PARAGRAPH and len(b.text) > 15 and not split_marker(b.text)[0]]
    numbers = [b for b in blocks if b.role == Role.PARAGRAPH and re.fullmatch(r"[1-9][0-9]?\.?", b.text)]

    def remoteness(pair: tuple[PrintedBlock, PrintedBlock]) -> float:
        number, text = pair[0].place, pair[1].place
        return (number.distance(text) + number.distance(pair[1].lines[0].place) / 4) * (
            1 + 4 * (text.bottom > number.top)
        )

    pairs = [(n, text) for n in numbers[:_MOST] for text in texts if n.place.distance(text.place) < 6 * n.face.size]
    steps: dict[int, tuple[PrintedBlock, PrintedBlock]] = {}
    for number, text in sorted(pairs, key=remoteness):
        if number.face.size >= 0.8 * text.face.size and all(text is not other for _, other in steps.values()):
            steps.setdefault(int(number.text.rstrip(".")), (number, text))
    if len(steps) >= 3 and max(steps) - min(steps) < len(steps):
        for count, (number, text) in steps.items():
            text.marker = f"{count}."
            blocks.remove(number)


def with_row_labels(blocks: list[PrintedBlock]) -> list[PrintedBlock]:
    """Names below each other, each level with a paragraph to its right, open those paragraphs."""
    names = [
        b for b in blocks if not b.rows and len(b.lines) < 4 and 2 < len(b.text) < 45 and not ends_sentence(b.text)
    ]
    rows: dict[PrintedBlock, PrintedBlock] = {}
    for name in (name for name in names[:_MOST] if re.match(r"(?:\W*\w\W+)?[A-ZÄÖÜ]\w", name.words)):
        place, size = name.place, name.face.size
        slack = 1.5 * size * name.words.endswith(":")
        level = [
            b
            for b in blocks
            if b.place.left > place.right and b.place.bottom < place.top and place.bottom - slack < b.place.top
        ]
        text = min(level, key=lambda block: block.place.left, default=name)
        is_level = min(abs(text.place.top - place.top), abs(text.place.middle - place.middle)) < 0.8 * size + slack
        is_text = (name.words.endswith(":") or len(text.text) > 20) and text.face != name.face
        heads = any(
            (b not in names or b.face != name.face)
            and b.place.overlap(place) > 0 < place.bottom - b.place.bottom
            and place.distance(b.place) < 1.2 * size
            for b in blocks
        )
        is_near = text is not name and text.place.left - place.right < 12 * size
        if (
            is_near
            and is_level
            and is_text
            and not (heads or text.rows or split_marker(text.text)[0] or text.text[0].islower())
        ):
            rows.setdefault(text, name)

    def is_aligned(text: PrintedBlock, other: PrintedBlock) -> bool:
        one, two = rows[text], rows[other]
        is_alike = one.face[::2] == two.face[::2] or one.text[-1] == two.text[-1] == ":"
        return (
            text is not other
            and is_alike
            and one.place.overlap(two.place) > 0
            and abs(text.place.left - other.place.left) < 2
        )

    rows = {text: name for text, name in rows.items() if any(is_aligned(text, other) for other in rows)}
    return [
        PrintedBlock([*rows[b].lines, *b.lines], b.frame, label=rows[b].text) if b in rows else b
        for b in blocks
        if b not in rows.values()
    ]
