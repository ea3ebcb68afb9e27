"""A section's text as the steps of a checklist. Each step quotes whole sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ksr.importing.document import Block, Role
from ksr.importing.structure.cutting import lead_in
from ksr.importing.vocabulary import ASIDE, STEP
from ksr.sentences import ends_sentence, opening, pieces, sentences

CHOICE = re.compile(
    r"(?i)\b(?:one|1|two|2|three|3|any|eine[nr]?|zwei|drei)\b.{0,25}\b(?:of (?:the|these)|der|dieser|von|aus)\b.{0,25}"
    r"(?:actions|options|following|aktionen|möglichkeiten|folgenden)|\beither|entweder|any order|\b(?:two|three|four|"
    r"five|zwei|drei|vier|fünf) (?:options|möglichkeiten)|"
    r"beliebiger reihenfolge|\b(?:takes?|performs?|has|have|hat|hast)(?: up to| bis zu)? "
    r"(?:two|three|four|zwei|drei|vier|[2-4]) (?:actions|aktionen)|"
    r"(?:choos|chosen|wähl|possible|available).{0,40}(?:action|aktion)|"
    r"(?:action|aktion).{0,30}(?:choos|chosen|wahl|wähl)"
)
_BRIEF, _LONGEST = 280, 650
_NAME = 70
"""An item up to this length only names something, and joins the sentence that announces it."""
_LEADS_ON = (":", "...", "…", ". . .")
_ILLUSTRATION = re.compile(
    r"(?i)[\[*(“„\"]|(?:for |zum )?(?:example|beispiel)|in (?:this|the) (?:example|picture)|this is what|here (?:you|"
    r"is)|"
    r"(?:strategy |pro )?(?:tip|hint|tipp)\b|in (?:brief|short):|kurz gesagt|imagine |"
    r"(?:it is )?the (?:\w+ )?(?:red|blue|green|yellow|purple|orange) player"
)
_REFERENCE = re.compile(
    r"(?i)\b(?:(?:shown|described|explained|detailed) (?:\w+ ){0,3}(?:below|next page|following)|description of each|"
    r"you(?:['’]re| are) (?:now )?ready|now you are ready)\b"
)


@dataclass(frozen=True, slots=True)
class FoundStep:
    text: str
    block: Block
    option: str = ""
    """The name of an action, if the step is one of several to choose from."""


def steps_in(lines: list[Block], *, whole: bool) -> list[FoundStep]:
    """A step for each paragraph or item: its first sentences, or in `whole` all, since nothing may be missed there."""
    steps: list[FoundStep] = []
    is_choice = False
    for block, listed in _with_lists(lines[:200]):
        lead = lead_in(block) if len(block.text) > _NAME else ""
        is_choice = is_choice and bool(lead or block.marker)
        text = " ".join(s for s in sentences(block.text) if s.endswith(":") or not _REFERENCE.search(s))
        if is_choice and lead and block.text.startswith(lead):
            steps.append(FoundStep(briefly([text.removeprefix(lead).lstrip(" :.–—-"), *listed]), block, lead))
        elif text:
            announces = text.endswith(_LEADS_ON)
            *texts, last = _pieces(text) if whole or announces or CHOICE.search(text) else [briefly([text])]
            steps += (FoundStep(each, block) for each in (*texts, _joined([last, *listed * (whole or announces)])))
            is_choice = is_choice or (bool(CHOICE.search(text[-200:])) and not listed)
    return [step for step in steps if step.text]


def briefly(texts: list[str], length: int = _BRIEF) -> str:
    """The first sentences. One that announces or leads on to more is not left without it."""
    said = ""
    for sentence in sentences(_joined(texts)):
        if len(said) > length / 2 and len(said) + len(sentence) > length and not said.endswith(_LEADS_ON):
            break
        said = f"{said} {sentence}".strip()
    return opening(said, _LONGEST)


def _pieces(text: str) -> list[str]:
    """A remark in brackets stays with the sentence before it."""
    found: list[str] = []
    for piece in pieces(text, _BRIEF, _LONGEST):
        found[-1:] = [f"{found[-1]} {piece}"] if found and piece.startswith("(") else [*found[-1:], piece]
    return found


def _joined(texts: list[str]) -> str:
    text = texts[0]
    for item in texts[1:]:
        is_parted = re.search(r"(?i)(?:[.:!?,;…]\W?|\bor|\boder)$", text) or item.lower() in ("or", "oder")
        text += f" {item}" if is_parted else f"; {item}"
    return opening(re.sub(r"(\.\.\.|…) (?:\.\.\.|…)", r"\1", text), 2 * _LONGEST)


def _with_lists(lines: list[Block]) -> Iterator[tuple[Block, list[str]]]:
    """Each statement, with the items that are nested in it or the short ones that it announces."""
    at = 0
    while at < len(lines):
        block, rest = lines[at], lines[at + 1 : at + 30]
        listed = _list_of(block, rest)
        if _ILLUSTRATION.match(block.text) and len(block.text) < 20:  # `Example:` is the label of a box or a paragraph.
            listed = [item for index, item in enumerate(rest) if item.box == block.box and (block.box or not index)]
        at += 1 + len(listed)
        if _is_statement(block) and (listed or block.role != Role.TABLE or block.marker):
            texts = [item.text if item.marker == "-" else item.written for item in listed if not _is_aside(item)]
            yield block, _without_labels([block.text, *texts])[1:]


def _without_labels(texts: list[str]) -> list[str]:
    """The rows of a table with two columns need not repeat its head: `Length / Points: 1 → 1; 2 → 4`."""
    head = next(filter(None, (re.fullmatch(r"([^/.]+) / ([^/.]+):", text) for text in texts)), None)
    return [text.removeprefix(f"{head[1]}: ").replace(f" – {head[2]}:", " →") for text in texts] if head else texts


def _list_of(block: Block, rest: list[Block]) -> list[Block]:
    if nested := list(takewhile(lambda item: block.marker and item.indent > block.indent, rest)):
        return nested
    listed = list(takewhile(lambda item: block.text.endswith(_LEADS_ON) and _is_listed(item, block), rest))
    # The items of one list stay together, or else each is a step.
    is_cut = (
        listed and listed[-1].marker and any(i.marker or i.indent > listed[-1].indent for i in rest[len(listed) :][:1])
    )
    return [] if is_cut and not block.marker else listed


def _is_listed(item: Block, announcer: Block) -> bool:
    if item.marker and announcer.marker and item.marker[-1] == announcer.marker[-1] != "-":
        return False
    is_condition = announcer.text.endswith((" if:", " when:", " wenn:", " sobald:")) and len(item.text) < 2 * _NAME
    is_short = len(item.text) < _NAME and (item.marker or not ends_sentence(item.text) or len(item.text) < 20)
    is_name = (is_condition or is_short) and not item.text.endswith(":")
    return bool(is_name or item.role == Role.TABLE or item.text[0].islower() or item.text.startswith(("...", "…")))


def _is_statement(block: Block) -> bool:
    """No caption, example or number without words."""
    is_said = block.marker or STEP.match(block.text) or ends_sentence(block.text)
    is_said = is_said or block.text.endswith(_LEADS_ON) or len(block.text) > _NAME
    is_prose = block.is_prose or block.role in (Role.TABLE, Role.HEADING)
    return bool(is_prose and is_said) and any(map(str.isalpha, block.text)) and not _is_aside(block)


def _is_aside(block: Block) -> bool:
    label = block.text[:40].partition(":")[0]
    is_note = ASIDE.fullmatch(label) and not re.match(
        "(?i)ties?|gleichstand|patt|or$|oder$|import|wichtig|excep|ausn", label
    )
    return bool(is_note or (_ILLUSTRATION.match(block.text) and not block.marker))
