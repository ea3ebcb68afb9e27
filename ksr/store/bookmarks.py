"""Where a game stood at the table prompt."""

import time
from dataclasses import asdict, dataclass
from datetime import timedelta
from pathlib import Path

from ksr.files.paths import Home
from ksr.store.memos import MemoFormat, drop_memo, read_memo, write_memo

_BOOKMARK = MemoFormat()


@dataclass(frozen=True, slots=True)
class RoundBookmark:
    round: int
    phase: str
    players: int | None


def read_bookmark(home: Home, game: str, within: timedelta) -> RoundBookmark | None:
    """None if the game was left with `quit` longer ago."""
    match read_memo(_path(home, game), _BOOKMARK):
        case {"left": int(left)} if left < time.time() - within.total_seconds():
            return None
        case {"round": int(number), "phase": str(phase), "players": int() | None as players}:
            return RoundBookmark(number, phase, players)
    return None


def write_bookmark(home: Home, game: str, bookmark: RoundBookmark | None, *, leaving: bool = False) -> None:
    if bookmark is None:
        drop_memo(_path(home, game))
    else:
        write_memo(_path(home, game), _BOOKMARK, {**asdict(bookmark), "left": int(time.time()) if leaving else None})


def _path(home: Home, game: str) -> Path:
    return home.state / "play" / f"{game}.json"
