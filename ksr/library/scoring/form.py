"""Filling in a sheet, one question at a time."""

from collections.abc import Callable, Sequence

from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.library.scoring.questions import Pad, PadQuestion, Players, Values, questions_for
from ksr.messages import scoring as msg
from ksr.phrases import Lang
from ksr.sheets.calculation import Calculation, missing
from ksr.sheets.results import Result, calculate
from ksr.sheets.state import UNNAMED, Cell, TableState, input_of


class Form:
    """Asks `opening` (the players, say), and then whatever the sheet still needs."""

    def __init__(
        self, game: Game, pad: Pad, opening: Sequence[PadQuestion], changed: Callable[[Pad], None] = lambda _: None
    ) -> None:
        self.game, self.pad, self.opening = game, pad, opening
        self._changed = changed
        self._skipped: set[Cell] = set()
        self._behind: list[PadQuestion] = []
        self._ahead: list[PadQuestion] = []
        self._chosen: Sequence[PadQuestion] = ()
        self.question = self._next()
        """What to answer next; None once the sheet is complete."""

    @classmethod
    def calculator(cls, game: Game, sheet: Sheet) -> "Form":
        opening = [Players(usual=(UNNAMED,), several=True)] if sheet.inputs_of(table=False) else []
        return cls(game, Pad(sheet, TableState()), opening)

    def answer(self, line: str) -> None:
        """Answer the open question; a blank line takes what it offers. After an error, it is still open."""
        question, before = self.question, self.pad
        if question is None:
            raise KsrError(msg.NOTHING_OPEN)
        self.enter(question, line)
        if question in self.opening and self.pad != before:
            self._ahead.clear()  # Those questions were for other names. Go on with what is missing.
        self._behind.append(question)
        self.question = self._again() or self._next()

    def back(self) -> None:
        """Return to the question before, if there is one. The later ones come up again, and offer their answers."""
        if self.question is None:
            self.revisit(self.answered()[-1:])
        elif previous := self._behind.pop() if self._behind else self._before(self.question):
            self._ahead.append(self.question)
            self.question = previous

    def revisit(self, chosen: Sequence[PadQuestion]) -> None:
        """Ask these questions again, and then whatever has become necessary."""
        self._behind, self._ahead, self._chosen = [], list(reversed(chosen)), chosen
        self.question = self._again() or self._next()

    def enter(self, question: PadQuestion, line: str) -> None:
        """Answer any question, without moving on."""
        pad = question.answered(self.pad, line)
        missing(pad.sheet, pad.state)  # A value that a formula fails on is a bad entry, not the end of the scoring.
        if isinstance(question, Values) and question.input.optional:
            self._skipped.update(question.cells)
        if pad != self.pad:
            self.pad = pad
            self._changed(pad)

    def answered(self) -> list[PadQuestion]:
        """The questions that have an answer, in the sheet's order."""
        state = self.pad.state
        done = [question for question in self.opening if question.entered(self.pad, "en")]
        for each in self.pad.sheet.inputs:
            done += questions_for(each, [cell for cell in state.cells(each) if self._is_answered(cell)])
        return done

    def tied(self) -> tuple[str, ...]:
        """The leaders, if the open question is there to break their tie."""
        calculation = Calculation(self.pad.sheet, self.pad.state)
        if not isinstance(self.question, Values) or calculation.missing_for_rows or not calculation.missing_for_tie:
            return ()
        return tuple(name for name, rank in calculation.standing.ranks.items() if rank == 1)

    def result(self, lang: Lang) -> Result:
        return calculate(self.game, self.pad.sheet, self.pad.state, lang)

    def _next(self) -> PadQuestion | None:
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
        return questions_for(wanted, [cell for cell in cells if input_of(sheet, cell) is wanted])[0]

    def _is_answered(self, cell: Cell) -> bool:
        return cell in self.pad.state.values or cell in self._skipped

    def _again(self) -> PadQuestion | None:
        """Take the next question ahead. One that `back` passed over counts only as far as the sheet still needs it."""
        while self._ahead:
            question = self._ahead.pop()
            if question in self._chosen or not isinstance(question, Values):
                return question
            state = self.pad.state.without(question.cells)
            needed = question.cells if question.input.optional else missing(self.pad.sheet, state)
            if cells := tuple(cell for cell in question.cells if cell in needed and self._is_answered(cell)):
                return Values(question.input, cells)
        return None

    def _before(self, question: PadQuestion) -> PadQuestion | None:
        """The answer above this question on the sheet."""
        return next((each for each in reversed(self.answered()) if self._place(each) < self._place(question)), None)

    def _place(self, question: PadQuestion) -> tuple[int, int]:
        if not isinstance(question, Values):
            return -1, self.opening.index(question)
        wanted = question.input
        seat = self.pad.state.cells(wanted).index(question.cells[0]) if wanted.kind == "list" else 0
        return self.pad.sheet.inputs.index(wanted), seat
