"""The two regressions behind the search's decisions."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from ksr.search.weights import Features

_PENALTY = 10.0
"""On the squares of the weights, with every feature scaled to the same spread."""
_LEAST_SPREAD = 0.08
"""So that a feature which is hardly ever set gets no great weight."""
_DIGITS = 3


class Choice(NamedTuple):
    """An example for a decision among several: the features of each, and which of them are right."""

    options: Sequence[Features]
    right: Sequence[bool]
    emphasis: float = 1.0


class Case(NamedTuple):
    """An example for a decision between yes and no."""

    features: Features
    truth: bool
    emphasis: float = 1.0


def fit_choices(choices: Iterable[Choice]) -> Features:
    """Softmax regression: the weights that give the right options, together, the highest probability."""
    usable = [choice for choice in choices if any(choice.right) and not all(choice.right)]
    names, rows = _matrix([option for choice in usable for option in choice.options])
    sizes = np.array([len(choice.options) for choice in usable])
    starts, owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(usable)), sizes)
    right = np.array([flag for choice in usable for flag in choice.right])
    emphasis = np.array([choice.emphasis for choice in usable])
    rows -= (np.add.reduceat(rows, starts) / sizes[:, None])[owner]
    spread = rows.std(axis=0) + _LEAST_SPREAD
    rows /= spread

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = rows @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner]) + 1e-30
        whole, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        slopes = emphasis[owner] * odds * (1 / whole[owner] - right / good[owner])
        value = emphasis @ np.log(whole / good) + _PENALTY * weights @ weights
        return float(value), slopes @ rows + 2 * _PENALTY * weights

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return _named(names, best / spread)


def fit_cases(cases: Sequence[Case]) -> Features:
    """Logistic regression."""
    names, rows = _matrix([case.features for case in cases])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + _LEAST_SPREAD
    model = LogisticRegression(C=1 / (2 * _PENALTY), max_iter=1000, tol=1e-6)
    model.fit((rows - mean) / spread, [case.truth for case in cases], [case.emphasis for case in cases])
    weights = model.coef_[0] / spread
    return _named([*names, "intercept"], [*weights, model.intercept_[0] - weights @ mean])


def mean(fits: Sequence[Mapping[str, float]]) -> Features:
    """Of several sets of weights. One that lacks a feature gives it none."""
    names, rows = _matrix(fits)
    return _named(names, rows.mean(axis=0))


def _matrix(rows: Sequence[Mapping[str, float]]) -> tuple[list[str], NDArray[np.float64]]:
    names = sorted(set().union(*rows))
    return names, np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=float)


def _named(names: Sequence[str], values: Iterable[float]) -> Features:
    return {name: round(float(value), _DIGITS) + 0.0 for name, value in zip(names, values, strict=True)}
