"""Filling in a sheet, one question at a time."""

from collections.abc import Callable, Sequence

from rich.text import Text

from ksr.dialogue.questions import Pad, Question, Values, questions_for
from ksr.dialogue.terminal import BACK, HELP, QUIT, QuitError, Terminal, mistyped
from ksr.errors import KsrError
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import joined, listed
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, plain
from ksr.sheets.calculation import Calculation, missing
from ksr.sheets.state import Cell, input_of
from ksr.spelling import folded


class Entry:
    """Asks `opening` (the players, say), and then whatever the sheet still needs."""

    def __init__(
        self, terminal: Terminal, pad: Pad, opening: Sequence[Question], changed: Callable[[Pad], None] = lambda _: None
    ) -> None:
        self.terminal, self.pad, self.opening = terminal, pad, opening
        self._changed = changed
        self._skipped: set[Cell] = set()
        self._explained: set[object] = set()
        self._previous: Question | None = None

    def fill(self, chosen: Sequence[Question] = ()) -> None:
        """Ask the chosen questions, and then until nothing is missing.

        After `back`, the later answers come up again, and Enter keeps them.
        """
        behind: list[Question] = []
        ahead = list(reversed(chosen))
        self._previous = None
        question = self._again(ahead, chosen) or self._next()
        while question:
            before = self.pad
            if self._ask(question):
                if question in self.opening and self.pad != before:
                    ahead.clear()  # Those questions were for other names. Go on with what is missing.
                behind.append(question)
                question = self._again(ahead, chosen) or self._next()
            elif previous := behind.pop() if behind else self._before(question):
                ahead.append(question)
                question = previous

    def answer(self, question: Question, line: str) -> None:
        pad = question.answered(self.pad, line)
        missing(pad.sheet, pad.state)  # A value that a formula fails on is a bad entry, not the end of the scoring.
        if isinstance(question, Values) and question.input.optional:
            self._skipped.update(question.cells)
        if pad != self.pad:
            self.pad = pad
            self._changed(pad)

    def answered(self) -> list[Question]:
        """The questions that have an answer, in the sheet's order."""
        state = self.pad.state
        done = [question for question in self.opening if question.entered(self.pad, "en")]
        for each in self.pad.sheet.inputs:
            done += questions_for(each, [cell for cell in state.cells(each) if self._is_answered(cell)])
        return done

    def overview(self, questions: Sequence[Question]) -> View:
        return [Hanging(plain(f"{n:4}  ", ACCENT), self.summary(question)) for n, question in enumerate(questions, 1)]

    def summary(self, question: Question) -> Text:
        lang = self.terminal.screen.lang
        whose = question.names if len(question.names) < len(self.pad.state.players) else ()
        label = question.label[lang] + (f" ({', '.join(whose)})" if whose else "")
        return Text.assemble(plain(f"{label} = "), plain(question.entered(self.pad, lang) or "–", TITLE))

    def _next(self) -> Question | None:
        sheet, state = self.pad.sheet, self.pad.state
        for question in self.opening:
            if not question.entered(self.pad, "en"):
                return question
        cells = missing(sheet, state)
        if not cells and not sheet.ranking:  # A calculator offers its optional inputs too.
            optional = (cell for each in sheet.inputs if each.optional for cell in state.cells(each))
            cells = [cell for cell in optional if not self._is_answered(cell)]
        if not cells:
            return None
        wanted = input_of(sheet, cells[0])
        self._announce_tie(cells)
        return questions_for(wanted, [cell for cell in cells if input_of(sheet, cell) is wanted])[0]

    def _announce_tie(self, cells: list[Cell]) -> None:
        calculation = Calculation(self.pad.sheet, self.pad.state)
        if not calculation.missing_for_rows and cells == calculation.missing_for_tie:
            leaders = tuple(name for name, rank in calculation.standing.ranks.items() if rank == 1)
            if self._first_time(leaders):
                self.terminal.screen.say("", msg.TIED(names=listed(leaders)), style=ALERT)

    def _is_answered(self, cell: Cell) -> bool:
        return cell in self.pad.state.values or cell in self._skipped

    def _again(self, ahead: list[Question], chosen: Sequence[Question]) -> Question | None:
        """Take the next question ahead. One that `back` passed over counts only as far as the sheet still needs it."""
        while ahead:
            question = ahead.pop()
            if question in chosen or not isinstance(question, Values):
                return question
            state = self.pad.state.without(question.cells)
            needed = question.cells if question.input.optional else missing(self.pad.sheet, state)
            if cells := tuple(cell for cell in question.cells if cell in needed and self._is_answered(cell)):
                return Values(question.input, cells)
        return None

    def _before(self, question: Question) -> Question | None:
        """The answer above this question on the sheet."""
        return next((each for each in reversed(self.answered()) if self._place(each) < self._place(question)), None)

    def _place(self, question: Question) -> tuple[int, int]:
        if not isinstance(question, Values):
            return -1, self.opening.index(question)
        wanted = question.input
        seat = self.pad.state.cells(wanted).index(question.cells[0]) if wanted.kind == "list" else 0
        return self.pad.sheet.inputs.index(wanted), seat

    def _ask(self, question: Question) -> bool:
        """Ask until the answer is good. False if it was `back`."""
        screen = self.terminal.screen
        offer = question.offer(self.pad, screen.lang)
        self._introduce(question)
        is_shared = isinstance(question, Values) and question.input.for_table and self.pad.state.players
        whose = sheets.TABLE[screen.lang] if is_shared else ", ".join(question.names)
        prompt = " ".join(filter(None, (whose, f"[Enter: {offer}]" if offer else "", "> ")))
        if len(prompt) > screen.width * 0.6:
            screen.say(plain(prompt.removesuffix(" > ")))
            prompt = "> "
        while True:
            line = self.terminal.line(prompt)
            if folded(line) in QUIT and (len(line) > 1 or isinstance(question, Values)):
                raise QuitError
            if folded(line) in BACK:
                return False
            if folded(line) in HELP:
                screen.say(joined([question.help, msg.CALC_INTRO]), style=QUIET)
                continue
            try:
                self.answer(question, line)
            except KsrError as error:
                meant = mistyped(line, ("back", "zurück", "quit", "beenden", "help", "hilfe"))
                screen.say(msg.MEANT_COMMAND(word=meant) if meant else error.faults[0].text, style=ALERT)
            else:
                return True

    def _introduce(self, question: Question) -> None:
        """The label and help, unless the same thing was just asked of another player."""
        previous, self._previous = self._previous, question
        if previous and previous.label == question.label and previous != question:
            return
        screen = self.terminal.screen
        several = len(question.names) > 1 and self._first_time(msg.ONE_EACH)
        notes = joined([question.help, msg.ONE_EACH if several else ""])[screen.lang]
        screen.say("", plain(question.label[screen.lang], TITLE), *([plain(notes, QUIET)] if notes else []))

    def _first_time(self, remark: object) -> bool:
        is_new = remark not in self._explained
        self._explained.add(remark)
        return is_new
