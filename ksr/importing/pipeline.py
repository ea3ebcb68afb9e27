"""From a rules file to the files of a game folder: a reader, then the structure, then the YAML."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import MB
from ksr.games.folder import SIZE_LIMIT_MB
from ksr.importing import game_files
from ksr.importing.document import FURNITURE, Block, Manuscript, Progress, Role
from ksr.importing.readers.choice import content_of, read_written
from ksr.importing.side_files import PDF_FILE, PLACES_FILE
from ksr.importing.structure.course import Titles, course_of
from ksr.importing.structure.cutting import Excerpt, excerpts_apart, excerpts_of
from ksr.importing.structure.entries import take_preamble
from ksr.importing.structure.furniture import with_furniture
from ksr.importing.structure.headings import Rank, with_headings
from ksr.importing.structure.languages import main_language, parts_by_language
from ksr.importing.structure.outline import outline
from ksr.importing.structure.overview import aim_of, box_facts, overview_of
from ksr.importing.structure.phases import phases_of
from ksr.importing.structure.sections import row_of
from ksr.importing.structure.title import find_supplement_title, find_title
from ksr.importing.vocabulary import letters
from ksr.messages import importing as msg
from ksr.messages import pdf as pdf_msg
from ksr.phrases import BLANK, Lang, Phrase, joined
from ksr.spelling import shortened

_KEPT_APART = {Role.MARGIN: msg.MARGINS, Role.CONTENTS: msg.CONTENTS, Role.SMALL_PRINT: msg.SMALL_PRINT}


@dataclass(frozen=True, slots=True)
class ImportedGame:
    title: str
    doubts: tuple[Phrase, ...]
    """What the importer was unsure of, or left out, in this file."""
    files: Mapping[str, bytes]
    """The content of each file of the game's folder, by its name."""
    caveats: tuple[Phrase, ...] = ()
    """What holds for every file of this kind, and so need be said only once for a whole shelf."""


def _unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""


def import_rules(
    path: Path, *photos: Path, title: str | None = None, progress: Progress = _unwatched, is_supplement: bool = False
) -> ImportedGame:
    """Nothing is written. `progress(done, total)` counts the pages of a PDF, or the rules of a text.

    If `path` is a photo of the first page, `photos` are the others.
    """
    content = content_of(path, *photos)
    if isinstance(content, bytes):
        from ksr.importing.readers.pdf.book import read_pdf

        manuscript, progress = read_pdf(content, str(path), progress), _unwatched
    else:
        manuscript = read_written(content, path.suffix.lower())
    credit = " … ".join(each.name for each in (path, *photos[-1:]))
    return _game(manuscript, path, credit, title, progress, is_supplement)


def _game(
    manuscript: Manuscript, path: Path, credit: str, title: str | None, progress: Progress, is_supplement: bool
) -> ImportedGame:
    everything = with_furniture([block for block in manuscript.blocks if block.text])
    blocks = [block for block in everything if block.role not in FURNITURE]
    if not any(character.isalpha() for block in blocks for character in block.text):
        raise KsrError(Fault(pdf_msg.NO_TEXT if manuscript.pdf else msg.EMPTY, str(path)))
    found = (find_supplement_title if is_supplement else find_title)(manuscript, blocks, path.stem)
    doubts = [] if title or found.is_confirmed else [msg.TITLE_FROM_NAME(title=found.text)]
    languages = parts_by_language(found.blocks)
    lang = main_language(languages)
    order = sorted(languages, key=lambda name: name != lang)
    roots = [outline(found.text, with_headings(languages[name])) for name in order]
    preamble = take_preamble(roots[0]) if is_supplement else []
    parts = [excerpts_of(root, msg.OVERVIEW[lang], is_supplement=is_supplement) for root in roots]
    apart = [excerpt for part in parts for excerpt in part if excerpt.apart]
    parts = [[excerpt for excerpt in part if not excerpt.apart] for part in parts]
    sections = _sections(dict(zip(order, parts, strict=True)), lang)
    taken = set(found.blocks)
    rest = [block for block in everything if block not in taken and letters(block.text) != letters(title or found.text)]
    rest += [replace(block, role=Role.SMALL_PRINT) for block in preamble]
    apart += excerpts_apart(rest, lambda block: _title_apart(block)[lang])
    sections |= dict.fromkeys(apart, "")
    titles = Titles(msg.SETUP[lang], msg.TURN[lang], msg.END[lang])
    course = course_of(row_of(roots[0], parts[0], is_supplement=is_supplement), titles, by_headings=is_supplement)
    overview = None if is_supplement else overview_of(course)
    ids = game_files.rule_ids(sections, next((excerpt for excerpt in parts[0] if overview in excerpt.blocks), None))

    rules, size = [], 0
    for done, piece in enumerate(game_files.rules_yaml(ids, sections, lang)):
        rules.append(piece)
        _check_size(size := size + len(piece.encode()), path)
        progress(done, len(ids))
    title = title or found.text
    facts = () if is_supplement else box_facts(everything)
    texts = {
        "game.yaml": game_files.game_yaml(title, lang, shortened(credit, 255) or title, facts),
        "rules.yaml": "".join(rules),
    }
    if phases := phases_of(course, msg.FURTHER_RULES[lang]):
        aim = None if is_supplement else aim_of(course)
        texts["phases.yaml"] = game_files.phases_yaml(aim, phases, ids, lang)
    files = {name: text.encode() for name, text in texts.items()}
    if manuscript.pdf:
        files |= {PDF_FILE: manuscript.pdf, PLACES_FILE: game_files.places_json(ids).encode()}

    levels = [chapter.opener.level for chapter in roots[0].children if chapter.opener and "?" not in chapter.heading]
    doubts += _language_doubts(order, lang)
    doubts += [msg.NO_HEADINGS] if not is_supplement and not roots[0].children and len(parts[0]) > 8 else []
    doubts += [msg.GUESSED_HEADINGS] if levels and min(levels) >= Rank.CHAPTER else []
    doubts += [*manuscript.doubts, *([] if phases or is_supplement else [msg.NO_CHECKLIST])]
    return ImportedGame(title, tuple(doubts), files, (*manuscript.caveats, *[msg.KEPT_APART] * bool(apart)))


def _title_apart(block: Block) -> Phrase:
    kind = _KEPT_APART.get(block.role)
    return kind or joined([msg.CAPTIONS, msg.PAGE(first=block.first) if block.areas else BLANK], ", ")


def _sections(parts: dict[str | None, list[Excerpt]], lang: Lang) -> dict[Excerpt, str]:
    """The heading under which each rule is listed; none where each would only repeat a rule's title."""
    labels = ["", *(msg.LANGUAGE_NAMES[name or "other"][lang] for name in list(parts)[1:])]
    names = {
        excerpt: ": ".join(filter(None, (label, *excerpt.chapter.path[:1])))
        for label, excerpts in zip(labels, parts.values(), strict=True)
        for excerpt in excerpts
    }
    if all(name in (excerpt.title, "") for excerpt, name in names.items()):
        return dict.fromkeys(names, "")
    return {excerpt: name or msg.OVERVIEW[lang] for excerpt, name in names.items()}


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
