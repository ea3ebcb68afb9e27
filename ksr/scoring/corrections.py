"""Correcting a sheet after its result is shown, or a round while the game goes on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ksr.errors import KsrError, suggestion
from ksr.games.sheet_model import ADJUSTMENT, WINNER, Input, Row
from ksr.messages import scoring as msg
from ksr.phrases import BLANK, Phrase
from ksr.scoring.dialogue import Dialogue
from ksr.scoring.form import Form
from ksr.scoring.questions import Prompt, columns_named, questions_for
from ksr.sheets.entering import TABLE_NAMES
from ksr.sheets.pad_reader import MODE_WORDS
from ksr.sheets.state import input_named, tidy
from ksr.sheets.typed import as_typed, split_values
from ksr.spelling import folded, shortened

_LONGEST_NAME = 12
"""Words."""
_ROUND = re.compile(r"(?<![^ .:,])(?:round|runde|r)\.? ?([0-9]{1,3})(?:[ .:,=]+|$)", re.IGNORECASE)
_NEXT = ("next", "more", "weiter")
_DELETE = ("delete", "remove", "loeschen", "streichen")
_SYNONYMS = {"gewinner": WINNER.id, "winners": WINNER.id, "anpassung": ADJUSTMENT.id}
_NAMES = ("name", "names", "namen")


@dataclass(frozen=True, slots=True)
class Correction:
    changed: Prompt | None = None
    """The entry that the line has changed. With none, the form asks for the entries that the line names."""
    old: str = ""
    is_ambiguous: bool = False
    """Whether the line gave a value that fits several entries."""
    done: Phrase = BLANK
    """What the line did, if that was no change to an entry."""


def correct(talk: Dialogue, line: str) -> Correction:
    """Take a line such as `Ben cash 17`, `round 2 Ben 7`, `cash` or `3`. The form then asks for what that needs."""
    form = talk.form
    number, line = _round_in(form, tidy(line))
    if done := _command(talk, number, folded(line)):
        return done
    questions, value = _meant(talk, line, number)
    if len({question.round for question in questions}) > 1 and value:
        raise KsrError(msg.WHICH_ROUND(example=example(form)))
    if not value or len(questions) > 1:
        talk.revisit(questions)
        return Correction(is_ambiguous=bool(value))
    question = questions[0]
    old = talk.entered(question)
    is_count = question.input and question.input.kind == "number" and not question.input.optional
    if is_count and re.fullmatch("-?[1-9][0-9]*([.,]5)?", old) and re.fullmatch(r"\+ ?[0-9]+([.,]5)?", value):
        raise KsrError(msg.SET_OR_ADD(old=old, number=value.lstrip("+ ")))
    talk.enter(question, value)
    talk.revisit(())
    return Correction(question, old)


def names_a_round(form: Form, line: str) -> bool:
    return _round_in(form, tidy(line))[0] is not None


def menu(talk: Dialogue) -> list[Prompt]:
    """Everything entered, and then the optional inputs that are not."""
    done, form, state = talk.answered(), talk.form, talk.form.state
    used = {(question.input, question.round) for question in done}
    spare = (q for each in form.sheet.inputs if each.optional for q in questions_for(each, state.cells(each)))
    return [*done, *(question for question in spare if (question.input, question.round) not in used)]


def example(form: Form) -> str:
    """A correction that could be typed for this sheet."""
    sheet, state = form.sheet, form.state
    inputs = sorted(sheet.inputs, key=lambda each: (each.kind != "number", not each.per_round, each.for_table))
    cells = ((each, cell) for each in inputs for cell in reversed(state.cells(each)) if cell in state.values)
    for each, cell in cells:
        name = next((row.label for row in _rows_of(form, each)), each.label)[form.lang].lower()
        if (question := questions_for(each, state.cells(each))[-1]).asks_who:
            return f"{name} {question.names[-1]}"
        player = (cell.player or "").partition(" + ")[0] if state.teams else cell.player
        words = [
            msg.ROUND_TYPED(number=cell.round)[form.lang] if cell.round else "",
            player,
            "" if cell.round and _inputs_of_round(form) == [each] else name,
            as_typed(each, state.values[cell], form.lang),
        ]
        return " ".join(filter(None, words))
    return "1"


def _round_in(form: Form, line: str) -> tuple[int | None, str]:
    """The round that the line names, and the rest of it. A player may well be called R2."""
    names = {folded(name) for name in form.state.columns_by_name()}
    for found in _ROUND.finditer(line) if form.sheet.rounds else ():
        if folded(found[0].strip(" .:,=")) not in names:
            return int(found[1]), f"{line[: found.start()]}{line[found.end() :]}".strip()
    return None, line


def _command(talk: Dialogue, number: int | None, word: str) -> Correction | None:
    form, sheet = talk.form, talk.form.sheet
    if number is not None and not 0 < number <= form.rounds:
        raise KsrError(msg.NO_SUCH_ROUND(number=number, played=form.rounds), field="round")
    if input_named(sheet.inputs, word):
        return None
    if number and word in _DELETE:
        old = "; ".join(talk.entered(each) for each in talk.answered() if each.round == number)
        form.drop_round(number)
        return Correction(done=msg.ROUND_DELETED(number=number, old=old))
    if sheet.rounds and word in _NEXT:
        form.next_round()
        return Correction()
    if form.mode and not form.mode.no_points and MODE_WORDS.get(word) in ("lowest", "highest"):
        form.set_mode(lowest=MODE_WORDS[word] == "lowest")
        return Correction()
    return None


def _meant(talk: Dialogue, line: str, number: int | None) -> tuple[Sequence[Prompt], str]:
    """The questions that `3`, `cash`, `Ben cash 17` or `Ben.cash=17` points to, and the new value if any."""
    form = talk.form
    for position, question in enumerate(() if number else menu(talk), 1):
        if line == str(position) or (question in talk.opening and folded(line) in _spellings(question.label)):
            return [question], ""
    readings = _readings(form, line)
    for owners, rest in readings:
        words = _words(rest)
        for count in range(min(len(words), _LONGEST_NAME), 0, -1):
            if words[count - 1].startswith("-"):  # A value, which would pass for the hyphen in a name.
                continue
            name, value = " ".join(words[:count]), " ".join(words[count:])
            if questions := _questions(form, owners, _inputs_named(form, name), number):
                return _narrowed(talk, questions, value), value
    # Within a round, or where a player has only one input, the input needs no name.
    inputs = _inputs_of_round(form) if number else [each for each in form.sheet.inputs if not each.optional]
    owners, value = readings[0][0], " ".join(_words(readings[0][1]))
    is_clear = number or (readings[1:] and len(inputs) == 1 and value)
    if is_clear and not value[:1].isalpha() and (questions := _questions(form, owners, inputs, number)):
        return _narrowed(talk, questions, value), value
    if talk.opening and folded(line) in _NAMES:
        return talk.opening[:1], ""
    raise KsrError(_as_adjustment(form, line) or msg.UNKNOWN_CORRECTION(text=shortened(line), fix=_likely(form, line)))


def _as_adjustment(form: Form, line: str) -> Phrase | None:
    """How to get what `Ben +3` is after."""
    name, _, last = line.rpartition(" ")
    columns = columns_named(form.state, name)
    is_signed = re.fullmatch(r"[-+][0-9]{1,9}", last)
    if not (is_signed and columns and input_named(form.sheet.inputs_of(table=False), ADJUSTMENT.id)):
        return None
    return msg.MEANT_ADJUSTMENT(line=f"{columns[0]} {ADJUSTMENT.typed_name(form.lang)} {last.lstrip('+')}")


def _readings(form: Form, line: str) -> list[tuple[Sequence[str | None], str]]:
    """Whose value the line may be about, with the rest of it. Longer names come first, and a player before `table`."""
    columns = form.state.columns_by_name()
    owners: list[tuple[str, Sequence[str | None]]] = sorted(columns.items(), key=lambda pair: -len(pair[0]))
    readings = []
    for name, owned in [*owners, *((name, [None]) for name in TABLE_NAMES)]:
        if start := re.match(re.escape(name) + r"(?:[ .:=]+|$)", line, re.IGNORECASE):
            readings.append((owned, line[start.end() :]))
    return [*readings, ([None, *form.state.players], line)]


def _words(text: str) -> list[str]:
    return re.sub("[=:]", " ", text).split()


def _likely(form: Form, line: str) -> Phrase:
    inputs, state = form.sheet.inputs, form.state
    names = [each.typed_name(form.lang) for each in inputs]
    names += [f"{c.player} {each.typed_name(form.lang)}" for each in inputs for c in state.cells(each, 1) if c.player]
    return suggestion(line.rstrip(" =:0123456789+,-"), [*names, *(state.people if state.rounds else ())], most=0)


def _inputs_of_round(form: Form) -> list[Input]:
    return [each for each in form.sheet.inputs if each.per_round and not each.optional]


def _inputs_named(form: Form, name: str) -> list[Input]:
    """Those of that name, or else those whose names have all its words, as `cairo coins` or `bonus`."""
    names = {each: _names_of(form, each) for each in form.sheet.inputs}
    meant = [each for each in names if folded(" ".join(_words(name))) in names[each]]
    meant = meant or [each for each in names if _has_words(" ".join(names[each]), name)]
    return meant or [each for each in names if each.id == _SYNONYMS.get(folded(name))]


def _questions(form: Form, owners: Sequence[str | None], inputs: Sequence[Input], number: int | None) -> list[Prompt]:
    state, questions = form.state, []
    for each in inputs:
        cells = [cell for cell in state.cells(each) if cell.player in owners and number in (None, cell.round)]
        given = [] if each.optional else [cell for cell in cells if cell in state.values]
        questions += questions_for(each, given or cells)
    return questions


def _names_of(form: Form, wanted: Input) -> set[str]:
    """Its id, German name and label, and the label of a row that shows only this input of a player."""
    labels = [wanted.label, *(row.label for row in _rows_of(form, wanted))]
    names = [wanted.id, wanted.german, *(name for label in labels for name in (label.en, label.de))]
    return {folded(" ".join(_words(name))) for name in names} - {""}


def _rows_of(form: Form, wanted: Input) -> list[Row]:
    personal = {each.name for each in form.sheet.inputs_of(table=False)}
    return [row for row in form.sheet.rows if row.formula.names() & personal == {wanted.name}]


def _has_words(names: str, typed: str) -> bool:
    """Whether each typed word begins one of the names' words, give or take an umlaut or a plural."""
    known, wanted = (re.sub("(?<=[aou])e", "", folded(text)).split("-") for text in (names, typed))
    return all(
        word.isalpha() and len(word) > 2 and any(other.startswith(word.removesuffix("s")) for other in known)
        for word in wanted
    )


def _narrowed(talk: Dialogue, questions: list[Prompt], value: str) -> list[Prompt]:
    """Those that the value fits and that were asked at all, if any."""
    count = len(split_values(value))
    fitting = [q for q in questions if (q.input and q.input.kind == "list") or len(q.cells) == count] or questions
    return [each for each in fitting if talk.entered(each)] or fitting if value else questions


def _spellings(label: Phrase) -> tuple[str, str]:
    return folded(label.en), folded(label.de)
