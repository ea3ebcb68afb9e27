"""Finding games, and reading what they hold."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ksr.errors import KsrError
from ksr.files import paths
from ksr.games.entries import Entry, entry_of
from ksr.games.folder import GameFolder
from ksr.games.shelf import Shelf
from ksr.messages import shelf as msg
from ksr.phrases import LANGUAGES, Lang, Phrase, preferred_language
from ksr.spelling import shortened
from ksr.store.settings import game_in_use, use_game
from ksr.store.switches import with_additions

if TYPE_CHECKING:
    from ksr.checklists import Checklist
    from ksr.games.model import Card, Game, Term

_SMALL_SHELF = 50
"""Up to this many games, own ones are read whole, so that a broken one is not listed as if it worked."""


class Shelved(NamedTuple):
    card: Card
    built_in: bool


class Games:
    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self.home = paths.home(home)
        self._warnings: list[Phrase] = []

    def take_warnings(self) -> list[Phrase]:
        """What went wrong since the last call without stopping a job, such as a broken game that was left out."""
        taken, self._warnings = self._warnings, []
        return list(dict.fromkeys(taken))

    def warn(self, *warnings: Phrase) -> None:
        self._warnings += (each for each in warnings if each not in self._warnings)

    def paths(self) -> dict[str, str]:
        """The user's folders, and that of the built-in games."""
        return {name: str(path) for name, path in {**self.home._asdict(), "content": paths.bundled("content")}.items()}

    def ids(self, *, own: bool = False) -> list[str]:
        """Of every game, or of the user's own, readable or not."""
        return [folder.id for folder in self._shelf.folders() if not (own and folder.built_in)]

    def find(self, name: str) -> tuple[str, ...]:
        """The ids of the games with that id or alias, if any."""
        return _ids(self._shelf.find(name))

    def named(self, name: str) -> tuple[str, ...]:
        """Like `find`, but a name that is unknown is an error."""
        return _ids(self._shelf.all_named(name))

    def split(self, words: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
        """The ids of the games that the leading words spell, if any, and the words after them."""
        folders, rest = self._shelf.split(words)
        return _ids(folders), rest

    def in_use(self) -> tuple[str, ...]:
        """Tonight's game, if one is chosen."""
        name = self.chosen()
        ids = self.find(name) if name else ()
        if name and not ids:
            raise KsrError(msg.GAME_GONE(name=shortened(name)))
        return ids

    def chosen(self) -> str | None:
        """The id given to `use`, whether or not the game is still there."""
        return game_in_use(self.home)

    def use(self, game: str | None) -> None:
        """Choose tonight's game, or none."""
        use_game(self.home, None if game is None else self.card(game).id)

    def shelved(self) -> list[Shelved]:
        """Every game that can be read. Each of the others gives a warning."""
        from ksr.games.loading import load_card, load_game

        folders, games = self._shelf.folders(), []
        for folder in folders:
            try:
                is_checked = not folder.built_in and len(folders) <= _SMALL_SHELF
                games.append(Shelved(load_game(folder).card if is_checked else load_card(folder), folder.built_in))
            except KsrError as error:
                self._skip(folder.id, error)
        return games

    def list_games(self, *, lang: Lang | None = None) -> dict[str, str]:
        """The title of every readable game, by its id."""
        language = self._language(lang)
        return {card.id: card.full_title[language] for card, _ in self.shelved()}

    def card(self, game: str) -> Card:
        """The game's title, languages and credits."""
        from ksr.games.loading import load_card

        return load_card(self._shelf.named(game))

    def game(self, game: str, *, supplements: Collection[str] | None = None) -> Game:
        """The whole game in both languages, with its notes and the supplements that are on, or those named."""
        from ksr.games.loading import load_game

        loaded = load_game(self._layered(self._shelf.named(game), supplements))
        self.warn(*loaded.warnings)
        return loaded

    def rules(self, game: str, *, lang: Lang | None = None) -> dict[str, Entry]:
        """Every rule of the game, by its id."""
        loaded, language = self.game(game), self._language(lang)
        return {rule.id: entry_of(loaded, rule, language) for rule in loaded.rules.values()}

    def rule(self, game: str, rule: str, *, lang: Lang | None = None) -> Entry:
        """The rule with that id or title."""
        loaded = self.game(game)
        return entry_of(loaded, loaded.rule(rule), self._language(lang))

    def glossary(self, game: str, term: str = "") -> tuple[Term, ...]:
        """The game's terms, or those that fit a term or abbreviation."""
        return self.game(game).terms(term)

    def checklist(
        self,
        game: str,
        *,
        round: int | None = None,
        players: int | None = None,
        phase: str | None = None,
        lang: Lang | None = None,
    ) -> Checklist:
        """The phases and steps that apply in that round with that many players."""
        from ksr.checklists import checklist
        from ksr.messages.checklists import NO_CHECKLIST

        loaded = self.game(game)
        steps = checklist(loaded, self._language(lang), round=round, players=players, phase=phase)
        if not loaded.course.phases:
            self.warn(NO_CHECKLIST(game=loaded.card.full_title))
        return steps

    def write_aid(
        self, checklist: Checklist, path: str | os.PathLike[str], *, paper: Literal["a4", "letter"] = "a4"
    ) -> None:
        """Write a player aid with that checklist, as `.pdf` on `a4` or `letter` paper, or as `.md`."""
        from ksr.aid.writing import write_aid

        self._choice("paper", paper, ("a4", "letter"))
        self.warn(*write_aid(self.game(checklist.game), checklist, path, paper))

    @property
    def _shelf(self) -> Shelf:
        """Looked at anew each time, because games come and go while a program runs."""
        return Shelf(self.home.games)

    def _layered(self, folder: GameFolder, only: Collection[str] | None = None) -> GameFolder:
        return with_additions(self.home, folder, only)

    def _skip(self, game: str, error: KsrError) -> None:
        self.warn(msg.SKIPPED(game=game, fault=error.faults[0].phrase))

    def _language(self, lang: Lang | None) -> Lang:
        self._choice("lang", lang, LANGUAGES)
        return lang or preferred_language()

    @staticmethod
    def _choice(name: str, given: str | None, choices: Sequence[str]) -> None:
        """Refuse an argument that the command line could not have passed."""
        if given not in (None, *choices):
            from ksr.messages import common, games

            raise KsrError(games.BAD_CHOICE(key=name, found=given, fix=common.CHOICES(names=", ".join(choices))))


def _ids(folders: Sequence[GameFolder]) -> tuple[str, ...]:
    return tuple(folder.id for folder in folders)
