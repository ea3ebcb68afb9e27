"""The Whoosh analyser: from a rule's text to the terms that are indexed."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from whoosh import analysis

from ksr.search.compounds import base_of, halves_of, parts_of
from ksr.search.lexicon import Language
from ksr.search.words import plain, split

PART = 0.5
"""What the part of a compound weighs, against the whole."""


class _Line(NamedTuple):
    words: list[str]
    """All of them, plain."""
    stems: tuple[str, ...]
    """Of those that are no stop words."""
    phrases: tuple[str, ...]
    parts: tuple[str, ...] = ()
    """Of its compounds."""


class Analyser(analysis.Analyzer):  # type: ignore[misc]
    """Gives Whoosh the stems and phrases of a text, and the parts of its compounds with a lower boost.

    Compounds are split into words that the game uses, so the analyser first reads all of the game's `lines`.
    """

    def __init__(self, language: Language, lines: Iterable[str], synonyms: Iterable[Iterable[str]]) -> None:
        self._language = language
        self._words: dict[str, tuple[str, str]] = {}
        self._openers = set(language.openers)
        self.spellings: dict[str, str] = {}
        """The stem of each word of the game."""
        self.synonyms = [self.keys(group) for group in synonyms]
        self._listed = {key for group in self.synonyms for key in group}
        read = {line: self._read(line) for line in lines}
        known = set(self.spellings.values())
        long = ((word, stem) for word, stem in self.spellings.items() if len(word) > 6)
        self.parts = {stem: parts for word, stem in long if (parts := self._split(word, stem, known))}
        self.lines = {text: self._with_parts(line) for text, line in read.items()}

    def __call__(self, value: str, **options: Any) -> Iterator[Any]:
        token = analysis.Token(**options)
        for text in value.split("\n"):
            line = self.lines[text]
            for boost, terms in ((1.0, line.stems + line.phrases), (PART, line.parts)):
                token.boost = boost
                for token.text in terms:
                    yield token

    def __reduce__(self) -> tuple[Any, ...]:
        # Whoosh pickles the analyser with the index. A finished index is never added to, so it needs no word lists.
        return analysis.IDTokenizer, ()

    def keys(self, entries: Iterable[str]) -> list[str]:
        """One stem for each word or phrase."""
        keys = []
        for entry in entries:
            if words := [plain(word) for word in split(entry)]:
                keys.append(self._language.key(words))
                if len(words) == 1:
                    self.spellings[words[0]] = keys[-1]
                else:
                    self._openers.add(self._language.stem(words[0]))
        return keys

    def _read(self, text: str) -> _Line:
        language, known = self._language, self._words
        words = [known.get(written) or self._word(written) for written in split(text)]
        pairs = (language.key((a, b)) for (a, stem), (b, _) in pairwise(words) if stem in self._openers)
        phrases = tuple(key for key in pairs if key in self._listed or key in language.kinds)
        return _Line([word for word, _ in words], tuple(stem for _, stem in words if stem), phrases)

    def _with_parts(self, line: _Line) -> _Line:
        parts = [part for stem in line.stems if stem in self.parts for part in self.parts[stem]]
        return line._replace(parts=tuple(parts)) if parts else line

    def _word(self, written: str) -> tuple[str, str]:
        """The plain word and its stem. A stop word has none, unless its capitals make it an abbreviation."""
        word, stem = plain(written), ""
        if word not in self._language.stop or (len(word) == 2 and written.isupper()):
            stem = self.spellings[word] = self._language.stem(word)
        self._words[written] = word, stem
        return word, stem

    def _split(self, word: str, stem: str, known: set[str]) -> list[str]:
        language = self._language
        parts = parts_of(word, language, known)
        if not parts and language.lang == "de" and stem not in language.kinds:
            parts = halves_of(word, language, known)
        return parts or base_of(word, language, known)
