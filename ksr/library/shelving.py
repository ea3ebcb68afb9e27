"""Putting the user's own games on the shelf, checking them and taking them off."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import Fault, KsrError, StorageError
from ksr.games.folder import GameFolder
from ksr.library.games import Games
from ksr.library.questions import Progress, unwatched
from ksr.messages import store as msg
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.store.own_games import Added


class Checked(NamedTuple):
    game: Game
    """As much of it as can be read."""
    faults: tuple[Fault, ...]


class Shelving(Games):
    def add(
        self,
        source: str | os.PathLike[str],
        *,
        id: str | None = None,
        title: str | None = None,
        replace: bool = False,
        progress: Progress = unwatched,
    ) -> Added:
        """Add a game from a rules file or a game folder."""
        from ksr.store import own_games

        return own_games.add(self._shelf, Path(source), id, title=title, replacing=replace, progress=progress)

    def new(self, id: str, *, lang: Lang | None = None) -> Added:
        """Add a small working game to edit."""
        from ksr.store import own_games

        return own_games.start(self._shelf, id, self._language(lang))

    def removable(self, game: str) -> str:
        """The id of that game, if it is one of the user's own."""
        from ksr.store import own_games

        return own_games.removable(self._shelf, game).id

    def remove(self, game: str) -> Path:
        """Take one of the user's games off the shelf. Gives the place where its folder is kept."""
        from ksr.store import own_games

        folder = own_games.removable(self._shelf, game)
        copy = own_games.put_away(folder.path)
        if self.chosen() == folder.id:
            with suppress(StorageError):  # The next command that needs the game says that it is gone.
                self.use(None)
        return copy

    def check(self, game: str | os.PathLike[str] | None = None) -> list[Checked]:
        """Every fault in a game on the shelf, in the game folder at a path, or in all games."""
        from ksr.sheets.examples import check_game

        if game is None:
            folders = self._shelf.folders()
        elif isinstance(game, str):
            folders = list(self._shelf.all_named(game))
        elif (path := Path(game)).is_dir():
            folders = [GameFolder(path.resolve().name, path)]
        else:
            raise KsrError(Fault(msg.NOT_A_FOLDER, str(path)))
        return [Checked(loaded, tuple(faults)) for loaded, faults in map(check_game, folders)]
