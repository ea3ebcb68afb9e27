"""Which of a game's supplements are on."""

from collections.abc import Collection
from pathlib import Path

from ksr.files.paths import Home
from ksr.games.folder import GameFolder, supplement_folders
from ksr.store.memos import MemoFormat, drop_memo, read_memo, write_memo

_SWITCHES = MemoFormat()


def with_additions(home: Home, folder: GameFolder, only: Collection[str] | None = None) -> GameFolder:
    """The game's folder together with its notes and the supplements that are on, or `only` those named."""
    additions = home.supplements / folder.id
    if not additions.is_dir():
        return folder
    off = switched_off(home, folder.id)
    layers = [
        path for path in supplement_folders(additions) if (path.name not in off if only is None else path.name in only)
    ]
    return folder._replace(additions=additions, layers=tuple(layers))


def switched_off(home: Home, game: str) -> set[str]:
    off = read_memo(_path(home, game), _SWITCHES).get("off")
    return set(map(str, off)) if isinstance(off, list) else set()


def switch(home: Home, game: str, supplement: str, *, on: bool) -> None:
    before = switched_off(home, game)
    off = before - {supplement} if on else before | {supplement}
    if off and off != before:
        write_memo(_path(home, game), _SWITCHES, {"off": sorted(off)})
    elif off != before:
        drop_memo(_path(home, game))


def _path(home: Home, game: str) -> Path:
    return home.state / "supplements" / f"{game}.json"
