"""A game or supplement as it was added. Whatever differs from that in its folder is the owner's work."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ksr.errors import KsrError
from ksr.files.formats import Format
from ksr.files.reading import read_bytes, read_text
from ksr.games.folder import SIZE_LIMIT_MB, GameFolder

PRISTINE_FILE = "pristine.ksr"
"""JSON, but not by its name: the search reads a game's `.json` for each question."""
PRISTINE_LIMIT_MB = 3 * SIZE_LIMIT_MB
_FORMAT: Format[dict[str, Any]] = Format()


@dataclass(frozen=True, slots=True)
class Pristine:
    """The texts of YAML files by their parts, such as `rules`."""

    source: str = ""
    """The SHA-256 of the file that was imported."""
    drafted: Mapping[str, str] = field(default_factory=dict)
    """As ksr wrote them. They go along when the folder is passed on, so that its edits stay edits."""
    copied: Mapping[str, str] = field(default_factory=dict)
    """As they stood in the folder that was added."""

    def packed(self) -> bytes:
        return json.dumps({"format": _FORMAT.version, **asdict(self)}, ensure_ascii=False).encode(errors="replace")


def read_pristine(folder: Path) -> Pristine:
    """Blank if there is no sound record. Then nothing in the folder counts as unedited without proof."""
    path = folder / PRISTINE_FILE
    with suppress(KsrError, ValueError, RecursionError):
        match stored := json.loads(read_bytes(path, PRISTINE_LIMIT_MB)):
            case {"format": version, "source": str(), "drafted": dict(drafted), "copied": dict(copied)}:
                stored = _FORMAT.upgraded(stored, str(version), str(path))
                if all(isinstance(text, str) for text in (*drafted.values(), *copied.values())):
                    return Pristine(stored["source"], stored["drafted"], stored["copied"])
    return Pristine()


def is_edited(folder: Path, part: str) -> bool | None:
    """Whether the owner has changed or written that part. None if the folder has no record of a draft."""
    if not (drafted := read_pristine(folder).drafted):
        return None
    return any(read_text(path, SIZE_LIMIT_MB) != drafted.get(part) for path in GameFolder("", folder).files(part))
