"""One question to one game, step by step: the candidates, their order, how sure ksr is, the model, the highlight."""

from dataclasses import replace
from typing import NamedTuple

from ksr.games.entries import Entry
from ksr.phrases import Lang
from ksr.search import reranking, sureness
from ksr.search.conversation import Conversation, mixed
from ksr.search.highlight import Highlight, highlight, sentence_fits
from ksr.search.lexicon import Lexicon
from ksr.search.question import Question
from ksr.search.ranking import Candidate, Comparison, ranked
from ksr.search.rule_index import Passage, RuleIndex
from ksr.search.weights import Features, Weights, probability

_HARDLY = 0.1
"""Below this chance of a follow-up, the question before plays no part."""
_APART_TO_READ = 2
_WORTH_SHOWING = -2.0
"""The score that the model must give a rule before ksr answers a question that the words had declined."""


class Shortlist(NamedTuple):
    comparison: Comparison
    candidates: list[Candidate]
    """Best first."""
    follows: bool = False
    """Whether the question was read as a follow-up."""


class Verdict(NamedTuple):
    shortlist: Shortlist
    found: bool = False
    sure: bool = False
    cover: float = 0.0
    """The chance that the rules cover the question."""
    chance: float = 0.0
    """The chance that the first rule answers it."""


class Inquiry:
    """The steps take the weights as an argument, so that the fitter can try others on the same inquiry."""

    def __init__(self, text: str, after: str | None, index: RuleIndex, lexicon: Lexicon, fallback: Lang) -> None:
        self.index = index
        self._text, self._after, self._lexicon = text, after, lexicon
        self.profile = index.profile
        before = self._compare(after, fallback) if after else None
        self.alone = self._compare(text, (before and before.question.lang) or fallback)
        self.conversation = Conversation(before, self.alone) if before and before.found else None

    # By the words

    def candidates(self, comparison: Comparison, weights: Weights) -> list[Candidate]:
        candidates = ranked(comparison.fits, weights[f"ranking.{self.profile}"])
        if comparison is self.alone:  # Whoever made this very question a sample of a rule has settled the matter.
            candidates.sort(key=lambda candidate: candidate.rule != comparison.question.sample_of)
        return candidates

    def shortlist(self, weights: Weights) -> Shortlist:
        now = self.candidates(self.alone, weights)
        question = self.alone.question
        stands_alone = question.named is not None and question.language.pointers.isdisjoint(question.words)
        if stands_alone or not (conversation := self.conversation):
            return Shortlist(self.alone, now)
        before = self.candidates(conversation.before, weights)
        follows = probability(conversation.signs(before, now), weights[f"follows.{self.profile}"])
        if follows < (_HARDLY if now else 0.5):
            return Shortlist(self.alone, now)
        fits = conversation.fits(before, now, self.candidates(conversation.together, weights))
        candidates = mixed(ranked(fits, weights[f"follow-up.{self.profile}"]), now, follows)
        is_follow_up = follows >= 0.5 or candidates[0].rule not in self.alone.fits
        return Shortlist(conversation.together if is_follow_up else self.alone, candidates, is_follow_up)

    def signs(self, shortlist: Shortlist) -> Features:
        return sureness.signs(shortlist.comparison, shortlist.candidates) | {"follows": shortlist.follows}

    def verdict(self, weights: Weights) -> Verdict:
        shortlist = self.shortlist(weights)
        if not shortlist.candidates:
            return Verdict(shortlist)
        first, question = shortlist.candidates[0].rule, self.alone.question
        is_sample = first == question.sample_of and not shortlist.follows
        if is_sample and (first == question.named or first not in self.index.prepared):
            return Verdict(shortlist, found=True, sure=first not in self.index.apart, cover=1.0, chance=1.0)
        signs = self.signs(shortlist)
        covered, sure = weights[f"covered.{self.profile}"], weights[f"sure.{self.profile}"]
        cover, chance = probability(signs, covered), probability(signs, sure)
        found = is_sample or cover >= covered["threshold"] or sureness.is_in_the_games_words(shortlist.comparison)
        is_sure = found and chance >= sureness.SURE_FROM[self.profile] and self.may_be_sure(shortlist, weights)
        return Verdict(shortlist, found, is_sure, cover, chance)

    def may_be_sure(self, shortlist: Shortlist, weights: Weights) -> bool:
        """A book's passage may hold several rules, and the wrong one marked is as bad as the wrong passage."""
        rule, question = shortlist.candidates[0].rule, self.alone.question
        if rule in self.index.apart or question.is_about_a_deal:
            return False
        entry = self.index.entry(rule, question.language.lang)
        return self._is_curated(rule) or not self._highlight(shortlist, rule, entry, weights).is_contested

    def _is_curated(self, rule: int) -> bool:
        return self.index.sampled[rule] and rule not in self.index.prepared

    # By the model

    def needs_model(self, verdict: Verdict) -> bool:
        """Words that the lists cannot translate are no reason to give up."""
        return not verdict.sure and (verdict.found or self.alone.question.is_translated)

    def model_fits(self, verdict: Verdict, scorer: reranking.Scorer) -> dict[int, Features]:
        candidates, question = verdict.shortlist.candidates, self.alone.question
        if question.is_translated:  # Whoosh may have found few rules or none, so others fill the list.
            listed = {*dict(candidates), *self.index.apart}
            candidates = candidates + [Candidate(rule, 0.0) for rule in range(self.index.size) if rule not in listed]
        entries = (self.index.entry(rule, question.language.lang) for rule, _ in candidates)
        return reranking.read(self.topic(verdict.shortlist), candidates, verdict.cover, entries, scorer)

    def reconsidered(self, verdict: Verdict, weights: Weights, scorer: reranking.Scorer) -> Verdict:
        if not (fits := self.model_fits(verdict, scorer)):
            return verdict
        candidates = ranked(fits, weights[f"model.{self.profile}"])
        sure = weights[f"model-sure.{self.profile}"]
        chance = probability(reranking.signs(fits, candidates, verdict.cover, verdict.chance), sure)
        unread = [Candidate(rule, 0.0) for rule, _ in verdict.shortlist.candidates if rule not in fits]
        shortlist = verdict.shortlist._replace(candidates=candidates + unread)
        found = verdict.found or fits[candidates[0].rule]["model"] >= _WORTH_SHOWING
        limit = sureness.SURE_WITH_MODEL_FROM[self.profile]
        is_sure = found and chance >= limit and self.may_be_sure(shortlist, weights)
        return Verdict(shortlist, found, is_sure, verdict.cover, chance)

    # The reply

    def answers(self, verdict: Verdict, limit: int) -> list[int]:
        """The best rules. Past the shortlist, they are in Whoosh's order."""
        comparison, candidates, _ = verdict.shortlist
        rules = dict.fromkeys([*(candidate.rule for candidate in candidates), *comparison.found])
        return list(rules)[:limit] if verdict.found else []

    def to_be_read(self, verdict: Verdict, count: int) -> list[int]:
        """The best rules, filled up with others, in the order of the book."""
        comparison, candidates, _ = verdict.shortlist
        apart = [rule for rule in comparison.hits[:count] if rule in self.index.apart][:_APART_TO_READ]
        others = (rule for rule in range(self.index.size) if rule not in self.index.apart)
        return sorted([*dict.fromkeys([*dict(candidates), *apart, *comparison.found, *others])][:count])

    def nearest(self, verdict: Verdict) -> list[int]:
        comparison, candidates, _ = verdict.shortlist
        return [rule for rule, _ in candidates if rule not in self.index.apart and sureness.relates(comparison, rule)]

    def highlighted(self, verdict: Verdict, rule: int, lang: Lang, weights: Weights) -> Entry:
        entry = self.index.entry(rule, lang)
        return replace(entry, highlight=self._highlight(verdict.shortlist, rule, entry, weights).text)

    def _highlight(self, shortlist: Shortlist, rule: int, entry: Entry, weights: Weights) -> Highlight:
        fits = self.sentence_fits(shortlist, rule, entry.lang)
        if rule == self.alone.question.named == self.index.vocabularies[entry.lang].overview:
            # So that its opening is marked.
            fits = {sentence: fit | {"asked": 0.0, "samples_asked": 0.0} for sentence, fit in fits.items()}
        return highlight(entry.text, fits, weights["highlight"], is_in_house_style=self._is_curated(rule))

    def sentence_fits(self, shortlist: Shortlist, rule: int, lang: Lang) -> dict[Passage, Features]:
        comparison = shortlist.comparison
        if lang != self.index.language(rule, comparison.question.language.lang):
            # The answer is wanted in another language than the question's, so the question needs translating.
            question = Question(self.topic(shortlist), self._lexicon, {lang: self.index.vocabularies[lang]}, lang)
            comparison = Comparison(question, question.clues, self.index)
        return sentence_fits(comparison, rule, lang)

    def topic(self, shortlist: Shortlist) -> str:
        """The question, with the one that it follows up."""
        return f"{self._after} {self._text}" if shortlist.follows else self._text

    def language(self, verdict: Verdict) -> Lang | None:
        """That of the question, if it is clear."""
        before = self.conversation.before.question.lang if self.conversation and verdict.shortlist.follows else None
        return self.alone.question.lang or before

    def _compare(self, text: str, fallback: Lang) -> Comparison:
        question = Question(text, self._lexicon, self.index.vocabularies, fallback)
        return Comparison(question, question.clues, self.index)
