"""The shelf, and what was done to it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ksr.errors import Fault
from ksr.library.games import Shelved
from ksr.library.shelving import Checked
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.store.own_games import Added


def games_document(games: Iterable[Shelved], in_use: str | None, lang: Lang) -> dict[str, object]:
    listed = [
        {
            "id": card.id,
            "title": card.full_title[lang],
            "languages": card.languages,
            "built_in": built_in,
            "prepared": prepared,
        }
        for card, built_in, prepared in games
    ]
    return {"games": listed, "in_use": in_use}


def added_document(added: Added, lang: Lang) -> dict[str, object]:
    card = added.game.card
    return {
        "game": card.id,
        "title": card.full_title[lang],
        "languages": card.languages,
        **counts_of(added.game),
        "doubts": [doubt[lang] for doubt in (*added.doubts, *added.caveats)],
        "folder": str(added.path),
        "copy": str(added.copy) if added.copy else None,
    }


def checked_document(games: Iterable[Checked], lang: Lang) -> dict[str, object]:
    def fault(each: Fault) -> dict[str, object]:
        return {"file": each.file, "line": each.line, "code": each.code, "text": each.text[lang]}

    return {"games": [{"id": game.id, "faults": list(map(fault, game.faults))} for game in games]}


def counts_of(game: Game) -> dict[str, int]:
    examples = sum(len(sheet.examples) for sheet in game.sheets.values())
    return {
        "rules": len(game.listed),
        "phases": len(game.course.phases),
        "sheets": len(game.sheets),
        "examples": examples,
    }
