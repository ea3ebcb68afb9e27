"""Trials: labelled questions, each ready to be asked of its game with any weights."""

import tempfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from pathlib import Path

from ksr.files.paths import bundled
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game
from ksr.games.shelf import Shelf
from ksr.search.building import build
from ksr.search.inquiry import Inquiry
from ksr.search.lexicon import Lexicon, lexicon_of, read_lists
from ksr.search.rule_index import RuleIndex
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
    """Whether it is asked of a built-in game that was reduced, wholly or in part, to titles and texts."""

    def holds_evidence(self, text: str) -> bool:
        return any(phrase in letters(text) for phrase in self.evidence)


class Table:
    """The games and books that the questions are about. Each is indexed once, in memory."""

    def __init__(self, books: Path | None) -> None:
        self._folders = [MADE_UP, books] if books else [MADE_UP]
        self._lexicon: Lexicon = lexicon_of(read_lists(bundled("index")))
        self._open = cache(self._opened)
        self._letters = cache(self._letters_of)

    def trials(self, questions: Iterable[Labelled], *, cut: Cut | None = None) -> Iterator[Trial]:
        """Questions on a book that is not at hand are left out."""
        return (self._trial(labelled, cut) for labelled in questions if self._is_at_hand(labelled))

    def missing_books(self, questions: Iterable[Labelled]) -> list[str]:
        return sorted({labelled.game for labelled in questions if not self._is_at_hand(labelled)})

    def _is_at_hand(self, labelled: Labelled) -> bool:
        return not labelled.is_book or bool(self._file(labelled.game))

    def _file(self, book: str) -> Path | None:
        return next((folder / book for folder in self._folders if (folder / book).is_file()), None)

    def _trial(self, labelled: Labelled, cut: Cut | None) -> Trial:
        game, index = self._open(labelled.game, labelled.is_book, cut)
        inquiry = Inquiry(labelled.question, labelled.after, index, self._lexicon, "en")
        if not labelled.is_book:
            right = frozenset(number for number, rule in enumerate(game.rules) if rule in labelled.labels)
            return Trial(labelled, inquiry, right, is_reduced=cut is not None)
        evidence = frozenset(filter(None, (self._phrase(labelled.game, label) for label in labelled.labels)))
        texts = enumerate(self._letters(labelled.game))
        return Trial(labelled, inquiry, frozenset(n for n, text in texts if any(e in text for e in evidence)), evidence)

    def _opened(self, name: str, is_book: bool, cut: Cut | None) -> tuple[Game, RuleIndex]:
        with tempfile.TemporaryDirectory() as folder:
            if is_book and (file := self._file(name)):
                game = _imported(file, Path(folder))
            else:
                game = load_game(Shelf(Path(folder)).named(name))
        game = _reduced(game, cut) if cut else game
        return game, RuleIndex(build(game, self._lexicon))

    def _letters_of(self, book: str) -> list[str]:
        index = self._open(book, True, None)[1]
        return [letters(entry.title + entry.text) for entry in (index.entry(n, "en") for n in range(index.size))]

    def _phrase(self, book: str, label: str) -> str | None:
        """The run of letters in the book's rules that has this digest."""
        length, checksum = int(label.partition(":")[0]), int(label.partition(":")[2], 16)
        runs = (text[n : n + length] for text in self._letters(book) for n in range(len(text) - length + 1))
        return next((run for run in runs if zlib.crc32(run.encode()) == checksum), None)


def _imported(book: Path, folder: Path) -> Game:
    from ksr.importing.pipeline import import_rules

    for name, content in import_rules(book).files.items():
        (folder / name).write_bytes(content)
    return load_game(GameFolder("book", folder))


def _reduced(game: Game, cut: Cut) -> Game:
    rules = list(game.rules.values())
    chosen = rules[::4] if cut is Cut.SUPPLEMENTED else rules
    bare = {rule.id: replace(rule, words={}, questions={}, related=()) for rule in chosen}
    if cut is Cut.SUPPLEMENTED:
        glossary = tuple(replace(term, rule=None) if term.rule in bare else term for term in game.glossary)
        return replace(game, rules={**game.rules, **bare}, glossary=glossary)
    if cut is Cut.EDITED:
        for rule in rules[::2]:
            bare[rule.id] = replace(bare[rule.id], words={lang: words[:8] for lang, words in rule.words.items()})
    return replace(game, card=replace(game.card, synonyms={}), rules=bare, glossary=())
