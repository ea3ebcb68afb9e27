"""The signs from which ksr judges whether the rules cover a question, and whether the first one answers it."""

import math

from ksr.search.clues import SYNONYM, Clue
from ksr.search.lexicon import Kind
from ksr.search.ranking import Candidate, Comparison
from ksr.search.rule_index import Place
from ksr.search.weights import Features

SURE_FROM = {"samples": 0.89, "prepared": 0.93, "text": 0.92}
"""The estimated chance from which an answer is sure, for each kind of game. The estimates are fitted on model-written
questions and run high on people's, so these leave a margin; see docs/quality.md."""
SURE_WITH_MODEL_FROM = {"samples": 0.9, "prepared": 0.95, "text": 0.93}

_COMMON_WORD = 0.3
"""What even a word that is in every rule shows: that the question is about this game."""
_RELATED_SHARE = 0.5
_CLOSENESS = ("title_said", "keyword", "questions", "sentence", "ruling", "concerns", "pairs", "wording", "story")
_KINDS_OF_RULE = ("unnamed", "unsampled")


def signs(comparison: Comparison, candidates: list[Candidate]) -> Features:
    rule, evidence = candidates[0].rule, comparison.evidence
    strong = [item for item in evidence if item.clue.kind != Kind.WEAK]
    worths = [(item.worth + _COMMON_WORD * item.clue.weight, item.presence(rule)) for item in strong or evidence]
    whole = sum(worth for worth, _ in worths) or 1.0
    in_rule = {item.clue.stem for item in evidence if item.presence(rule) > 0.5}
    doubts = [doubt for clue in comparison.clues if (doubt := _doubt(clue, clue.stem in in_rule))]
    fit = comparison.fits.get(rule) or comparison.fit(rule)
    return {
        **lead(candidates),
        "coverage": sum(worth * presence for worth, presence in worths) / whole,
        "in_text": sum(item.worth for item in strong if item.is_in_text(rule)) / whole,
        "amount": math.log(0.2 + sum(item.worth * item.presence(rule) for item in evidence)),
        "only_weak_words": not strong,
        "clues": math.log(1 + len(comparison.clues)),
        "unknown_share": len(doubts) / (len(comparison.clues) or 1),
        "asks_for_a_ruling": comparison.question.has_modal,
        "sample": max((each.same for each in comparison.samples(rule)), default=0.0),
        "translated": comparison.question.is_translated,
        **{f"lacks_{doubt}": math.sqrt(doubts.count(doubt)) for doubt in doubts},
        **{name: fit.get(name, 0.0) for name in (*_CLOSENESS, *_KINDS_OF_RULE)},
    }


def lead(candidates: list[Candidate]) -> Features:
    """How far the first candidate is ahead."""
    first, second, *_ = *(candidate.chance for candidate in candidates), 0.0
    return {"odds": math.log((first + 0.01) / (1.01 - first)), "first_two": first + second}


def is_in_the_games_words(comparison: Comparison) -> bool:
    """A question such as `cards` fits no rule in particular, but the rules do cover it."""
    strong = [clue for clue in comparison.clues if clue.kind != Kind.WEAK]
    return bool(strong) and all(clue.sureness > SYNONYM and clue.kind != Kind.ADVICE for clue in strong)


def relates(comparison: Comparison, rule: int) -> bool:
    """Whether a rule that does not answer is still about what was asked.

    The question must name its whole title, or else a part of it and be half contained in the rule.
    """
    strong = {n: item for n, item in enumerate(comparison.evidence) if item.clue.kind not in (Kind.WEAK, Kind.ADVICE)}
    unknown = sum(not clue.readings and clue.kind not in (Kind.WEAK, Kind.ADVICE) for clue in comparison.clues)
    overlaps = comparison.matcher.overlaps(rule, comparison.index.language(rule, comparison.question.language.lang))
    titles = [each for each in overlaps if each.passage.place == Place.TITLE]
    titles = [each for each in titles if any(clue in strong and sure > SYNONYM for clue, sure in each.met.items())]
    held = sum(item.worth for item in strong.values() if rule in item.hits)
    is_half_held = held >= _RELATED_SHARE * (unknown + sum(item.worth for item in strong.values()))
    return any(is_half_held or math.isclose(each.said, 1) for each in titles)


def _doubt(clue: Clue, is_in_rule: bool) -> str | None:
    """The kind of doubt that a word raises, if it does."""
    if clue.kind == Kind.ADVICE:
        return "advice_of_rule" if is_in_rule else "advice"
    if clue.kind == Kind.TOPIC and not clue.is_foreign:
        return "exact_topic" if clue.sureness <= SYNONYM else None
    return clue.kind if clue.is_foreign and clue.kind != Kind.WEAK else None
