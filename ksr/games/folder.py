"""A game's folder, before anything in it is read."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from ksr.errors import Fault
from ksr.files.formats import Format

PARTS = ("game", "rules", "phases", "glossary", "sheets")
FORMATS: dict[str, Format[dict[str, Any]]] = {
    "game": Format(),
    "rules": Format(),
    "phases": Format(),
    "glossary": Format(),
    "sheets": Format(),
    "supplement": Format(),
    "notes": Format(),
    "prepared": Format(),
}
"""The files of a game and of what is laid over it, by their names."""
PREPARED_FILE = "prepared.yaml"
"""What an assistant wrote about the rules beside it. It is no part of the game, which is whole without it."""
PDF_FILE = "rulebook.pdf"
PLACES_FILE = "rulebook.places"
"""Where each rule stands in the PDF. JSON, but not by its name: the search reads a game's `.json` for each question."""
SUFFIXES = (".yaml", ".yml")
SIZE_LIMIT_MB = 20
"""Of each of a game's files. The largest text that can be added fits, with the titles and sources of its rules."""
SCORE = "score"
"""The id of a game's final scoring."""
OVERRULING = ("errata", "house")
"""The kinds of supplement whose every rule goes before the game's."""
ID_PATTERN = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
LIST_ITEM = re.compile(r"- |([0-9]{1,3})\. ")
"""What begins a list item in a rule's text, with its number if it has one."""


class GameFolder(NamedTuple):
    id: str
    path: Path
    built_in: bool = False
    additions: Path | None = None
    """The folder of its notes and supplements, if it has any."""
    layers: tuple[Path, ...] = ()
    """The supplements that are on."""
    damage: Fault | None = None
    """Why it is not known which are."""
    is_draft: bool = False
    """The importer has just written all its files."""

    @property
    def directories(self) -> tuple[Path, ...]:
        """Every folder whose files make up the game."""
        return (self.path, self.additions, *self.layers) if self.additions else (self.path,)

    @property
    def has_pages(self) -> bool:
        return not self.built_in and all((self.path / name).is_file() for name in (PDF_FILE, PLACES_FILE))

    def aliases(self) -> list[str]:
        """A built-in game's other names. They have a plain file, so that finding a game needs no YAML parser."""
        file = self.path / "aliases.txt"
        return file.read_text(encoding="utf-8").split() if self.built_in and file.is_file() else []

    def files(self, *parts: str) -> list[Path]:
        """The files that hold these parts of the game, or all parts."""
        paths = (self.path / (part + suffix) for part in parts or (*PARTS, "supplement") for suffix in SUFFIXES)
        return [path for path in paths if path.is_file()]


def supplement_folders(additions: Path) -> list[Path]:
    """The supplements in a game's folder of additions, in the order of their ids."""
    try:
        with os.scandir(additions) as entries:
            return sorted(Path(entry) for entry in entries if entry.is_dir() and not entry.name.startswith("."))
    except OSError:
        return []
