"""How closely the short pieces of a rule, each on its own, say what a question says."""

from itertools import product
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.evidence import Evidence
from ksr.search.rule_index import RuleIndex

_Met = dict[int, float]
"""The number of each clue that is met, and how surely."""


class Likeness(NamedTuple):
    passage: float
    """For the best title, keyword, sample question or sentence: how far it says the same and nothing else."""
    title: float
    """The share of the title that the question holds."""
    pairs: float
    """The share of neighbouring clues that are also neighbours in the rule."""


class Comparison:
    """One question, ready to be held against any rule."""

    def __init__(self, evidence: list[Evidence], index: RuleIndex) -> None:
        self._vocabularies = index.vocabularies
        whole = sum(item.worth for item in evidence)
        self._shares = [item.worth / whole for item in evidence]
        self._meant: dict[Lang, dict[str, _Met]] = {}
        for number, item in enumerate(evidence):
            for (lang, stem), sureness in item.clue.readings.items():
                self._meant.setdefault(lang, {}).setdefault(stem, {})[number] = sureness

    def likeness(self, rule: int) -> Likeness:
        passage = title = 0.0
        pairs: _Met = {}
        for lang, meant in self._meant.items():
            lines, stems = self._vocabularies[lang].passages[rule], meant.keys()
            for line, apart in zip(lines.splitlines(), lines.replace("+", " ").splitlines(), strict=True):
                if stems.isdisjoint(apart.split()):
                    continue
                place, *words = line.split()
                asked, said = self._overlap(words, lang, pairs)
                passage = max(passage, asked * said)
                if place == "title":
                    title = max(title, said)
        shares = self._shares
        return Likeness(passage, title, sum(sure * (shares[clue - 1] + shares[clue]) for clue, sure in pairs.items()))

    def _overlap(self, words: list[str], lang: Lang, pairs: _Met) -> tuple[float, float]:
        """The share of the question and of the passage that they have in common, with rare words counting more.

        `pairs` gains each clue that is met right after the one before it.
        """
        meant, rarities = self._meant[lang], self._vocabularies[lang].stems
        met: _Met = {}
        before: list[tuple[int, float]] = []
        used = length = 0.0
        for word in words:
            stem, *parts = word.split("+") if "+" in word else (word,)
            length += rarities[stem]
            if not parts and stem not in meant:
                before = []
                continue
            in_parts = [found for part in parts if part in meant for found in meant[part].items()]
            in_whole = meant.get(stem, {})
            matched = sum(in_whole.values()) + sum(sureness / len(parts) for _, sureness in in_parts)
            used += rarities[stem] * min(matched, 1.0)
            here = [*in_whole.items(), *in_parts]
            for clue, sureness in here:
                met[clue] = max(met.get(clue, 0.0), sureness)
            for (first, first_sureness), (clue, sureness) in product(before, here):
                if clue == first + 1:
                    pairs[clue] = max(pairs.get(clue, 0.0), first_sureness * sureness)
            before = here
        return sum(self._shares[clue] * sureness for clue, sureness in met.items()), used / length
