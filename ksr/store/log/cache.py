"""What the plays' files say, kept as JSON, because reading thousands of YAML files takes seconds."""

import json
import os
import zlib
from contextlib import suppress

from ksr.errors import StorageError
from ksr.files.paths import Home
from ksr.files.writing import make_folder, replace_file
from ksr.store.log.kept_result import KEPT_RESULT
from ksr.version import __version__

Cached = dict[str, list[str]]
"""By the id of a play or a game, the stamp of its file and the parts that were read from it, as JSON."""


def stamp(file: str) -> str:
    """Changes whenever the file does."""
    try:
        status = os.stat(file)  # noqa: PTH116 - no Path per play
    except OSError:
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def read_cache(home: Home, name: str) -> Cached:
    """Empty if it is absent, damaged or from another release."""
    with suppress(OSError):
        seal, _, body = (home.cache / name).read_bytes().partition(b"\n")
        if seal == _seal(body):
            return dict(json.loads(body))
    return {}


def write_cache(home: Home, name: str, cached: Cached) -> None:
    body = json.dumps(cached, separators=(",", ":")).encode()
    with suppress(StorageError):  # Without it the log is only slower.
        make_folder(home.cache)
        replace_file(home.cache / name, _seal(body) + b"\n" + body)


def _seal(body: bytes) -> bytes:
    return f"{__version__} 4 {KEPT_RESULT.version} {zlib.crc32(body):08x}".encode()
