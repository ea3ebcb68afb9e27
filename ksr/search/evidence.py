"""What each clue says about each rule."""

import math
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.clues import Clue
from ksr.search.rule_index import RuleIndex

_K1, _B = 2.5, 0.4
"""BM25's saturation and length normalisation."""
_SECOND_READING = 0.45
"""What a rule gains from a further reading of a clue that it already matches."""
_MENTION = 0.7
"""The weight at which a stem half counts as being in a rule."""


class Evidence(NamedTuple):
    clue: Clue
    worth: float
    scores: dict[int, float]
    """BM25."""
    presence: dict[int, float]
    """How firmly each rule holds the clue, from 0 to 1."""
    density: dict[int, float]
    """How many times commoner the clue is in each rule than in the whole game."""


def gather(clues: list[Clue], index: RuleIndex) -> list[Evidence]:
    means = {lang: sum(words.lengths) / (index.size or 1) for lang, words in index.vocabularies.items()}
    return [_evidence(clue, index, means) for clue in clues if clue.readings]


def _evidence(clue: Clue, index: RuleIndex, mean_lengths: dict[Lang, float]) -> Evidence:
    rarities = {(lang, stem): index.vocabularies[lang].stems[stem] for lang, stem in clue.readings}
    surest = clue.sureness
    # A rare synonym must not outweigh the word that was typed.
    ceiling = min((rarities[reading] for reading, sure in clue.readings.items() if sure == 1), default=math.inf)
    scores: dict[int, float] = {}
    presence: dict[int, float] = {}
    amounts: dict[int, float] = {}
    worth = mean_amount = 0.0
    for (lang, stem), sureness in clue.readings.items():
        value = clue.weight * sureness * min(rarities[lang, stem], ceiling)
        worth = max(worth, value / surest)
        lengths = index.vocabularies[lang].lengths
        for rule, weight in index.hits(lang, stem).items():
            length = lengths[rule] / mean_lengths[lang]
            new = value * weight / (weight + _K1 * (1 - _B + _B * length))
            old = scores.get(rule, 0.0)
            scores[rule] = max(new, old) + _SECOND_READING * min(new, old)
            presence[rule] = max(presence.get(rule, 0.0), sureness * weight / (weight + _MENTION))
            amounts[rule] = amounts.get(rule, 0.0) + sureness * weight / length
            mean_amount += sureness * weight / index.size
    return Evidence(clue, worth, scores, presence, {rule: amount / mean_amount for rule, amount in amounts.items()})
