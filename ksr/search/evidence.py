"""From clues to candidates: what Whoosh finds for each clue, and the rules that score best over all of them."""

import math
from collections import defaultdict
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.clues import Clue
from ksr.search.rule_index import Hit, RuleIndex

_SECOND_READING = 0.45
"""What a rule gains from a further reading of a clue that it already matches."""
_MENTION = 0.7
"""How often a stem must occur to count half as being in a rule."""


class Evidence(NamedTuple):
    """What one clue says about the rules."""

    clue: Clue
    worth: float
    """How much it tells: its weight times its rarity."""
    hits: dict[int, list[tuple[float, float, Hit]]]
    """For each rule, every reading found in it: how surely it is meant, the factor for its scores, and the hit."""
    scores: dict[int, float]

    def score(self, rule: int, field: int) -> float:
        return _joined([factor * hit[field] for _, factor, hit in self.hits.get(rule, ())])

    def presence(self, rule: int) -> float:
        """How firmly the rule holds the clue, from 0 to 1."""
        found = self.hits.get(rule, ())
        return max((sure * hit.occurrences / (hit.occurrences + _MENTION) for sure, _, hit in found), default=0.0)

    def sureness(self, rule: int) -> float:
        """Of the surest reading that the rule holds."""
        return max((sureness for sureness, _, _ in self.hits.get(rule, ())), default=0.0)

    def is_in_text(self, rule: int) -> bool:
        """Whether the rule itself says it, and not only its samples."""
        return any(hit.title or hit.text for _, _, hit in self.hits.get(rule, ()))

    def occurrences(self, rule: int) -> float:
        return sum(sureness * hit.occurrences for sureness, _, hit in self.hits.get(rule, ()))


def gather(clues: list[Clue], lang: Lang, index: RuleIndex) -> list[Evidence]:
    return [_evidence(clue, lang, index) for clue in clues if clue.readings]


def totals(evidence: list[Evidence]) -> dict[int, float]:
    """The BM25F score of each rule that holds any clue."""
    scores: dict[int, float] = defaultdict(float)
    for item in evidence:
        for rule, score in item.scores.items():
            scores[rule] += score
    return dict(scores)


def _evidence(clue: Clue, asked_in: Lang, index: RuleIndex) -> Evidence:
    rarities = {(lang, stem): index.vocabularies[lang].stems[stem] for lang, stem in clue.readings}
    # A rare synonym must not outweigh the word that was typed.
    ceiling = min((rarities[reading] for reading, sure in clue.readings.items() if sure == 1), default=math.inf)
    has_own_reading = any(lang == asked_in for lang, _ in clue.readings)
    hits = defaultdict(list)
    worth = 0.0
    for (lang, stem), sureness in clue.readings.items():
        value = clue.weight * sureness * min(rarities[lang, stem], ceiling)
        worth = max(worth, value)
        for rule, hit in index.hits(lang, stem).items():
            # A rule in both languages must not count twice beside one that has only one.
            if lang == asked_in or not has_own_reading or index.language(rule, asked_in) == lang:
                hits[rule].append((sureness, value / rarities[lang, stem], hit))
    scores = {
        rule: _joined([factor * (hit.title + hit.text + hit.samples) for _, factor, hit in found])
        for rule, found in hits.items()
    }
    return Evidence(clue, worth / clue.sureness, dict(hits), scores)


def _joined(scores: list[float]) -> float:
    """The best reading counts in full, the second best in part."""
    if len(scores) < 2:
        return sum(scores)
    *_, second, best = sorted(scores)
    return best + _SECOND_READING * second
