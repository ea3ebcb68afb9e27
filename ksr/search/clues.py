"""From a word of a question to clues: the stems of a game that it may stand for."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ksr.phrases import LANGUAGES, OTHER, Lang
from ksr.search import typos
from ksr.search.compounds import parts_of
from ksr.search.lexicon import Kind, Lexicon
from ksr.search.rule_index import NO_RULES, Vocabulary

Readings = dict[tuple[Lang, str], float]
"""Stems of the game, and how surely each is meant, up to 1."""

# How surely a synonym is meant. It counts for less when the game also uses the very word.
_GAME_SYNONYM, _GAME_SYNONYM_OF_USED = 0.9, 0.6
SYNONYM, _SYNONYM_OF_USED = 0.7, 0.5
_SYNONYM_OF_SYNONYM = 0.5
_TRANSLATION = 0.9
_COGNATE = 0.7
_PIECE = 0.4
"""A stem that merely begins or ends the word. At this level and below, the game does not know a word."""

# What a clue weighs, against 1 for an ordinary word.
_WEAK = _TITLE_WORD = 0.5
_TYPO, _LOOSE_GUESS = 0.9, 0.8
_PART, _PART_BESIDE_WHOLE = 0.7, 0.3

_ALIKE = str.maketrans("kzy", "cci")
_ORDINARY = (Kind.EVERYDAY, Kind.SYNONYM)


class Clue(NamedTuple):
    stem: str
    kind: str
    readings: Readings
    weight: float = 1.0
    is_asked: bool = True
    """Whether it stands in the clause that asks, and not in the story before it."""

    @property
    def sureness(self) -> float:
        return max(self.readings.values(), default=0.0)

    @property
    def is_foreign(self) -> bool:
        """Whether the game has no word for it."""
        return self.sureness <= _PIECE

    @property
    def is_telling(self) -> bool:
        """Whether it speaks for a rule or against all of them."""
        return bool(self.readings) or self.kind not in _ORDINARY


def scaled(clues: Iterable[Clue], factor: float) -> list[Clue]:
    return [clue._replace(weight=clue.weight * factor) for clue in clues]


def _harmless(clue: Clue, kind: str) -> Clue:
    """A guess, or the part of a known word, must not decline a question on its own: `clockwise` names no clock."""
    return clue._replace(kind=kind) if clue.kind in (Kind.TOPIC, Kind.ADVICE) else clue


class Dictionary:
    """One language's lists together with what a game's rules say in it, which may be nothing."""

    def __init__(self, lang: Lang, lexicon: Lexicon, vocabularies: Mapping[Lang, Vocabulary]) -> None:
        self.lang = lang
        self.language = lexicon[lang]
        self.vocabulary = vocabularies.get(lang, NO_RULES)
        self._other = lexicon[OTHER[lang]]
        other = vocabularies.get(OTHER[lang], NO_RULES)
        self._foreign_stems = other.untranslated if self.vocabulary.stems else other.stems
        """The stems of the rules that are written only in the other language."""

    def knows(self, stem: str) -> bool:
        vocabulary = self.vocabulary
        is_listed = stem in vocabulary.stems or stem in vocabulary.synonyms or stem in self.language.kinds
        return is_listed or stem.isdigit() or bool(self._looked_up(stem))

    def spells(self, word: str) -> bool:
        return word in self.vocabulary.spellings or word in self.language.spellings

    def parts(self, word: str) -> list[str]:
        parts = parts_of(word, self.language, self.vocabulary.stems) if self.vocabulary.stems else []
        is_translated = self._foreign_stems and not any(self.vocabulary.lengths)
        return parts or (parts_of(word, self.language, self.language.translations) if is_translated else [])

    def clue(self, stem: str) -> Clue:
        kind = Kind.WEAK if len(stem) < 2 or stem.isdigit() else self.language.kinds.get(stem, Kind.UNLISTED)
        readings = self._readings(stem) | self._translations(stem)
        weight = _WEAK if kind == Kind.WEAK else _TITLE_WORD if stem in self.vocabulary.name else 1.0
        return Clue(stem, kind, readings, weight)

    def pieces(self, word: str) -> Readings:
        """The game's stems that begin or end the word, and a few that contain it."""
        stem, stems = self.language.stem(word), self.vocabulary.stems
        pieces = [piece for n in range(5, len(stem)) for piece in (stem[:n], stem[-n:]) if piece in stems]
        if len(stem) > 4:
            pieces += sorted(other for other in stems if stem in other)[:5]
        return {(self.lang, piece): _PIECE for piece in pieces} | self._cognates(stem)

    def _cognates(self, stem: str) -> Readings:
        """The other language's stems that are spelled nearly alike: `Kolonie` and `colony`."""
        if len(sound := stem.translate(_ALIKE)[:7]) < 5:
            return {}
        sounds = ((other, other.translate(_ALIKE)[:7]) for other in sorted(self._foreign_stems) if len(other) > 4)
        alike = (other for other, its in sounds if its.startswith(sound) or sound.startswith(its))
        return {(self._other.lang, other): _COGNATE for other in alike}

    def _readings(self, stem: str) -> Readings:
        stems, own = self.vocabulary.stems, self.vocabulary.synonyms
        used = stem in stems
        general = self.language.synonyms(stem, self.language)
        sureness = {other: _SYNONYM_OF_USED if used else SYNONYM for other in general if other in stems}
        if not used and not sureness:
            sureness = {far: _SYNONYM_OF_SYNONYM for other in general for far in own.get(other, ())}
        sureness |= dict.fromkeys(own.get(stem, ()), _GAME_SYNONYM_OF_USED if used else _GAME_SYNONYM)
        if used:
            sureness[stem] = 1.0
        return {(self.lang, other): value for other, value in sureness.items()}

    def _translations(self, stem: str) -> Readings:
        if not self._foreign_stems:
            return {}
        stems = [stem, *self.language.synonyms(stem, self._other), *self.vocabulary.translations.get(stem, ())]
        stems += self._looked_up(stem)
        return {(self._other.lang, other): _TRANSLATION for other in stems if other in self._foreign_stems}

    def _looked_up(self, stem: str) -> list[str]:
        """The translations that the game uses, from the long list."""
        stems = self.language.translations.of(stem, self._other.translations) if self._foreign_stems else ()
        return [other for other in stems if other in self._foreign_stems]


def dictionaries_of(lexicon: Lexicon, vocabularies: Mapping[Lang, Vocabulary]) -> dict[Lang, Dictionary]:
    return {lang: Dictionary(lang, lexicon, vocabularies) for lang in LANGUAGES}


class Interpreter:
    """Finds the clues in single words. `is_clear` says that the question is surely in `own`'s language."""

    def __init__(self, own: Dictionary, other: Dictionary, *, is_clear: bool) -> None:
        self._own = own
        self._both = (own, other)
        self._is_clear = is_clear
        self.likely = self._both[:1] if is_clear else self._both

    def clues(self, word: str) -> list[Clue]:
        """Nothing if neither the word nor anything like it is known."""
        word = self._respelled(word)
        if (known := self.known(word)) or len(word) < 3 or not word.isalpha():
            return known
        return self._typo(word) or self._compound(word) or self._derived(word) or self._garbled(word)

    def known(self, word: str) -> list[Clue]:
        """The clues from a word of the game or the lists, in the question's language or else the other."""
        found = [
            (dictionary, dictionary.clue(stem))
            for dictionary in self._both
            if dictionary.knows(stem := dictionary.language.stem(word))
            and (dictionary in self.likely or dictionary.spells(word))
        ]
        if not found:
            return []
        dictionary, clue = found[0]
        if found[1:] and not (self._is_clear and clue.is_telling):
            clue = clue._replace(readings=found[1][1].readings | clue.readings)
        parts = dictionary.parts(word) if clue.kind in (Kind.UNLISTED, *_ORDINARY) else []
        used = (_harmless(part, Kind.EVERYDAY) for part in map(dictionary.clue, parts) if part.readings)
        return [clue, *scaled(used, _PART_BESIDE_WHOLE if clue.readings else _PART)]

    def _respelled(self, word: str) -> str:
        """`planing` would pass for a form of `plane`, so the commonest slips are mended before stemming."""
        if len(word) < 3 or self._own.spells(word):
            return word
        return next((other for other in next(typos.slips(word)) if other in self._own.vocabulary.spellings), word)

    def _typo(self, word: str) -> list[Clue]:
        dictionaries = self.likely if any(self._own.vocabulary.lengths) else self._both
        for rarity, candidates in enumerate(typos.slips(word)):
            for dictionary in dictionaries:
                lists = [dictionary.language.stop, dictionary.vocabulary.spellings]
                if rarity < 2 or len(word) > 6:
                    lists.append(dictionary.language.spellings)
                if meant := next((other for known in lists for other in candidates if other in known), None):
                    if meant in dictionary.language.stop:
                        return [Clue(meant, Kind.WEAK, {})]
                    return scaled((_harmless(clue, Kind.NOUN) for clue in self.known(meant)), _TYPO)
        return []

    def _compound(self, word: str) -> list[Clue]:
        for dictionary in self._both:
            if parts := dictionary.parts(word):
                clues = [dictionary.clue(part) for part in parts]
                if dictionary.knows(phrase := dictionary.language.stem("".join(parts))):
                    return [dictionary.clue(phrase), *scaled(clues, _PART_BESIDE_WHOLE)]
                return [Clue(word, Kind.COMPOUND, {}), *scaled(clues, _PART)]
        return []

    def _derived(self, word: str) -> list[Clue]:
        language = self._own.language
        for affix in language.affixes:
            rest = word.removesuffix(affix[1:]) if affix[0] == "-" else word.removeprefix(affix[:-1])
            if 3 < len(rest) < len(word) and self._own.knows(stem := language.stem(rest)):
                return scaled([self._own.clue(stem)], _LOOSE_GUESS)
        return []

    def _garbled(self, word: str) -> list[Clue]:
        """A slip in a form that no list holds, or two slips in a long word."""
        own = self._own
        if len(stem := own.language.stem(word)) > 4:
            kinds = typos.slips(stem)
            for other in next(kinds) + next(kinds):
                if own.knows(other) and (clue := own.clue(other)).readings:
                    return scaled([clue], _LOOSE_GUESS)
        meant = typos.two_slips_away(word, own.vocabulary.spellings)
        return scaled(self.known(meant[0]), _TYPO) if meant else []
