"""Small JSON files that ksr keeps for itself. JSON, because a question cannot afford to load PyYAML."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.reading import FORMAT, read_text
from ksr.files.writing import make_folder, replace_file, writing


def read_note(path: Path) -> dict[str, object]:
    """The note. One that is absent, damaged or of a later format is empty: none is worth stopping a command for."""
    with suppress(KsrError, OSError, ValueError, RecursionError):
        note = json.loads(read_text(path, limit_mb=1)) if path.is_file() else None
        if isinstance(note, dict) and note.get("format", FORMAT) == FORMAT:
            return note
    return {}


def write_note(path: Path, note: Mapping[str, object]) -> None:
    make_folder(path.parent)
    replace_file(path, json.dumps({"format": FORMAT, **note}).encode() + b"\n")


def drop_note(path: Path) -> None:
    """Unlike writing an empty one, this works on a full disk."""
    with writing(path):
        path.unlink(missing_ok=True)
