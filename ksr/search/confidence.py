"""Whether the best rule answers the question, or the rules do not cover it."""

import math

from ksr.search.clues import PIECE, Clue
from ksr.search.evidence import Evidence
from ksr.search.lexicon import Kind

_START, _COVERAGE, _AMOUNT = 1.0, 2.5, 1.2
_COMMON_WORD = 0.3
"""What even a word that is in every rule shows: that the question is about this game."""
_ONLY_WEAK_WORDS = 2.0

_DOUBTS = {
    Kind.TOPIC: 6.5,
    Kind.NOUN: 2.7,
    Kind.COMPOUND: 2.3,
    Kind.UNLISTED: 1.7,
    Kind.SYNONYM: 1.2,
    Kind.NAME: 0.7,
    Kind.EVERYDAY: 0.4,
    Kind.WEAK: 0.0,
}
"""What a word that the game does not know counts against an answer."""
_TOPIC_OF_OTHER_RULE = 1.0
_ADVICE, _ADVICE_IN_RULE = 6.0, 3.0


def confidence(clues: list[Clue], evidence: list[Evidence], rule: int) -> float:
    """Log-odds: at 0 and above, the rule is an answer. They are comparable between games of any size."""
    strong = [item for item in evidence if item.clue.kind != Kind.WEAK]
    worths = [(item.worth + _COMMON_WORD * item.clue.weight, item.presence.get(rule, 0)) for item in strong or evidence]
    met = sum(worth * presence for worth, presence in worths)
    support = _START + _COVERAGE * met / sum(worth for worth, _ in worths) + _AMOUNT * math.log(met + 0.2)
    in_rule = {item.clue.stem for item in evidence if item.presence.get(rule, 0) > 0.5}
    return support - sum(_doubt(clue, clue.stem in in_rule) for clue in clues) - (0 if strong else _ONLY_WEAK_WORDS)


def _doubt(clue: Clue, is_in_rule: bool) -> float:
    if clue.kind == Kind.ADVICE:
        return _ADVICE_IN_RULE if is_in_rule else _ADVICE
    if max(clue.readings.values(), default=0) <= PIECE:
        return _DOUBTS[clue.kind]
    return _TOPIC_OF_OTHER_RULE if clue.kind == Kind.TOPIC and not is_in_rule else 0.0
