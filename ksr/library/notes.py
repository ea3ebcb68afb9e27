"""The user's notes on a game."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, UnknownNameError
from ksr.library.games import Games
from ksr.library.supplements import Supplements

if TYPE_CHECKING:
    from ksr.games.model import Game, Note, Rule


class Noted(NamedTuple):
    note: Note
    rule: Rule | None
    """None if the note stands alone, or if its rule is gone."""


class Notes:
    def __init__(self, games: Games, supplements: Supplements) -> None:
        self._games, self._supplements = games, supplements

    def listed(self, game: str, rule: str | None = None) -> list[Noted]:
        from ksr.games.notes import read_notes, rule_of

        notes, whole = read_notes(self._supplements.additions(game)), self._with_everything(game)
        listed = [Noted(note, rule_of(note, whole)) for note in notes]
        return listed if rule is None else [each for each in listed if each.rule == whole.rule(rule)]

    def add(self, game: str, text: str, rule: str | None) -> Noted:
        from ksr.games.model import Note
        from ksr.store.notes import changing_notes, checked_text

        note = self._attached(game, Note(0, checked_text(text)), rule)
        with changing_notes(self._supplements.additions(game)) as notes:
            number = max(notes, default=0) + 1
            notes[number] = replace(note, number=number)
        return self._noted(game, number)

    def change(self, game: str, number: int, text: str | None, rule: str | None) -> Noted:
        from ksr.store.notes import changing_notes, checked_text

        note = self._attached(game, self._noted(game, number).note, rule)
        with changing_notes(self._supplements.additions(game)) as notes:
            notes[number] = note if text is None else replace(note, text=checked_text(text))
        return self._noted(game, number)

    def remove(self, game: str, number: int) -> Noted:
        from ksr.store.notes import changing_notes

        noted = self._noted(game, number)
        with changing_notes(self._supplements.additions(game)) as notes:
            notes.pop(number, None)
        return noted

    def _noted(self, game: str, number: int) -> Noted:
        from ksr.messages import supplements as msg

        for noted in self.listed(game):
            if noted.note.number == number:
                return noted
        raise UnknownNameError(msg.UNKNOWN_NOTE(game=game, number=number), field="number")

    def _attached(self, game: str, note: Note, name: str | None) -> Note:
        from ksr.messages import supplements as msg

        if name is None:
            return note
        rule = self._games.game(game).rule(name)
        if rule.is_note:
            raise KsrError(msg.NOTE_ON_NOTE)
        return replace(
            note, rule=rule.written_id or rule.id, supplement=rule.supplement.id if rule.supplement else None
        )

    def _with_everything(self, game: str) -> Game:
        """Also with the supplements that are off, whose rules are not gone."""
        return self._games.game(game, supplements=self._supplements.ids(game))
