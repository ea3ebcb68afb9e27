"""The German-English word list, for a question in another language than the rules.

It is long and seldom needed, so a word is stemmed only when a question comes near it.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

Side = tuple[list[str], list[str], list[int]]
"""One language's half of each line; all its single words, sorted; and the line of each."""


def side_of(halves: list[str]) -> Side:
    listed = sorted((word, line) for line, half in enumerate(halves) for word in half.split() if "_" not in word)
    return halves, [word for word, _ in listed], [line for _, line in listed]


class Translations:
    """One language's side of the list."""

    def __init__(self, side: Side, stem: Callable[[str], str]) -> None:
        self._halves, self._words, self._lines = side
        self._stem = stem
        self._lines_of = lru_cache(maxsize=10_000)(self._look_up)

    def __contains__(self, stem: object) -> bool:
        return bool(self._lines_of(stem))

    def of(self, stem: str, within: "Translations") -> list[str]:
        """The stems that translate this one. A phrase counts as its words."""
        words = (word for line in self._lines_of(stem) for word in within._halves[line].replace("_", " ").split())
        return list(map(within._stem, words))

    def _look_up(self, stem: str) -> list[int]:
        if len(stem) < 2:
            return []
        # A word begins like its stem, but for the stem's last letter: `army` and `armi`.
        start = stem[:-1] if len(stem) > 3 else stem
        near = range(bisect_left(self._words, start), bisect_left(self._words, start + "\uffff"))
        # Snowball cuts `Lachs` to `lach`, but `Lachse` to `lachs`.
        return [self._lines[n] for n in near if stem in (self._words[n], self._stem(self._words[n]))]
