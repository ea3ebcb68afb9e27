"""The questions of a sheet at the prompts."""

import re
from collections.abc import Callable, Sequence

from rich.text import Text

from ksr.cli.prompts.terminal import BACK, HELP, QUIT, QuitError, Terminal, completing_names, mistyped
from ksr.cli.views.answers import aside_view
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, message, plain
from ksr.cli.views.results import result_view, totals_view
from ksr.errors import KsrError
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import BLANK, Phrase, joined, listed
from ksr.scoring.corrections import correct, example, names_a_round
from ksr.scoring.dialogue import Dialogue
from ksr.scoring.form import Form
from ksr.scoring.questions import Prompt
from ksr.search.reply import Reply
from ksr.spelling import folded

EDIT = ("edit", "aendern")
_COMMANDS = ("back", "zurück", "quit", "beenden", "help", "hilfe")
_UNDO = ("undo", "rueckgaengig")

_OPENERS = re.compile(
    r"(how|what|when|where|which|who|why|do|does|can|may|must|is|are|should"
    r"|wie|wieviele?|was|wann|wo|wofuer|welche[rsn]?|wer|warum|darf|duerfen|kann|koennen|muss|muessen"
    r"|ist|sind|gibt|gilt|gelten|zaehl(t|en)|bekommt?|bring(t|en))-"
)
"""How a folded line begins that is a question even without its question mark."""


class SheetPrompt:
    def __init__(self, terminal: Terminal, form: Form, consult: Callable[[str], Reply] | None = None) -> None:
        """`consult` answers a rule question that is typed in place of a value."""
        self._terminal, self._screen, self._form, self._consult = terminal, terminal.screen, form, consult
        self.dialogue = Dialogue(form)
        self._explained: set[object] = set()
        self._rounds_shown: object = ()

    def fill(self) -> None:
        """Ask until nothing is missing."""
        dialogue, previous = self.dialogue, None
        while question := dialogue.question:
            self._show_totals()
            if question.cells and not question.round and (leaders := self._form.tied) and self._first_time(leaders):
                self._screen.say("", msg.TIED(names=listed(leaders)), style=ALERT)
                self._screen.say(
                    *(plain(msg.OWN_TIE_RULE(text=each)[self._screen.lang]) for each in self._form.tie_rules)
                )
            # The same thing asked of the next player needs no heading.
            if not (previous and dialogue.label(previous) == dialogue.label(question) and previous != question):
                self._introduce(question)
            previous = question
            self._ask(question)

    def consulted(self, line: str, *, was_refused: bool = False) -> bool:
        """Answer the line if it is a rule question. Without a question mark, only a refused sentence can be one."""
        has_mark = line.endswith("?") and bool(re.search(r"[^\W\d_]{3}", line))
        is_sentence = len(line.split()) > 2 and bool(_OPENERS.match(folded(line)))
        question = self.dialogue.question
        if question and not question.cells:  # Any text is a name here, and a category may end in `?`.
            is_question = is_sentence and (was_refused or "," not in line)
        else:
            labels = (each.label[self._screen.lang].casefold() for each in self._form.fields())
            names_an_entry = question is None and line.casefold().endswith(tuple(labels))
            is_question = (has_mark and not names_an_entry) or (was_refused and is_sentence)
        if not is_question:
            return False
        if self._consult is None:  # A calculator has a game, but leaves its rules to other commands.
            if self._form.game is None:
                self._screen.say(msg.NO_RULES, style=ALERT)
            return self._form.game is None
        self._screen.say("")
        try:
            self._screen.say(*aside_view(self._consult(line)))  # The one result of a scoring is its sheet.
        except KsrError as error:
            self._screen.report(error)
        return True

    def corrected(self, line: str) -> bool:
        """Take a correction, and say what it did or why it did nothing."""
        screen = self._screen
        try:
            correction = correct(self.dialogue, line)
        except KsrError as error:
            if not self.consulted(line, was_refused=True):
                screen.say(self._refusal(line, error), style=ALERT)
            return False
        if correction.changed:
            entry = self._summary(correction.changed).plain
            screen.say(msg.CHANGED(entry=entry, old=correction.old or "–"))
        elif correction.is_ambiguous:
            screen.say(msg.SEVERAL_FIT, style=ALERT)
        elif correction.done:
            screen.say(correction.done)
        return True

    def overview(self, questions: Sequence[Prompt]) -> View:
        return [Hanging(plain(f"{n:4}  ", ACCENT), self._summary(each)) for n, each in enumerate(questions, 1)]

    def _summary(self, question: Prompt) -> Text:
        whose = question.names if len(question.names) < len(self._form.players) else ()
        label = self.dialogue.label(question)[self._screen.lang] + (f" ({', '.join(whose)})" if whose else "")
        return Text.assemble(plain(f"{label} = "), plain(self.dialogue.entered(question) or "–", TITLE))

    def _ask(self, question: Prompt) -> None:
        """Read lines until one has moved the form on or back, or has shown something else in between."""
        screen, form, prompt = self._screen, self._form, self._prompt(question)
        while True:
            with completing_names((lambda: form.people) if question.cells else form.known_names):
                line = self._terminal.line(prompt)
            in_rounds = question.cells and form.rounds
            if folded(line) in QUIT and (len(line) > 1 or question.cells):
                raise QuitError
            if folded(line) in BACK:
                return self.dialogue.back()
            if folded(line) in HELP:
                screen.say(joined([question.help, msg.CALC_INTRO, self._rounds_help(question)]), style=QUIET)
            elif in_rounds and folded(line) in EDIT:
                screen.say("", *result_view(form.so_far(screen.lang), screen.lang, screen.width), "")
                return screen.say(msg.CORRECT_ROUND(example=example(form)), style=QUIET)
            elif self.consulted(line):
                return None
            elif in_rounds and names_a_round(form, line):
                if self.corrected(line):
                    return None
            elif self._answered(question, line):
                return None

    def _answered(self, question: Prompt, line: str) -> bool:
        try:
            known = self.dialogue.answer(line)
        except KsrError as error:
            if self.consulted(line, was_refused=True):
                return True
            words = (*_COMMANDS, *(("done", "fertig") if question.round else ()))
            meant = mistyped(line, set(words) - {line.lower()})
            self._screen.say(msg.MEANT_COMMAND(word=meant) if meant else self._refusal(line, error), style=ALERT)
            return False
        if known:
            pairs = joined((f"{typed} → {name}" for typed, name in known.items()), ", ")
            self._screen.say(msg.KNOWN_PLAYERS(names=pairs), style=QUIET)
        return True

    def _refusal(self, line: str, error: KsrError) -> Phrase:
        if folded(line) in _UNDO:
            return msg.MEANT_COMMAND(word=Phrase("back", "zurück"))
        is_wordy = sum(word.isalpha() and len(word) > 2 for word in line.split()) > 3
        return joined([error.faults[0].text, msg.MEANT_QUESTION if is_wordy and self._consult else ""])

    def _prompt(self, question: Prompt) -> str:
        screen, offer = self._screen, self.dialogue.offer(question)
        is_shared = question.cells and question.cells[0].player is None and self._form.has_own_cells
        whose = sheets.TABLE[screen.lang] if is_shared else ", ".join(question.names)
        prompt = " ".join(filter(None, (whose, f"[Enter: {offer}]" if offer else "", "> ")))
        if len(prompt) <= screen.width * 0.6:
            return prompt
        screen.say(plain(prompt.removesuffix(" > ")))
        return "> "

    def _introduce(self, question: Prompt) -> None:
        """What a round's question says is not repeated in the later rounds."""
        screen, form = self._screen, self._form
        label = self.dialogue.label(question, form.round_count if question.round else None)
        for_each = len(question.names) > 1 and not question.asks_who
        one_each = msg.ONE_PER_TEAM if tuple(form.teams) == question.names else msg.ONE_EACH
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

    def _rounds_help(self, question: Prompt) -> Phrase:
        if not (question.round and self._form.rounds):
            return BLANK
        return msg.ROUNDS_HELP(example=example(self._form))

    def _show_totals(self) -> None:
        """Whenever they have changed."""
        if self._form.rounds:
            so_far = self._form.so_far(self._screen.lang)
            if so_far.rounds and so_far.rounds != self._rounds_shown:
                self._screen.say(*totals_view(so_far, self._screen.lang))
            self._rounds_shown = so_far.rounds

    def _first_time(self, remark: object) -> bool:
        is_new = remark not in self._explained
        self._explained.add(remark)
        return is_new
