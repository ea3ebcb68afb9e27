"""Filling in a form line by line: which question comes next, and which cells its answer sets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ksr.errors import KsrError
from ksr.games.folder import SCORE
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Phrase, joined
from ksr.scoring.form import Form
from ksr.scoring.questions import (
    CATEGORIES,
    PLAYERS,
    TEAMS,
    Prompt,
    hint,
    names_in,
    players_in,
    questions_for,
    teams_in,
    values_in,
)
from ksr.sheets.calculation import Calculation
from ksr.sheets.state import Cell, TableState, input_of, place_of
from ksr.sheets.teams import written_team
from ksr.sheets.typed import as_typed, default_of, split_values
from ksr.spelling import folded

_LAST_ROUND = ("done", "end", "fertig", "ende")
_POINTS_IN_A_ROW = re.compile(r"(?:[-−+0-9 ]|[.,]5)+")


class Dialogue:
    """It holds only its place among the questions. When someone else changes the form, it goes to what is open."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self._skipped: set[Cell] = set()
        self._respelled: set[str] = set()
        self._ended_with: TableState | None = None
        self.revisit(())

    @property
    def question(self) -> Prompt | None:
        """What to answer next; None once the sheet is complete."""
        if self._seen != self.form.revision:
            self.revisit(())
        return self._question

    @property
    def opening(self) -> list[Prompt]:
        """The questions that come before any value."""
        who = [TEAMS if self.form.in_teams else PLAYERS] if self.form.sheet.has_players else []
        return [*who, CATEGORIES] if self.form.mode else who

    def answer(self, line: str) -> dict[str, str]:
        """A blank line takes what is offered. Gives the typed names that were taken for known players."""
        form, question = self.form, self.question
        if question is None:
            raise KsrError(msg.NOTHING_OPEN)
        if question.round and self._ends_the_game(question, line):
            form.end_rounds()
            self._ended_with = form.state
            return {}
        before, people = form.revision, form.people
        skips_ahead = question == CATEGORIES and self._is_first_values(line)
        self.enter(question, "" if skips_ahead else line)
        known = self._respell([name for name in form.people if name not in people])
        if question == CATEGORIES or (not question.cells and form.revision != before):
            self._ahead.clear()  # Those questions were for other names. Go on with what is missing.
        self._behind.append(question)
        self._go(self._again() or self._next())
        return self.answer(line) if skips_ahead else known

    def back(self) -> None:
        """Return to the question before, if there is one. The later ones come up again, and offer their answers."""
        if self._ended_with is self.form.state and self.form.is_over:
            self.form.next_round()
        elif (question := self.question) is None:
            self.revisit(self.answered()[-1:])
        elif previous := self._behind.pop() if self._behind else self._before(question):
            self._ahead.append(question)
            self._go(previous)

    def revisit(self, chosen: Sequence[Prompt]) -> None:
        """Ask these questions again, and then whatever has become necessary."""
        self._behind: list[Prompt] = []
        self._ahead, self._chosen = list(reversed(chosen)), chosen
        self._go(self._again() or self._next())

    def enter(self, question: Prompt, line: str) -> None:
        """Answer any question, without moving on."""
        form = self.form
        if question == PLAYERS:
            counts = form.game.card.players if form.game and form.sheet.id == SCORE else None
            if not (names := players_in(line, form.players, several=not counts or counts[0] > 1) or form.usual_players):
                raise KsrError(msg.NO_NAMES, field="players")
            form.set_players(names)
        elif question == TEAMS:
            if len(teams := teams_in(line) if line else form.teams or dict(form.usual_teams)) < 2:
                raise KsrError(msg.NO_TEAMS_NAMED, field="teams")
            form.set_teams(teams)
        elif question == CATEGORIES and (line or form.needs_categories):
            form.set_categories(() if line == "-" else names_in(line, form.categories) or form.usual_categories)
        elif question.asks_who and line == "-" and form.tie_rules:
            form.name_winners(None)
        elif wanted := question.input:
            words = values_in(line, question, form.state) if line else self._standing(question)
            if not (words or self._may_skip(question)):
                text = msg.NEEDS_ROUND if question.round > 1 else msg.NEEDS_VALUE
                raise KsrError(text(fix=hint(wanted, question.cells)), field=question.cells[0].key)
            self._set(dict(zip(question.cells, words, strict=False)))
            self._skipped.update(question.cells if wanted.optional else ())
            self._ended_with = None

    def answered(self) -> list[Prompt]:
        """The questions that have an answer, in the sheet's order."""
        done = [question for question in self.opening if self.entered(question)]
        for each in self.form.sheet.inputs:
            done += questions_for(each, [cell for cell in self.form.state.cells(each) if self._is_answered(cell)])
        return sorted(done, key=self._place)

    def label(self, question: Prompt, count: int | None = None) -> Phrase:
        """With its round, and as nothing else if a round has only this question."""
        if not question.round:
            return question.label
        is_alone = sum(each.per_round for each in self.form.sheet.inputs) == 1
        heading = msg.ROUND_OF if count and question.round <= count else sheets.ROUND
        return joined([heading(number=question.round, count=count), "" if is_alone else question.label], " · ")

    def entered(self, question: Prompt) -> str:
        """The answer so far; blank if there is none."""
        form, lang, values = self.form, self.form.lang, self.form.state.values
        if question == CATEGORIES:
            return ", ".join(form.categories) or ("" if form.needs_categories else msg.NO_POINTS[lang])
        if (wanted := question.input) is None:
            return self._listed(list(form.teams.items()) or [(name, (name,)) for name in form.players])
        if not any(cell in values for cell in question.cells):
            return ""
        if question.asks_who:
            return ", ".join(cell.player or "" for cell in question.cells if values.get(cell)) or msg.NOBODY[lang]
        return " ".join(as_typed(wanted, values[cell], lang) if cell in values else "–" for cell in question.cells)

    def offer(self, question: Prompt) -> str:
        """What a blank line does; blank if it is refused."""
        form = self.form
        if question.input is None:
            players = form.usual_categories if question == CATEGORIES else form.usual_players
            usual = form.usual_teams if question == TEAMS else [(name, (name,)) for name in players]
            return self.entered(question) or self._listed(usual)
        if words := self._standing(question):
            return (question.asks_who and self.entered(question)) or " ".join(words)
        if self._may_skip(question):
            return msg.SKIP[form.lang]
        return msg.LAST_ROUND[form.lang] if self._ends_the_game(question, "") else ""

    def _go(self, question: Prompt | None) -> None:
        self._question, self._seen = question, self.form.revision

    def _set(self, values: dict[Cell, str | bool]) -> None:
        try:
            self.form.set_all(values)
        except KsrError as error:
            fault = error.faults[0]
            name = next(cell.player for cell in values if cell.key == fault.field)
            text = msg.FOR_PLAYER(name=name, fault=fault.text) if len(values) > 1 and not fault.file else fault.text
            raise KsrError(replace(fault, text=text)) from None

    def _respell(self, names: Sequence[str]) -> dict[str, str]:
        """A spelling that is typed a second time is meant, and stays."""
        known = {}
        for typed in set(names) - self._respelled:
            others = [each.casefold() for each in self.form.people if each != typed]
            if (name := self.form.known_name(typed)) and name.casefold() not in others:
                self.form.rename_player(typed, name)
                known[typed] = name
        self._respelled |= set(known)
        return {typed: known[typed] for typed in names if typed in known}

    def _listed(self, teams: Sequence[tuple[str, tuple[str, ...]]]) -> str:
        return ", ".join(written_team(name, members) or msg.JUST_ME[self.form.lang] for name, members in teams)

    def _standing(self, question: Prompt) -> list[str]:
        """For every cell its value so far, or its default; nothing if one has neither."""
        state, wanted = self.form.state, question.input
        assert wanted is not None
        values = [state.values.get(cell, default_of(self.form.sheet, wanted)) for cell in question.cells]
        usable = [each for each in values if each is not None and not state.misfit(wanted, each, question.round)]
        return [as_typed(wanted, each, self.form.lang) for each in usable] if usable == values else []

    def _next(self) -> Prompt | None:
        if question := next((each for each in self.opening if not self.entered(each)), None):
            return question
        if not (cells := self.form.open_cells() or self._optional()):
            return None
        wanted = input_of(self.form.sheet, cells[0])
        return questions_for(wanted, [cell for cell in cells if input_of(self.form.sheet, cell) is wanted])[0]

    def _optional(self) -> list[Cell]:
        """A calculator offers its optional inputs, and a cooperative pad its points."""
        form = self.form
        offered = [each for each in form.sheet.inputs if not form.sheet.ranking or each.id in form.categories]
        cells = (cell for each in offered if each.optional and not form.is_over for cell in form.state.cells(each))
        return [cell for cell in cells if not self._is_answered(cell)]

    def _ends_the_game(self, question: Prompt, line: str) -> bool:
        """A blank line does so only at the start of a round, in a game that has no other end."""
        if line:
            choices = question.input.choices if question.input else ()
            return folded(line) in _LAST_ROUND and folded(line) not in [folded(choice.id) for choice in choices]
        rounds = self.form.sheet.rounds
        is_open = rounds is not None and not (rounds.count or rounds.target) and question.round > self.form.rounds > 0
        return is_open and not (self._standing(question) or (question.input and question.input.optional))

    def _is_first_values(self, line: str) -> bool:
        """Someone in a hurry types the points where the categories are asked for."""
        count = len(self.form.players)
        is_points = _POINTS_IN_A_ROW.fullmatch(line) and len(split_values(line, count)) == count > 1
        return bool(is_points) and self.form.needs_categories

    def _may_skip(self, question: Prompt) -> bool:
        return bool(question.input and question.input.optional and not (question.asks_who and self.form.tie_rules))

    def _is_answered(self, cell: Cell) -> bool:
        return cell in self.form.state.values or cell in self._skipped

    def _again(self) -> Prompt | None:
        """Take the next question ahead. One that `back` passed over counts only as far as the sheet still needs it."""
        while self._ahead:
            question, state = self._ahead.pop(), self.form.state
            if question in self._chosen or question.input is None:
                return question
            missing = Calculation(self.form.sheet, state.without(question.cells), state.rounds).missing
            needed = question.cells if question.input.optional else missing
            if cells := [cell for cell in question.cells if cell in needed and self._is_answered(cell)]:
                return questions_for(question.input, cells)[0]
        return None

    def _before(self, question: Prompt) -> Prompt | None:
        """The answer above this question on the sheet."""
        return next((each for each in reversed(self.answered()) if self._place(each) < self._place(question)), None)

    def _place(self, question: Prompt) -> tuple[int, ...]:
        if question.input is None:
            return -1, self.opening.index(question)
        return place_of(self.form.sheet, self.form.state, question.cells[0])[: 2 + (question.input.kind == "list")]
