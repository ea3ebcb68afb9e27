"""Score sheets that are still being entered.

Each scoring writes its whole state to a file of its own, and takes up a draft by renaming it. So two at once
need no lock: if one takes the other's file, the other writes it anew at its next entry.
"""

import zlib
from contextlib import suppress
from pathlib import Path

from ksr.errors import StorageError
from ksr.files.paths import Home
from ksr.files.writing import make_folder, replace_file, unique_name
from ksr.spelling import slug

PAD = "pad+"
"""Begins the name of the folder for a game that is not on the shelf. No game's id can."""
_RESERVE_BYTES = 64 * 1024


class Draft:
    def __init__(self, home: Home, game: str) -> None:
        self.path = _root(home) / game / f"{unique_name()}.yaml"
        self._reserve = _root(home) / ".reserve"
        self._started = False

    def take_over(self, earlier: Path) -> None:
        with suppress(OSError):  # On a read-only disk it stays, and is offered again.
            earlier.replace(self.path)

    def save(self, text: str) -> None:
        try:
            self._write(text)
        except StorageError:
            self._release_reserve()
            self._write(text)
        else:
            if not self._started:
                # Space to give back if the disk fills up in the middle of the scoring.
                with suppress(OSError):
                    self._reserve.write_bytes(b"\xff" * _RESERVE_BYTES)
        self._started = True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _write(self, text: str) -> None:
        make_folder(self.path.parent)
        replace_file(self.path, text.encode())

    def _release_reserve(self) -> None:
        with suppress(OSError):
            self._reserve.unlink()


def pad_folder(pad_id: str) -> str:
    """What stands for the game in this module. A title may have any characters, and a folder's name may not."""
    return f"{PAD}{slug(pad_id)[:40]}-{zlib.crc32(pad_id.encode()):08x}"


def unfinished(home: Home, game: str | None = None) -> list[Path]:
    """The drafts of one game, or of all, newest first. Each lies in a folder named after its game."""
    found = {}
    with suppress(OSError):  # A folder that cannot be read has nothing to offer.
        for path in (_root(home) / game).glob("*.yaml") if game else _root(home).glob("*/*.yaml"):
            with suppress(OSError):
                found[path] = path.stat().st_mtime_ns
    return sorted(found, key=found.__getitem__, reverse=True)


def unfinished_games(home: Home) -> list[str]:
    """The ids of the games that have a draft, by the newest."""
    return list(dict.fromkeys(draft.parent.name for draft in unfinished(home)))


def set_aside(draft: Path) -> Path:
    """Stop offering a draft, without destroying it. Where it is now."""
    target = draft.parent / "set-aside" / draft.name
    try:
        target.parent.mkdir(exist_ok=True)
        return draft.replace(target)
    except OSError:
        return draft


def _root(home: Home) -> Path:
    return home.state / "drafts"
