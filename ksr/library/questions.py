"""Asking questions, and keeping the indexes that answer them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.games.entries import with_changes
from ksr.library.games import Games
from ksr.phrases import Lang
from ksr.spelling import folded

if TYPE_CHECKING:
    from ksr.search.finder import Finder
    from ksr.search.reply import Reply

Progress = Callable[[int, int], None]
"""Called during long work with how much is done, and of how much."""

_MOST_WORDS = 50
_WITHIN_SIGHT = 6
"""A house rule or erratum that is linked to no rule is listed, past the limit, if it ranks among this many."""


def unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""


class Questions(Games):
    def ask(
        self,
        game: str | Sequence[str] | None,
        question: str,
        *,
        lang: Lang | None = None,
        limit: int = 3,
        after: str | None = None,
    ) -> Reply:
        """The rules that answer the question, best first. Of several games, or of all, the best rule of each.

        `after` is the question asked just before. The answer is in the question's language unless `lang` is given.
        """
        shelf, names = self._shelf, [game] if isinstance(game, str) else game
        named = shelf.folders() if names is None else [folder for name in names for folder in shelf.all_named(name)]
        folders = [self._layered(folder) for folder in named]
        is_single = len(folders) == 1
        most = max(limit, _WITHIN_SIGHT) if is_single and folders[0].layers and limit > 0 else limit
        reply = self._finder.ask(folders, question, lang=lang, fallback=self._language(lang), limit=most, after=after)
        self.warn(*reply.warnings)
        for skipped in reply.skipped:
            self._skip(*skipped)
        answers = with_changes(reply.answers, limit if is_single else None)
        rivals = [each for each in reply.answers[:_WITHIN_SIGHT] if each.may_overrule and each not in answers]
        return replace(reply, answers=(*answers, *rivals[:1]), nearest=with_changes(reply.nearest))

    def mentioned(self, question: str) -> str | None:
        """A game that the question names somewhere, or that its first words nearly spell."""
        shelf, words = self._shelf, question.split()[:_MOST_WORDS]
        names = (word.rstrip("?.") for word in words)
        meant = next((folders[0].id for name in names if (folders := shelf.find(name))), None)
        if not meant and len(words) > 2:
            meant = shelf.holding(" ".join(words[:2]))  # An added game's id is often its title and more.
        return meant or (self.mistaken_for(words[0]) if words else None)

    def mistaken_for(self, word: str, shortest: int = 6) -> str | None:
        """The game that the word nearly spells, unless it is a word of play in an id or alike only by chance."""
        meant = self._shelf.likeliest(word) if len(word) >= shortest and " " not in word else None
        return meant if meant and folded(word) not in meant and meant[0] == folded(word)[:1] else None

    def index(self, *, rebuild: bool = False, progress: Progress = unwatched) -> dict[str, int]:
        """Build every index that needs it, and drop those of games that are gone. The number of rules, by game."""
        folders, sizes = self._shelf.folders(), {}
        self._finder.sweep([folder.id for folder in folders])
        for done, folder in enumerate(folders):
            progress(done, len(folders))
            try:
                sizes[folder.id] = self._finder.prepare(self._layered(folder), rebuild=rebuild)
            except KsrError as error:
                self._skip(folder.id, error)
            self._finder.require_kept()
        return sizes

    @cached_property
    def _finder(self) -> Finder:
        from ksr.search.finder import Finder

        return Finder(self.home.cache, self.home.model)
