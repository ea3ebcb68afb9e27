"""The FILE of `score` and `calc`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ksr.cli.run import is_path
from ksr.files.reading import decode, read_stream

if TYPE_CHECKING:
    from ksr.sheets.state_file import StateFile


def split_file(words: Sequence[str] | None) -> tuple[list[str], str | None]:
    """The other words, and the last if it is a file: `Anna.ruby=3` is one only if it exists."""
    *others, last = words or [""]
    if last == "-" or (is_path(last) and ("=" not in last or os.path.isfile(last))):  # noqa: PTH113 - never raises
        return others, last
    return list(words or ()), None


def read_state_file(name: str) -> "StateFile":
    from ksr.sheets.state_file import SIZE_LIMIT_MB, StateFile

    if name != "-":
        return StateFile.read(Path(name))
    return StateFile.parse(decode(read_stream(sys.stdin.buffer, "<stdin>", SIZE_LIMIT_MB), "<stdin>"), "<stdin>")
