"""Preparing one game: which requests are still open, and keeping what is valid of each reply."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ksr.assistant import Assistant, outline, samples, scoring
from ksr.assistant.command import AssistantGoneError
from ksr.assistant.passages import Extract
from ksr.assistant.proposal import Proposal, proposal_of
from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.editing import comments_in
from ksr.files.reading import read_text
from ksr.files.tree import cleaned
from ksr.files.writing import replace_file, turn_at
from ksr.games.folder import FORMATS, PREPARED_FILE, SCORE, SIZE_LIMIT_MB, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Rule
from ksr.games.prepared import Layer, digest, plain, preparable, with_preparation
from ksr.messages import assistant as msg
from ksr.phrases import Lang, Phrase
from ksr.spelling import shortened

REQUEST_SIZE = 8_000
"""Characters of rules in a request for sample questions. With its reply, that fits a context of about 6,000 tokens."""
_SHEET_TRIES = 2

Part = Literal["rules", "outline", "scoring"]


@dataclass(frozen=True, slots=True)
class Request:
    """One thing to ask of an assistant."""

    part: Part
    text: str
    labels: frozenset[str] = frozenset()
    """Those of the passages that it asks sample questions for."""


@dataclass(frozen=True, slots=True)
class Preparation:
    """How far a game is prepared."""

    game: str
    title: Phrase
    rules: int
    """How many rules an assistant can prepare: none in a built-in game without supplements."""
    prepared_rules: int
    requests: tuple[str, ...]
    """Those that are still open, word for word."""
    is_prepared: bool
    """Whether every rule is."""
    has_overview: bool
    has_checklist: bool
    """Whether the game's checklist is the assistant's."""
    has_sheet: bool
    """Whether the game has a scoring sheet, its own or an accepted one."""
    proposal: Proposal | None


@dataclass(slots=True)
class Outcome:
    """What the replies so far have brought."""

    rules: int = 0
    parts: list[Part] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)


@dataclass(slots=True)
class _Book:
    """The game's own rules, or those of one supplement."""

    path: Path
    title: str
    lang: Lang
    rules: dict[str, Rule]
    """By the ids in their file."""
    passages: dict[str, Extract]
    """By their labels."""
    layer: Layer

    def open_passages(self) -> list[Extract]:
        return [passage for passage in self.passages.values() if passage.rule not in self.layer.entries]


class Preparer:
    """Everything that it knows is in the game's files, so another process can go on from any point."""

    def __init__(self, folder: GameFolder, size: int | None = None) -> None:
        self.game, self._folder, self._size = load_game(folder, prepared=False), folder, size or REQUEST_SIZE
        self._books: list[_Book] = []
        for path, rules in preparable(self.game, folder).items():
            first = next(iter(rules.values()))
            written = self.game.languages_of(first)
            lang: Lang = "en" if "en" in written else "de"
            title = self.game.card.title[lang] + (f" ({first.supplement.title[lang]})" if first.supplement else "")
            passages = [
                _passage(name, rule, n, lang) for n, (name, rule) in enumerate(rules.items(), 1) if not rule.apart
            ]
            by_label = {passage.label: passage for passage in passages}
            self._books.append(_Book(path, shortened(title, 200), lang, rules, by_label, Layer(path, rules)))
        self._main = next((book for book in self._books if book.path == folder.path and book.passages), None)

    def state(self) -> Preparation:
        total = sum(len(book.passages) for book in self._books)
        game, main = with_preparation(self.game, self._folder, self.game.course), self._main
        proposal = proposal_of(game.id, main.layer, main.rules) if main else None
        return Preparation(
            game=game.id,
            title=game.card.full_title,
            rules=total,
            prepared_rules=total - sum(len(book.open_passages()) for book in self._books),
            requests=tuple(request.text for request in self.requests()),
            is_prepared=game.prepared and total > 0,
            has_overview=any(rule.summary for rule in game.rules.values()),
            has_checklist=game.course != self.game.course,
            has_sheet=SCORE in game.sheets,
            proposal=proposal,
        )

    def requests(self) -> list[Request]:
        """Those that are open. None depends on the reply to another."""
        requests = list(self._rule_requests())
        if (book := self._main) and book.layer.outline is None:
            requests.append(Request("outline", outline.request(book.title, list(book.passages.values()), self._size)))
        return [*requests, *self._scoring_requests()]

    def take(self, reply: str, outcome: Outcome, request: Request | None = None) -> bool:
        """Keep what is valid of a reply to that request, or to any that is open. Whether anything was."""
        before = outcome.rules, len(outcome.parts)
        for book in self._books if request is None or request.part == "rules" else ():
            wanted = {p.label: p for p in book.open_passages() if request is None or p.label in request.labels}
            if found := samples.checked(reply, wanted, book.lang):
                self._save(book, rules=[_entry(book, wanted[label], entry) for label, entry in found.items()])
                outcome.rules += len(found)
        if main := self._main:
            may_be = {request.part} if request else {"outline", "scoring"}
            if "outline" in may_be and main.layer.outline is None and (plan := outline.checked(reply, main.passages)):
                self._save(main, outline=plan)
                outcome.parts.append("outline")
            if "scoring" in may_be and self._needs_scoring(main) and (sheet := scoring.checked(reply, main.passages)):
                self._take_scoring(main, *sheet, outcome)
        return before != (outcome.rules, len(outcome.parts))

    def run(self, assistant: Assistant, progress: Callable[[int, int], None] = lambda done, total: None) -> Outcome:
        """Make every open request. What a reply leaves out is asked again, for as long as that brings anything."""
        waiting, outcome, done, lost = self.requests(), Outcome(), 0, 0
        while waiting and lost < 2:  # One request may be too much for an assistant that manages the others.
            progress(done, done + len(waiting))
            request, done = waiting.pop(0), done + 1
            try:
                reply, lost = assistant(request.text), 0
            except KsrError as error:
                outcome.warnings.append(error.faults[0].text)
                lost += isinstance(error, AssistantGoneError)
                continue
            if self.take(reply, outcome, request):
                waiting[:0] = (
                    self._scoring_requests() if request.part == "scoring" else self._rule_requests(request.labels)
                )
            else:
                outcome.warnings.append(msg.UNUSABLE_REPLY if reply.strip() else msg.EMPTY_REPLY)
        return outcome

    def settle(self, *, accepted: bool) -> None:
        """Note the owner's decision on the sheet and the player count."""
        if (book := self._main) and book.layer.scoring:
            self._save(book, scoring={**plain(book.layer.scoring.nodes), "accepted": "yes" if accepted else "no"})

    def _rule_requests(self, only: frozenset[str] | None = None) -> Iterator[Request]:
        for book in self._books:
            passages = (passage for passage in book.open_passages() if only is None or passage.label in only)
            for batch in samples.batches(passages, self._size):
                labels = frozenset(passage.label for passage in batch)
                yield Request("rules", samples.request(book.title, book.lang, batch), labels)

    def _scoring_requests(self) -> Iterator[Request]:
        """A sheet that was refused is asked for once more, with the reasons."""
        if (book := self._main) and self._needs_scoring(book):
            refused = book.layer.scoring.texts("refused") if book.layer.scoring else ()
            yield Request(
                "scoring", scoring.request(book.title, book.lang, list(book.passages.values()), refused, self._size)
            )

    def _needs_scoring(self, book: _Book) -> bool:
        if kept := book.layer.scoring:
            return "refused" in kept and int(kept.number("tries", 1, 99) or 1) < _SHEET_TRIES
        return SCORE not in self.game.sheets or self.game.card.players is None

    def _take_scoring(self, book: _Book, found: dict[str, Any], faults: list[Phrase], outcome: Outcome) -> None:
        if SCORE in self.game.sheets:
            found, faults = {key: value for key, value in found.items() if key != "sheet"}, []
        if self.game.card.players:
            found = {key: value for key, value in found.items() if key != "players"}
        if cited := sorted(set(_cited(found.get("sheet")))):
            found["rests_on"] = {rule: digest(book.rules[rule]) for rule in cited}
        if faults:
            found |= {"refused": [fault.en for fault in faults], "tries": _SHEET_TRIES if book.layer.scoring else 1}
            outcome.warnings += [msg.SHEET_REFUSED(reason=faults[0])] if book.layer.scoring else []
        self._save(book, scoring=found or {"sheet": "none"})
        outcome.parts.append("scoring")

    def _save(self, book: _Book, rules: list[dict[str, Any]] | None = None, **parts: dict[str, Any]) -> None:
        """Add to the file as it is now, which the owner or another ksr may have changed."""
        with turn_at(book.path):
            layer = Layer(book.path, book.rules)
            entries = {entry["rule"]: entry for entry in rules or ()}
            entries |= {name: {**plain(record.nodes), "rule": name} for name, record in layer.entries.items()}
            kept = {"outline": layer.outline, "scoring": layer.scoring}
            data = {
                "format": FORMATS["prepared"].version,
                "machine_written": "yes",
                **{key: plain(record.nodes) for key, record in kept.items() if record},
                **parts,
                "rules": [entries[name] for name in book.rules if name in entries],
            }
            path = book.path / PREPARED_FILE
            old = comments_in(cleaned(read_text(path, SIZE_LIMIT_MB))).values() if path.exists() else ()
            replace_file(path, "\n".join([*(old or [msg.LAYER_COMMENT[book.lang]]), dump(data)]).encode())
            book.layer = Layer(book.path, book.rules)


def _passage(name: str, rule: Rule, number: int, lang: Lang) -> Extract:
    """The letters of its label come from its text, so that a reply about another book or edition fits nothing."""
    letters = "".join("abcdefghjkmnpqrt"[int(digit, 16)] for digit in digest(rule)[:2])
    section = "" if rule.supplement else rule.section[lang]
    return Extract(f"{number}{letters}", name, rule.title[lang], rule.text[lang], section)


def _entry(book: _Book, passage: Extract, found: dict[str, Any]) -> dict[str, Any]:
    return {"rule": passage.rule, "digest": digest(book.rules[passage.rule]), "heading": passage.heading, **found}


def _cited(value: object, key: str = "") -> Iterator[str]:
    """The ids of the rules that a sheet names."""
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from _cited(item, name)
    elif key in ("rule", "rules") and isinstance(value, str):
        yield from filter(None, map(str.strip, value.split(",")))
