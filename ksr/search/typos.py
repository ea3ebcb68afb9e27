"""The words that a mistyped one may stand for."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from whoosh.support.levenshtein import damerau_levenshtein

_ALIKE = ("qwertzuiop", "tyu", "asdfghjkl", "yxcvbnm", "zx", "aeiy", "oua", "ckg", "dt", "bp", "fvw", "szc")
"""Letters that stand side by side here are neighbours on a keyboard, or sound alike."""
_PAIRS = " ".join(row + " " + row[::-1] for row in _ALIKE)


def slips(word: str) -> Iterator[list[str]]:
    """Spellings one slip away, the likeliest kind of slip first.

    A short word is one letter away from many real ones, so the shorter it is, the fewer slips count.
    """
    length = len(word)
    swapped = [word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(length - 1)]
    doubled = [word[:n] + word[n] + word[n:] for n in range(1, length)]
    halved = [word[:n] + word[n + 1 :] for n in range(1, length) if word[n] == word[n - 1]]
    yield swapped + doubled + halved
    yield [word[:n] + letter + word[n:] for n in range(length < 7, length + 1) for letter in ascii_lowercase]
    if length > 4:
        alike = ((n, letter) for n in range(1, length) for letter in ascii_lowercase if word[n] + letter in _PAIRS)
        yield [word[:n] + letter + word[n + 1 :] for n, letter in alike]
        yield [word[:n] + word[n + 1 :] for n in range(length < 8, length)]
    if length > 6:
        yield [word[:n] + letter + word[n + 1 :] for n in range(1, length) for letter in ascii_lowercase]


def two_slips_away(word: str, spellings: Iterable[str]) -> list[str]:
    """For long words only: the spellings that begin alike and are at most two edits away."""
    if len(word) < 8:
        return []
    letters, start = set(word), word[:2]
    near = [
        other
        for other in spellings
        if other.startswith(start) and abs(len(other) - len(word)) < 3 and len(letters ^ set(other)) < 4
    ]
    return sorted(other for other in near if damerau_levenshtein(word, other) <= 2)
