"""Reading `sheets.yaml`. Every formula is checked here, so that a faulty one never reaches a table."""

import keyword
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ksr.files.tree import Node
from ksr.formula.parsing import Formula, Names, parse
from ksr.formula.templates import Template, parse_template
from ksr.formula.values import FormulaError, Shape
from ksr.games.folder import SCORE
from ksr.games.records import Record
from ksr.games.sheet_model import (
    ADJUSTMENT,
    ADJUSTMENT_ROW,
    KINDS,
    LARGEST,
    Example,
    Input,
    Notice,
    Ranking,
    Row,
    Sheet,
)
from ksr.messages import games as msg
from ksr.messages import sheets as sheet_msg
from ksr.phrases import Phrase
from ksr.spelling import shortened

_OWNERS = ("player", "table")
_FAULTY = Formula.of_input("")
"""Stands in while the rest is read. A game with a fault is never used."""


def read_sheets(record: Record) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for item in record.expect("", "format sheets").records("sheets"):
        sheet = _SheetReader(item).sheet(sheets)
        sheets[sheet.id] = sheet
    return sheets


class _SheetReader:
    """Reads one sheet from top to bottom; each formula may use the names read before it."""

    def __init__(self, record: Record) -> None:
        self._gaps_before = record.reading.gaps
        self._record = record.expect("id inputs rows", "title german rules ranking notices examples")
        self._shared: dict[str, Shape] = {}
        self._personal: dict[str, Shape] = {}

    def sheet(self, taken: Collection[str]) -> Sheet:
        record = self._record
        sheet_id = record.id(taken)
        ranked = sheet_id == SCORE or "ranking" in record.nodes
        inputs = self._inputs([ADJUSTMENT] if ranked else [])
        ranking_record = record.record("ranking").expect("", "eligible tie_breaks")
        eligible = self._eligible(ranking_record)
        rows = self._rows([ADJUSTMENT_ROW.id, "total", "rank"] if ranked else [])
        ranking = None
        if ranked:
            if inputs and rows and (all(i.for_table for i in inputs) or all(row.for_table for row in rows)):
                record.fault(msg.NOTHING_TO_RANK)
            self._personal["row.total"] = Shape.NUMBER
            ranking = Ranking(eligible, self._tie_breaks(ranking_record))
            self._personal["row.rank"] = Shape.NUMBER
            inputs, rows = [*inputs, ADJUSTMENT], [*rows, ADJUSTMENT_ROW]
        notices = tuple(map(self._notice, record.records("notices")))
        is_whole = record.reading.gaps == self._gaps_before
        examples = tuple(filter(None, map(_example, record.records("examples"))))
        return Sheet(
            id=sheet_id,
            title=record.phrase("title") or (sheet_msg.FINAL_SCORING if sheet_id == SCORE else Phrase.same(sheet_id)),
            inputs=tuple(inputs),
            rows=tuple(rows),
            ranking=ranking,
            notices=notices,
            examples=examples if is_whole else (),
            german=record.text("german"),
            rules=record.rules("rules"),
            file=record.file,
        )

    def _inputs(self, reserved: list[Input]) -> list[Input]:
        inputs: list[Input] = []
        taken = {spelling for field in reserved for spelling in field.spellings}
        for record in self._record.records("inputs"):
            field = _input(record)
            if field.id and (clash := taken & field.spellings):
                record.fault(msg.ID_TWICE(id=min(clash)[0]), "id")
            if field.one_per and (field.kind != "list" or self._shared.get(f"table.{field.one_per}") != Shape.LIST):
                record.fault(msg.ONE_PER_LIST, "one_per")
            taken |= field.spellings
            self._declare(field.name, field.for_table, Shape.LIST if field.kind == "list" else Shape.NUMBER)
            inputs.append(field)
        return inputs

    def _rows(self, reserved: list[str]) -> list[Row]:
        rows, taken = [], set(reserved)
        for record in self._record.records("rows"):
            record.expect("id formula", "label working remark rule for")
            rows.append(self._row(record, _name(record, taken), declare=True))
            taken.add(rows[-1].id)
        return rows

    def _eligible(self, ranking: Record) -> Row | None:
        if "eligible" not in ranking:
            return None
        record = ranking.record("eligible").expect("formula otherwise", "rule")
        # Who is compared depends on this formula, so it cannot compare players itself.
        formula = self._formula(record, "formula", self._names(has_player=True, may_compare=False))
        return Row("eligible", record.phrase("otherwise"), formula, rule=record.rule(), line=record.line)

    def _tie_breaks(self, ranking: Record) -> tuple[Row, ...]:
        rows: dict[str, Row] = {}
        for record in ranking.records("tie_breaks"):
            row = self._row(
                record.expect("id formula", "label working remark rule"), _name(record, rows), declare=False
            )
            rows[row.id] = row
        return tuple(rows.values())

    def _row(self, record: Record, row_id: str, *, declare: bool) -> Row:
        for_table = record.choice("for", _OWNERS) == "table"
        names = self._names(has_player=not for_table)
        formula = self._formula(record, "formula", names)
        if declare:  # Between the two: a row's working may show the row's value, and its formula may not use it.
            self._declare(f"row.{row_id}", for_table, Shape.NUMBER)
        return Row(
            id=row_id,
            label=_label(record, row_id),
            formula=formula,
            working=tuple(self._template(term, "working", names) for term in record.each("working")),
            remark=self._template(record, "remark", names) if "remark" in record else None,
            rule=record.rule(),
            for_table=for_table,
            line=record.nodes.get("formula", record).line,
        )

    def _notice(self, record: Record) -> Notice:
        record.expect("when text")
        names = self._names(has_player=False)
        return Notice(self._formula(record, "when", names), self._template(record, "text", names), record.line)

    def _names(self, *, has_player: bool, may_compare: bool = True) -> Names:
        return Names(self._shared, self._personal, has_player, may_compare, self._record.fix)

    def _declare(self, name: str, for_table: bool, shape: Shape) -> None:
        (self._shared if for_table else self._personal)[name] = shape

    @staticmethod
    def _formula(record: Record, key: str, names: Names) -> Formula:
        if text := record.text(key):
            with _noting_faults(record, key):
                return parse(text, names)
        return _FAULTY

    @staticmethod
    def _template(record: Record, key: str, names: Names) -> Template:
        with _noting_faults(record, key):
            return parse_template(record.phrase(key), names)
        return Template((), ())


@contextmanager
def _noting_faults(record: Record, key: str) -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        record.fault(error.faults[0].text, key)


def _input(record: Record) -> Input:
    record.expect("id", "german label help for type min max required optional one_per")
    input_id = _name(record, ())
    lowest = record.number("min", -LARGEST, LARGEST) or 0
    highest = record.number("max", lowest, LARGEST)
    return Input(
        id=input_id,
        label=_label(record, input_id),
        german=record.text("german"),
        help=record.phrase("help"),
        for_table=record.choice("for", _OWNERS) == "table",
        kind=record.choice("type", KINDS),
        lowest=lowest,
        highest=LARGEST if highest is None else highest,
        required=record.flag("required"),
        optional=record.flag("optional"),
        one_per=record.text("one_per") or None,
    )


def _name(record: Record, taken: Collection[str]) -> str:
    name = record.text("id")
    if name and (not re.fullmatch(r"[a-z][a-z0-9_]*", name) or keyword.iskeyword(name) or name in ("table", "row")):
        record.fault(msg.BAD_NAME(found=shortened(name)), "id")
    elif name and name in taken:
        record.fault(msg.ID_TWICE(id=name), "id")
    return name


def _label(record: Record, name: str) -> Phrase:
    return record.phrase("label") or Phrase.same(name.replace("_", " ").capitalize())


def _example(record: Record) -> Example | None:
    """None for one that has a fault: running it would only repeat that."""
    gaps = record.reading.gaps
    record.expect("name expect", "table players")
    if record.reading.gaps > gaps or "expect" not in record:
        return None
    state = {key: record.nodes[key] for key in ("table", "players") if key in record}
    return Example(record.text("name"), Node(state, record.line), record.nodes["expect"])
