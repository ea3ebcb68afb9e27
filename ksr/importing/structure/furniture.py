"""What a file holds besides its rules, and that only its wording gives away: contents and small print."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from ksr.importing.document import FURNITURE, LONGEST_HEADING, Area, Block, Role
from ksr.importing.vocabulary import BY_LINE, CHAPTER, CONTENTS, CREDITS, IMPRINT, LEADERS, letters, unnumbered
from ksr.sentences import ends_sentence

_OF_PLAY = re.compile(
    r"\b(?:(?:player|card|turn|point|tile|token|coin|round|score)s?|dice|"
    r"spieler|karten?|zug|punkte?|plättchen|münzen?|runden?|würfel)\b",
    re.IGNORECASE,
)
_LONGEST_IMPRINT = 500


def with_furniture(blocks: list[Block]) -> list[Block]:
    roles = dict.fromkeys(_small_print(blocks), Role.SMALL_PRINT) | dict.fromkeys(_contents(blocks), Role.CONTENTS)
    marked = [replace(block, role=roles[block], level=0) if block in roles else block for block in blocks]
    return _with_cover_first(marked)


def _with_cover_first(blocks: list[Block]) -> list[Block]:
    """A folded leaflet is printed with its cover beside the credits. That text is no part of the last chapter."""
    for at in range(5, len(blocks)):
        block, credits = blocks[at], blocks[at - 5 : at]
        if block.areas and len(block.text) > 100 and block.role == Role.PARAGRAPH:
            is_beside = all(
                b.areas and b.first == block.first and b.areas[0].right < block.areas[0].left for b in credits
            )
            if is_beside and all(each.role == Role.SMALL_PRINT for each in credits):
                cover = list(takewhile(lambda each: each.is_prose, blocks[at:]))
                return [*cover, *blocks[:at], *blocks[at + len(cover) :]]
    return blocks


def _small_print(blocks: list[Block]) -> set[Block]:
    """A sentence about play is a rule wherever it stands."""
    rules = {
        block for block in blocks if ends_sentence(block.text) and _OF_PLAY.search(block.text) and "©" not in block.text
    }
    found: set[Block] = set()
    credits: Block | None = None
    for index, (block, following) in enumerate(pairwise([*blocks, blocks[-1]] if blocks else [])):
        text = block.text
        if credits and block.level and (block.level <= credits.level or following in rules or CHAPTER.match(text)):
            credits = None
        credits = block if block.level and CREDITS.fullmatch(text.rstrip(":")) else credits
        is_credit = credits and (block.first == credits.first or not block.areas)
        is_imprint = len(text) <= _LONGEST_IMPRINT and block.role != Role.TABLE and IMPRINT.search(text)
        is_by_line = index < 8 and len(text) < 100 and BY_LINE.match(text) and not re.search(r"\.$|\d", text)
        if (is_credit or is_imprint or is_by_line) and block not in rules and block.role != Role.MARGIN:
            found.add(block)
    # On a page, names and addresses stand next to what gives them away.
    for one, other in (*pairwise(blocks), *pairwise(reversed(blocks))):
        is_name = not (other.level or other.marker or other.rows or ends_sentence(other.text))
        if one in found and is_name and not _OF_PLAY.search(other.text) and any(map(_are_near, one.areas, other.areas)):
            found.add(other)
    return found


def _are_near(one: Area, other: Area) -> bool:
    across = max(one.left - other.right, other.left - one.right)
    return one.page == other.page and across < 70 and max(one.bottom - other.top, other.bottom - one.top) < 50


def _topic(text: str) -> str:
    return letters(unnumbered(text).rstrip("0123456789 .…_")) if len(text) <= 2 * LONGEST_HEADING else ""


def _contents(blocks: list[Block]) -> Iterator[Block]:
    """Runs of blocks that lead to a page number, or that stand under `Contents`, and that return further on."""
    last_seen = {_topic(block.text): index for index, block in enumerate(blocks)}
    run: dict[Block, bool] = {}
    heading: list[Block] = []
    for index, block in enumerate([*blocks, Block(Role.MARGIN, "", 0, 0)]):
        topics = [_topic(row[0]) for row in block.rows[1:] if row] or [_topic(block.text)]
        returns = sum(bool(topic) and last_seen.get(topic, 0) > index for topic in topics) > len(topics) / 2
        is_listed = (
            returns and not block.level and block.role not in FURNITURE and (heading or block.text[-1].isdigit())
        )
        is_entry = block.role == Role.CONTENTS or is_listed or LEADERS.search(block.text[-30:])
        if is_entry and (run or not CONTENTS.fullmatch(block.text)):
            # A price list has dots too, but its entries are no headings further on.
            run[block] = returns or block.role == Role.CONTENTS
            continue
        if sum(max(len(each.rows), 1) for each in run) >= 3 - len(heading) and (heading or any(run.values())):
            yield from (*heading, *run)
        run, heading = {}, [block] if CONTENTS.fullmatch(block.text) else []
