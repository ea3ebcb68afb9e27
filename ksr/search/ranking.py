"""Which rules fit a question best: BM25 over all rules, then a closer look at the first few."""

import heapq
import math
from collections import defaultdict
from operator import mul
from typing import NamedTuple

from ksr.search.evidence import Evidence
from ksr.search.passages import Comparison
from ksr.search.question import Question
from ksr.search.rule_index import RuleIndex, Vocabulary

_SHORTLIST = 8
_ABSENT = 0.1
"""The density that a clue is granted in a rule that lacks it."""
_USUAL_QUESTIONS, _USUAL_USES = 4, 0.3
"""What is added to a rule's sample questions, so that a few of them prove little."""


class Fit(NamedTuple):
    """The ways in which a rule can fit a question."""

    score: float
    """BM25."""
    coverage: float
    """How many of the clues it holds, rare or not."""
    density: float
    """How much likelier the clues are in this rule than in the whole game."""
    passage: float
    title: float
    pairs: float
    neighbours: float
    """The score of its related rules: the question is about this part of the game."""
    manner: float
    """Whether its sample questions use the same small words: `can I`, `how do`, `what if`."""


_WEIGHTS = Fit(score=1.6, coverage=2.2, density=0.46, passage=2.5, title=0.8, pairs=0.8, neighbours=1.5, manner=0.26)
"""Fitted by logistic regression, on labelled questions and on sample questions left out of the index."""


def rank(question: Question, evidence: list[Evidence], index: RuleIndex, limit: int) -> list[int]:
    """The best rules among those that share a word with the question. Of two level ones, the earlier."""
    whole = sum(item.worth for item in evidence)
    scores: dict[int, float] = defaultdict(float)
    for item in evidence:
        for rule, score in item.scores.items():
            scores[rule] += score / whole
    rules = heapq.nlargest(max(limit, _SHORTLIST), scores, key=lambda rule: (scores[rule], -rule))
    comparison = Comparison(evidence, index)
    mean_score = sum(scores.values()) / (index.size or 1)

    def closer_look(rule: int) -> float:
        related = index.related[rule]
        fit = Fit(
            scores[rule],
            sum(item.clue.weight * item.presence.get(rule, 0) for item in evidence) / whole,
            sum(_log_density(item, rule) for item in evidence) / whole,
            *comparison.likeness(rule),
            sum(scores.get(other, 0) for other in related) / len(related) if related else mean_score,
            _manner(question.small_words, question.vocabulary, rule),
        )
        return float(sum(map(mul, _WEIGHTS, fit)))

    return [*sorted(rules[:_SHORTLIST], key=closer_look, reverse=True), *rules[_SHORTLIST:]][:limit]


def _log_density(item: Evidence, rule: int) -> float:
    return item.clue.weight * item.clue.sureness * math.log(_ABSENT + item.density.get(rule, 0))


def _manner(small_words: list[str], vocabulary: Vocabulary, rule: int) -> float:
    """Naive Bayes: the log of how much likelier the words are in the rule's sample questions than in all."""
    total = 0.0
    for word in small_words:
        if rules := vocabulary.small_words.get(word):
            rate = len(rules) / sum(vocabulary.questions)
            usual = _USUAL_QUESTIONS * rate + _USUAL_USES
            total += math.log((rules.count(rule) + usual) / (vocabulary.questions[rule] * rate + usual))
    return total
