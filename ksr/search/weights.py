"""The fitted numbers of the search. `python -m quality fit` writes them."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

Features = dict[str, float]
"""Measurements by their names."""
Weights = Mapping[str, Mapping[str, float]]
"""For each decision, the weight of each of its features."""
FILE = "weights.tsv"


def read_weights(path: Path) -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = {}
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        decision, feature, weight = line.split("\t")
        weights.setdefault(decision, {})[feature] = float(weight)
    return weights


def weighed(features: Features, weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0.0) for name, value in features.items())


def probability(features: Features, weights: Mapping[str, float]) -> float:
    """Of a yes, in a decision between yes and no (logistic regression)."""
    return (1 + math.tanh((weighed(features, weights) + weights.get("intercept", 0.0)) / 2)) / 2


def shares(choices: Sequence[Features], weights: Mapping[str, float]) -> list[float]:
    """The probability of each choice, in a decision for one of them (softmax)."""
    scores = [weighed(features, weights) for features in choices]
    best = max(scores, default=0.0)
    odds = [math.exp(max(score - best, -50.0)) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]
