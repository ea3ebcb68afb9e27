"""One question to one game, step by step: candidates, their order, the model, and how sure ksr is."""

from typing import NamedTuple

from ksr.games.entries import Entry
from ksr.phrases import Lang
from ksr.search import reranking, sureness
from ksr.search.conversation import Conversation, mixed
from ksr.search.highlight import highlight, sentence_fits
from ksr.search.lexicon import Lexicon
from ksr.search.question import Question
from ksr.search.ranking import SHORTLIST, Candidate, Comparison, ranked
from ksr.search.rule_index import Passage, RuleIndex
from ksr.search.weights import Features, Weights, probability

_HARDLY = 0.1
"""Below this chance of a follow-up, the question before is not looked at."""


class Shortlist(NamedTuple):
    comparison: Comparison
    candidates: list[Candidate]
    follows: bool = False
    """Whether the question was read as a follow-up."""


class Verdict(NamedTuple):
    ranking: Shortlist
    found: bool = False
    sure: bool = False
    cover: float = 0.0
    """The chance that the rules cover the question."""
    chance: float = 0.0
    """The chance that the first rule answers it."""


class Inquiry:
    def __init__(self, text: str, after: str | None, index: RuleIndex, lexicon: Lexicon, fallback: Lang) -> None:
        self.index = index
        self._text, self._after, self._lexicon = text, after, lexicon
        self.profile = "samples" if index.has_samples else "text"
        """Games with sample questions and games with only their text have weights of their own."""
        before = self._compare(after, fallback) if after else None
        self.alone = self._compare(text, (before and before.question.lang) or fallback)
        self.conversation = Conversation(before, self.alone, index) if before and before.found else None

    def verdict(self, weights: Weights) -> Verdict:
        """By the words alone."""
        ranking = self.ranking(weights)
        if not ranking.candidates:
            return Verdict(ranking)
        signs = self.signs(ranking)
        covered, sure = weights[f"covered.{self.profile}"], weights[f"sure.{self.profile}"]
        cover, chance = probability(signs, covered), probability(signs, sure)
        if ranking.candidates[0].rule == self.alone.question.sample_of and not ranking.follows:
            return Verdict(ranking, True, True, 1.0, 1.0)
        found = cover >= covered["threshold"] or sureness.is_in_the_games_words(ranking.comparison)
        return Verdict(ranking, found, found and chance >= sure["threshold"], cover, chance)

    def ranking(self, weights: Weights) -> Shortlist:
        alone = Shortlist(self.alone, self.candidates(self.alone, weights))
        if not self.conversation:
            return alone
        before = self.candidates(self.conversation.before, weights)
        follows = probability(self.conversation.signs(before, alone.candidates), weights["follows"])
        if follows < _HARDLY:
            return alone
        together = self.conversation.together
        fits = self.conversation.fits(before, alone.candidates, self.candidates(together, weights))
        candidates = mixed(ranked(fits, weights["follow-up"]), alone.candidates, follows)
        is_follow_up = follows >= 0.5 or candidates[0].rule not in self.alone.fits
        return Shortlist(together if is_follow_up else self.alone, candidates, is_follow_up)

    def candidates(self, comparison: Comparison, weights: Weights) -> list[Candidate]:
        candidates = ranked(comparison.fits, weights[f"ranking.{self.profile}"])
        if comparison is self.alone:  # Whoever made this very question a sample of a rule has settled the matter.
            candidates.sort(key=lambda candidate: candidate.rule != comparison.question.sample_of)
        return candidates

    def signs(self, ranking: Shortlist) -> Features:
        signs = sureness.signs(ranking.comparison, ranking.candidates, self.index)
        return signs | {"follows": ranking.follows}

    def needs_model(self, verdict: Verdict) -> bool:
        """Words that the lists cannot translate are no reason to give up."""
        return not verdict.sure and (verdict.found or self._is_translated)

    def reconsidered(self, verdict: Verdict, weights: Weights, scorer: reranking.Scorer) -> Verdict:
        """The verdict after the model has read the best candidates."""
        if not (fits := self.model_fits(verdict, scorer)):
            return verdict
        candidates = ranked(fits, weights[f"model.{self.profile}"])
        sure = weights[f"model-sure.{self.profile}"]
        chance = probability(self.model_signs(verdict, fits, candidates), sure)
        unread = [Candidate(rule, 0.0) for rule, _ in verdict.ranking.candidates if rule not in fits]
        found = verdict.found or chance >= sure["threshold"] / 3
        ranking = verdict.ranking._replace(candidates=candidates + unread)
        return Verdict(ranking, found, chance >= sure["threshold"], verdict.cover, chance)

    def model_fits(self, verdict: Verdict, scorer: reranking.Scorer) -> dict[int, Features]:
        ranking = verdict.ranking
        listed = dict(ranking.candidates)
        others = range(self.index.size) if self._is_translated else ()
        candidates = ranking.candidates + [Candidate(rule, 0.0) for rule in others if rule not in listed]
        lang = self.alone.question.language.lang
        text = self.topic(ranking)
        return reranking.read(text, candidates, lambda rule: self.index.entry(rule, lang), scorer)

    def model_signs(self, verdict: Verdict, fits: dict[int, Features], candidates: list[Candidate]) -> Features:
        return sureness.lead(candidates) | {
            "model": fits[candidates[0].rule]["model"],
            "cover": verdict.cover,
            "chance": verdict.chance,
        }

    def topic(self, ranking: Shortlist) -> str:
        """The question, with the one that it follows up."""
        return f"{self._after} {self._text}" if ranking.follows else self._text

    def language(self, verdict: Verdict) -> Lang | None:
        """That of the question, if it is clear."""
        before = self.conversation.before.question.lang if self.conversation and verdict.ranking.follows else None
        return self.alone.question.lang or before

    def answers(self, verdict: Verdict, limit: int) -> list[int]:
        """The best rules. Past the shortlist, they are in Whoosh's order."""
        ranking = verdict.ranking
        rules = [*(candidate.rule for candidate in ranking.candidates), *ranking.comparison.found[SHORTLIST:]]
        return list(dict.fromkeys(rules))[:limit] if verdict.found else []

    def nearest(self, verdict: Verdict) -> list[int]:
        ranking = verdict.ranking
        return [rule for rule, _ in ranking.candidates if sureness.relates(ranking.comparison, rule, self.index)]

    def highlight(self, verdict: Verdict, rule: int, entry: Entry, weights: Weights) -> str:
        fits = self.sentence_fits(verdict.ranking, rule, entry.lang)
        return highlight(entry.text, fits, weights["highlight"], is_in_house_style=self.index.sampled[rule])

    def sentence_fits(self, ranking: Shortlist, rule: int, lang: Lang) -> dict[Passage, Features]:
        comparison = ranking.comparison
        if lang != self.index.language(rule, comparison.question.language.lang):
            # The answer is wanted in another language than the question's, so its words need translating.
            text = self.topic(ranking)
            question = Question(text, self._lexicon, {lang: self.index.vocabularies[lang]}, lang)
            comparison = Comparison(question, question.clues, self.index)
        return sentence_fits(comparison, rule, lang)

    @property
    def _is_translated(self) -> bool:
        return not self.alone.question.vocabulary.stems

    def _compare(self, text: str, fallback: Lang) -> Comparison:
        question = Question(text, self._lexicon, self.index.vocabularies, fallback)
        return Comparison(question, question.clues, self.index)
