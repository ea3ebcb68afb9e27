"""What one game replies: its best rules, the choice of a reader, the rulebook under it, and the table's own rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.games.entries import Entry, leading, with_changes
from ksr.messages import search as msg
from ksr.phrases import Lang
from ksr.search.inquiry import Inquiry, Verdict
from ksr.search.lexicon import Lexicon
from ksr.search.own_rules import WITHIN_SIGHT, own_rules
from ksr.search.reading import CANDIDATES, Reader
from ksr.search.reply import Reply
from ksr.search.reranking import Scorer
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import Weights

NEAREST = 3
_PAST_THE_LIMIT = 2
"""How many of the table's own rules may be listed beyond the limit."""


class Query(NamedTuple):
    question: str
    after: str | None
    lang: Lang | None
    fallback: Lang
    limit: int
    scorer: Scorer | None = None
    reader: Reader | None = None


class Finding(NamedTuple):
    """It does not keep the game's index open, because a shelf may be large."""

    reply: Reply
    asked_in: Lang | None
    cover: float


class _Asked(NamedTuple):
    inquiry: Inquiry
    verdict: Verdict


class Consultation:
    def __init__(self, query: Query, index: RuleIndex, lexicon: Lexicon, weights: Weights) -> None:
        self._query, self._index, self._lexicon, self._weights = query, index, lexicon, weights
        self._warnings = index.warnings
        self._game = self._asked(index)
        self._asked_in = self._game.inquiry.language(self._game.verdict)
        self._lang = query.lang or self._asked_in or query.fallback

    def finding(self) -> Finding:
        inquiry, verdict = self._game
        has_gap = verdict.sure and self._index.entry(inquiry.answers(verdict, 1)[0], self._lang).has_gap
        book = self._asked(self._index.rulebook) if (has_gap or not verdict.sure) and self._index.rulebook else None
        reply = None if verdict.sure else self._read(book)
        if reply is None:
            self._game = self._reconsidered(self._game)
            reply = self._plain(book and self._reconsidered(book))
        reply = self._with_own_rules(reply)
        cover = max(verdict.cover, book.verdict.cover if book else 0.0)
        return Finding(replace(reply, warnings=self._warnings), self._asked_in, cover)

    def _asked(self, index: RuleIndex) -> _Asked:
        inquiry = Inquiry(self._query.question, self._query.after, index, self._lexicon, self._query.fallback)
        return _Asked(inquiry, inquiry.verdict(self._weights))

    def _reconsidered(self, asked: _Asked) -> _Asked:
        inquiry, verdict = asked
        if (scorer := self._query.scorer) and inquiry.needs_model(verdict):
            try:
                return _Asked(inquiry, inquiry.reconsidered(verdict, self._weights, scorer))
            except KsrError as error:
                self._query = self._query._replace(scorer=None)
                self._warnings += (msg.WITHOUT_MODEL(reason=error.faults[0].phrase),)
        return asked

    def _entries(self, asked: _Asked, rules: Iterable[int]) -> list[Entry]:
        return [asked.inquiry.highlighted(asked.verdict, rule, self._lang, self._weights) for rule in rules]

    def _plain(self, book: _Asked | None) -> Reply:
        """The rulebook answers what its summary does not, and else has the second place."""
        (inquiry, verdict), limit = self._game, self._query.limit
        topic = inquiry.topic(verdict.shortlist)
        # A change is listed with its rule, so that must be at hand.
        answers = self._entries(self._game, inquiry.answers(verdict, max(limit, WITHIN_SIGHT * bool(self._index.own))))
        if book and not answers:
            answers, verdict = self._entries(book, book.inquiry.answers(book.verdict, limit)), book.verdict
        elif book and (answers[0].has_gap or not verdict.sure):
            answers[1:1] = self._entries(book, book.inquiry.answers(book.verdict._replace(found=True), 1))
        nearest = (self._index.entry(rule, self._lang) for rule in inquiry.nearest(self._game.verdict)[:NEAREST])
        reply = Reply(self._query.question, self._lang, tuple(answers), () if answers else tuple(nearest))
        return replace(reply, sure=verdict.sure, chance=verdict.chance, topic=topic)

    def _read(self, book: _Asked | None) -> Reply | None:
        if not (reader := self._query.reader):
            return None
        sources = [self._game, book] if book else [self._game]
        count, plain = CANDIDATES // len(sources), self._plain(book)
        places = [(each, rule) for each in sources for rule in each.inquiry.to_be_read(each.verdict, count)]
        candidates = [each.inquiry.index.entry(rule, self._lang) for each, rule in places]
        try:
            pick = reader(plain.topic, candidates) if candidates else None
        except KsrError as error:
            self._warnings += (error.faults[0].phrase,)
            return None
        if not pick:
            return None
        if pick.choice is None:
            nearest = tuple(replace(entry, highlight="") for entry in plain.answers[:NEAREST]) or plain.nearest
            return replace(plain, answers=(), nearest=nearest, sure=False, chance=0.0, read_by_assistant=True)
        source, rule = places[pick.choice]
        [chosen] = self._entries(source, [rule])
        if pick.sentence and pick.sentence in chosen.text:
            chosen = replace(chosen, highlight=pick.sentence)
        filling = (each for each in plain.answers if chosen.has_gap and each.is_from_rulebook)
        answers = _distinct([chosen, *filling, *plain.answers])
        chance = plain.chance if plain.answers and plain.answers[0].rule == chosen.rule else 0.0
        sure = pick.sure and not chosen.apart
        return replace(plain, answers=answers, nearest=(), sure=sure, chance=chance, read_by_assistant=True)

    def _with_own_rules(self, reply: Reply) -> Reply:
        """One that takes the first place from the book's rule is not known to settle the question."""
        first, beside = (self._entries(self._game, rules) for rules in own_rules(self._game.verdict))
        in_front = leading(with_changes(reply.answers)) if reply.answers else ()
        if first and not any(each.origin or each.notes for each in in_front if each.rule in _ids(first)):
            reply = replace(reply, answers=_distinct([first[0], *reply.answers]), nearest=(), sure=False)
        answers = _limited(reply.answers, self._query.limit)
        further = [each for each in (*first, *beside) if answers and each.rule not in _ids(answers)]
        return replace(reply, answers=(*answers, *further[:_PAST_THE_LIMIT]))


def _limited(answers: tuple[Entry, ...], limit: int) -> tuple[Entry, ...]:
    """The limit parts a rule neither from its changes nor from the passage that fills its gap."""
    is_filled = len(answers) > 1 and answers[0].has_gap and answers[1].is_from_rulebook
    return with_changes(answers, max(limit, len(answers[0].changed_by) + 2) if is_filled else limit)


def _ids(entries: Iterable[Entry]) -> set[str]:
    return {entry.rule for entry in entries}


def _distinct(entries: list[Entry]) -> tuple[Entry, ...]:
    return tuple(entry for place, entry in enumerate(entries) if entry.rule not in _ids(entries[:place]))
