"""What opens a list item, and what only looks like it: a sign before a number is part of the rule."""

import re
from dataclasses import replace

from ksr.importing.document import Block, Role

BULLET = "•"
"""The marker of any bullet but a hyphen, until `with_minus_signs` has told hyphens from signs."""
SIGNED = re.compile(r"[+±−–—] ?[$€£]?\d")
LONE_MARKER = re.compile(r"[•◦▪▫■□●○◆◇♦►▶▸‣·»>*–-]|\(?[0-9]{1,2}[.)]|[a-h]\)")

_BULLETS = re.compile(r"(?:[-*+–—»](?: +|$)|[•◦▪▫■□●○◆◇♦►▶▸‣⁃·・→⇒➔➢➤❖☐] *|\[[ xX]\] +)")
_NUMBER = re.compile(
    r"(?:\(?([0-9]{1,3}|[a-z])\.?\)|([0-9]{1,3}|[a-h])\.)(?:\s+|(?<=\d\.)(?=[A-Z][a-z]))"
    r"(?!(?:und|oder|bis|and|or) |[A-Za-z]\.)"
)


def split_marker(text: str, marker: str = "") -> tuple[str, str]:
    """The list marker, if there is one, and the text after it. `marker` is the one that markup has given."""
    for _ in range(3):
        is_sign = SIGNED.match(text) or (marker and re.match(r"- \d", text))
        if not is_sign and (bullet := _BULLETS.match(text)):
            marker, text = marker or ("-" if text[0] == "-" else BULLET), text[bullet.end() :].lstrip()
    if marker in ("", "-", BULLET) and (number := _NUMBER.match(text)):
        return f"{number[1]})" if number[1] else f"{number[2]}.", text[number.end() :]
    return marker, text


def with_minus_signs(blocks: list[Block]) -> list[Block]:
    """`- 2 points` is no item where it stands among lines such as `+ 3 points`."""
    result = list(blocks)
    for order in (range(len(blocks)), range(len(blocks) - 1, -1, -1)):
        is_sum = False
        for index in order:
            block = result[index]
            if is_sum and block.marker == "-" and block.text[:1].isdigit():
                result[index] = replace(block, role=Role.PARAGRAPH, marker="", text=f"-{block.text}")
            else:
                is_sum = not block.marker and bool(SIGNED.match(block.text))
    return [replace(block, marker="-") if block.marker == BULLET else block for block in result]
