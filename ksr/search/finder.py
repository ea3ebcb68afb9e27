"""Asking questions of games."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry
from ksr.games.folder import GameFolder
from ksr.messages import search as msg
from ksr.phrases import Lang, Phrase
from ksr.search.cache import LEXICON, Cache, engine_stamp, game_stamp, index_name
from ksr.search.inquiry import Inquiry, Verdict
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.reply import Reply
from ksr.search.reranking import Model
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import FILE, Weights, read_weights

QUESTION_LIMIT = 1000
"""Characters."""
_NEAREST = 3
_KEPT_OPEN = 16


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
        after = after and after[-QUESTION_LIMIT:]
        games: list[tuple[Inquiry, Verdict]] = []
        skipped = []
        warnings: list[Phrase] = []
        for folder in folders:
            try:
                index = self._index(folder)
            except KsrError as error:
                if len(folders) == 1:
                    raise
                skipped.append((folder.id, error))
                continue
            inquiry = Inquiry(question, after, index, self._lexicon, lang or fallback)
            games.append((inquiry, inquiry.verdict(self._weights)))
            warnings += index.warnings
        games.sort(key=lambda game: (not game[1].found, -game[1].cover))
        if games:  # The model has time for only one game.
            games[0] = games[0][0], self._reconsidered(*games[0])
        lang = lang or next((told for inquiry, verdict in games if (told := inquiry.language(verdict))), fallback)
        answers = tuple(
            entry for game in games for entry in self._answers(*game, lang, limit if len(folders) == 1 else 1)
        )
        return Reply(
            question,
            lang,
            answers,
            () if answers else _nearest(games[:_NEAREST], lang),
            tuple(skipped),
            sure=bool(answers) and games[0][1].sure,
            topic=games[0][0].topic(games[0][1].ranking)[-QUESTION_LIMIT:] if games else question,
            warnings=(*warnings, *self._model.take_warnings()),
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

    def _reconsidered(self, inquiry: Inquiry, verdict: Verdict) -> Verdict:
        scorer = self._model.scorer() if inquiry.needs_model(verdict) else None
        return inquiry.reconsidered(verdict, self._weights, scorer) if scorer else verdict

    def _answers(self, inquiry: Inquiry, verdict: Verdict, lang: Lang, limit: int) -> list[Entry]:
        entries = {rule: inquiry.index.entry(rule, lang) for rule in inquiry.answers(verdict, limit)}
        return [
            replace(entry, highlight=inquiry.highlight(verdict, rule, entry, self._weights))
            for rule, entry in entries.items()
        ]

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


def _nearest(games: list[tuple[Inquiry, Verdict]], lang: Lang) -> tuple[Entry, ...]:
    """Each game's closest topic comes before any game's second."""
    topics = ([inquiry.index.entry(rule, lang) for rule in inquiry.nearest(verdict)] for inquiry, verdict in games)
    return tuple(entry for in_turn in zip_longest(*topics) for entry in in_turn if entry)[:_NEAREST]
