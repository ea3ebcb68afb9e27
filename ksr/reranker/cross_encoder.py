"""Scoring passages for a question, on several cores."""

import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import numpy as np
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped, unused-ignore]

from ksr.reranker.adapter import adapt
from ksr.reranker.network import Network
from ksr.reranker.tokens import Tokenizer
from ksr.reranker.weights import Floats, Weights, damaged

# These two limit the memory that scoring takes.
_MOST_THREADS = 4
_BATCH_TOKENS = 800


class CrossEncoder:
    """The opened model."""

    def __init__(self, folder: Path, adapter: Path | None) -> None:
        self._tokenizer = Tokenizer(folder)
        self._weights = Weights(folder)
        if adapter:
            adapt(self._weights.tensors, adapter)
        self._network = Network(self._weights.tensors)
        self._blas = ThreadpoolController()

    def scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """How well each passage answers the question, as a logit: higher is better, and most lie between -10 and 10.

        It raises a KsrError only if the weights were damaged after the model was opened.
        """
        sequences = self._tokenizer.pairs(question, passages)
        threads = min(_cores(), _MOST_THREADS)
        batches = _batches([len(sequence) for sequence in sequences], threads)
        embedded = [self._weights.embeddings(sequence) for sequence in sequences]
        # A thread for each batch beats the threads of BLAS, which share only the matrix products and spin in between.
        with self._blas.limit(limits=1, user_api="blas"), ThreadPoolExecutor(threads) as pool:
            results = pool.map(self._logits, ([embedded[number] for number in batch] for batch in batches))
            scores = dict(zip(chain(*batches), chain(*results), strict=True))
        if not all(map(math.isfinite, scores.values())):
            raise damaged()
        return [scores[number] for number in range(len(passages))]

    def _logits(self, batch: Sequence[Floats]) -> list[float]:
        with np.errstate(all="ignore"):  # What NumPy would warn of is reported as damage.
            return self._network.logits(batch)


def _batches(lengths: Sequence[int], threads: int) -> list[list[int]]:
    """The numbers of the sequences, dealt into batches of about equal length, equally many for each thread."""
    count = threads * math.ceil(sum(lengths) / (threads * _BATCH_TOKENS))
    batches: list[list[int]] = [[] for _ in range(min(count, len(lengths)))]
    for number in sorted(range(len(lengths)), key=lambda number: -lengths[number]):
        min(batches, key=lambda batch: sum(lengths[member] for member in batch)).append(number)
    return batches


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
