"""The lines of a pad: values with their working."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ksr.formula.choices import name_of
from ksr.formula.evaluation import WithWilds, wilds_placed
from ksr.formula.values import Points, Unknown
from ksr.games.sheet_model import Row, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Phrase, joined
from ksr.sheets.calculation import Calculation, Viewpoint, blaming
from ksr.sheets.result_model import Figure, Line
from ksr.sheets.state import ONCE
from ksr.sheets.typed import written_points


def row_lines(calculation: Calculation, scored: Sequence[str | None]) -> tuple[Line[Phrase], ...]:
    """The rows that have a value. One that is scored in each round shows its sum."""
    lines = []
    for row in calculation.sheet.rows:
        values = _known({o: calculation.row(row, o) for o in calculation.owners(row) if o in scored})
        figures = {
            owner: Figure(value, BLANK, BLANK) if row.per_round else _figure(row, value, Viewpoint(calculation, owner))
            for owner, value in values.items()
        }
        if figures:
            lines.append(Line(row.id, row.label, figures, calculation.counts(row) or not calculation.sheet.ranking))
    return tuple(lines)


def without_steps(sheet: Sheet, lines: Sequence[Line[Phrase]]) -> tuple[Line[Phrase], ...]:
    """A step towards a round's points means nothing as a sum over the rounds."""
    steps = {row.id for row in _steps(sheet)}
    return tuple(line for line in lines if line.id not in steps)


def round_lines(calculation: Calculation) -> tuple[Line[Phrase], ...]:
    """For each round whose values are all there, its points and the running totals."""
    lines: list[Line[Phrase]] = []
    compared = _compared(calculation.sheet)
    for number in calculation.rounds:
        rows = [row for row in calculation.rows_of(number) if calculation.counts(row)]
        figures: dict[str | None, Figure[Phrase]] = {}
        for owner in dict.fromkeys(owner for row in rows for owner in calculation.owners(row)):
            points, running = calculation.points(owner, number), calculation.running(owner, number)
            if isinstance(points, Unknown) or isinstance(running, Unknown):
                return tuple(lines)
            own = [row for row in rows if row.for_table == (owner is None)]
            figure = _added(own, points, Viewpoint(calculation, owner, number))
            if compared and owner and not figure.remark:
                value = calculation.row(compared, owner, number)
                said = BLANK if isinstance(value, Unknown) else Phrase.of(partial(written_points, value))
                figure = replace(figure, remark=joined([compared.label, said], ": ") if said else BLANK)
            figures[owner] = replace(figure, running=running)
        lines.append(Line(str(number), msg.ROUND(number=number), figures))
    return tuple(lines)


def tie_lines(calculation: Calculation) -> tuple[Line[Phrase], ...]:
    """The tie-breaks that were applied, for the columns of the sides that were level."""
    lines = []
    for row in calculation.ranking.tie_breaks:
        columns = [c for side in calculation.standing.compared.get(row.id, ()) for c in calculation.contenders[side]]
        values = _known({column: calculation.value(row, column, ONCE) for column in columns})
        if figures := {c: _figure(row, value, Viewpoint(calculation, c)) for c, value in values.items()}:
            lines.append(Line(row.id, row.label, figures))
    return tuple(lines)


def _steps(sheet: Sheet) -> list[Row]:
    """The rows of each round that give no points, and that other rows build on."""
    used = {name for row in sheet.rows for name in row.formula.names()}
    return [row for row in sheet.rows if row.per_round and not row.counted and f"row.{row.id}" in used]


def _compared(sheet: Sheet) -> Row | None:
    """The first step by which the players are compared, such as the money that wins a round."""
    calls = (node for row in sheet.rows for node in ast.walk(row.formula.tree) if isinstance(node, ast.Call))
    names = {
        name_of(argument) for call in calls if name_of(call.func) in ("across", "places") for argument in call.args
    }
    return next((row for row in _steps(sheet) if f"row.{row.id}" in names), None)


def _known(values: Mapping[str | None, Points | Unknown]) -> dict[str | None, Points]:
    return {owner: value for owner, value in values.items() if not isinstance(value, Unknown)}


def _added(rows: Sequence[Row], points: Points, view: Viewpoint) -> Figure[Phrase]:
    if len(rows) == 1:
        return _figure(rows[0], points, view)
    values = [view.calculation.row(row, view.owner, view.round) for row in rows]
    terms = [Phrase.of(partial(written_points, value)) for value in values if not isinstance(value, Unknown) and value]
    return Figure(points, as_sum(terms) if terms[1:] else BLANK, BLANK)


def _figure(row: Row, value: Points, view: Viewpoint) -> Figure[Phrase]:
    """The working of a row with wild cards counts them where they do best."""
    with blaming(row):
        placed = wilds_placed(row.formula, view)
        scope = placed or view
        working = as_sum([term.filled(scope) for term in row.working if not term.is_all_zero(scope)])
        if row.remark:
            remark = BLANK if row.remark.is_all_zero(scope) else row.remark.filled(scope)
        else:
            remark = _wilds_remark(view.calculation.sheet, placed) if placed else BLANK
    return Figure(value, BLANK if working == Phrase.same(str(value)) else working, remark)


def as_sum(terms: Sequence[Phrase]) -> Phrase:
    return Phrase.of(lambda lang: " + ".join(term[lang] for term in terms).replace("+ -", "− "))


def _wilds_remark(sheet: Sheet, placed: WithWilds) -> Phrase:
    """`+2 Gears`, or for a list the counts that result."""
    labels = {each.name: each.label for each in sheet.inputs} | {f"row.{row.id}": row.label for row in sheet.rows}
    parts = []
    for name, after in placed.counts.items():
        before = placed.scope.value(name)
        if isinstance(after, tuple) and after != before:
            parts.append(msg.WITH_WILDS(counts=", ".join(map(str, after))))
        elif isinstance(after, int) and isinstance(before, int) and after != before:
            parts.append(joined([f"+{after - before}", labels.get(name, name)]))
    return joined(parts, ", ")
