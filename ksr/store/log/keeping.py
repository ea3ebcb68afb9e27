"""Giving a table state its result, which then stays as it is."""

import ast
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_text
from ksr.games.folder import PREPARED_FILE
from ksr.games.loading import load_game
from ksr.games.sheet_model import Sheet
from ksr.games.shelf import Shelf
from ksr.messages import log as msg
from ksr.sheets.results import scored
from ksr.sheets.state_file import StateFile
from ksr.store.log.folder import SIZE_LIMIT_MB
from ksr.store.log.kept_result import Background, Plain, result_part
from ksr.store.log.play_file import checksum, entries_checksum, parts_of


def sheet_checksum(sheet: Sheet) -> str:
    """Of the sheet as its files have it, whatever the layout, remarks and examples. Blank for a plain pad."""
    rows = (*sheet.rows, *((sheet.ranking.won, sheet.ranking.outright) if sheet.ranking else ()))
    written: list[object] = []
    for file in dict.fromkeys(row.file for row in rows if row and row.file):
        if Path(file).name == PREPARED_FILE:  # It is as long as the book, and has no list of sheets.
            ties = sheet.ranking.tie_breaks if sheet.ranking else ()
            written += [[row.id, ast.unparse(row.formula.tree)] for row in (*rows, *ties) if row]
            continue
        with suppress(KsrError):
            for part in _parts_of(read_text(Path(file), SIZE_LIMIT_MB), file).get("sheets", ()):
                if isinstance(part, dict) and part.get("id") == sheet.id:
                    written.append({name: each for name, each in part.items() if name not in ("examples", "rules")})
    return checksum(written) if written else ""


_parts_of = lru_cache(maxsize=8)(parts_of)


class Migration:
    """For files that have no result: those of the first release, and table states that the user put there.

    They are scored without supplements, because they were played before there were any.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._game = cache(lambda name: load_game(shelf.named(name)))

    def has_game(self, parts: Plain) -> bool:
        return "game" not in parts or bool(self._shelf.find(str(parts["game"])))

    def result(self, text: str, path: str, parts: Plain) -> Plain:
        file = StateFile.parse(text, path)
        if not (file.title or file.text("game")):
            raise KsrError(Fault(msg.NAMES_NO_GAME, path))
        game = self._game(file.text("game")) if file.text("game") else None
        sheet = file.score_sheet(game)
        background = Background(
            by_title=game is None, sheet_checksum=sheet_checksum(sheet), entries_checksum=entries_checksum(parts)
        )
        return result_part(scored(game, sheet, file.state(game, sheet)), background)
