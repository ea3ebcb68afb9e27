"""Handing games to a friend."""

from collections.abc import Sequence
from pathlib import Path

from ksr.errors import KsrError
from ksr.library.games import Games
from ksr.library.questions import Progress
from ksr.library.shelving import Shelving
from ksr.messages import archives as msg
from ksr.store.archives import receiving, sharing
from ksr.store.archives.receiving import Received as Received
from ksr.store.wishes import Wishes


def share(
    games: Games, shelving: Shelving, names: str | Sequence[str], path: Path, pdf: bool, force: bool
) -> sharing.Shared:
    folders = list(dict.fromkeys(map(games.shelf.named, [names] if isinstance(names, str) else names)))
    for folder in folders:
        switches = games.layered(folder).damage  # They stay behind in any case.
        if faults := [fault for fault in shelving.check(folder.id, None)[0].faults if fault != switches]:
            raise KsrError(msg.FAULTY_SHARE(id=folder.id), *faults)
    return sharing.share(games.home, folders, path, pdf, force)


def add(games: Games, shelving: Shelving, path: Path, wishes: Wishes, progress: Progress) -> tuple[Received, ...]:
    if wishes.replace:
        shelving.keep_results(wishes.id)
    return receiving.receive(games.home, path, wishes, progress)
