"""From a rules file to the files of a game folder."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.games.folder import SIZE_LIMIT_MB
from ksr.importing.blocks import blocks_of
from ksr.importing.formats import read_manuscript
from ksr.importing.furniture import without_furniture
from ksr.importing.game_files import game_yaml, ids_for, phases_yaml, rules_yaml
from ksr.importing.headings import Rank, with_headings
from ksr.importing.languages import main_language, parts_by_language
from ksr.importing.model import Block, Passage, Progress, Section, quoted
from ksr.importing.outline import drop_repeats, game_name, outline, split_title
from ksr.importing.phases import phases_of
from ksr.importing.titles import passages_of
from ksr.messages import importing as msg
from ksr.phrases import Lang, Phrase, joined
from ksr.spelling import shortened

_RULE_FRAME = 90
"""The fewest bytes that a rule's keys, id and source take."""


@dataclass(frozen=True, slots=True)
class Draft:
    title: str
    lang: Lang
    doubts: tuple[Phrase, ...]
    """What the importer was unsure of, or left out."""
    files: Mapping[str, str]
    """The text of each file of the game's folder, by its name."""


@dataclass(frozen=True, slots=True)
class _Part:
    """The text in one language."""

    label: str
    """The language's name; blank for the game's own."""
    root: Section
    passages: list[Passage]
    repeats: list[str]
    levels: list[int]


def _unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""


def draft_game(path: Path, progress: Progress = _unwatched, given: str | None = None) -> Draft:
    """Nothing is written. `progress(done, total)` counts the pages of a PDF, or the rules of a text."""
    manuscript = without_furniture(read_manuscript(path, progress))
    blocks = blocks_of(manuscript.lines)
    if not any(character.isalpha() for block in blocks for character in block.text):
        raise KsrError(Fault(msg.EMPTY, str(path)))
    heading, blocks = split_title(blocks, manuscript.title)
    named = given or shortened(manuscript.title, 80) or game_name(heading)
    title = named or _name_of(path)
    languages = parts_by_language(blocks)
    lang = main_language(languages)
    order = sorted(languages, key=lambda name: name != lang)
    labels = ["", *(msg.LANGUAGE_NAMES[name or "other"][lang] for name in order[1:])]
    parts = [
        _part(heading or title, languages[name], name, label, lang) for name, label in zip(order, labels, strict=True)
    ]

    passages = [passage for part in parts for passage in part.passages]
    # Writing YAML is the slowest step, so what cannot possibly fit is refused before it.
    _check_size(sum(len(passage.text.encode()) + len(passage.title) + _RULE_FRAME for passage in passages), path)
    ids = dict(zip(passages, ids_for((passage.title for passage in passages), "rule"), strict=True))
    phases = phases_of(parts[0].root, parts[0].passages)
    rules = rules_yaml(ids, _chapters(parts, lang), manuscript, lang)
    files = {
        "game.yaml": game_yaml(title, lang, shortened(path.name, 255) or title),
        "rules.yaml": _within_limit(rules if manuscript.paged else _watched(rules, len(ids), progress), path),
    }
    if phases:
        files["phases.yaml"] = _within_limit(phases_yaml(phases, ids, lang), path)

    doubts = [
        *([] if named else [msg.TITLE_FROM_NAME(title=title)]),
        *_language_doubts(order, lang),
        *_outline_doubts(parts),
        *manuscript.doubts,
        *([] if phases else [msg.NO_CHECKLIST]),
    ]
    return Draft(title, lang, tuple(doubts), files)


def _name_of(path: Path) -> str:
    words = shortened(re.sub(r"[_-]+", " ", unicodedata.normalize("NFC", path.stem)), 80)
    name = game_name(re.sub(r"^(?:de|en) | (?:de|en)$", "", words, flags=re.IGNORECASE)) or words or "?"
    return name.title() if name.islower() else name


def _part(title: str, blocks: list[Block], language: str | None, label: str, lang: Lang) -> _Part:
    blocks = with_headings(blocks)
    root = outline(title, blocks, msg.CREDITS[lang])
    repeats = drop_repeats(root)
    passages: dict[tuple[tuple[str, ...], str], Passage] = {}
    for passage in passages_of(root, msg.OVERVIEW[lang], nouns_are_capitalised=language == "de"):
        if passages.setdefault((passage.section.path, passage.text), passage) is not passage:
            repeats.append(passage.text)
    return _Part(label, root, list(passages.values()), repeats, [block.level for block in blocks if block.level])


def _chapters(parts: list[_Part], lang: Lang) -> dict[Passage, str]:
    """The heading under which each rule is listed; none where each would only repeat a rule's title."""
    chapters = {
        passage: ": ".join(filter(None, (part.label, *passage.section.path[:1]))) or msg.OVERVIEW[lang]
        for part in parts
        for passage in part.passages
    }
    is_flat = len(parts) == 1 and not parts[0].root.children
    return dict.fromkeys(chapters, "") if is_flat or all(p.title == name for p, name in chapters.items()) else chapters


def _watched(pieces: Iterable[str], total: int, progress: Progress) -> Iterator[str]:
    for done, piece in enumerate(pieces):
        progress(done, total)
        yield piece


def _within_limit(pieces: Iterable[str], path: Path) -> str:
    kept, size = [], 0
    for piece in pieces:
        kept.append(piece)
        size += len(piece.encode()) + piece.count("\n")  # Windows may write two bytes for a line's end.
        _check_size(size, path)
    return "".join(kept)


def _check_size(size: int, path: Path) -> None:
    if size > SIZE_LIMIT_MB * MB:
        raise KsrError(Fault(msg.TOO_MUCH_TEXT(limit=SIZE_LIMIT_MB), str(path)))


def _language_doubts(order: list[str | None], lang: Lang) -> Iterator[Phrase]:
    language = msg.LANGUAGE_NAMES[lang]
    if order[0] != lang:
        yield msg.UNKNOWN_LANGUAGE(language=language)
    elif len(order) > 1:
        others = joined((msg.LANGUAGE_NAMES[name or "other"] for name in order[1:]), ", ")
        yield msg.SEVERAL_LANGUAGES(language=language, others=others)


def _outline_doubts(parts: list[_Part]) -> Iterator[Phrase]:
    levels = parts[0].levels
    if not levels and len(parts[0].passages) > 8:
        yield msg.NO_HEADINGS
    elif levels and min(levels) >= Rank.NUMBERED_CHAPTER:
        yield msg.GUESSED_HEADINGS
    if repeats := [text for part in parts for text in part.repeats]:
        yield msg.LEFT_OUT_REPEATS(texts=quoted(repeats))
