"""Where a game stood at the table prompt."""

import time
from dataclasses import asdict, dataclass
from pathlib import Path

from ksr.files.paths import Home
from ksr.store.notes import drop_note, read_note, write_note

_EVENING = 12 * 60 * 60
"""Seconds for which a game that was left with `quit` is taken up again."""


@dataclass(frozen=True, slots=True)
class Bookmark:
    round: int
    phase: str
    players: int | None


def read_bookmark(home: Home, game: str) -> Bookmark | None:
    match read_note(_path(home, game)):
        case {"left": int(left)} if left < time.time() - _EVENING:
            return None
        case {"round": int(number), "phase": str(phase), "players": int() | None as players}:
            return Bookmark(number, phase, players)
    return None


def write_bookmark(home: Home, game: str, bookmark: Bookmark | None, *, leaving: bool = False) -> None:
    if bookmark is None:
        drop_note(_path(home, game))
    else:
        write_note(_path(home, game), {**asdict(bookmark), "left": int(time.time()) if leaving else None})


def _path(home: Home, game: str) -> Path:
    return home.state / "play" / f"{game}.json"
