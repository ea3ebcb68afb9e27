"""Asking questions, and keeping the indexes that answer them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.games.entries import with_changes
from ksr.library.games import Games, language_of
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.search.finder import Finder
    from ksr.search.reply import Reply

Progress = Callable[[int, int], None]
"""Called during long work with how much is done, and of how much."""

_WITHIN_SIGHT = 6
"""A house rule or erratum that is linked to no rule is listed, past the limit, if it ranks among this many."""


def unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""


class Questions:
    def __init__(self, games: Games) -> None:
        self._games = games

    @cached_property
    def finder(self) -> Finder:
        from ksr.search.finder import Finder

        return Finder(self._games.home.cache, self._games.home.model)

    def ask(
        self, game: str | Sequence[str] | None, question: str, lang: Lang | None, limit: int, after: str | None
    ) -> Reply:
        shelf, names = self._games.shelf, [game] if isinstance(game, str) else game
        named = shelf.folders() if names is None else [folder for name in names for folder in shelf.all_named(name)]
        folders = [self._games.layered(folder) for folder in named]
        is_single = len(folders) == 1
        most = max(limit, _WITHIN_SIGHT) if is_single and folders[0].layers and limit > 0 else limit
        reply = self.finder.ask(folders, question, lang=lang, fallback=language_of(lang), limit=most, after=after)
        self._games.warn(*reply.warnings)
        answers = with_changes(reply.answers, limit if is_single else None)
        rivals = [each for each in reply.answers[:_WITHIN_SIGHT] if each.may_overrule and each not in answers]
        return replace(reply, answers=(*answers, *rivals[:1]), nearest=with_changes(reply.nearest))

    def index(self, rebuild: bool, progress: Progress) -> dict[str, int]:
        from ksr.search.cache import CacheError

        folders, sizes = self._games.shelf.folders(), {}
        self.finder.sweep([folder.id for folder in folders])
        for done, folder in enumerate(folders):
            progress(done, len(folders))
            try:
                sizes[folder.id] = self.finder.prepare(self._games.layered(folder), rebuild=rebuild)
            except CacheError:
                raise
            except KsrError as error:
                self._games.skip(folder.id, error)
        return sizes
