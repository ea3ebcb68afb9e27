"""Running the user's command: without a shell, in an empty folder, and within limits of time and output."""

import atexit
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from ksr.assistant.passages import spoken
from ksr.errors import KsrError
from ksr.messages import assistant as msg
from ksr.spelling import shortened

READING_SECONDS = 30
PREPARING_SECONDS = 600
REPLY_LIMIT = 500_000
"""Bytes."""


class AssistantError(KsrError):
    """The assistant gave no reply that can be used."""

    begun = ""
    """What it had written by then."""


class AssistantGoneError(AssistantError):
    """It cannot be started, or it does not finish."""


@dataclass(frozen=True, slots=True)
class AssistantCommand:
    """An assistant that is a program. It gets a request on standard input, and prints its reply."""

    line: str
    seconds: float | None = None
    """How long a reply may take, if not as long as is usual for the job."""

    def __post_init__(self) -> None:
        if not self._words():
            raise KsrError(msg.EMPTY_COMMAND)

    def anchored(self) -> "AssistantCommand":
        """With the full path of each file that is named from the current folder, which the command does not run in."""
        words = self._words()
        paths = [str(Path(word).absolute()) if _is_local_file(word, n) else word for n, word in enumerate(words)]
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        return self if paths == words else AssistantCommand(join(paths), self.seconds)

    def __call__(self, request: str) -> str:
        (name, *arguments), seconds = self._words(), self.seconds or READING_SECONDS
        with (
            tempfile.TemporaryDirectory(prefix="ksr-", ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as given,
        ):
            given.write(request.encode(errors="replace"))
            given.seek(0)
            try:
                process = subprocess.Popen(
                    [shutil.which(name) or name, *arguments],
                    stdin=given,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=folder,
                    env={**os.environ, "PWD": folder},
                    start_new_session=True,
                )
            except (OSError, ValueError) as cause:
                reason = getattr(cause, "strerror", None) or cause
                raise AssistantGoneError(msg.CANNOT_START(name=shortened(name, 200), reason=reason)) from None
            reply, remarks = _Drain(process, process.stdout, REPLY_LIMIT), _Drain(process, process.stderr, None)
            status = None
            with _stopping(process), suppress(subprocess.TimeoutExpired):
                status = process.wait(seconds)
        text = reply.text()
        if status is None:
            error: AssistantError = AssistantGoneError(msg.TOO_SLOW(seconds=f"{seconds:g}"))
        elif reply.is_flooded:
            error = AssistantError(msg.ENDLESS)
        elif status:
            last = shortened(spoken(remarks.text()).rpartition("\n")[2], 160)
            error = AssistantError(
                msg.KILLED(signal=-status) if status < 0 else msg.FAILED(status=status, remark=last or msg.NO_REMARK)
            )
        else:
            return text
        error.begun = text
        raise error

    def _words(self) -> list[str]:
        line = self.line.replace("\\", "\\\\") if sys.platform == "win32" else self.line
        try:
            words = shlex.split(line)
        except ValueError:
            raise KsrError(msg.OPEN_QUOTE(command=shortened(self.line, 200))) from None
        return [os.path.expanduser(word) for word in words]  # noqa: PTH111 - a word need not be a path


class _Drain(threading.Thread):
    """Reads what a process prints. Past `limit` bytes the process is stopped; with no limit, only the end is kept."""

    def __init__(self, process: "subprocess.Popen[bytes]", stream: IO[bytes] | None, limit: int | None) -> None:
        super().__init__(daemon=True)
        assert stream
        self._process, self._stream, self._limit = process, stream, limit
        self._data = bytearray()
        self.is_flooded = False
        self.start()

    def run(self) -> None:
        with self._stream:
            while not self.is_flooded and (chunk := os.read(self._stream.fileno(), 65536)):
                self._data += chunk
                if self._limit is None:
                    del self._data[:-2000]
                elif len(self._data) > self._limit:
                    self.is_flooded = True
                    _stop(self._process, with_children=True)

    def text(self) -> str:
        self.join(1)  # A server that the command started may keep the pipe open.
        return bytes(self._data).decode(errors="replace")


@contextmanager
def _stopping(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    """Stop it at the end, also if that is the end of ksr. In a session of its own, it gets none of ksr's signals."""
    is_main = threading.current_thread() is threading.main_thread()
    fatal = (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP"))
    caught = [each for each in fatal if is_main and signal.getsignal(each) == signal.SIG_DFL]
    at_exit = atexit.register(partial(_stop, process, with_children=True))  # If this is not the main thread.
    try:
        for each in caught:
            signal.signal(each, lambda number, frame: sys.exit(128 + number))
        yield
    finally:
        _stop(process, with_children=process.returncode is None)
        atexit.unregister(at_exit)
        for each in caught:
            signal.signal(each, signal.SIG_DFL)


def _stop(process: "subprocess.Popen[bytes]", *, with_children: bool) -> None:
    with suppress(OSError):
        if with_children and sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()


def _is_local_file(word: str, position: int) -> bool:
    """A bare first word is looked up on the PATH, and a bare `run` or `llama3` is no file even if one has the name."""
    looks_like_one = "/" in word or os.sep in word or (position > 0 and "." in word)
    return looks_like_one and not Path(word).is_absolute() and os.path.isfile(word)  # noqa: PTH113 - never raises
