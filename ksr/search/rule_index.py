"""A game's open Whoosh index."""

import marshal
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from threading import Lock
from typing import Any, NamedTuple

from whoosh import scoring
from whoosh.filedb.filestore import RamStorage

from ksr.games.entries import Entry
from ksr.phrases import OTHER, Lang, Phrase

FIELDS = {"title": 3.0, "text": 1.0, "samples": 1.0}
"""Each language has these fields. A word in the title counts three times."""
_K1, _B = 1.6, 0.5
"""BM25's saturation and length normalisation."""


class Place:
    """Where in a rule a passage stands."""

    TITLE, SECTION, SENTENCE, NOTE, KEYWORD, QUESTION = range(6)


class Passage(NamedTuple):
    """A title, a sentence, a keyword or a sample question, as the analyser read it."""

    place: int
    stems: tuple[str, ...]
    """In the order of the words."""
    further: tuple[str, ...]
    """The parts of its compounds, and its phrases."""
    wording: str
    """All its words, plain, each between spaces."""
    has_modal: bool
    has_number: bool
    has_restriction: bool
    concerns: tuple[str, ...]
    """Those that a sentence may answer."""
    start: int
    end: int
    """Where a sentence lies in the rule's text; for a sample question, the sentence that answers it, if known."""


class Vocabulary(NamedTuple):
    """What a game's rules say in one language."""

    stems: dict[str, float]
    """Each with its rarity."""
    untranslated: frozenset[str]
    """The stems of the rules that lack the game's other language."""
    spellings: frozenset[str]
    parts: dict[str, list[str]]
    """Those of each compound."""
    synonyms: dict[str, list[str]]
    """The game's own, limited to the stems that its rules use."""
    translations: dict[str, list[str]]
    """From the glossary."""
    name: frozenset[str]
    """The stems of the game's title."""
    lengths: list[float]
    """Of each rule; 0 if it is not written in this language."""
    questions: list[int]
    """How many sample questions each rule has."""
    subjects: list[float]
    """The `subject_of` each rule's sample questions."""
    small_words: dict[str, list[int]]
    """For a stop word, the rule of each sample question that holds it."""
    samples: dict[int, int]
    """The rule of each sample question and of each heading that is a question, by the question's `fingerprint`."""
    concerns: dict[str, float]
    """Each that a sentence may answer, with its rarity among the sentences."""
    numbered: dict[str, int]
    """For a number such as `7.1`, the rule whose title or paragraph it opens."""
    overview: int | None = None
    """The rule that teaches the game."""


NO_RULES = Vocabulary({}, frozenset(), frozenset(), {}, {}, {}, frozenset(), [], [], [], {}, {}, {}, {})


def subject_of(questions: Iterable[Iterable[str]], rarities: Mapping[str, float]) -> float:
    """How much they name the same things: for each stem, its rarity times the square of the questions that hold it."""
    counts = Counter(stem for stems in questions for stem in set(stems))
    return math.fsum(rarities[stem] * count**2 for stem, count in counts.items())


class Hit(NamedTuple):
    """A stem in a rule: Whoosh's score for each field, and how often the stem occurs in all."""

    title: float
    text: float
    samples: float
    occurrences: float


class _Weighting(scoring.BM25F):  # type: ignore[misc]
    """BM25F with one rarity for all fields. Whoosh's own would make `card` rare if only one title had it."""

    def __init__(self, vocabularies: dict[Lang, Vocabulary]) -> None:
        super().__init__(B=_B, K1=_K1)
        self._rarities = {
            field_name(lang, field): vocabularies[lang].stems for lang in vocabularies for field in FIELDS
        }

    def idf(self, searcher: Any, fieldname: str, text: str) -> float:
        return self._rarities[fieldname][text]


def field_name(lang: Lang, field: str) -> str:
    return f"{lang}_{field}"


class RuleIndex:
    """Rules are numbered in the order of their file. The index lies in memory, and threads may share it."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.vocabularies: dict[Lang, Vocabulary] = {
            lang: Vocabulary(**tables) for lang, tables in data["vocabularies"].items()
        }
        self.related: list[list[int]] = data["related"]
        self.size = len(self.related)
        self.sampled: list[bool] = data["sampled"]
        """Whether each rule has sample questions of its own."""
        self.apart: frozenset[int] = data["apart"]
        """The passages that are probably no rules."""
        self.prepared: frozenset[int] = data["prepared"]
        """The rules whose samples an assistant wrote."""
        self.own: frozenset[int] = data["own"]
        """The house rules and errata, and the rules with notes."""
        listed = self.size - len(self.apart)
        self.has_samples = 3 * sum(self.sampled) > listed
        self.profile = "prepared" if 2 * len(self.prepared) > listed else "samples" if self.has_samples else "text"
        """Each of these three kinds of game has weights and limits of its own."""
        self._rulebook: bytes = data.get("rulebook", b"")
        self.warnings = tuple(Phrase(*texts) for texts in data["warnings"])
        storage = RamStorage()
        storage.files = data["files"]
        self._searcher = storage.open_index().searcher(weighting=_Weighting(self.vocabularies))
        self._turn = Lock()
        """Whoosh's readers seek in one shared buffer."""
        self.hits, self.passages, self._fields = cache(self._hits), cache(self._passages), cache(self._stored)

    @cached_property
    def rulebook(self) -> "RuleIndex | None":
        """That of the publisher's book under a summary."""
        return RuleIndex(marshal.loads(self._rulebook)) if self._rulebook else None

    def _hits(self, lang: Lang, stem: str) -> dict[int, Hit]:
        """The rules that hold the stem."""
        found: dict[int, list[float]] = {}
        with self._turn:
            for column, (field, boost) in enumerate(FIELDS.items()):
                if (name := field_name(lang, field), stem) not in self._searcher.reader():
                    continue
                # One term at a time: Whoosh's DisjunctionMax, which would join a word's synonyms, scores wrongly.
                matcher = self._searcher.postings(name, stem)
                while matcher.is_active():
                    hit = found.setdefault(matcher.id(), [0.0] * len(Hit._fields))
                    hit[column] = matcher.score()
                    hit[-1] += boost * matcher.weight()
                    matcher.next()
        return {rule: Hit(*hit) for rule, hit in found.items()}

    def titled(self, reading: tuple[Lang, str]) -> bool:
        """Whether a title holds the stem."""
        return any(hit.title for hit in self.hits(*reading).values())

    def language(self, rule: int, wanted: Lang) -> Lang:
        """The wanted language if the rule is written in it, and else the other."""
        return wanted if wanted in self.vocabularies and self.vocabularies[wanted].lengths[rule] else OTHER[wanted]

    def languages(self, rule: int, asked_in: Lang) -> tuple[Lang, ...]:
        """Those in which a question meets the rule. A prepared one has samples also in the language that it lacks."""
        lang = self.language(rule, asked_in)
        return (lang, asked_in) if lang != asked_in and rule in self.prepared else (lang,)

    def entry(self, rule: int, wanted: Lang) -> Entry:
        return Entry.unpacked(self._fields(rule)["entries"][self.language(rule, wanted)])

    def _passages(self, rule: int, lang: Lang) -> list[Passage]:
        return list(map(Passage._make, marshal.loads(self._fields(rule)["passages"][lang])))

    def _stored(self, rule: int) -> Any:
        with self._turn:
            return self._searcher.stored_fields(rule)
