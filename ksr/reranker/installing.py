"""Putting the model into its folder, checking it there, and taking it away again."""

import math
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ksr.errors import Fault, KsrError, StorageError
from ksr.files.writing import make_folder, turn_at, writing
from ksr.messages import model as msg
from ksr.phrases import Phrase, listed
from ksr.reranker import manifest
from ksr.reranker.manifest import DOWNLOAD_SIZE, LICENCE, NAME, REVISION, URL, ModelFile


@dataclass(frozen=True, slots=True)
class ModelStatus:
    """`installed` is also true of a damaged or half-installed model."""

    installed: bool
    damage: Fault | None
    has_extra: bool
    name: str = NAME
    revision: str = REVISION
    licence: str = LICENCE
    url: str = URL
    download_size: int = DOWNLOAD_SIZE


def status(folder: Path) -> ModelStatus:
    """What the folder holds. Every file is checked against its SHA-256, which takes about a second."""
    installed, damage = manifest.was_installed(folder), None
    try:
        if installed:
            manifest.check_installed(folder)
    except KsrError as error:
        damage = error.faults[0]
    return ModelStatus(installed, damage, has_extra=all(map(find_spec, manifest.LIBRARIES)))


def install(
    folder: Path, *, source: Path | None = None, progress: Callable[[int, int], None] = lambda done, total: None
) -> bool:
    """Download the files that are missing or damaged, or copy them from `source`. Whether there were any.

    `progress` is told the bytes done and their total. A file moves into place only when all have been checked.
    """
    manifest.import_libraries(manifest.LIBRARIES_TO_RUN if source else manifest.LIBRARIES)
    if source and not os.path.isdir(source):  # noqa: PTH112 - Path.is_dir raises if it lacks permission.
        raise KsrError(Fault(msg.NO_SOURCE(fix=_right_source()), str(source)))
    make_folder(folder)
    staging = folder / manifest.STAGING
    with turn_at(folder), writing(folder):
        _delete(staging)
        wanted = [file for file in manifest.FILES if not _is_sound(folder, file)]
        if not wanted:
            return False
        _check_room(folder, sum(file.size for file in wanted))
        try:
            staging.mkdir(parents=True)
            _stage(wanted, staging, source, progress)
            for file in wanted:
                (staging / file.name).replace(folder / file.name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return True


def remove(folder: Path) -> bool:
    """Delete the model, and nothing else that the folder may hold. Whether there was one."""
    if not manifest.was_installed(folder):
        return False
    with turn_at(folder), writing(folder):
        for name in manifest.entries():
            _delete(folder / name)
        with suppress(OSError):
            folder.rmdir()
    return True


def _stage(
    files: Sequence[ModelFile], staging: Path, source: Path | None, progress: Callable[[int, int], None]
) -> None:
    done, total = 0, sum(file.size for file in files)
    progress(done, total)
    for file in files:
        with (staging / file.name).open("wb") as staged:
            for block in _blocks(file, source):
                progress(min(done := done + staged.write(block), total), total)
            staged.flush()
            os.fsync(staged.fileno())
        manifest.check_content(staging, file, _right_source() if source else msg.DOWNLOAD_AGAIN)


def _blocks(file: ModelFile, source: Path | None) -> Iterator[bytes]:
    if source is None:
        from ksr.reranker.downloading import download

        yield from download(file)
        return
    manifest.check_size(source, file, _right_source())
    with manifest.reading(file, _right_source()), (source / file.name).open("rb") as original:
        yield from iter(lambda: original.read(1 << 22), b"")


def _right_source() -> Phrase:
    return msg.RIGHT_SOURCE(files=listed(file.name for file in manifest.FILES), url=URL)


def _is_sound(folder: Path, file: ModelFile) -> bool:
    try:
        manifest.check_content(folder, file)
    except KsrError:
        return False
    return True


def _check_room(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise StorageError(Fault(msg.NO_ROOM(needed=math.ceil(needed / 1e6), free=free // 10**6), str(folder)))


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
