"""Which rules fit a question best: BM25 over all rules, then a closer look at the first few."""

import heapq
import math
from collections import defaultdict
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.clues import Clue
from ksr.search.rule_index import RuleIndex

_K1, _B = 2.5, 0.4
"""BM25's saturation and length normalisation."""
_RARITY_POWER = 0.65
_SECOND_READING = 0.45
"""What a rule gains from a further reading of a clue that it already matches."""
_MENTION = 0.7
"""The weight at which a stem half counts as being in a rule."""
_SHORTLIST = 8
_COVERAGE, _COVERAGE_POWER = 0.2, 0.45
_SHARE_POWER = 0.7
_PASSAGES = {"title": (0.2, 0.8), "words": (0.3, 0.8), "questions": (0.3, 0.8), "text": (0.2, 0.2)}
"""For each place in a rule: what its best passage counts, and how much it matters that nothing else is in it."""

_Meant = dict[str, list[tuple[int, float]]]
"""For a stem, the number of each clue that may mean it, and how surely."""


class Evidence(NamedTuple):
    """What one clue says about the rules."""

    clue: Clue
    worth: float
    scores: dict[int, float]
    presence: dict[int, float]
    """How firmly each rule holds the clue, from 0 to 1."""


def gather(clues: list[Clue], index: RuleIndex) -> list[Evidence]:
    means = {lang: sum(words.lengths) / (index.size or 1) for lang, words in index.vocabularies.items()}
    return [_evidence(clue, index, means) for clue in clues if clue.readings]


def rank(evidence: list[Evidence], index: RuleIndex, limit: int) -> list[int]:
    """The best rules among those that share a word with the question. Of two level ones, the earlier."""
    totals: dict[int, float] = defaultdict(float)
    meant: dict[Lang, _Meant] = {}
    for number, item in enumerate(evidence):
        for rule, score in item.scores.items():
            totals[rule] += score
        for (lang, stem), sureness in item.clue.readings.items():
            meant.setdefault(lang, {}).setdefault(stem, []).append((number, sureness))
    rules = heapq.nlargest(max(limit, _SHORTLIST), totals, key=lambda rule: (totals[rule], -rule))
    whole = sum(item.worth for item in evidence)
    shares = [item.worth / whole for item in evidence]

    def closer_look(rule: int) -> float:
        coverage = sum(share * item.presence.get(rule, 0) for share, item in zip(shares, evidence, strict=True))
        bonus = _passage_bonus(rule, index, meant, shares) + _COVERAGE * coverage
        return (totals[rule] + whole * bonus) * math.pow(coverage, _COVERAGE_POWER)

    return [*sorted(rules[:_SHORTLIST], key=closer_look, reverse=True), *rules[_SHORTLIST:]][:limit]


def _evidence(clue: Clue, index: RuleIndex, mean_lengths: dict[Lang, float]) -> Evidence:
    hits = {reading: index.hits(*reading) for reading in clue.readings}
    rarities = {reading: _rarity(found, index.size) for reading, found in hits.items()}
    surest = max(clue.readings.values())
    # A rare synonym must not outweigh the word that was typed.
    ceiling = min((rarities[reading] for reading, sure in clue.readings.items() if sure == 1), default=math.inf)
    scores: dict[int, float] = {}
    presence: dict[int, float] = {}
    worth = 0.0
    for (lang, stem), sureness in clue.readings.items():
        value = clue.weight * sureness * min(rarities[lang, stem], ceiling)
        worth = max(worth, value / surest)
        lengths = index.vocabularies[lang].lengths
        for rule, weight in hits[lang, stem].items():
            new = value * weight / (weight + _K1 * (1 - _B + _B * lengths[rule] / mean_lengths[lang]))
            old = scores.get(rule, 0.0)
            scores[rule] = max(new, old) + _SECOND_READING * min(new, old)
            presence[rule] = max(presence.get(rule, 0.0), sureness * weight / (weight + _MENTION))
    return Evidence(clue, worth, scores, presence)


def _rarity(hits: dict[int, float], size: int) -> float:
    """Inverse document frequency, scaled to about 1 for a stem in a single rule, in a game of any size."""

    def inverse(count: float) -> float:
        return math.log(1 + (size - count + 0.5) / (count + 0.5))

    # A passing mention makes a stem less common than a title does.
    count = sum(weight / (weight + 0.9) for weight in hits.values())
    return math.pow(inverse(count) / inverse(1), _RARITY_POWER)


def _passage_bonus(rule: int, index: RuleIndex, meant: dict[Lang, _Meant], shares: list[float]) -> float:
    """Reward a title, keyword, sample question or sentence that says what the question says, and little else."""
    best: dict[str, float] = defaultdict(float)
    for lang, stems in meant.items():
        for line in index.vocabularies[lang].passages[rule].splitlines():
            place, *words = line.split()
            met, used = _overlap(words, stems)
            if met:
                counts, tightness = _PASSAGES[place]
                share = sum(shares[clue] * sureness for clue, sureness in met.items())
                best[place] = max(best[place], counts * share**_SHARE_POWER * (used / len(words)) ** tightness)
    return sum(best.values())


def _overlap(words: list[str], meant: _Meant) -> tuple[dict[int, float], float]:
    """How surely the passage meets each clue, and how many of its words take part in that."""
    met: dict[int, float] = {}
    used = 0.0
    for word in words:
        if word not in meant and "+" not in word:
            continue
        stems = word.split("+")
        matched = 0.0
        for position, stem in enumerate(stems):
            for clue, sureness in meant.get(stem, ()):
                met[clue] = max(met.get(clue, 0.0), sureness)
                matched += sureness / (len(stems) - 1) if position else sureness
        used += min(matched, 1.0)
    return met, used
