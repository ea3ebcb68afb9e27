"""Asking questions, and keeping the indexes that answer them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.library.games import Games, language_of
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.assistant import Assistant
    from ksr.games.entries import Entry
    from ksr.search.finder import Finder
    from ksr.search.reading import Pick
    from ksr.search.reply import Reply

Progress = Callable[[int, int], None]
"""Called during long work with how much is done, and of how much."""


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
        self,
        game: str | Sequence[str] | None,
        question: str,
        lang: Lang | None,
        limit: int,
        after: str | None,
        assistant: Assistant | None = None,
    ) -> Reply:
        shelf, names = self._games.shelf, [game] if isinstance(game, str) else game
        named = shelf.folders() if names is None else [folder for name in names for folder in shelf.all_named(name)]
        folders = [self._games.layered(folder) for folder in named]
        reply = self.finder.ask(
            folders,
            question,
            lang=lang,
            fallback=language_of(lang),
            limit=limit,
            after=after,
            reader=partial(_read, assistant) if assistant else None,
        )
        self._games.warn(*reply.warnings)
        return reply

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


def _read(assistant: Assistant, question: str, candidates: Sequence[Entry]) -> Pick | None:
    from ksr.assistant.reading import reader  # Only now, so that a sure question stays as fast as without one.

    return reader(assistant)(question, candidates)
