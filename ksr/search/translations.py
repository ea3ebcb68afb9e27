"""The German-English word list, for a question in another language than the rules.

It is long and seldom needed, so it is unpacked late, and a word is stemmed only when a question comes near it.
"""

import marshal
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple


class _Side(NamedTuple):
    halves: list[str]
    """One language's half of each line."""
    words: list[str]
    """All its single words, sorted."""
    lines: list[int]
    """That of each word."""


def side_of(halves: list[str]) -> bytes:
    listed = sorted((word, line) for line, half in enumerate(halves) for word in half.split() if "_" not in word)
    return marshal.dumps((halves, [word for word, _ in listed], [line for _, line in listed]))


class Translations:
    """One language's side of the list."""

    def __init__(self, packed: bytes, stem: Callable[[str], str]) -> None:
        self._packed, self._stem = packed, stem
        self._lines_of = lru_cache(maxsize=10_000)(self._look_up)

    @cached_property
    def _side(self) -> _Side:
        return _Side(*marshal.loads(self._packed))

    def __contains__(self, stem: object) -> bool:
        return bool(self._lines_of(stem))

    def of(self, stem: str, within: "Translations") -> list[str]:
        """The stems that translate this one. A phrase counts as its words."""
        halves = (within._side.halves[line] for line in self._lines_of(stem))
        words = (word for half in halves for word in half.replace("_", " ").split())
        return list(map(within._stem, words))

    def _look_up(self, stem: str) -> list[int]:
        if len(stem) < 2:
            return []
        # A word begins like its stem, but for the stem's last letter: `army` and `armi`.
        start = stem[:-1] if len(stem) > 3 else stem
        _, words, lines = self._side
        near = range(bisect_left(words, start), bisect_left(words, start + "\uffff"))
        # Snowball cuts `Lachs` to `lach`, but `Lachse` to `lachs`.
        return [lines[n] for n in near if stem in (words[n], self._stem(words[n]))]
