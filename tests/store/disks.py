"""A disk that fails on demand. Permissions cannot do this, as the tests may run as root."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

_CHANGES = ("mkdir", "rename", "replace", "link", "unlink", "rmdir", "chmod", "fsync")


class Killed(BaseException):
    """Raised by every file operation from the fatal one on, so that no tidying up takes effect either."""


@contextmanager
def watched(before):
    """Calls `before(operation, target)` ahead of everything that changes a file."""

    def guarded(name, real):
        def operation(target, *more, **keywords):
            mode = more[0] if more else keywords.get("mode", "r")
            if name != "open" or "r" not in mode:
                before(name, target)
            return real(target, *more, **keywords)

        return operation

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in [*((os, name) for name in _CHANGES), (Path, "open"), (Path, "touch")]:
            patch.setattr(owner, name, guarded(name, getattr(owner, name)))
        yield


class Mishap:
    """What happens at one of the operations, counted from 0."""

    def __init__(self, kind, moment):
        self.kind, self._left, self.happened = kind, moment, False

    def __call__(self, operation, target):
        self._left -= 1
        if self._left >= 0 or (self.happened and self.kind != "kill"):
            return
        self.happened = True
        raise {"kill": Killed(), "ctrl-c": KeyboardInterrupt(), "error": failure(errno.EIO)}[self.kind]


def failure(number):
    return OSError(number, os.strerror(number))


def full(operation, target):
    if operation in ("mkdir", "fsync"):
        raise failure(errno.ENOSPC)


def read_only(operation, target):
    raise failure(errno.EROFS)


def contents(folder):
    """Every file below the folder, by its relative path, but for ksr's record of what was added."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "pristine.ksr")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
