"""From a rules file to the files of a game folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ksr.importing.draft import draft_game
from ksr.importing.model import Progress
from ksr.phrases import Phrase


@dataclass(frozen=True, slots=True)
class ImportedGame:
    title: str
    doubts: tuple[Phrase, ...]
    """What the importer was unsure of, or left out."""
    files: Mapping[str, bytes]
    """The content of each file of the game's folder, by its name."""


def import_rules(
    path: Path, *, title: str | None = None, progress: Progress = lambda done, total: None
) -> ImportedGame:
    """Nothing is written. `progress(done, total)` counts the pages of a PDF, or the rules of a text."""
    draft = draft_game(path, progress, title)
    return ImportedGame(draft.title, draft.doubts, {name: text.encode() for name, text in draft.files.items()})
