"""Giving a table state its result, which then stays as it is."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_text
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.games.shelf import Shelf
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.results import Result, calculate
from ksr.sheets.state_file import StateFile
from ksr.store.log.folder import SIZE_LIMIT_MB
from ksr.store.log.kept_result import Background, Supplied, result_part
from ksr.store.log.play_file import checksum, entries_checksum, parts_of, with_parts


def with_result(
    entries: str,
    file: str,
    heading: Mapping[str, str],
    result_in: Callable[[Lang], Result],
    sheet_checksum: str,
    supplements: tuple[Supplied, ...] = (),
) -> str:
    parts = parts_of(entries, file)
    background = Background(supplements, sheet_checksum, entries_checksum(parts), by_title="pad" in parts)
    return with_parts(entries, file, heading, result_part(result_in("en"), result_in("de"), background))


def sheet_checksum(sheet: Sheet) -> str:
    """Of the sheet as its files have it, whatever the layout, remarks and examples. Blank for a plain pad."""
    written = []
    for file in _files_of(sheet):
        with suppress(KsrError):
            for part in parts_of(read_text(Path(file), SIZE_LIMIT_MB), file).get("sheets", ()):
                if isinstance(part, dict) and part.get("id") == sheet.id:
                    written.append({name: each for name, each in part.items() if name not in ("examples", "rules")})
    return checksum(written) if written else ""


def _files_of(sheet: Sheet) -> tuple[str, ...]:
    """The game's own, and those of the supplements that add rows to it."""
    rows = (*sheet.rows, *((sheet.ranking.won, sheet.ranking.outright) if sheet.ranking else ()))
    return tuple(dict.fromkeys(row.file for row in rows if row and row.file))


class Migration:
    """For files that have no result: those of the first release, and table states that the user put there.

    They are scored without supplements, because they were played before there were any.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._games: dict[str, Game] = {}
        self._checksums: dict[tuple[str, ...], str] = {}

    def migrated(self, text: str, path: str) -> str:
        file = StateFile.parse(text, path)
        game = self._game(file)
        sheet = file.score_sheet(game)
        state = file.state(game, sheet)
        if (files := _files_of(sheet)) not in self._checksums:
            self._checksums[files] = sheet_checksum(sheet)
        return with_result(text, path, {}, lambda lang: calculate(game, sheet, state, lang), self._checksums[files])

    def _game(self, file: StateFile) -> Game | None:
        name = file.text("game")
        if file.title and not name:
            return None
        if not name:
            raise KsrError(Fault(msg.NAMES_NO_GAME, file.file))
        if name not in self._games:
            self._games[name] = load_game(self._shelf.named(name))
        return self._games[name]
