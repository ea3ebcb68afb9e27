"""The final scoring at the prompts."""

from collections.abc import Callable

from ksr.cli.prompts.sheet import SheetPrompt, overview, summary
from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal
from ksr.errors import KsrError
from ksr.library.scoring.corrections import example, menu
from ksr.library.scoring.session import Scoring
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.render.answers import reply_view
from ksr.render.layout import ALERT, QUIET, TITLE, Unbroken, plain
from ksr.render.pad import result_view, show_result
from ksr.search.reply import Reply
from ksr.sheets.results import Result
from ksr.spelling import folded

_DONE = ("", "done", "ok", "fertig", "y", "yes", "j", "ja", *QUIT)
_LIST = ("edit", "aendern", "n", "no", "nein", *HELP)


class ScoringPrompt:
    def __init__(self, terminal: Terminal, scoring: Scoring, ask: Callable[[str], Reply]) -> None:
        """`ask` answers a rule question that is typed in between."""
        self._terminal, self._screen, self._scoring, self._ask = terminal, terminal.screen, scoring, ask

    def run(self, *, is_new: bool = True) -> None:
        """Score a game, go on with an unfinished scoring, or correct a saved one."""
        screen, scoring = self._screen, self._scoring
        try:
            if is_new:
                title = f"{scoring.game.card.full_title[screen.lang]} · {sheets.FINAL_SCORING[screen.lang]}"
                screen.say(plain(title, TITLE), msg.SCORE_INTRO, style=QUIET)
                self._offer_earlier()
            sheet = SheetPrompt(self._terminal, scoring.form, self._consult)
            result = self._complete(sheet)
            while self._correct(sheet):
                result = self._complete(sheet)
        except QuitError:
            return
        except EOFError:
            screen.say("")
            raise KsrError(msg.INPUT_ENDED) from None
        finally:
            self._take_leave()
        if screen.as_json:
            show_result(screen, result, id=scoring.play_id)

    def _offer_earlier(self) -> None:
        screen = self._screen
        for earlier in self._scoring.earlier():
            screen.say("", msg.RESUME(date=earlier.date), *overview(earlier.form, earlier.form.answered(), screen.lang))
            if self._terminal.confirm(msg.GO_ON, default=True):
                self._scoring.resume(earlier)
                return
            screen.say(Unbroken(plain(msg.SET_ASIDE(path=self._scoring.set_aside(earlier))[screen.lang], QUIET)))

    def _complete(self, sheet: SheetPrompt) -> Result:
        sheet.fill()
        screen, result = self._screen, self._scoring.result()
        screen.say("")
        if screen.as_json:  # A program gets one result, at the end.
            screen.say(*result_view(result, screen.lang, screen.width))
        else:
            show_result(screen, result)
        return result

    def _correct(self, sheet: SheetPrompt) -> bool:
        """Take one correction. False when the players are done."""
        screen, form = self._screen, self._scoring.form
        screen.say("", msg.CORRECT(example=example(form, screen.lang)), style=QUIET)
        while True:
            try:
                line = self._terminal.line("> ")
            except EOFError:
                screen.say("")
                return False
            if folded(line) in _DONE:
                return False
            if folded(line) in BACK:
                form.back()
                return True
            if folded(line) in _LIST:
                screen.say(*overview(form, menu(form), screen.lang), msg.PICK_ENTRY)
            elif not sheet.consulted(line) and self._change(sheet, line):
                return True

    def _change(self, sheet: SheetPrompt, line: str) -> bool:
        screen = self._screen
        try:
            correction = self._scoring.correct(line)
        except KsrError as error:
            if not sheet.consulted(line, was_refused=True):
                screen.say(error.faults[0].text, style=ALERT)
            return False
        if correction.changed:
            entry = summary(self._scoring.form, correction.changed, screen.lang).plain
            screen.say(msg.CHANGED(entry=entry, old=correction.old or "–"))
        elif correction.is_ambiguous:
            screen.say(msg.SEVERAL_FIT, style=ALERT)
        return True

    def _consult(self, question: str) -> None:
        """Among the prompts, because the one result of a scoring is its sheet."""
        self._screen.say(*reply_view(self._ask(question), [self._scoring.game.id], at_prompt=True))

    def _take_leave(self) -> None:
        scoring = self._scoring
        if scoring.unsaved:
            self._screen.say("", msg.RESCUE, Unbroken(plain(scoring.unsaved)))
        elif scoring.is_unfinished:
            self._screen.say("", msg.DRAFT_KEPT(game=scoring.game.id))
        elif scoring.play_id:
            self._screen.say(msg.SAVED(id=scoring.play_id), style=QUIET)
