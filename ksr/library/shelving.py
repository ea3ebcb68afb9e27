"""Putting the user's own games on the shelf, checking them and taking them off."""

from __future__ import annotations

import dataclasses
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import Fault, KsrError, StorageError
from ksr.games.folder import GameFolder
from ksr.library.log import PlayLog
from ksr.library.questions import Progress, unwatched
from ksr.library.supplements import Supplements
from ksr.messages import store as msg
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.store.own_games import Added


class Checked(NamedTuple):
    id: str
    game: Game
    """As much of it as can be read."""
    faults: tuple[Fault, ...]


class Shelving(Supplements, PlayLog):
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
        from ksr.messages import supplements as supplement_msg
        from ksr.store import own_games, supplements

        _refuse_supplement(Path(source))
        if replace:
            self.keep_results(id)
        added = own_games.add(self._shelf, Path(source), id, title=title, replacing=replace, progress=progress)
        if supplements.kind_in(Path(source).stem):
            return dataclasses.replace(added, doubts=(*added.doubts, supplement_msg.LOOKS_LIKE_ONE))
        return added

    def new(self, id: str, *, lang: Lang | None = None) -> Added:
        """Add a small working game to edit."""
        from ksr.store import own_games

        return own_games.start(self._shelf, id, self._language(lang))

    def removable(self, game: str) -> str:
        """The id of that game, if it is one of the user's own."""
        from ksr.store import own_games

        if not self.find(game) and (
            holder := next((each for each in self.ids() if game in self.supplement_ids(each)), None)
        ):
            from ksr.messages import supplements as supplement_msg

            raise KsrError(supplement_msg.IS_SUPPLEMENT(id=game, game=holder))
        return own_games.removable(self._shelf, game).id

    def remove(self, game: str) -> Path:
        """Take one of the user's games off the shelf. Gives the place where its folder is kept."""
        from ksr.store import own_games

        folder = own_games.removable(self._shelf, game)
        self.keep_results(folder.id)
        copy = own_games.put_away(folder.path)
        if self.chosen() == folder.id:
            with suppress(StorageError):  # The next command that needs the game says that it is gone.
                self.use(None)
        return copy

    def page(self, game: str, rule: str, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the page of an imported PDF that the rule stands on, as a PNG with the passage marked.

        Gives the picture's path, which is in the cache unless one is named.
        """
        from ksr.files.writing import make_folder, replace_file
        from ksr.importing.pictures import page_picture

        if path is not None and Path(path).suffix.lower() != ".png":
            raise KsrError(Fault(msg.NOT_A_PNG, str(path)))
        shelved, found = self._shelf.named(game), self.game(game).rule(rule)
        folder = self.supplement_folder(game, found.supplement.id) if found.supplement else shelved.path
        picture = page_picture(folder, found.written_id or found.id)
        target = self.home.cache / "pages" / f"{shelved.id}-{found.id[:60]}.png" if path is None else Path(path)
        if path is None:
            make_folder(target.parent)
        replace_file(target, picture)
        return target

    def check(self, game: str | os.PathLike[str] | None = None, *, to: str | None = None) -> list[Checked]:
        """Every fault in a game on the shelf with its additions, in the game folder at a path, or in all games.

        With `to`, the path is a supplement, which is checked against that game.
        """
        from ksr.store.supplements import faults_in

        if to is None and (game is None or isinstance(game, str)):
            folders = self._shelf.folders() if game is None else self._shelf.all_named(game)
            return [self._checked(self._layered(folder)) for folder in folders]
        if not (path := Path(game or ".")).is_dir():
            raise KsrError(Fault(msg.NOT_A_FOLDER, str(path)))
        if to is None:
            _refuse_supplement(path)
            return [self._checked(GameFolder(path.resolve().name, path))]
        loaded, faults = faults_in(self._bare(to), path)
        return [Checked(path.resolve().name, loaded, tuple(faults))]

    def _checked(self, folder: GameFolder) -> Checked:
        from ksr.games.layering import Stack
        from ksr.sheets.examples import check_game
        from ksr.store.supplements import faults_in_additions

        game, faults = check_game(folder)
        if folder.additions and not faults:
            faults = faults_in_additions(Stack(game, folder, game), folder.additions)
        return Checked(folder.id, game, tuple(faults))


def _refuse_supplement(path: Path) -> None:
    from ksr.messages import supplements as supplement_msg

    folder = GameFolder("", path)
    if folder.files("supplement"):
        raise KsrError(Fault(supplement_msg.NEEDS_TO, str(path)))
