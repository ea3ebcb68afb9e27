"""The final scoring at the prompts."""

import shlex
from collections.abc import Callable

from ksr.cli.prompts.sheet import EDIT, SheetPrompt
from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal
from ksr.cli.views.layout import ALERT, QUIET, TITLE, Unbroken, plain
from ksr.cli.views.results import records_view, result_view, show_result
from ksr.documents.results import records_document
from ksr.errors import KsrError
from ksr.games.pad_model import PadMode
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined
from ksr.scoring.corrections import example, menu
from ksr.scoring.session import PlayChangedError, Scoring
from ksr.search.reply import Reply
from ksr.sheets.results import Result
from ksr.spelling import folded

_DONE = ("", "done", "ok", "fertig", "y", "yes", "j", "ja", *QUIT)
_LIST = (*EDIT, "n", "no", "nein", *HELP)


class ScoringPrompt:
    def __init__(self, terminal: Terminal, scoring: Scoring, ask: Callable[[str], Reply] | None) -> None:
        """`ask` answers a rule question that is typed in between."""
        self._terminal, self._screen, self._scoring, self._ask = terminal, terminal.screen, scoring, ask
        self._was_saved = False

    def run(self, *, is_new: bool = True) -> None:
        """Score a game, go on with an unfinished scoring, or correct a saved one."""
        screen, scoring = self._screen, self._scoring
        try:
            if is_new:
                title = joined([scoring.title, _mode(scoring.mode) or sheets.FINAL_SCORING], " · ")
                screen.say(plain(title[screen.lang], TITLE), msg.SCORE_INTRO, style=QUIET)
                self._offer_earlier()
            sheet = SheetPrompt(self._terminal, scoring, self._ask)
            while (result := self._complete(sheet)) and self._correct(sheet, result):
                pass
        except QuitError:
            return
        except EOFError:
            screen.say("")
            raise KsrError(msg.INPUT_ENDED) from None
        finally:
            self._take_leave()
        if screen.as_json and result:
            show_result(screen, result, id=scoring.play_id, **records_document(scoring.records))

    def _offer_earlier(self) -> None:
        screen, scoring = self._screen, self._scoring
        for id in scoring.earlier():
            try:
                scoring.resume(id)
            except KsrError as error:
                screen.warn(error.faults[0].phrase)
                continue
            sheet = SheetPrompt(self._terminal, scoring)
            screen.say("", msg.RESUME(date=scoring.date), *sheet.overview(sheet.dialogue.answered()))
            if self._terminal.confirm(msg.GO_ON, default=True):
                return
            self._set_aside()

    def _set_aside(self) -> None:
        self._screen.say(Unbroken(plain(msg.SET_ASIDE(path=self._scoring.set_aside())[self._screen.lang], QUIET)))

    def _complete(self, sheet: SheetPrompt) -> Result | None:
        """None if the play was changed elsewhere and is to stay as it is there."""
        sheet.fill()
        screen, scoring = self._screen, self._scoring
        self._was_saved |= scoring.is_unfinished
        try:
            result = scoring.result()
        except PlayChangedError as error:
            if not self._overwrites(error):
                self._set_aside()
                return None
            scoring.save(overwrite=True)
            result = scoring.preview()
        screen.say("")
        if screen.as_json:  # A program gets one result, at the end.
            screen.say(*result_view(result, screen.lang, screen.width))
        else:
            show_result(screen, result)
        if records := records_view(scoring.records, screen.lang):
            screen.say(*records)
        return result

    def _overwrites(self, error: PlayChangedError) -> bool:
        screen, theirs = self._screen, error.play.result if error.play else None
        screen.say("", error.faults[0].text, style=ALERT)
        for heading, result in ((msg.THEIR_VERSION, theirs), (msg.YOUR_VERSION, self._scoring.preview())):
            if result:
                screen.say("", plain(heading[screen.lang], TITLE), *result_view(result, screen.lang, screen.width)[1:])
        screen.say("")
        return self._terminal.confirm(msg.SAVE_YOURS, default=None)

    def _correct(self, sheet: SheetPrompt, result: Result) -> bool:
        """Take one correction. False when the players are done."""
        screen, form = self._screen, self._scoring
        hints = [msg.CORRECT(example=example(form)), msg.PLAY_ON if result.rounds else ""]
        screen.say("", joined([*hints, _tie_hint(form, result)]), style=QUIET)
        while True:
            try:
                line = self._terminal.line("> ")
            except EOFError:
                screen.say("")
                return False
            if folded(line) in _DONE:
                return False
            if folded(line) in BACK:
                sheet.dialogue.back()
                return True
            if folded(line) in _LIST:
                screen.say(*sheet.overview(menu(sheet.dialogue)), msg.PICK_ENTRY)
            elif not sheet.consulted(line) and sheet.corrected(line):
                return True

    def _take_leave(self) -> None:
        scoring = self._scoring
        scoring.close()
        if scoring.unsaved:
            self._screen.say("", msg.RESCUE, Unbroken(plain(scoring.text())))
        elif scoring.is_unfinished:
            named = scoring.game.id if scoring.game else f"--pad {shlex.quote(scoring.title.en)}"
            self._screen.say("", msg.DRAFT_KEPT(game=named))
        elif scoring.play_id:
            self._screen.say((msg.SAVED if self._was_saved else msg.UNCHANGED)(id=scoring.play_id), style=QUIET)


def _mode(mode: PadMode | None) -> Phrase:
    """How a plain pad is won, as that may be remembered from an earlier evening."""
    if mode is None:
        return BLANK
    parts = [
        (mode.lowest, msg.MODE_LOWEST),
        (mode.teams, msg.MODE_TEAMS),
        (mode.coop, msg.MODE_COOP),
        (mode.no_points, msg.NO_POINTS),
        (mode.rounds and not (mode.target or mode.max_rounds), msg.MODE_ROUNDS),
        (mode.max_rounds, msg.MODE_MAX_ROUNDS(count=mode.max_rounds)),
        (mode.target, msg.MODE_TARGET(target=mode.target)),
    ]
    return joined((text for applies, text in parts if applies), ", ")


def _tie_hint(form: Scoring, result: Result) -> Phrase | str:
    is_tie = len([team for team in result.teams if team.rank == 1] or result.winners) > 1 and result.outright is None
    return msg.BREAK_TIE(name=result.winners[0]) if is_tie and form.can_name_winners else ""
