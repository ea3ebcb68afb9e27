"""The lines of a pad: values with their working."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ksr.formula.evaluation import WithWilds, wilds_placed
from ksr.formula.values import Points, Unknown
from ksr.games.sheet_model import Row, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Lang
from ksr.sheets.calculation import Calculation, Viewpoint, blaming
from ksr.sheets.result_model import Figure, PadLine
from ksr.sheets.state import ONCE
from ksr.sheets.typed import written_points


def row_lines(calculation: Calculation, scored: Sequence[str | None], lang: Lang) -> tuple[PadLine, ...]:
    """The rows that have a value. One that is scored in each round shows its sum."""
    lines = []
    for row in calculation.sheet.rows:
        values = _known({o: calculation.row(row, o) for o in calculation.owners(row) if o in scored})
        figures = {
            owner: Figure(value) if row.per_round else _figure(row, value, Viewpoint(calculation, owner), lang)
            for owner, value in values.items()
        }
        if figures:
            lines.append(
                PadLine(row.id, row.label[lang], figures, calculation.counts(row) or not calculation.sheet.ranking)
            )
    return tuple(lines)


def round_lines(calculation: Calculation, lang: Lang) -> tuple[PadLine, ...]:
    """For each round whose values are all there, its points and the running totals."""
    lines: list[PadLine] = []
    for number in calculation.rounds:
        rows = [row for row in calculation.rows_of(number) if calculation.counts(row)]
        figures: dict[str | None, Figure] = {}
        for owner in dict.fromkeys(owner for row in rows for owner in calculation.owners(row)):
            points, running = calculation.points(owner, number), calculation.running(owner, number)
            if isinstance(points, Unknown) or isinstance(running, Unknown):
                return tuple(lines)
            own = [row for row in rows if row.for_table == (owner is None)]
            figures[owner] = replace(_added(own, points, Viewpoint(calculation, owner, number), lang), running=running)
        lines.append(PadLine(str(number), msg.ROUND(number=number)[lang], figures))
    return tuple(lines)


def tie_lines(calculation: Calculation, lang: Lang) -> tuple[PadLine, ...]:
    """The tie-breaks that were applied, for the columns of the sides that were level."""
    lines = []
    for row in calculation.ranking.tie_breaks:
        columns = [c for side in calculation.standing.compared.get(row.id, ()) for c in calculation.contenders[side]]
        values = _known({column: calculation.value(row, column, ONCE) for column in columns})
        if figures := {c: _figure(row, value, Viewpoint(calculation, c), lang) for c, value in values.items()}:
            lines.append(PadLine(row.id, row.label[lang], figures))
    return tuple(lines)


def _known(values: Mapping[str | None, Points | Unknown]) -> dict[str | None, Points]:
    return {owner: value for owner, value in values.items() if not isinstance(value, Unknown)}


def _added(rows: Sequence[Row], points: Points, view: Viewpoint, lang: Lang) -> Figure:
    if len(rows) == 1:
        return _figure(rows[0], points, view, lang)
    values = [view.calculation.row(row, view.owner, view.round) for row in rows]
    terms = [written_points(value, lang) for value in values if not isinstance(value, Unknown) and value]
    return Figure(points, _as_sum(terms) if terms[1:] else "")


def _figure(row: Row, value: Points, view: Viewpoint, lang: Lang) -> Figure:
    """The working of a row with wild cards counts them where they do best."""
    with blaming(row):
        placed = wilds_placed(row.formula, view)
        scope = placed or view
        working = _as_sum([term.filled(scope)[lang] for term in row.working if not term.is_all_zero(scope)])
        if row.remark:
            remark = "" if row.remark.is_all_zero(scope) else row.remark.filled(scope)[lang]
        else:
            remark = _wilds_remark(view.calculation.sheet, placed, lang) if placed else ""
    return Figure(value, "" if working == str(value) else working, remark)


def _as_sum(terms: Sequence[str]) -> str:
    return " + ".join(terms).replace("+ -", "− ")


def _wilds_remark(sheet: Sheet, placed: WithWilds, lang: Lang) -> str:
    """`+2 Gears`, or for a list the counts that result."""
    labels = {each.name: each.label for each in sheet.inputs} | {f"row.{row.id}": row.label for row in sheet.rows}
    parts = []
    for name, after in placed.counts.items():
        before = placed.scope.value(name)
        if isinstance(after, tuple) and after != before:
            parts.append(msg.WITH_WILDS(counts=", ".join(map(str, after)))[lang])
        elif isinstance(after, int) and isinstance(before, int) and after != before:
            parts.append(f"+{after - before} {labels[name][lang] if name in labels else name}")
    return ", ".join(parts)
