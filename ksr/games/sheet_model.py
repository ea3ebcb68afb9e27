"""A calculation, as `sheets.yaml` describes it."""

from dataclasses import dataclass
from typing import Literal

from ksr.files.tree import Node
from ksr.formula.parsing import Formula
from ksr.formula.templates import Template
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Lang, Phrase
from ksr.spelling import folded

Kind = Literal["number", "yes-no", "list"]
KINDS: tuple[Kind, ...] = ("number", "yes-no", "list")
LARGEST = 999_999_999


@dataclass(frozen=True, slots=True)
class Input:
    id: str
    label: Phrase
    german: str = ""
    help: Phrase = BLANK
    for_table: bool = False
    kind: Kind = "number"
    lowest: int = 0
    highest: int = LARGEST
    required: bool = False
    """Never taken as 0 by a calculator."""
    optional: bool = False
    """Never missed: rows that need it are left out."""
    one_per: str | None = None
    """The table's list that this list must match in length."""

    @property
    def name(self) -> str:
        """Its spelling in a formula."""
        return f"table.{self.id}" if self.for_table else self.id

    @property
    def spellings(self) -> set[tuple[str, bool]]:
        """Its folded names, each with whether it is the table's. No two inputs of a sheet share one."""
        return {(folded(name), self.for_table) for name in (self.id, self.german or self.id)}

    def typed_name(self, lang: Lang) -> str:
        """What a speaker of that language types for it."""
        return self.german if lang == "de" and self.german else self.id


@dataclass(frozen=True, slots=True)
class Row:
    """A line of the pad, or a tie-break."""

    id: str
    label: Phrase
    formula: Formula
    working: tuple[Template, ...] = ()
    """The terms of a sum; those that are 0 are not shown."""
    remark: Template | None = None
    rule: str | None = None
    for_table: bool = False
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Ranking:
    eligible: Row | None = None
    """Gives 0 for a player who is not ranked; its label says why."""
    tie_breaks: tuple[Row, ...] = ()


@dataclass(frozen=True, slots=True)
class Notice:
    when: Formula
    text: Template
    line: int


@dataclass(frozen=True, slots=True)
class Example:
    """A table state and what must come of it."""

    name: str
    state: Node
    expected: Node


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str
    title: Phrase
    inputs: tuple[Input, ...]
    rows: tuple[Row, ...]
    ranking: Ranking | None = None
    notices: tuple[Notice, ...] = ()
    examples: tuple[Example, ...] = ()
    german: str = ""
    rules: tuple[str, ...] = ()
    """The rules whose answers point to this sheet."""
    file: str | None = None
    """None for a plain pad, whose categories the players named."""

    def typed_name(self, lang: Lang) -> str:
        return self.german if lang == "de" and self.german else self.id

    def is_named(self, name: str) -> bool:
        return folded(name) in (self.id, folded(self.german or self.id))

    def inputs_of(self, *, table: bool) -> tuple[Input, ...]:
        return tuple(field for field in self.inputs if field.for_table == table)

    def typed_names(self, lang: Lang) -> list[str]:
        """How each input begins on a command line: `ruby=`, or `table.ruby=` where players have inputs too."""
        table = f"{msg.TABLE[lang].lower()}." if self.inputs_of(table=False) else ""
        return [f"{table if each.for_table else ''}{each.typed_name(lang)}=" for each in self.inputs]


ADJUSTMENT = Input("adjustment", msg.ADJUSTMENT, "korrektur", msg.ADJUSTMENT_HELP, lowest=-LARGEST, optional=True)
"""Every sheet with a ranking takes it, for house rules."""
ADJUSTMENT_ROW = Row(ADJUSTMENT.id, ADJUSTMENT.label, Formula.of_input(ADJUSTMENT.id))
