"""A conversation's two ends: the screen, and where the typed lines come from."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ksr.files.reading import decode_line
from ksr.messages import scoring, shelf
from ksr.phrases import Phrase
from ksr.render.layout import ACCENT, ALERT, Hanging, plain
from ksr.render.screen import Screen
from ksr.spelling import folded, harmless, yes_or_no

BACK = ("back", "zurueck")
QUIT = ("quit", "exit", "q", "beenden")
_LONGEST_LINE = 100_000
_HISTORY_LINES = 500


@dataclass(frozen=True, slots=True)
class Terminal:
    screen: Screen
    read: Callable[[str], str]
    """Shows a prompt and gives the line typed; raises EOFError when there are no more."""

    def line(self, prompt: str) -> str:
        return harmless(self.read(harmless(prompt))).strip()

    def confirm(self, question: Phrase, *, default: bool) -> bool:
        while True:
            line = self.line(f"{question[self.screen.lang]} ")
            answer = yes_or_no(line) if line else default
            if answer is not None:
                return answer
            self.screen.say(scoring.YES_NO_HINT, style=ALERT)

    def choose(self, question: Phrase, choices: Sequence[str]) -> int:
        """The position of the choice whose number, or a telling part of whose name, is typed."""
        numbered = [Hanging(plain(f"  {n}  ", ACCENT), plain(choice)) for n, choice in enumerate(choices, 1)]
        self.screen.say(question, *numbered)
        while True:
            typed = folded(self.line("> "))
            fitting = [n for n in range(len(choices)) if typed == str(n + 1)]
            fitting = fitting or [n for n, choice in enumerate(choices) if typed and typed in folded(choice)]
            if len(fitting) == 1:
                return fitting[0]
            self.screen.say(shelf.PICK_NUMBER(count=len(choices)), style=ALERT)


def read_line(prompt: str) -> str:
    """A line from standard input. The prompt never goes where results are collected."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):  # Windows has no readline; its console edits lines itself.
            import readline  # noqa: F401 - importing it gives input() its line editing
        try:
            return input(prompt)
        except UnicodeDecodeError:
            return "\ufffd"
    sys.stderr.write(prompt)
    sys.stderr.flush()
    line = next(piped_lines(sys.stdin.buffer), None)
    if line is None:
        raise EOFError
    if not sys.stdin.isatty():
        sys.stderr.write(f"{harmless(line[:200])}\n")
    return line


def piped_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines as they arrive. Of an endless one only the start is kept, which is already past every limit."""
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield decode_line(line).removeprefix("\ufeff").rstrip("\r\n")


@contextmanager
def line_editing(history: Path, complete: Callable[[list[str]], Sequence[str]]) -> Iterator[None]:
    """History between runs, and tab completion: `complete` gives what may follow the words typed so far."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        yield
        return
    try:
        import readline
    except ImportError:
        yield
        return

    def completion(start: str, number: int) -> str | None:
        before = readline.get_line_buffer()[: readline.get_begidx()].split()
        fitting = [word for word in complete(before) if word.casefold().startswith(start.casefold())]
        return fitting[number] if number < len(fitting) else None

    readline.set_completer(completion)
    readline.set_completer_delims(" ")
    readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
    readline.set_history_length(_HISTORY_LINES)
    with suppress(OSError):
        readline.read_history_file(history)
    try:
        yield
    finally:
        with suppress(OSError):
            history.parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(history)
