"""Reading `sheets.yaml`. Every formula is checked here, so that a faulty one never reaches a table."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ksr.files.tree import Node
from ksr.formula.parsing import Formula, Names, parse
from ksr.formula.templates import Template, parse_template
from ksr.formula.values import FormulaError, Shape
from ksr.games.folder import SCORE
from ksr.games.input_reader import OWNERS, is_per_round, label_from, read_input, read_name
from ksr.games.records import Record
from ksr.games.sheet_model import (
    ADJUSTMENT,
    TEAM_SCORINGS,
    Input,
    Notice,
    RankingRules,
    Rounds,
    Row,
    Sheet,
    WorkedExample,
    adjustment_for,
    row_showing,
)
from ksr.messages import games as msg
from ksr.messages import sheets as sheet_msg
from ksr.phrases import BLANK, Phrase
from ksr.spelling import yes_or_no

_FAULTY = Formula.of_input("")
"""Stands in while the rest is read. A game with a fault is never used."""
_EXAMPLE_STATE = ("table", "teams", "players", "rounds", "winner", "winners", "won")


def read_sheets(record: Record) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for item in record.expect("", "format sheets").records("sheets"):
        sheet = _SheetReader(item).sheet(sheets)
        sheets[sheet.id] = sheet
    return sheets


@dataclass(frozen=True, slots=True)
class _Declared:
    """The names that formulas may use so far."""

    shared: dict[str, Shape] = field(default_factory=dict)
    personal: dict[str, Shape] = field(default_factory=dict)

    def add(self, name: str, shape: Shape = Shape.NUMBER, *, for_table: bool) -> None:
        (self.shared if for_table else self.personal)[name] = shape


class _SheetReader:
    """Reads one sheet from top to bottom; each formula may use the names read before it."""

    def __init__(self, record: Record) -> None:
        self._gaps_before = record.reading.gaps
        self._record = record
        self._ranking = record.record("ranking").expect("", "lowest teams won outright eligible tie_breaks")
        self._is_coop = "won" in self._ranking
        needs_rows = not (self._is_coop or "outright" in self._ranking)
        record.expect("id inputs" + " rows" * needs_rows, "rows title german rules rounds ranking notices examples")
        self._has_rounds = "rounds" in record and not _says(record, "rounds", answer=False)
        self._at_end, self._in_round = _Declared(), _Declared()
        self._choices: dict[str, dict[str, Phrase]] = {}
        self._inputs: list[Input] = []

    def sheet(self, taken: Collection[str]) -> Sheet:
        record = self._record
        sheet_id = record.id(taken)
        ranked = sheet_id == SCORE or "ranking" in record.nodes or self._has_rounds
        adjustment = adjustment_for(coop=self._is_coop)
        self._read_inputs([adjustment] if ranked else [])
        rounds = self._rounds() if self._has_rounds else None
        eligible = self._eligible()
        rows = self._rows([ADJUSTMENT.id, "total", "rank", *["so_far"] * self._has_rounds] if ranked else [])
        inputs = self._inputs
        if self._has_rounds and not (any(i.per_round for i in inputs) and any(row.per_round for row in rows)):
            record.fault(sheet_msg.NOTHING_PER_ROUND, "rounds")
        ranking = self._read_ranking(eligible, rows) if ranked else None
        if ranked and any(row.counted for row in rows):
            inputs, rows = [*inputs, adjustment], [*rows, row_showing(adjustment)]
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
            rounds=rounds,
        )

    def _read_inputs(self, reserved: list[Input]) -> None:
        taken = {spelling for each in reserved for spelling in each.spellings}
        for record in self._record.records("inputs"):
            read = read_input(record, has_rounds=self._has_rounds)
            if read.id and (clash := taken & read.spellings):
                record.fault(msg.ID_TWICE(id=min(clash)[0]), "id")
            lists = [each for each in self._inputs if each.for_table and each.kind == "list"]
            fitting = [each.id for each in lists if read.per_round or not each.per_round]
            if read.one_per and (read.kind != "list" or read.one_per not in fitting):
                record.fault(msg.ONE_PER_LIST, "one_per")
            taken |= read.spellings
            self._declare_input(read)
            self._inputs.append(read)

    def _declare_input(self, read: Input) -> None:
        shape = Shape.LIST if read.kind == "list" else Shape.NUMBER
        if read.choices:
            self._choices[read.name] = {choice.id: choice.label for choice in read.choices}
        self._in_round.add(read.name, shape, for_table=read.for_table)
        if not read.per_round:
            self._at_end.add(read.name, shape, for_table=read.for_table)
        elif read.kind in ("number", "yes-no"):
            self._at_end.add(read.name, Shape.LIST, for_table=read.for_table)

    def _rounds(self) -> Rounds:
        """From `rounds: yes`, `rounds: 4`, or a mapping with `count` and `target`."""
        record = self._record
        once = _Declared()
        for each in self._inputs:
            if not each.per_round:
                once.add(each.name, Shape.LIST if each.kind == "list" else Shape.NUMBER, for_table=each.for_table)
        self._in_round.add("round", for_table=True)
        self._in_round.add("row.so_far", for_table=self._is_coop)

        def limit(owner: Record, key: str) -> Row | None:
            names = self._names(once, has_player=False)
            return self._condition(owner, key, sheet_msg.ROUNDS, names) if key in owner else None

        if _says(record, "rounds", answer=True):
            return Rounds()
        if isinstance(record.nodes["rounds"].value, str):
            return Rounds(count=limit(record, "rounds"))
        limits = record.record("rounds").expect("", "count target")
        return Rounds(limit(limits, "count"), limit(limits, "target"))

    def _rows(self, reserved: list[str]) -> list[Row]:
        rows, taken = [], set(reserved)
        for record in self._record.records("rows"):
            record.expect("id formula", "label working remark rule for once counted")
            rows.append(self._row(record, read_name(record, taken), is_tie_break=False))
            taken.add(rows[-1].id)
        return rows

    def _eligible(self) -> Row | None:
        if "eligible" not in self._ranking:
            return None
        record = self._ranking.record("eligible").expect("formula otherwise", "rule")
        # Who is compared depends on this formula, so it cannot compare players itself.
        names = self._names(self._at_end, has_player=True, may_compare=False)
        return self._condition(record, "formula", record.phrase("otherwise"), names)

    def _read_ranking(self, eligible: Row | None, rows: Sequence[Row]) -> RankingRules:
        record, inputs = self._ranking, self._inputs
        has_points = any(not i.for_table for i in inputs) and any(r.counted and not r.for_table for r in rows)
        if self._is_coop:
            for key in filter(record.__contains__, ("teams", "outright", "eligible", "tie_breaks")):
                record.fault(sheet_msg.NOT_IN_COOP(key=key), key)
        elif inputs and rows and "outright" not in record and not has_points:
            self._record.fault(msg.NOTHING_TO_RANK)
        self._at_end.add("row.total", for_table=self._is_coop)
        won = outright = None
        if self._is_coop:
            won = self._condition(record, "won", sheet_msg.WON, self._names(self._at_end, has_player=False))
        if "outright" in record:
            way = record.record("outright").expect("formula", "label rule")
            names = self._names(self._at_end, has_player=True)
            outright = self._condition(way, "formula", way.phrase("label") or BLANK, names)
        tie_breaks = self._tie_breaks()
        self._at_end.add("row.rank", for_table=False)
        has_teams = "teams" in record and not _says(record, "teams", answer=False)
        teams = (
            "shared" if _says(record, "teams", answer=True) or not has_teams else record.choice("teams", TEAM_SCORINGS)
        )
        return RankingRules(eligible, tie_breaks, record.flag("lowest"), teams if has_teams else None, won, outright)

    def _tie_breaks(self) -> tuple[Row, ...]:
        rows: dict[str, Row] = {}
        for record in self._ranking.records("tie_breaks"):
            record.expect("id formula", "label working remark rule")
            row = self._row(record, read_name(record, rows), is_tie_break=True)
            rows[row.id] = row
        return tuple(rows.values())

    def _row(self, record: Record, row_id: str, *, is_tie_break: bool) -> Row:
        for_table = record.choice("for", OWNERS) == "table"
        per_round = is_per_round(record, has_rounds=self._has_rounds and not is_tie_break)
        names = self._names(self._in_round if per_round else self._at_end, has_player=not for_table)
        formula = _formula(record, "formula", names)
        if not is_tie_break:  # Between the two: a row's working may show the row's value; its formula may not use it.
            self._at_end.add(f"row.{row_id}", Shape.LIST if per_round else Shape.NUMBER, for_table=for_table)
            if per_round:
                self._in_round.add(f"row.{row_id}", for_table=for_table)
        return Row(
            id=row_id,
            label=record.phrase("label") or self._label_of_input(row_id, for_table=for_table),
            formula=formula,
            working=tuple(_template(term, "working", names) for term in record.each("working")),
            remark=_template(record, "remark", names) if "remark" in record else None,
            rule=record.rule(),
            for_table=for_table,
            file=record.file,
            line=record.nodes.get("formula", record).line,
            per_round=per_round,
            counted="counted" not in record or record.flag("counted"),
        )

    def _label_of_input(self, name: str, *, for_table: bool) -> Phrase:
        """That of the input with this id, the owner's before the other's; or else one made from the id."""
        labels = {each.for_table: each.label for each in self._inputs if each.id == name}
        return labels.get(for_table) or labels.get(not for_table) or label_from(name)

    def _condition(self, record: Record, key: str, label: Phrase, names: Names) -> Row:
        line = record.nodes.get(key, record).line
        return Row(key, label, _formula(record, key, names), rule=record.rule(), file=record.file, line=line)

    def _notice(self, record: Record) -> Notice:
        record.expect("when text")
        names = self._names(self._at_end, has_player=False)
        return Notice(_formula(record, "when", names), _template(record, "text", names), record.file, record.line)

    def _names(self, declared: _Declared, *, has_player: bool, may_compare: bool = True) -> Names:
        return Names(declared.shared, declared.personal, has_player, may_compare, self._record.fix, self._choices)


def _says(record: Record, key: str, *, answer: bool) -> bool:
    """Whether a key that takes other values too is a plain yes or no."""
    return key in record and isinstance(text := record.nodes[key].value, str) and yes_or_no(text) is answer


def _formula(record: Record, key: str, names: Names) -> Formula:
    if text := record.text(key):
        with _noting_faults(record, key):
            return parse(text, names)
    return _FAULTY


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


def _example(record: Record) -> WorkedExample | None:
    """None for one that has a fault: running it would only repeat that."""
    gaps = record.reading.gaps
    record.expect("name expect", " ".join(_EXAMPLE_STATE))
    if record.reading.gaps > gaps or "expect" not in record:
        return None
    state = {key: record.nodes[key] for key in _EXAMPLE_STATE if key in record.nodes}
    given, expected = Node(state, record.line).frozen(), record.nodes["expect"].frozen()
    return WorkedExample(record.text("name"), given, expected, record.file)
