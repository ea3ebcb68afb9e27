"""A final scoring, from the first name to the saved sheet."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ksr.errors import KsrError, StorageError
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.library.games import Games
from ksr.library.scoring.corrections import Correction, correct
from ksr.library.scoring.form import Form
from ksr.library.scoring.questions import Categories, Pad, PadQuestion, Players
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang
from ksr.sheets.plain import plain_pad
from ksr.sheets.results import Result
from ksr.sheets.state import TableState, input_of
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_text
from ksr.store import drafts
from ksr.store.history import History, Revision, SavedSheet


@dataclass(frozen=True, slots=True)
class Unfinished:
    """An earlier scoring of the game that can be taken up."""

    path: Path
    date: str
    corrects: Revision | None
    form: Form


class Scoring:
    """Every entry goes to a draft at once, and every complete state to the history."""

    def __init__(
        self, library: Games, game: Game, lang: Lang, players: int | None = None, saved: SavedSheet | None = None
    ) -> None:
        self.game, self.lang = game, lang
        self._library, self._players = library, players
        self._history, self._draft = History(library.home), drafts.Draft(library.home, game.id)
        self._date = saved.date if saved else time.strftime("%Y-%m-%d %H:%M")
        self._revision = saved.revision if saved else None
        self._blank = Pad(game.sheets.get(SCORE) or plain_pad([]), TableState())
        self.form = self._form(Pad(saved.sheet, saved.state) if saved else self._blank)
        self.has_result = False
        self.is_unfinished = False
        """Whether there are entries that the history does not have yet."""
        self.unsaved: str | None = None
        """The table state, if it could be written nowhere."""

    @property
    def question(self) -> PadQuestion | None:
        """What to answer next; None once the sheet is complete."""
        return self.form.question

    @property
    def play_id(self) -> str | None:
        return self._revision.id if self._revision else None

    def answer(self, line: str) -> None:
        self.form.answer(line)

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
            self._keep_sheet(self.form.pad)
        return result

    def earlier(self) -> Iterator[Unfinished]:
        """The game's unfinished scorings, newest first. One that cannot be read is set aside, with a warning."""
        for path in drafts.unfinished(self._library.home, self.game.id):
            try:
                file = StateFile.read(path)
                sheet = file.score_sheet(self.game) if file.categories() else self._blank.sheet
                form = self._form(Pad(sheet, file.state(self.game, sheet, draft=True)))
            except KsrError as error:
                self._library.warn(msg.BAD_DRAFT(path=drafts.set_aside(path), fault=error.faults[0].text))
                continue
            corrects = file.text("corrects")
            revision = Revision(*corrects.rpartition(" ")[::2]) if corrects else None
            yield Unfinished(path, file.text("date"), revision, form)

    def resume(self, earlier: Unfinished) -> None:
        self._draft.take_over(earlier.path)
        self.form, self._date, self.is_unfinished = earlier.form, earlier.date or self._date, True
        # A kill just after saving the sheet leaves its draft behind, which must not become a second sheet.
        self._revision = self._history.holding(self._sheet_text(self.form.pad)) or earlier.corrects

    def set_aside(self, earlier: Unfinished) -> Path:
        """Stop offering it. Gives the place where it is kept."""
        return drafts.set_aside(earlier.path)

    def _form(self, pad: Pad) -> Form:
        counts, names = self.game.card.players, self._history.last_names()
        offered = names if self._players in (None, len(names)) else ()
        opening: list[PadQuestion] = [Players(offered, several=not counts or counts[0] > 1)]
        if pad.sheet.pad:
            usual = self._history.last_categories(self.game.id)
            opening.append(Categories(usual or (sheets.POINTS[self.lang],)))
        return Form(self.game, pad, opening, self._keep_draft)

    def _keep_draft(self, pad: Pad) -> None:
        self.is_unfinished = True
        corrects = {"corrects": f"{self._revision.id} {self._revision.checksum}"} if self._revision else {}
        text = state_text(self.game.id, pad.sheet, pad.state, date=self._date, **corrects)
        try:
            self._draft.save(text)
        except StorageError as error:
            if self.unsaved is None:
                self._library.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            self.unsaved = text
        else:
            self.unsaved = None

    def _keep_sheet(self, pad: Pad) -> None:
        old = self._revision
        try:
            self._revision = self._history.save(self._sheet_text(pad), old)
        except KsrError as error:
            self._library.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            return
        self._draft.discard()
        self.is_unfinished, self.unsaved = False, None
        if old and old.id != self._revision.id:
            self._library.warn(msg.SAVED_BESIDE(old=old.id, new=self._revision.id))

    def _sheet_text(self, pad: Pad) -> str:
        """Without lists of an outdated length that nothing needed again: only a draft may hold those."""
        sheet, state = pad.sheet, pad.state
        outdated = [cell for cell, value in state.values.items() if state.misfit(input_of(sheet, cell), value)]
        return state_text(self.game.id, sheet, state.without(outdated), date=self._date)
