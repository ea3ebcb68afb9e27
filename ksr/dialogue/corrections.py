"""Correcting a sheet after its result is shown."""

import re
from collections.abc import Sequence

from ksr.dialogue.entry import Entry
from ksr.dialogue.questions import Question, Values, questions_for
from ksr.dialogue.terminal import BACK, HELP, QUIT
from ksr.errors import KsrError, suggestion
from ksr.games.sheet_model import Input, Row
from ksr.messages import scoring as msg
from ksr.phrases import Phrase
from ksr.render.layout import ALERT, QUIET
from ksr.sheets.entering import TABLE_NAMES
from ksr.sheets.state import tidy
from ksr.sheets.typed import as_typed, split_values
from ksr.spelling import folded, shortened

_DONE = ("", "done", "ok", "fertig", "y", "yes", "j", "ja", *QUIT)
_LIST = ("edit", "aendern", "n", "no", "nein", *HELP)
_LONGEST_NAME = 12
"""Words."""


def correct(entry: Entry) -> bool:
    """Take one correction, and ask for whatever it makes necessary. False when the players are done."""
    screen = entry.terminal.screen
    screen.say("", msg.CORRECT(example=_example(entry)), style=QUIET)
    while True:
        try:
            line = entry.terminal.line("> ")
        except EOFError:
            screen.say("")
            return False
        if folded(line) in _DONE:
            return False
        if folded(line) in _LIST:
            screen.say(*entry.overview(_menu(entry)), msg.PICK_ENTRY)
            continue
        try:
            questions, value = _meant(entry, tidy(line))
            if value and len(questions) == 1:
                _change(entry, questions[0], value)
                questions = ()
            elif value:
                screen.say(msg.SEVERAL_FIT, style=ALERT)
        except KsrError as error:
            screen.say(error.faults[0].text, style=ALERT)
            continue
        entry.fill(questions)
        return True


def _change(entry: Entry, question: Question, value: str) -> None:
    screen = entry.terminal.screen
    old = question.entered(entry.pad, screen.lang)
    is_count = isinstance(question, Values) and question.input.kind == "number" and not question.input.optional
    if is_count and re.fullmatch("-?[1-9][0-9]*", old) and re.fullmatch(r"\+ ?[0-9]+", value):
        raise KsrError(msg.SET_OR_ADD(old=old, number=value.lstrip("+ ")))
    entry.answer(question, value)
    screen.say(msg.CHANGED(entry=entry.summary(question).plain, old=old or "–"))


def _menu(entry: Entry) -> list[Question]:
    """Everything entered, and then the optional inputs that are not."""
    done, state = entry.answered(), entry.pad.state
    used = [question.input for question in done if isinstance(question, Values)]
    spare = [each for each in entry.pad.sheet.inputs if each.optional and each not in used]
    return [*done, *(question for each in spare for question in questions_for(each, state.cells(each)))]


def _meant(entry: Entry, line: str) -> tuple[Sequence[Question], str]:
    """The questions that `back`, `3`, `cash`, `Ben cash 17` or `Ben.cash=17` points to, and the new value if any."""
    menu = _menu(entry)
    if folded(line) in BACK:
        return entry.answered()[-1:], ""
    for number, question in enumerate(menu, 1):
        if line == str(number) or (question in entry.opening and folded(line) in _spellings(question.label)):
            return [question], ""
    for owners, rest in _readings(entry, line):
        words = _words(rest)
        for count in range(min(len(words), _LONGEST_NAME), 0, -1):
            if words[count - 1].startswith("-"):  # A value, which would pass for the hyphen in a name.
                continue
            name, value = " ".join(words[:count]), " ".join(words[count:])
            if questions := _questions(entry, owners, name):
                return _narrowed(entry, questions, value), value
    raise KsrError(msg.UNKNOWN_CORRECTION(text=shortened(line), fix=_likely(entry, line)))


def _readings(entry: Entry, line: str) -> list[tuple[Sequence[str | None], str]]:
    """Whose value the line may be about, with the rest of it. Longer names come first, and a player before `table`."""
    players = entry.pad.state.players
    owners = [*((name, name) for name in sorted(players, key=len, reverse=True)), *((n, None) for n in TABLE_NAMES)]
    readings: list[tuple[Sequence[str | None], str]] = []
    for name, owner in owners:
        if start := re.match(re.escape(name) + r"[ .:]+", line, re.IGNORECASE):
            readings.append(([owner], line[start.end() :]))
    return [*readings, ([None, *players], line)]


def _words(text: str) -> list[str]:
    return re.sub("[=:]", " ", text).split()


def _likely(entry: Entry, line: str) -> Phrase:
    inputs, lang = entry.pad.sheet.inputs, entry.terminal.screen.lang
    names = [each.typed_name(lang) for each in inputs]
    names += [f"{c.player} {each.typed_name(lang)}" for each in inputs for c in entry.pad.state.cells(each) if c.player]
    return suggestion(line.rstrip(" =:0123456789+,-"), names, most=0)


def _questions(entry: Entry, owners: Sequence[str | None], name: str) -> list[Values]:
    """For the inputs of that name, or else those whose names have all its words, as `cairo coins` or `bonus`."""
    state = entry.pad.state
    names = {each: _names_of(entry, each) for each in entry.pad.sheet.inputs}
    meant = [each for each in names if folded(" ".join(_words(name))) in names[each]]
    questions = []
    for each in meant or [each for each in names if _has_words(" ".join(names[each]), name)]:
        cells = [cell for cell in state.cells(each) if cell.player in owners]
        given = [] if each.optional else [cell for cell in cells if cell in state.values]
        questions += questions_for(each, given or cells)
    return questions


def _names_of(entry: Entry, wanted: Input) -> set[str]:
    """Its id, German name and label, and the label of a row that shows only this input of a player."""
    labels = [wanted.label, *(row.label for row in _rows_of(entry, wanted))]
    names = [wanted.id, wanted.german, *(name for label in labels for name in (label.en, label.de))]
    return {folded(" ".join(_words(name))) for name in names} - {""}


def _rows_of(entry: Entry, wanted: Input) -> list[Row]:
    personal = {each.name for each in entry.pad.sheet.inputs_of(table=False)}
    return [row for row in entry.pad.sheet.rows if row.formula.names() & personal == {wanted.name}]


def _has_words(names: str, typed: str) -> bool:
    """Whether each typed word begins one of the names' words, give or take an umlaut or a plural."""
    known, wanted = (re.sub("(?<=[aou])e", "", folded(text)).split("-") for text in (names, typed))
    return all(
        word.isalpha() and len(word) > 2 and any(other.startswith(word.removesuffix("s")) for other in known)
        for word in wanted
    )


def _narrowed(entry: Entry, questions: list[Values], value: str) -> list[Values]:
    """Those that the value fits and that were asked at all, if any."""
    count = len(split_values(value))
    fitting = [each for each in questions if each.input.kind == "list" or len(each.cells) == count] or questions
    return [each for each in fitting if each.entered(entry.pad, "en")] or fitting if value else questions


def _spellings(label: Phrase) -> tuple[str, str]:
    return folded(label.en), folded(label.de)


def _example(entry: Entry) -> str:
    lang, state = entry.terminal.screen.lang, entry.pad.state
    cells = ((each, cell) for each in entry.pad.sheet.inputs_of(table=False) for cell in reversed(state.cells(each)))
    for each, cell in cells:
        if cell in state.values and each.kind == "number":
            name = next((row.label for row in _rows_of(entry, each)), each.label)[lang]
            return f"{cell.player} {name.lower()} {as_typed(each, state.values[cell], lang)}"
    return "1"
