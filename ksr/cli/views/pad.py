"""A result on the screen: the score pad."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Hanging, View, plain
from ksr.cli.views.screen import Screen
from ksr.cli.views.verdict import verdict
from ksr.documents.results import result_document
from ksr.formula.values import Points
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang
from ksr.sheets.result_model import Figure, Line, PlayerResult, Result, TeamResult
from ksr.sheets.typed import written_points

if TYPE_CHECKING:
    from ksr.store.log.records import NewRecord

_GAP = 2
_NARROWEST_CELL = 8


class _Squeeze(Enum):
    NONE = auto()
    TWO_LINES = auto()
    NO_SPACES = auto()


@dataclass(frozen=True, slots=True)
class _Block:
    """Lines between two rules."""

    lines: Sequence[Line]
    style: str = ""


def show_result(screen: Screen, result: Result, **extra: object) -> None:
    screen.result(result_view(result, screen.lang, screen.width), {**result_document(result), **extra})


def result_view(result: Result, lang: Lang, width: int) -> View:
    view: View = [plain(result.title, TITLE)]
    # One row's sum over the rounds would only repeat the total.
    lines = () if result.rounds and len(result.lines) == 1 else tuple(map(_bracketed, result.lines))
    rounds, rows = ([line for line in part if set(line.figures) - {None}] for part in (result.rounds, lines))
    if rounds or rows or (result.ranked and result.has_points and not result.outcome):
        columns = _columns(result)
        blocks = [_Block(rounds), _Block(rows), _Block(_ranking_lines(result, columns, lang), TITLE)]
        winners = [*result.winners, *(team.name for team in result.teams if team.rank == 1)]
        for names in _side_by_side(columns, width):
            view += ["", *_pad(blocks, names, winners, width, lang)]
    for part in (result.rounds, lines):
        if shared := [line for line in part if None in line.figures]:
            view += ["", *_shared(shared, lang, width if result.ranked else 0)]
    if result.ranked:
        view += ["", *verdict(result, lang)]
    notices = [Hanging(plain(f"{sheets.NOTICE[lang]}: ", ALERT), plain(notice)) for notice in result.notices]
    return [*view, "", *notices] if notices else view


def records_view(records: Sequence["NewRecord"], lang: Lang) -> View:
    return [plain(record.text[lang], ACCENT) for record in records]


def totals_view(result: Result, lang: Lang) -> View:
    """The running totals on one line, with the leaders marked."""
    figures = result.rounds[-1].figures if result.rounds else {}
    totals = {name: each.running for name, each in figures.items() if each.running is not None}
    if result.teams and list(totals) == [player.name for player in result.players]:
        totals = {team.name: sum(totals[name] for name in team.players) for team in result.teams}
    best = (min if result.lowest_wins else max)(totals.values(), default=None)
    parts = [
        plain(f"{name or ''} {written_points(total, lang)}".strip(), GOOD if total == best else "")
        for name, total in totals.items()
    ]
    return [Hanging(plain(f"{msg.TOTAL[lang]}: ", QUIET), Text(" · ").join(parts))] if parts else []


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


def _side_by_side(names: Sequence[str], width: int) -> list[Sequence[str]]:
    """The columns, in as few even groups as fit the screen."""
    groups = math.ceil(len(names) / max(width // (_NARROWEST_CELL + _GAP), 1))
    size = math.ceil(len(names) / groups)
    return [names[start : start + size] for start in range(0, len(names), size)]


def _pad(blocks: Sequence[_Block], names: Sequence[str], winners: Sequence[str], width: int, lang: Lang) -> View:
    """As room gets short, the workings are squeezed. If that is not enough, labels move above their rows."""
    lines = [line for block in blocks for line in block.lines]
    label = max(cell_len(line.label) for line in lines)
    for squeeze in _Squeeze:
        columns = [_column([line.figures.get(name) for line in lines], squeeze, lang) for name in names]
        cells = [_width(name, column, squeeze) for name, column in zip(names, columns, strict=True)]
        if label + sum(cells) <= width:
            break
    else:
        label = 0
        while sum(cells) > width and max(cells) > _GAP + 1:
            cells[cells.index(max(cells))] -= 1

    def row(heading: str, figures: Iterable[Text], style: str = "") -> View:
        grid = Table.grid()
        if label:
            grid.add_column(width=label)
        for cell in cells:
            grid.add_column(width=cell, justify="right", vertical="bottom", overflow="fold")
        padded = (Padding(figure, (0, 0, 0, _GAP)) for figure in figures)
        grid.add_row(*([plain(heading)] if label else []), *padded, style=style)
        return [grid] if label or not heading else [plain(heading, style or QUIET), grid]

    ruled: View = [plain("─" * (label + sum(cells)), QUIET)]
    view = row("", (plain(name, GOOD if name in winners else TITLE) for name in names)) if any(names) else []
    figures = zip(*columns, strict=True)
    for block in blocks:
        view += ruled if view and block.lines else []
        for line in block.lines:
            view += row(line.label, next(figures), block.style)
    return view


def _column(figures: Sequence[Figure | None], squeeze: _Squeeze, lang: Lang) -> list[Text]:
    """Running totals stand beside their rounds' points, one below the other."""
    totals = [written_points(each.running, lang) for each in figures if each and each.running is not None]
    return [_figure(each, lang, squeeze, room=max(map(len, totals), default=0)) for each in figures]


def _width(name: str, column: Sequence[Text], squeeze: _Squeeze) -> int:
    """A team's heading may break between its names."""
    heading = [name] if squeeze is _Squeeze.NONE else name.replace(" + ", " +\n").split("\n")
    return _GAP + max(map(cell_len, [*heading, *(part for text in column for part in text.plain.split("\n"))]))


def _figure(
    figure: Figure | None, lang: Lang, squeeze: _Squeeze = _Squeeze.NONE, style: str = "", room: int = 0
) -> Text:
    if figure is None:
        return plain("–", QUIET)
    if (
        figure.running is not None and squeeze is not _Squeeze.NONE
    ):  # One line per round is worth more than its working.
        figure = Figure(figure.value, "", "", figure.running)
    space = " " if squeeze is _Squeeze.NONE else "\n"
    working = re.sub(r" ([+−×÷]) ", r"\1", figure.working) if squeeze is _Squeeze.NO_SPACES else figure.working
    arrow = "→" if squeeze is _Squeeze.NO_SPACES else " → "
    return Text.assemble(
        plain(f"{working}{space}= " if working else "", QUIET),
        (written_points(figure.value, lang), style),
        plain(f"{space}({figure.remark})" if figure.remark else "", QUIET),
        plain("" if figure.running is None else f"{arrow}{written_points(figure.running, lang):>{room}}", QUIET),
    )


def _shared(lines: Sequence[Line], lang: Lang, room: int) -> View:
    """Lines that all fit into `room` stay whole. Others wrap beside their labels, or go below them."""
    column = max(cell_len(line.label) for line in lines) + _GAP
    pairs = [
        (plain(set_cell_size(line.label, column)), _figure(line.figures[None], lang, style=TITLE)) for line in lines
    ]
    fits = all(column + figure.cell_len <= room for _, figure in pairs)
    return [label + figure if fits else Hanging(label, figure) for label, figure in pairs]
