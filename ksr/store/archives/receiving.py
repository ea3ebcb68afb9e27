"""Taking in a shared archive, beside whatever the user has.

The games concerned are copied to an empty home and added to there, as folders are. Only if all of that works are the
results swapped in.
"""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import paths
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.files.writing import make_folder, replace_file, turn_at, writing
from ksr.games.folder import SIZE_LIMIT_MB, GameFolder, supplement_folders
from ksr.games.layering import Stack
from ksr.games.loading import load_game
from ksr.games.model import Card
from ksr.games.notes import read_notes
from ksr.games.pristine import PRISTINE_FILE, read_pristine
from ksr.games.shelf import Shelf
from ksr.messages import archives as msg
from ksr.phrases import Phrase
from ksr.sheets.examples import check_game
from ksr.store import own_games, sources, supplements
from ksr.store.archives import zipped
from ksr.store.archives.swapping import place_of, staging, swap
from ksr.store.installing import last_removed
from ksr.store.notes import merge_notes
from ksr.store.wishes import Wishes

Progress = Callable[[int, int], None]
_SWAPPED = ("games/[!.]*", "games/.removed/*", "supplements/[!.]*", "supplements/.removed/*", "state/supplements/*")


@dataclass(frozen=True, slots=True)
class Received:
    """One game of an archive, with what was new to the user."""

    card: Card
    added: bool
    """Whether the game itself was added or replaced."""
    files: tuple[str, ...]
    """Those that a game or supplement gained which was there already."""
    supplements: tuple[str, ...]
    notes: int
    doubts: tuple[Phrase, ...]


def receive(home: Home, path: Path, wishes: Wishes, progress: Progress) -> tuple[Received, ...]:
    with zipped.opened(path, "share") as archive, staging(home) as new:
        theirs = paths.home(new.root.with_name("unpacked"))
        archive.unpack(theirs.root, progress)
        ids = _ids(home, theirs, wishes, path)
        with _turns(home, list(ids.values())), _placing({theirs.root: path, new.root: home.root}):
            _copy_in(home, new, list(ids.values()))
            before = _stamps(new)
            received = [_Arrival(new, theirs, name, wishes._replace(id=id)).taken() for name, id in ids.items()]
            after = _stamps(new)
            swap(home, sorted(name for name in {*before, *after} if before.get(name) != after.get(name)))

    def placed(doubt: Phrase) -> Phrase:
        moved = Phrase.of(lambda lang: doubt[lang].replace(str(new.root), str(home.root)))
        return doubt if moved == doubt else moved

    return tuple(replace(each, doubts=tuple(map(placed, each.doubts))) for each in received)


def _ids(home: Home, theirs: Home, wishes: Wishes, path: Path) -> dict[str, str]:
    """The id that each game of the archive has here."""
    shelf, ids = Shelf(home.games), dict[str, str]()
    for folder in (*supplement_folders(theirs.games), *supplement_folders(theirs.supplements)):
        if (theirs.games / folder.name).is_dir():
            own_games.check_id(id := own_games.id_from(folder.name) if wishes.id is None else wishes.id)
        else:
            id = shelf.named(wishes.id or folder.name).id
        ids[folder.name] = found.id if (found := shelf.with_id(id)) else id
    if len(ids) > 1 and (wishes.id or wishes.title):
        raise KsrError(Fault(msg.SEVERAL_SHARED, str(path)), field="id")
    if not ids or len(set(ids.values())) < len(ids):
        raise KsrError(Fault(msg.DAMAGED_ARCHIVE, str(path)))
    return ids


class _Arrival:
    def __init__(self, home: Home, theirs: Home, name: str, wishes: Wishes) -> None:
        self._home, self._wishes, self._id = home, wishes, str(wishes.id)
        self._game, self._additions = theirs.games / name, theirs.supplements / name
        self._files: list[str] = []
        self._doubts: list[Phrase] = []

    def taken(self) -> Received:
        is_added = self._game.is_dir() and self._take_game()
        folder = Shelf(self._home.games).named(self._id)
        game, added = load_game(folder), list[str]()
        ids = {
            each.name: self._take_supplement(Stack(game, folder, game), each, added)
            for each in supplement_folders(self._additions)
        }
        notes = [replace(n, supplement=ids.get(n.supplement or "", n.supplement)) for n in read_notes(self._additions)]
        fresh = merge_notes(self._home.supplements / self._id, notes) if notes else []
        return Received(game.card, is_added, tuple(self._files), tuple(added), len(fresh), tuple(self._doubts))

    def _take_game(self) -> bool:
        """One with the same rules is the same game, and gains what it lacks."""
        mine = self._home.games / self._id
        differing = _differing(self._game, mine) if mine.is_dir() else ["rules"]
        if "rules" in differing or (differing and self._wishes.replace):
            added = own_games.add(self._home, [self._game], self._wishes, lambda *_: None)
            self._doubts += (*added.doubts, *([msg.OLD_KEPT(id=self._id, path=added.copy)] if added.copy else []))
            return True
        if self._complete(self._game, mine, differing) and (faults := check_game(GameFolder(self._id, mine))[1]):
            raise KsrError(*faults)
        return False

    def _take_supplement(self, bare: Stack, source: Path, added: list[str]) -> str:
        """Gives its id here. Another one of the same id stays, and this one is added beside it."""
        id = own_games.id_from(source.name, "supplement")
        for name in (id if number == 1 else f"{id[:50].strip('-')}-{number}" for number in count(1)):
            mine = self._home.supplements / self._id / name
            differing = _differing(source, mine) if mine.is_dir() else None
            if differing is None or (differing and self._wishes.replace):
                break
            if set(differing) <= {"prepared"}:
                if self._complete(source, mine, differing) and (faults := supplements.faults_in(bare, mine)[1]):
                    raise KsrError(*faults)
                return name
        wishes = Wishes(name, None, self._wishes.replace, self._wishes.discard_edits)
        try:
            laid = supplements.add(self._home, bare, [source], None, wishes, lambda *_: None, lambda *_: None)
        except KsrError as error:
            raise KsrError(*[msg.NOT_BESIDE(id=id, game=self._id)] * (name != id), *error.faults) from None
        self._doubts += (*laid.doubts, *([msg.OLD_KEPT(id=name, path=laid.copy)] if laid.copy else []))
        self._doubts += [msg.ADDED_BESIDE(id=id, new=name, game=self._id)] if name != id else []
        added.append(name)
        return name

    def _complete(self, source: Path, mine: Path, differing: list[str]) -> bool:
        """Whether the user's folder has gained a file."""
        parts = {*_parts(mine), Path(PRISTINE_FILE).stem}
        files = sources.folder_files(source)[0]
        lacking = [name for name in files if not (mine / name).exists() and Path(name).stem not in parts]
        for name in lacking:
            replace_file(mine / name, files[name])
        self._files += lacking
        self._doubts += [msg.YOURS_STAY(id=mine.name, parts=", ".join(differing))] if differing else []
        return bool(lacking)


def _differing(theirs: Path, mine: Path) -> list[str]:
    """The parts that both folders have, in different versions. What the user has edited since adding it is no news."""
    pristine = read_pristine(mine)
    added = pristine.copied or pristine.drafted
    new, old = (_parts(each) for each in (theirs, mine))
    return [part for part, text in new.items() if part in old and text not in (old[part], added.get(part))]


def _parts(folder: Path) -> dict[str, str]:
    files = GameFolder("", folder).files() + GameFolder("", folder).files("prepared")
    return {each.stem: read_text(each, SIZE_LIMIT_MB) for each in files}


def _copy_in(home: Home, new: Home, ids: list[str]) -> None:
    def link(source: str, target: str) -> None:
        """No file is ever changed in place, so the copy may share them."""
        try:
            os.link(os.path.realpath(source), target)
        except OSError:
            shutil.copy2(source, target)

    names = [each for id in ids for each in (f"games/{id}", f"supplements/{id}", f"state/supplements/{id}.json")]
    # A removed game tells whether the notes that it left belong to the new one.
    removed = (last_removed(home.games / id) for id in ids if not (home.games / id).exists())
    for name in (*names, *(each.relative_to(home.root).as_posix() for each in removed if each)):
        source, target = place_of(home, name), place_of(new, name)
        make_folder(target.parent)
        with writing(source):
            if source.is_dir():
                shutil.copytree(source, target, copy_function=link, ignore=shutil.ignore_patterns(".lock"))
            elif source.exists():
                link(str(source), str(target))


def _stamps(home: Home) -> dict[str, set[tuple[Path, int, int]]]:
    """What tells whether each part that may be swapped has changed."""
    return {
        path.relative_to(home.root).as_posix(): {
            (each, each.stat().st_ino, each.stat().st_mtime_ns) for each in (path, *path.rglob("*")) if each.is_file()
        }
        for pattern in _SWAPPED
        for path in home.root.glob(pattern)
    }


@contextmanager
def _turns(home: Home, ids: list[str]) -> Iterator[None]:
    """Nobody else changes what is to be swapped. A folder that was made only for its lock goes again."""

    def drop(folder: Path) -> None:
        with suppress(OSError):
            folder.rmdir()

    with ExitStack() as turns:
        for folder in (home.games, *(home.supplements / id for id in sorted(ids)), home.state / "supplements"):
            for missing in reversed([each for each in (folder, folder.parent) if not each.exists()]):
                make_folder(missing)
                turns.callback(drop, missing)
            if sys.platform != "win32" or folder == home.games:  # Windows cannot move a folder in which a lock is held.
                turns.enter_context(turn_at(folder))
        yield


@contextmanager
def _placing(shown: dict[Path, Path]) -> Iterator[None]:
    """Faults name the archive or the user's own file, and not a folder that is about to go."""
    try:
        yield
    except KsrError as error:
        faults = error.faults
        for real, place in shown.items():
            faults = tuple(replace(f, file=f.file and f.file.replace(str(real), str(place))) for f in faults)
        raise type(error)(*faults) from None
