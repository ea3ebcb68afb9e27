"""The files that spare the search from reading a game again. Any of them may be missing, stale or damaged."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ksr.errors import StorageError
from ksr.files.paths import bundled
from ksr.files.reading import MB
from ksr.games.folder import SIZE_LIMIT_MB, SUFFIXES, GameFolder
from ksr.phrases import LANGUAGES
from ksr.version import __version__

LEXICON = "lexicon"
_INDEX = ".index"
_CODE = Path(__file__).parent


def index_name(game: str) -> str:
    return game + _INDEX


def engine_stamp() -> bytes:
    """Changes with the search's code and word lists. The loader and Whoosh count only through ksr's version."""
    lists = bundled("index")
    files = [*_files(_CODE, ".py"), *_files(_CODE.parent / "games", "entries.py"), *_files(lists, ".txt")]
    files += _files(_CODE.parent, ("sentences.py", "pointers.py"))
    files += [file for lang in LANGUAGES for file in _files(lists / lang, ".txt")]
    return f"{__version__} {sys.implementation.cache_tag} {_checksum(files)}".encode()


def game_stamp(folder: GameFolder) -> bytes:
    """Taken from the contents, because an edit can leave a file's size and time as they were."""
    endings = (*SUFFIXES, ".json", ".yaml.txt", ".yml.txt")
    sums = [_checksum(_files(directory, endings)) for directory in folder.directories]
    names = [directory.name for directory in folder.directories]
    return ascii([*zip(names, sums, strict=True)]).encode()


def _files(folder: Path, endings: str | tuple[str, ...]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            found = [entry for entry in entries if entry.name.lower().endswith(endings) and entry.is_file()]
    except OSError:
        return []
    return sorted(found, key=lambda entry: entry.name)


def _checksum(files: Iterable[os.DirEntry[str]]) -> str:
    checksum = size = 0
    for file in files:
        # A file that cannot be read changes the sum, and the loader then says what is wrong with it.
        with suppress(OSError), open(file, "rb", buffering=0) as stream:  # noqa: PTH123 - no Path per file
            data = stream.read(min(file.stat().st_size, SIZE_LIMIT_MB * MB) + 1)
            checksum = zlib.crc32(data, zlib.crc32(os.fsencode(file.name), checksum))
            size += len(data)
    return f"{checksum:08x}-{size}"


class CacheError(StorageError):
    """The cache could not be written."""


class Cache:
    """Each file holds a stamp, a checksum and plain data, and is replaced in one step."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, name: str, stamp: bytes) -> Any:
        """The data, or None unless the file is whole and has that stamp."""
        try:
            with (self._folder / name).open("rb") as file:
                head = file.readline(len(stamp) + 20)
                body = file.read() if head.startswith(stamp) else b""
        except OSError:
            return None
        # Whoosh answers wrongly from some damaged files, without any error.
        return marshal.loads(body) if body and head == _head(stamp, body) else None

    def save(self, name: str, stamp: bytes, data: Any) -> None:
        from ksr.files.writing import make_folder, replace_file

        body = marshal.dumps(data)
        try:
            make_folder(self._folder)
            replace_file(self._folder / name, _head(stamp, body) + body)
        except StorageError as error:
            raise CacheError(*error.faults) from error

    def fetch(self, name: str, stamp: bytes, make: Callable[[], Any]) -> Any:
        """The data, made anew if need be and kept if the folder allows it. A question is answered either way."""
        if (data := self.load(name, stamp)) is None:
            data = make()
            with suppress(CacheError):
                self.save(name, stamp, data)
        return data

    def sweep(self, games: Collection[str]) -> None:
        """Delete the indexes of all other games, and what an interrupted write left."""
        kept = set(map(index_name, games))
        for file in _files(self._folder, (_INDEX, ".tmp")):
            if file.name not in kept:
                with suppress(OSError):
                    Path(file).unlink()


def _head(stamp: bytes, body: bytes) -> bytes:
    return b"%s %08x\n" % (stamp, zlib.crc32(body))
