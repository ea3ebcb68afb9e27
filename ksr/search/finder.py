"""Asking questions of games."""

from collections.abc import Collection, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry
from ksr.games.folder import GameFolder
from ksr.messages import search as msg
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

    `model` is the folder of the reranking model, which is used if it is installed.
    """

    def __init__(self, cache: Path, model: Path | None = None) -> None:
        self._cache = Cache(cache / "search")
        self._model = Model(model)
        self._open: dict[str, tuple[bytes, RuleIndex]] = {}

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
        findings, skipped = [], []
        for folder in folders:
            try:
                findings.append(consult(folder, lang, with_model=is_single))
            except KsrError as error:
                if is_single:
                    raise
                skipped.append((folder.id, error))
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
            tuple(skipped),
            sure=bool(answers) and findings[0].sure,
            topic=findings[0].topic[-QUESTION_LIMIT:] if findings else question,
            warnings=(*(warning for each in findings for warning in each.warnings), *self._model.take_warnings()),
        )

    def prepare(self, folder: GameFolder, *, rebuild: bool = False) -> int:
        """Build the game's index if it needs that. The number of its rules."""
        return self._index(folder, rebuild).size

    def require_kept(self) -> None:
        """Raise the reason if an index was built but could not be written."""
        if self._cache.failure:
            raise self._cache.failure

    def sweep(self, keep: Collection[str]) -> None:
        """Drop the indexes of the games whose id is not in `keep`, and what interrupted builds left."""
        self._open = {game: kept for game, kept in self._open.items() if game in keep}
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
        index, weights = self._index(folder), self._weights
        inquiry = Inquiry(question, after, index, self._lexicon, fallback)
        verdict = inquiry.verdict(weights)
        if with_model and inquiry.needs_model(verdict) and self._model.is_at_hand:
            verdict = inquiry.reconsidered(verdict, weights, self._model.scores)
        asked_in = inquiry.language(verdict)
        lang = lang or asked_in or fallback
        answers = [inquiry.highlighted(verdict, rule, lang, weights) for rule in inquiry.answers(verdict, limit)]
        nearest = [] if answers else [index.entry(rule, lang) for rule in inquiry.nearest(verdict)[:_NEAREST]]
        topic = inquiry.topic(verdict.shortlist)
        return _Finding(folder, asked_in, lang, answers, nearest, verdict.sure, verdict.cover, topic, index.warnings)

    def _index(self, folder: GameFolder, rebuild: bool = False) -> RuleIndex:
        stamp = b"%s %s %a" % (self._engine, game_stamp(folder), folder.id)
        kept = self._open.pop(folder.id, None)
        if rebuild or not kept or kept[0] != stamp:
            name = index_name(folder.id)
            data = None if rebuild else self._cache.load(name, stamp)
            if data is None:
                from ksr.games.loading import load_game
                from ksr.search.building import build

                data = build(load_game(folder), self._lexicon)
                self._cache.save(name, stamp, data)
            kept = (stamp, RuleIndex(data))
        if len(self._open) >= _KEPT_OPEN:
            del self._open[next(iter(self._open))]
        self._open[folder.id] = kept
        return kept[1]

    @cached_property
    def _weights(self) -> Weights:
        return read_weights(bundled("index") / FILE)

    @cached_property
    def _engine(self) -> bytes:
        return engine_stamp()

    @cached_property
    def _lexicon(self) -> Lexicon:
        tables = self._cache.load(LEXICON, self._engine)
        if tables is None:
            tables = read_lists(bundled("index"))
            self._cache.save(LEXICON, self._engine, tables)
        return lexicon_of(tables)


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
