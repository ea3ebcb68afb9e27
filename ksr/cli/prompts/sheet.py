"""The questions of a sheet at the prompts."""

import re
from collections.abc import Callable, Sequence

from rich.text import Text

from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal, mistyped
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, message, plain
from ksr.cli.views.pad import result_view, totals_view
from ksr.errors import KsrError
from ksr.library.scoring.corrections import correct, example, names_a_round
from ksr.library.scoring.form import Form
from ksr.library.scoring.questions import PadQuestion, Values
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Lang, Phrase, joined, listed
from ksr.spelling import folded

Consult = Callable[[str], None]
"""Answers a rule question that was typed in place of a value."""
EDIT = ("edit", "aendern")
_UNDO = ("undo", "rueckgaengig")

_OPENERS = re.compile(
    r"(how|what|when|where|which|who|why|do|does|can|may|must|is|are|should"
    r"|wie|wieviele?|was|wann|wo|wofuer|welche[rsn]?|wer|warum|darf|duerfen|kann|koennen|muss|muessen"
    r"|ist|sind|gibt|gilt|gelten|zaehl(t|en)|bekommt?|bring(t|en))-"
)
"""How a folded line begins that is a question even without its question mark."""


class SheetPrompt:
    def __init__(self, terminal: Terminal, form: Form, consult: Consult | None = None) -> None:
        self._terminal, self._screen, self._form, self._consult = terminal, terminal.screen, form, consult
        form.guesses |= terminal.is_typed
        self._explained: set[object] = set()
        self._rounds_shown: object = ()

    def fill(self) -> None:
        """Ask until nothing is missing."""
        form, previous = self._form, None
        while question := form.question:
            self._show_totals()
            if (leaders := form.tied()) and self._first_time(leaders):
                self._screen.say("", msg.TIED(names=listed(leaders)), style=ALERT)
            # The same thing asked of the next player needs no heading.
            if not (previous and form.label(previous) == form.label(question) and previous != question):
                self._introduce(question)
            previous = question
            self._ask(question)

    def consulted(self, line: str, *, was_refused: bool = False) -> bool:
        """Answer the line if it is a rule question. Without a question mark, only a refused sentence can be one."""
        has_mark = line.endswith("?") and bool(re.search(r"[^\W\d_]{3}", line))
        is_sentence = len(line.split()) > 2 and bool(_OPENERS.match(folded(line)))
        form = self._form
        if form.question in form.opening:  # Any text is a name here, and a category may end in `?`.
            is_question = is_sentence and (was_refused or (form.guesses and "," not in line))
        else:
            labels = (each.label[self._screen.lang].casefold() for each in form.pad.sheet.inputs)
            names_an_entry = form.question is None and line.casefold().endswith(tuple(labels))
            is_question = (has_mark and not names_an_entry) or (was_refused and is_sentence)
        if not is_question:
            return False
        if self._consult is None:
            return self._say_no_rules()
        self._screen.say("")
        try:
            self._consult(line)
        except KsrError as error:
            self._screen.report(error)
        return True

    def corrected(self, line: str) -> bool:
        """Take a correction, and say what it did or why it did nothing."""
        screen = self._screen
        try:
            correction = correct(self._form, line, screen.lang)
        except KsrError as error:
            if not self.consulted(line, was_refused=True):
                screen.say(self._refusal(line, error), style=ALERT)
            return False
        if correction.changed:
            entry = summary(self._form, correction.changed, screen.lang).plain
            screen.say(msg.CHANGED(entry=entry, old=correction.old or "–"))
        elif correction.is_ambiguous:
            screen.say(msg.SEVERAL_FIT, style=ALERT)
        elif correction.done:
            screen.say(correction.done)
        return True

    def read(self, question: PadQuestion, prompt: str) -> str:
        return self._terminal.line(prompt)

    def answer(self, line: str) -> None:
        self._form.answer(line)

    def _ask(self, question: PadQuestion) -> None:
        """Read lines until one has moved the form on or back, or has shown something else in between."""
        screen, form, prompt = self._screen, self._form, self._prompt(question)
        while True:
            line = self.read(question, prompt)
            in_rounds = isinstance(question, Values) and form.pad.state.rounds
            if folded(line) in QUIT and (len(line) > 1 or isinstance(question, Values)):
                raise QuitError
            if folded(line) in BACK:
                return form.back()
            if folded(line) in HELP:
                screen.say(joined([question.help, msg.CALC_INTRO, self._rounds_help(question)]), style=QUIET)
            elif in_rounds and folded(line) in EDIT:
                screen.say("", *result_view(form.so_far(screen.lang), screen.lang, screen.width), "")
                return screen.say(msg.CORRECT_ROUND(example=example(form, screen.lang)), style=QUIET)
            elif self.consulted(line):
                return None
            elif in_rounds and names_a_round(form, line):
                if self.corrected(line):
                    return None
            elif self._answered(question, line):
                return None

    def _answered(self, question: PadQuestion, line: str) -> bool:
        try:
            self.answer(line)
        except KsrError as error:
            if self.consulted(line, was_refused=True):
                return True
            words = (
                "back",
                "zurück",
                "quit",
                "beenden",
                "help",
                "hilfe",
                *(("done", "fertig") if question.round else ()),
            )
            meant = mistyped(line, set(words) - {line.lower()})
            self._screen.say(msg.MEANT_COMMAND(word=meant) if meant else self._refusal(line, error), style=ALERT)
            return False
        return True

    def _say_no_rules(self) -> bool:
        """A calculator has a game, but leaves its rules to other commands."""
        if self._form.game is None:
            self._screen.say(msg.NO_RULES, style=ALERT)
        return self._form.game is None

    def _refusal(self, line: str, error: KsrError) -> Phrase:
        if folded(line) in _UNDO:
            return msg.MEANT_COMMAND(word=Phrase("back", "zurück"))
        is_wordy = sum(word.isalpha() and len(word) > 2 for word in line.split()) > 3
        return joined([error.faults[0].text, msg.MEANT_QUESTION if is_wordy and self._consult else ""])

    def _prompt(self, question: PadQuestion) -> str:
        screen, pad = self._screen, self._form.pad
        offer = self._form.offer(question, screen.lang)
        is_shared = isinstance(question, Values) and question.input.for_table and pad.sheet.inputs_of(table=False)
        whose = sheets.TABLE[screen.lang] if is_shared else ", ".join(question.names)
        prompt = " ".join(filter(None, (whose, f"[Enter: {offer}]" if offer else "", "> ")))
        if len(prompt) <= screen.width * 0.6:
            return prompt
        screen.say(plain(prompt.removesuffix(" > ")))
        return "> "

    def _introduce(self, question: PadQuestion) -> None:
        """What a round's question says is not repeated in the later rounds."""
        screen, form = self._screen, self._form
        ending = form.ending() if question.round else None
        label = form.label(question, ending.count if ending else None)
        for_each = len(question.names) > 1 and not (isinstance(question, Values) and question.asks_who)
        one_each = msg.ONE_PER_TEAM if list(form.pad.state.teams) == list(question.names) else msg.ONE_EACH
        notes = [
            question.help if not question.round or self._first_time(question.label) else BLANK,
            one_each if for_each and self._first_time(msg.ONE_EACH) else BLANK,
        ]
        screen.say(
            "",
            plain(label[screen.lang], TITLE),
            *([plain(text, QUIET)] if (text := joined(notes)[screen.lang]) else []),
        )
        if question.round > 1 and self._first_time(msg.ROUNDS_HELP):
            screen.say(message(self._rounds_help(question)[screen.lang], QUIET))

    def _rounds_help(self, question: PadQuestion) -> Phrase:
        if not (question.round and self._form.pad.state.rounds):
            return BLANK
        return msg.ROUNDS_HELP(example=example(self._form, self._screen.lang))

    def _show_totals(self) -> None:
        """Whenever they have changed."""
        if self._form.pad.state.rounds:
            so_far = self._form.so_far(self._screen.lang)
            if so_far.rounds and so_far.rounds != self._rounds_shown:
                self._screen.say(*totals_view(so_far, self._screen.lang))
            self._rounds_shown = so_far.rounds

    def _first_time(self, remark: object) -> bool:
        is_new = remark not in self._explained
        self._explained.add(remark)
        return is_new


def overview(form: Form, questions: Sequence[PadQuestion], lang: Lang) -> View:
    return [Hanging(plain(f"{n:4}  ", ACCENT), summary(form, each, lang)) for n, each in enumerate(questions, 1)]


def summary(form: Form, question: PadQuestion, lang: Lang) -> Text:
    whose = question.names if len(question.names) < len(form.pad.state.players) else ()
    label = form.label(question)[lang] + (f" ({', '.join(whose)})" if whose else "")
    return Text.assemble(plain(f"{label} = "), plain(question.entered(form.pad, lang) or "–", TITLE))
