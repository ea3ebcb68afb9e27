"""Holding a question against the passages of a rule: its title, sentences, keywords and sample questions."""

from collections.abc import KeysView
from itertools import pairwise
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.evidence import Evidence
from ksr.search.rule_index import Passage, Place, RuleIndex

Met = dict[int, float]
"""The number of each clue that is met, and how surely."""
_NONE: Met = {}


class Overlap(NamedTuple):
    """What a passage and the question have in common. Rare words count more."""

    passage: Passage
    met: Met
    asked: float
    """The share of the question that the passage holds."""
    said: float
    """The share of the passage that the question holds."""
    pairs: Met
    """The clues that stand right beside the clue before them, as they do in the question."""
    counted: float
    """The share of the question that follows a number in the passage: `7 rounds`. It is 0 for a sample question."""

    @property
    def same(self) -> float:
        """How far the passage says what the question says, and nothing else."""
        return self.asked * self.said


class Matcher:
    """One question, ready to be held against any rule."""

    def __init__(self, evidence: list[Evidence], index: RuleIndex) -> None:
        self._index = index
        whole = sum(item.worth for item in evidence)
        self.shares = [item.worth / whole for item in evidence]
        self._overlaps: dict[tuple[int, Lang], list[Overlap]] = {}
        self._meant: dict[Lang, dict[str, Met]] = {}
        for number, item in enumerate(evidence):
            for (lang, stem), sureness in item.clue.readings.items():
                self._meant.setdefault(lang, {}).setdefault(stem, {})[number] = sureness

    def stems(self, lang: Lang) -> KeysView[str]:
        """Those that the question may mean."""
        return self._meant.get(lang, {}).keys()

    def overlaps(self, rule: int, lang: Lang) -> list[Overlap]:
        """Those of the rule's passages in that language that hold any clue."""
        if (rule, lang) not in self._overlaps:
            stems = self.stems(lang)
            self._overlaps[rule, lang] = [
                self._overlap(passage, lang)
                for passage in self._index.passages(rule, lang)
                if not (stems.isdisjoint(passage.stems) and stems.isdisjoint(passage.further))
            ]
        return self._overlaps[rule, lang]

    def share(self, *met: Met) -> float:
        """The share of the question that these passages hold together."""
        clues = set().union(*met)
        return sum(self.shares[clue] * max(each.get(clue, 0.0) for each in met) for clue in clues)

    def _overlap(self, passage: Passage, lang: Lang) -> Overlap:
        meant, vocabulary = self._meant[lang], self._index.vocabularies[lang]
        met: Met = {}
        for stem in filter(meant.__contains__, passage.stems + passage.further):
            for clue, sureness in meant[stem].items():
                met[clue] = max(met.get(clue, 0.0), sureness)
        words: list[Met] = []
        used = length = 0.0
        for stem in passage.stems:
            here, parts, rarity = meant.get(stem, _NONE), vocabulary.parts.get(stem, ()), vocabulary.stems[stem]
            length += rarity
            if here or parts:
                matched = sum(here.values())
                for part in filter(meant.__contains__, parts):
                    here = meant[part] | here
                    matched += sum(meant[part].values()) / len(parts)
                used += rarity * min(matched, 1.0)
            words.append(here)
        neighbours = pairwise(words) if len(met) > 1 else ()
        pairs = {
            clue: before[clue - 1] * sureness
            for before, here in neighbours
            if before
            for clue, sureness in here.items()
            if clue - 1 in before
        }
        asked = sum(self.shares[clue] * sureness for clue, sureness in met.items())
        counted = 0.0
        if passage.has_number and passage.place != Place.QUESTION:
            numbers = (n for n, stem in enumerate(passage.stems) if stem.isdigit())
            counted = self.share(*(here for n in numbers for here in words[n + 1 : n + 3]))
        return Overlap(passage, met, asked, used / length, pairs, counted)
