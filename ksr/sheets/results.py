"""From a table state to its result: rows, totals, ranks and notices."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ksr.errors import Fault, KsrError
from ksr.formula.values import Points, Unknown
from ksr.frozen import Frozen
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.sheet_model import WINNER, Sheet
from ksr.games.tie_rules import tie_rules
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Lang, Phrase, joined, listed
from ksr.sheets.calculation import Calculation, Viewpoint, blaming
from ksr.sheets.figures import round_lines, row_lines, tie_lines, without_steps
from ksr.sheets.plain import WON, pad_id
from ksr.sheets.result_model import Line, PlayerResult, Result, TeamResult
from ksr.sheets.rounds import Ending, ending_of
from ksr.sheets.state import Cell, TableState, input_of, owner_of
from ksr.sheets.typed import default_of

__all__ = ["Result", "calculate", "scored", "so_far", "title_of"]

OwnTies = Literal["refuse", "notice", "ignore"]
"""What to do about a tie that a rule outside the sheet may decide, if nobody has said who won."""
_SAYING_WHO_WON = {WON.name: msg.SAY_IF_WON, WINNER.name: msg.SAY_WHO_WON}
"""A file has a line of its own for these."""


def calculate(game: Game | None, sheet: Sheet, state: TableState, lang: Lang) -> Result:
    return scored(game, sheet, state).worded(lang)


def open_tie_rules(game: Game | None, calculation: Calculation) -> tuple[Phrase, ...]:
    """The rules that the sheet does not follow, if there is a tie for first place that they may decide."""
    return tie_rules(game, calculation.sheet) if game and calculation.is_level else ()


def scored(game: Game | None, sheet: Sheet, state: TableState, own_ties: OwnTies = "notice") -> Result[Phrase]:
    """The result, or an error that lists the inputs it lacks. A plain pad with a title needs no game."""
    if game and game.unscorable and sheet.id == SCORE:
        raise KsrError(*game.unscorable)
    if sheet.has_players and not state.players:
        by_words = (personal := sheet.inputs_of(table=False)) and not (state.file or state.lines)
        text = msg.NO_PLAYER_VALUES(input=Phrase.of(personal[0].typed_name)) if by_words else msg.NO_PLAYERS
        raise KsrError(Fault(text, state.file), field="players")
    calculation = Calculation(sheet, _with_defaults(sheet, state))
    _require(sheet, calculation.missing_for_rows, msg.MISSING, state)
    rules = () if own_ties == "ignore" else open_tie_rules(game, calculation)
    quotes, leaders = joined(msg.QUOTED(text=each) for each in rules), calculation.leaders
    doubt = msg.OWN_TIE(names=listed(leaders), rules=quotes)
    if rules and (own_ties == "refuse" or calculation.missing_for_tie):
        raise KsrError(Fault(doubt, state.file), field="winners")
    _require(sheet, calculation.missing_for_tie, msg.MISSING_FOR_TIE, state)
    ranking = calculation.ranking
    lines = row_lines(calculation, [each for each in (None, *state.players) if calculation.is_complete(each)])
    tally = _Tally(calculation, lines)
    players = tuple(map(tally.player, state.people))
    is_outright = ranking.outright and (calculation.outright_winners or not any(line.counted for line in lines))
    outright = ranking.outright.label if ranking.outright and is_outright else None
    ending = ending_of(calculation)
    return replace(
        _unranked(game, calculation),
        title=joined([title_of(game, sheet), sheet.title], " · "),
        ranked=sheet.ranking is not None,
        table=tally.rows(None),
        players=players,
        winners=tuple(player.name for player in players if player.rank == 1),
        tie_break=calculation.standing.decided_by,
        notices=(*([doubt] if rules else []), *_notices(calculation, ending)),
        lines=without_steps(sheet, lines),
        tie_lines=tie_lines(calculation),
        why_unranked=ranking.eligible.label if ranking.eligible else None,
        teams=tuple(TeamResult(team, names, *tally.standing(team)) for team, names in tally.teams.items()),
        outcome=None if ranking.won is None else "won" if calculation.is_won else "lost",
        outright=outright if calculation.named is None else BLANK,
        cut_short=bool(ending and ending.is_cut_short),
    )


def so_far(game: Game | None, sheet: Sheet, state: TableState, lang: Lang) -> Result:
    """A game that goes on: nothing but its complete rounds."""
    return _unranked(game, Calculation(sheet, state)).worded(lang)


def _unranked(game: Game | None, calculation: Calculation) -> Result[Phrase]:
    sheet, state, title = calculation.sheet, calculation.state, title_of(game, calculation.sheet)
    return Result(
        game=game.id if game else pad_id(title.en),
        sheet=sheet.id,
        title=title,
        game_title=title,
        ranked=False,
        table=Frozen(),
        players=tuple(PlayerResult(name, Frozen(), None, None) for name in state.people),
        winners=(),
        lowest_wins=calculation.ranking.lowest,
        rounds=round_lines(calculation),
        teams=tuple(TeamResult(team, names, None, None) for team, names in state.teams.items()),
    )


def title_of(game: Game | None, sheet: Sheet) -> Phrase:
    return game.card.full_title if game else Phrase.same(sheet.pad.title if sheet.pad else "")


class _Tally:
    """Each person's and team's share of the lines."""

    def __init__(self, calculation: Calculation, lines: Sequence[Line[Phrase]]) -> None:
        self._calculation, self._lines = calculation, lines
        self._ranks = calculation.standing.ranks if calculation.sheet.ranking else {}
        teams = calculation.state.teams
        self.teams = teams if any(names != (team,) for team, names in teams.items()) else {}

    def rows(self, owner: str | None) -> dict[str, Points]:
        return Frozen({line.id: line.figures[owner].value for line in self._lines if owner in line.figures})

    def standing(self, side: str) -> tuple[Points | None, int | None]:
        calculation = self._calculation
        return self._total(calculation.contenders.get(side) or calculation.sides[side]), self._ranks.get(side)

    def player(self, name: str) -> PlayerResult:
        calculation = self._calculation
        team = next((team for team, names in self.teams.items() if name in names), None)
        column = team if team is not None and calculation.ranking.teams == "shared" else name
        total, rank = self.standing(calculation.side_of(column))
        if calculation.ranking.teams == "added":
            total, rank = self._total([column]), rank if column in calculation.ranked else None
        return PlayerResult(name, self.rows(column), total, rank, team)

    def _total(self, owners: Sequence[str | None]) -> Points | None:
        has_points = any(line.counted and owner in line.figures for line in self._lines for owner in owners)
        total = self._calculation.total(*owners)
        return total if has_points and self._calculation.sheet.ranking and not isinstance(total, Unknown) else None


def _with_defaults(sheet: Sheet, state: TableState) -> TableState:
    pairs = ((cell, default_of(sheet, each)) for each in sheet.inputs for cell in state.cells(each))
    return state.with_values({cell: value for cell, value in pairs if value is not None and cell not in state.values})


def _require(sheet: Sheet, cells: list[Cell], text: Phrase, state: TableState) -> None:
    """One fault for each owner, about the first round in which something is missing, or else about the end."""
    faults = []
    for owner in (None, *state.players):
        if own := [cell for cell in cells if cell.player == owner]:
            names = listed(cell.input for cell in own if cell.round == own[0].round)
            fault = text(owner=owner_of(sheet, owner, own[0].round), names=names)
            wanted = input_of(sheet, own[0])
            plainer = _SAYING_WHO_WON.get(wanted.name) if wanted.kind == "yes-no" else None
            faults.append(Fault(plainer or fault, state.file, state.lines.get(owner), own[0].key))
    if faults:
        raise KsrError(*list({fault.text: fault for fault in reversed(faults)}.values())[::-1])


def _notices(calculation: Calculation, ending: Ending | None) -> tuple[Phrase, ...]:
    texts = [ending.notice] if ending and ending.notice and not calculation.outright_winners else []
    if leaders := calculation.passed_over:
        texts.append(msg.PASSED_OVER(names=listed(leaders)))
    for notice in calculation.sheet.notices:
        with blaming(notice):
            holds = calculation.number(notice.when, None)
            if isinstance(holds, int) and holds:
                texts.append(notice.text.filled(Viewpoint(calculation, None)))
    return tuple(texts)
