"""A scoring sheet and a player count as their owner is shown them, before they count."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ksr.assistant.scoring import formula_rows
from ksr.games.model import Rule
from ksr.games.prepared_reader import Layer
from ksr.games.sheet_model import ADJUSTMENT, Input, Sheet
from ksr.messages import assistant as msg
from ksr.phrases import BLANK, Phrase, joined


@dataclass(frozen=True, slots=True)
class ProposedRow:
    label: Phrase
    formula: str
    remark: Phrase
    """What it is, unless it simply gives points."""
    rules: tuple[Rule, ...]
    """Those in which its numbers stand."""


@dataclass(frozen=True, slots=True)
class Proposal:
    game: str
    players: range | None
    players_quote: str
    inputs: tuple[Input, ...]
    rows: tuple[ProposedRow, ...]
    """Empty if the game keeps the plain pad."""
    lowest_wins: bool
    accepted: bool | None
    """None until the owner has decided."""


def proposal_of(game: str, layer: Layer, rules: Mapping[str, Rule]) -> Proposal | None:
    if not (layer.scoring and (layer.sheet or layer.players)):
        return None
    sheet = layer.sheet
    return Proposal(
        game,
        layer.players,
        layer.scoring.record("players").text("text"),
        tuple(each for each in sheet.inputs if each.id != ADJUSTMENT.id and not each.names_winners) if sheet else (),
        tuple(_rows(sheet, rules)) if sheet else (),
        bool(sheet and sheet.ranking and sheet.ranking.lowest),
        layer.is_accepted,
    )


def _rows(sheet: Sheet, rules: Mapping[str, Rule]) -> Iterator[ProposedRow]:
    ties = sheet.ranking.tie_breaks if sheet.ranking else ()
    for row in formula_rows(sheet):
        remarks = [
            msg.TIE_BREAK(number=ties.index(row) + 1) if row in ties else BLANK,
            msg.WINS_OUTRIGHT if sheet.ranking and row is sheet.ranking.outright else BLANK,
            BLANK if row.counted else msg.NO_POINTS,
            msg.EACH_ROUND if row.per_round else BLANK,
        ]
        cited = tuple(rule for name, rule in rules.items() if name == row.rule)
        yield ProposedRow(row.label, ast.unparse(row.formula.tree), joined(remarks, ", "), cited)
    count, target = (sheet.rounds.count, sheet.rounds.target) if sheet.rounds else (None, None)
    by_rows = {row.rule for row in formula_rows(sheet)}
    cited = tuple(rules[rule] for rule in [each for each in sheet.rules if each not in by_rows] or sheet.rules[:1])
    for label, limit in ((msg.ROUND_COUNT, count), (msg.ROUND_TARGET, target)):
        if limit:
            yield ProposedRow(label, ast.unparse(limit.formula.tree), BLANK, cited)
