"""Small JSON files that ksr keeps for itself. JSON, because a question cannot afford to load PyYAML."""

import json
from collections.abc import Mapping
from pathlib import Path

from ksr.errors import Fault, StorageError
from ksr.files.reading import FORMAT, check_format, read_text
from ksr.files.writing import make_folder, replace_file
from ksr.messages import store as msg


def read_note(path: Path) -> dict[str, object]:
    """The note, which is empty if there is none."""
    if not path.is_file():
        return {}
    try:
        note = json.loads(read_text(path, limit_mb=1))
    except (ValueError, RecursionError):
        note = None
    if not isinstance(note, dict):
        raise StorageError(Fault(msg.DAMAGED_NOTE, str(path)))
    check_format(str(note.get("format", 1)), str(path))
    return note


def write_note(path: Path, note: Mapping[str, object]) -> None:
    make_folder(path.parent)
    replace_file(path, json.dumps({"format": FORMAT, **note}).encode() + b"\n")
