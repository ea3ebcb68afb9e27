"""Archives that were written or taken in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.store.archives.backups import Backup
    from ksr.store.archives.receiving import Received
    from ksr.store.archives.sharing import Shared


def backup_document(backup: Backup) -> dict[str, object]:
    return {"file": str(backup.path), "games": backup.games, "supplements": backup.supplements, "plays": backup.plays}


def restored_document(backup: Backup | None) -> dict[str, object]:
    """`backup` is None if the user has declined."""
    copy = str(backup.copy) if backup and backup.copy else None
    return {"restored": backup is not None, **(backup_document(backup) if backup else {}), "copy": copy}


def shared_document(shared: Shared) -> dict[str, object]:
    return {"file": str(shared.path), "games": list(map(asdict, shared.games)), "pdfs": shared.pdfs}


def received_documents(games: Sequence[Received], lang: Lang) -> list[dict[str, object]]:
    return [
        {
            "game": each.card.id,
            "title": each.card.full_title[lang],
            "game_added": each.added,
            "files": each.files,
            "supplements": each.supplements,
            "notes": each.notes,
            "doubts": [doubt[lang] for doubt in each.doubts],
        }
        for each in games
    ]
