"""Reading a question: its language, its phrases and its words."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ksr.phrases import OTHER, Lang
from ksr.search.clues import Clue, Dictionary, Interpreter, dictionaries_of, scaled
from ksr.search.concerns import concerns_in
from ksr.search.lexicon import Kind, Lexicon
from ksr.search.rule_index import Vocabulary
from ksr.search.words import fingerprint, plain, split

_PHRASE, _WORD_IN_PHRASE = 0.8, 0.45
_CLAUSE_OPENERS = frozenset(("wenn", "oder", "und", "wie", "was", "wann", "bevor"))
"""A German particle ends its clause, so one of these follows it, or nothing."""
_CLAUSE_END = re.compile(r"[,.;:!?]+\s")
_HOW_MANY = re.compile(r"\b(?:how (?:many|much|long|often|far)|wie ?(?:viel|lang|oft|weit|teuer)|was kost|costs?\b)")
_MAY_BE_NOUN = (Kind.UNLISTED, Kind.NAME, Kind.SYNONYM, Kind.EVERYDAY)
_MAY_BE_NAME = (Kind.UNLISTED, Kind.NAME, Kind.NOUN)


class Question:
    """A question as one game understands it. `lang` is None unless the language is clear."""

    def __init__(self, text: str, lexicon: Lexicon, vocabularies: Mapping[Lang, Vocabulary], fallback: Lang) -> None:
        clauses = [words for clause in _CLAUSE_END.split(text) if (words := split(clause))]
        self._written = [word for clause in clauses for word in clause]
        self._last_clause = len(self._written) - sum(map(len, clauses[-1:]))
        self.words = [plain(word) for word in self._written]
        dictionaries = dictionaries_of(lexicon, vocabularies)
        self.lang = self._language(dictionaries["de"], dictionaries["en"])
        first = self.lang or (fallback if fallback in vocabularies else OTHER[fallback])
        self._own, self._other = dictionaries[first], dictionaries[OTHER[first]]
        self._interpreter = Interpreter(self._own, self._other, is_clear=self.lang is not None)
        self.clues = self._clues()
        self.vocabulary = self._own.vocabulary
        """The game's words in the language of the question."""
        self.is_translated = not any(self.vocabulary.lengths)
        """Whether the game is not written in that language."""
        self.language = self._own.language
        self.small_words = sorted(self._own.language.stop.intersection(self.words))
        self.named = self._named(vocabularies)
        """The rule that is asked for by its number, or as the one that explains the game."""
        self.sample_of = self.vocabulary.samples.get(fingerprint(self.words)) if self.named is None else self.named
        """That one, or the rule that has this very question among its samples."""
        self.is_about_a_deal = any(self._is_deal([*map(plain, clause)]) for clause in clauses)
        self.word_pairs = [f" {a} {b} " for a, b in pairwise(self.words) if not self.language.stop.issuperset((a, b))]
        self.concerns = concerns_in(self.words, self.language.asking)
        self.has_modal = not self.language.modals.isdisjoint(self.words)
        self.wants_number = bool(_HOW_MANY.search(" ".join(self.words)))

    def _named(self, vocabularies: Mapping[Lang, Vocabulary]) -> int | None:
        language, games = self.language, vocabularies.values()
        said = [word for word in self.words if word not in language.stop]
        if len(said) == 1 and (rule := next((v.numbered for v in games if said[0] in v.numbered), None)):
            return rule[said[0]]
        asking, filling = language.overview
        if not (asked := _held(asking, self.words)):
            return None
        names = {stem for game in games for stem in game.name}
        rest = set(said).difference(filling, *(phrase.split("_") for phrase in asked))
        if all(language.stem(word) in names for word in rest):
            return next((game.overview for game in games if game.overview is not None), None)
        return None

    def _is_deal(self, clause: list[str]) -> bool:
        """Rules on buying from the bank hold all the words of a question about buying from Ben."""
        verbs, partners, prepositions = self.language.deals
        unknown = {clue.stem for clue in self.clues if clue.is_foreign and clue.kind in _MAY_BE_NAME}
        has_stranger = any(before in prepositions and word in unknown for before, word in pairwise(clause))
        has_partner = has_stranger or bool(_held(partners, clause[1:]))  # In `Ben buys 3 gems`, Ben is no partner.
        return has_partner and not verbs.isdisjoint(map(self.language.stem, clause))

    def _language(self, german: Dictionary, english: Dictionary) -> Lang | None:
        lead = 0.0
        for position, word in enumerate(self.words):
            if len(word) < 2 or word.isdigit() or self._is_abbreviation(position):
                continue
            de, en = _familiarity(word, german), _familiarity(word, english)
            has_umlaut = not set(self._written[position].lower()).isdisjoint("äöüß")
            lead += max(de, 1) if has_umlaut else (de - en) / 2 if de and en else de - en
        return "de" if lead >= 0.5 else "en" if lead <= -0.5 else None

    def _clues(self) -> list[Clue]:
        clues: list[Clue] = []
        in_phrase: set[int] = set()
        for positions in self._runs():
            if not in_phrase.issuperset(positions) and (phrase := self._phrase(positions)):
                clues += self._placed(scaled([phrase], _PHRASE), positions[0])
                in_phrase.update(positions)
        for position, word in enumerate(self.words):
            if self._is_stop(position):
                continue
            if position in in_phrase:
                found = scaled((clue for clue in self._interpreter.known(word) if clue.readings), _WORD_IN_PHRASE)
            else:
                found = self._interpreter.clues(word) or self._unknown(position)
                found = [found[0]._replace(kind=Kind.NOUN)] if self._is_foreign_noun(position, found) else found
            clues += self._placed(found, position)
        if not clues and len(self.words) == 1:  # `we` on its own can only be the abbreviation.
            clues = self._interpreter.known(self.words[0])
        return list({clue.stem: clue for clue in clues}.values())

    def _placed(self, clues: list[Clue], position: int) -> list[Clue]:
        return clues if position >= self._last_clause else [clue._replace(is_asked=False) for clue in clues]

    def _is_foreign_noun(self, position: int, clues: list[Clue]) -> bool:
        """A thing that the game lacks says more than a verb that it lacks: `a windmill`."""
        if position == 0 or self.words[position - 1] not in self._own.language.articles:
            return False
        # Before another word it may well be an adjective: `a huge ship`.
        stands_last = position == len(self.words) - 1 or self._is_stop(position + 1)
        is_noun = stands_last or self._is_capitalised(position)
        return is_noun and len(clues) == 1 and clues[0].is_foreign and clues[0].kind in _MAY_BE_NOUN

    def _is_abbreviation(self, position: int) -> bool:
        written = self._written[position]
        if len(written) != 2 or not written.isupper():
            return False
        return len(self._written) < 3 or not "".join(self._written).isupper()

    def _is_stop(self, position: int) -> bool:
        word, own, other = self.words[position], self._own, self._other
        if self._is_abbreviation(position) and (word in own.vocabulary.stems or word in other.vocabulary.stems):
            return False
        is_name_with_s = self._written[position].istitle() and word.removesuffix("s") in own.language.stop
        is_borrowed = word in other.language.stop
        return word in own.language.stop or ((is_name_with_s or is_borrowed) and not own.knows(own.language.stem(word)))

    def _runs(self) -> Iterator[tuple[int, ...]]:
        """Neighbours, and a verb with the particle that has left it: `nehme … zurück`, `kick it out`."""
        count = len(self.words)
        yield from (tuple(range(n, n + size)) for size in (3, 2) for n in range(count - size + 1))
        for n, word in enumerate(self.words):
            if word not in self._own.language.particles:
                continue
            if self._own.lang == "en":
                yield from ((verb, n) for verb in range(max(0, n - 4), n - 1))
            elif n == count - 1 or self.words[n + 1] in _CLAUSE_OPENERS:
                yield from ((n, verb) for verb in range(max(0, n - 9), n) if self._may_be_verb(verb))

    def _may_be_verb(self, position: int) -> bool:
        return len(self.words[position]) > 3 and not self._is_stop(position) and not self._is_capitalised(position)

    def _is_capitalised(self, position: int) -> bool:
        return position > 0 and self._written[position].istitle()

    def _phrase(self, positions: tuple[int, ...]) -> Clue | None:
        """The clue that the words make together, be they a listed phrase or a compound typed apart."""
        words = [self.words[n] for n in positions]
        for dictionary in self._interpreter.likely:
            language = dictionary.language
            first = language.stem(words[0])
            key = next(filter(dictionary.knows, (language.stem("".join(words)), language.key(words))), first)
            # `a` + `round` is not the word that it happens to spell.
            is_listed = first in language.openers and language.kinds.get(key) != Kind.TOPIC
            has_small_word = any(word in language.stop or len(word) < 3 for word in words)
            is_chance = has_small_word and not (is_listed or positions[0] > positions[1])
            if key != first and not is_chance and (clue := dictionary.clue(key)).is_telling:
                return clue
        return None

    def _unknown(self, position: int) -> list[Clue]:
        word = self.words[position]
        if len(word) < 3 or word.isdigit():
            return []
        kind = Kind.UNLISTED if not self._is_capitalised(position) else Kind.NOUN if self.lang == "de" else Kind.NAME
        pieces = (dictionary.pieces(word) for dictionary in self._interpreter.likely)
        return [Clue(word, kind, {stem: sureness for found in pieces for stem, sureness in found.items()})]


def _held(entries: frozenset[str], words: list[str]) -> set[str]:
    """Those of the listed words and phrases that stand among the words."""
    runs = ("_".join(words[start : start + length]) for start in range(len(words)) for length in range(1, 5))
    return set(filter(entries.__contains__, runs))


def _familiarity(word: str, dictionary: Dictionary) -> float:
    language = dictionary.language
    stem = language.stem(word)
    # The small words give a sentence its language, whichever nouns it borrows.
    if word in language.stop or (language.kinds.get(stem) == Kind.WEAK and word in language.spellings):
        return 2
    if dictionary.spells(word):
        return 1
    return 0.5 if dictionary.knows(stem) or dictionary.parts(word) else 0
