"""A final scoring, from the first name to the saved play."""

import weakref
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from ksr.errors import Fault, KsrError, StorageError
from ksr.files.dumping import dump
from ksr.games.pad_model import PadMode
from ksr.games.sheet_model import Sheet
from ksr.messages import log
from ksr.messages import scoring as msg
from ksr.phrases import Lang
from ksr.scoring.corrections import Correction, correct
from ksr.scoring.dialogue import Dialogue
from ksr.scoring.form import Form
from ksr.scoring.questions import Prompt
from ksr.scoring.subject import Subject
from ksr.sheets.calculation import Calculation
from ksr.sheets.results import Result
from ksr.sheets.state import input_of
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts
from ksr.store import drafts
from ksr.store.log.recording import PlayChangedError as PlayChangedError
from ksr.store.log.records import NewRecord


class Scoring(Form):
    """A form whose every change is in its draft before the call returns, and which is saved as one play."""

    def __init__(self, subject: Subject, lang: Lang, players: int | None = None, **heading: str | None) -> None:
        """`heading` is the date, place and comment, and `players` their number, as far as they are known."""
        subject.check()
        self._subject, self._heading = subject, heading
        self._recording = subject.recording(**heading)
        self._draft = drafts.Draft(subject.games.home, subject.drafts)
        super().__init__(subject.game, subject.blank_sheet(lang), lang)
        last = self._recording.last_names()
        self.usual_players = last if players in (None, len(last)) else ()
        self.usual_teams, self.usual_categories = subject.usual_teams(), subject.usual_categories(lang)
        self.is_unfinished = self.has_result = False
        """Whether there are entries that the log does not have yet, and whether `result` or `save` has given one."""
        self.unsaved: Fault | None = None
        """Why the last change is not on disk, if it is not."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @classmethod
    def correcting(cls, subject: Subject, id: str, lang: Lang) -> "Scoring":
        """One that changes a saved play."""
        recording = subject.recording()
        file = recording.correct(id)
        try:
            game = None if file.title else subject.games.game(file.text("game"), supplements=recording.supplements)
            scoring = cls(replace(subject, game=game, title=file.title), lang)
            if (sheet := file.score_sheet(game)).pad and recording.had_sheet:
                raise KsrError(msg.SHEET_GONE)
            scoring._begin(sheet, file.state(game, sheet), is_over=True)
        except KsrError as error:
            raise KsrError(log.CANNOT_CORRECT(id=id), *error.faults) from None
        recording.check_sheet(sheet)
        scoring._recording, scoring.is_unfinished = recording, recording.is_outdated
        return scoring

    @property
    def id(self) -> str:
        """It stays the same when the scoring is resumed."""
        return self._draft.id

    @property
    def date(self) -> str:
        return self._recording.heading.get("date", "")

    @property
    def play_id(self) -> str | None:
        return self._recording.id

    @property
    def records(self) -> tuple[NewRecord, ...]:
        """Those that the saved play has set."""
        return self._recording.records

    @property
    def question(self) -> Prompt | None:
        """What to answer next; None once the sheet is complete."""
        with self.lock:
            return self._dialogue.question

    def answer(self, line: str) -> dict[str, str]:
        """Answer the open question. Gives the typed names that were taken for known players, with their spelling."""
        with self.lock:
            return self._dialogue.answer(line)

    def correct(self, line: str) -> Correction:
        """Take a line such as `Ben cash 17`. It may open further questions."""
        with self.lock:
            return correct(self._dialogue, line)

    def back(self) -> None:
        with self.lock:
            self._dialogue.back()

    def known_names(self) -> tuple[str, ...]:
        with self.lock:
            return self._recording.known_names()

    def known_name(self, typed: str) -> str | None:
        """The known player who is probably meant, such as Jürgen for `Juergen`."""
        with self.lock:
            return self._recording.known_name(typed)

    def save(self, *, overwrite: bool = False) -> str:
        """Keep the play, and give its id. However often this is called, it is one play.

        If someone else has corrected or deleted that play meanwhile, this is a ConflictError, unless `overwrite`.
        """
        with self.lock:
            result, sheet, state = self._scored(), self.sheet, self.state
            self.has_result = True
            if self.is_unfinished or self.play_id is None:
                # Only a draft may hold lists of an outdated length that nothing needed again.
                outdated = [c for c, value in state.values.items() if state.misfit(input_of(sheet, c), value, c.round)]
                entries = state_parts(self._subject.id, sheet, state.without(outdated))
                self._recording.save(self.id, entries, result, self.game, sheet, overwrite=overwrite)
                self._draft.discard()
                self.is_unfinished, self.unsaved, self.revision = False, None, self.revision + 1
            return str(self.play_id)

    def result(self) -> Result:
        """Score the complete sheet, and save it. A disk that fails gives only a warning."""
        with self.lock:
            try:
                self.save()
            except StorageError as error:
                self._subject.games.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            return self.preview()

    def text(self) -> str:
        """Everything entered, as a table-state file."""
        with self.lock:
            return dump(state_parts(self._subject.id, self.sheet, self.state, **self._recording.heading))

    def earlier(self) -> tuple[str, ...]:
        """The ids of the game's unfinished scorings that nobody is using, the newest first."""
        return tuple(path.stem for path in drafts.unfinished(self._subject.games.home, self._subject.drafts))

    def resume(self, id: str) -> None:
        """Become that unfinished scoring. One that is damaged is set aside, and the error says where.

        One for a sheet that is only out of use stays, to be taken up when the game has a sheet again.
        """
        with self.lock:
            subject, recording = self._subject, self._subject.recording(**self._heading)
            draft = drafts.Draft.taken(subject.games.home, subject.drafts, id)
            try:
                file = StateFile.parse(draft.text(), str(draft.path))
                recording.take_heading(file)
                game = subject.game
                if game and recording.id:  # A correction is scored with the supplements of its evening.
                    game = subject.games.game(game.id, supplements=recording.supplements)
                sheet = self._sheet_of_draft(file, replace(subject, game=game))
                self._begin(sheet, file.state(game, sheet, draft=True))
            except KsrError as error:
                if error.faults[0].code == "for-lapsed-sheet":
                    draft.release()
                    raise KsrError(msg.DRAFT_WAITS(path=draft.path)) from None
                raise KsrError(msg.BAD_DRAFT(path=draft.set_aside(), fault=error.faults[0].text)) from None
            self.close()
            self.game, self._draft, self._recording, self.is_unfinished = game, draft, recording, True

    def set_aside(self) -> Path:
        """Give up what was entered, and begin anew. Gives the place where it is kept."""
        with self.lock:
            subject, path = self._subject, self._draft.set_aside()
            self._recording = subject.recording(**self._heading)
            self._draft, self.game = drafts.Draft(subject.games.home, subject.drafts), subject.game
            self.is_unfinished, self.unsaved = False, None
            self._begin(subject.blank_sheet(self.lang))
            return path

    def close(self) -> None:
        """Let others take up the draft, as they also can once the program has ended."""
        with self.lock:
            self._draft.release()

    @cached_property
    def _dialogue(self) -> Dialogue:
        return Dialogue(weakref.proxy(self))  # A scoring that is dropped lets go of its draft at once.

    @staticmethod
    def _sheet_of_draft(file: StateFile, subject: Subject) -> Sheet:
        """A draft keeps its mode, but an option that was forgotten counts if it changes none of the entries."""
        mode, wanted = file.mode(), subject.wanted
        late = PadMode(lowest=None if mode.no_points else wanted.lowest)
        if mode.rounds:
            late = replace(late, target=wanted.target, max_rounds=wanted.max_rounds)
        if file.is_plain:
            return file.pad_sheet(file.title, late)
        if (sheet := file.score_sheet(subject.game)).pad and "categories" not in file.parts:
            raise KsrError(msg.SHEET_GONE)
        return sheet

    def _keep(self, now: Calculation) -> None:
        self._draft.hold()
        super()._keep(now)
        self.is_unfinished = True
        try:
            self._draft.save(self.text())
        except StorageError as error:
            if self.unsaved is None:
                self._subject.games.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            self.unsaved = error.faults[0]
        else:
            self.unsaved = None
