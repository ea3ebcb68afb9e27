"""A result on the screen."""

import math
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Hanging, View, plain
from ksr.cli.views.screen import Screen
from ksr.documents.grid import ScoreGrid, grid_of
from ksr.documents.results import result_document
from ksr.documents.verdict import verdict
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang
from ksr.sheets.result_model import Figure, Line, Result
from ksr.sheets.typed import written_points

if TYPE_CHECKING:
    from ksr.store.log.records import NewRecord

_GAP = 2
_NARROWEST_CELL = 8


class _Squeeze(Enum):
    NONE = auto()
    TWO_LINES = auto()
    NO_SPACES = auto()


def show_result(screen: Screen, result: Result, **extra: object) -> None:
    screen.result(result_view(result, screen.lang, screen.width), {**result_document(result), **extra})


def result_view(result: Result, lang: Lang, width: int) -> View:
    grid, view = grid_of(result, lang), View([plain(result.title, TITLE)])
    for names in _side_by_side(grid.columns, width) if grid.columns else ():
        view += ["", *_ruled(grid, names, width, lang)]
    for lines in grid.shared:
        view += ["", *_shared(lines, lang, width if result.ranked else 0)]
    if result.ranked:
        first, *more = verdict(result, lang)
        view += ["", plain(first, GOOD if result.winners else TITLE), *map(plain, more)]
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


def _side_by_side(names: Sequence[str], width: int) -> list[Sequence[str]]:
    """The columns, in as few even groups as fit the screen."""
    groups = math.ceil(len(names) / max(width // (_NARROWEST_CELL + _GAP), 1))
    size = math.ceil(len(names) / groups)
    return [names[start : start + size] for start in range(0, len(names), size)]


def _ruled(grid: ScoreGrid, names: Sequence[str], width: int, lang: Lang) -> View:
    """As room gets short, the workings are squeezed. If that is not enough, labels move above their rows."""
    blocks, winners = grid.blocks, grid.winners
    lines = [line for block in blocks for line in block]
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
        table = Table.grid()
        if label:
            table.add_column(width=label)
        for cell in cells:
            table.add_column(width=cell, justify="right", vertical="bottom", overflow="fold")
        padded = (Padding(figure, (0, 0, 0, _GAP)) for figure in figures)
        table.add_row(*([plain(heading)] if label else []), *padded, style=style)
        return [table] if label or not heading else [plain(heading, style or QUIET), table]

    ruled: View = [plain("─" * (label + sum(cells)), QUIET)]
    view = row("", (plain(name, GOOD if name in winners else TITLE) for name in names)) if any(names) else []
    figures = zip(*columns, strict=True)
    for block in blocks:
        view += ruled if view and block else []
        for line in block:
            view += row(line.label, next(figures), TITLE if block is blocks[-1] else "")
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
