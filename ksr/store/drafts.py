"""Scorings that are still being entered.

Each is a file named by its id. Whoever works on it holds the system's lock on a file beside it, which ends with its
holder however that ends.
"""

import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ksr.errors import ConflictError, StorageError, UnknownNameError
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.files.writing import make_folder, replace_file, unique_name
from ksr.messages import scoring as msg
from ksr.spelling import shortened, slug

if TYPE_CHECKING:
    from filelock import BaseFileLock

PAD = "pad+"
"""Begins the name of the folder for a game that is not on the shelf. No game's id can."""
_RESERVE_BYTES = 64 * 1024
_LIMIT_MB = 50
_GLANCE = 1.0
"""Seconds to wait for a lock, which someone may be holding only to see whether it is free."""


class Draft:
    def __init__(self, home: Home, game: str, id: str | None = None) -> None:
        self.id = id or unique_name() + unique_name()
        self.path = _root(home) / game / f"{self.id}.yaml"
        self._reserve = _root(home) / ".reserve"
        self._lock: BaseFileLock | None = None
        self._has_reserve = self._was_given_up = False

    @classmethod
    def taken(cls, home: Home, game: str, id: str) -> "Draft":
        draft = cls(home, game, id)
        if draft.path in (_root(home) / game).glob("*.yaml"):
            draft.hold()
            if draft.path.exists():
                return draft
            draft.release()
        raise UnknownNameError(msg.NO_SUCH_SCORING(id=shortened(id)), field="id")

    def hold(self) -> None:
        """Before any change. Where no lock can be made, no draft can be written either."""
        if self._was_given_up:
            raise ConflictError(msg.SCORING_CLOSED)
        if self._lock is None:
            with suppress(StorageError, OSError, NotImplementedError):
                make_folder(self.path.parent)
                _lock_file(self.path).touch()
                if (lock := _locked(self.path, _GLANCE)) is None:
                    raise ConflictError(msg.SCORING_IN_USE, field="id")
                self._lock = lock

    def release(self) -> None:
        """For good."""
        self._was_given_up = True
        self._unlock()

    def text(self) -> str:
        return read_text(self.path, _LIMIT_MB)

    def save(self, text: str) -> None:
        try:
            self._write(text)
        except StorageError:
            with suppress(OSError):
                self._reserve.unlink()
            self._write(text)
        else:
            if not self._has_reserve:  # Space to give back if the disk fills up in the middle of the scoring.
                with suppress(OSError):
                    self._reserve.write_bytes(b"\xff" * _RESERVE_BYTES)
        self._has_reserve = True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self._unlock()

    def set_aside(self) -> Path:
        """Stop offering it, without destroying it. Where it is now."""
        place = self.path
        with suppress(OSError, StorageError):
            make_folder(place.parent / "set-aside")
            place = place.replace(place.parent / "set-aside" / place.name)
        self.release()
        return place

    def _write(self, text: str) -> None:
        make_folder(self.path.parent)
        replace_file(self.path, text.encode())

    def _unlock(self) -> None:
        """The lock's file goes only after the draft, so that two can never lock different files for one draft."""
        lock, self._lock = self._lock, None
        if lock:
            lock.release()
            with suppress(OSError):
                if not self.path.exists():
                    _lock_file(self.path).unlink()


def pad_folder(pad_id: str) -> str:
    """What stands for the game in this module. A title may have any characters, and a folder's name may not."""
    return f"{PAD}{slug(pad_id)[:40]}-{zlib.crc32(pad_id.encode()):08x}"


def unfinished(home: Home, game: str | None = None) -> dict[Path, datetime]:
    """The drafts that nobody is using, newest first, each in a folder named after its game, and when they changed."""
    found = {}
    with suppress(OSError):  # A folder that cannot be read has nothing to offer.
        for path in (_root(home) / game).glob("*.yaml") if game else _root(home).glob("*/*.yaml"):
            with suppress(OSError):
                if _is_free(path):
                    found[path] = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    return dict(sorted(found.items(), key=lambda each: each[1], reverse=True))


def _is_free(draft: Path) -> bool:
    with suppress(OSError, NotImplementedError):
        if _lock_file(draft).exists():
            if (lock := _locked(draft, _GLANCE / 20)) is None:
                return False
            lock.release()
    return True


def _locked(draft: Path, seconds: float) -> "BaseFileLock | None":
    from filelock import FileLock, Timeout

    lock = FileLock(_lock_file(draft), thread_local=False)
    try:
        lock.acquire(seconds, poll_interval=0.005)
    except Timeout:
        return None
    return lock


def _lock_file(draft: Path) -> Path:
    return draft.with_name(f".{draft.stem}.lock")


def _root(home: Home) -> Path:
    return home.state / "drafts"
