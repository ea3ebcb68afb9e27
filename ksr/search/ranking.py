"""Which rules fit a question, and whether the best one answers it."""

import heapq
import math
from collections import defaultdict
from typing import NamedTuple

from ksr.phrases import Lang
from ksr.search.clues import Clue
from ksr.search.lexicon import ADVICE, WEAK
from ksr.search.rule_index import RuleIndex
from ksr.search.tune import T

_SHORTLIST = 8


class Ranking(NamedTuple):
    rules: list[int]
    """Those that share a word with the question, best first."""
    confidence: float
    """Comparable between games."""

    @property
    def answers(self) -> bool:
        return self.confidence >= T["d_min"]


class _Evidence(NamedTuple):
    clue: Clue
    worth: float
    scores: dict[int, float]
    fits: dict[int, float]


def rank(clues: list[Clue], index: RuleIndex) -> Ranking:
    norms = {lang: sum(v.lengths) / max(1, len(v.lengths)) for lang, v in index.vocabularies.items()}
    evidence = [_evidence(clue, index, norms) for clue in clues if clue.readings]
    totals: dict[int, float] = defaultdict(float)
    for item in evidence:
        for rule, score in item.scores.items():
            totals[rule] += score
    if not totals:
        return Ranking([], 0.0)
    meant: dict[Lang, dict[str, list[tuple[int, float]]]] = {}
    for n, item in enumerate(evidence):
        for (lang, stem), sureness in item.clue.readings.items():
            meant.setdefault(lang, {}).setdefault(stem, []).append((n, sureness))
    worths = [item.worth for item in evidence]
    whole = sum(worths)
    fit = {}
    for rule in heapq.nlargest(_SHORTLIST, totals, key=lambda rule: (totals[rule], -rule)):
        best: dict[str, float] = defaultdict(float)
        for lang, stems in meant.items():
            for line in index.vocabularies[lang].passages[rule].splitlines():
                place, *words = line.split()
                place = "ti" if line.startswith("ti") else place
                got: dict[int, float] = {}
                used = 0.0
                for word in words:
                    if word in stems:
                        used += max(s for _, s in stems[word])
                        for n, s in stems[word]:
                            got[n] = max(got.get(n, 0), s)
                    if "+" in word:
                        w, *parts = word.split("+")
                        u = 0.0
                        for p in (w, *parts):
                            for n, s in stems.get(p, ()):
                                got[n] = max(got.get(n, 0), s)
                                u += s if p is w else s / len(parts)
                        used += min(u, 1)
                if got:
                    value = sum(worths[n] * s for n, s in got.items()) * (used / len(words)) ** (T["rec"] if place != "te" else T.get("rec_te", 0.2))
                    best[place] = max(best[place], value)
        totals[rule] += sum(T[place] * value for place, value in best.items())
        totals[rule] += T["coord"] * sum(i.worth * i.fits.get(rule, 0) for i in evidence)
        fit[rule] = max(best.values(), default=0) / (whole or 1)
    rules = sorted(totals, key=lambda rule: (-totals[rule], rule))
    return Ranking(rules, _confidence(clues, evidence, rules[0], fit[rules[0]], index.size))


def _rarity(count: float, size: int) -> float:
    return (math.log(1 + (size - count + 0.5) / (count + 0.5)) / math.log(1 + (size - 0.5) / 1.5)) ** T["idfp"]


def _evidence(clue: Clue, index: RuleIndex, norms: dict[Lang, float]) -> _Evidence:
    scores: dict[int, float] = {}
    fits: dict[int, float] = {}
    each = []
    for (lang, stem), sureness in clue.readings.items():
        lengths = index.vocabularies[lang].lengths
        hits = index.hits(lang, stem)
        sat = {r: w / (w + T["k"] * (1 - T["b"] + T["b"] * lengths[r] / norms[lang])) for r, w in hits.items()}
        count = sum(w / (w + T["dfk"]) for w in hits.values())
        each.append((sureness, _rarity(count, index.size), sat, hits))
    top = max(s for s, *_ in each)
    cap = min(r for s, r, *_ in each if s == top) if top == 1 else 9
    worth = 0.0
    for sureness, rarity, sat, hits in each:
        rarity = min(rarity, cap)
        worth = max(worth, rarity * sureness / top)
        for rule, s in sat.items():
            new, old = clue.weight * sureness * rarity * s, scores.get(rule, 0.0)
            scores[rule] = max(new, old) + T["add"] * min(new, old)
            fits[rule] = max(fits.get(rule, 0.0), sureness * hits[rule] / (hits[rule] + T["d_sat"]))
    return _Evidence(clue, worth * clue.weight, scores, fits)


FEAT = {}
def _confidence(clues, evidence, rule, fit, size):
    strong = [item for item in evidence if item.clue.kind != WEAK] or evidence
    base = T["d_base"]
    met = sum((item.worth + base * item.clue.weight) * item.fits.get(rule, 0) for item in strong)
    whole = sum((item.worth + base * item.clue.weight) for item in strong)
    f = FEAT; f.clear()
    f.update(dict.fromkeys("synonyms topics unlisted noun name compound everyday advice topic_syn adv_used".split(), 0.0))
    for clue in clues:
        top = max(clue.readings.values(), default=0)
        inrule = any(i.clue is clue and i.fits.get(rule, 0) > 0.5 for i in evidence)
        if clue.kind == ADVICE:
            f["adv_used" if inrule else "advice"] = 1
        elif clue.kind != WEAK and top <= T["piece"]:
            f[clue.kind] += 1
        elif clue.kind == "topics" and not inrule:
            f["topic_syn"] += 1
    f["bias"] = 1
    f["cover"] = met / whole
    f["met"] = math.log(met + 0.2)
    f["fit"] = fit
    return 1 / (1 + math.exp(-sum(W.get(k, 0) * v for k, v in f.items())))

W = dict(synonyms=-1, bias=1, cover=2.5, met=1.1, fit=0, topics=-5.5, unlisted=-1.7, noun=-2.7, name=-0.7, compound=-2, everyday=-0.2, advice=-6, topic_syn=-1, adv_used=-3)
