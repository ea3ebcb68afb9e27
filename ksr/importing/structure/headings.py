"""Telling which blocks are headings where neither markup nor type says so, and how they rank."""

import re
from dataclasses import replace
from enum import IntEnum

from ksr.importing.document import Block, Role
from ksr.importing.structure.questions import with_questions
from ksr.importing.vocabulary import ASIDE, CHAPTER, NUMBERING, OPEN_ENDED, PHASE, STEP, is_title_case
from ksr.sentences import ends_sentence


class Rank(IntEnum):
    """The levels of guessed headings, which stand below the six that markup has."""

    CHAPTER = 11
    NUMBERED = 12
    PLAIN = 16
    LETTERED = 17
    LABEL = 18
    """A short line that ends in a colon."""
    MINOR = 19
    """An indented label ranks lower still, by the width of its indent."""


_ORNAMENTS = re.compile(
    r"[\u2190-\u21ff\u2300-\u23ff\u25a0-\u2775\u2794-\u2bff\U0001f300-\U0001faff\ufe0f\u200d]|(?<!\S):[a-z_]+:"
)
_NOTICE = re.compile(
    r"(?i)(?:note|tip|hint|important|attention|warning|caution|anmerkung|hinweis|tipp|wichtig|achtung|warnung)[:!]?"
)
_FIGURE = re.compile(r"(?i)(?:figure|fig\.|diagramm?|abbildung|abb\.) ?[0-9]")
_FLUSH = 3
"""A block that is indented further stands within something."""
_LONGEST = 80
_TEXT_PER_HEADING = 2500
"""With more characters than this to a marked heading, the markup cannot be all the structure there is."""


def with_headings(blocks: list[Block]) -> list[Block]:
    blocks = with_questions([_as_inset(block) for block in blocks], Rank.LETTERED)
    marked = sum(bool(block.level) for block in blocks)
    trusted = sum(len(block.text) for block in blocks) < marked * _TEXT_PER_HEADING
    result: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        previous = result[-1] if result else None
        if not block.is_prose or (trusted and block.areas):
            result.append(block)
        elif following and (rank := _rank(block, previous, following, trusted)):
            result.append(_heading(block, block.written, rank))
        else:
            result.append(block)
    return result


def undecorated(heading: str) -> str:
    """`1. Trade` from a key cap and `Trade`; no ornaments, and no spaces between `T R A D E`."""
    plain = _ORNAMENTS.sub("", re.sub("([0-9])\ufe0f?\u20e3", r"\1.", heading))
    if re.fullmatch(r"(?:[A-ZÄÖÜ] {1,4}){3,}[A-ZÄÖÜ]", plain):
        plain = re.sub(" (?! )", "", plain)
    plain = re.sub(r"^\[ ?([^\[\]]*?) ?\]$", r"\1", " ".join(plain.split())).replace("…", "...")
    plain = re.sub(r"[»«‘‚](\S.*?)[«»’‘](?!\w)", r'"\1"', plain)
    plain = re.sub(r"^(?:[^\w\"„“(‘'«\[+±−$€£]|_)+", "", plain).rstrip("•·*#=~_|<«–—-:. ")
    if re.search(r"\b[a-z]+[A-Z]|[A-Z]{2}[a-z]+[A-Z]", plain):
        plain = plain.upper()  # Fonts that have only capitals are often typed in any case.
    return plain[:1].upper() + plain[1:] if any(map(str.isalpha, plain)) else heading


def _as_inset(block: Block) -> Block:
    """A note or a figure has a label, but the text after it goes on with the topic that it had."""
    if block.level and not block.areas and _NOTICE.fullmatch(label := undecorated(block.text)):
        return replace(block, role=Role.CAPTION, text=f"{label.rstrip('!')}:", level=0)
    is_label = block.level or (block.role == Role.PARAGRAPH and len(block.text) <= _LONGEST)
    return replace(block, role=Role.CAPTION, level=0) if is_label and _FIGURE.match(block.text) else block


def _heading(block: Block, text: str, level: int) -> Block:
    return replace(block, role=Role.HEADING, text=text, marker="", level=level)


def _rank(block: Block, previous: Block | None, following: Block, trusted: bool) -> int:
    text = block.text.rstrip(": ")
    if STEP.match(text) and any(other and STEP.match(other.text) for other in (previous, following)):
        return 0
    if not _reads_like_heading(block) or (following.level and following.level < Rank.CHAPTER and previous):
        return 0
    is_bold = block.lead.rstrip(": ") == text
    is_loud = text.isupper() and sum(map(str.isalpha, text)) > 3
    if block.marker:
        return _item_rank(block, previous, following) if is_bold or is_loud or not trusted else 0
    has_colon = block.text.endswith(":")
    if ASIDE.fullmatch(text):
        return 0
    if trusted:
        return (Rank.LABEL if has_colon else Rank.PLAIN) if is_bold or is_loud else 0
    if numbering := NUMBERING.match(text):
        is_count = numbering[0].strip().isdecimal() and not (is_loud or is_bold or has_colon or PHASE.search(text))
        is_sentence = has_colon and len(text.split()) > 5 and not is_title_case(text)
        return 0 if is_count or is_sentence else Rank.NUMBERED + numbering["number"].count(".")
    if is_loud or (CHAPTER.match(text) and len(text.split()) <= 5):
        return Rank.CHAPTER
    return _plain_rank(block, previous, following, is_bold)


def _plain_rank(block: Block, previous: Block | None, following: Block, is_bold: bool) -> int:
    words = len(block.text.split())
    if block.text.endswith(":"):
        if not _is_body(following) and len(following.text) < 25 and following.role != Role.TABLE:
            return 0
        rank = Rank.MINOR + min(block.indent, 40) if block.indent > _FLUSH else Rank.LABEL
        return rank if words <= 5 and "," not in block.text else 0
    if is_bold:
        return Rank.PLAIN
    if previous and previous.text.endswith(":") and not previous.level and words > 3:
        return 0
    is_name = is_title_case(block.text) or not (", " in block.text or (words > 2 and following.text[0].islower()))
    is_name = is_name and words <= 7 and not re.search(r": |=", block.text) and block.text[0].isalpha()
    return Rank.PLAIN if is_name and _is_body(following) else 0


def _item_rank(block: Block, previous: Block | None, following: Block) -> int:
    """A numbered line is a heading if text stands between it and its neighbours in the count."""

    def is_sibling(other: Block | None, step: int) -> bool:
        if other is None or other.marker[-1:] != block.marker[-1] or other.indent != block.indent:
            return False
        return other.number == (None if block.number is None else block.number + step)

    if block.marker == "-" or block.indent > _FLUSH or is_sibling(previous, -1) or is_sibling(following, 1):
        return 0
    if following.marker and following.indent > block.indent + 1 and not block.text.isupper():
        return 0
    if block.number is None:
        return Rank.LETTERED
    return Rank.NUMBERED if ": " not in block.text or PHASE.search(block.text) else 0


def _reads_like_heading(block: Block) -> bool:
    text = block.text.rstrip(": ")
    if not 2 < len(text) <= _LONGEST or text[0].islower() or sum(map(str.isalpha, text)) < 2:
        return False
    if not (text[-1].isalnum() or text[-1] in "?!)\"“”'’") or (text.endswith("!") and len(text.split()) > 3):
        return False
    if re.search("[。，、？！]|[a-z]{3}\\. ", text) or text.count("(") > text.count(")"):
        return False
    return text[0] not in '(*+±="„“' and text.rsplit(None, 1)[-1] not in (*OPEN_ENDED, "The")


def _is_body(block: Block) -> bool:
    """Short lines in a row are captions or a list, of which the last is no heading just because text follows."""
    text = block.text
    return bool(block.marker) or len(text) > 50 or ends_sentence(text) or text.endswith(":") or text[0].islower()
