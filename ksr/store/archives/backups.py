"""Everything that a user has, but for the cache, the model and the assistant's command, to one file and back."""

import os
import re
import sys
import time
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ksr.errors import Fault, KsrError
from ksr.files.paths import Home
from ksr.files.reading import reading
from ksr.files.writing import make_folder, turn_at, unique_name, writing
from ksr.messages import archives as msg
from ksr.store import assistant_setting
from ksr.store.archives import zipped
from ksr.store.archives.swapping import staging, steady, swap
from ksr.store.outputs import write_output

_STATE_NAME = re.compile(r"[a-z][a-z0-9._-]*[a-z0-9]")
"""No other spelling of a name that stays behind gets through, on a disk that ignores letter case."""
_STAYS = (assistant_setting.FILE, "games", "sheets", "cache", "model")
"""On macOS and Windows, `state` is the folder that holds the others."""
_SWITCHES = "state/supplements"
_PASSING = re.compile(r"\.ksr-\w+\.tmp|\.new-\w+|\.(\w+\.)?lock|\.reserve|\.#.+")
"""What a running ksr or an editor has made for the moment."""


class Backup(NamedTuple):
    path: Path
    games: int
    """The user's own."""
    supplements: int
    plays: int
    copy: Path | None = None
    """After a restore, the folder in which everything that made way is kept."""


def back_up(home: Home, path: Path, force: bool, progress: Callable[[int, int], None]) -> Backup:
    zipped.check_suffix(path)
    names: list[str] = []

    def fill(file: BinaryIO) -> None:
        with suppress(OSError):
            Path(file.name).chmod(0o600)  # It holds names, places and notes.
        with steady(home), _turns(home), zipped.packing(file, "backup", path) as add, closing(_files(home)) as files:
            total = sum(1 for _ in _files(home))
            for name, source in files:
                if name.endswith(path.name) and os.path.realpath(source) == os.path.realpath(path):
                    continue
                with reading(Path(source)):
                    try:
                        stream = open(source, "rb")  # noqa: PTH123, SIM115 - no Path for each play
                    except FileNotFoundError:
                        if Path(source).is_symlink():
                            raise KsrError(Fault(msg.BROKEN_LINK, source)) from None
                        continue  # A draft that was finished meanwhile.
                with stream:
                    add(name, stream, os.fstat(stream.fileno()).st_mtime)
                names.append(name)
                progress(len(names), max(total, len(names)))

    write_output(home, path, fill, force=force)
    return _counted(path, names)


def restore(home: Home, path: Path, replace: bool, progress: Callable[[int, int], None]) -> Backup:
    with zipped.opened(path, "backup") as archive, staging(home) as new:
        _check_free(home, replace)  # Before a long unpacking, and again after it.
        archive.unpack(new.root, progress)
        if _shares_a_folder(home):
            for switches in (new.root / _SWITCHES).glob("*.json"):
                make_folder(new.supplements)
                with writing(switches):
                    switches.replace(new.supplements / switches.name)
        states = {name for folder in (home.state, new.state) for name in _state_names(home, folder)}
        # Windows cannot move a folder in which a lock is held.
        with nullcontext() if sys.platform == "win32" else _turns(home):
            is_empty = _check_free(home, replace)
            keep = None if is_empty else f".replaced/{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}"
            swap(home, ["games", "supplements", "sheets", *(f"state/{name}" for name in sorted(states))], keep)
    return _counted(path, archive.files)._replace(copy=home.root / keep if keep else None)


def _check_free(home: Home, replace: bool) -> bool:
    """Settings alone make way without a question. Gives whether there is nothing at all."""
    present = [name for name, _ in _files(home)]
    if not replace and any(not name.startswith("state/") or "/drafts/" in name for name in present):
        counts = _counted(home.root, present)
        text = msg.HOME_IN_USE(games=counts.games, supplements=counts.supplements, plays=counts.plays)
        raise KsrError(text, field="replace")
    return not present


@contextmanager
def _turns(home: Home) -> Iterator[None]:
    """Others wait with their changes to the shelf and the log."""
    with turn_at(home.games), turn_at(home.sheets):
        yield


def _shares_a_folder(home: Home) -> bool:
    """Whether the switches lie among the supplements, as on macOS and Windows."""
    return home.state == home.supplements.parent


def _state_names(home: Home, folder: Path) -> list[str]:
    stays = (*_STAYS, "supplements") if _shares_a_folder(home) else _STAYS
    return [each.name for each in _listing(folder) if _STATE_NAME.fullmatch(each.name) and each.name not in stays]


def _files(home: Home) -> Generator[tuple[str, str], None, None]:
    """Each file's name in a backup, and its path. A game's additions are locked while their files are given."""
    for name in _state_names(home, home.state):
        yield from _below(f"state/{name}", str(home.state / name))
    if not home.supplements.exists():  # It may be a link that leads nowhere.
        yield from _below("supplements", str(home.supplements))
    for entry in _listing(home.supplements):
        top = _SWITCHES if _shares_a_folder(home) and entry.name.endswith(".json") else "supplements"
        with turn_at(Path(entry.path)) if entry.is_dir() else nullcontext():
            yield from _below(f"{top}/{entry.name}", entry.path)
    yield from _below("games", str(home.games))
    yield from _below("sheets", str(home.sheets))


def _below(name: str, path: str, above: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """A link is followed, because its target will not be there on another computer. One that leads back up is not."""
    if os.path.isfile(path) or (os.path.lexists(path) and not os.path.exists(path)):  # noqa: PTH110, PTH113
        yield name, path
    elif (real := os.path.realpath(path)) not in above:
        for entry in _listing(Path(path)):
            yield from _below(f"{name}/{entry.name}", entry.path, (*above, real))


def _listing(folder: Path) -> list[os.DirEntry[str]]:
    """One that cannot be read is an error: a backup must not lack anything unnoticed."""
    with reading(folder), suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        return sorted((each for each in entries if not _PASSING.fullmatch(each.name)), key=lambda entry: entry.name)
    return []


def _counted(path: Path, names: Collection[str]) -> Backup:
    forms = (r"games/[^./][^/]*/", r"supplements/[^./][^/]*/[^./][^/]*/", r"sheets/[^./][^/]*\.yaml$")
    games, supplements, plays = ({found[0] for name in names if (found := re.match(form, name))} for form in forms)
    return Backup(path, len(games), len(supplements), len(plays))
