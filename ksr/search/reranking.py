"""Letting the optional model read the best candidates."""

import math
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from ksr.games.entries import Entry
from ksr.search.ranking import UNLIKELY, Candidate
from ksr.search.sureness import lead
from ksr.search.weights import Features

if TYPE_CHECKING:
    from ksr.reranker import CrossEncoder

Scorer = Callable[[str, Sequence[str]], list[float]]
"""The model's score for each passage, given a question. Empty if there is no model to ask."""

_BUDGET = 6500
"""The characters that the model reads for one question, which decide how long that takes."""


class Model:
    """The model in a folder, opened when it is first needed. After a fault, the next question tries it afresh."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._turn = folder, Lock()
        self._encoder: CrossEncoder | None = None

    @property
    def is_at_hand(self) -> bool:
        return bool(self._folder and os.path.lexists(self._folder))

    def scores(self, question: str, passages: Sequence[str]) -> list[float]:
        from ksr.reranker import open_model

        with self._turn:
            encoder, self._encoder = self._encoder or (open_model(self._folder) if self._folder else None), None
            scores = encoder.scores(question, passages) if encoder else []
            self._encoder = encoder
        return scores


def passage_of(entry: Entry) -> str:
    """A rule as the model reads it."""
    return " ".join(f"{entry.title}. {entry.text}".split())


def read(
    question: str, candidates: list[Candidate], cover: float, entries: Iterable[Entry], scorer: Scorer
) -> dict[int, Features]:
    """The features of as many of the first candidates as the model has time for."""
    passages: list[str] = []
    spent = 0
    for passage in map(passage_of, entries):
        spent += len(question) + len(passage)
        if spent > _BUDGET and passages:
            break
        passages.append(passage)
    fits = {}
    for (rule, chance), passage, score in zip(candidates, passages, scorer(question, passages), strict=False):
        words = math.log(UNLIKELY + chance)
        fits[rule] = {
            "model": score,
            "words": words,
            "words_if_covered": words * cover,
            "length": math.log(len(passage)),
        }
    return fits


def signs(fits: dict[int, Features], candidates: list[Candidate], cover: float, chance: float) -> Features:
    """For the decision whether the model's first rule is right. `cover` and `chance` are what the words gave."""
    return lead(candidates) | {"model": fits[candidates[0].rule]["model"], "cover": cover, "chance": chance}
