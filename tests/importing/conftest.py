import itertools
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.importing.pipeline import ImportedGame, import_rules


@pytest.fixture
def imported(tmp_path: Path) -> Callable[..., tuple[Game, ImportedGame]]:
    """Drafts a game from a file or a text, and loads it as any other game."""
    numbers = itertools.count()

    def run(source: Path | str, name: str = "rules.md", **options: bool) -> tuple[Game, ImportedGame]:
        folder = tmp_path / f"import-{next(numbers)}"
        folder.mkdir()
        if isinstance(source, str):
            (folder / name).write_bytes(source.encode())
            source = folder / name
        draft = import_rules(source, **options)
        for file, text in draft.files.items():
            (folder / file).write_bytes(text)
        return load_game(GameFolder("imported", folder)), draft

    return run


@pytest.fixture
def without_ocr(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "rapidocr", None)
