"""The other names of a built-in game."""

import re

from ksr.games.folder import GameFolder

_ALIASES = re.compile(r"^aliases: \[(.*)\]$", re.MULTILINE)


def aliases_of(folder: GameFolder) -> list[str]:
    """Read from the one line that holds them: loading PyYAML would add a tenth to the time of a question.

    A test holds this reading of every built-in game against the full one.
    """
    lines = (_ALIASES.search(path.read_text(encoding="utf-8")) for path in folder.files("game"))
    return [alias.strip() for line in lines if line for alias in line[1].split(",")]
