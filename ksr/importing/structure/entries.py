"""Lists of errata or house rules, in which each entry is a rule of its own, and the preamble of such a file."""

import re
from itertools import takewhile

from ksr.importing.document import Block
from ksr.importing.structure.outline import Chapter
from ksr.importing.vocabulary import AMENDMENTS, OPEN_ENDED
from ksr.sentences import sentences

_PAGE = re.compile(r"(?i)(?:pages?|pp?\.|pg\.?|seite|s\.) ?[\d, –-]+")
_ABOUT_THE_FILE = re.compile(r"(?i)\bfaqs?\b|updated|collected|compiled|version|\bstand\b|gesammelt|\b20\d\d\b")
_LONGEST_TITLE = 60


def take_preamble(root: Chapter) -> list[Block]:
    """Removes what a supplement says about itself before its first entry, and returns that."""

    def is_preamble(block: Block) -> bool:
        is_about = _ABOUT_THE_FILE.search(block.text) or AMENDMENTS.search(block.text)
        return bool(is_about) and not block.marker and len(block.text) < 200 and not _PAGE.match(block.text)

    has_entries = root.children or any(block.marker or _PAGE.match(block.text) for block in root.blocks)
    preamble = list(takewhile(is_preamble, root.blocks)) if has_entries else []
    del root.blocks[: len(preamble)]
    return preamble


def entry_title(text: str, lead: str) -> str:
    """The lead-in, unless that is only a page; else the first sentence, or as much of it as a title holds."""
    if lead and not _PAGE.fullmatch(lead):
        return lead
    page = _PAGE.match(text)
    start = len(text) - len(text[page.end() :].lstrip(":.) ")) if page else 0
    words = next(sentences(text[start:]), "").rstrip(".:")
    if len(words) > _LONGEST_TITLE:
        clause = re.match(r"(.{20,60}?)(?:[,;:] | [–(-])|(.{1,60}) ", words)
        kept = (clause[1] or clause[2]).split() if clause else [words[:_LONGEST_TITLE]]
        while len(kept) > 1 and kept[-1] in OPEN_ENDED:
            kept.pop()
        words = " ".join(kept)
    return ": ".join(filter(None, (page[0].strip(", –-") if page else "", words))) or text[:_LONGEST_TITLE]
