"""Progress of long work, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ksr.cli.views.screen import Screen
from ksr.phrases import Phrase

_BAR_WIDTH = 24


@contextmanager
def progress_line(screen: Screen, label: Phrase, *, is_slow: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with `done` and `total`. Quick work shows nothing; a log gets a line now and then.

    Work that `is_slow` shows from its first step on, and its warnings as they come up.
    """
    live = screen.err.isatty()
    pause = 0.2 if live else 2.0
    due, shown = 0.0 if is_slow else time.monotonic() + pause, ""

    def wipe() -> None:
        if live and shown:
            screen.err.write(f"\r{' ' * min(len(shown), screen.width - 1)}\r")

    def advance(done: int, total: int) -> None:
        nonlocal due, shown
        if is_slow:
            wipe()
            screen.show_warnings()
        if time.monotonic() >= due or (is_slow and live):
            due, shown = (
                time.monotonic() + pause,
                f"{label[screen.lang]}: {_bar(done, total) * live}{100 * done // max(total, 1):3}%",
            )
            screen.err.write(f"\r{shown[-screen.width + 1 :]}" if live else f"{shown}\n")
            screen.err.flush()

    try:
        yield advance
    finally:
        wipe()


def _bar(done: int, total: int) -> str:
    return f"[{'#' * (_BAR_WIDTH * done // max(total, 1)):-<{_BAR_WIDTH}}] "
