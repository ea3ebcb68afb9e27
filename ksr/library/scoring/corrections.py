"""Correcting a sheet after its result is shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ksr.errors import KsrError, suggestion
from ksr.games.sheet_model import Input, Row
from ksr.library.scoring.form import Form
from ksr.library.scoring.questions import PadQuestion, Values, questions_for
from ksr.messages import scoring as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.entering import TABLE_NAMES
from ksr.sheets.state import tidy
from ksr.sheets.typed import as_typed, split_values
from ksr.spelling import folded, shortened

_LONGEST_NAME = 12
"""Words."""


@dataclass(frozen=True, slots=True)
class Correction:
    changed: PadQuestion | None = None
    """The entry that the line has changed. With none, the form asks for the entries that the line names."""
    old: str = ""
    is_ambiguous: bool = False
    """Whether the line gave a value that fits several entries."""


def correct(form: Form, line: str, lang: Lang) -> Correction:
    """Take a line such as `Ben cash 17`, `cash` or `3`. The form then asks for whatever that makes necessary."""
    questions, value = _meant(form, tidy(line), lang)
    if not value or len(questions) > 1:
        form.revisit(questions)
        return Correction(is_ambiguous=bool(value))
    question = questions[0]
    old = question.entered(form.pad, lang)
    is_count = isinstance(question, Values) and question.input.kind == "number" and not question.input.optional
    if is_count and re.fullmatch("-?[1-9][0-9]*", old) and re.fullmatch(r"\+ ?[0-9]+", value):
        raise KsrError(msg.SET_OR_ADD(old=old, number=value.lstrip("+ ")))
    form.enter(question, value)
    form.revisit(())
    return Correction(question, old)


def menu(form: Form) -> list[PadQuestion]:
    """Everything entered, and then the optional inputs that are not."""
    done, state = form.answered(), form.pad.state
    used = [question.input for question in done if isinstance(question, Values)]
    spare = [each for each in form.pad.sheet.inputs if each.optional and each not in used]
    return [*done, *(question for each in spare for question in questions_for(each, state.cells(each)))]


def _meant(form: Form, line: str, lang: Lang) -> tuple[Sequence[PadQuestion], str]:
    """The questions that `3`, `cash`, `Ben cash 17` or `Ben.cash=17` points to, and the new value if any."""
    for number, question in enumerate(menu(form), 1):
        if line == str(number) or (question in form.opening and folded(line) in _spellings(question.label)):
            return [question], ""
    for owners, rest in _readings(form, line):
        words = _words(rest)
        for count in range(min(len(words), _LONGEST_NAME), 0, -1):
            if words[count - 1].startswith("-"):  # A value, which would pass for the hyphen in a name.
                continue
            name, value = " ".join(words[:count]), " ".join(words[count:])
            if questions := _questions(form, owners, name):
                return _narrowed(form, questions, value), value
    raise KsrError(msg.UNKNOWN_CORRECTION(text=shortened(line), fix=_likely(form, line, lang)))


def _readings(form: Form, line: str) -> list[tuple[Sequence[str | None], str]]:
    """Whose value the line may be about, with the rest of it. Longer names come first, and a player before `table`."""
    players = form.pad.state.players
    owners = [*((name, name) for name in sorted(players, key=len, reverse=True)), *((n, None) for n in TABLE_NAMES)]
    readings: list[tuple[Sequence[str | None], str]] = []
    for name, owner in owners:
        if start := re.match(re.escape(name) + r"[ .:]+", line, re.IGNORECASE):
            readings.append(([owner], line[start.end() :]))
    return [*readings, ([None, *players], line)]


def _words(text: str) -> list[str]:
    return re.sub("[=:]", " ", text).split()


def _likely(form: Form, line: str, lang: Lang) -> Phrase:
    inputs = form.pad.sheet.inputs
    names = [each.typed_name(lang) for each in inputs]
    names += [f"{c.player} {each.typed_name(lang)}" for each in inputs for c in form.pad.state.cells(each) if c.player]
    return suggestion(line.rstrip(" =:0123456789+,-"), names, most=0)


def _questions(form: Form, owners: Sequence[str | None], name: str) -> list[Values]:
    """For the inputs of that name, or else those whose names have all its words, as `cairo coins` or `bonus`."""
    state = form.pad.state
    names = {each: _names_of(form, each) for each in form.pad.sheet.inputs}
    meant = [each for each in names if folded(" ".join(_words(name))) in names[each]]
    questions = []
    for each in meant or [each for each in names if _has_words(" ".join(names[each]), name)]:
        cells = [cell for cell in state.cells(each) if cell.player in owners]
        given = [] if each.optional else [cell for cell in cells if cell in state.values]
        questions += questions_for(each, given or cells)
    return questions


def _names_of(form: Form, wanted: Input) -> set[str]:
    """Its id, German name and label, and the label of a row that shows only this input of a player."""
    labels = [wanted.label, *(row.label for row in _rows_of(form, wanted))]
    names = [wanted.id, wanted.german, *(name for label in labels for name in (label.en, label.de))]
    return {folded(" ".join(_words(name))) for name in names} - {""}


def _rows_of(form: Form, wanted: Input) -> list[Row]:
    personal = {each.name for each in form.pad.sheet.inputs_of(table=False)}
    return [row for row in form.pad.sheet.rows if row.formula.names() & personal == {wanted.name}]


def _has_words(names: str, typed: str) -> bool:
    """Whether each typed word begins one of the names' words, give or take an umlaut or a plural."""
    known, wanted = (re.sub("(?<=[aou])e", "", folded(text)).split("-") for text in (names, typed))
    return all(
        word.isalpha() and len(word) > 2 and any(other.startswith(word.removesuffix("s")) for other in known)
        for word in wanted
    )


def _narrowed(form: Form, questions: list[Values], value: str) -> list[Values]:
    """Those that the value fits and that were asked at all, if any."""
    count = len(split_values(value))
    fitting = [each for each in questions if each.input.kind == "list" or len(each.cells) == count] or questions
    return [each for each in fitting if each.entered(form.pad, "en")] or fitting if value else questions


def _spellings(label: Phrase) -> tuple[str, str]:
    return folded(label.en), folded(label.de)


def example(form: Form, lang: Lang) -> str:
    """A correction that could be typed for this sheet."""
    state = form.pad.state
    cells = ((each, cell) for each in form.pad.sheet.inputs_of(table=False) for cell in reversed(state.cells(each)))
    for each, cell in cells:
        if cell in state.values and each.kind == "number":
            name = next((row.label for row in _rows_of(form, each)), each.label)[lang]
            return f"{cell.player} {name.lower()} {as_typed(each, state.values[cell], lang)}"
    return "1"
