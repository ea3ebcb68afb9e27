"""A final scoring, from the first name to the saved play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import KsrError, StorageError
from ksr.games.pad_model import PadMode
from ksr.games.sheet_model import Sheet
from ksr.library.games import Games
from ksr.library.scoring.corrections import Correction, correct
from ksr.library.scoring.form import Form
from ksr.library.scoring.opening import Categories, Players, Teams, renamed
from ksr.library.scoring.questions import Pad, PadQuestion
from ksr.library.scoring.subject import Subject
from ksr.messages import log
from ksr.messages import scoring as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.results import Result, scored, title_of
from ksr.sheets.state import TableState, input_of
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts, state_text
from ksr.sheets.template import typed_subject
from ksr.store import drafts
from ksr.store.log.recording import Recording
from ksr.store.log.records import NewRecord


@dataclass(frozen=True, slots=True)
class Earlier:
    """An earlier scoring of the game that can be taken up."""

    path: Path
    file: StateFile
    form: Form

    @property
    def date(self) -> str:
        return self.file.text("date")


class Scoring:
    """Every entry goes to a draft at once, and every complete state to the play log."""

    def __init__(
        self,
        library: Games,
        subject: Subject,
        recording: Recording,
        lang: Lang,
        players: int | None = None,
        saved: Pad | None = None,
    ) -> None:
        self.game, self.lang = subject.game, lang
        self._library, self._subject, self._recording, self._players = library, subject, recording, players
        self._drafts = subject.id if subject.game else drafts.pad_folder(subject.id)
        self._draft = drafts.Draft(library.home, self._drafts)
        self._id = self._draft.path.stem
        self._respelled: set[str] = set()
        self.form = self._form(saved or Pad(subject.blank_sheet(lang), TableState()), is_over=bool(saved))
        self.has_result = self.was_saved = False
        self.is_unfinished = recording.is_outdated
        """Whether there are entries that the log does not have yet."""
        self.unsaved: str | None = None
        """The table state, if it could be written nowhere."""

    @classmethod
    def correcting(cls, library: Games, id: str, recording: Recording, lang: Lang) -> "Scoring":
        file = recording.correct(id)
        try:
            game = None if file.title else library.game(file.text("game"), supplements=recording.supplements)
            sheet = file.score_sheet(game)
            saved = Pad(sheet, file.state(game, sheet))
        except KsrError as error:
            raise KsrError(log.CANNOT_CORRECT(id=id), *error.faults) from None
        recording.check_sheet(sheet)
        return cls(library, Subject(library, game, file.title), recording, lang, saved=saved)

    @property
    def title(self) -> Phrase:
        return title_of(self.game, self.form.pad.sheet)

    @property
    def arguments(self) -> str:
        """What follows `ksr score` to come back to this scoring."""
        return typed_subject(self.game, self.form.pad.sheet)

    @property
    def question(self) -> PadQuestion | None:
        """What to answer next; None once the sheet is complete."""
        return self.form.question

    @property
    def play_id(self) -> str | None:
        return self._recording.id

    @property
    def records(self) -> tuple[NewRecord, ...]:
        """Those that the saved play has set."""
        return self._recording.records

    def known_names(self) -> tuple[str, ...]:
        return self._recording.known_names()

    def answer(self, line: str) -> dict[str, str]:
        """Answer the open question. Gives the typed names that were taken for known players, with their spelling.

        A spelling that is typed a second time is meant, and stays.
        """
        names_players, before = isinstance(self.question, Players | Teams), self.form.pad.state.people
        self.form.answer(line)
        people = self.form.pad.state.people
        taken = {name.casefold(): name for name in people}
        known = {}
        for typed in (name for name in people if names_players and name not in (*before, *self._respelled)):
            if (name := self._recording.known_name(typed)) and taken.setdefault(name.casefold(), typed) == typed:
                known[typed] = name
        if known:
            self._respelled |= set(known)
            self.form.change(renamed(self.form.pad, known))
            self.form.revisit(())
        return known

    def back(self) -> None:
        self.form.back()

    def correct(self, line: str) -> Correction:
        """Take a line such as `Ben cash 17`. It may open further questions."""
        return correct(self.form, line, self.lang)

    def result(self) -> Result:
        """Score the complete sheet, and save it."""
        result = self.form.result(self.lang)
        self.has_result = True
        if self.is_unfinished:
            self._keep_play(self.form)
        return result

    def earlier(self) -> Iterator[Earlier]:
        """The game's unfinished scorings, newest first. One that cannot be read is set aside, with a warning."""
        for path in drafts.unfinished(self._library.home, self._drafts):
            try:
                file = StateFile.read(path)
                sheet = self._sheet_of_draft(file)
                form = self._form(Pad(sheet, file.state(self.game, sheet, draft=True)))
            except KsrError as error:
                self._library.warn(msg.BAD_DRAFT(path=drafts.set_aside(path), fault=error.faults[0].text))
                continue
            yield Earlier(path, file, form)

    def resume(self, earlier: Earlier) -> None:
        self._draft.take_over(earlier.path)
        self.form, self.is_unfinished = earlier.form, True
        self._id = earlier.path.stem
        self._recording.take_heading(earlier.file)

    def set_aside(self, earlier: Earlier) -> Path:
        """Stop offering it. Gives the place where it is kept."""
        return drafts.set_aside(earlier.path)

    def _sheet_of_draft(self, file: StateFile) -> Sheet:
        """A draft keeps its mode, but an option that was forgotten counts if it changes none of the entries."""
        mode, wanted = file.mode(), self._subject.wanted
        late = PadMode(lowest=None if mode.no_points else wanted.lowest)
        if mode.rounds:
            late = replace(late, target=wanted.target, max_rounds=wanted.max_rounds)
        return file.pad_sheet(file.title, late) if file.is_plain else file.score_sheet(self.game)

    def _form(self, pad: Pad, *, is_over: bool = False) -> Form:
        sheet = pad.sheet
        in_teams = sheet.ranking and sheet.ranking.teams
        opening: list[PadQuestion] = [Teams(self._subject.usual_teams()) if in_teams else self._everyone()]
        if sheet.pad:
            opening.append(Categories(self._subject.usual_categories(self.lang)))
        return Form(self.game, pad, opening, self._keep_draft, is_over=is_over)

    def _everyone(self) -> PadQuestion:
        counts, names = self.game.card.players if self.game else None, self._recording.last_names()
        return Players(names if self._players in (None, len(names)) else (), several=not counts or counts[0] > 1)

    def _keep_draft(self, pad: Pad) -> None:
        self.is_unfinished = True
        text = state_text(self._subject.id, pad.sheet, pad.state, **self._recording.heading)
        try:
            self._draft.save(text)
        except StorageError as error:
            if self.unsaved is None:
                self._library.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            self.unsaved = text
        else:
            self.unsaved = None

    def _keep_play(self, form: Form) -> None:
        try:
            result = scored(self.game, form.pad.sheet, form.pad.state)
            self._recording.save(self._id, self._entries(form.pad), result, self.game, form.pad.sheet)
        except KsrError as error:
            self._library.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            return
        self._draft.discard()
        self.is_unfinished, self.unsaved, self.was_saved = False, None, True

    def _entries(self, pad: Pad) -> dict[str, object]:
        """Without lists of an outdated length that nothing needed again: only a draft may hold those."""
        sheet, state = pad.sheet, pad.state
        outdated = [c for c, value in state.values.items() if state.misfit(input_of(sheet, c), value, c.round)]
        return state_parts(self._subject.id, sheet, state.without(outdated))
