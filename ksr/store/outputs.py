"""Writing a file that the user has named, such as an aid or an export, without destroying one of theirs.

ksr remembers the digests of what it wrote. That serves every format alike, and an aid that its owner has edited no
longer counts as ksr's.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from ksr.errors import Fault, StorageError
from ksr.files.paths import Home
from ksr.files.writing import Content, ForeignFileError, make_folder, replace_file, turn_at
from ksr.messages import outputs as msg
from ksr.store.memos import MemoFormat, read_memo, write_memo

_WRITTEN = MemoFormat()
_FILE = "written.json"
_REMEMBERED = 2000


def write_output(home: Home, path: Path, data: Content, *, force: bool) -> None:
    """Without `force`, an existing file is replaced only if nothing is lost with it."""
    digest = hashlib.sha256(data).hexdigest() if isinstance(data, bytes) else ""
    if not force and path.is_file() and path.stat().st_size and _digest(path) not in (digest, *_written(home)):
        raise ForeignFileError(Fault(msg.FOREIGN_FILE, str(path)))
    replace_file(path, data)
    digest = digest or _digest(path) or ""
    with suppress(StorageError):  # Then the next write asks, which is safe.
        make_folder(home.state)
        with turn_at(home.state):
            digests = [*(each for each in _written(home) if each != digest), digest]
            write_memo(home.state / _FILE, _WRITTEN, {"sha256": digests[-_REMEMBERED:]})


def _digest(path: Path) -> str | None:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None


def _written(home: Home) -> list[str]:
    digests = read_memo(home.state / _FILE, _WRITTEN).get("sha256")
    return list(map(str, digests)) if isinstance(digests, list) else []
