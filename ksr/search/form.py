"""Whether a rule has the form of an answer to a question, whatever the two are about."""

import math
from collections.abc import Mapping

from ksr.search.lexicon import Kind
from ksr.search.passages import Matcher, Overlap
from ksr.search.question import Question
from ksr.search.rule_index import Passage, Place
from ksr.search.weights import Features

EXAMPLE = frozenset(("exampl", "beispiel"))
"""The stems with which an example begins."""


def form_fit(question: Question, passages: list[Passage], scale: float) -> Features:
    """Whether the rule is worded like the question, and like an answer to that kind of question."""
    wording = "".join(passage.wording for passage in passages)
    titles = [stem for passage in passages if passage.place == Place.TITLE for stem in passage.stems]
    sentences = [passage for passage in passages if passage.place == Place.SENTENCE]
    opening = sentences[0].stems[:1] if sentences else ()
    spelled = {word for word in question.words if f" {word} " in wording}
    small_words = len(spelled.intersection(question.small_words))
    return {
        "wording": sum(pair in wording for pair in question.word_pairs) / scale,
        "spelled": (len(spelled) - small_words) / scale,
        "small_words": small_words / math.sqrt(1 + len(question.small_words)),
        "advice": any(question.language.kinds.get(stem) == Kind.ADVICE for stem in titles),
        "example": not EXAMPLE.isdisjoint((*titles, *opening)),
        "rulings": question.has_modal * math.log1p(sum(sentence.has_modal for sentence in sentences)),
        "restrictions": question.has_modal * math.log1p(sum(sentence.has_restriction for sentence in sentences)),
        "numbers": question.wants_number * math.log1p(sum(sentence.has_number for sentence in sentences)),
    }


def concern_fit(
    asked: Mapping[str, float], passages: list[Passage], overlaps: list[Overlap], matcher: Matcher, scale: float
) -> Features:
    """Whether the rule answers the concerns that were `asked`, and does so where it names the thing in question.

    Each concern comes with its rarity.
    """
    met = {each.passage: each.met for each in overlaps}
    titles = [each.met for each in overlaps if each.passage.place == Place.TITLE]
    held: dict[str, float] = {}
    for passage in passages:
        for name in filter(asked.__contains__, passage.concerns):
            held[name] = max(held.get(name, 0.0), matcher.share(met.get(passage, {}), *titles))
    return {
        "concerns": sum(asked[name] for name in held) / scale,
        "concerns_in_sentence": sum(asked[name] * share for name, share in held.items()),
    }
