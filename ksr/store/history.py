"""Finished score sheets: ordinary table-state files, named by an id that never changes."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ksr.errors import Fault, KsrError, UnknownNameError
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.files.writing import create_file, make_folder, replace_file, turn_at
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.games.shelf import Shelf
from ksr.messages import log as msg
from ksr.sheets.state import TableState
from ksr.sheets.state_file import SIZE_LIMIT_MB, StateFile
from ksr.spelling import shortened


@dataclass(frozen=True, slots=True)
class Revision:
    """A saved sheet as it was when read or written."""

    id: str
    checksum: str

    @classmethod
    def of(cls, sheet_id: str, text: str) -> "Revision":
        return cls(sheet_id, f"{zlib.crc32(text.encode()):08x}")


@dataclass(frozen=True, slots=True)
class SavedSheet:
    revision: Revision
    date: str
    game: Game
    sheet: Sheet
    state: TableState


class History:
    def __init__(self, home: Home) -> None:
        self._folder = home.sheets
        self._shelf = Shelf(home.games)
        self._games: dict[str, Game] = {}

    def ids(self) -> list[str]:
        """Oldest first. A file that the user put there counts under its name."""
        names = [path.stem for path in self._folder.glob("*.yaml") if not path.name.startswith(".")]
        return sorted(names, key=lambda name: (_number(name), name))

    def path(self, sheet_id: str) -> Path:
        return self._folder / f"{sheet_id}.yaml"

    def require(self, sheet_id: str) -> None:
        if sheet_id not in self.ids():
            raise UnknownNameError(msg.NO_SUCH_PLAY(id=shortened(sheet_id)))

    def text(self, sheet_id: str) -> str:
        return read_text(self.path(sheet_id), SIZE_LIMIT_MB)

    def open(self, sheet_id: str) -> SavedSheet:
        text = self.text(sheet_id)
        file = StateFile.parse(text, str(self.path(sheet_id)))
        name = file.text("game")
        if not name:
            raise KsrError(Fault(msg.NAMES_NO_GAME, file.file))
        if name not in self._games:
            self._games[name] = load_game(self._shelf.named(name))
        game = self._games[name]
        sheet = file.score_sheet(game)
        return SavedSheet(Revision.of(sheet_id, text), file.text("date"), game, sheet, file.state(game, sheet))

    def last_names(self) -> tuple[str, ...]:
        return next((tuple(filter(None, file.names())) for file in self._newest_first()), ())

    def last_categories(self, game: str) -> tuple[str, ...]:
        with suppress(KsrError):
            return next((file.categories() for file in self._newest_first() if file.text("game") == game), ())
        return ()

    def holding(self, text: str) -> Revision | None:
        """The sheet that has exactly this text, if one has."""
        revisions = (Revision.of(sheet_id, text) for sheet_id in reversed(self.ids()))
        return next(filter(self._is_current, revisions), None)

    def save(self, text: str, replacing: Revision | None) -> Revision:
        """A sheet that someone else has changed meanwhile is not overwritten: this one gets a new id."""
        make_folder(self._folder)
        with turn_at(self._folder):
            ids = self.ids()
            if replacing and replacing.id in ids and self._is_current(replacing):
                replace_file(self.path(replacing.id), text.encode())
                return Revision.of(replacing.id, text)
            number = max(map(_number, ids), default=0) + 1
            while not create_file(self.path(str(number)), text.encode()):
                number += 1
        return Revision.of(str(number), text)

    def _newest_first(self) -> Iterator[StateFile]:
        for sheet_id in reversed(self.ids()):
            with suppress(KsrError):
                yield StateFile.read(self.path(sheet_id))

    def _is_current(self, revision: Revision) -> bool:
        try:
            return revision == Revision.of(revision.id, self.text(revision.id))
        except KsrError:
            return False


def _number(name: str) -> int:
    return int(name) if name.isascii() and name.isdigit() else 0
