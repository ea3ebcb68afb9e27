"""Filling in a sheet, one question at a time."""

import re
from collections.abc import Callable, Sequence

from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.games.sheet_model import MOST_ROUNDS, Sheet
from ksr.library.scoring.opening import Categories, Players, Teams, with_last_comma, without_points
from ksr.library.scoring.questions import Pad, PadQuestion, Values, questions_for
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, Phrase, joined
from ksr.sheets.calculation import Calculation, missing
from ksr.sheets.plain import WINNER, categories_of
from ksr.sheets.results import Result, calculate, so_far
from ksr.sheets.rounds import Ending, ending_of
from ksr.sheets.state import UNNAMED, Cell, TableState, input_of
from ksr.sheets.typed import split_values
from ksr.spelling import folded

_LAST_ROUND = ("done", "end", "fertig", "ende")
_POINTS_IN_A_ROW = re.compile(r"(?:[-−+0-9 ]|[.,]5)+")


class Form:
    """Asks `opening` (the players, say), and then whatever the sheet still needs."""

    def __init__(
        self,
        game: Game | None,
        pad: Pad,
        opening: Sequence[PadQuestion],
        changed: Callable[[Pad], None] = lambda _: None,
        *,
        is_over: bool = False,
    ) -> None:
        """`is_over` says that no more rounds are played, and that nothing optional is left to offer."""
        self.game, self.pad, self.opening = game, pad, opening
        self.guesses = game is None
        """Whether a line that could be a name may be taken for something likelier. Scripts rely on names."""
        self._changed = changed
        self._is_over, self._was_just_ended, self._extra_round = is_over, False, 0
        self._skipped: set[Cell] = set()
        self._behind: list[PadQuestion] = []
        self._ahead: list[PadQuestion] = []
        self._chosen: Sequence[PadQuestion] = ()
        self.question = self._next()
        """What to answer next; None once the sheet is complete."""

    @classmethod
    def calculator(cls, game: Game, sheet: Sheet) -> "Form":
        who = Teams() if sheet.ranking and sheet.ranking.teams else Players(usual=(UNNAMED,), several=True)
        return cls(game, Pad(sheet, TableState()), [who] if sheet.ranking or sheet.inputs_of(table=False) else [])

    def answer(self, line: str) -> None:
        """Answer the open question; a blank line takes what it offers. After an error, it is still open."""
        question, before = self.question, self.pad
        if question is None:
            raise KsrError(msg.NOTHING_OPEN)
        if question.round and self._ends_the_game(question, line):
            return self.end_rounds()
        skips_ahead = self.guesses and isinstance(question, Categories) and self._is_first_values(question, line)
        if self.guesses and isinstance(question, Categories) and line == "-":
            self.change(without_points(self.pad))
        elif self.guesses and isinstance(question, Players):
            self.enter(question, with_last_comma(line))
        else:
            self.enter(question, "" if skips_ahead else line)
        if isinstance(question, Categories) or (question in self.opening and self.pad != before):
            self._ahead.clear()  # Those questions were for other names. Go on with what is missing.
        self._behind.append(question)
        self.question = self._again() or self._next()
        return self.answer(line) if skips_ahead else None

    def back(self) -> None:
        """Return to the question before, if there is one. The later ones come up again, and offer their answers."""
        if self._was_just_ended:
            self._is_over = self._was_just_ended = False
            self.revisit(())
        elif self.question is None:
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
        self.change(question.answered(self.pad, line))
        if isinstance(question, Values) and question.input.optional:
            self._skipped.update(question.cells)

    def change(self, pad: Pad) -> None:
        missing(pad.sheet, pad.state)  # A value that a formula fails on is a bad entry, not the end.
        self._was_just_ended = False
        pad = _without_overtaken_winners(self.pad, pad)
        if pad != self.pad:
            self.pad = pad
            self._changed(pad)

    def end_rounds(self) -> None:
        """The last round has been played."""
        if cells := Calculation(self.pad.sheet, self.pad.state).missing_for_rounds:
            is_begun = self.pad.state.rounds
            raise KsrError(msg.ROUND_UNFINISHED(number=cells[-1].round or is_begun) if is_begun else msg.NO_ROUND_YET)
        self._is_over, self._extra_round = True, 0
        self.revisit(())
        self._was_just_ended = True

    def next_round(self) -> None:
        """Play on: up to the game's end, or one round past it."""
        if self.pad.state.rounds >= MOST_ROUNDS:
            raise KsrError(sheets.TOO_MANY_ROUNDS(limit=MOST_ROUNDS))
        self._is_over, self._was_just_ended, self._extra_round = False, False, self.pad.state.rounds + 1
        self.revisit(())

    def drop_round(self, number: int) -> None:
        self.change(Pad(self.pad.sheet, self.pad.state.without_round(number)))
        self._extra_round = 0
        self.revisit(())

    def answered(self) -> list[PadQuestion]:
        """The questions that have an answer, in the sheet's order."""
        state = self.pad.state
        done = [question for question in self.opening if question.entered(self.pad, "en")]
        for each in self.pad.sheet.inputs:
            done += questions_for(each, [cell for cell in state.cells(each) if self._is_answered(cell)])
        return sorted(done, key=self._place)

    def label(self, question: PadQuestion, count: int | None = None) -> Phrase:
        """With its round, and as nothing else if a round has only this question."""
        if not question.round:
            return question.label
        is_alone = sum(each.per_round for each in self.pad.sheet.inputs) == 1
        heading = msg.ROUND_OF if count and question.round <= count else sheets.ROUND
        return joined([heading(number=question.round, count=count), "" if is_alone else question.label], " · ")

    def offer(self, question: PadQuestion, lang: Lang) -> str:
        """What a blank line does."""
        offered = question.offer(self.pad, lang)
        return offered or (msg.LAST_ROUND[lang] if question.round and self._ends_the_game(question, "") else "")

    def ending(self) -> Ending | None:
        return ending_of(Calculation(self.pad.sheet, self.pad.state)) if self.pad.sheet.rounds else None

    def tied(self) -> tuple[str, ...]:
        """The leaders, if the open question is there to break their tie."""
        if not isinstance(self.question, Values) or self.question.round:
            return ()
        calculation = Calculation(self.pad.sheet, self.pad.state)
        if calculation.missing_for_rows or not calculation.missing_for_tie:
            return ()
        return tuple(name for name, rank in calculation.standing.ranks.items() if rank == 1)

    def so_far(self, lang: Lang) -> Result:
        """The rounds that are complete."""
        return so_far(self.game, self.pad.sheet, self.pad.state, lang)

    def result(self, lang: Lang) -> Result:
        return calculate(self.game, self.pad.sheet, self.pad.state, lang)

    def _next(self) -> PadQuestion | None:
        sheet, state = self.pad.sheet, self.pad.state
        for question in self.opening:
            if not question.entered(self.pad, "en"):
                return question
        calculation = Calculation(sheet, state)
        cells = self._next_round(calculation) or calculation.missing or self._optional()
        if not cells:
            return None
        wanted = input_of(sheet, cells[0])
        return questions_for(wanted, [cell for cell in cells if input_of(sheet, cell) is wanted])[0]

    def _next_round(self, calculation: Calculation) -> list[Cell]:
        ending = ending_of(calculation)
        if ending is None or self._is_over or calculation.missing_for_rounds:
            return []
        if ending.is_over and self._extra_round <= ending.played:
            return []
        return Calculation(self.pad.sheet, self.pad.state, ending.played + 1).missing_for_rounds

    def _optional(self) -> list[Cell]:
        """A calculator offers its optional inputs, and a cooperative pad its points."""
        sheet = self.pad.sheet
        offered = [each for each in sheet.inputs if not sheet.ranking or each.id in categories_of(sheet)]
        cells = (cell for each in offered if each.optional and not self._is_over for cell in self.pad.state.cells(each))
        return [cell for cell in cells if not self._is_answered(cell)]

    def _ends_the_game(self, question: PadQuestion, line: str) -> bool:
        """A blank line does so only at the start of a round, in a game that has no other end."""
        if line:
            choices = question.input.choices if isinstance(question, Values) else ()
            return folded(line) in _LAST_ROUND and folded(line) not in [folded(choice.id) for choice in choices]
        rounds, played = self.pad.sheet.rounds, self.pad.state.rounds
        is_open = rounds is not None and not (rounds.count or rounds.target)
        return is_open and question.round > played > 0 and not question.offer(self.pad, "en")

    def _is_first_values(self, question: Categories, line: str) -> bool:
        """Someone in a hurry types the points where the categories are asked for."""
        count = len(self.pad.state.players)
        is_points = _POINTS_IN_A_ROW.fullmatch(line) and len(split_values(line, count)) == count > 1
        return bool(is_points) and not question.entered(self.pad, "en")

    def _is_answered(self, cell: Cell) -> bool:
        return cell in self.pad.state.values or cell in self._skipped

    def _again(self) -> PadQuestion | None:
        """Take the next question ahead. One that `back` passed over counts only as far as the sheet still needs it."""
        while self._ahead:
            question = self._ahead.pop()
            if question in self._chosen or not isinstance(question, Values):
                return question
            calculation = Calculation(self.pad.sheet, self.pad.state.without(question.cells), self.pad.state.rounds)
            needed = question.cells if question.input.optional else calculation.missing
            if cells := tuple(cell for cell in question.cells if cell in needed and self._is_answered(cell)):
                return Values(question.input, cells)
        return None

    def _before(self, question: PadQuestion) -> PadQuestion | None:
        """The answer above this question on the sheet."""
        return next((each for each in reversed(self.answered()) if self._place(each) < self._place(question)), None)

    def _place(self, question: PadQuestion) -> tuple[int, int, int]:
        """What is asked once stands before the rounds or after them, as the sheet lists it."""
        if not isinstance(question, Values):
            return -1, self.opening.index(question), 0
        inputs, player = self.pad.sheet.inputs, question.cells[0].player
        position = inputs.index(question.input)
        is_late = any(each.per_round for each in inputs[:position])
        seat = self.pad.state.players.index(player) if question.input.kind == "list" and player is not None else 0
        return question.round or (MOST_ROUNDS + 1) * is_late, position, seat


def _without_overtaken_winners(old: Pad, new: Pad) -> Pad:
    """Whoever was named to break a tie does not stay the winner once the points put someone else ahead."""
    cells = [cell for cell in new.state.cells(WINNER) if cell in new.state.values]
    if not cells or any(old.state.values.get(cell) != new.state.values[cell] for cell in cells):
        return new
    was_behind, is_behind = (bool(Calculation(pad.sheet, pad.state).passed_over) for pad in (old, new))
    return Pad(new.sheet, new.state.without(cells)) if is_behind and not was_behind else new
