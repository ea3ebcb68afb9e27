"""Changing a game's notes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.writing import make_folder, replace_file, turn_at
from ksr.games.folder import FORMATS, GameFolder
from ksr.games.model import Note
from ksr.games.notes import NOTE_LIMIT, read_notes
from ksr.messages import supplements as msg
from ksr.sheets.state import tidy


@contextmanager
def changing_notes(additions: Path) -> Iterator[dict[int, Note]]:
    """The notes by their numbers, written back afterwards. A file with a fault is refused, never overwritten."""
    make_folder(additions)
    with turn_at(additions):
        notes = {note.number: note for note in read_notes(additions)}
        yield notes
        listed = [{key: value for key, value in asdict(note).items() if value} for note in notes.values()]
        path = next(iter(GameFolder("", additions).files("notes")), additions / "notes.yaml")
        replace_file(path, dump({"format": FORMATS["notes"].version, "notes": listed}).encode())


def checked_text(text: str) -> str:
    line = tidy(text)
    if not line:
        raise KsrError(msg.EMPTY_NOTE)
    if len(line) > NOTE_LIMIT:
        raise KsrError(msg.NOTE_TOO_LONG(length=len(line), limit=NOTE_LIMIT))
    return line
