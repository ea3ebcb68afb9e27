"""A game's open Whoosh index."""

from typing import Any, NamedTuple

from ksr.games.entries import Credit, Entry, Link
from ksr.phrases import OTHER, Lang
from ksr.search.quiet_whoosh import RamStorage, Term, scoring


class Vocabulary(NamedTuple):
    """What a game's rules say in one language."""

    stems: dict[str, float]
    """Each with its rarity."""
    spellings: frozenset[str]
    synonyms: dict[str, list[str]]
    """The game's own, limited to the stems that its rules use."""
    name: frozenset[str]
    """The stems of the game's title."""
    lengths: list[float]
    passages: list[str]
    """For each rule, as `Documents` writes them."""
    questions: list[int]
    """How many sample questions each rule has."""
    small_words: dict[str, list[int]]
    """For a stop word, the rule of each sample question that holds it."""


class RuleIndex:
    """Rules are numbered in the order of their file. The index lies in memory, so no file stays open."""

    def __init__(self, data: dict[str, Any]) -> None:
        storage = RamStorage()
        storage.files = data["files"]
        self._searcher = storage.open_index().searcher(weighting=scoring.Frequency())
        self._context = self._searcher.context()
        self._hits: dict[tuple[Lang, str], dict[int, float]] = {}
        self._entries: dict[int, dict[Lang, Any]] = {}
        self.size: int = self._searcher.doc_count_all()
        self.related: list[list[int]] = data["related"]
        self.vocabularies: dict[Lang, Vocabulary] = {
            lang: Vocabulary(**tables) for lang, tables in data["vocabularies"].items()
        }

    def hits(self, lang: Lang, stem: str) -> dict[int, float]:
        """The rules that hold the stem, and its weight in each."""
        if (lang, stem) not in self._hits:
            # One term at a time: Whoosh's DisjunctionMax, which would join a word's synonyms, scores wrongly.
            matcher = Term(lang, stem).matcher(self._searcher, self._context)
            hits = self._hits[lang, stem] = {}
            while matcher.is_active():
                hits[matcher.id()] = matcher.score()
                matcher.next()
        return self._hits[lang, stem]

    def entry(self, number: int, wanted: Lang) -> Entry:
        if number not in self._entries:
            self._entries[number] = self._searcher.stored_fields(number)["entries"]
        entries = self._entries[number]
        stored = entries.get(wanted) or entries[OTHER[wanted]]
        game, game_title, lang, rule, title, text, sources, related, sheets = stored
        credits = tuple(map(Credit._make, sources))
        links, calculators = tuple(map(Link._make, related)), tuple(map(Link._make, sheets))
        return Entry(game, game_title, lang, rule, title, text, credits, links, calculators)
