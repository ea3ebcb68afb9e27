"""Taking compounds apart: `Aktionsphase` is about `Aktion` and `Phase`, `tiebreaker` about `tie`."""

from collections.abc import Container

from ksr.search.lexicon import Kind, Language

_SHORTEST_PART = 3
_SHORTEST_HALF = 5


def parts_of(word: str, language: Language, known: Container[str], most: int = 3) -> list[str]:
    """The stems of the parts, if each is in the lists or among the game's `known` stems. Otherwise nothing."""
    if (listed := language.compounds.get(language.stem(word))) is not None:
        return listed
    best: list[str] = []
    best_rank = 0.0
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        left, right = word[:cut], word[cut:]
        if not (head := _part(left, language, known)):
            continue
        if right.startswith("end") and len(right) < 6 and left[-1] not in "ens":
            return [head]  # `passende` is a participle; `Rundenende` is not.
        if tail := _part(right, language, known):
            parts = [head, tail]
        elif most > 2 and len(right) > 7 and (rest := parts_of(right, language, known, most - 1)):
            parts = [head, *rest]
        else:
            continue
        # Few parts are likelier than many, the game's words than others, and even parts than a stub and a rest.
        rank = 10 - 2 * len(parts) + sum(part in known for part in parts) / len(parts) + min(map(len, parts)) / 10
        if rank > best_rank:
            best, best_rank = parts, rank
    return best


def halves_of(word: str, language: Language, known: Container[str]) -> list[str]:
    """The stems of two long parts of which only one is known, as in `Pressemitteilung`."""
    if language.stem(word) not in language.compounds:
        for cut in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
            if (tail := language.stem(word[cut:])) in known and len(tail) > 3:
                return [language.stem(word[:cut]), tail]
        for cut in range(len(word) - _SHORTEST_HALF, _SHORTEST_HALF - 1, -1):
            if (head := language.stem(word[:cut])) in known and len(head) > 3:
                return [head, language.stem(word[cut:])]
    return []


def base_of(word: str, language: Language, known: Container[str]) -> list[str]:
    """The stem that is left without a prefix: `unprotected` is about `protect`, `abernten` about `ernten`."""
    if word.startswith(language.prefixes):
        for prefix in language.prefixes:
            rest = word.removeprefix(prefix)
            if 3 < len(rest) < len(word) and ((stem := language.stem(rest)) in known or stem in language.kinds):
                return [stem]
    return []


def _part(text: str, language: Language, known: Container[str]) -> str | None:
    # English joins only bare words, and perhaps a plural, which spares the stemmer most of the cuts.
    if language.lang == "en" and not any(word in known or word in language.spellings for word in (text, text[:-1])):
        return None
    stem = language.stem(text)
    if stem not in known and stem not in language.kinds:
        return None
    if text in language.stop or stem.isdigit() or (len(text) < 5 and language.kinds.get(stem) == Kind.WEAK):
        return None
    # A short piece that merely stems like a word is chance: `sta` + `pel`.
    is_substantial = len(text) > 5 or (len(stem) > 3 and (len(text) > 4 or text == stem))
    return stem if is_substantial or text in language.spellings else None
