"""Whether the best rule answers the question, or the rules do not cover it."""

import math

from ksr.search.clues import SYNONYM, Clue
from ksr.search.evidence import Evidence
from ksr.search.lexicon import Kind

_START, _COVERAGE, _AMOUNT = 1.4, 2.2, 2.7
_COMMON_WORD = 0.3
"""What even a word that is in every rule shows: that the question is about this game."""
_ONLY_WEAK_WORDS = 2.0

_DOUBTS = {
    Kind.NOUN: 3.3,
    Kind.COMPOUND: 2.9,
    Kind.UNLISTED: 2.0,
    Kind.SYNONYM: 1.6,
    Kind.NAME: 1.6,
    Kind.EVERYDAY: 0.7,
    Kind.WEAK: 0.0,
}
"""What a word that the game does not know counts against an answer."""
_WITHOUT_SAMPLES = 0.7
"""A game without sample questions knows fewer words, so one that it lacks says less."""
_TOPIC, _TOPIC_BY_SYNONYM = 7.2, 5.2
_ADVICE, _ADVICE_IN_RULE = 6.4, 3.2


def confidence(clues: list[Clue], evidence: list[Evidence], rule: int, *, has_samples: bool) -> float:
    """Log-odds: at 0 and above, the rule is an answer. They are comparable between games of any size."""
    strong = [item for item in evidence if item.clue.kind != Kind.WEAK]
    worths = [(item.worth + _COMMON_WORD * item.clue.weight, item.presence.get(rule, 0)) for item in strong or evidence]
    coverage = sum(worth * presence for worth, presence in worths) / sum(worth for worth, _ in worths)
    amount = sum(item.worth * item.presence.get(rule, 0) for item in evidence)
    support = _START + _COVERAGE * coverage + _AMOUNT * math.log(amount + 0.2)
    in_rule = {item.clue.stem for item in evidence if item.presence.get(rule, 0) > 0.5}
    doubt = sum(_doubt(clue, clue.stem in in_rule, has_samples) for clue in clues)
    return support - doubt - (0 if strong else _ONLY_WEAK_WORDS)


def _doubt(clue: Clue, is_in_rule: bool, has_samples: bool) -> float:
    if clue.kind == Kind.ADVICE:
        return _ADVICE_IN_RULE if is_in_rule else _ADVICE
    if clue.kind == Kind.TOPIC:
        return _TOPIC if clue.is_foreign else _TOPIC_BY_SYNONYM if clue.sureness <= SYNONYM else 0.0
    return _DOUBTS[clue.kind] * (1 if has_samples else _WITHOUT_SAMPLES) if clue.is_foreign else 0.0
