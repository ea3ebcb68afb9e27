"""A game's folder, before anything in it is read."""

import re
from pathlib import Path
from typing import NamedTuple

PARTS = ("game", "rules", "phases", "glossary", "sheets")
SUFFIXES = (".yaml", ".yml")
SIZE_LIMIT_MB = 5
SCORE = "score"
"""The id of a game's final scoring."""
ID_PATTERN = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
LIST_ITEM = re.compile(r"- |([0-9]{1,3})\. ")
"""What begins a list item in a rule's text, with its number if it has one."""


class GameFolder(NamedTuple):
    id: str
    path: Path
    built_in: bool = False

    def files(self, *parts: str) -> list[Path]:
        """The files that hold these parts of the game, or all parts."""
        paths = (self.path / (part + suffix) for part in parts or PARTS for suffix in SUFFIXES)
        return [path for path in paths if path.is_file()]
