"""The final scoring at the prompts, from the first name to the saved sheet."""

import time

from ksr.dialogue.corrections import correct
from ksr.dialogue.entry import Entry
from ksr.dialogue.questions import Categories, Pad, Players, Question
from ksr.dialogue.terminal import QuitError, Terminal
from ksr.errors import KsrError, StorageError
from ksr.files.paths import Home
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.render.layout import QUIET, TITLE, Unbroken, plain
from ksr.render.pad import result_view, show_result
from ksr.sheets.plain import plain_pad
from ksr.sheets.results import Result, calculate
from ksr.sheets.state import TableState, input_of
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_text
from ksr.store.drafts import Draft, set_aside, unfinished
from ksr.store.history import History, Revision, SavedSheet


class Scoring:
    """Every entry goes to a draft at once, and every complete state to the history."""

    def __init__(self, terminal: Terminal, home: Home, game: Game, players: int | None = None) -> None:
        """`players` is how many there are, if that is known."""
        self._players = players
        self._terminal, self._screen, self._home, self._game = terminal, terminal.screen, home, game
        self._history, self._draft = History(home), Draft(home, game.id)
        self._date = time.strftime("%Y-%m-%d %H:%M")
        self._revision: Revision | None = None
        self._unfinished = False
        self._unsaved: str | None = None
        self.has_result = False

    def run(self) -> None:
        """Score a game, or go on with an unfinished scoring."""
        title = f"{self._game.card.full_title[self._screen.lang]} · {sheets.FINAL_SCORING[self._screen.lang]}"
        self._screen.say(plain(title, TITLE), msg.SCORE_INTRO, style=QUIET)
        self._converse(None)

    def edit(self, saved: SavedSheet) -> None:
        self._date, self._revision = saved.date, saved.revision
        self._converse(Pad(saved.sheet, saved.state))

    def _converse(self, pad: Pad | None) -> None:
        try:
            entry = self._entry(pad or self._resumed() or self._blank())
            entry.fill()
            result = self._result(entry.pad)
            while correct(entry):
                result = self._result(entry.pad)
        except QuitError:
            return
        except EOFError:
            self._screen.say("")
            raise KsrError(msg.INPUT_ENDED) from None
        finally:
            self._take_leave()
        if self._screen.as_json:
            show_result(self._screen, result, id=self._revision.id if self._revision else None)

    def _blank(self) -> Pad:
        return Pad(self._game.sheets.get(SCORE) or plain_pad([]), TableState())

    def _entry(self, pad: Pad) -> Entry:
        counts, names = self._game.card.players, self._history.last_names()
        offered = names if self._players in (None, len(names)) else ()
        opening: list[Question] = [Players(offered, several=not counts or counts[0] > 1)]
        if pad.sheet.file is None:
            usual = self._history.last_categories(self._game.id)
            opening.append(Categories(usual or (sheets.POINTS[self._screen.lang],)))
        return Entry(self._terminal, pad, opening, self._keep_draft)

    def _resumed(self) -> Pad | None:
        for path in unfinished(self._home, self._game.id):
            try:
                file = StateFile.read(path)
                sheet = file.score_sheet(self._game) if file.categories() else self._blank().sheet
                pad = Pad(sheet, file.state(self._game, sheet, draft=True))
            except KsrError as error:
                self._screen.warn(msg.BAD_DRAFT(path=set_aside(path), fault=error.faults[0].text))
                continue
            entry = self._entry(pad)
            self._screen.say("", msg.RESUME(date=file.text("date")), *entry.overview(entry.answered()))
            if not self._terminal.confirm(msg.GO_ON, default=True):
                self._screen.say(Unbroken(plain(msg.SET_ASIDE(path=set_aside(path))[self._screen.lang], QUIET)))
                continue
            self._draft.take_over(path)
            self._date, self._unfinished = file.text("date") or self._date, True
            corrects = file.text("corrects")
            # A kill just after saving the sheet leaves its draft behind, which must not become a second sheet.
            self._revision = self._history.holding(self._sheet_text(pad)) or (
                Revision(*corrects.rpartition(" ")[::2]) if corrects else None
            )
            return pad
        return None

    def _keep_draft(self, pad: Pad) -> None:
        self._unfinished = True
        corrects = {"corrects": f"{self._revision.id} {self._revision.checksum}"} if self._revision else {}
        text = state_text(self._game.id, pad.sheet, pad.state, date=self._date, **corrects)
        try:
            self._draft.save(text)
        except StorageError as error:
            if self._unsaved is None:
                self._screen.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            self._unsaved = text
        else:
            self._unsaved = None

    def _result(self, pad: Pad) -> Result:
        screen = self._screen
        result = calculate(self._game, pad.sheet, pad.state, screen.lang)
        self.has_result = True
        if self._unfinished:
            self._keep_sheet(pad)
        screen.say("")
        if screen.as_json:  # A program gets one result, at the end.
            screen.say(*result_view(result, screen.lang, screen.width))
        else:
            show_result(screen, result)
        return result

    def _keep_sheet(self, pad: Pad) -> None:
        old = self._revision
        try:
            self._revision = self._history.save(self._sheet_text(pad), old)
        except KsrError as error:
            self._screen.warn(msg.NOT_SAVED(fault=error.faults[0].phrase))
            return
        self._draft.discard()
        self._unfinished, self._unsaved = False, None
        if old and old.id != self._revision.id:
            self._screen.warn(msg.SAVED_BESIDE(old=old.id, new=self._revision.id))

    def _sheet_text(self, pad: Pad) -> str:
        """Without lists of an outdated length that nothing needed again: only a draft may hold those."""
        sheet, state = pad.sheet, pad.state
        outdated = [cell for cell, value in state.values.items() if state.misfit(input_of(sheet, cell), value)]
        return state_text(self._game.id, sheet, state.without(outdated), date=self._date)

    def _take_leave(self) -> None:
        if self._unsaved:
            self._screen.say("", msg.RESCUE, Unbroken(plain(self._unsaved)))
        elif self._unfinished:
            self._screen.say("", msg.DRAFT_KEPT(game=self._game.id))
        elif self._revision:
            self._screen.say(msg.SAVED(id=self._revision.id), style=QUIET)
