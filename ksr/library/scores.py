"""Final scorings and calculators."""

from __future__ import annotations

import json
import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, TypedDict, Unpack

from ksr.errors import Fault, KsrError, UnknownNameError
from ksr.library.games import Games
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.library.records import NewRecord
    from ksr.library.scoring.form import Form
    from ksr.library.scoring.session import Scoring
    from ksr.library.scoring.subject import Subject
    from ksr.sheets.results import Result
    from ksr.sheets.state_file import StateFile

State = Mapping[str, object] | str | os.PathLike[str]
"""A table state: a mapping in the shape of the file, or the path of such a file."""


class PadOptions(TypedDict, total=False):
    """How a game on a plain pad is won. What is left out, or None, is as at the game's last play."""

    lowest: bool | None
    rounds: bool | None
    target: int | None
    max_rounds: int | None
    teams: bool | None
    coop: bool | None
    no_points: bool | None


class Occasion(TypedDict):
    date: str | None
    place: str | None
    comment: str | None


class SavedScore(NamedTuple):
    id: str
    result: Result
    records: tuple[NewRecord, ...]


class Scores(Games):
    """A final scoring is of a `game` on the shelf, or else on a plain `pad` with that title."""

    def score(
        self,
        game: str | None,
        state: State | StateFile,
        *,
        pad: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> Result:
        """The final scoring of a table state."""
        from ksr.sheets.results import calculate

        subject, file = self._subject_of(game, pad, state, ways)
        sheet = subject.sheet_for(file, self._language(lang))
        return calculate(subject.game, sheet, file.state(subject.game, sheet), self._language(lang))

    def save_score(
        self,
        game: str | None,
        state: State | StateFile,
        *,
        pad: str | None = None,
        date: str | None = None,
        place: str | None = None,
        comment: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> SavedScore:
        """Score a table state, and keep the play in the log."""
        from ksr.library.recording import Recording
        from ksr.messages import scoring as msg
        from ksr.sheets.results import calculate
        from ksr.sheets.state_text import state_text

        recording = Recording(self, date=date, place=place, comment=comment)
        subject, file = self._subject_of(game, pad, state, ways)
        sheet = subject.sheet_for(file, self._language(lang))
        table = file.state(subject.game, sheet)
        result_in = partial(calculate, subject.game, sheet, table)
        result = result_in(self._language(lang))
        recording.take_heading(file)
        alike = {name: known for name in table.people if (known := recording.known_name(name))}
        id = recording.save(state_text(subject.id, sheet, table), result_in, subject.game, sheet)
        for name, known in alike.items():
            if not recording.known_name(name):  # The log has not taken it for another spelling of the known one.
                command = shlex.join(["ksr", "history", "--player", name, "--merge-into", known])
                self.warn(msg.LIKE_KNOWN(name=name, known=known, command=command))
        return SavedScore(id, result, recording.records)

    def calc(self, game: str, sheet: str, state: State | StateFile, *, lang: Lang | None = None) -> Result:
        """One of the game's calculators applied to a table state."""
        from ksr.sheets.results import calculate

        loaded, file = self._game_of(game, state)
        chosen = loaded.sheet(sheet)
        return calculate(loaded, chosen, file.state(loaded, chosen), self._language(lang))

    def calc_words(self, game: str, sheet: str, words: Sequence[str], *, lang: Lang | None = None) -> Result:
        """The same from words such as `ruby=3` and `Anna.gold=7`."""
        from ksr.sheets.entering import state_from_words
        from ksr.sheets.results import calculate

        loaded = self.game(game)
        chosen = loaded.sheet(sheet)
        return calculate(loaded, chosen, state_from_words(chosen, words), self._language(lang))

    def template(
        self,
        game: str | None,
        sheet: str | None = None,
        *,
        pad: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> str:
        """A commented table-state file to fill in, for a calculator or else the final scoring."""
        from ksr.sheets.template import template_text

        subject, language = self._subject(game, pad, ways), self._language(lang)
        chosen = (
            subject.game.sheet(sheet) if sheet and subject.game else subject.blank_sheet(language, with_categories=True)
        )
        return template_text(subject.game, chosen, language)

    def scoring(
        self,
        game: str | None,
        *,
        pad: str | None = None,
        players: int | None = None,
        date: str | None = None,
        place: str | None = None,
        comment: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> Scoring:
        """A final scoring to enter step by step. `players` is how many there are, if that is known."""
        from ksr.library.recording import Recording
        from ksr.library.scoring.session import Scoring

        recording = Recording(self, date=date, place=place, comment=comment)
        return Scoring(self, self._subject(game, pad, ways), recording, self._language(lang), players)

    def calculator(self, game: str, sheet: str) -> Form:
        """A calculator to fill in step by step."""
        from ksr.library.scoring.form import Form

        loaded = self.game(game)
        return Form.calculator(loaded, loaded.sheet(sheet))

    def has_pad(self, title: str) -> bool:
        """Whether the log has plays of a game with that title that was not on the shelf."""
        from ksr.library.scoring.subject import Subject

        return any(play.is_by_title for play in Subject(self, None, title).plays)

    def unfinished(self, only: str | None = None) -> list[str]:
        """The games on the shelf that have an unfinished scoring, the newest first. `only` names one game."""
        from ksr.store.drafts import unfinished_games

        return [game for game in unfinished_games(self.home) if game in self.find(only or game)]

    def unfinished_pads(self, only: str | None = None) -> list[str]:
        """The titles of the plain pads that have one, for games that are not on the shelf."""
        from ksr.sheets.plain import pad_id

        return [title for _, title in self._unfinished() if title and pad_id(title) == pad_id(only or title)]

    def last_unfinished(self) -> tuple[str | None, str | None] | None:
        """The game, or else the pad's title, of the scoring that was left unfinished last."""
        return next(self._unfinished(), None)

    @staticmethod
    def read_state(state: State | StateFile) -> StateFile:
        """A table state, before it is held against a game."""
        from ksr.sheets.state_file import StateFile

        if isinstance(state, StateFile):
            return state
        if not isinstance(state, Mapping):
            return StateFile.read(Path(state))
        # Through the same reader as a file, so that the same values are refused.
        text = json.dumps(
            state, ensure_ascii=False, default=lambda other: dict(other) if isinstance(other, Mapping) else str(other)
        )
        return StateFile.parse(text, "<state>")

    @staticmethod
    def read_state_stream(stream: BinaryIO, name: str) -> StateFile:
        from ksr.files.reading import decode, read_stream
        from ksr.sheets.state_file import SIZE_LIMIT_MB, StateFile

        return StateFile.parse(decode(read_stream(stream, name, SIZE_LIMIT_MB), name), name)

    def games_for(self, named: Sequence[str], file: StateFile) -> tuple[str, ...]:
        """The games that are named, or else the file's own. The file also settles which of several is meant."""
        stated = file.text("game")
        if stated and not named:
            try:
                return self.named(stated)
            except UnknownNameError as error:
                raise UnknownNameError(Fault(error.faults[0].text, file.file, file.parts["game"].line)) from None
        return tuple(game for game in named if game in self.find(stated)) or tuple(named)

    def _unfinished(self) -> Iterator[tuple[str | None, str | None]]:
        from ksr.store import drafts

        for name in drafts.unfinished_games(self.home):
            if self.find(name):
                yield name, None
            elif name.startswith(drafts.PAD):
                with suppress(KsrError, IndexError):
                    yield None, self.read_state(drafts.unfinished(self.home, name)[0]).title

    def _correction(self, id: str, lang: Lang | None) -> Scoring:
        from ksr.library.recording import Recording
        from ksr.library.scoring.session import Scoring

        return Scoring.correcting(self, id, Recording(self), self._language(lang))

    def _subject(self, game: str | None, pad: str | None, ways: PadOptions) -> Subject:
        from ksr.games.pad_model import PadMode
        from ksr.library.scoring.subject import Subject
        from ksr.messages import scoring as msg

        if game is not None and pad is None:
            return Subject(self, self.game(game), wanted=PadMode(**ways))
        if pad is None or game is not None:
            raise KsrError(msg.NO_SUBJECT)
        return Subject.of_pad(self, pad, PadMode(**ways))

    def _subject_of(
        self, game: str | None, pad: str | None, state: State | StateFile, ways: PadOptions
    ) -> tuple[Subject, StateFile]:
        """A file may name its game or pad itself."""
        named = () if game is None else self.named(game)
        file = self.read_state(state)
        if pad is None and (named or not file.title):
            meant = self.games_for(named, file)
            return self._subject(meant[0] if len(meant) == 1 else game or file.text("game") or None, None, ways), file
        return self._subject(game, file.title if pad is None else pad, ways), file

    def _game_of(self, game: str, state: State | StateFile) -> tuple[Game, StateFile]:
        named = self.named(game)
        file = self.read_state(state)
        meant = self.games_for(named, file)
        return self.game(meant[0] if len(meant) == 1 else game), file
