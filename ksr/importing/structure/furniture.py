"""What a file holds besides its rules, and that only its wording gives away: contents, credits and adverts.

Nothing that is found here is lost. It is kept apart, and so a wrong guess costs a rule only its place in the lists.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from ksr.importing.document import FURNITURE, LONGEST_HEADING, Area, Block, Role
from ksr.importing.vocabulary import BY_LINE, CHAPTER, CONTENTS, CREDITS, IMPRINT, LEADERS, letters, unnumbered
from ksr.sentences import ends_sentence

_OF_PLAY = re.compile(
    r"\b(?:(?:player|card|turn|point|tile|token|coin|round|score|action|space|cost|move|draw|win|pay)s?|dice|must|"
    r"worth \d|you may|spend|bekommt|erhält|nimm|taler|"
    r"spieler|karten?|zug|punkte?|plättchen|münzen?|runden?|würfel|aktion|feld|kostet|gewinnt|darfs?t?|musst?)\b",
    re.IGNORECASE,
)
_ADVERT = re.compile(
    r"©|rights reserved|rechte vorbehalten|\bwe use cookies|(?:site|seite) (?:uses|verwendet) cookies|newsletter|"
    r"(?:follow|visit|contact|e-?mail|write to) us\b|(?:folge|folgt|besuch\w+)(?: sie)? uns\b|customer se|"
    r"(?:also|now) available (?:from|at|in|on|for)\b(?! (?:the|your|each)\b)|(?:auch|jetzt|ebenfalls) erhältlich|"
    r"\b(?:all|of|out) our (?:other )?games|our other (?:games|titles)|(?:unsere|weitere) spiele\b|coming soon|"
    r"app store|google play|facebook|instagram|twitter|youtube|kundenservice|ersatzteil|reklamation|"
    r"(?:replacement|missing) (?:or damaged )?parts|register your|online (?:board )?game community|game store|"
    r"^(?:thank you|thanks|many thanks|(?:a |our )?special thanks|wir danken|vielen dank)\b"
    r"(?! to [^,]+, (?:you|he|she|they|each|the|an?) )",
    re.IGNORECASE,
)
_PAST = re.compile(r"\b(?:was|were|had|became|war|waren|wurden?|hatten?|(?:1[5-9]|20)\d\d)\b")
_LONGEST_IMPRINT = 500


def with_furniture(blocks: list[Block]) -> list[Block]:
    """A sentence about play is a rule, even in the footer of a web page."""
    rules = {block for block in blocks if _is_rule(block)}
    roles = {block: Role.PARAGRAPH for block in rules if block.role == Role.SMALL_PRINT and not block.areas}
    text = [block for block in blocks if block.role not in FURNITURE]
    roles |= dict.fromkeys(_small_print(text, rules), Role.SMALL_PRINT)
    roles |= dict.fromkeys(_contents([b for b in blocks if b.role not in (Role.LABEL, Role.MARGIN)]), Role.CONTENTS)
    return [replace(block, role=roles[block], level=0) if block in roles else block for block in blocks]


def is_story(text: str, chapter: str) -> bool:
    """History and tales are told in the past tense, and say little of play. The text is a part of the chapter."""
    past, play, all_past, all_play = (len(form.findall(each)) for each in (text, chapter) for form in (_PAST, _OF_PLAY))
    return (past > 2 and past > 4 * play) or (past >= max(play, 1) and all_past > 4 * max(all_play, 1))


def _is_rule(block: Block) -> bool:
    text = block.text
    is_sentence = ends_sentence(text) or (text.endswith(":") and sum(map(str.islower, text.split())) > 3)
    return bool(is_sentence and _OF_PLAY.search(text)) and not _ADVERT.search(text) and not _lists_names(block)


def _lists_names(block: Block) -> bool:
    """Backers or testers: many short entries between commas, nearly all with a capital or in one word."""
    entries = [entry.split() for entry in re.split(r"[,;•·|] ", block.text)]
    names = sum(0 < len(entry) < 5 and (len(entry) == 1 or all(w[0].isupper() for w in entry)) for entry in entries)
    counts = sum(bool(entry) and entry[0][0].isdigit() for entry in entries)
    return names > 24 and names > 0.75 * len(entries) and counts < len(entries) / 4 and not block.rows


def _small_print(blocks: list[Block], rules: set[Block]) -> set[Block]:
    found = {block for index, block in enumerate(blocks) if block not in rules and _is_imprint(block, index)}
    found -= {heading for heading, block in pairwise(blocks) if heading.level and block in rules}
    for index, block in enumerate(blocks):
        if len(block.text) < 60 and CREDITS.fullmatch(block.text.rstrip(":!")):
            found.update(_credits(blocks[index : index + 400], rules))
    # On a page, names and addresses stand next to what gives them away.
    for one, other in (*pairwise(blocks), *pairwise(reversed(blocks))):
        is_name = not (other.level or other.marker or other.rows or ends_sentence(other.text))
        if one in found and is_name and not _OF_PLAY.search(other.text) and any(map(_are_near, one.areas, other.areas)):
            found.add(other)
    # A chapter that is mostly small print, or whose heading is, goes as a whole.
    for start, end in pairwise([*(index for index, block in enumerate(blocks) if block.level), len(blocks)]):
        heading, *body = blocks[start:end]
        size, small = (sum(len(block.text) for block in part) for part in (body, found.intersection(body)))
        if not start or CHAPTER.match(heading.text):
            continue
        if (_ADVERT.search(heading.text) or small > 0.6 * size) and rules.isdisjoint(body[:1]):
            found.update(b for b in blocks[start:end] if b not in rules or heading in found or len(b.text) < size / 4)
    return found


def _is_imprint(block: Block, index: int) -> bool:
    text = block.text
    is_by_line = index < 8 and len(text) < 100 and BY_LINE.match(text) and not re.search(r"\.$|\d", text)
    # Text that was copied from a page may have a rule and a footer in one paragraph.
    is_short = len(text) <= _LONGEST_IMPRINT and not block.rows and len(_OF_PLAY.findall(text)) < 3
    return bool(is_by_line or (is_short and (_ADVERT.search(text) or IMPRINT.search(text)))) or _lists_names(block)


def _credits(blocks: list[Block], rules: set[Block]) -> list[Block]:
    """A heading such as `Credits`, and what follows it up to the next chapter. A loan is a credit too."""
    heading, *rest = blocks

    def belongs(pair: tuple[Block, Block]) -> bool:
        block, following = pair
        if (heading.areas and block.first != heading.first) or CHAPTER.match(block.text):
            return False
        if block.level:
            return 0 < heading.level < block.level and following not in rules
        return block not in rules and (bool(heading.level) or not _OF_PLAY.search(block.text))

    body = [block for block, _ in takewhile(belongs, pairwise([*rest, heading]))]
    for _ in range(0 if heading.level or len(body) == len(rest) else 3):
        # Where no heading is marked, the last lines may be those of the next chapter.
        body = body[:-1] if body and len(body[-1].text) < 50 and not re.search("[,:]", body[-1].text) else body
    is_of_play = rules.intersection(rest[:1]) or (not heading.level and not body)
    return [] if is_of_play else [heading, *body]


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
        is_listed = block.role == Role.CONTENTS or (
            returns and not block.level and (heading or block.text[-1].isdigit())
        )
        # `Contents` alone may head the components, but a page with this heading has no sentence for another reason.
        is_on_page = any(b.areas and b.first == block.first and len(b.text) > 12 for b in heading)
        is_entry = is_listed or LEADERS.search(block.text[-30:]) or (is_on_page and not ends_sentence(block.text))
        if is_entry and (run or not CONTENTS.fullmatch(block.text)):
            run[block] = returns  # A price list has dots too, but its entries are no headings further on.
            continue
        entries = list(run)[:-1] if run and list(run)[-1].level and is_on_page else list(run)
        if (
            sum(max(len(each.rows), 1) for each in run) >= 3 - len(heading)
            and (heading or any(run.values()))
            and len({_topic(each.text) for each in run}) > len(run) / 2
        ):
            yield from (*heading, *entries)
        run, heading = {}, [block] if CONTENTS.fullmatch(block.text) else []
