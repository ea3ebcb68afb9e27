"""The questions of a sheet at the prompts."""

from collections.abc import Callable, Sequence

from rich.text import Text

from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal, mistyped
from ksr.errors import KsrError
from ksr.library.scoring.form import Form
from ksr.library.scoring.questions import PadQuestion, Values
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, joined, listed
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, plain
from ksr.spelling import folded, yes_or_no

Consult = Callable[[str], None]
"""Answers a rule question that was typed in place of a value."""


class SheetPrompt:
    def __init__(self, terminal: Terminal, form: Form, consult: Consult | None = None) -> None:
        self._terminal, self._screen, self._form, self._consult = terminal, terminal.screen, form, consult
        self._explained: set[object] = set()

    def fill(self) -> None:
        """Ask until nothing is missing."""
        previous = None
        while question := self._form.question:
            if (leaders := self._form.tied()) and self._first_time(leaders):
                self._screen.say("", msg.TIED(names=listed(leaders)), style=ALERT)
            # The same thing asked of the next player needs no heading.
            if not (previous and previous.label == question.label and previous != question):
                self._introduce(question)
            previous = question
            self._ask(question)

    def consulted(self, line: str, *, was_refused: bool = False) -> bool:
        """Answer the line if it is a rule question: it ends like one, or it is a sentence and was refused."""
        words = [word for word in line.split() if word.isalpha() and len(word) > 1 and yes_or_no(word) is None]
        is_sentence = was_refused and len(words) > 2 and not line[-1].isdigit()
        if self._consult is None or not (is_sentence or (line.endswith("?") and any(map(str.isalpha, line)))):
            return False
        self._screen.say("")
        try:
            self._consult(line)
        except KsrError as error:
            self._screen.report(error)
        return True

    def _ask(self, question: PadQuestion) -> None:
        """Read lines until one has moved the form on or back, or was a rule question."""
        screen, prompt = self._screen, self._prompt(question)
        while True:
            line = self._terminal.line(prompt)
            if folded(line) in QUIT and (len(line) > 1 or isinstance(question, Values)):
                raise QuitError
            if folded(line) in BACK:
                return self._form.back()
            if folded(line) in HELP:
                screen.say(joined([question.help, msg.CALC_INTRO]), style=QUIET)
                continue
            try:
                return None if self.consulted(line) else self._form.answer(line)
            except KsrError as error:
                if isinstance(question, Values) and self.consulted(line, was_refused=True):
                    return None
                meant = mistyped(line, ("back", "zurück", "quit", "beenden", "help", "hilfe"))
                screen.say(msg.MEANT_COMMAND(word=meant) if meant else error.faults[0].text, style=ALERT)

    def _prompt(self, question: PadQuestion) -> str:
        screen, pad = self._screen, self._form.pad
        offer = question.offer(pad, screen.lang)
        is_shared = isinstance(question, Values) and question.input.for_table and pad.state.players
        whose = sheets.TABLE[screen.lang] if is_shared else ", ".join(question.names)
        prompt = " ".join(filter(None, (whose, f"[Enter: {offer}]" if offer else "", "> ")))
        if len(prompt) <= screen.width * 0.6:
            return prompt
        screen.say(plain(prompt.removesuffix(" > ")))
        return "> "

    def _introduce(self, question: PadQuestion) -> None:
        screen = self._screen
        several = len(question.names) > 1 and self._first_time(msg.ONE_EACH)
        notes = joined([question.help, msg.ONE_EACH if several else ""])[screen.lang]
        screen.say("", plain(question.label[screen.lang], TITLE), *([plain(notes, QUIET)] if notes else []))

    def _first_time(self, remark: object) -> bool:
        is_new = remark not in self._explained
        self._explained.add(remark)
        return is_new


def overview(form: Form, questions: Sequence[PadQuestion], lang: Lang) -> View:
    return [Hanging(plain(f"{n:4}  ", ACCENT), summary(form, each, lang)) for n, each in enumerate(questions, 1)]


def summary(form: Form, question: PadQuestion, lang: Lang) -> Text:
    whose = question.names if len(question.names) < len(form.pad.state.players) else ()
    label = question.label[lang] + (f" ({', '.join(whose)})" if whose else "")
    return Text.assemble(plain(f"{label} = "), plain(question.entered(form.pad, lang) or "–", TITLE))
