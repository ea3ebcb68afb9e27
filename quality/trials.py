"""Trials: labelled questions, each ready to be asked of its game with any weights."""

import tempfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from pathlib import Path

from ksr.assistant import Assistant
from ksr.files.paths import bundled
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.shelf import Shelf
from ksr.search.building import build
from ksr.search.consultation import Consultation, Query
from ksr.search.inquiry import Inquiry
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.reading import Reader
from ksr.search.reply import Reply
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import Weights
from quality import preparations
from quality.questions import MADE_UP, Labelled, letters


class Cut(Enum):
    """The ways to reduce a built-in game, so that its questions also teach the search about other kinds of game."""

    IMPORTED = "Every rule has only its title and text."
    EDITED = "The same, but half of the rules keep a few keywords, as if the owner had added them."
    SUPPLEMENTED = "A quarter of the rules have only their title and text, as a supplement's rules do."


@dataclass(frozen=True, slots=True)
class Trial:
    labelled: Labelled
    inquiry: Inquiry
    right: frozenset[int]
    """The numbers of the rules that answer."""
    evidence: frozenset[str] = frozenset()
    """For a book, the letters of the phrases that answer."""
    is_reduced: bool = False
    """Whether it is asked of a game that was reduced, wholly or in part, to titles and texts."""

    def holds_evidence(self, text: str) -> bool:
        return any(phrase in letters(text) for phrase in self.evidence)


class Table:
    """The games and books that the questions are about. Each is indexed once, in memory."""

    def __init__(self, books: Path | None) -> None:
        self._folders = [MADE_UP, books] if books else [MADE_UP]
        self._lexicon: Lexicon = lexicon_of(read_lists(bundled("index")))
        self._open = cache(self._opened)
        self._phrase = cache(self._phrase_of)

    def trials(
        self, questions: Iterable[Labelled], *, cut: Cut | None = None, prepared: bool = False
    ) -> Iterator[Trial]:
        """Questions on a book that is not at hand, or has no fitting preparation if one is wanted, are left out."""
        at_hand = (each for each in questions if self._is_at_hand(each) and (each.is_book or not prepared))
        trials = (self._trial(each, cut, prepared) for each in at_hand)
        return (trial for trial in trials if not prepared or trial.inquiry.profile == "prepared")

    def read(self, trial: Trial, weights: Weights, reader: Reader) -> Reply:
        """The reply with an assistant's help."""
        query = Query(trial.labelled.question, trial.labelled.after, None, "en", 3, reader=reader)
        return Consultation(query, trial.inquiry.index, self._lexicon, weights).finding().reply

    def prepare(self, book: str, assistant: Assistant) -> int:
        """The number of its passages that are left unprepared."""
        with _unpacked(self._file(book)) as folder:
            return preparations.prepare(book, folder, assistant)

    def missing_books(self, questions: Iterable[Labelled]) -> list[str]:
        return sorted({labelled.game for labelled in questions if not self._is_at_hand(labelled)})

    def _is_at_hand(self, labelled: Labelled) -> bool:
        return not labelled.is_book or bool(self._file(labelled.game))

    def _file(self, book: str) -> Path | None:
        return next((folder / book for folder in self._folders if (folder / book).is_file()), None)

    def _trial(self, labelled: Labelled, cut: Cut | None, prepared: bool) -> Trial:
        index, texts = self._open(labelled.game, labelled.is_book, cut, prepared)
        inquiry = Inquiry(labelled.question, labelled.after, index, self._lexicon, "en")
        if not labelled.is_book:
            right = frozenset(number for number, rule in enumerate(texts) if rule in labelled.labels)
            return Trial(labelled, inquiry, right, is_reduced=cut is not None)
        evidence = frozenset(filter(None, (self._phrase(labelled.game, label) for label in labelled.labels)))
        right = frozenset(number for number, text in enumerate(texts) if any(phrase in text for phrase in evidence))
        return Trial(labelled, inquiry, right, evidence, is_reduced=cut is not None)

    def _opened(self, name: str, is_book: bool, cut: Cut | None, prepared: bool) -> tuple[RuleIndex, list[str]]:
        """The index, with the ids of a built-in game's rules or the letters of a book's."""
        with _unpacked(self._file(name) if is_book else None) as folder:
            if prepared:
                preparations.lay(name, folder)
            game = load_game(GameFolder("book", folder) if is_book else Shelf(folder).named(name))
        index = RuleIndex(build(_reduced(game, cut) if cut else game, self._lexicon))
        entries = (index.entry(rule, "en") for rule in range(index.size))
        return index, [letters(entry.title + entry.text) if is_book else entry.rule for entry in entries]

    def _phrase_of(self, book: str, label: str) -> str | None:
        """The run of letters in the book's rules that has this digest."""
        length, checksum = int(label.partition(":")[0]), int(label.partition(":")[2], 16)
        texts = self._open(book, True, None, False)[1]
        runs = (text[n : n + length] for text in texts for n in range(len(text) - length + 1))
        return next((run for run in runs if zlib.crc32(run.encode()) == checksum), None)


@contextmanager
def _unpacked(book: Path | None) -> Iterator[Path]:
    """A folder with the files that importing the book gives."""
    with tempfile.TemporaryDirectory() as folder:
        for part, content in _imported(book).items() if book else ():
            Path(folder, part).write_bytes(content)
        yield Path(folder)


@cache
def _imported(book: Path) -> Mapping[str, bytes]:
    from ksr.importing.pipeline import import_rules

    return import_rules(book).files


def _reduced(game: Game, cut: Cut) -> Game:
    rules = list(game.rules.values())
    chosen = rules[::4] if cut is Cut.SUPPLEMENTED else rules
    bare = {rule.id: replace(rule, words={}, questions={}, related=(), prepared=False) for rule in chosen}
    if cut is Cut.SUPPLEMENTED:
        glossary = tuple(replace(term, rule=None) if term.rule in bare else term for term in game.glossary)
        return replace(game, rules={**game.rules, **bare}, glossary=glossary)
    if cut is Cut.EDITED:
        for rule in rules[::2]:
            bare[rule.id] = replace(bare[rule.id], words={lang: words[:8] for lang, words in rule.words.items()})
    return replace(game, card=replace(game.card, synonyms={}), rules=bare, glossary=())
