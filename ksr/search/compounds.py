"""Taking compounds apart: `Aktionsphase` is about `Aktion` and `Phase`, `tiebreaker` about `tie`."""

from collections.abc import Container

from ksr.search.lexicon import WEAK, Language

_SHORTEST_PART = 3


def parts_of(word: str, language: Language, known: Container[str], depth: int = 2) -> list[str]:
    """The stems of the parts, if each is in the lists or among the game's `known` stems. Otherwise nothing."""
    if (listed := language.compounds.get(language.stem(word))) is not None:
        return listed
    best: list[str] = []
    best_rank = 0.0
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        left, right = word[:cut], word[cut:]
        if not (head := _part(left, language, known)):
            continue
        tail = _part(right, language, known)
        rest = [tail] if tail else parts_of(right, language, known, depth - 1) if depth > 1 and len(right) > 7 else []
        parts = [head, *rest]
        # Few parts are likelier than many, the game's words than others, and even parts than a stub and a rest.
        rank = 10 - 2 * len(parts) + sum(part in known for part in parts) / len(parts) + min(map(len, parts)) / 10
        if rest and rank > best_rank:
            best, best_rank = parts, rank
    return best


def _part(text: str, language: Language, known: Container[str]) -> str | None:
    stem = language.stem(text)
    if stem not in known and stem not in language.kinds:
        return None
    if text in language.stop or (len(text) < 5 and language.kinds.get(stem) == WEAK):
        return None
    # A short piece that merely stems like a word is chance: `sta` + `pel`.
    return stem if len(text) > 4 or text in language.spellings or (len(text) == 4 and text == stem) else None
