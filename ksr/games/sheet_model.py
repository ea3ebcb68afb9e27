"""A calculation, as `sheets.yaml` describes it."""

from dataclasses import dataclass, replace
from typing import Literal

from ksr.files.tree import Node
from ksr.formula.parsing import Formula
from ksr.formula.templates import Template
from ksr.formula.values import Value
from ksr.games.pad_model import PadSetup
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Lang, Phrase
from ksr.spelling import folded

Kind = Literal["number", "yes-no", "list", "choice"]
KINDS: tuple[Kind, ...] = ("number", "yes-no", "list", "choice")
TeamScoring = Literal["shared", "added"]
"""A team has one column on the pad, or each member has their own and the team their sum."""
TEAM_SCORINGS: tuple[TeamScoring, ...] = ("shared", "added")
LARGEST = 999_999_999
MOST_ROUNDS = 200


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    label: Phrase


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
    choices: tuple[Choice, ...] = ()
    """The value of a choice is its position here."""
    default: Value | None = None
    per_round: bool = False
    halves: bool = False
    """Whether it takes half points, as the categories of a plain pad do."""
    names_winners: bool = False

    @property
    def takes_names(self) -> bool:
        """Whether it is answered with the names of those for whom it holds."""
        return self.names_winners or (self.name == WINNER.name and self.kind == "yes-no")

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
    """A line of the pad, a tie-break, or a condition of the ranking or the rounds."""

    id: str
    label: Phrase
    formula: Formula
    working: tuple[Template, ...] = ()
    """The terms of a sum; those that are 0 are not shown."""
    remark: Template | None = None
    rule: str | None = None
    for_table: bool = False
    file: str | None = None
    line: int | None = None
    per_round: bool = False
    counted: bool = True
    """False for a step of the calculation that is shown, but gives no points."""


@dataclass(frozen=True, slots=True)
class Rounds:
    """The game ends after `count` rounds, or when a total reaches `target`, or else when the players say so."""

    count: Row | None = None
    target: Row | None = None


@dataclass(frozen=True, slots=True)
class RankingRules:
    eligible: Row | None = None
    """Gives 0 for a player who is not ranked; its label says why."""
    tie_breaks: tuple[Row, ...] = ()
    lowest: bool = False
    teams: TeamScoring | None = None
    won: Row | None = None
    """Makes the game cooperative, and says whether everyone has won."""
    outright: Row | None = None
    """Holds for a player who wins whatever the points are; its label says how."""


@dataclass(frozen=True, slots=True)
class Notice:
    when: Formula
    text: Template
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class WorkedExample:
    """A table state and what must come of it."""

    name: str
    state: Node
    expected: Node
    file: str


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str
    title: Phrase
    inputs: tuple[Input, ...]
    rows: tuple[Row, ...]
    ranking: RankingRules | None = None
    notices: tuple[Notice, ...] = ()
    examples: tuple[WorkedExample, ...] = ()
    german: str = ""
    rules: tuple[str, ...] = ()
    """The rules whose answers point to this sheet."""
    rounds: Rounds | None = None
    pad: PadSetup | None = None
    """Set on a plain pad, which the players set up themselves."""

    def __post_init__(self) -> None:
        """Wherever players compete, the winners can be named, under a name that the sheet leaves free."""
        if not self.ranking or self.ranking.won or self.winner:
            return
        taken = {spelling for each in self.inputs for spelling in each.spellings}
        has_points = any(row.counted for row in self.rows)
        free = [each for each in (WINNER, _NAMED_WINNER) if not taken & each.spellings]
        self_named = not has_points and any(each.id == WINNER.id and not each.per_round for each in self.inputs)
        if free and not self_named:
            added = replace(free[0], optional=has_points or bool(self.ranking.outright))
            object.__setattr__(self, "inputs", (*self.inputs, added))

    @property
    def winner(self) -> Input | None:
        """The input that names the winners, whatever the formulas say."""
        return next((each for each in self.inputs if each.names_winners), None)

    @property
    def teams(self) -> TeamScoring | None:
        return self.ranking.teams if self.ranking else None

    @property
    def has_players(self) -> bool:
        return bool(self.ranking or self.inputs_of(table=False))

    @property
    def only_for_ties(self) -> set[str]:
        """The names that nothing but a tie-break needs."""
        ranking = self.ranking or RankingRules()
        rows = [*self.rows, *filter(None, [ranking.eligible, ranking.outright])]
        for_ties = {name for row in ranking.tie_breaks for name in row.formula.names()}
        return for_ties.difference(*(row.formula.names() for row in rows))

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
WINNER = Input("winner", msg.WINNER, "sieger", msg.WINNER_HELP, kind="yes-no", names_winners=True)
_NAMED_WINNER = replace(WINNER, id="winners", german="gewinner", label=msg.NAMED_WINNER)


def adjustment_for(*, coop: bool) -> Input:
    return replace(ADJUSTMENT, for_table=True) if coop else ADJUSTMENT


def row_showing(shown: Input) -> Row:
    return Row(
        shown.id, shown.label, Formula.of_input(shown.name), for_table=shown.for_table, per_round=shown.per_round
    )
