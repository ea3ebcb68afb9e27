"""A conversation's two ends: the screen, and where the typed lines come from."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

from ksr.cli.views.layout import ACCENT, ALERT, Hanging, plain
from ksr.cli.views.screen import Screen
from ksr.errors import StorageError
from ksr.files.reading import decode_line
from ksr.files.writing import make_folder
from ksr.messages import scoring, shelf
from ksr.phrases import Phrase
from ksr.spelling import folded, harmless, likeliest, yes_or_no

BACK = ("back", "zurueck")
QUIT = ("quit", "exit", "q", "cancel", "beenden", "abbrechen")
HELP = ("help", "hilfe", "?")
_LONGEST_LINE = 100_000
_HISTORY_LINES = 500


class QuitError(Exception):
    """The player typed `quit`."""


class _EndTypedError(QuitError, EOFError):
    """Ctrl-D: the player is leaving, unlike a pipe that runs dry too soon."""


def mistyped(line: str, commands: Iterable[str]) -> str | None:
    """The command that a single word nearly spells."""
    return likeliest(line, commands, closeness=0.74) if line.isalpha() else None


@dataclass(frozen=True, slots=True)
class Terminal:
    screen: Screen
    read: Callable[[str], str]
    """Shows a prompt and gives the line typed; raises EOFError when there are no more."""

    def line(self, prompt: str) -> str:
        self.screen.show_warnings()
        return harmless(self.read(harmless(prompt))).strip()

    def confirm(self, question: Phrase, *, default: bool | None) -> bool:
        while True:
            line = self.line(f"{question[self.screen.lang]} ")
            if folded(line) in QUIT:
                raise QuitError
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
            if typed in QUIT:
                raise _EndTypedError
            fitting = [n for n in range(len(choices)) if typed == str(n + 1)]
            fitting = fitting or [n for n, choice in enumerate(choices) if typed and typed in folded(choice)]
            if len(fitting) == 1:
                return fitting[0]
            self.screen.say(shelf.PICK_NUMBER(count=len(choices)), style=ALERT)


def read_line(prompt: str) -> str:
    """A line from standard input. The prompt never goes where results are collected."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        _readline()  # Importing it gives input() its line editing.
        try:
            return input(prompt)
        except UnicodeDecodeError:
            return "\ufffd"
        except EOFError:
            raise _EndTypedError from None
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


def remembering(history: Path) -> Callable[[str], str]:
    """Like `read_line`, with the lines of earlier runs to scroll through. Each is kept at once, in case of a crash."""
    readline = _readline()
    if readline is None:
        return read_line
    with suppress(OSError):
        readline.read_history_file(history)

    def read(prompt: str) -> str:
        line = read_line(prompt)
        # Trimmed here because libedit's own limit cuts the header off its file, and then cannot read it.
        for _ in range(readline.get_current_history_length() - _HISTORY_LINES):
            readline.remove_history_item(0)
        with suppress(OSError, StorageError):
            make_folder(history.parent)
            readline.write_history_file(history)
        return line

    return read


def complete_with(following: Callable[[list[str]], Sequence[str]]) -> None:
    """Tab completion: `following` gives what may come after the words typed so far."""

    def fitting(typed: str, start: str) -> list[str]:
        return [word for word in following(typed.split()) if word.casefold().startswith(start.casefold())]

    _bind_tab(fitting, " ")


def completing_names(names: Callable[[], Sequence[str]]) -> ExitStack:
    """For a while, Tab completes names, which may have spaces in them and stand in a list such as `Anna + Ben, Cem`."""

    def fitting(typed: str, start: str) -> list[str]:
        used, space = {folded(name) for name in re.split("[,+:]", typed)}, start.removesuffix(start.lstrip())
        return [space + name for name in names() if folded(name).startswith(folded(start)) and folded(name) not in used]

    return _bind_tab(fitting, ",+:")


def _bind_tab(fitting: Callable[[str, str], list[str]], delimiters: str) -> ExitStack:
    """`fitting` gets the line before a word, and the word's start. Closing the result gives Tab its old use back."""
    undo = ExitStack()
    if readline := _readline():

        def completion(start: str, number: int) -> str | None:
            offers = fitting(readline.get_line_buffer()[: readline.get_begidx()], start)
            return offers[number] if number < len(offers) else None

        undo.callback(readline.set_completer, readline.get_completer())
        undo.callback(readline.set_completer_delims, readline.get_completer_delims())
        readline.set_completer(completion)
        readline.set_completer_delims(delimiters)
        readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
    return undo


def _readline() -> ModuleType | None:
    """None away from a terminal, and on Windows, whose console edits lines itself."""
    if sys.platform == "win32" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return None
    try:
        import readline
    except ImportError:
        return None
    return readline
