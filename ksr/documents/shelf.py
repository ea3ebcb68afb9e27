"""The shelf, and what was done to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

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


def use_document(game: str | None) -> dict[str, object]:
    return {"game": game}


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


def removed_document(game: str, copy: Path | None) -> dict[str, object]:
    return {"game": game, "copy": str(copy) if copy else None}


def checked_document(games: Iterable[Checked], lang: Lang) -> dict[str, object]:
    def report(checked: Checked) -> dict[str, object]:
        faults = [
            {"file": each.file, "line": each.line, "code": each.code, "text": each.text[lang]}
            for each in checked.faults
        ]
        return {"id": checked.id, "faults": faults}

    return {"games": [report(each) for each in games]}


def indexed_document(sizes: Mapping[str, int]) -> dict[str, object]:
    return {"games": [{"id": game, "rules": size} for game, size in sizes.items()]}


def counts_of(game: Game) -> dict[str, int]:
    examples = sum(len(sheet.examples) for sheet in game.sheets.values())
    return {
        "rules": len(game.listed),
        "phases": len(game.course.phases),
        "sheets": len(game.sheets),
        "examples": examples,
    }
