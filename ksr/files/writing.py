"""Writes that happen wholly or not at all."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

from ksr.errors import Fault, StorageError
from ksr.messages import files as msg

Content = bytes | Callable[[BinaryIO], None]
"""A file's bytes, or for a large one a function that writes them."""
_REASONS = {
    errno.ENOSPC: msg.DISK_FULL,
    errno.EDQUOT: msg.DISK_FULL,
    errno.EACCES: msg.NO_PERMISSION,
    errno.EPERM: msg.NO_PERMISSION,
    errno.EROFS: msg.READ_ONLY,
    errno.ENOENT: msg.NO_FOLDER,
    errno.ENOTDIR: msg.NO_FOLDER,
    errno.EISDIR: msg.FOLDER_IN_THE_WAY,
}


class ForeignFileError(StorageError):
    """The named file exists, and ksr did not write it or it was changed since."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's errors into one that names the path, the cause and the fix."""
    try:
        yield
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, error.strerror or str(error))
        fix = msg.FREE_SPACE if reason is msg.DISK_FULL else msg.OTHER_PLACE
        if sys.platform == "win32" and isinstance(error, PermissionError) and path.exists():
            reason, fix = msg.IN_USE, msg.CLOSE_IT  # Windows does not replace a file that a viewer has open.
        raise StorageError(Fault(msg.CANNOT_WRITE(reason=reason, fix=fix), str(path))) from error


def make_folder(path: Path) -> None:
    """Each folder that this makes is closed to other accounts: names, places and notes are kept in them."""
    with writing(path):
        for folder in reversed([path, *takewhile(lambda each: not each.exists(), path.parents)]):
            folder.mkdir(mode=0o700, exist_ok=True)


def replace_file(path: Path, data: Content) -> None:
    """Write the file, in a folder that exists. After any failure, the old one is as it was."""
    with writing(path):
        target = Path(os.path.realpath(path))  # Through a link, not over it.
        with _staged(target, data) as staged:
            with suppress(OSError):
                staged.chmod(target.stat().st_mode)
            staged.replace(target)


def create_file(path: Path, data: bytes) -> bool:
    """Write the file unless it exists, even when another process tries the same. Whether it was written."""
    with writing(path), _staged(path, data) as staged:
        try:
            os.link(staged, path)
        except OSError:  # The name is taken, or the file system has no links.
            return _claim_and_fill(path, staged)
    return True


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Wait until no other ksr is changing the folder. The system ends the turn of one that is killed.

    On a file system that has no locks there is no waiting.
    """
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            if sys.platform == "win32":  # It locks only files. Locking the folder itself works even on a full disk.
                from filelock import FileLock

                held.enter_context(FileLock(folder / ".lock"))
            else:
                import fcntl

                descriptor = os.open(folder, os.O_RDONLY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def unique_name() -> str:
    return os.urandom(6).hex()


def _claim_and_fill(path: Path, staged: Path) -> bool:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        staged.replace(path)
    except OSError:
        path.unlink()
        raise
    return True


@contextmanager
def _staged(path: Path, data: Content) -> Iterator[Path]:
    staged = path.parent / f".ksr-{unique_name()}.tmp"
    try:
        with staged.open("xb") as file:
            file.write(data) if isinstance(data, bytes) else data(file)
            file.flush()
            os.fsync(file.fileno())
        yield staged
    finally:
        with suppress(OSError):
            staged.unlink()
