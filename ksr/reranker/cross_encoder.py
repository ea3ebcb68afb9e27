"""Scoring passages for a question, on several cores."""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from sentencepiece import SentencePieceProcessor
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, unused-ignore]

from ksr.reranker.manifest import VOCABULARY, WEIGHTS, damaged, reading
from ksr.reranker.network import Floats, Network

MOST_TOKENS = 320
DOWN, UP = ".down", ".up"
"""For each matrix, the adapter holds two thin ones with these endings, whose product is added to it (LoRA)."""
_START, _END, _UNKNOWN = 0, 2, 3
_WORDS = "roberta.embeddings.word_embeddings.weight"
"""Four fifths of the file, so only the rows of the tokens at hand are read."""
_MOST_THREADS, _BATCH_TOKENS = 4, 800
"""They limit the memory that scoring takes."""
_CORES = Lock()
"""One question at a time has them all. The limit on BLAS's threads also holds for the whole process."""


class CrossEncoder:
    """The opened model. Threads may share it."""

    def __init__(self, folder: Path, adapter: Path | None) -> None:
        self._folder = folder
        with self._weights() as stored:
            tensors = {name: stored.get_tensor(name) for name in stored.offset_keys() if name != _WORDS}
        if adapter:
            with np.load(adapter, allow_pickle=False) as thin:
                for name in (name for name in tensors if name + UP in thin):
                    tensors[name] += thin[name + UP].astype(np.float32) @ thin[name + DOWN].astype(np.float32)
        self._network = Network(tensors)
        with reading(VOCABULARY):
            self._pieces = SentencePieceProcessor(model_proto=(folder / VOCABULARY.name).read_bytes())

    def tokens(self, question: str, passage: str) -> list[int]:
        """The two as one sequence. If that would be too long, the longer text loses its end first."""
        # Half a surrogate pair is not UTF-8. XLM-RoBERTa's ids are SentencePiece's plus one, but for the unknown piece.
        split = (self._pieces.encode(text.encode(errors="replace")) for text in (question, passage))
        first, second = ([piece + 1 if piece else _UNKNOWN for piece in pieces] for pieces in split)
        room = MOST_TOKENS - 4
        first = first[: max(room - len(second), room // 2)]
        return [_START, *first, _END, _END, *second[: room - len(first)], _END]

    def scores(self, question: str, passages: Sequence[str]) -> list[float]:
        """How well each passage answers the question, as a logit: higher is better, and most lie between -10 and 10.

        It raises a KsrError only if the weights were damaged or removed after the model was opened.
        """
        sequences = [self.tokens(question, passage) for passage in passages]
        threads = min(_cores(), _MOST_THREADS)
        batches = _batches([len(sequence) for sequence in sequences], threads)
        # A thread for each batch beats the threads of BLAS, which share only the matrix products and spin in between.
        with _CORES, threadpool_limits(limits=1, user_api="blas"), ThreadPoolExecutor(threads) as pool:
            with self._weights() as stored:
                words = stored.get_slice(_WORDS)
                embedded = [np.array([words[token] for token in sequence]) for sequence in sequences]
            results = pool.map(self._logits, ([embedded[number] for number in batch] for batch in batches))
            scores = dict(zip(chain(*batches), chain(*results), strict=True))
        if not all(map(math.isfinite, scores.values())):
            raise damaged(WEIGHTS)
        return [scores[number] for number in range(len(passages))]

    @contextmanager
    def _weights(self) -> Iterator[Any]:
        """Mapped only for a moment, because reading a mapped file that was cut off meanwhile kills the process."""
        try:
            with reading(WEIGHTS), safe_open(self._folder / WEIGHTS.name, "numpy") as stored:
                yield stored
        except SafetensorError as error:
            raise damaged(WEIGHTS) from error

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
