"""The YAML of a drafted game, laid out for someone who will edit it."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from ksr.files.dumping import dump, dump_item
from ksr.games.folder import FORMATS, LIST_ITEM
from ksr.games.phase_model import BLANK_PATTERN
from ksr.games.rule_reader import reflowed
from ksr.importing.side_files import PLACES_FORMAT
from ksr.importing.structure.cutting import Excerpt
from ksr.importing.structure.phases import FoundPhase
from ksr.importing.structure.steps import FoundStep
from ksr.importing.vocabulary import unnumbered
from ksr.messages import importing as msg
from ksr.phrases import Lang, Phrase
from ksr.spelling import slug

_SOURCE = "file"
_LONGEST_ID = 48
_WIDTH = 104


def ids_for(titles: Iterable[str], fallback: str, reserved: Iterable[str] = ()) -> Iterator[str]:
    """A readable id for each title, numbered where it repeats."""
    taken = set(reserved)
    counts: Counter[str] = Counter()
    for title in titles:
        stem = slug(unnumbered(title)) or fallback
        if len(stem) > _LONGEST_ID:
            stem = stem[: _LONGEST_ID + 1].rsplit("-", 1)[0]
        name = stem
        while name in taken:
            counts[stem] += 1
            name = f"{stem}-{counts[stem] + 1}"
        taken.add(name)
        yield name


def rule_ids(excerpts: Collection[Excerpt], overview: Excerpt | None) -> dict[Excerpt, str]:
    """A question such as "explain the game" goes to the rule with the id `overview`."""
    others = [excerpt for excerpt in excerpts if excerpt is not overview]
    is_taken = bool(overview) or any(excerpt.apart and slug(excerpt.title) == "overview" for excerpt in others)
    ids = dict(zip(others, ids_for((e.title for e in others), "rule", ["overview"] * is_taken), strict=True))
    return {excerpt: ids.get(excerpt, "overview") for excerpt in excerpts}


def game_yaml(title: str, lang: Lang, file_name: str, facts: Iterable[tuple[str, int, int]]) -> str:
    source = {"grade": "own", "credit": file_name}
    card = {"format": FORMATS["game"].version, "title": title, "languages": (lang,)}
    card |= {name: most if name == "minutes" else {"min": least, "max": most} for name, least, most in facts}
    card |= {"sources": {_SOURCE: source}}
    return f"{msg.GAME_COMMENT[lang]}\n{dump(card)}"


def where(first: int, last: int, *, paged: bool) -> Phrase:
    one, several = (msg.PAGE, msg.PAGES) if paged else (msg.LINE, msg.LINES)
    return (several if last > first else one)(first=first, last=last)


def rules_yaml(ids: Mapping[Excerpt, str], sections: Mapping[Excerpt, str], lang: Lang) -> Iterator[str]:
    """The top of the file, then one rule at a time."""
    yield f"{msg.RULES_COMMENT[lang]}\nformat: {FORMATS['rules'].version}\nrules:"
    section = ""
    # A Word file comes as one line, and so do many web pages.
    has_places = len(ids) < 2 or any(block.areas or block.last > 1 for excerpt in ids for block in excerpt.blocks)
    for excerpt, name in ids.items():
        rule: dict[str, object] = {"id": name, "section": sections[excerpt], "title": excerpt.title}
        rule["text"] = _laid_out(excerpt.text)
        # The headings in between are in few titles, yet a question may well name them.
        if unseen := [heading for heading in excerpt.chapter.path[1:] if unnumbered(heading) not in excerpt.title]:
            rule["words"] = ", ".join(map(unnumbered, unseen))
        if excerpt.apart:
            rule["apart"] = True
        if any(block.recognised for block in excerpt.blocks):
            rule["recognised"] = True
        if rule["section"] in (section, ""):
            del rule["section"]
        section, blocks = sections[excerpt], excerpt.blocks
        place = where(min(b.first for b in blocks), max(b.last for b in blocks), paged=bool(blocks[0].areas))
        source = f"{{de: {place.de}, en: {place.en}}}" if has_places else "''"
        yield f"\n{dump_item(rule)}    sources: {{{_SOURCE}: {source}}}\n"


def places_json(ids: Mapping[Excerpt, str]) -> str:
    places = {
        name: [[round(value) for value in area] for area in dict.fromkeys(a for b in excerpt.blocks for a in b.areas)]
        for excerpt, name in ids.items()
    }
    return json.dumps({"format": PLACES_FORMAT.version, "rules": places})


def phases_yaml(aim: FoundStep | None, phases: list[FoundPhase], ids: Mapping[Excerpt, str], lang: Lang) -> str:
    rule_of = {block: name for e, name in reversed(list(ids.items())) for block in (e.chapter.opener, *e.blocks)}

    def written(step: FoundStep) -> dict[str, str]:
        # In a step, a word in braces would be a place for a value.
        text = re.sub(BLANK_PATTERN, r"(\1)", step.text)
        return ({"option": _calm(step.option, lang)} if step.option else {}) | {
            "text": text,
            "rule": rule_of[step.block],
        }

    items = (
        _item(
            {
                "id": name,
                "title": _calm(phase.title, lang),
                "stage": phase.stage,
                "steps": list(map(written, phase.steps)),
            }
        )
        for phase, name in zip(phases, ids_for((phase.title for phase in phases), "phase"), strict=True)
    )
    top = dump({"format": FORMATS["phases"].version} | ({"aim": written(aim)} if aim else {}))
    return "\n".join([msg.PHASES_COMMENT[lang], f"{top}phases:", *items])


def _calm(heading: str, lang: Lang) -> str:
    """`B) Take cards` for `B) TAKE CARDS`. In German, nothing tells which words would keep their capital."""
    found = re.search(r"(?<![^\W\d])(?![IVX]+\b)([^\W\d])([^\W\d].*|[ '’-][^\W\d].*)", heading)
    if not found or lang != "en" or not heading.isupper():
        return heading
    return heading[: found.start(2)] + re.sub(r"\b(?![IVX]{2,}\b)\w+", lambda word: word[0].lower(), found[2])


def _item(fields: Mapping[str, object]) -> str:
    return dump({"items": [fields]}).removeprefix("items:\n")


def _laid_out(text: str) -> str:
    """The text in short lines, as far as the loader reads it back the same."""
    blocks = text.split("\n")
    wrapped = [_wrapped(block) for block in blocks]
    tight = re.sub(rf"\n\n(?={LIST_ITEM.pattern})", "\n", "\n\n".join(wrapped))
    return (
        next(layout for layout in (tight, "\n\n".join(wrapped), "\n\n".join(blocks)) if reflowed(layout) == text) + "\n"
    )


def _wrapped(block: str) -> str:
    if len(block) <= _WIDTH:
        return block
    marker = LIST_ITEM.match(block)
    hanging = " " * (marker.end() if marker else 0)
    lines = textwrap.fill(block, _WIDTH, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False)
    # A line that begins with a dash or a number would be read as a new item.
    return re.sub(r"\n( *)(-|[0-9]{1,3}\.) ", r" \2\n\1", lines)
