"""The games under one home. Every other part of the library is built on this one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError
from ksr.files.paths import Home
from ksr.games.folder import PREPARED_FILE, GameFolder
from ksr.games.shelf import Shelf
from ksr.messages import common
from ksr.messages import shelf as msg
from ksr.phrases import LANGUAGES, Lang, Phrase, preferred_language
from ksr.spelling import shortened
from ksr.store.settings import game_in_use
from ksr.store.switches import with_additions

if TYPE_CHECKING:
    from ksr.games.model import Card, Game

_SMALL_SHELF = 50
"""Up to this many games, own ones are read whole, so that a broken one is not listed as if it worked."""


class Shelved(NamedTuple):
    card: Card
    built_in: bool
    prepared: bool = False
    """Whether an assistant has prepared every rule of its own book."""


class Games:
    def __init__(self, home: Home, warn: Callable[[*tuple[Phrase, ...]], None]) -> None:
        self.home, self.warn = home, warn

    @property
    def shelf(self) -> Shelf:
        """Looked at anew each time, because games come and go while a program runs."""
        return Shelf(self.home.games)

    def in_use(self) -> tuple[str, ...]:
        name = game_in_use(self.home)
        ids = self.shelf.ids_for(name) if name else ()
        if name and not ids:
            raise KsrError(msg.GAME_GONE(name=shortened(name)), field="game")
        return ids

    def shelved(self) -> tuple[Shelved, ...]:
        from ksr.games.loading import load_card, load_game

        folders, games = self.shelf.folders(), []
        layered = {folder.id for folder in folders if (folder.path / PREPARED_FILE).is_file()}
        known = {}
        if layered:
            from ksr.store.glances import glances

            known = {each.id: each.preparation for each in glances(self.home)}
        for folder in folders:
            try:
                if preparation := known.get(folder.id):
                    games.append(Shelved(replace(load_card(folder), players=preparation[1]), False, preparation[0]))
                elif not folder.built_in and (len(folders) <= _SMALL_SHELF or folder.id in layered):
                    game = load_game(folder)
                    games.append(Shelved(game.card, built_in=False, prepared=game.prepared))
                else:
                    games.append(Shelved(load_card(folder), folder.built_in))
            except KsrError as error:
                self.skip(folder.id, error)
        return tuple(games)

    def card(self, game: str) -> Card:
        """The game's title, languages and credits."""
        from ksr.games.loading import load_card

        return load_card(self.shelf.named(game))

    def game(self, game: str, *, supplements: Collection[str] | None = None) -> Game:
        """The whole game in both languages, with its notes and the supplements that are on, or those named."""
        from ksr.games.loading import load_game

        loaded = load_game(self.layered(self.shelf.named(game), supplements))
        self.warn(*loaded.warnings)
        return loaded

    def layered(self, folder: GameFolder, only: Collection[str] | None = None) -> GameFolder:
        folder = with_additions(self.home, folder, only)
        self.warn(*[folder.damage.phrase] if folder.damage else [])
        return folder

    def skip(self, game: str, error: KsrError) -> None:
        self.warn(msg.SKIPPED(game=game, fault=error.faults[0].phrase))


def language_of(lang: Lang | None) -> Lang:
    check_choice("lang", lang, LANGUAGES)
    return lang or preferred_language()


def check_choice(name: str, given: str | None, choices: Sequence[str]) -> None:
    """Refuse an argument that the command line could not have passed."""
    if given not in (None, *choices):
        from ksr.messages import games

        fix = common.CHOICES(names=", ".join(choices))
        raise KsrError(games.BAD_CHOICE(key=name, found=given, fix=fix), field=name)
