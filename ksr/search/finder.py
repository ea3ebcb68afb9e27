"""Asking questions of games."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry
from ksr.games.folder import GameFolder
from ksr.messages import search as msg
from ksr.messages.shelf import SKIPPED
from ksr.phrases import Lang, Phrase
from ksr.search.cache import LEXICON, Cache, engine_stamp, game_stamp, index_name
from ksr.search.inquiry import Inquiry
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.reply import Reply
from ksr.search.reranking import Model
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import FILE, Weights, read_weights

QUESTION_LIMIT = 1000
"""Characters."""
_NEAREST = 3
_KEPT_OPEN = 16


class _Finding(NamedTuple):
    """What one game makes of a question. It does not keep the game's index open, because a shelf may be large."""

    folder: GameFolder
    asked_in: Lang | None
    lang: Lang
    answers: list[Entry]
    nearest: list[Entry]
    sure: bool
    cover: float
    topic: str
    warnings: tuple[Phrase, ...]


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
    ) -> Reply:
        """The best `limit` rules of one game, or the best rule of each of several games that has one.

        `after` is the `topic` of the reply before. It counts only if the question reads as a follow-up.
        """
        _check(question, limit)
        is_single = len(folders) == 1
        after = after and after[-QUESTION_LIMIT:]
        consult = partial(self._consult, question, after, fallback=lang or fallback, limit=limit if is_single else 1)
        findings, warnings = [], []
        for folder in folders:
            try:
                findings.append(consult(folder, lang, with_model=is_single))
            except KsrError as error:
                if is_single:
                    raise
                warnings.append(SKIPPED(game=folder.id, fault=error.faults[0].phrase))
        findings.sort(key=lambda finding: (not finding.answers, -finding.cover))
        lang = lang or next((finding.asked_in for finding in findings if finding.asked_in), fallback)
        for place, finding in enumerate(() if is_single else findings):
            # Only now is it known in which language to answer, and for which one game the model has time.
            with_model = place == 0 and not finding.sure and self._model.is_at_hand
            if with_model or (finding.lang != lang and (finding.answers or finding.nearest)):
                findings[place] = consult(finding.folder, lang, with_model=with_model)
        answers = tuple(entry for finding in findings for entry in finding.answers)
        return Reply(
            question,
            lang,
            answers,
            () if answers else _nearest(findings),
            sure=bool(answers) and findings[0].sure,
            topic=findings[0].topic[-QUESTION_LIMIT:] if findings else question,
            warnings=(*warnings, *(warning for each in findings for warning in each.warnings)),
        )

    def prepare(self, folder: GameFolder, *, rebuild: bool = False) -> int:
        """Write the game's index if it needs that, or else raise the reason. The number of its rules."""
        name, stamp = index_name(folder.id), self._stamp(folder)
        if rebuild or (data := self._cache.load(name, stamp)) is None:
            self._cache.save(name, stamp, data := self._built(folder))
        return len(data["related"])

    def sweep(self, keep: Collection[str]) -> None:
        """Drop the indexes of the games whose id is not in `keep`, and what interrupted builds left."""
        self._cache.sweep(keep)

    def _consult(
        self,
        question: str,
        after: str | None,
        folder: GameFolder,
        lang: Lang | None,
        *,
        fallback: Lang,
        limit: int,
        with_model: bool,
    ) -> _Finding:
        with self._turns.setdefault(folder.id, Lock()):  # Several who ask at once wait for one build.
            index = self._open(folder, self._stamp(folder))
        weights, warnings = self._weights, index.warnings
        inquiry = Inquiry(question, after, index, self._lexicon, fallback)
        verdict = inquiry.verdict(weights)
        if with_model and inquiry.needs_model(verdict) and self._model.is_at_hand:
            try:
                verdict = inquiry.reconsidered(verdict, weights, self._model.scores)
            except KsrError as error:
                warnings += (msg.WITHOUT_MODEL(reason=error.faults[0].phrase),)
        asked_in = inquiry.language(verdict)
        lang = lang or asked_in or fallback
        answers = [inquiry.highlighted(verdict, rule, lang, weights) for rule in inquiry.answers(verdict, limit)]
        nearest = [] if answers else [index.entry(rule, lang) for rule in inquiry.nearest(verdict)[:_NEAREST]]
        topic = inquiry.topic(verdict.shortlist)
        return _Finding(folder, asked_in, lang, answers, nearest, verdict.sure, verdict.cover, topic, warnings)

    def _stamp(self, folder: GameFolder) -> bytes:
        return b"%s %s %a" % (self._engine, game_stamp(folder), folder.id)

    def _opened(self, folder: GameFolder, stamp: bytes) -> RuleIndex:
        return RuleIndex(self._cache.fetch(index_name(folder.id), stamp, partial(self._built, folder)))

    def _built(self, folder: GameFolder) -> dict[str, Any]:
        from ksr.games.loading import load_game
        from ksr.search.building import build

        return build(load_game(folder), self._lexicon)

    @cached_property
    def _weights(self) -> Weights:
        return read_weights(bundled("index") / FILE)

    @cached_property
    def _engine(self) -> bytes:
        return engine_stamp()

    @cached_property
    def _lexicon(self) -> Lexicon:
        return lexicon_of(self._cache.fetch(LEXICON, self._engine, partial(read_lists, bundled("index"))))


def _check(question: str, limit: int) -> None:
    if len(question) > QUESTION_LIMIT:
        raise KsrError(msg.LONG_QUESTION(length=len(question), limit=QUESTION_LIMIT))
    if not question.strip():
        raise KsrError(msg.EMPTY_QUESTION(limit=QUESTION_LIMIT))
    if limit < 1:
        raise KsrError(msg.BAD_LIMIT(limit=limit))


def _nearest(findings: list[_Finding]) -> tuple[Entry, ...]:
    """Each game's closest topic comes before any game's second."""
    in_turn = zip_longest(*(finding.nearest for finding in findings))
    return tuple(entry for entries in in_turn for entry in entries if entry)[:_NEAREST]
