"""The finished pad: rows with their working, totals, ranks and notices, in one language."""

from collections.abc import Mapping, Sequence

from ksr.errors import Fault, KsrError
from ksr.formula.values import Unknown
from ksr.games.model import Game
from ksr.games.sheet_model import Row, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Lang, Phrase, listed
from ksr.sheets.calculation import Calculation
from ksr.sheets.result_model import Figure, PadLine, PlayerResult, Result
from ksr.sheets.state import Cell, TableState, owner_of
from ksr.sheets.typed import default_of

__all__ = ["Result", "calculate"]


def calculate(game: Game, sheet: Sheet, state: TableState, lang: Lang) -> Result:
    """The result, or an error that lists the inputs it lacks. Only a sheet with no ranking fills in defaults."""
    if (personal := sheet.inputs_of(table=False)) and not state.players:
        text = msg.NO_PLAYERS if state.file else msg.NO_PLAYER_VALUES(input=Phrase.of(personal[0].typed_name))
        raise KsrError(Fault(text, state.file))
    calculation = Calculation(sheet, state if sheet.ranking else _with_defaults(sheet, state))
    _require(sheet, calculation.missing_for_rows, msg.MISSING, state)
    _require(sheet, calculation.missing_for_tie, msg.MISSING_FOR_TIE, state)
    scored = [player for player in state.players if calculation.is_complete(player)]
    lines = []
    for row in sheet.rows:
        owners: Sequence[str | None] = [None] if row.for_table else scored
        lines.append(_line(calculation, row, {owner: calculation.row(row.id, owner) for owner in owners}, lang))
    standing, ranking = calculation.standing, sheet.ranking
    ranks = standing.ranks if ranking else {}

    def rows_of(owner: str | None) -> dict[str, float]:
        return {line.id: line.figures[owner].value for line in lines if owner in line.figures}

    def total_of(player: str) -> int | None:
        return calculation.total(player) if ranking and player in scored else None

    def tie_line(row: Row) -> PadLine:
        return _line(calculation, row, {name: calculation.value(row, name) for name in standing.compared[row.id]}, lang)

    applied = [row for row in (ranking.tie_breaks if ranking else ()) if row.id in standing.compared]
    return Result(
        game=game.id,
        sheet=sheet.id,
        title=f"{game.card.full_title[lang]} · {sheet.title[lang]}",
        game_title=game.card.full_title[lang],
        ranked=ranking is not None,
        table=rows_of(None),
        players=tuple(PlayerResult(name, rows_of(name), total_of(name), ranks.get(name)) for name in state.players),
        winners=tuple(name for name in state.players if ranks.get(name) == 1),
        tie_break=standing.decided_by,
        notices=_notices(calculation, lang),
        lines=tuple(line for line in lines if line.figures),
        tie_lines=tuple(map(tie_line, applied)),
        why_unranked=ranking.eligible.label[lang] if ranking and ranking.eligible else "",
    )


def _with_defaults(sheet: Sheet, state: TableState) -> TableState:
    pairs = ((cell, default_of(each)) for each in sheet.inputs for cell in state.cells(each))
    return state.with_values({cell: value for cell, value in pairs if value is not None and cell not in state.values})


def _require(sheet: Sheet, cells: list[Cell], text: Phrase, state: TableState) -> None:
    faults = []
    for owner in (None, *state.players):
        if names := [cell.input for cell in cells if cell.player == owner]:
            faults.append(
                Fault(text(owner=owner_of(sheet, owner), names=listed(names)), state.file, state.lines.get(owner))
            )
    if faults:
        raise KsrError(*faults)


def _line(calculation: Calculation, row: Row, values: Mapping[str | None, int | Unknown], lang: Lang) -> PadLine:
    figures = {}
    for owner, value in values.items():
        if isinstance(value, int):
            seat = calculation.seat(owner)
            with calculation.blaming(row.label, row.line):
                terms = (term.filled(seat)[lang] for term in row.working if not term.is_all_zero(seat))
                working = " + ".join(terms).replace("+ -", "− ")
                remark = row.remark.filled(seat)[lang] if row.remark and not row.remark.is_all_zero(seat) else ""
            figures[owner] = Figure(value, "" if working == str(value) else working, remark)
    return PadLine(row.id, row.label[lang], figures)


def _notices(calculation: Calculation, lang: Lang) -> tuple[str, ...]:
    texts = []
    for notice in calculation.sheet.notices:
        with calculation.blaming(msg.NOTICE, notice.line):
            holds = calculation.number(notice.when, None)
            if isinstance(holds, int) and holds:
                texts.append(notice.text.filled(calculation.seat(None))[lang])
    return tuple(texts)
