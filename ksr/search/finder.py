"""Asking questions of games."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from threading import Lock
from typing import Any

from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry, with_changes
from ksr.games.folder import GameFolder
from ksr.messages import search as msg
from ksr.messages.shelf import SKIPPED
from ksr.phrases import Lang
from ksr.search.cache import LEXICON, Cache, engine_stamp, game_stamp, index_name
from ksr.search.consultation import NEAREST, Consultation, Finding, Query
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.reading import Reader
from ksr.search.reply import Reply
from ksr.search.reranking import Model
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import FILE, Weights, read_weights

QUESTION_LIMIT = 1000
"""Characters."""
_KEPT_OPEN = 16


class Finder:
    """Answers questions, building each game's index under `cache` when it is missing or out of date.

    `model` is the folder of the reranking model, which is used if it is installed. Threads may share a finder.
    """

    def __init__(self, cache: Path, model: Path | None = None) -> None:
        self._cache = Cache(cache / "search")
        self._model = Model(model)
        self._open = lru_cache(_KEPT_OPEN)(self._opened)
        self._turns: dict[str, Lock] = {}

    def ask(
        self,
        folders: Sequence[GameFolder],
        question: str,
        *,
        lang: Lang | None,
        fallback: Lang,
        limit: int = 3,
        after: str | None = None,
        reader: Reader | None = None,
    ) -> Reply:
        """The best `limit` rules of one game, or the best rule of each of several games that has one.

        `after` is the `topic` of the reply before. It counts only if the question reads as a follow-up.
        The `reader` is given the best matches if ksr is not sure.
        """
        _check(question, limit)
        is_single = len(folders) == 1
        scorer = self._model.scores if self._model.is_at_hand else None
        after = after and after[-QUESTION_LIMIT:]
        query = Query(question, after, lang, lang or fallback, limit if is_single else 1)
        helped = partial(Query._replace, scorer=scorer, reader=reader)
        findings, warnings = [], []
        for folder in folders:
            try:
                findings.append((folder, self._consult(folder, helped(query) if is_single else query)))
            except KsrError as error:
                if is_single:
                    raise
                warnings.append(SKIPPED(game=folder.id, fault=error.faults[0].phrase))
        findings.sort(key=lambda pair: (not pair[1].reply.answers, -pair[1].cover))
        lang = lang or next((finding.asked_in for _, finding in findings if finding.asked_in), fallback)
        replies, query = [finding.reply for _, finding in findings], query._replace(lang=lang)
        for place, (folder, (reply, _, _)) in enumerate(() if is_single else findings):
            # Only now is it known in which language to answer, and for which one game a model has time.
            if place == 0 and not reply.sure and (scorer or reader):
                replies[place] = self._consult(folder, helped(query)).reply
            elif reply.lang != lang and (reply.answers or reply.nearest):
                replies[place] = self._consult(folder, query).reply
        answers = tuple(entry for reply in replies for entry in reply.answers)
        first = replies[0] if replies else Reply(question, lang, (), (), topic=question)
        return replace(
            first,
            lang=lang,
            answers=answers,
            nearest=() if answers else with_changes(_nearest(replies)),
            topic=first.topic[-QUESTION_LIMIT:],
            warnings=(*warnings, *(warning for reply in replies for warning in reply.warnings)),
        )

    def prepare(self, folder: GameFolder, *, rebuild: bool = False) -> int:
        """Write the game's index if it needs that, or else raise the reason. The number of its rules."""
        name, stamp = index_name(folder.id), self._stamp(folder)
        if rebuild or (data := self._cache.load(name, stamp)) is None:
            self._cache.save(name, stamp, data := self._built(folder))
        return len(data["related"]) - len(data["apart"])

    def sweep(self, keep: Collection[str]) -> None:
        """Drop the indexes of the games whose id is not in `keep`, and what interrupted builds left."""
        self._cache.sweep(keep)

    def _consult(self, folder: GameFolder, query: Query) -> Finding:
        with self._turns.setdefault(folder.id, Lock()):  # Several who ask at once wait for one build.
            index = self._open(folder, self._stamp(folder))
        return Consultation(query, index, self.lexicon, self._weights).finding()

    def _stamp(self, folder: GameFolder) -> bytes:
        return b"%s %s %a" % (self._engine, game_stamp(folder), folder.id)

    def _opened(self, folder: GameFolder, stamp: bytes) -> RuleIndex:
        return RuleIndex(self._cache.fetch(index_name(folder.id), stamp, partial(self._built, folder)))

    def _built(self, folder: GameFolder) -> dict[str, Any]:
        from ksr.games.loading import load_game
        from ksr.search.building import build

        return build(load_game(folder), self.lexicon)

    @cached_property
    def _weights(self) -> Weights:
        return read_weights(bundled("index") / FILE)

    @cached_property
    def _engine(self) -> bytes:
        return engine_stamp()

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self._cache.fetch(LEXICON, self._engine, partial(read_lists, bundled("index"))))


def _check(question: str, limit: int) -> None:
    if len(question) > QUESTION_LIMIT:
        raise KsrError(msg.LONG_QUESTION(length=len(question), limit=QUESTION_LIMIT), field="question")
    if not question.strip():
        raise KsrError(msg.EMPTY_QUESTION(limit=QUESTION_LIMIT), field="question")
    if limit < 1:
        raise KsrError(msg.BAD_LIMIT(limit=limit), field="limit")


def _nearest(replies: list[Reply]) -> tuple[Entry, ...]:
    """Each game's closest topic comes before any game's second."""
    in_turn = zip_longest(*(reply.nearest for reply in replies))
    return tuple(entry for entries in in_turn for entry in entries if entry)[:NEAREST]
