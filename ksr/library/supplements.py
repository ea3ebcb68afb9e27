"""Laying FAQs, errata, expansions and house rules over a game."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, StorageError
from ksr.games.folder import supplement_folders
from ksr.games.shelf import supplement_named
from ksr.library.games import Games, check_choice
from ksr.library.questions import Progress, Questions
from ksr.store import switches

if TYPE_CHECKING:
    from ksr.games.layering import Stack
    from ksr.games.model import Supplement, SupplementKind
    from ksr.store.supplements import Supplemented
    from ksr.store.wishes import Wishes


class Switch(NamedTuple):
    """A supplement, and whether it is in play."""

    game: str
    supplement: Supplement
    on: bool
    broken: bool
    path: Path
    unknown: bool
    """Whether its switch was lost with a damaged file."""


class Supplements:
    def __init__(self, games: Games, questions: Questions) -> None:
        self._games, self._questions = games, questions

    def listed(self, game: str | None) -> list[Switch]:
        from ksr.games.layering import in_laying_order, read_supplement

        listed = []
        for game_id in self._games.shelf.ids() if game is None else self._games.shelf.ids_named(game):
            if paths := supplement_folders(self._games.home.supplements / game_id):
                (off, unknown), working = switches.read_switches(self._games.home, game_id), self._working(game_id)
                for path in in_laying_order(paths):
                    on = path.name not in off
                    is_broken = on and path.name not in working
                    listed.append(Switch(game_id, read_supplement(path), on, is_broken, path, path.name in unknown))
        return listed

    def ids(self, game: str) -> list[str]:
        return [path.name for path in supplement_folders(self.additions(game))]

    def folder(self, game: str, supplement: str) -> Path:
        return supplement_named(self.additions(game), supplement)

    def switch(self, game: str, supplement: str, *, on: bool) -> None:
        path = self.folder(game, supplement)
        switches.switch(self._games.home, path.parent.name, path.name, on=on)

    def add(
        self, game: str, paths: Sequence[Path], kind: SupplementKind | None, wishes: Wishes, progress: Progress
    ) -> Supplemented:
        from ksr.games.model import SUPPLEMENT_KINDS
        from ksr.library.linking import Linker
        from ksr.store import gathering, supplements

        check_choice("kind", kind, SUPPLEMENT_KINDS)
        bare, (paths, wishes) = self.bare(game), gathering.one_book(paths, wishes)
        linker = Linker(self._questions.finder, bare.folder, bare.base)
        return supplements.add(self._games.home, bare, paths, kind, wishes, progress, linker.for_entry)

    def remove(self, game: str, supplement: str) -> Path:
        from ksr.store.installing import put_away

        path = self.folder(game, supplement)
        copy = put_away(path)
        with suppress(StorageError):  # Adding it again switches it on in any case.
            switches.switch(self._games.home, path.parent.name, path.name, on=True)
        return copy

    def additions(self, game: str) -> Path:
        return self._games.home.supplements / self._games.shelf.named(game).id

    def bare(self, game: str) -> Stack:
        from ksr.games.layering import Stack
        from ksr.games.loading import load_game

        folder = self._games.shelf.named(game)
        base = load_game(folder)
        return Stack(base, folder, base)

    def _working(self, game: str) -> list[str]:
        try:
            return [each.id for each in self._games.game(game).supplements]
        except KsrError as error:
            self._games.skip(game, error)
            return []
