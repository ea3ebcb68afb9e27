"""A game's rules in one language, as the weighted stems that are indexed."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from ksr.games.model import Game, Rule
from ksr.search.compounds import halves_of, parts_of
from ksr.search.lexicon import Language
from ksr.search.words import plain, split

_WEIGHTS = {"title": 3.0, "words": 3.0, "questions": 1.0, "text": 1.0, "section": 0.3}
_PART = 0.5
"""What the part of a compound weighs, against the whole."""
_RARITY_POWER = 0.65
_PASSING = 0.9
"""The weight at which a rule half counts towards making a stem common."""
_SENTENCE_END = re.compile(r"(?<=[^\d\s]{3}[.?!])\s+|\n")


class Documents:
    """`weights` goes into Whoosh, one mapping for each rule, and `vocabulary()` beside it."""

    def __init__(self, game: Game, language: Language) -> None:
        self._language = language
        self._spellings: dict[str, str] = {}
        self._stems: dict[str, str] = {}
        self._small: dict[str, str] = {}
        self._openers = set(language.openers)
        self._groups = [self._keys(group) for group in _synonyms(game, language)]
        self._listed = {key for group in self._groups for key in group}
        terms: dict[str | None, list[str]] = defaultdict(list)
        for term in game.glossary:
            terms[term.rule] += [term.term[language.lang], term.short[language.lang]]
        self._questions = [len(rule.questions.get(language.lang, ())) for rule in game.rules.values()]
        self._small_words: dict[str, list[int]] = {}
        rules = [list(self._passages(n, rule, terms[rule.id])) for n, rule in enumerate(game.rules.values())]
        self._known = set(self._spellings.values())
        self._parts = {
            stem: parts
            for word, stem in self._spellings.items()
            if len(word) > 6 and (parts := self._split(word, stem))
        }
        self._joined = {stem: "+".join([stem, *parts]) for stem, parts in self._parts.items()}
        self.weights = [self._weighed(passages) for passages in rules]
        self._passage_texts = [self._written(passages) for passages in rules]
        self._name = self._keys(split(game.card.title[language.lang]))

    def vocabulary(self) -> dict[str, Any]:
        """The tables of a `Vocabulary`."""
        stems = _rarities(self.weights)
        synonyms: dict[str, list[str]] = {}
        for group in self._groups:
            for key in group:
                synonyms.setdefault(key, []).extend(other for other in group if other != key and other in stems)
        return {
            "stems": stems,
            "spellings": frozenset(self._spellings),
            "synonyms": synonyms,
            "name": frozenset(self._name),
            "lengths": [sum(weights.values()) for weights in self.weights],
            "passages": self._passage_texts,
            "questions": self._questions,
            "small_words": self._small_words,
        }

    def _passages(self, number: int, rule: Rule, terms: list[str]) -> Iterator[tuple[str, list[str], list[str]]]:
        """Each short piece of the rule: where it is from, its stems, and the listed phrases in it."""
        lang, known = self._language.lang, self._stems
        pieces = {
            "title": rule.title[lang].split(": "),
            "words": [*rule.words.get(lang, ()), *terms],
            "questions": rule.questions.get(lang, ()),
            "text": _SENTENCE_END.split(rule.text[lang]),
            "section": [rule.section[lang]],
        }
        for place, texts in pieces.items():
            for text in texts:
                words = split(text)
                if stems := [stem for word in words if (stem := known[word] if word in known else self._stem(word))]:
                    yield place, stems, self._phrases(words) if len(words) > 1 else []
                if place == "questions":
                    for word in {self._small[word] for word in words if word in self._small}:
                        self._small_words.setdefault(word, []).append(number)

    def _stem(self, written: str) -> str:
        """Empty for a stop word, unless its capitals make it an abbreviation."""
        word = plain(written)
        if word in self._language.stop and not (len(word) == 2 and written.isupper()):
            stem, self._small[written] = "", word
        else:
            stem = self._spellings[word] = self._language.stem(word)
        self._stems[written] = stem
        return stem

    def _split(self, word: str, stem: str) -> list[str]:
        parts = parts_of(word, self._language, self._known)
        if parts or stem in self._language.kinds or self._language.lang != "de":
            return parts
        return halves_of(word, self._language, self._known)

    def _phrases(self, words: list[str]) -> list[str]:
        language, stems, openers = self._language, self._stems, self._openers
        keys = [language.key(map(plain, pair)) for pair in pairwise(words) if stems[pair[0]] in openers]
        return [key for key in keys if key in self._listed or key in language.kinds]

    def _keys(self, entries: Iterable[str]) -> list[str]:
        keys = []
        for entry in entries:
            if words := [plain(word) for word in split(entry)]:
                keys.append(self._language.key(words))
                if len(words) == 1:
                    self._spellings[words[0]] = keys[-1]
                else:
                    self._openers.add(self._language.stem(words[0]))
        return keys

    def _weighed(self, passages: list[tuple[str, list[str], list[str]]]) -> dict[str, float]:
        weights: dict[str, float] = defaultdict(float)
        for place, stems, phrases in passages:
            weight = _WEIGHTS[place]
            for stem in stems + phrases:
                weights[stem] += weight
                for part in self._parts.get(stem, ()):
                    weights[part] += weight * _PART
        return weights

    def _written(self, passages: list[tuple[str, list[str], list[str]]]) -> str:
        """A line for each passage: its place, then its stems, each with its parts after a `+`."""
        lines = ([place, *map(self._joined.get, stems, stems)] for place, stems, _ in passages if place != "section")
        return "\n".join(map(" ".join, lines))


def _rarities(rules: list[dict[str, float]]) -> dict[str, float]:
    """Inverse document frequency, scaled to about 1 for a stem in a single rule, in a game of any size."""
    counts: dict[str, float] = defaultdict(float)
    for weights in rules:
        for stem, weight in weights.items():
            counts[stem] += weight / (weight + _PASSING)

    def inverse(count: float) -> float:
        return math.log((len(rules) + 1) / (count + 0.5))

    single = inverse(1)
    return {stem: math.pow(inverse(count) / single, _RARITY_POWER) for stem, count in counts.items()}


def _synonyms(game: Game, language: Language) -> Iterator[Iterable[str]]:
    lang = language.lang
    yield from game.card.synonyms.get(lang, ())
    yield from ((term.term[lang], term.short[lang]) for term in game.glossary if term.short[lang])
