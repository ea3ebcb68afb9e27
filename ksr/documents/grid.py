"""A result laid out as players know it from paper, for the terminal and the phones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ksr.formula.values import Points
from ksr.messages import scoring as msg
from ksr.phrases import Lang
from ksr.sheets.result_model import Figure, Line, PlayerResult, Result, TeamResult


class ScoreGrid(NamedTuple):
    columns: Sequence[str]
    """Empty if nobody has figures of their own."""
    winners: Sequence[str]
    blocks: Sequence[Sequence[Line]]
    """The rounds, the rows, and the totals and ranks. Any of the three may be empty."""
    shared: Sequence[Sequence[Line]]
    """The table's rounds and rows, whose figure is that of None."""


def grid_of(result: Result, lang: Lang) -> ScoreGrid:
    # One row's sum over the rounds would only repeat the total.
    parts = result.rounds, () if result.rounds and len(result.lines) == 1 else tuple(map(_bracketed, result.lines))
    columns = _columns(result)
    own = ([line for line in part if set(line.figures) - {None}] for part in parts)
    blocks = [*own, _ranking_lines(result, columns, lang)]
    shared = [lines for part in parts if (lines := [line for line in part if None in line.figures])]
    winners = [*result.winners, *(team.name for team in result.teams if team.rank == 1)]
    return ScoreGrid(columns if any(blocks) else (), winners, blocks, shared)


def _bracketed(line: Line) -> Line:
    """A row that gives no points stands in brackets."""
    return line if line.counted else replace(line, label=f"({line.label})")


def _columns(result: Result) -> list[str]:
    """The teams if they score as one, else the players."""
    people, teams = [player.name for player in result.players], [team.name for team in result.teams]
    owners = {owner for line in (*result.rounds, *result.lines) for owner in line.figures}
    return teams if teams and owners <= {None, *teams} else people


def _ranking_lines(result: Result, columns: Sequence[str], lang: Lang) -> list[Line]:
    def line(label: str, values: Mapping[str, Points | None]) -> Line:
        return Line("", label, {name: Figure(value, "", "") for name, value in values.items() if value is not None})

    if not result.ranked or result.outcome or not result.has_points:
        return []
    teams = {team.name: team for team in result.teams}
    sides: Sequence[TeamResult | PlayerResult] = result.teams if list(teams) == list(columns) else result.players
    totals = [line(msg.TOTAL[lang], {each.name: each.total for each in sides})]
    if teams and list(teams) != list(columns):
        totals.append(line(msg.TEAM_TOTAL[lang], {name: team.total for team in result.teams for name in team.players}))
    ties = [Line("", msg.TIE_BREAK(label=tie.label)[lang], tie.figures) for tie in result.tie_lines]
    return [*totals, *ties, line(msg.RANK[lang], {each.name: each.rank for each in sides})]
