"""Reading a question: each word becomes a clue, with the game's stems that it may stand for."""

from collections.abc import Mapping
from typing import NamedTuple

from ksr.phrases import LANGUAGES, Lang
from ksr.search import typos
from ksr.search.compounds import parts_of
from ksr.search.lexicon import ADVICE, EVERYDAY, OTHER, TOPIC, WEAK, Lexicon
from ksr.search.rule_index import Vocabulary
from ksr.search.words import plain, split
from ksr.search.tune import T

UNLISTED = "unlisted"
"""The kind of a word that is in none of the lists."""
_NOTHING = Vocabulary(frozenset(), frozenset(), {}, frozenset(), [], [])

Readings = dict[tuple[Lang, str], float]
"""Stems of the game, and how surely each is meant, up to 1."""


class Clue(NamedTuple):
    stem: str
    kind: str
    readings: Readings
    weight: float = 1.0


class Question:
    """A question as one game understands it."""

    def __init__(self, text: str, lexicon: Lexicon, vocabularies: Mapping[Lang, Vocabulary], fallback: Lang) -> None:
        self._lexicon = lexicon
        self._vocabularies = {lang: vocabularies.get(lang, _NOTHING) for lang in LANGUAGES}
        self._written = split(text)
        self.words = [plain(word) for word in self._written]
        self.lang = self._language()
        """None unless it is clear."""
        first = self.lang or (fallback if fallback in vocabularies else OTHER[fallback])
        self._languages = (first, OTHER[first])
        self.clues = self._read()

    def _language(self) -> Lang | None:
        lead = 0.0
        for written, word in zip(self._written, self.words, strict=True):
            if len(word) > 1 and not word.isdigit() and not (len(word) == 2 and written.isupper()):
                german, english = self._familiarity(word, "de"), self._familiarity(word, "en")
                umlaut = not set(written.lower()).isdisjoint("äöüß")
                lead += 1 if umlaut else german - english if not (german and english) else (german - english) / 2
        return "de" if lead >= 0.5 else "en" if lead <= -0.5 else None

    def _familiarity(self, word: str, lang: Lang) -> float:
        language, vocabulary = self._lexicon[lang], self._vocabularies[lang]
        # The small words give a sentence its language, whichever nouns it borrows.
        if word in language.stop or language.kinds.get(language.stem(word)) == WEAK and word in language.spellings:
            return 2
        if word in language.spellings or word in vocabulary.spellings:
            return 1
        return 0.5 if self._knows(language.stem(word), lang) or self._parts(word, lang) else 0

    def _read(self) -> list[Clue]:
        clues: list[Clue] = []
        taken = self._phrases(clues)
        for position, word in enumerate(self.words):
            if self._is_stop(position):
                continue
            if position in taken:
                clues += [clue._replace(weight=clue.weight * T["inphrase"]) for clue in self._known(word) if clue.readings]
            else:
                word = self._respelled(word)
                clues += self._known(word) or self._guessed(word) or self._unknown(position)
        if not clues:  # `we` on its own can only be the abbreviation.
            clues = [clue for word in self.words[:2] for clue in self._known(word)]
        return list({clue.stem: clue for clue in clues}.values())

    def _is_stop(self, position: int) -> bool:
        word, (own, other) = self.words[position], self._languages
        if len(word) == 2 and self._written[position].isupper() and not self._is_shouted():
            return not any(word in vocabulary.stems for vocabulary in self._vocabularies.values())
        if word in self._lexicon[own].stop:
            return True
        return word in self._lexicon[other].stop and not self._knows(self._lexicon[own].stem(word), own)

    def _respelled(self, word: str) -> str:
        lang = self._languages[0]
        spellings, stem = self._vocabularies[lang].spellings, self._lexicon[lang].stem(word)
        if len(word) < 5 or word in spellings or word in self._lexicon[lang].spellings:
            return word
        return next((other for other in next(typos.slips(word)) if other in spellings), word)

    def _is_shouted(self) -> bool:
        return len(self.words) > 2 and "".join(self._written).isupper()

    def _phrases(self, clues: list[Clue]) -> set[int]:
        """Add the clues that several words make together, and return the positions of those words."""
        taken: set[int] = set()
        for positions in self._runs():
            if taken.issuperset(positions):
                continue
            words = [self.words[n] for n in positions]
            for lang in self._languages[: 1 if self.lang else 2]:
                language = self._lexicon[lang]
                small = [word in language.stop or len(word) < 3 for word in words]
                keys = (language.stem("".join(words)), language.key(words))
                key = next((key for key in keys if self._knows(key, lang)), None)
                # `Karte` + `n` and `a` + `round` are not the words that they happen to spell.
                if not key or key == language.stem(words[0]):
                    continue
                if any(small) and not (language.stem(words[0]) in language.openers or (words[0] in language.particles and positions[0] > positions[1])):
                    continue
                clue = self._clue(key, lang)
                if clue.readings or clue.kind not in (EVERYDAY, "synonyms"):
                    clues.append(clue._replace(weight=clue.weight * T["phrase"]))
                    taken.update(positions)
                    break
        return taken

    def _runs(self) -> list[tuple[int, ...]]:
        """Neighbours, and a verb with the particle that has left it: `nehme … zurück`, `kick it out`."""
        count, lang = len(self.words), self._languages[0]
        runs = [tuple(range(n, n + size)) for size in (3, 2) for n in range(count - size + 1)]
        for n, word in enumerate(self.words):
            if word not in self._lexicon[lang].particles:
                continue
            if lang == "en":
                runs += [(verb, n) for verb in range(max(0, n - 4), n - 1)]
            elif n == count - 1 or self.words[n + 1] in ("wenn", "oder", "und", "wie", "was", "wann", "bevor"):
                runs += [(n, verb) for verb in range(max(0, n - 9), n) if not self._is_stop(verb) and not self._written[verb][1:0] and len(self.words[verb]) > 3 and not (verb and self._written[verb].istitle())]
        return runs

    def _knows(self, stem: str, lang: Lang) -> bool:
        vocabulary = self._vocabularies[lang]
        return stem in vocabulary.stems or stem in vocabulary.synonyms or stem in self._lexicon[lang].kinds

    def _known(self, word: str) -> list[Clue]:
        """The clues from a word of the game or the lists, in the question's language or else the other."""
        found: list[tuple[Lang, Clue]] = []
        for lang in self._languages:
            stem = self._lexicon[lang].stem(word)
            spelled = word in self._lexicon[lang].spellings or word in self._vocabularies[lang].spellings
            if self._knows(stem, lang) and (spelled or self.lang in (lang, None)):
                found.append((lang, self._clue(stem, lang)))
        if not found:
            return []
        lang, clue = found[0]
        if found[1:] and not (self.lang and (clue.readings or clue.kind not in (EVERYDAY, "synonyms"))):
            clue = clue._replace(readings=found[1][1].readings | clue.readings)
        parts = self._parts(word, lang) if clue.kind in (UNLISTED, EVERYDAY, "synonyms") else []
        share = T["qpart"] if clue.readings else T["qsplit"]
        extra = [part._replace(weight=part.weight * share) for stem in parts if (part := self._clue(stem, lang)).readings]
        return [clue, *extra]

    def _parts(self, word: str, lang: Lang) -> list[str]:
        return parts_of(word, self._lexicon[lang], self._vocabularies[lang].stems) if len(word) > 5 else []

    def _guessed(self, word: str) -> list[Clue]:
        """The clues from a word that nobody lists: a typo, or a new compound."""
        if len(word) < 3 or not word.isalpha():
            return []
        if meant := self._corrected(word):
            if any(meant in language.stop for language in self._lexicon.values()):
                return [Clue(meant, WEAK, {}, 0)]
            return [clue._replace(weight=clue.weight * T["typo"]) for clue in self._known(meant)]
        for lang in self._languages:
            if parts := self._parts(word, lang):
                clues = [self._clue(part, lang) for part in parts]
                whole = [Clue(word, "compound", {})]
                return whole + [clue._replace(weight=clue.weight * T["qsplit"]) for clue in clues]
        spellings = self._vocabularies[self._languages[0]].spellings
        for meant in typos.two_slips_away(word, spellings):
            return [clue._replace(weight=clue.weight * T["typo"]) for clue in self._known(meant)]
        return []

    def _corrected(self, word: str) -> str | None:
        languages = self._languages[: 1 if self.lang and self._vocabularies[self.lang].stems else 2]
        for likelihood, candidates in enumerate(typos.slips(word)):
            for lang in languages:
                language, vocabulary = self._lexicon[lang], self._vocabularies[lang]
                lists = [language.stop, vocabulary.spellings]
                if likelihood < 2 or len(word) > 6:
                    lists.append(language.spellings)
                for spellings in lists:
                    if meant := next((other for other in candidates if other in spellings), None):
                        return meant
        return None

    def _unknown(self, position: int) -> list[Clue]:
        word = self.words[position]
        if len(word) < 3 or word.isdigit():
            return []
        noun = position > 0 and self._written[position].istitle()
        kind = UNLISTED if not noun else "noun" if self.lang == "de" else "name"
        return [Clue(word, kind, self._pieces(word))]

    def _pieces(self, word: str) -> Readings:
        """Stems of the game that begin or end the word, or begin with it."""
        readings: Readings = {}
        for lang in self._languages[: 1 if self.lang else 2]:
            stem, stems = self._lexicon[lang].stem(word), self._vocabularies[lang].stems
            pieces = [piece for n in range(5, len(stem)) for piece in (stem[:n], stem[-n:]) if piece in stems]
            if len(stem) > 4:
                pieces += sorted(other for other in stems if stem in other)[:5]
            readings |= {(lang, piece): T["piece"] for piece in pieces}
        return readings

    def _clue(self, stem: str, lang: Lang) -> Clue:
        language, vocabulary = self._lexicon[lang], self._vocabularies[lang]
        kind = WEAK if len(stem) < 2 or stem.isdigit() else language.kinds.get(stem, UNLISTED)
        used = stem in vocabulary.stems
        synonyms = language.synonyms(stem, language)
        readings: Readings = {
            (lang, other): T["syn_used"] if used else T["syn"] for other in synonyms if other in vocabulary.stems
        }
        if not used and not readings:
            for other in synonyms:
                readings |= {(lang, own): T["syn2"] for own in vocabulary.synonyms.get(other, ())}
        readings |= {(lang, other): T["gsyn_used"] if used else T["gsyn"] for other in vocabulary.synonyms.get(stem, ())}
        if used:
            readings[lang, stem] = 1.0
        if not vocabulary.stems:
            other, stems = OTHER[lang], self._vocabularies[OTHER[lang]].stems
            translations = [stem, *language.synonyms(stem, self._lexicon[other])]
            readings = {(other, translation): 0.9 for translation in translations if translation in stems}
        elif T["cross"] and kind != WEAK:
            other, stems = OTHER[lang], self._vocabularies[OTHER[lang]].stems
            readings |= {(other, t): T["cross"] for t in language.synonyms(stem, self._lexicon[other]) if t in stems}
        weight = T["weak"] if kind == WEAK else T["name"] if stem in vocabulary.name else 1.0
        return Clue(stem, kind, readings, weight)
