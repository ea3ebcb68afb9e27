"""Preparing one game: which requests are still open, and keeping what is valid of each reply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from ksr.assistant import Assistant, layer_file, outline, samples, scoring
from ksr.assistant.command import AssistantError, AssistantGoneError
from ksr.assistant.passages import Extract
from ksr.assistant.proposal import Proposal, proposal_of
from ksr.errors import ConflictError, KsrError
from ksr.files.editing import plain
from ksr.files.writing import turn_at
from ksr.games.folder import PREPARED_FILE, SCORE, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import Game, Rule
from ksr.games.prepared import preparable, with_preparation
from ksr.games.prepared_reader import Layer, digest
from ksr.messages import assistant as msg
from ksr.phrases import Lang, Phrase
from ksr.spelling import shortened

REQUEST_SIZE = 8_000
"""Characters of rules in a request for sample questions. With its reply, that fits a context of about 6,000 tokens."""
_SHEET_TRIES = 2

Part = Literal["rules", "outline", "scoring"]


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


class _Book:
    """The game's own rules, or those of one supplement."""

    def __init__(self, game: Game, path: Path, rules: dict[str, Rule]) -> None:
        """`rules` are by the ids in their file."""
        self.path, self.rules, first = path, rules, next(iter(rules.values()))
        self.lang: Lang = "en" if "en" in game.languages_of(first) else "de"
        within = f" ({first.supplement.title[self.lang]})" if first.supplement else ""
        self.title = shortened(game.card.title[self.lang] + within, 200)
        numbered = (_passage(name, rule, n, self.lang) for n, (name, rule) in enumerate(rules.items(), 1))
        self.passages = {passage.label: passage for passage in numbered if not rules[passage.rule].apart}
        self.read()

    def read(self) -> None:
        """The file as it is now, which the owner or another ksr may have changed."""
        self.layer = Layer(self.path, self.rules)
        self.open = {label: each for label, each in self.passages.items() if each.rule not in self.layer.rules}

    def add(self, found: dict[str, dict[str, Any]]) -> None:
        """Keep what was written about the passages with these labels."""
        entries = []
        for label, written in found.items():
            passage = self.open.pop(label)
            entry = {"rule": passage.rule, "digest": self.layer.digests[passage.rule], "heading": passage.heading}
            # As lines of one text, the questions are read several times as fast as in a list.
            lines = {lang: "\n".join(each) + "\n" for lang, each in written.get("questions", {}).items()}
            entries.append(entry | written | ({"questions": lines} if lines else {}))
        with turn_at(self.path):
            if not layer_file.appended(self.path / PREPARED_FILE, entries):
                self.rewrite(entries)

    def rewrite(self, entries: Sequence[dict[str, Any]] = (), **parts: dict[str, Any]) -> None:
        layer_file.rewrite(self.path / PREPARED_FILE, self.lang, set(self.layer.digests.values()), entries, **parts)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For deciding on the file as it is, and rewriting it, with no other ksr in between."""
        with turn_at(self.path):
            self.read()
            yield
            self.read()

    def rule_requests(self, passages: Iterable[Extract], size: int) -> Iterator["Request"]:
        for batch in samples.batches(passages, size):
            yield Request("rules", samples.request(self.title, self.lang, batch), self, tuple(batch))


@dataclass(frozen=True, slots=True)
class Request:
    """One thing to ask of an assistant."""

    part: Part
    text: str
    book: _Book
    passages: tuple[Extract, ...] = ()
    """Those that it asks sample questions for."""


class Preparer:
    """Everything that it knows is in the game's files, so another process can go on from any point."""

    def __init__(self, folder: GameFolder, size: int | None, warn: Callable[[Phrase], None]) -> None:
        self._warn = warn
        self.game, self._folder, self._size = load_game(folder, prepared=False), folder, size or REQUEST_SIZE
        self._books = [_Book(self.game, path, rules) for path, rules in preparable(self.game, folder).items()]
        self._main = next((book for book in self._books if book.path == folder.path and book.passages), None)

    @property
    def proposal(self) -> Proposal | None:
        return proposal_of(self.game.id, main.layer, main.rules) if (main := self._main) else None

    def state(self) -> Preparation:
        total = sum(len(book.passages) for book in self._books)
        game = with_preparation(self.game, self._folder, self.game.course)
        return Preparation(
            game=game.id,
            title=game.card.full_title,
            rules=total,
            prepared_rules=total - sum(len(book.open) for book in self._books),
            requests=tuple(request.text for request in self.requests()),
            is_prepared=game.prepared and total > 0,
            has_overview=any(rule.summary for rule in game.rules.values()),
            has_checklist=game.course != self.game.course,
            has_sheet=SCORE in game.sheets,
            proposal=self.proposal,
        )

    def requests(self) -> list[Request]:
        """Those that are open. None depends on the reply to another."""
        requests = [each for book in self._books for each in book.rule_requests(book.open.values(), self._size)]
        if (book := self._main) and book.layer.outline is None:
            text = outline.request(book.title, list(book.passages.values()), self._size)
            requests.append(Request("outline", text, book))
        return [*requests, *self._scoring_requests()]

    def take(self, reply: str) -> bool:
        """Keep what is valid of a reply to any open request. Whether anything was."""
        taken = [_take_rules(book, reply, book.open.values()) for book in self._books]
        if book := self._main:
            taken += [_take_outline(book, reply), self._take_scoring(book, reply)]
        return any(taken)

    def run(self, assistant: Assistant, progress: Callable[[int, int], None]) -> None:
        """Make every open request. What a reply leaves out is asked again, for as long as that brings anything."""
        waiting, done, lost = self.requests(), 0, 0
        while waiting and lost < 2:  # One request may be too much for an assistant that manages the others.
            progress(done, done + len(waiting))
            request, done = waiting.pop(0), done + 1
            try:
                reply, failure = assistant(request.text), None
            except KsrError as error:
                reply, failure = error.begun if isinstance(error, AssistantError) else "", error
            rest = self._rest_after(request, reply)
            waiting[:0] = rest or ()
            lost = lost + 1 if rest is None and isinstance(failure, AssistantGoneError) else 0
            if failure:
                self._warn(failure.faults[0].text)
            elif rest is None:
                self._warn(msg.UNUSABLE_REPLY if reply.strip() else msg.EMPTY_REPLY)

    def settle(self, proposal: Proposal, *, accepted: bool) -> None:
        """Note the owner's decision on the sheet and the player count, if they are still those that were shown."""
        with self._main.changing() if self._main else nullcontext():
            book, now = self._main, self.proposal
            if not (book and book.layer.scoring and now and replace(now, accepted=proposal.accepted) == proposal):
                raise ConflictError(msg.PROPOSAL_CHANGED(game=proposal.game))
            kept = {key: plain(node) for key, node in book.layer.scoring.nodes.items() if key != "renews"}
            book.rewrite(scoring={**kept, "accepted": "yes" if accepted else "no"})

    def _rest_after(self, request: Request, reply: str) -> list[Request] | None:
        """Keep what is valid of the reply, and give what is left to ask of its request. None if nothing was."""
        book = request.book
        if request.part == "outline":
            return [] if _take_outline(book, reply) else None
        if request.part == "scoring":
            return list(self._scoring_requests()) if self._take_scoring(book, reply) else None
        if not _take_rules(book, reply, request.passages):
            return None
        return list(book.rule_requests([each for each in request.passages if each.label in book.open], self._size))

    def _scoring_requests(self) -> Iterator[Request]:
        """A sheet that was refused is asked for once more, with the reasons."""
        if (book := self._main) and self._needs_scoring(book):
            refused = book.layer.scoring.texts("refused") if book.layer.scoring else ()
            text = scoring.request(book.title, book.lang, list(book.passages.values()), refused, self._size)
            yield Request("scoring", text, book)

    def _needs_scoring(self, book: _Book) -> bool:
        if kept := book.layer.scoring:
            return "refused" in kept and int(kept.number("tries", 1, 99) or 1) < _SHEET_TRIES
        return SCORE not in self.game.sheets or self.game.card.players is None

    def _take_scoring(self, book: _Book, reply: str) -> bool:
        if not (self._needs_scoring(book) and (checked := scoring.checked(reply, book.passages))):
            return False
        found, faults = checked
        if SCORE in self.game.sheets:
            faults = []
            found.pop("sheet", None)
        if self.game.card.players:
            found.pop("players", None)
        if cited := sorted(set(_cited(found.get("sheet")))):
            found["rests_on"] = {rule: book.layer.digests[rule] for rule in cited}
        with book.changing():
            is_last_try = book.layer.scoring is not None
            if faults:
                found |= {"refused": [fault.en for fault in faults], "tries": _SHEET_TRIES if is_last_try else 1}
            if faults and is_last_try:
                self._warn(msg.SHEET_REFUSED(reason=faults[0]))
            if book.layer.is_lapsed and ("sheet" in found or (faults and not is_last_try)):
                found["renews"] = "yes"
            if self._needs_scoring(book):
                book.rewrite(scoring=found or {"sheet": "none"})
        return True


def _take_rules(book: _Book, reply: str, passages: Iterable[Extract]) -> bool:
    if found := samples.checked(reply, {each.label: each for each in passages if each.label in book.open}, book.lang):
        book.add(found)
    return bool(found)


def _take_outline(book: _Book, reply: str) -> bool:
    if book.layer.outline or not (plan := outline.checked(reply, book.passages)):
        return False
    with book.changing():
        if book.layer.outline is None:
            book.rewrite(outline=plan)
    return True


def _passage(name: str, rule: Rule, number: int, lang: Lang) -> Extract:
    """The letters of its label come from its text, so that a reply about another book or edition fits nothing."""
    letters = "".join("abcdefghjkmnpqrt"[int(digit, 16)] for digit in digest(rule)[:2])
    section = "" if rule.supplement else rule.section[lang]
    return Extract(f"{number}{letters}", name, rule.title[lang], rule.text[lang], section)


def _cited(value: object, key: str = "") -> Iterator[str]:
    """The ids of the rules that a sheet names."""
    if isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from _cited(item, name)
    elif key in ("rule", "rules") and isinstance(value, str):
        yield from filter(None, map(str.strip, value.split(",")))
