"""Final scorings and calculators."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, UnknownNameError
from ksr.files.writing import unique_name
from ksr.games.pad_model import PadMode, PadOptions
from ksr.games.shelf import Shelf
from ksr.library.games import Games, language_of
from ksr.messages import scoring as msg
from ksr.phrases import Lang
from ksr.scoring.form import Form
from ksr.scoring.subject import Subject
from ksr.sheets.entering import state_from_words
from ksr.sheets.plain import pad_id
from ksr.sheets.results import Result, calculate, scored
from ksr.sheets.state import tidy
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts
from ksr.sheets.template import template_text
from ksr.spelling import shortened
from ksr.store import drafts

if TYPE_CHECKING:  # A file for a game's own sheet is scored without the log.
    from ksr.scoring.session import Scoring
    from ksr.store.log.records import NewRecord

State = Mapping[str, object] | str | os.PathLike[str] | StateFile
"""A table state: a mapping in the shape of the file, the path of such a file, or one that is read already."""
_LONGEST_TITLE = 100


class SavedScore(NamedTuple):
    id: str
    result: Result
    records: "tuple[NewRecord, ...]"


class Unfinished(NamedTuple):
    id: str
    game: str | None
    pad: str | None
    """The title of a game that is not on the shelf."""
    changed: datetime


class Scores:
    def __init__(self, games: Games) -> None:
        self._games = games

    def score(self, game: str | None, state: State, pad: str | None, lang: Lang | None, ways: PadOptions) -> Result:
        subject, file = self._subject_of(game, pad, state, ways)
        sheet = subject.sheet_for(file, language_of(lang))
        return calculate(subject.game, sheet, file.state(subject.game, sheet), language_of(lang))

    def save(
        self,
        game: str | None,
        state: State,
        pad: str | None,
        lang: Lang | None,
        ways: PadOptions,
        **heading: str | None,
    ) -> SavedScore:
        subject, file = self._subject_of(game, pad, state, ways)
        recording, sheet = subject.recording(**heading), subject.sheet_for(file, language_of(lang))
        table = file.state(subject.game, sheet)
        result = scored(subject.game, sheet, table, "refuse")
        recording.take_heading(file)
        alike = {name: known for name in table.people if (known := recording.known_name(name))}
        id = recording.save(unique_name(), state_parts(subject.id, sheet, table), result, subject.game, sheet)
        for name, known in alike.items():
            if not recording.known_name(name):  # The log has not taken it for another spelling of the known one.
                self._games.warn(msg.LIKE_KNOWN(name=name, known=known))
        return SavedScore(id, result.worded(language_of(lang)), recording.records)

    def calc(self, game: str, sheet: str, state: State, lang: Lang | None) -> Result:
        subject, file = self._subject_of(game, None, state, {})
        assert subject.game is not None
        chosen = subject.game.sheet(sheet)
        return calculate(subject.game, chosen, file.state(subject.game, chosen), language_of(lang))

    def calc_words(self, game: str, sheet: str, words: Sequence[str], lang: Lang | None) -> Result:
        loaded = self._games.game(game)
        chosen = loaded.sheet(sheet)
        return calculate(loaded, chosen, state_from_words(chosen, words), language_of(lang))

    def template(
        self, game: str | None, sheet: str | None, pad: str | None, lang: Lang | None, ways: PadOptions
    ) -> str:
        subject, language = self.subject(game, pad, ways), language_of(lang)
        chosen = (
            subject.game.sheet(sheet) if sheet and subject.game else subject.blank_sheet(language, with_categories=True)
        )
        return template_text(subject.game, chosen, language)

    def resume(self, id: str, lang: Lang | None) -> "Scoring":
        from ksr.scoring.session import Scoring

        if (found := next((each for each in self.unfinished() if each.id == id), None)) is None:
            raise UnknownNameError(msg.NO_SUCH_SCORING(id=shortened(id)), field="id")
        scoring = Scoring(self.subject(found.game, found.pad, {}), language_of(lang))
        scoring.resume(id)
        return scoring

    def calculator(self, game: str, sheet: str, lang: Lang | None) -> Form:
        loaded = self._games.game(game)
        return Form(loaded, loaded.sheet(sheet), language_of(lang))

    def unfinished(self) -> Iterator[Unfinished]:
        for path, changed in drafts.unfinished(self._games.home).items():
            if self._games.shelf.ids_for(name := path.parent.name):
                yield Unfinished(path.stem, name, None, changed)
            elif name.startswith(drafts.PAD):
                with suppress(KsrError):
                    yield Unfinished(path.stem, None, self._read_state(path).title, changed)

    @staticmethod
    def _read_state(state: State) -> StateFile:
        if isinstance(state, StateFile):
            return state
        return StateFile.of_data(state) if isinstance(state, Mapping) else StateFile.read(Path(state))

    def subject(self, game: str | None, pad: str | None, ways: PadOptions) -> Subject:
        if game is not None and pad is None:
            return Subject(self._games, self._games.game(game), wanted=PadMode(**ways))
        if pad is None or game is not None:
            raise KsrError(msg.NO_SUBJECT, field="game")
        if not pad_id(title := tidy(pad)) or len(title) > _LONGEST_TITLE:
            raise KsrError(msg.BAD_TITLE(title=shortened(title), limit=_LONGEST_TITLE), field="pad")
        found = self._games.shelf.ids_for(title)  # A shelved game's plays stay together, however they were scored.
        loaded = self._games.game(found[0]) if len(found) == 1 else None
        return Subject(self._games, loaded, "" if loaded else title, PadMode(**ways), is_plain=True)

    def _subject_of(
        self, game: str | None, pad: str | None, state: State, ways: PadOptions
    ) -> tuple[Subject, StateFile]:
        """A file may name its game or pad itself."""
        named = () if game is None else self._games.shelf.ids_named(game)
        file = self._read_state(state)
        if pad is None and (named or not file.title):
            meant = games_for(self._games.shelf, named, file)
            return self.subject(meant[0] if len(meant) == 1 else game or file.text("game") or None, None, ways), file
        return self.subject(game, file.title if pad is None else pad, ways), file


def games_for(shelf: Shelf, named: Sequence[str], file: StateFile) -> tuple[str, ...]:
    """The games that are named, or else the file's own. The file also settles which of several is meant."""
    stated = file.text("game")
    try:
        ids = (shelf.ids_named if stated and not named else shelf.ids_for)(stated)
    except UnknownNameError as error:
        raise UnknownNameError(replace(error.faults[0], file=file.file, line=file.parts["game"].line)) from None
    return tuple([game for game in named if game in ids] or named or ids)
