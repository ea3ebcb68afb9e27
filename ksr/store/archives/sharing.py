"""Games with their preparation, supplements and notes, packed for someone else."""

import io
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.paths import Home
from ksr.files.writing import turn_at
from ksr.games.folder import FORMATS, PREPARED_FILE, GameFolder, supplement_folders
from ksr.games.notes import read_notes
from ksr.importing.side_files import PDF_FILE, PLACES_FILE
from ksr.messages import archives as msg
from ksr.store.archives import zipped
from ksr.store.notes import note_fields
from ksr.store.outputs import write_output
from ksr.store.sources import folder_files


@dataclass(frozen=True, slots=True)
class SharedGame:
    id: str
    built_in: bool
    """Then only the additions are in the archive."""
    prepared: bool
    supplements: tuple[str, ...]
    notes: int


class Shared(NamedTuple):
    path: Path
    games: tuple[SharedGame, ...]
    pdfs: tuple[str, ...]
    """The games and supplements, as `mombasa/faq`, whose PDF is in the archive."""


def share(home: Home, folders: Sequence[GameFolder], path: Path, pdf: bool, force: bool) -> Shared:
    zipped.check_suffix(path)
    if not folders:
        raise KsrError(msg.NO_GAME_TO_SHARE, field="games")
    names: list[str] = []

    def fill(file: BinaryIO) -> None:
        with turn_at(home.games), zipped.packing(file, "share", path) as add:
            for folder in folders:
                count = len(names)
                for name, data in _files(home, folder):
                    if pdf or not name.endswith((f"/{PDF_FILE}", f"/{PLACES_FILE}")):
                        add(name, io.BytesIO(data), time.time())
                        names.append(name)
                if len(names) == count:
                    raise KsrError(msg.NOTHING_TO_SHARE(id=folder.id), field="games")

    def summary(folder: GameFolder) -> SharedGame:
        additions = home.supplements / folder.id
        is_prepared = any(name.split("/")[1] == folder.id and name.endswith(PREPARED_FILE) for name in names)
        supplements = tuple(each.name for each in supplement_folders(additions))
        return SharedGame(folder.id, folder.built_in, is_prepared, supplements, len(read_notes(additions)))

    write_output(home, path, fill, force=force)
    pdfs = (name.partition("/")[2].rpartition("/")[0] for name in names if name.endswith(PDF_FILE))
    return Shared(path, tuple(map(summary, folders)), tuple(pdfs))


def _files(home: Home, folder: GameFolder) -> Iterator[tuple[str, bytes]]:
    """Only what adding a folder takes. Of the notes, the owner's remarks in their file stay at home."""
    additions = home.supplements / folder.id
    with turn_at(additions):
        places = {f"supplements/{folder.id}/{each.name}": each for each in supplement_folders(additions)}
        for place, source in (places if folder.built_in else {f"games/{folder.id}": folder.path, **places}).items():
            yield from ((f"{place}/{name}", data) for name, data in folder_files(source)[0].items())
        if notes := read_notes(additions):
            written = {"format": FORMATS["notes"].version, "notes": list(map(note_fields, notes))}
            yield f"supplements/{folder.id}/notes.yaml", dump(written).encode()
