"""Putting games on the user's shelf and taking them off."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template

from ksr.errors import Fault, KsrError
from ksr.files.dumping import dump
from ksr.files.paths import Home
from ksr.files.writing import make_folder, turn_at
from ksr.games.folder import ID_PATTERN, GameFolder, supplement_folders
from ksr.games.loading import inspect_game, load_game
from ksr.games.model import Game
from ksr.games.notes import read_notes
from ksr.games.pristine import Pristine, read_pristine
from ksr.games.shelf import Shelf
from ksr.messages import importing as import_msg
from ksr.messages import replacing as replacing_msg
from ksr.messages import store as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.examples import check_game
from ksr.spelling import harmless, shortened, slug
from ksr.store import dependants, sources, switches
from ksr.store.edits import is_successor, parts_of
from ksr.store.installing import Installer, last_removed, put_away
from ksr.store.sources import Delivery
from ksr.store.wishes import Wishes

_ID_LIMIT = 60
_TITLE_LIMIT = 120
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
_SAYS_NOTHING = re.compile(r"(game-?)?rule(s|book)|manual|readme|(kurz)?(spiel)?(regeln?|anleitung)|")
ONLY_RULES = re.compile(rf"({_SAYS_NOTHING.pattern})(-?(en|eng|english|de|deutsch|web|final|v?\d{{1,8}}\b))*")
"""A file's name that tells no game, such as `rules-en-v2`."""
_STARTER = Path(__file__).parent / "starter"


@dataclass(frozen=True, slots=True)
class Added:
    game: Game
    path: Path
    copy: Path | None
    """Where the folder that this one replaced is kept."""
    doubts: tuple[Phrase, ...] = ()
    caveats: tuple[Phrase, ...] = ()
    """What holds for every file of this kind."""


def add(home: Home, paths: Sequence[Path], wishes: Wishes, progress: Callable[[int, int], None]) -> Added:
    """Add a game folder, or a game made from a rules file or from photos of its pages."""
    title, path = None if wishes.title is None else checked_title(wishes.title), paths[0]
    named = id_from(path.resolve().name if path.is_dir() else path.stem)
    is_named = path.is_dir() or not _SAYS_NOTHING.fullmatch(slug(path.stem))
    if path.exists() and (wishes.id is not None or is_named):
        _replaced(home, named if wishes.id is None else wishes.id, wishes)  # Before a long import, not after it.
    if path.is_dir():
        source = sources.read_folder(path)
        if faults := check_game(GameFolder(path.name, path))[1]:
            raise KsrError(*faults)
    else:
        source = sources.read_book(paths, title, progress, is_supplement=False)
    return _shelve(home, wishes.id or (named if is_named else id_from(source.title)), source, wishes)


def start(home: Home, game_id: str, lang: Lang, keep_notes: bool | None) -> Added:
    """Add a small working game to edit."""
    facts = {"id": game_id, "title": dump({"title": game_id.replace("-", " ").title()}).strip()}
    texts = {path.name: path.read_text(encoding="utf-8") for path in (_STARTER / lang).glob("*.yaml")}
    files = {name: Template(text).substitute(facts).encode() for name, text in texts.items()}
    return _shelve(home, game_id, Delivery(files, True, Pristine()), Wishes(keep_notes=keep_notes))


def removable(shelf: Shelf, name: str) -> GameFolder:
    folder = shelf.all_named(name)[0]
    if folder.built_in:
        raise KsrError(msg.BUILT_IN_STAYS(id=shortened(name)))
    return folder


def id_from(name: str, fallback: str = "game") -> str:
    return slug(name)[:_ID_LIMIT].strip("-") or fallback


def check_id(name: str) -> None:
    """Refuse an id that could not be a folder's name on every system."""
    if not ID_PATTERN.fullmatch(name) or len(name) > _ID_LIMIT or _WINDOWS_DEVICES.fullmatch(name):
        example = id_from(name)
        example = f"my-{example}" if _WINDOWS_DEVICES.fullmatch(example) else example
        raise KsrError(msg.BAD_GAME_ID(id=shortened(name), limit=_ID_LIMIT, example=example), field="id")


def checked_title(title: str) -> str:
    line = harmless(" ".join(title.split()))
    if not any(map(str.isalnum, line)) or len(line) > _TITLE_LIMIT:
        raise KsrError(import_msg.BAD_TITLE(limit=_TITLE_LIMIT), field="title")
    return line


def _shelve(home: Home, game_id: str, source: Delivery, wishes: Wishes) -> Added:
    _replaced(home, game_id, wishes)
    path, additions = home.games / game_id, home.supplements / game_id
    make_folder(home.games)
    with turn_at(home.games):
        shelved = _replaced(home, game_id, wishes)
        earlier = shelved or last_removed(path)
        before = inspect_game(GameFolder(game_id, earlier))[0] if earlier and _has_content(additions) else None
        is_fresh = shelved is None and wishes.keep_notes is False

        def faults_in(staged: Path) -> list[Fault]:
            game, faults = check_game(folder := GameFolder(game_id, staged, is_draft=source.is_import and not old))
            if shelved is None and wishes.keep_notes is None and _has_content(additions):
                is_same_file = earlier and read_pristine(earlier).source == source.before.source != ""
                if not (is_same_file or (before and _is_same(before, game, wishes.replace))):
                    title = before.card.title if before else game_id
                    raise KsrError(replacing_msg.LEFT_BEHIND(title=title, id=game_id), field="keep_notes")
            if before and old and not (faults or wishes.discard_edits):
                return dependants.losses(additions, (before, GameFolder(game_id, old)), (game, folder))
            return faults

        old = earlier if wishes.replace and not is_fresh else None
        if old and not (shelved or wishes.keep_notes or is_successor(old, parts_of(source.files))):
            old = None  # Another game had this id, and its sheet would score this one wrongly.
        chosen = {} if wishes.title is None else {"title": checked_title(wishes.title)}
        installer = Installer(path, source, "game", chosen, faults_in)
        copy, doubts = installer.install(old, discard_edits=wishes.discard_edits)
        game = load_game(GameFolder(game_id, path, is_draft=source.is_import and not old))
        if is_fresh and _has_content(additions):
            doubts += (replacing_msg.NOTES_PUT_AWAY(path=str(put_away(additions))),)
            switches.forget(home, game_id)
        elif before:
            dependants.follow_rules(additions, before.rules.values(), game.rules.values())
    return Added(game, path, copy, doubts, source.caveats)


def _replaced(home: Home, game_id: str, wishes: Wishes) -> Path | None:
    """The folder that has this id now, if it may be replaced."""
    check_id(game_id)
    taken = Shelf(home.games).find(game_id)
    if taken and taken[0].built_in:
        raise KsrError(msg.ID_BUILT_IN(id=game_id), field="id")
    if taken and (not wishes.replace or game_id in wishes.spared):
        raise KsrError(msg.ID_TAKEN(id=game_id), field="id")
    return taken[0].path if taken else None


def _has_content(additions: Path) -> bool:
    with suppress(KsrError):
        return bool(supplement_folders(additions) or read_notes(additions))
    return True


def _is_same(old: Game, new: Game, replacing: bool) -> bool:
    """Whether it is plainly the removed game that comes back."""
    texts = {rule.text for rule in new.rules.values()}
    shared = sum(rule.text in texts for rule in old.rules.values())
    return old.card.title == new.card.title and (replacing or shared > len(old.rules) / 2)
