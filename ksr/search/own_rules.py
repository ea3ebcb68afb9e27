"""The table's own rules, which come before the book's: house rules, errata and notes, whether linked or not."""

from typing import NamedTuple

from ksr.search.inquiry import Verdict
from ksr.search.lexicon import Kind
from ksr.search.ranking import Comparison
from ksr.search.rule_index import Passage, Place

WITHIN_SIGHT = 6
"""An own rule that ranks among this many is shown with the answer."""
_WITHIN_REACH = 40
"""Own rules that Whoosh ranks lower are not looked at."""
_FITS, _TOUCHES = 0.6, 0.4
"""The share of the question that an own rule must hold to come first, and to be shown with the answer."""
_FITS_IN_TWO_WORDS = 0.45
"""The share that is enough for one among the best three that holds two of the question's words."""
_NAMED = 0.5
"""The share of a title or a sentence that the question must hold, if the ranking does not speak for the rule."""


class OwnRules(NamedTuple):
    first: list[int]
    beside: list[int]


def own_rules(verdict: Verdict) -> OwnRules:
    """The weights were fitted on books and favour long rules, so an own one is judged by its own words as well."""
    comparison, candidates, _ = verdict.shortlist
    index, best = comparison.index, [rule for rule, _ in candidates[:WITHIN_SIGHT]] if verdict.found else []
    if not index.own:
        return OwnRules([], [])
    strong = {number for number, item in enumerate(comparison.evidence) if item.clue.kind != Kind.WEAK}
    unknown = sum(not clue.readings and clue.kind not in (Kind.WEAK, Kind.EVERYDAY) for clue in comparison.clues)
    # `who goes first` has no telling word, and only its concern leads to `the youngest starts`.
    near = [*best, *comparison.found[:_WITHIN_REACH], *(() if strong or unknown else sorted(index.own))]
    own = OwnRules([], [])
    for rule in filter(index.own.__contains__, dict.fromkeys(near)):
        lang = index.language(rule, comparison.question.language.lang)
        passages = _own_words(index.passages(rule, lang))
        overlaps = [each for each in comparison.matcher.overlaps(rule, lang) if each.passage in passages]
        met = [each.met for each in overlaps]
        has_the_number = comparison.question.wants_number and any(each.counted >= _TOUCHES for each in overlaps)
        # The number answers the `how many`, whether or not the rule has those words.
        answered = {clue: 1.0 for clue in range(len(comparison.evidence)) if has_the_number and clue not in strong}
        held = comparison.matcher.share(*met, answered) * comparison.whole / (comparison.whole + unknown or 1)
        is_on_topic = any(strong.intersection(each) for each in met) if strong else not unknown
        is_on_a_rule = passages[0].place == Place.NOTE and not index.entry(rule, lang).is_note
        is_named = rule in best[:2] or has_the_number or any(each.said >= _NAMED for each in overlaps)
        touches = is_on_topic and (held >= _TOUCHES or _answers(comparison, passages))
        is_close = rule in best[:3] and held >= _FITS_IN_TWO_WORDS and is_on_topic and max(map(len, met), default=0) > 1
        if is_close or (held >= _FITS and is_on_topic and is_named):
            own.first.append(rule)
        elif touches or (rule in best and not is_on_a_rule):
            own.beside.append(rule)
    return own


def _own_words(passages: list[Passage]) -> list[Passage]:
    """Of a rule with notes, only those."""
    notes = [passage for passage in passages if passage.place == Place.NOTE]
    return notes or [passage for passage in passages if passage.place != Place.SECTION]


def _answers(comparison: Comparison, passages: list[Passage]) -> bool:
    return any(name in comparison.question.concerns for passage in passages for name in passage.concerns)
