"""Finding games by the words that people type for them."""

import os
from functools import cached_property
from pathlib import Path

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.files.paths import bundled
from ksr.games.folder import GameFolder, supplement_folders
from ksr.messages import common, supplements
from ksr.messages import shelf as msg
from ksr.phrases import listed
from ksr.spelling import folded, likeliest, shortened


class Shelf:
    """The built-in games and the user's own.

    An own game hides a built-in one of the same id, so that a game shipped later cannot take its place.
    """

    def __init__(self, own: Path) -> None:
        self.own = own
        self._built_in = bundled("content")

    def folders(self) -> list[GameFolder]:
        """The built-in games, then the user's, each in the order of their ids."""
        folders = [folder for name in self._names if (folder := self.with_id(name))]
        return sorted(folders, key=lambda folder: (not folder.built_in, folder.id))

    def ids(self, *, own: bool = False) -> list[str]:
        """Of every game, or of the user's own, readable or not."""
        return [folder.id for folder in self.folders() if not (own and folder.built_in)]

    def ids_for(self, name: str) -> tuple[str, ...]:
        return tuple(folder.id for folder in self.find(name))

    def ids_named(self, name: str) -> tuple[str, ...]:
        """Like `ids_for`, but a name that is unknown is an error."""
        return tuple(folder.id for folder in self.all_named(name))

    def find(self, name: str) -> tuple[GameFolder, ...]:
        """The games with that id or alias, if any."""
        return (folder,) if (folder := self.with_id(name)) else self._aliases.get(_key(name), ())

    def all_named(self, name: str) -> tuple[GameFolder, ...]:
        if folders := self.find(name):
            return folders
        meant = self.likeliest(name)
        fix = common.DID_YOU_MEAN(name=meant) if meant else msg.NOT_ON_SHELF
        raise UnknownNameError(msg.UNKNOWN_GAME(name=shortened(name), fix=fix), field="game")

    def likeliest(self, name: str) -> str | None:
        """The id or alias that was probably meant by a name that is neither."""
        meant = likeliest(name, [*self._names, *self._aliases])
        folders = self.find(meant) if meant else ()
        return folders[0].id if len(folders) == 1 else meant

    def named(self, name: str) -> GameFolder:
        folders = self.all_named(name)
        if len(folders) > 1:
            names = listed((folder.id for folder in folders), common.OR)
            raise KsrError(msg.AMBIGUOUS_GAME(names=names), field="game")
        return folders[0]

    def with_id(self, name: str) -> GameFolder | None:
        """Unlike `find`, this reads none of the built-in games' aliases."""
        if (name := _key(name)) not in self._names:
            return None
        root, spelled = self._names[name]
        path = root / spelled
        return GameFolder(spelled, path, root is self._built_in) if path.is_dir() else None

    @cached_property
    def _names(self) -> dict[str, tuple[Path, str]]:
        return {_key(name): (root, name) for root in (self._built_in, self.own) for name in _listing(root)}

    @cached_property
    def _aliases(self) -> dict[str, tuple[GameFolder, ...]]:
        aliases: dict[str, tuple[GameFolder, ...]] = {}
        for name in sorted(_listing(self._built_in)):
            folder = GameFolder(name, self._built_in / name, built_in=True)
            for alias in folder.aliases():
                aliases[alias] = (*aliases.get(alias, ()), folder)
        return aliases


def supplement_named(additions: Path, name: str) -> Path:
    """Its folder, among a game's additions."""
    paths = {folded(path.name): path for path in supplement_folders(additions)}
    if path := paths.get(folded(name)):
        return path
    fix = suggestion(name, paths, most=99) or supplements.HAS_NONE(game=additions.name)
    raise UnknownNameError(supplements.UNKNOWN(game=additions.name, id=shortened(name), fix=fix), field="supplement")


def _key(name: str) -> str:
    return folded(name).rstrip(":,")


def _listing(root: Path) -> list[str]:
    try:
        return [name for name in os.listdir(root) if not name.startswith(".")]  # noqa: PTH208 - no Path per game
    except (FileNotFoundError, NotADirectoryError):
        return []
