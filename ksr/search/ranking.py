"""Which rules fit a question best: Whoosh's best candidates, each measured more closely and then reordered."""

import math
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.clues import SYNONYM, Clue
from ksr.search.evidence import Evidence, gather, totals
from ksr.search.form import concern_fit, form_fit
from ksr.search.lexicon import Kind
from ksr.search.passages import Matcher, Overlap
from ksr.search.question import Question
from ksr.search.rule_index import FIELDS, Place, RuleIndex, subject_of
from ksr.search.weights import Features, shares

_SHORTLIST = 12
UNLIKELY = 0.002
"""The chance that is granted to a rule outside a shortlist."""
_BARE = 2.5
"""The factor on Whoosh's score that lets a rule without samples reach the shortlist beside those that have many."""
_ABSENT = 0.1
"""The density that a clue is granted in a rule that lacks it."""
_STAND_INS = ("title", "text", "mentions", "sentence", "pairs")
"""The features that get a further weight in a rule without samples."""
_USUAL_QUESTIONS, _USUAL_USES = 4, 0.3
"""What is added to a rule's sample questions, so that a few of them prove little."""


class Candidate(NamedTuple):
    rule: int
    chance: float
    """That it is the answer, if any candidate is."""


def ranked(fits: Mapping[int, Features], weights: Mapping[str, float]) -> list[Candidate]:
    """Best first. Level rules keep their order."""
    candidates = map(Candidate, fits, shares(list(fits.values()), weights))
    return sorted(candidates, key=lambda candidate: -candidate.chance)


class Comparison:
    """The clues of a question, held against a game."""

    def __init__(self, question: Question, clues: list[Clue], index: RuleIndex) -> None:
        self.question = question
        self.clues = clues
        self.index = index
        self.evidence = gather(clues, question.language.lang, index)
        self.matcher = Matcher(self.evidence, index)
        self.whole = sum(item.worth for item in self.evidence)
        self._scores = totals(self.evidence)
        if question.sample_of is not None:
            self._scores.setdefault(question.sample_of, 0.0)
        self.hits = sorted(self._scores, key=lambda rule: (rule != question.sample_of, -self._promise(rule), rule))
        """Everything that holds a clue, in the order of Whoosh's scores, those of rules without samples raised."""
        most = max((self._held(rule) for rule in self.hits if rule not in index.apart), default=0) if index.apart else 0
        self.found = [rule for rule in self.hits if rule not in index.apart or self._held(rule) > most]
        """The same, but a passage that is kept apart must hold more of the question than any rule does."""

    def _promise(self, rule: int) -> float:
        index = self.index
        is_bare = index.has_samples and not index.sampled[rule] and rule not in index.apart
        return self._scores[rule] * (_BARE if is_bare else 1.0)

    def _held(self, rule: int) -> float:
        """A passage that is kept apart must have the whole word, or `trade` would find the trademarks."""
        held = [item for item in self.evidence if item.clue.kind != Kind.WEAK and rule in item.hits]
        if rule in self.index.apart:
            lang = self.index.language(rule, self.question.language.lang)
            stems = {(lang, stem) for passage in self.index.passages(rule, lang) for stem in passage.stems}
            held = [item for item in held if not stems.isdisjoint(item.clue.readings)]
        return sum(item.worth * item.sureness(rule) for item in held)

    @cached_property
    def fits(self) -> dict[int, Features]:
        """The features of each rule on the shortlist."""
        return {rule: self.fit(rule) for rule in self.found[:_SHORTLIST]}

    def fit(self, rule: int) -> Features:
        index = self.index
        lang = index.language(rule, self.question.language.lang)
        languages = index.languages(rule, self.question.language.lang)
        passages = [passage for each in languages for passage in index.passages(rule, each)]
        overlaps = [overlap for each in languages for overlap in self.matcher.overlaps(rule, each)]
        related = index.related[rule] or range(index.size)
        amounts = {
            **{field: sum(item.score(rule, n) for item in self.evidence) for n, field in enumerate(FIELDS)},
            **self._coverage(rule),
            "density": sum(map(self._density, self.evidence, self._means, repeat(rule), repeat(lang))),
            "related": sum(self._scores.get(other, 0.0) for other in related) / len(related),
            "adjacent": self._scores.get(rule - 1, 0.0) + self._scores.get(rule + 1, 0.0),
        }
        # More clues are more proof, but not in proportion.
        scale = math.sqrt(self.whole or 1.0)
        fit = {name: amount / scale for name, amount in amounts.items()}
        fit |= {name: share * scale for name, share in self._likeness(overlaps).items()}
        fit |= {"manner": self._manner(rule), "length": math.log(index.vocabularies[lang].lengths[rule])}
        fit["unnamed"] = self._unnamed(rule, languages[-1]) if index.sampled[rule] else 0.0
        fit |= form_fit(self.question, passages, scale)
        fit |= concern_fit(self.concerns(lang), passages, overlaps, self.matcher, scale)
        if rule in index.apart:
            fit["apart"] = 1.0
        if index.has_samples and not index.sampled[rule]:
            # The rule of a supplement has only its title and text to set against the others' samples.
            fit |= {"unsampled": 1.0, **{f"unsampled_{name}": fit[name] for name in _STAND_INS}}
        return fit

    def _coverage(self, rule: int) -> Features:
        """How much of the question the rule holds anywhere, and by which kinds of clue."""
        held = [(item.clue, item.worth * item.presence(rule)) for item in self.evidence]
        return {
            "clues": sum(item.clue.weight * item.presence(rule) for item in self.evidence),
            "mentions": sum(item.worth * item.sureness(rule) for item in self.evidence),
            "game_terms": sum(amount for clue, amount in held if clue.kind == Kind.UNLISTED),
            "synonyms": sum(amount for clue, amount in held if clue.sureness <= SYNONYM),
            "digits": sum(amount for clue, amount in held if clue.stem.isdigit()),
            "story": sum(amount for clue, amount in held if not clue.is_asked),
        }

    def _likeness(self, overlaps: list[Overlap]) -> Features:
        """How closely single passages say what the question says."""
        at: dict[int, list[Overlap]] = defaultdict(list)
        pairs: dict[int, float] = {}
        for each in overlaps:
            at[each.passage.place].append(each)
            if each.pairs:
                pairs |= {clue: max(sureness, pairs.get(clue, 0.0)) for clue, sureness in each.pairs.items()}
        headings = [each.met for each in at[Place.TITLE] + at[Place.SECTION]]
        sentences = at[Place.SENTENCE] + at[Place.NOTE]
        rulings = [each for each in sentences if each.passage.has_modal and self.question.has_modal]
        matcher, shares = self.matcher, self.matcher.shares
        closest = max(sentences, key=lambda each: matcher.share(each.met, *headings), default=None)
        held = matcher.share(closest.met, *headings) if closest else 0.0
        is_look_up = self.question.wants_number and not self.question.has_modal
        clues = (sum(self.evidence[clue].clue.weight * sure for clue, sure in each.met.items()) for each in sentences)
        return {
            "title_said": max((each.said for each in at[Place.TITLE]), default=0.0),
            "keyword": max((each.same for each in at[Place.KEYWORD] + at[Place.NOTE]), default=0.0),
            "questions": sum(sorted(each.same for each in at[Place.QUESTION])[-3:]) / 3,
            "sentence": held,
            "sentence_restricts": held if closest and closest.passage.has_restriction and not is_look_up else 0.0,
            "sentence_clues": max(clues, default=0.0) / (self.whole or 1.0),
            "sentence_same": max((each.same for each in sentences), default=0.0),
            "ruling": max((each.asked for each in rulings), default=0.0),
            "question_manner": max((each.same * self._small_words(each) for each in at[Place.QUESTION]), default=0.0),
            "counted": max((each.counted for each in sentences), default=0.0) * self.question.wants_number,
            "pairs": sum(sureness * (shares[clue - 1] + shares[clue]) for clue, sureness in pairs.items()),
        }

    def _unnamed(self, rule: int, lang: Lang) -> float:
        """How much the question lacks of what most of the rule's sample questions name, such as a special card."""
        vocabulary, meant = self.index.vocabularies[lang], self.matcher.stems(lang)
        samples = (each.passage for each in self.matcher.overlaps(rule, lang) if each.passage.place == Place.QUESTION)
        named = subject_of((meant & sample.stems for sample in samples), vocabulary.stems)
        return (vocabulary.subjects[rule] - named) / (vocabulary.questions[rule] + 2) ** 2

    def _small_words(self, overlap: Overlap) -> float:
        """The share of the question's stop words that the passage has too."""
        words = self.question.small_words
        return sum(f" {word} " in overlap.passage.wording for word in words) / (1 + len(words))

    def samples(self, rule: int) -> list[Overlap]:
        """Those of the rule's sample questions that hold any clue."""
        languages = self.index.languages(rule, self.question.language.lang)
        overlaps = (overlap for lang in languages for overlap in self.matcher.overlaps(rule, lang))
        return [overlap for overlap in overlaps if overlap.passage.place == Place.QUESTION]

    def concerns(self, lang: Lang) -> dict[str, float]:
        """Those of the question that the rules in that language answer anywhere, each with its rarity."""
        rarities = self.index.vocabularies[lang].concerns
        return {name: rarities[name] for name in self.question.concerns if name in rarities}

    @cached_property
    def _means(self) -> list[float]:
        """For each clue, how often it occurs per word of the game."""
        vocabularies = (self.question.vocabulary, *self.index.vocabularies.values())
        lengths = next(each.lengths for each in vocabularies if any(each.lengths))
        return [sum(map(item.occurrences, item.hits)) / sum(lengths) for item in self.evidence]

    def _density(self, item: Evidence, mean: float, rule: int, lang: Lang) -> float:
        """The log of how many times commoner the clue is in the rule than in the whole game."""
        density = item.occurrences(rule) / self.index.vocabularies[lang].lengths[rule] / mean if mean else 0.0
        return item.clue.weight * item.clue.sureness * math.log(_ABSENT + density)

    def _manner(self, rule: int) -> float:
        """Naive Bayes: the log of how much likelier the stop words are in the rule's sample questions than in all."""
        vocabulary, total = self.question.vocabulary, 0.0
        for word in self.question.small_words:
            if rules := vocabulary.small_words.get(word):
                rate = len(rules) / sum(vocabulary.questions)
                usual = _USUAL_QUESTIONS * rate + _USUAL_USES
                total += math.log((rules.count(rule) + usual) / (vocabulary.questions[rule] * rate + usual))
        return total
