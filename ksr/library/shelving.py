"""Putting the user's own games on the shelf, checking them and taking them off."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import Fault, KsrError, StorageError
from ksr.games.folder import GameFolder
from ksr.library.games import Games
from ksr.library.questions import Progress
from ksr.library.supplements import Supplements
from ksr.messages import store as msg
from ksr.messages import supplements as supplement_msg
from ksr.phrases import listed
from ksr.store.settings import game_in_use, use_game
from ksr.store.switches import with_additions

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.store.own_games import Added
    from ksr.store.wishes import Wishes


class Checked(NamedTuple):
    id: str
    game: Game
    """As much of it as can be read."""
    faults: tuple[Fault, ...]


class Shelving:
    def __init__(self, games: Games, supplements: Supplements) -> None:
        self._games, self._supplements = games, supplements

    def add(self, paths: Sequence[Path], wishes: Wishes, progress: Progress) -> Added:
        from ksr.store import gathering, own_games, supplements

        paths, wishes = gathering.one_book(paths, wishes)
        _refuse_supplement(source := paths[0])
        if wishes.replace:
            self.keep_results(wishes.id)
        added = own_games.add(self._games.home, paths, wishes, progress)
        if lapsed := added.game.lapsed_sheet:
            added = dataclasses.replace(added, doubts=(*added.doubts, lapsed.text))
        if source.is_dir() or added.copy:
            return added
        doubts = added.doubts
        if supplements.kind_in(source.stem) not in (None, "rulebook"):
            doubts += (supplement_msg.LOOKS_LIKE_ONE,)
        elif names := [each.id for each in self._games.shelf.find(added.game.card.title.en) if each.built_in]:
            doubts += (supplement_msg.BESIDE_BUILT_IN(game=listed(names)),)
        return dataclasses.replace(added, doubts=doubts)

    def keep_results(self, game: str | None) -> None:
        from ksr.store.log.folder import PlayFolder
        from ksr.store.log.logbook import Logbook

        Logbook(PlayFolder(self._games.home)).check_kept([game] if game else self._games.shelf.ids(own=True))

    def remove(self, game: str) -> Path:
        from ksr.store import own_games
        from ksr.store.installing import put_away

        for holder in () if self._games.shelf.find(game) else self._games.shelf.ids():
            if game in self._supplements.ids(holder):
                raise KsrError(supplement_msg.IS_SUPPLEMENT(id=game, game=holder))
        folder = own_games.removable(self._games.shelf, game)
        self.keep_results(folder.id)
        copy = put_away(folder.path)
        if game_in_use(self._games.home) == folder.id:
            with suppress(StorageError):  # The next command that needs the game says that it is gone.
                use_game(self._games.home, None)
        return copy

    def page(self, game: str, rule: str, path: str | os.PathLike[str] | None, force: bool) -> Path:
        from ksr.files.writing import make_folder, replace_file
        from ksr.importing.pictures import page_picture
        from ksr.store.outputs import write_output

        if path is not None and Path(path).suffix.lower() != ".png":
            raise KsrError(Fault(msg.NOT_A_PNG, str(path)))
        shelved, loaded = self._games.shelf.named(game), self._games.game(game)
        if (found := loaded.rule(rule)).summary:  # It stands on no page, but its first quote does.
            found = loaded.rules[found.related[0]]
        folder = self._supplements.folder(game, found.supplement.id) if found.supplement else shelved.path
        picture = page_picture(folder, found.written_id or found.id)
        if path is not None:
            write_output(self._games.home, Path(path), picture, force=force)
            return Path(path)
        target = self._games.home.cache / "pages" / f"{shelved.id}-{found.id[:60]}.png"
        make_folder(target.parent)
        replace_file(target, picture)
        return target

    def check(self, game: str | os.PathLike[str] | None, to: str | None) -> list[Checked]:
        from ksr.store.sources import refuse_links
        from ksr.store.supplements import faults_in

        if to is None and (game is None or isinstance(game, str)):
            folders = self._games.shelf.folders() if game is None else self._games.shelf.all_named(game)
            return [self._checked(with_additions(self._games.home, folder)) for folder in folders]
        if not (path := Path(game or ".")).is_dir():
            raise KsrError(Fault(msg.NOT_A_FOLDER, str(path)))
        refuse_links(path, *GameFolder("", path).files())
        if to is None:
            _refuse_supplement(path)
            return [self._checked(GameFolder(path.resolve().name, path))]
        loaded, faults = faults_in(self._supplements.bare(to), path)
        return [Checked(path.resolve().name, loaded, tuple(faults))]

    def _checked(self, folder: GameFolder) -> Checked:
        from ksr.games.layering import Stack
        from ksr.games.prepared import faults_in_preparation
        from ksr.sheets.examples import check_game
        from ksr.store.supplements import faults_in_additions

        game, faults = check_game(folder)
        if folder.additions and not faults:
            faults = faults_in_additions(Stack(game, folder, game), folder.additions)
        faults = faults or faults_in_preparation(folder)
        return Checked(folder.id, game, (*faults, *filter(None, [folder.damage])))


def _refuse_supplement(path: Path) -> None:
    folder = GameFolder("", path)
    if folder.files("supplement"):
        raise KsrError(Fault(supplement_msg.NEEDS_TO, str(path)))
