"""The final scoring at the prompts."""

from collections.abc import Callable

from ksr.cli.prompts.sheet import EDIT, Consult, SheetPrompt, overview
from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal, completing_names
from ksr.cli.views.answers import aside_view
from ksr.cli.views.layout import QUIET, TITLE, Unbroken, plain
from ksr.cli.views.pad import records_view, result_view, show_result
from ksr.documents.results import records_document
from ksr.errors import KsrError
from ksr.library.scoring.corrections import example, menu
from ksr.library.scoring.form import Form
from ksr.library.scoring.opening import Players, Teams
from ksr.library.scoring.questions import PadQuestion, Values
from ksr.library.scoring.session import Scoring
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined
from ksr.search.reply import Reply
from ksr.sheets.results import Result
from ksr.spelling import folded

_DONE = ("", "done", "ok", "fertig", "y", "yes", "j", "ja", *QUIT)
_LIST = (*EDIT, "n", "no", "nein", *HELP)


class _NamingPrompt(SheetPrompt):
    """It knows the players of earlier games."""

    def __init__(self, terminal: Terminal, scoring: Scoring, consult: Consult | None) -> None:
        super().__init__(terminal, scoring.form, consult)
        self._scoring = scoring

    def read(self, question: PadQuestion, prompt: str) -> str:
        is_opening = isinstance(question, Players | Teams)
        with completing_names(self._scoring.known_names if is_opening else lambda: self._form.pad.state.people):
            return super().read(question, prompt)

    def answer(self, line: str) -> None:
        if known := self._scoring.answer(line):
            pairs = joined((f"{typed} → {name}" for typed, name in known.items()), ", ")
            self._screen.say(msg.KNOWN_PLAYERS(names=pairs), style=QUIET)


class ScoringPrompt:
    def __init__(self, terminal: Terminal, scoring: Scoring, ask: Callable[[str], Reply] | None) -> None:
        """`ask` answers a rule question that is typed in between."""
        self._terminal, self._screen, self._scoring, self._ask = terminal, terminal.screen, scoring, ask

    def run(self, *, is_new: bool = True) -> None:
        """Score a game, go on with an unfinished scoring, or correct a saved one."""
        screen, scoring = self._screen, self._scoring
        try:
            if is_new:
                title = joined([scoring.title, _mode(scoring.form) or sheets.FINAL_SCORING], " · ")
                screen.say(plain(title[screen.lang], TITLE), msg.SCORE_INTRO, style=QUIET)
                self._offer_earlier()
            sheet = _NamingPrompt(self._terminal, scoring, self._consult if self._ask else None)
            result = self._complete(sheet)
            while self._correct(sheet, result):
                result = self._complete(sheet)
        except QuitError:
            return
        except EOFError:
            screen.say("")
            raise KsrError(msg.INPUT_ENDED) from None
        finally:
            self._take_leave()
        if screen.as_json:
            show_result(screen, result, id=scoring.play_id, **records_document(scoring.records))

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
        if records := records_view(self._scoring.records, screen.lang):
            screen.say(*records)
        return result

    def _correct(self, sheet: SheetPrompt, result: Result) -> bool:
        """Take one correction. False when the players are done."""
        screen, form = self._screen, self._scoring.form
        hints = [msg.CORRECT(example=example(form, screen.lang)), msg.PLAY_ON if result.rounds else ""]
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
                form.back()
                return True
            if folded(line) in _LIST:
                screen.say(*overview(form, menu(form), screen.lang), msg.PICK_ENTRY)
            elif not sheet.consulted(line) and sheet.corrected(line):
                return True

    def _consult(self, question: str) -> None:
        """Among the prompts, because the one result of a scoring is its sheet."""
        if self._ask and self._scoring.game:
            self._screen.say(*aside_view(self._ask(question)))

    def _take_leave(self) -> None:
        scoring = self._scoring
        if scoring.unsaved:
            self._screen.say("", msg.RESCUE, Unbroken(plain(scoring.unsaved)))
        elif scoring.is_unfinished:
            self._screen.say("", msg.DRAFT_KEPT(game=scoring.arguments))
        elif scoring.play_id:
            self._screen.say((msg.SAVED if scoring.was_saved else msg.UNCHANGED)(id=scoring.play_id), style=QUIET)


def _mode(form: Form) -> Phrase:
    """How a plain pad is won, as that may be remembered from an earlier evening."""
    if (pad := form.pad.sheet.pad) is None:
        return BLANK
    mode = pad.mode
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


def _tie_hint(form: Form, result: Result) -> Phrase | str:
    is_tie = len([team for team in result.teams if team.rank == 1] or result.winners) > 1 and result.outright is None
    takes_winner = form.pad.sheet.pad and any(isinstance(each, Values) and each.asks_who for each in menu(form))
    return msg.BREAK_TIE(name=result.winners[0]) if is_tie and takes_winner else ""
