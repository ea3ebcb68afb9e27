"""Putting games on the user's shelf and taking them off. No folder is ever destroyed."""

import json
import re
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template
from typing import TypeVar

from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.reading import decode, read_bytes
from ksr.files.writing import make_folder, replace_file, turn_at, unique_name, writing
from ksr.games.folder import ID_PATTERN, SIZE_LIMIT_MB, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.shelf import Shelf
from ksr.importing.side_files import PDF_FILE, PDF_LIMIT_MB, PLACES_FILE
from ksr.messages import importing as import_msg
from ksr.messages import store as msg
from ksr.phrases import LANGUAGES, Lang, Phrase
from ksr.sheets.examples import check_game
from ksr.spelling import harmless, shortened, slug

Checked = TypeVar("Checked")

_ID_LIMIT = 60
_TITLE_LIMIT = 120
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
_SAYS_NOTHING = re.compile(r"(game-?)?rule(s|book)|manual|readme|(kurz)?(spiel)?(regeln?|anleitung)|")
_COMES_ALONG = re.compile(
    rf"(?i:(readme|licen[cs]e|copying)(\.(md|txt))?)|{re.escape(PDF_FILE)}|{re.escape(PLACES_FILE)}"
)
_STARTER = Path(__file__).parent / "starter"


@dataclass(frozen=True, slots=True)
class Added:
    game: Game
    path: Path
    copy: Path | None
    """Where the folder that this one replaced is kept."""
    doubts: tuple[Phrase, ...] = ()


def add(
    shelf: Shelf,
    source: Path,
    game_id: str | None = None,
    *,
    title: str | None = None,
    replacing: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Added:
    """Add a game folder, or a game made from a rules file."""
    title = None if title is None else checked_title(title)
    if game_id is not None:
        _replaced(shelf, game_id, replacing)  # Before a long import, not after it.
    if source.is_dir():
        if faults := check_game(GameFolder(source.name, source))[1]:
            raise KsrError(*faults)
        files, doubts = folder_files(source)
        files = _retitled(files, title) if title else files
        return replace(_shelve(shelf, game_id or id_from(source.resolve().name), files, replacing), doubts=doubts)
    from ksr.importing.pipeline import import_rules

    imported = import_rules(source, title=title, progress=progress)
    game_id = game_id or id_from(imported.title if _SAYS_NOTHING.fullmatch(slug(source.stem)) else source.stem)
    old = _replaced(shelf, game_id, replacing)
    added = _shelve(shelf, game_id, imported.files, replacing, _owners_files(old) if old else [])
    return replace(added, doubts=(*imported.doubts, *added.doubts))


def start(shelf: Shelf, game_id: str, lang: Lang) -> Added:
    """Add a small working game to edit."""
    facts = {"id": game_id, "title": dump({"title": game_id.replace("-", " ").title()}).strip()}
    texts = {path.name: path.read_text(encoding="utf-8") for path in (_STARTER / lang).glob("*.yaml")}
    files = {name: Template(text).substitute(facts).encode() for name, text in texts.items()}
    return _shelve(shelf, game_id, files, replacing=False)


def removable(shelf: Shelf, name: str) -> GameFolder:
    folder = shelf.all_named(name)[0]
    if folder.built_in:
        raise KsrError(msg.BUILT_IN_STAYS(id=shortened(name)))
    return folder


def put_away(folder: Path) -> Path:
    """Take a game off the shelf. Where its folder is kept."""
    with turn_at(folder.parent), writing(folder):
        return folder.rename(_place_to_keep(folder))


def id_from(name: str, fallback: str = "game") -> str:
    return slug(name)[:_ID_LIMIT].strip("-") or fallback


def check_id(name: str) -> None:
    """Refuse an id that could not be a folder's name on every system."""
    if not ID_PATTERN.fullmatch(name) or len(name) > _ID_LIMIT or _WINDOWS_DEVICES.fullmatch(name):
        example = id_from(name)
        example = f"my-{example}" if _WINDOWS_DEVICES.fullmatch(example) else example
        raise KsrError(msg.BAD_GAME_ID(id=shortened(name), limit=_ID_LIMIT, example=example))


def checked_title(title: str) -> str:
    line = harmless(" ".join(title.split()))
    if not any(map(str.isalnum, line)) or len(line) > _TITLE_LIMIT:
        raise KsrError(import_msg.BAD_TITLE(limit=_TITLE_LIMIT))
    return line


def folder_files(source: Path) -> tuple[dict[str, bytes], tuple[Phrase, ...]]:
    """The YAML, credits and kept PDF of a folder, unchecked, and a doubt that names whatever else it holds.

    Nothing else comes along: an index, for one, could run code when opened.
    """
    present = sorted(path for path in source.iterdir() if not path.name.startswith("."))
    extras = [
        path for path in present if _COMES_ALONG.fullmatch(path.name) and path.is_file() and not path.is_symlink()
    ]
    files = {
        path.name: read_bytes(path, PDF_LIMIT_MB if path.name in (PDF_FILE, PLACES_FILE) else SIZE_LIMIT_MB)
        for path in (*GameFolder(source.name, source).files(), *extras)
    }
    others = [path.name for path in present if path.name not in files]
    return files, (msg.NOT_COPIED(names=shortened(", ".join(others), 200)),) if others else ()


def install(
    path: Path, files: Mapping[str, bytes], check: Callable[[Path], Checked], replaced: Callable[[], Path | None]
) -> tuple[Checked, Path | None]:
    """Make the folder `path` wholly or not at all. Gives what `check` gave, and where the old folder is kept.

    The files are written to a hidden folder, which `check` is given and may refuse by raising. `replaced` is called
    when no other ksr can interfere any more: it names the folder that makes way, if any, or raises.
    """
    staged = path.parent / f".new-{unique_name()}"
    try:
        make_folder(staged)
        for name, data in files.items():
            replace_file(staged / name, data)
        checked = check(staged)
        with turn_at(path.parent), writing(path):
            return checked, _swap(staged, path, replaced())
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def _shelve(
    shelf: Shelf, game_id: str, files: Mapping[str, bytes], replacing: bool, owners: Sequence[Path] = ()
) -> Added:
    """`owners` are files of the old game, which join the new one as far as they fit it."""
    _replaced(shelf, game_id, replacing)

    def check(staged: Path) -> tuple[Game, list[str]]:
        folder = GameFolder(game_id, staged)
        carried = [path.name for path in owners if _carry_over(path, folder)]
        return load_game(folder), carried

    path = shelf.own / game_id
    (game, carried), copy = install(path, files, check, lambda: _replaced(Shelf(shelf.own), game_id, replacing))
    doubts = [import_msg.CARRIED_OVER(names=", ".join(carried))] if carried else []
    left = [file.name for file in owners if file.name not in carried]
    doubts += [import_msg.NOT_CARRIED_OVER(name=name, path=str(copy / name)) for name in left if copy]
    return Added(game, path, copy, tuple(doubts))


def _replaced(shelf: Shelf, game_id: str, replacing: bool) -> Path | None:
    """The folder that has this id now, if it may be replaced."""
    check_id(game_id)
    taken = shelf.find(game_id)
    if taken and taken[0].built_in:
        raise KsrError(msg.ID_BUILT_IN(id=game_id))
    if taken and not replacing:
        raise KsrError(msg.ID_TAKEN(id=game_id))
    return taken[0].path if taken else None


def _owners_files(old: Path) -> list[Path]:
    """The parts of a game that no import made. A drafted checklist says so in its first line."""
    drafted = tuple(import_msg.PHASES_COMMENT[lang].encode() for lang in LANGUAGES)
    paths = GameFolder(old.name, old).files("phases", "glossary", "sheets")
    return [path for path in paths if not _content(path).startswith(drafted)]


def _content(path: Path) -> bytes:
    """Nothing for a file that cannot be read, which must not keep its game from being replaced."""
    try:
        return read_bytes(path, SIZE_LIMIT_MB)
    except KsrError:
        return b""


def _carry_over(path: Path, folder: GameFolder) -> bool:
    """Put the file in the folder in place of its drafted twin, unless the game then has a fault."""
    drafted = {twin: _content(twin) for twin in folder.files(path.stem)}
    content = _content(path)
    with writing(folder.path):
        for twin in drafted:
            twin.unlink()
        replace_file(folder.path / path.name, content)
        if content and not check_game(folder)[1]:
            return True
        (folder.path / path.name).unlink()
    for twin, data in drafted.items():
        replace_file(twin, data)
    return False


def _retitled(files: dict[str, bytes], title: str) -> dict[str, bytes]:
    """Only the title's value is rewritten, so that the comments in `game.yaml` stay."""
    import yaml

    name = next(name for name in files if name.startswith("game."))
    text = decode(files[name], name)
    card = yaml.compose(text, yaml.BaseLoader)
    assert card
    key, value = next(pair for pair in card.value if pair[0].value == "title")
    while isinstance(value, yaml.MappingNode) and not value.flow_style:
        value = value.value[-1][1]
    end = len(text[: value.end_mark.index].rstrip())
    return files | {name: f"{text[: key.end_mark.index]}: {json.dumps(title, ensure_ascii=False)}{text[end:]}".encode()}


def _place_to_keep(folder: Path) -> Path:
    """The folder keeps its name there, so that adding it again gives the game its old id."""
    place = folder.parent / ".removed" / f"{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}"
    make_folder(place)
    return place / folder.name


def _swap(staged: Path, path: Path, old: Path | None) -> Path | None:
    """Where the old folder is kept. After a failure or Ctrl-C, it is on the shelf again."""
    if old is None:
        staged.rename(path)
        return None
    copy = _place_to_keep(old)
    try:
        old.rename(copy)
        staged.rename(path)
    finally:
        if copy.exists() and not path.exists():
            copy.rename(old)
    return copy
