"""Changing a game's notes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.editing import Stanza, YamlList
from ksr.files.reading import read_text
from ksr.files.writing import make_folder, replace_file, turn_at
from ksr.games.folder import FORMATS, SIZE_LIMIT_MB, GameFolder
from ksr.games.model import Note
from ksr.games.notes import NOTE_LIMIT, read_notes
from ksr.messages import supplements as msg
from ksr.sheets.state import tidy


@contextmanager
def changing_notes(additions: Path) -> Iterator[dict[int, Note]]:
    """The notes by their numbers, written back afterwards. A file with a fault is refused, never overwritten."""
    make_folder(additions)
    with turn_at(additions):
        before = read_notes(additions)
        path = next(iter(GameFolder("", additions).files("notes")), additions / "notes.yaml")
        listing = YamlList.read(read_text(path, SIZE_LIMIT_MB) if path.exists() else "", str(path), "notes")
        notes = {note.number: note for note in before}
        yield notes
        items = {note.number: item for note, item in zip(before, listing.items, strict=True)}
        for note in notes.values():
            item = items.get(note.number, Stanza({}))
            if "number" not in item.fields or note not in before:  # Without its number, a note would change it.
                items[note.number] = item.changed(note_fields(note))
        head = listing.head.changed({**listing.head.fields, "format": FORMATS["notes"].version})
        listing = replace(listing, head=head, items=tuple(items.values()))
        for place in reversed([place for place, number in enumerate(items) if number not in notes]):
            listing = listing.without(place)
        replace_file(path, listing.text().encode())


def note_fields(note: Note) -> dict[str, object]:
    return {key: value for key, value in asdict(note).items() if value}


def merge_notes(additions: Path, incoming: Iterable[Note]) -> list[Note]:
    """Add those that are not there yet. Gives them, with their new numbers."""
    with changing_notes(additions) as notes:
        known, last = {replace(note, number=0) for note in notes.values()}, max(notes, default=0)
        fresh = (note for note in dict.fromkeys(replace(each, number=0) for each in incoming) if note not in known)
        added = [replace(note, number=number) for number, note in enumerate(fresh, last + 1)]
        notes.update((note.number, note) for note in added)
    return added


def checked_text(text: str) -> str:
    line = tidy(text)
    if not line:
        raise KsrError(msg.EMPTY_NOTE)
    if len(line) > NOTE_LIMIT:
        raise KsrError(msg.NOTE_TOO_LONG(length=len(line), limit=NOTE_LIMIT))
    return line
