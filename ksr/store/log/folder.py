"""The folder of plays. Each is a file named by an id, which never changes and is never given out again."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from ksr.errors import StorageError, UnknownNameError
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.files.writing import create_file, make_folder, replace_file, turn_at, unique_name, writing
from ksr.messages import log as msg
from ksr.spelling import shortened
from ksr.store.memos import MemoFormat, read_memo, write_memo

SIZE_LIMIT_MB = 50

_LAST_ID = MemoFormat()
_SUFFIX = ".yaml"
_SHORTEST_EDIT = 5
"""Seconds. The files of a folder that was copied differ by less."""


class PlayFolder:
    """Each job has one of its own, because it knows whether it is in a turn."""

    def __init__(self, home: Home) -> None:
        self.home, self.root, self._in_turn = home, home.sheets, False
        self._deleted = self.root / ".removed"
        self._last_id = self.root / ".last-id.json"

    def ids(self) -> list[str]:
        """In the order they were given out. A file that the user put there counts under its name."""
        try:
            names = os.listdir(self.root)  # noqa: PTH208 - no Path per play
        except OSError:
            return []
        ids = [name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX) and not name.startswith(".")]
        return sorted(ids, key=lambda id: (_number(id), id))

    def file(self, id: str) -> str:
        return f"{self.root}{os.sep}{id}{_SUFFIX}"

    def require(self, id: str) -> None:
        if id not in self.ids():
            raise UnknownNameError(msg.NO_SUCH_PLAY(id=shortened(id)), field="id")

    def text(self, id: str) -> str:
        return read_text(Path(self.file(id)), SIZE_LIMIT_MB)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The methods below change the folder, and are for use within a turn."""
        make_folder(self.root)
        with nullcontext() if (nested := self._in_turn) else turn_at(self.root):
            self._in_turn = True
            try:
                yield
            finally:
                self._in_turn = nested

    def new_ids(self) -> Iterator[str]:
        number = max(self._highest(), self._remembered())
        while True:
            number += 1
            yield str(number)

    def create(self, text: str, ids: Iterator[str]) -> str:
        return next(id for id in ids if create_file(Path(self.file(id)), text.encode()))

    def replace(self, id: str, text: str) -> None:
        replace_file(Path(self.file(id)), text.encode())

    def remember_ids(self, unscored: Collection[str] | None = None) -> None:
        """Note the highest id, so that it stays used when someone deletes its file.

        `unscored` are the files that have never had a result. Any other that lacks one has been cut off.
        """
        memo = read_memo(self._last_id, _LAST_ID)
        new = {**memo, "id": max(self._highest(), self._remembered())}
        if memo and not memo.keys() & {"unscored", "resaved"}:
            new |= {"resaved": self._younger_than_their_successors()}
        if unscored is not None:
            named = [id for id in self.ids() if not _number(id) and id not in unscored]
            new |= {"unscored": sorted(unscored), "named": named}
        if new != memo:
            with suppress(StorageError):  # The play itself is saved, and the next look at the log tries again.
                write_memo(self._last_id, _LAST_ID, new)

    def scored_ids(self) -> set[str]:
        """Those whose file had a result when the log was last read."""
        memo, last = read_memo(self._last_id, _LAST_ID), self._remembered()
        named, unscored = (each if isinstance(each := memo.get(key), list) else [] for key in ("named", "unscored"))
        return {id for id in self.ids() if (0 < _number(id) <= last or id in named) and id not in unscored}

    def resaved_ids(self) -> list[str]:
        """Those whose file was saved again under release 0.2.0, which kept no other trace of an edit by hand."""
        self.remember_ids()
        return ids if isinstance(ids := read_memo(self._last_id, _LAST_ID).get("resaved"), list) else []

    def knows_unscored(self) -> bool:
        """Release 0.2.0 did not note the files that it left without a result because their game was gone."""
        return "unscored" in read_memo(self._last_id, _LAST_ID)

    def put_away(self, id: str) -> Path:
        """Take a play out of the log. Where its file is kept."""
        self.remember_ids()
        with writing(path := Path(self.file(id))):
            return path.rename(self.place_for_copy(id))

    def place_for_copy(self, id: str) -> Path:
        make_folder(self._deleted)
        copy = self._deleted / f"{id}{_SUFFIX}"
        return copy.with_stem(f"{id}-{unique_name()}") if copy.exists() else copy

    def deleted(self) -> list[Path]:
        return sorted(self._deleted.glob(f"*{_SUFFIX}"))

    def _younger_than_their_successors(self) -> list[str]:
        """Files are written in the order of their ids, and the highest id is noted last."""
        ids = []
        with suppress(OSError):
            written = self._last_id.stat().st_mtime
            for id in reversed([id for id in self.ids() if 0 < _number(id) <= self._remembered()]):
                saved = Path(self.file(id)).stat().st_mtime
                ids += [id] if saved > written + _SHORTEST_EDIT else []
                written = min(written, saved)
        return ids

    def _highest(self) -> int:
        return max(map(_number, [*self.ids(), *(path.stem for path in self.deleted())]), default=0)

    def _remembered(self) -> int:
        number = read_memo(self._last_id, _LAST_ID).get("id")
        return number if isinstance(number, int) else 0


def _number(name: str) -> int:
    return int(name) if name.isascii() and name.isdigit() else 0
