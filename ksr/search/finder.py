"""Asking questions of games."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry
from ksr.games.folder import GameFolder
from ksr.messages import search as msg
from ksr.phrases import LANGUAGES, Lang
from ksr.search.cache import LEXICON, Cache, engine_stamp, game_stamp, index_name
from ksr.search.confidence import confidence
from ksr.search.evidence import gather
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.question import Question
from ksr.search.ranking import rank
from ksr.search.reply import Reply
from ksr.search.rule_index import RuleIndex

QUESTION_LIMIT = 1000
"""Characters."""
_NEAREST = 3
_KEPT_OPEN = 16


class _Verdict(NamedTuple):
    """What one game makes of a question."""

    found: bool
    confidence: float
    lang: Lang | None
    entries: dict[Lang, list[Entry]]


class Finder:
    """Answers questions, building each game's index under `cache` when it is missing or out of date."""

    def __init__(self, cache: Path, model: Path | None = None) -> None:
        self._cache = Cache(cache / "search")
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
        """The best `limit` rules of one game, or the best rule of each of several games that has one."""
        _check(question, limit)
        single = len(folders) == 1
        verdicts, skipped = [], []
        for folder in folders:
            try:
                verdicts.append(self._verdict(folder, question, lang or fallback, limit if single else 1))
            except KsrError as error:
                if single:
                    raise
                skipped.append((folder.id, error))
        verdicts.sort(key=lambda verdict: -verdict.confidence)
        lang = lang or next((verdict.lang for verdict in verdicts if verdict.lang), fallback)
        answers = tuple(entry for verdict in verdicts if verdict.found for entry in verdict.entries[lang])
        nearest = () if answers else _nearest([verdict.entries[lang] for verdict in verdicts])
        return Reply(question, lang, answers, nearest, tuple(skipped), sure=bool(answers), topic=question)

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

    def _verdict(self, folder: GameFolder, text: str, fallback: Lang, limit: int) -> _Verdict:
        index = self._index(folder)
        question = Question(text, self._lexicon, index.vocabularies, fallback)
        evidence = gather(question.clues, index)
        rules = rank(question, evidence, index, max(limit, _NEAREST))
        has_samples = any(question.vocabulary.questions)
        odds = confidence(question.clues, evidence, rules[0], has_samples=has_samples) if rules else -math.inf
        rules = rules[:limit] if odds >= 0 else rules[:_NEAREST] or list(range(min(_NEAREST, index.size)))
        entries = {lang: [index.entry(rule, lang) for rule in rules] for lang in LANGUAGES}
        return _Verdict(odds >= 0, odds, question.lang, entries)

    def _index(self, folder: GameFolder, rebuild: bool = False) -> RuleIndex:
        stamp = b"%s %s %a" % (self._engine, game_stamp(folder), folder.id)
        kept = self._open.pop(folder.id, None)
        if rebuild or not kept or kept[0] != stamp:
            name = index_name(folder.id)
            data = None if rebuild else self._cache.load(name, stamp)
            if data is None:
                from ksr.search.building import build

                data = build(folder, self._lexicon)
                self._cache.save(name, stamp, data)
            kept = (stamp, RuleIndex(data))
        if len(self._open) >= _KEPT_OPEN:
            del self._open[next(iter(self._open))]
        self._open[folder.id] = kept
        return kept[1]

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


def _nearest(games: list[list[Entry]]) -> tuple[Entry, ...]:
    """Each game's closest topic comes before any game's second."""
    in_turn = (entries[place] for place in range(_NEAREST) for entries in games[:_NEAREST] if place < len(entries))
    return tuple(in_turn)[:_NEAREST]
