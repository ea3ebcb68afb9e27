"""The user's notes on a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, UnknownNameError
from ksr.library.games import Games
from ksr.library.questions import Questions
from ksr.library.supplements import Supplements

if TYPE_CHECKING:
    from ksr.games.model import Game, Note, Rule


class Noted(NamedTuple):
    note: Note
    rule: Rule | None
    """None if the note stands alone, or if its rule is gone."""


class Notes:
    def __init__(self, games: Games, supplements: Supplements, questions: Questions) -> None:
        self._games, self._supplements, self._questions = games, supplements, questions

    def listed(self, game: str, rule: str | None = None) -> list[Noted]:
        from ksr.games.notes import read_notes

        listed = self._with_rules(game, read_notes(self._supplements.additions(game)))
        wanted = None if rule is None else self._with_everything(game).rule(rule)
        return [each for each in listed if wanted in (None, each.rule)]

    def add(self, game: str, text: str, rule: str | None, link: bool) -> Noted:
        from ksr.games.model import Note
        from ksr.library.linking import Linker
        from ksr.store.notes import changing_notes, checked_text

        text = checked_text(text)
        if rule is None and link:
            folder = self._games.layered(self._games.shelf.named(game))
            rule = Linker(self._questions.finder, folder, self._games.game(game)).for_note(text)
        note = self._attached(game, Note(0, text), rule)
        with changing_notes(self._supplements.additions(game)) as notes:
            number = max(notes, default=0) + 1
            note = notes[number] = replace(note, number=number)
        return self._with_rules(game, [note])[0]

    def add_file(self, game: str, path: Path) -> tuple[Noted, ...]:
        from ksr.games.notes import read_notes_file
        from ksr.store.notes import merge_notes

        return self._with_rules(game, merge_notes(self._supplements.additions(game), read_notes_file(path)))

    def change(self, game: str, number: int, text: str | None, rule: str | None) -> Noted:
        from ksr.store.notes import changing_notes, checked_text

        with changing_notes(self._supplements.additions(game)) as notes:
            note = self._attached(game, _numbered(notes, game, number), rule)
            note = notes[number] = note if text is None else replace(note, text=checked_text(text))
        return self._with_rules(game, [note])[0]

    def remove(self, game: str, number: int) -> Noted:
        from ksr.store.notes import changing_notes

        with changing_notes(self._supplements.additions(game)) as notes:
            note = notes.pop(_numbered(notes, game, number).number)
        return self._with_rules(game, [note])[0]

    def _attached(self, game: str, note: Note, name: str | None) -> Note:
        from ksr.messages import supplements as msg

        if not name:
            return note if name is None else replace(note, rule=None, supplement=None)
        rule = self._games.game(game).rule(name)
        if rule.is_note:
            raise KsrError(msg.NOTE_ON_NOTE)
        return replace(
            note, rule=rule.written_id or rule.id, supplement=rule.supplement.id if rule.supplement else None
        )

    def _with_rules(self, game: str, notes: Iterable[Note]) -> tuple[Noted, ...]:
        from ksr.games.notes import rule_of

        whole = self._with_everything(game)
        return tuple(Noted(note, rule_of(note, whole)) for note in notes)

    def _with_everything(self, game: str) -> Game:
        """Also with the supplements that are off, whose rules are not gone."""
        return self._games.game(game, supplements=self._supplements.ids(game))


def _numbered(notes: Mapping[int, Note], game: str, number: int) -> Note:
    from ksr.messages import supplements as msg

    if number not in notes:
        raise UnknownNameError(msg.UNKNOWN_NOTE(game=game, number=number), field="number")
    return notes[number]
