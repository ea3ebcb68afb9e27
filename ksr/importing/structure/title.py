"""The game's title: the file's name, unless the document clearly gives a better one or the name says nothing."""

import re
import unicodedata
from itertools import pairwise
from string import capwords
from typing import NamedTuple

from ksr.importing.document import Block, Manuscript, Role
from ksr.importing.structure.headings import undecorated
from ksr.importing.vocabulary import AMENDMENTS, BY_LINE, CHAPTER, IMPRINT, NUMBERING, RULEBOOK, is_open, letters
from ksr.sentences import ends_sentence
from ksr.spelling import capitalised, shortened, slug

_NOISE = re.compile(
    r"^(?:de|en) |(?: (?:de|en|eng|ger|us|uk|english|deutsch|web|print|final|(?:low|hi) ?res|lr|compressed|copy|"
    r"v ?\d[\d. ]*|\(\d+\)))+$",
    re.IGNORECASE,
)
_SAYS_NOTHING = re.compile(
    r"(?:the|die|game|spiel|scan|img|doc|do[ck]ument|download|file|datei|page|index|text|new|neu|untitled|unbenannt|"
    r"stdin|notes|notizen|de|en)\d*|[a-z]|\d{5,}|\d?|(?=.*\d)[\da-f]{12,}"
)
_KIND = re.compile(rf"{AMENDMENTS.pattern}|\bfaqs?\b|\bfragen\b", re.IGNORECASE)
_ARTICLE_OF_RULES = re.compile(rf"^(?:the|die|das) (?={RULEBOOK.pattern})", re.IGNORECASE)
_SEARCHED = 200_000
_NO_TITLE = re.compile(
    r"\.(?:indd|qx[dp]|docx?|pdf|ai|com|de)\b|_|\s\S+!$|\d\+? (?:players|spieler|years|jahre|min)", re.I
)
_SMALL_WORDS = re.compile(r"(?<= )(?:A|An|At|And|The|Of|To|For|In|On|Und|Von|Der|Die|Das|Des|Im)(?= )")


class FoundTitle(NamedTuple):
    text: str
    is_confirmed: bool
    """The document bears it out."""
    blocks: list[Block]
    """The document without the block that only names the game."""


def find_title(manuscript: Manuscript, blocks: list[Block], stem: str) -> FoundTitle:
    spaced = shortened(re.sub(r"[_+-]+|%20|(?<=[a-z])(?=Rule)", " ", unicodedata.normalize("NFC", stem)), 80)
    text = f"-{slug(' '.join([manuscript.title, *(block.text for block in manuscript.blocks)])[:_SEARCHED])}-"
    # The last word of `among-us.pdf` is no language.
    name = _game_name(spaced)
    name = name if _occurs(name, text) else _game_name(_NOISE.sub("", name))
    opening = _opening(blocks)
    heading = _game_name(undecorated(opening.text)) if opening else ""
    stated = re.sub(r" [-–|] \S+\.\w+$", "", manuscript.title)  # Download sites add their address.
    declared = _game_name(stated) if _reads_like_title(stated) else ""
    offered = (heading or declared) if manuscript.pdf else (declared or heading)
    is_confirmed = _occurs(name, text)
    # A first line, and a PDF's largest words or properties, are often an author, a slogan or a working title.
    is_marked = not manuscript.pdf and (declared or (opening and opening.level))
    stands_over_text = any(b is opening and b.level and o.level and b.first == o.first for b, o in pairwise(blocks[:2]))
    is_cryptic = not re.search(r"[^\W\d]{4}|^\d{4}$", name)
    says_rules, recurs = opening and RULEBOOK.search(opening.text), heading and text.count(f"-{slug(heading)}-") > 2
    is_plain = (says_rules and recurs) if manuscript.pdf else (says_rules or recurs or stands_over_text)
    is_better = not is_confirmed and (is_plain or is_cryptic or letters(name) in letters(heading))
    if offered and (is_marked or is_better or slug(offered) == slug(name)):
        title, is_confirmed = offered, True
    else:
        title = name or spaced or "?"
    if title.islower() or (title.isupper() and slug(title) == slug(name)):
        title = _SMALL_WORDS.sub(lambda word: word[0].lower(), capwords(title))
    is_cover = stands_over_text or (opening and opening.level and letters(title) in letters(heading))
    rest = [block for block in blocks if block is not opening or not (is_cover or letters(heading) in letters(title))]
    rest = [block for index, block in enumerate(rest) if index > 2 or not RULEBOOK.fullmatch(block.text)]
    return FoundTitle(shortened(re.sub(r"\bFaq\b", "FAQ", title), 80), is_confirmed, rest or blocks)


def find_supplement_title(manuscript: Manuscript, blocks: list[Block], stem: str) -> FoundTitle:
    """A first line that says what the file is, else as for a game. Here words such as `Regeln` belong to the name."""
    first = blocks[0]
    says_kind = _KIND.search(first.text) and not first.marker and not ends_sentence(first.text) and len(first.text) < 80
    if says_kind and blocks[1:] and first.text.rstrip(":").count(":") < 1 + bool(first.level):
        return FoundTitle(undecorated(first.text), True, blocks[1:])
    found, name = find_title(manuscript, blocks, stem), " ".join(re.split(r"[\s_-]+", stem)).strip()
    is_cut = letters(found.text) != letters(name) and letters(found.text) in letters(name)
    return found._replace(text=shortened(capitalised(name), 80) if is_cut else found.text, is_confirmed=True)


def _occurs(name: str, text: str) -> bool:
    """As whole words in the text's slug, however the name is spaced."""
    return bool(slug(name) and re.search(f"-{'-?'.join(slug(name).replace('-', ''))}-", text))


def _opening(blocks: list[Block]) -> Block | None:
    """The block that looks like a title: the only heading of the highest level, or a short line at the very top."""
    if len(blocks) < 2:
        return None
    top = min((block.level for block in blocks if block.level), default=0)
    heading, *peers = (block for block in blocks if block.level == top)
    if top and heading in blocks[:5] and sum(len(block.text) for block in blocks[: blocks.index(heading)]) < 100:
        is_sole = (
            not peers and (top == 1 or blocks[1].level) and not (heading.text.endswith("?") and len(heading.text) > 20)
        )
        is_title = is_sole or RULEBOOK.search(heading.text) or blocks[1] in peers[:1]
        if is_title and _reads_like_title(heading.text):
            return heading
    first, text = blocks[0], blocks[0].text
    is_line = first.role in (Role.PARAGRAPH, Role.CAPTION) and not first.areas
    is_phrase = not text.endswith((":", ".", "?")) and not is_open(text) and not text[0].islower()
    # Among short notes without headings, the first is a note too.
    is_note = len(text.split()) > 2 and blocks[1].first == first.last + 1 and not RULEBOOK.search(text)
    return first if is_line and is_phrase and not is_note and _reads_like_title(text) else None


def _reads_like_title(text: str) -> bool:
    numbering = NUMBERING.match(text)
    if len(text) > 80 or CHAPTER.match(text) or (numbering and not numbering[0].strip().isdecimal()):
        return False
    is_sentence = ends_sentence(text) and len(text) > 30
    return not (is_sentence or _NO_TITLE.search(text) or BY_LINE.match(text) or IMPRINT.search(text))


def _game_name(title: str) -> str:
    """`Orchard` from `Orchard – Rules of Play`. Empty if that says nothing."""
    title = _ARTICLE_OF_RULES.sub("", re.sub(r"\([^()]*\)", _unless_rulebook, title))
    name = " ".join(re.sub(r"[®™]", "", RULEBOOK.sub("", title)).split()).strip(" -–—:|•·,")
    return "" if _SAYS_NOTHING.fullmatch(letters(name)) else name


def _unless_rulebook(bracket: re.Match[str]) -> str:
    """`(second edition)` belongs to the name, and `(official rules)` does not."""
    return "" if RULEBOOK.search(bracket[0]) or not bracket[0].strip("( )") else bracket[0]
