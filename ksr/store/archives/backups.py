"""Everything that a user has, but for the cache, the model and the assistant's command, to one file and back."""

import os
import re
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ksr.errors import Fault, KsrError
from ksr.files.paths import Home
from ksr.files.reading import reading
from ksr.files.writing import make_folder, turn_at, unique_name, writing
from ksr.games.folder import supplement_folders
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
_PASSING = re.compile(r"\.ksr-\w+\.tmp|\.new-\w+|\.(\w+\.)?lock|\.reserve")
"""What a running ksr has made for the moment."""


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
    names, own = list[str](), os.path.realpath(path)

    def fill(file: BinaryIO) -> None:
        with suppress(OSError):
            Path(file.name).chmod(0o600)  # It holds names, places and notes.
        with steady(home), _turns(home), zipped.packing(file, "backup", path) as add:
            files = [(name, source) for name, source in _files(home) if os.path.realpath(source) != own]
            for done, (name, source) in enumerate(files, 1):
                with reading(Path(source)):
                    try:
                        stream = open(source, "rb")  # noqa: PTH123, SIM115 - no Path for each play
                    except FileNotFoundError:  # A draft that was finished meanwhile.
                        continue
                with stream:
                    add(name, stream, os.fstat(stream.fileno()).st_mtime)
                names.append(name)
                progress(done, len(files))

    write_output(home, path, fill, force=force)
    return _counted(path, names)


def restore(home: Home, path: Path, replace: bool, progress: Callable[[int, int], None]) -> Backup:
    with zipped.opened(path, "backup") as archive, staging(home) as new:
        archive.unpack(new.root, progress)
        if _shares_a_folder(home):
            for switches in (new.root / _SWITCHES).glob("*.json"):
                make_folder(new.supplements)
                with writing(switches):
                    switches.replace(new.supplements / switches.name)
        states = {name for folder in (home.state, new.state) for name in _state_names(home, folder)}
        # Windows cannot move a folder in which a lock is held.
        with ExitStack() if sys.platform == "win32" else _turns(home):
            present = [name for name, _ in _files(home)]
            if not replace and any(not name.startswith("state/") or "/drafts/" in name for name in present):
                counts = _counted(path, present)
                text = msg.HOME_IN_USE(games=counts.games, supplements=counts.supplements, plays=counts.plays)
                raise KsrError(Fault(text), field="replace")
            keep = f".replaced/{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}" if present else None
            swap(home, ["games", "supplements", "sheets", *(f"state/{name}" for name in sorted(states))], keep)
    return _counted(path, archive.files)._replace(copy=home.root / keep if keep else None)


def _turns(home: Home) -> ExitStack:
    """Others wait with their changes. A game is locked before its additions, as everywhere."""
    turns = ExitStack()
    for folder in (home.games, *supplement_folders(home.supplements), home.sheets):
        turns.enter_context(turn_at(folder))
    return turns


def _shares_a_folder(home: Home) -> bool:
    """Whether the switches lie among the supplements, as on macOS and Windows."""
    return home.state == home.supplements.parent


def _state_names(home: Home, folder: Path) -> list[str]:
    stays = (*_STAYS, "supplements") if _shares_a_folder(home) else _STAYS
    return [each.name for each in _listing(folder) if _STATE_NAME.fullmatch(each.name) and each.name not in stays]


def _files(home: Home) -> Iterator[tuple[str, str]]:
    """Each file's name in a backup, and its path."""
    for name in _state_names(home, home.state):
        yield from _below(f"state/{name}", str(home.state / name))
    for name, path in _below("supplements", str(home.supplements)):
        is_switches = _shares_a_folder(home) and re.fullmatch(r"supplements/[^/]+\.json", name)
        yield f"state/{name}" if is_switches else name, path
    yield from _below("games", str(home.games))
    yield from _below("sheets", str(home.sheets))


def _below(name: str, path: str, above: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """A link is followed, because its target will not be there on another computer. One that leads back up is not."""
    if os.path.isfile(path):  # noqa: PTH113 - no Path for each play
        yield name, path
    elif (real := os.path.realpath(path)) not in above:
        for entry in _listing(Path(path)):
            if not _PASSING.fullmatch(entry.name):
                yield from _below(f"{name}/{entry.name}", entry.path, (*above, real))


def _listing(folder: Path) -> list[os.DirEntry[str]]:
    """One that cannot be read is an error: a backup must not lack anything unnoticed."""
    with reading(folder), suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        return sorted(entries, key=lambda entry: entry.name)
    return []


def _counted(path: Path, names: Collection[str]) -> Backup:
    forms = (r"games/[^./][^/]*/", r"supplements/[^./][^/]*/[^./][^/]*/", r"sheets/[^./][^/]*\.yaml$")
    games, supplements, plays = ({found[0] for name in names if (found := re.match(form, name))} for form in forms)
    return Backup(path, len(games), len(supplements), len(plays))
