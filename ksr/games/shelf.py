"""Finding games by the words that people type for them."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from ksr.errors import AmbiguousGameError, UnknownNameError
from ksr.files.paths import bundled
from ksr.games.folder import GameFolder
from ksr.messages import common
from ksr.messages import shelf as msg
from ksr.phrases import listed
from ksr.spelling import folded, likeliest, shortened

_LONGEST_NAME = 12
"""Words."""


class Shelf:
    """The built-in games and the user's own.

    An own game hides a built-in one of the same id, so that a game shipped later cannot take its place.
    """

    def __init__(self, own: Path) -> None:
        self.own = own
        self._built_in = bundled("content")

    def folders(self) -> list[GameFolder]:
        """The built-in games, then the user's, each in the order of their ids."""
        folders = [folder for name in self._names if (folder := self._folder(name))]
        return sorted(folders, key=lambda folder: (not folder.built_in, folder.id))

    def find(self, name: str) -> tuple[GameFolder, ...]:
        """The games with that id or alias, if any."""
        return self.split([name])[0]

    def all_named(self, name: str) -> tuple[GameFolder, ...]:
        if folders := self.find(name):
            return folders
        meant = self.likeliest(name)
        fix = common.DID_YOU_MEAN(name=meant) if meant else msg.SEE_GAMES
        raise UnknownNameError(msg.UNKNOWN_GAME(name=shortened(name), fix=fix))

    def likeliest(self, name: str) -> str | None:
        """The id or alias that was probably meant by a name that is neither."""
        meant = likeliest(name, [*self._names, *self._aliases])
        folders = self.find(meant) if meant else ()
        return folders[0].id if len(folders) == 1 else meant

    def holding(self, words: str) -> str | None:
        """An id that has these words in it, one after the other."""
        part = f"-{folded(words)}-"
        return next((spelled for name, (_, spelled) in self._names.items() if part in f"-{name}-"), None)

    def named(self, name: str) -> GameFolder:
        folders = self.all_named(name)
        if len(folders) > 1:
            raise AmbiguousGameError(msg.AMBIGUOUS_GAME(names=listed((folder.id for folder in folders), common.OR)))
        return folders[0]

    def split(self, words: Sequence[str]) -> tuple[tuple[GameFolder, ...], list[str]]:
        """The games that the longest run of leading words spells, and the words after it."""
        counts = range(min(len(words), _LONGEST_NAME), 0, -1)
        runs = [(folded(" ".join(words[:n])).rstrip(":,"), list(words[n:])) for n in counts if folded(words[n - 1])]
        # Ids go first because aliases cost a reading of the built-in games; none of those extends an id.
        for name, rest in runs:
            if folder := self._folder(name):
                return (folder,), rest
        for name, rest in runs:
            if name in self._aliases:
                return self._aliases[name], rest
        return (), list(words)

    def _folder(self, name: str) -> GameFolder | None:
        if name not in self._names:
            return None
        root, spelled = self._names[name]
        path = root / spelled
        return GameFolder(spelled, path, root is self._built_in) if path.is_dir() else None

    @cached_property
    def _names(self) -> dict[str, tuple[Path, str]]:
        return {folded(name): (root, name) for root in (self._built_in, self.own) for name in _listing(root)}

    @cached_property
    def _aliases(self) -> dict[str, tuple[GameFolder, ...]]:
        aliases: dict[str, tuple[GameFolder, ...]] = {}
        for name in sorted(_listing(self._built_in)):
            folder = GameFolder(name, self._built_in / name, built_in=True)
            for alias in folder.aliases():
                aliases[alias] = (*aliases.get(alias, ()), folder)
        return aliases


def _listing(root: Path) -> list[str]:
    try:
        return [name for name in os.listdir(root) if not name.startswith(".")]  # noqa: PTH208 - no Path per game
    except (FileNotFoundError, NotADirectoryError):
        return []
