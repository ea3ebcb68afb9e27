"""Small JSON files that ksr keeps for itself. JSON, because a question cannot afford to load PyYAML."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.formats import Format
from ksr.files.reading import read_bytes
from ksr.files.writing import make_folder, replace_file, writing

MemoFormat = Format[dict[str, object]]


def read_memo(path: Path, kind: MemoFormat, limit_mb: int = 1) -> dict[str, object]:
    """One that is absent, damaged or of a later format is empty: none is worth stopping a command for."""
    with suppress(KsrError, OSError, ValueError, RecursionError):
        memo = json.loads(read_bytes(path, limit_mb)) if path.is_file() else None
        if isinstance(memo, dict):
            return kind.upgraded(memo, str(memo.get("format", "")), str(path))
    return {}


def write_memo(path: Path, kind: MemoFormat, memo: Mapping[str, object]) -> None:
    make_folder(path.parent)
    replace_file(path, json.dumps({**memo, "format": kind.version}).encode() + b"\n")


def drop_memo(path: Path) -> None:
    """Unlike writing an empty one, this works on a full disk."""
    with writing(path):
        path.unlink(missing_ok=True)
