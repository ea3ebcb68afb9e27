"""An evening at the table: where the game stands, and what was asked last."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from ksr.checklists import Checklist
from ksr.errors import KsrError, StorageError, UnknownNameError
from ksr.games.entries import Entry, entry_of, leading
from ksr.library.games import Games, language_of
from ksr.library.notes import Noted
from ksr.library.position import Position
from ksr.messages import checklists, scoring
from ksr.messages import play as msg
from ksr.phrases import Lang
from ksr.scoring.session import Scoring
from ksr.search.reply import Reply
from ksr.store.bookmarks import RoundBookmark, read_bookmark, write_bookmark

if TYPE_CHECKING:
    from ksr.assistant import Assistant
    from ksr.library import Library

EVENING = timedelta(hours=12)
"""For so long, a game that was left or a scoring that was begun counts as tonight's."""
_STRAIGHT_AFTER = 300
"""The seconds for which a note goes to the rule just shown, unless the table has done something else since."""


class Evening:
    """Every move is kept at once, so that the next evening of this game goes on from there."""

    def __init__(
        self,
        library: "Library",
        games: Games,
        game: str,
        players: int | None,
        lang: Lang | None,
        assistant: "Assistant | None" = None,
    ) -> None:
        """`lang` fixes the language of answers; without it, they follow the question."""
        self._library, self._games, self.game = library, games, games.game(game)
        self.lang, self._answer_lang = language_of(lang), lang
        self.position = start = Position(self.game, players).start()
        if bookmark := read_bookmark(games.home, self.game.id, EVENING):
            with suppress(KsrError):  # One that the edited game has outgrown is only a place lost.
                self.position = Position(self.game, players or bookmark.players).at(bookmark.round, bookmark.phase)
        self.is_resumed = (self.position.round, self.position.step) != (start.round, start.step)
        self.shown: Entry | None = None
        """The rule that was last shown in full."""
        self._shown_at: float | None = None
        self._assistant = assistant
        self._hits: Sequence[Entry] = ()
        self._topic: str | None = None
        self._scorings: list[Scoring] = []
        self._can_save = True

    def ask(self, question: str) -> Reply:
        """A follow-up is read together with the question before it."""
        reply = self._library.ask(
            self.game.id, question, lang=self._answer_lang, after=self._topic, assistant=self._assistant
        )
        self._topic, self._hits = reply.topic, reply.answers or reply.nearest
        self.shown = None
        if reply.sure or len(reply.answers) == 1:
            self._show(leading(reply.answers)[-1])
        return reply

    def open_hit(self, number: int) -> Entry:
        """One of the last reply's rules, counted from 1."""
        if not 1 <= number <= len(self._hits):
            raise UnknownNameError(msg.NO_SUCH_HIT(number=number))
        return self._show(self._hits[number - 1])

    def open_rule(self, rule: str) -> Entry:
        return self._show(entry_of(self.game, self.game.rule(rule), self.lang))

    def move_on(self) -> None:
        """The table has turned to something else, so a note is no longer about the rule that was shown."""
        self._shown_at = None

    def page(self, number: int | None = None) -> Path:
        """The picture of the page for that hit, or else for the rule just shown or the first hit."""
        entry = self.shown if self.shown and number is None else self.open_hit(1 if number is None else number)
        return self._library.page(self.game.id, entry.rule)

    def note(self, text: str) -> Noted:
        """Straight after an answer, a note on that rule. Any other is treated as `Library.note` treats it."""
        is_fresh = self._shown_at is not None and monotonic() - self._shown_at < _STRAIGHT_AFTER
        rule = self.shown.rule if is_fresh and self.shown and not self.shown.is_note else None
        noted = self._library.note(self.game.id, text, rule=rule)
        self.reload()
        return noted

    def remove_note(self, number: int) -> Noted:
        noted = self._library.remove_note(self.game.id, number)
        self.reload()
        return noted

    def switch(self, supplement: str, *, on: bool) -> None:
        self._library.switch(self.game.id, supplement, on=on)
        self.reload()

    def now(self) -> Checklist:
        """The steps of the phase under way."""
        return self._go(self.position)

    def move(self, direction: int) -> Checklist | None:
        """One phase on (1) or back (-1); None at either end of the game."""
        position = self.position.moved(direction)
        return None if position is None and self.position.phase else self._go(position or self.position)

    def go_to_round(self, number: int, phase: str | None = None) -> Checklist:
        return self._go(self.position.at(number, phase))

    def set_players(self, players: int) -> Checklist:
        return self._go(self.position.for_players(players))

    def restart(self) -> Checklist:
        return self._go(self.position.start())

    def ending(self) -> Checklist:
        self.move_on()
        return self.position.ending(self.lang)

    def scoring(self) -> Scoring:
        self.move_on()
        self._scorings.append(self._library.scoring(self.game.id, players=self.position.players, lang=self.lang))
        return self._scorings[-1]

    def save(self, *, leaving: bool = False) -> None:
        """A scored game leaves no bookmark: the next one starts with the set-up."""
        position = self.position
        if position.phase is None:
            return
        is_scored = any(each.has_result for each in self._scorings)
        bookmark = None if is_scored else RoundBookmark(position.round, position.phase.id, position.players)
        try:
            write_bookmark(self._games.home, self.game.id, bookmark, leaving=leaving)
        except StorageError as error:
            if self._can_save:
                self._games.warn(scoring.NOT_SAVED(fault=error.faults[0].phrase))
            self._can_save = False

    def _show(self, entry: Entry) -> Entry:
        self.shown, self._shown_at = entry, monotonic()
        return entry

    def _go(self, position: Position) -> Checklist:
        self.move_on()
        if position.phase is None:
            raise KsrError(checklists.NO_CHECKLIST(game=self.game.card.full_title))
        if position != self.position:
            self.position, self._scorings = position, []
        self.save()
        return position.current(self.lang)

    def reload(self) -> None:
        """Read the game anew. Go on at the same place, with the same rules at hand, as far as it still has them."""
        self.move_on()
        self.game, old = self._library.game(self.game.id), self.position
        counts = self.game.card.players
        players = old.players if not counts or old.players in counts else None
        self.position = Position(self.game, players).at(old.round, old.phase.id if old.phase else None)
        self._hits = [fresh for hit in self._hits if (fresh := self._fresh(hit))]
        self.shown = self.shown and self._fresh(self.shown)

    def _fresh(self, entry: Entry) -> Entry | None:
        rule = self.game.rules.get(entry.rule)
        return replace(entry_of(self.game, rule, entry.lang), highlight=entry.highlight) if rule else None
