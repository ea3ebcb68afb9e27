"""The FILE of `score` and `calc`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ksr.cli.run import Run, is_path
from ksr.errors import Fault, UnknownNameError
from ksr.files.reading import decode, read_stream
from ksr.games.folder import GameFolder
from ksr.sheets.state_file import SIZE_LIMIT_MB, StateFile

_STDIN = "<stdin>"


def split_file(words: Sequence[str] | None) -> tuple[list[str], str | None]:
    """The other words, and the last if it is a file: `Anna.ruby=3` is one only if it exists."""
    *others, last = words or [""]
    if last == "-" or (is_path(last) and ("=" not in last or os.path.isfile(last))):  # noqa: PTH113 - never raises
        return others, last
    return list(words or ()), None


def read_state_file(name: str) -> StateFile:
    if name == "-":
        return StateFile.parse(decode(read_stream(sys.stdin.buffer, _STDIN, SIZE_LIMIT_MB), _STDIN), _STDIN)
    return StateFile.read(Path(name))


def game_for(run: Run, named: Sequence[GameFolder], file: StateFile | None) -> GameFolder:
    """The game that is named, else the file's own, else the one in use. A file also settles an alias."""
    own = run.shelf.find(file.text("game")) if file else ()
    if file and file.text("game") and not named:
        try:
            named = run.shelf.all_named(file.text("game"))
        except UnknownNameError as error:
            raise UnknownNameError(Fault(error.faults[0].text, file.file, file.parts["game"].line)) from None
    return run.one_of([folder for folder in named if folder in own] or named or run.in_use())
