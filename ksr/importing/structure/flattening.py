"""Tables and nested lists as the flat lines of a rule's text, in which nothing loses what it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ksr.importing.document import Block
from ksr.sentences import ends_sentence

_LONGEST_LABEL = 40
_LONGEST_FOLD = 700


def flattened(blocks: list[Block]) -> Iterator[list[Block]]:
    """Each table, and each paragraph or item with what is nested in it, as the lines that should stay together."""
    start = 0
    while start < len(blocks):
        end = _end_of(blocks, start)
        yield list(_rows(blocks[start])) if blocks[start].rows else _lines(blocks[start:end])
        start = end


def _end_of(blocks: list[Block], start: int) -> int:
    end, item = start + 1, blocks[start]
    while item.marker and end < len(blocks) and blocks[end].is_prose and blocks[end].indent > item.indent:
        end += 1
    return end


def _lines(blocks: list[Block], depth: int = 0) -> list[Block]:
    """Bullets under a numbered item show by themselves where they belong. Other items move into its line."""
    item, lines, start = blocks[0], [], 1
    while start < len(blocks):
        end = _end_of(blocks, start) if depth < 10 else start + 1
        lines += _lines(blocks[start:end], depth + 1)
        start = end
    is_plain = not depth and item.marker != "-" and not any(line.number for line in lines)
    is_term = len(lines) == 1 and len(item.text) < 30 and not ends_sentence(item.text)
    is_nested = is_term or any(line.marker for line in lines)
    if is_plain or not is_nested or sum(len(line.text) for line in lines) > _LONGEST_FOLD:
        return [item, *lines]
    text = item.text if re.search(r"[.:!?]\W?$", item.text) else f"{item.text}:"
    for line in lines:
        words = line.text if line.marker == "-" else line.written
        if line.marker and ": " in words and any(block.indent > line.indent for block in blocks):
            words = f"({words})"
        text += f" {words}" if re.search(r"[.:!?,;]$", text) else f"; {words}"
    return [replace(item, text=text, last=blocks[-1].last, areas=tuple(area for b in blocks for area in b.areas))]


def _rows(table: Block) -> Iterator[Block]:
    """Each cell has its column's label: `Farm – Cost: 2; Size: 1`."""
    head, *rows = table.rows
    line = replace(table, rows=())
    if any(head):
        yield replace(line, text=" / ".join(dict.fromkeys(filter(None, head))).rstrip(":") + ":")
    labels = {column: f"{label.rstrip(':')}: " for column, label in enumerate(head) if 0 < len(label) <= _LONGEST_LABEL}
    for row in rows:
        if not labels and sum(map(bool, row[1:])) > 1:
            row = (row[0], *(cell or "–" for cell in row[1:]))  # Only its place tells which column a cell is in.
        # A word names its row, and a sentence beside it explains itself.
        is_clear = [
            (not column and cell[:1].isalpha()) or (len(row) == 2 and len(cell) > 40) for column, cell in enumerate(row)
        ]
        cells = [("" if is_clear[column] else labels.get(column, "")) + cell for column, cell in enumerate(row) if cell]
        if len(cells) > 1:
            text = f"{cells[0].rstrip(':')}{' –' if labels and not is_clear[1] else ':'} {'; '.join(cells[1:])}"
            yield replace(line, text=text, marker="-", lead=cells[0])
        elif cells:
            yield replace(line, text=cells[0])
