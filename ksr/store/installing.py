"""Putting the folder of a game or supplement in its place, and taking it away. No folder is ever destroyed."""

import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_bytes, read_text
from ksr.files.writing import make_folder, replace_file, turn_at, unique_name, writing
from ksr.games.folder import PREPARED_FILE, SIZE_LIMIT_MB, GameFolder
from ksr.games.pristine import PRISTINE_FILE
from ksr.importing.side_files import PDF_LIMIT_MB
from ksr.messages import replacing as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened
from ksr.store.edits import Edits, edits_in, joined_preparations, parts_of, with_keys
from ksr.store.sources import SIDE_FILES, Delivery

_REMOVED = ".removed"
_STAGED = ".new-"
_ABANDONED = 24 * 60 * 60
"""Seconds. A file system may have no locks, so a younger folder could be in use."""


class Installed(NamedTuple):
    copy: Path | None
    """Where the folder that made way is kept."""
    doubts: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Installer:
    """Makes the folder `path` wholly or not at all. Its caller holds the turn at the folder above."""

    path: Path
    source: Delivery
    heading: str
    """The part that holds the title."""
    chosen: Mapping[str, object]
    """The keys of that part that the user has just given."""
    faults_in: Callable[[Path], list[Fault]]
    """Checks the files, which are in a hidden folder until they pass."""

    def install(self, old: Path | None, *, discard_edits: bool) -> Installed:
        """`old` is the folder that this one follows, on the shelf or removed. The owner's work in it goes on."""
        staged = self.path.parent / f"{_STAGED}{unique_name()}"
        for left_over in self.path.parent.glob(f"{_STAGED}*"):  # By a ksr that was killed.
            with suppress(OSError):
                if left_over.stat().st_mtime < time.time() - _ABANDONED:
                    shutil.rmtree(left_over)
        try:
            make_folder(staged)
            for name, data in {**self.source.files, PRISTINE_FILE: self.source.pristine.packed()}.items():
                replace_file(staged / name, data)
            carried, left = self._carry_over(old, staged, discard_edits) if old else ([], [])
            if self.chosen:
                text = parts_of({path.name: path.read_bytes() for path in GameFolder("", staged).files(self.heading)})
                _put(staged, self.heading, with_keys(text[self.heading], self.chosen))
            if faults := self.faults_in(staged):
                faults = [_placed(fault, staged, old or self.path) for fault in faults]
                raise KsrError(*[msg.EDITS_IN_THE_WAY(id=self.path.name)] * bool(old), *faults)
            with writing(self.path):
                copy = _swap(staged, self.path, old if old and old.parent == self.path.parent else None) or old
        finally:
            shutil.rmtree(staged, ignore_errors=True)
        doubts = [msg.CARRIED_OVER(names=shortened(", ".join(carried), 200))] if carried else []
        doubts += [msg.NOT_CARRIED_OVER(name=name, path=str(copy / name)) for name in left if copy]
        return Installed(copy, (*self.source.doubts, *doubts))

    def _carry_over(self, old: Path, staged: Path, discard_edits: bool) -> tuple[list[str], list[str]]:
        """The names of the files that were carried over, and of the owner's own that were not."""
        new, names = parts_of(self.source.files), {path.stem: path.name for path in GameFolder("", old).files()}
        edits = edits_in(old, new, is_import=self.source.is_import)
        if discard_edits:  # An import has nothing to put in the place of a sheet, say.
            edits = Edits(own=edits.own if self.source.is_import else {})
        if edits.stuck:
            raise KsrError(msg.EDITS_IN_THE_WAY(id=self.path.name), *edits.stuck)
        carried, left = [], []
        for part, text in {**edits.changed, **edits.own}.items():
            _put(staged, part, text)
            if discard_edits and self.faults_in(staged):
                _put(staged, part, new.get(part))
                left.append(names[part])
            elif part in names and part != "supplement":
                carried.append(names[part])
        taken = {*SIDE_FILES, *self.source.files, *names.values()}
        for path in sorted(old.iterdir()):
            is_wanted = path.name == PREPARED_FILE or not (discard_edits or path.name.startswith("."))
            if is_wanted and path.name not in taken and path.is_file():
                replace_file(staged / path.name, read_bytes(path, PDF_LIMIT_MB))
        if PREPARED_FILE in self.source.files and (old / PREPARED_FILE).is_file() and not discard_edits:
            texts = (read_text(folder / PREPARED_FILE, SIZE_LIMIT_MB) for folder in (old, staged))
            replace_file(staged / PREPARED_FILE, joined_preparations(*texts).encode())
        return carried, left


def put_away(folder: Path) -> Path:
    """Take a folder off the shelf. Where it is kept."""
    with turn_at(folder.parent), writing(folder):
        return folder.rename(_place_to_keep(folder))


def last_removed(path: Path) -> Path | None:
    """The folder that was last at `path`. It may have been replaced by a ksr that was killed before it had done."""
    places = (place for place in (path.parent / _REMOVED).glob("*") if (place / path.name).is_dir())
    place = max(places, key=lambda each: (each.name[:10], each.stat().st_mtime_ns), default=None)
    return place and place / path.name


def _put(folder: Path, part: str, text: str | None) -> None:
    with writing(folder):
        for path in GameFolder("", folder).files(part):
            path.unlink()
    if text is not None:
        replace_file(folder / f"{part}.yaml", text.encode())


def _placed(fault: Fault, staged: Path, shown: Path) -> Fault:
    return replace(fault, file=fault.file and fault.file.replace(str(staged), str(shown)))


def _place_to_keep(folder: Path) -> Path:
    """The folder keeps its name there, so that adding it again gives the game its old id."""
    place = folder.parent / _REMOVED / f"{time.strftime('%Y-%m-%d')}-{unique_name()[:6]}"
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
