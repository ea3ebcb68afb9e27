"""The forward pass of XLM-RoBERTa with a classification head, in NumPy.

A batch is one matrix with a column for each token. Its sequences stand side by side, so nothing is padded.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_LAYERS = 12
_HEADS = 12
_FIRST_POSITION = 2
_EPSILON = 1e-5


class Network:
    def __init__(self, tensors: Mapping[str, Floats]) -> None:
        self._tensors = tensors

    def logits(self, sequences: Sequence[Floats]) -> list[float]:
        """The score of each sequence, which is given as the word embeddings of its tokens."""
        spans = [slice(*ends) for ends in pairwise(accumulate(map(len, sequences), initial=0))]
        states = self._embedded(sequences)
        for number in range(_LAYERS):
            states = self._layer(f"roberta.encoder.layer.{number}", states, spans, last=number == _LAYERS - 1)
        pooled = np.tanh(self._linear("classifier.dense", states))
        return [float(logit) for logit in self._linear("classifier.out_proj", pooled)[0]]

    def _embedded(self, sequences: Sequence[Floats]) -> Floats:
        positions = self._tensors["roberta.embeddings.position_embeddings.weight"][_FIRST_POSITION:]
        rows = np.concatenate([words + positions[: len(words)] for words in sequences])
        rows += self._tensors["roberta.embeddings.token_type_embeddings.weight"]
        return self._normalised("roberta.embeddings.LayerNorm", np.ascontiguousarray(rows.T))

    def _layer(self, name: str, states: Floats, spans: Sequence[slice], *, last: bool) -> Floats:
        keys = self._linear(f"{name}.attention.self.key", states)
        values = self._linear(f"{name}.attention.self.value", states)
        asking = spans
        if last:  # The score is read from the first token alone.
            states = states[:, [span.start for span in spans]]
            asking = [slice(column, column + 1) for column in range(len(spans))]
        queries = self._linear(f"{name}.attention.self.query", states)
        for own, span in zip(asking, spans, strict=True):
            queries[:, own] = _attention(queries[:, own], keys[:, span], values[:, span])
        states = self._added(f"{name}.attention.output", queries, states)
        inner = self._linear(f"{name}.intermediate.dense", states)
        for rows in np.split(inner, 16):  # A part stays in the processor's cache through all steps.
            apply_gelu(rows)
        return self._added(f"{name}.output", inner, states)

    def _added(self, name: str, update: Floats, states: Floats) -> Floats:
        result = self._linear(f"{name}.dense", update)
        result += states
        return self._normalised(f"{name}.LayerNorm", result)

    def _linear(self, name: str, states: Floats) -> Floats:
        result = self._tensors[f"{name}.weight"] @ states
        result += self._tensors[f"{name}.bias"][:, None]
        return result

    def _normalised(self, name: str, states: Floats) -> Floats:
        states -= states.mean(axis=0)
        states *= 1 / np.sqrt(np.einsum("ft,ft->t", states, states) / len(states) + _EPSILON)
        states *= self._tensors[f"{name}.weight"][:, None]
        states += self._tensors[f"{name}.bias"][:, None]
        return states


def _attention(queries: Floats, keys: Floats, values: Floats) -> Floats:
    width = len(queries)
    queries, keys, values = (part.reshape(_HEADS, width // _HEADS, -1) for part in (queries, keys, values))
    shares = keys.transpose(0, 2, 1) @ (queries / math.sqrt(width // _HEADS))
    shares -= shares.max(axis=1, keepdims=True)
    np.exp(shares, out=shares)
    mixed: Floats = values @ shares
    mixed /= shares.sum(axis=1, keepdims=True)
    return mixed.reshape(width, -1)


def _gelu_polynomial() -> list[float]:
    """The quadratic p for which tanh(x·p(x²)) is closest to erf(x/√2), which NumPy lacks.

    The usual tanh form of GELU has a linear p, and would shift the scores in their second decimal.
    """
    x = np.linspace(0.01, 5, 200)
    erf = np.array([math.erf(value / math.sqrt(2)) for value in x])
    return [float(factor) for factor in np.polyfit(x**2, np.arctanh(erf) / x, 2, w=x**2 * (1 - erf**2))]


_A, _B, _C = _gelu_polynomial()


def apply_gelu(x: Floats) -> None:
    squares = np.square(x)
    np.minimum(squares, 36, out=squares)  # Further out the polynomial turns back, and erf has long reached 1.
    factor = squares * _A
    factor += _B
    factor *= squares
    factor += _C
    factor *= x
    np.tanh(factor, out=factor)
    factor += 1
    x *= 0.5
    x *= factor
