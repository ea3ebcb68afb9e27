"""Which of a game's supplements are on."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ksr.errors import Fault, KsrError
from ksr.files.paths import Home
from ksr.files.writing import make_folder, turn_at
from ksr.games.folder import GameFolder, supplement_folders
from ksr.store.memos import MemoFormat, drop_memo, write_memo

_SWITCHES = MemoFormat()


class Switches(NamedTuple):
    off: frozenset[str] = frozenset()
    unknown: frozenset[str] = frozenset()
    """Those whose switch was lost with a damaged file. Each stays so until it is switched."""


def with_additions(home: Home, folder: GameFolder, only: Collection[str] | None = None) -> GameFolder:
    """The game's folder together with its notes and the supplements that are on, or `only` those named."""
    additions = home.supplements / folder.id
    if not additions.is_dir():
        return folder
    paths = supplement_folders(additions)
    off, unknown = read_switches(home, folder.id) if only is None else Switches()
    layers = [path for path in paths if (path.name not in off if only is None else path.name in only)]
    damage = None
    if lost := [path.name for path in paths if path.name in unknown]:
        from ksr.messages import supplements as msg

        damage = Fault(msg.SWITCHES_LOST(game=folder.id, ids=", ".join(lost)), str(_path(home, folder.id)))
    return folder._replace(additions=additions, layers=tuple(layers), damage=damage)


def read_switches(home: Home, game: str) -> Switches:
    path = _path(home, game)
    try:
        memo = json.loads(path.read_bytes())
        memo = _SWITCHES.upgraded(memo, str(memo.get("format", "")), str(path))
        off, unknown = memo.get("off"), memo.get("unknown", [])
        if isinstance(off, list) and isinstance(unknown, list) and all(isinstance(n, str) for n in (*off, *unknown)):
            return Switches(frozenset(off), frozenset(unknown))
    except (FileNotFoundError, NotADirectoryError):
        return Switches()
    except (KsrError, OSError, ValueError, AttributeError, RecursionError):
        pass
    return Switches(unknown=frozenset(each.name for each in supplement_folders(home.supplements / game)))


def switch(home: Home, game: str, supplement: str, *, on: bool) -> None:
    path = _path(home, game)
    if on and not path.exists():
        return
    make_folder(path.parent)
    with turn_at(path.parent):
        off, unknown = read_switches(home, game)
        off, unknown = off - {supplement} if on else off | {supplement}, unknown - {supplement}
        if off or unknown:
            write_memo(path, _SWITCHES, {"off": sorted(off), **({"unknown": sorted(unknown)} if unknown else {})})
        else:
            drop_memo(path)


def forget(home: Home, game: str) -> None:
    drop_memo(_path(home, game))


def _path(home: Home, game: str) -> Path:
    return home.state / "supplements" / f"{game}.json"
