"""The part of a rule's text that answers a question."""

import math
from collections.abc import Mapping
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from ksr.games.folder import LIST_ITEM
from ksr.phrases import Lang
from ksr.search.form import EXAMPLE
from ksr.search.passages import Matcher, Overlap
from ksr.search.ranking import Comparison
from ksr.search.rule_index import Passage, Place
from ksr.search.weights import Features, shares

HIGHLIGHT_LIMIT = 300
"""Characters."""
_HOUSE_STYLE = {"first": 1.0, "first_if_titled": 3.0, "example": -2.0}
"""A rule that was written for ksr opens with its answer. The weights were fitted on books, whose rules do not."""
_CHARACTER, _CHARACTER_IN_HOUSE_STYLE = 0.0002, 0.0012
"""A further sentence is included if its chance of answering exceeds its length times this."""
_RIVAL = 0.3


class Highlight(NamedTuple):
    text: str
    is_contested: bool
    """Whether a sentence outside it may just as well be the answer."""


def sentence_fits(comparison: Comparison, rule: int, lang: Lang) -> dict[Passage, Features]:
    """The features of each sentence of the rule."""
    overlaps = comparison.matcher.overlaps(rule, lang)
    matching = {each.passage: each for each in overlaps}
    passages = (passage for passage in comparison.index.passages(rule, lang) if passage.place == Place.SENTENCE)
    sentences = [matching.get(passage) or Overlap(passage, {}, 0.0, 0.0, {}, 0.0) for passage in passages]
    in_title = {clue for each in overlaps if each.passage.place == Place.TITLE for clue in each.met}
    worths = _worths(comparison.matcher, sentences)
    told = [sum(worths[clue] * sureness for clue, sureness in each.met.items()) for each in sentences]
    examples = list(accumulate((not EXAMPLE.isdisjoint(each.passage.stems[:1]) for each in sentences), or_))
    concerns = comparison.concerns(lang)
    samples = comparison.samples(rule)
    fits = {}
    for n, each in enumerate(sentences):
        asking = [sample for sample in samples if sample.passage.end == each.passage.end]
        fits[each.passage] = {
            "asked": each.asked,
            "said": each.said,
            "telling": told[n],
            "beyond_title": sum(worths[clue] * sure for clue, sure in each.met.items() if clue not in in_title),
            "before": told[n - 1] if n else 0.0,
            "after": told[n + 1] if n + 1 < len(told) else 0.0,
            "pairs": sum(each.pairs.values()),
            "first": n == 0,
            "first_if_titled": (n == 0) * sum(comparison.matcher.shares[clue] for clue in in_title),
            "length": math.log(each.passage.end - each.passage.start + 1),
            "number": comparison.question.wants_number and each.passage.has_number,
            "ruling": comparison.question.has_modal and each.passage.has_modal,
            "wording": sum(pair in each.passage.wording for pair in comparison.question.word_pairs),
            "counted": comparison.question.wants_number * each.counted,
            "restricts": each.passage.has_restriction,
            "concerns": sum(concerns.get(name, 0.0) for name in each.passage.concerns),
            "example": examples[n],
            "sample_same": max((sample.same for sample in asking), default=0.0),
            "samples_asked": comparison.matcher.share(*(sample.met for sample in asking)),
        }
    return fits


def highlight(
    text: str, fits: Mapping[Passage, Features], weights: Mapping[str, float], *, is_in_house_style: bool
) -> Highlight:
    """The run of sentences that most likely holds the answer, for its length."""
    if is_in_house_style:
        weights = {name: weight + _HOUSE_STYLE.get(name, 0.0) for name, weight in weights.items()}
    price = _CHARACTER_IN_HOUSE_STYLE if is_in_house_style else _CHARACTER
    sentences, chances = list(fits), shares(list(fits.values()), weights)
    if not any(fit["asked"] or fit["samples_asked"] for fit in fits.values()):
        chances = [0.5**number for number in range(1, len(sentences) + 1)]
    best, best_value = None, -math.inf
    for first, opening in enumerate(sentences):
        is_in_item = LIST_ITEM.match(text, _line_start(text, opening), opening.start)
        for last in range(first, len(sentences)):
            run = text[opening.start : sentences[last].end]
            if len(run) > HIGHLIGHT_LIMIT or (is_in_item and "\n" in run):
                break  # The tail of one item makes no sense before the next.
            if (value := sum(chances[first : last + 1]) - price * len(run)) > best_value:
                best, best_value = (first, last), value
    if not best:
        return Highlight("", is_contested=False)
    rival = max(chances[: best[0]] + chances[best[1] + 1 :], default=0.0)
    return Highlight(_completed(text, sentences, *best), is_contested=rival >= _RIVAL)


def _completed(text: str, sentences: list[Passage], first: int, last: int) -> str:
    """A run that ends in a colon answers nothing yet, so it takes in as much as fits of what it announces."""
    start, end = sentences[first].start, sentences[last].end
    if text.endswith(":", start, end):
        for number, following in enumerate(sentences[last + 1 :]):
            is_announced = number == 0 or LIST_ITEM.match(text, _line_start(text, following))
            if not is_announced or following.end - start > HIGHLIGHT_LIMIT:
                break
            end = following.end
    return text[start:end]


def _line_start(text: str, sentence: Passage) -> int:
    return text.rfind("\n", 0, sentence.start) + 1


def _worths(matcher: Matcher, sentences: list[Overlap]) -> list[float]:
    """A clue that many of the sentences hold does not tell them apart."""
    counts = (sum(clue in each.met for each in sentences) for clue in range(len(matcher.shares)))
    return [share / (count or 1) for share, count in zip(matcher.shares, counts, strict=True)]
