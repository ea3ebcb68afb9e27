"""Cutting the chapters into excerpts of one topic each, and giving those their titles."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ksr.games.model import TEXT_LIMIT
from ksr.importing.document import Block, Role
from ksr.importing.structure.entries import entry_title
from ksr.importing.structure.flattening import flattened
from ksr.importing.structure.furniture import is_story
from ksr.importing.structure.headings import Rank, undecorated
from ksr.importing.structure.outline import Chapter
from ksr.importing.vocabulary import AMENDMENTS, ASIDE, CHAPTER, OPEN_ENDED, RULE_NUMBER, VARIANT, letters, unnumbered
from ksr.sentences import ends_sentence, pieces

_WHOLE = 600
"""A chapter up to this many characters is one rule."""
_TARGET = 850
"""What untitled paragraphs and items are gathered up to."""
_TOPIC, _ENTRY = 90, 25
"""With this many characters, an item that has a lead-in is a rule of its own; with fewer where most items have one."""
_SCRAP = 130
"""Anything shorter makes no sense alone."""
_SHORT_HEADING = 32
_LEAD_IN = re.compile(r"(.{2,70}?)(?: ?:(?: |$)| [–—-] ?(?=[A-ZÄÖÜ]))")
_SAYS_SOMETHING = re.compile(r"\w ?[)\"”“]?[.!?:](?!\S)|[。=]|\d \w*[a-z]{2}|[a-z]{2} \d|(?: [a-zäöüß]+){4}")
_SENTENCE_WORDS = re.compile(
    r"\b(?:you|your|is|are|may|must|can|will|following|du|ihr|ist|sind|wird|darf|muss|kann|folgt)\b", re.I
)


@dataclass(slots=True, eq=False)
class Excerpt:
    """What becomes one rule."""

    chapter: Chapter
    blocks: list[Block]
    lead: str = ""
    """The words with which its first block names the topic."""
    title: str = ""
    size: int = 0
    apart: bool = False

    def __post_init__(self) -> None:
        self.size = sum(len(block.written) + 1 for block in self.blocks)

    @property
    def text(self) -> str:
        return "\n".join(" ".join(block.written.split()) for block in self.blocks)

    def take(self, other: "Excerpt") -> None:
        self.blocks += other.blocks
        self.size += other.size


def excerpts_of(root: Chapter, overview: str, *, is_supplement: bool) -> list[Excerpt]:
    """`overview` is the title of what stands before the first heading."""
    excerpts: list[Excerpt] = []
    shown: set[Chapter] = set()
    namesakes = Counter(letters(chapter.heading) for chapter in root.walk())
    for chapter in root.walk():
        counts: Counter[str] = Counter()
        is_named_list = AMENDMENTS.search(chapter.heading) and not chapter.heading.endswith("?")
        is_list = bool(is_named_list) or (is_supplement and not root.children)
        for excerpt in _cut(chapter, is_list):
            parts = [*_headings(excerpt, shown), excerpt.lead]
            scope = _scope(chapter, namesakes)
            title = ": ".join(filter(None, [scope, *parts[-2:]] if scope and scope not in parts else parts)) or overview
            if is_list:
                title = entry_title(excerpt.blocks[0].text, excerpt.lead)
                excerpt.blocks[0] = replace(excerpt.blocks[0], marker="")
            counts[title] += 1
            excerpt.title = title if counts[title] == 1 else f"{title} ({counts[title]})"
            excerpts.append(excerpt)
    # Notes have no sentences at all, and a game may be about history.
    scraps = [excerpt for excerpt in excerpts if _is_scrap(excerpt)]
    stories = [e for e in excerpts if not is_supplement and is_story(e.text, _beginning(e.chapter))]
    for excerpt in (*scraps * (len(scraps) < len(excerpts) / 4), *stories * (len(stories) < len(excerpts) * 0.7)):
        excerpt.apart = True
    # `Cost: 2 wood` may be true of two buildings; a long text under the same heading is a copy.
    firsts: dict[tuple[str, str], Excerpt] = {}
    for excerpt in (excerpt for excerpt in excerpts if excerpt.size > _SCRAP):
        excerpt.apart |= firsts.setdefault((excerpt.chapter.heading, excerpt.text), excerpt) is not excerpt
    return excerpts


def _beginning(chapter: Chapter) -> str:
    return " ".join(block.text[:TEXT_LIMIT] for block in chapter.blocks[:8])


def _is_scrap(excerpt: Excerpt) -> bool:
    """Words from a cover or a diagram, under what only looked like a heading."""
    opener = excerpt.chapter.opener
    is_guessed = opener.level >= Rank.CHAPTER if opener else excerpt.chapter.children
    if any(b.marker or b.role == Role.TABLE for b in excerpt.blocks) or CHAPTER.match(excerpt.chapter.heading):
        return False
    is_doubtful = is_guessed or (excerpt.blocks[0].areas and not re.search(r"\d", excerpt.text))
    return bool(is_doubtful) and not _SAYS_SOMETHING.search(excerpt.text)


def _scope(chapter: Chapter, namesakes: Counter[str]) -> str:
    """The variant or expansion that it stands under, lest its rules pass for those of the ordinary game."""
    is_repeated, above = namesakes[letters(chapter.heading)] > 1, chapter.parent
    while above and above.opener:
        if VARIANT.search(above.heading) and (is_repeated or above.opener.level < Rank.CHAPTER):
            return "" if VARIANT.search(chapter.heading) else re.sub(r" \(.*", "", unnumbered(above.heading))
        above = above.parent
    return ""


def excerpts_apart(blocks: list[Block], title_of: Callable[[Block], str]) -> Iterator[Excerpt]:
    """What is probably no rule, gathered under those titles. Each text comes once, and a bare number not at all."""
    chapters: dict[str, Chapter] = {}
    for block in {block.text: block for block in reversed(blocks)}.values():
        if re.search(r"[^\W\d_]{2}", block.text):
            title = title_of(block)
            chapters.setdefault(title, Chapter(title)).blocks.append(replace(block, rows=(), marker="", indent=0))
    for chapter in reversed(chapters.values()):
        cuts: list[Excerpt] = []
        for unit in (part for block in reversed(chapter.blocks) for part in _within_limit(Excerpt(chapter, [block]))):
            if cuts and cuts[-1].size + unit.size <= _WHOLE:
                cuts[-1].take(unit)
            else:
                cuts.append(unit)
        for count, cut in enumerate(cuts, 1):
            yield replace(cut, title=chapter.heading if count == 1 else f"{chapter.heading} ({count})", apart=True)


def lead_in(block: Block) -> str:
    """The words, before a colon or in other type, with which the block names its topic."""
    found = _LEAD_IN.match(block.text)
    lead = found[1] if found and not _SENTENCE_WORDS.search(found[1]) else ""
    if block.lead and block.text.startswith(block.lead) and len(block.lead) <= 70:
        rest = block.text[len(block.lead) :].lstrip()
        is_name = block.lead.endswith((":", "–", "-")) or (rest[:1].isupper() and not block.areas) or rest[:1] in "–-:"
        is_name = bool(rest) and (is_name or block.lead.endswith(".") or block.lead.isupper())
        lead = block.lead if is_name and (not lead or block.lead.endswith((":", "."))) else lead
    lead = undecorated(lead) if lead[:1].isupper() or (lead[:1].isdigit() and len(block.text) > 70) else ""
    lead = RULE_NUMBER.sub("", lead, count=1) if RULE_NUMBER.match(lead) and lead.istitle() else lead
    words = [] if RULE_NUMBER.match(lead) else lead.split()
    if not words or len(words) > 8 or words[-1] in OPEN_ENDED or ASIDE.fullmatch(lead) or lead.endswith(","):
        return ""
    has_sentence = any(ends_sentence(" ".join(words[:count])) for count in range(1, len(words)))
    return "" if has_sentence or lead.count("(") != lead.count(")") or not re.search(r"[^\W\d]{3}", lead) else lead


def _headings(excerpt: Excerpt, shown: set[Chapter]) -> list[str]:
    """Its own heading, after an inner one above it that helps to place it or that no title has had yet."""
    chapter, parent = excerpt.chapter, excerpt.chapter.parent
    if parent is None:
        return []
    is_inner = len(chapter.path) > 2
    if excerpt.lead and (not parent.parent or (chapter in shown and len(chapter.heading) > _SHORT_HEADING)):
        return []
    is_vague = len(chapter.heading.split()) <= 2 and not excerpt.lead and len(parent.heading) <= _SHORT_HEADING
    is_vague &= not parent.opener or parent.opener.level < Rank.PLAIN
    is_lost = parent not in shown and "?" not in chapter.heading + parent.heading
    above = [unnumbered(parent.heading)] if is_inner and (is_vague or is_lost) else []
    shown.update([chapter, parent] if above else [chapter])
    return [*above, chapter.heading]


def _cut(chapter: Chapter, is_list: bool) -> list[Excerpt]:
    units = [
        part
        for lines in flattened(chapter.blocks)
        for part in _within_limit(Excerpt(chapter, lines, lead_in(lines[0])))
    ]
    is_answer = chapter.heading.endswith("?")
    if not is_list and sum(unit.size for unit in units) <= (TEXT_LIMIT if is_answer else _WHOLE):
        return [Excerpt(chapter, [block for unit in units for block in unit.blocks])] if units else []
    cuts: list[Excerpt] = []
    is_catalogue = sum(bool(unit.lead) for unit in units) > max(len(units) / 2, 2)
    for unit in units if is_list else _with_whole_parts(units):
        if not is_list and unit.size < (_ENTRY if is_catalogue else _TOPIC) and not unit.blocks[-1].text.endswith(":"):
            unit.lead = ""
        if cuts and cuts[-1].size + unit.size <= TEXT_LIMIT and _belongs_to(cuts[-1], unit, is_list):
            cuts[-1].take(unit)
        else:
            cuts.append(unit)
    return cuts


def _with_whole_parts(units: list[Excerpt]) -> list[Excerpt]:
    """A box stays in one piece if it fits, and so does a list of short items with the words that introduce it."""
    whole: list[Excerpt] = []
    for unit in units:
        last, first = whole[-1].blocks[-1] if whole else None, unit.blocks[0]
        if last and whole[-1].size + unit.size <= TEXT_LIMIT:
            is_listed = first.marker and unit.size < _TOPIC and not (unit.lead and unit.size > 2 * _ENTRY)
            is_in_list = is_listed and (last.text.endswith(":") or (last.marker and len(last.text) < _TOPIC))
            if is_in_list or (first.box and first.box == last.box and not unit.lead):
                whole[-1].lead = "" if is_in_list and unit.lead and last.marker else whole[-1].lead
                whole[-1].take(unit)
                continue
        whole.append(unit)
    return whole


def _within_limit(unit: Excerpt) -> Iterator[Excerpt]:
    if unit.size <= TEXT_LIMIT:
        yield unit
        return
    for block in unit.blocks:
        size = len(block.text) // -(-len(block.text) // _TARGET)
        texts = [block.text] if len(block.written) < TEXT_LIMIT else pieces(block.text, size, TEXT_LIMIT - 12)
        for index, text in enumerate(texts):
            piece = replace(block, text=text, marker="" if index else block.marker)
            yield Excerpt(unit.chapter, [piece], "" if index else lead_in(piece))


def _belongs_to(cut: Excerpt, unit: Excerpt, is_list: bool) -> bool:
    last, first = cut.blocks[-1], unit.blocks[0]
    if last.text.endswith(":") and (not unit.lead or cut.size < _TOPIC):
        cut.lead = unit.lead or cut.lead
        return True
    if unit.lead:
        return False
    is_aside = ASIDE.fullmatch(first.text[:30].partition(":")[0])
    if is_aside and unit.size < _TARGET / 2:
        return True
    if is_list:
        return not first.marker and first.indent > cut.blocks[0].indent
    if any(RULE_NUMBER.match(block.text) for block in cut.blocks):
        return not RULE_NUMBER.match(first.text) or cut.size + unit.size <= _WHOLE
    if first.role == Role.CAPTION or (first.text[0].islower() and not first.marker):
        return True
    # A title that names one entry of a list would not fit what follows it.
    is_entry = bool(cut.lead) and any(b.text.startswith(cut.lead) and not b.text.endswith(":") for b in cut.blocks[:2])
    is_item = is_entry and any(block.marker for block in cut.blocks[:2])
    if first.text.endswith(":") and not first.marker:
        return cut.size < _TARGET / 2 and not is_item
    if (is_item and (first.marker or unit.size >= _SCRAP)) or (cut.lead and last.marker and not first.marker):
        return False
    return cut.size + unit.size <= _TARGET or cut.size < _SCRAP or unit.size < _SCRAP
