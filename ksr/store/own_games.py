"""Putting games on the user's shelf and taking them off. No folder is ever destroyed."""

import re
import shutil
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.reading import read_bytes
from ksr.files.writing import make_folder, replace_file, turn_at, unique_name, writing
from ksr.games.folder import ID_PATTERN, SIZE_LIMIT_MB, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.shelf import Shelf
from ksr.messages import store as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.examples import check_game
from ksr.spelling import shortened, slug

_ID_LIMIT = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
_SAYS_NOTHING = re.compile(r"(game-?)?rule(s|book)|manual|readme|(kurz)?(spiel)?(regeln?|anleitung)|")
_CREDITS = re.compile(r"(readme|licen[cs]e|copying)(\.(md|txt))?", re.IGNORECASE)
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
    replacing: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Added:
    """Add a game folder, or a game made from a rules file."""
    if game_id is not None:
        _check_id(shelf, game_id, replacing)  # Before a long import, not after it.
    if source.is_dir():
        files, doubts = _folder_files(source)
        return replace(_install(shelf, game_id or _id_from(source.resolve().name), files, replacing), doubts=doubts)
    from ksr.importing.draft import draft_game

    draft = draft_game(source, progress)
    name = draft.title if _SAYS_NOTHING.fullmatch(slug(source.stem)) else source.stem
    files = {file: text.encode() for file, text in draft.files.items()}
    return replace(_install(shelf, game_id or _id_from(name), files, replacing), doubts=draft.doubts)


def start(shelf: Shelf, game_id: str, lang: Lang) -> Added:
    """Add a small working game to edit."""
    facts = {"id": game_id, "title": dump({"title": game_id.replace("-", " ").title()}).strip()}
    texts = {path.name: path.read_text(encoding="utf-8") for path in (_STARTER / lang).glob("*.yaml")}
    files = {name: Template(text).substitute(facts).encode() for name, text in texts.items()}
    return _install(shelf, game_id, files, replacing=False)


def removable(shelf: Shelf, name: str) -> GameFolder:
    folder = shelf.all_named(name)[0]
    if folder.built_in:
        raise KsrError(msg.BUILT_IN_STAYS(id=shortened(name)))
    return folder


def put_away(folder: Path) -> Path:
    """Take a game off the shelf. Where its folder is kept."""
    with turn_at(folder.parent), writing(folder):
        return folder.rename(_place_to_keep(folder))


def _place_to_keep(folder: Path) -> Path:
    """The folder keeps its name there, so that adding it again gives the game its old id."""
    place = folder.parent / ".removed" / f"{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}"
    make_folder(place)
    return place / folder.name


def _id_from(name: str) -> str:
    return slug(name)[:_ID_LIMIT].strip("-") or "game"


def _check_id(shelf: Shelf, game_id: str, replacing: bool) -> Path | None:
    """The folder that has this id now, if it may be replaced."""
    if not ID_PATTERN.fullmatch(game_id) or len(game_id) > _ID_LIMIT or _WINDOWS_DEVICES.fullmatch(game_id):
        example = _id_from(game_id)
        example = f"my-{example}" if _WINDOWS_DEVICES.fullmatch(example) else example
        raise KsrError(msg.BAD_GAME_ID(id=shortened(game_id), limit=_ID_LIMIT, example=example))
    taken = shelf.find(game_id)
    if taken and taken[0].built_in:
        raise KsrError(msg.ID_BUILT_IN(id=game_id))
    if taken and not replacing:
        raise KsrError(msg.ID_TAKEN(id=game_id))
    return taken[0].path if taken else None


def _folder_files(source: Path) -> tuple[dict[str, bytes], tuple[Phrase, ...]]:
    """Only the game's YAML and its credits come along: an index, for one, could run code when opened."""
    folder = GameFolder(source.name, source)
    if faults := check_game(folder)[1]:
        raise KsrError(*faults)
    present = sorted(path for path in source.iterdir() if not path.name.startswith("."))
    credits = [path for path in present if _CREDITS.fullmatch(path.name) and path.is_file() and not path.is_symlink()]
    files = {path.name: read_bytes(path, SIZE_LIMIT_MB) for path in (*folder.files(), *credits)}
    others = [path.name for path in present if path.name not in files]
    return files, (msg.NOT_COPIED(names=shortened(", ".join(others), 200)),) if others else ()


def _install(shelf: Shelf, game_id: str, files: Mapping[str, bytes], replacing: bool) -> Added:
    """The game is complete in a hidden folder before one rename puts it on the shelf."""
    _check_id(shelf, game_id, replacing)
    staged, path = shelf.own / f".new-{unique_name()}", shelf.own / game_id
    try:
        make_folder(staged)
        for name, data in files.items():
            replace_file(staged / name, data)
        game = load_game(GameFolder(game_id, staged))
        with turn_at(shelf.own), writing(path):
            old = _check_id(Shelf(shelf.own), game_id, replacing)  # Another ksr may have been quicker.
            return Added(game, path, _swap(staged, path, old))
    finally:
        shutil.rmtree(staged, ignore_errors=True)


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
