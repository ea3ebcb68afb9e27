"""A result on the screen: the score pad."""

import math
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ksr.documents.results import result_document
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, joined, listed
from ksr.render.layout import ALERT, GOOD, QUIET, TITLE, Hanging, View, plain
from ksr.render.screen import Screen
from ksr.sheets.result_model import Figure, PadLine, PlayerResult, Result

_GAP = 2
_NARROWEST_CELL = 8


class _Squeeze(Enum):
    NONE = auto()
    TWO_LINES = auto()
    NO_SPACES = auto()


def show_result(screen: Screen, result: Result, **extra: object) -> None:
    screen.result(result_view(result, screen.lang, screen.width), {**result_document(result), **extra})


def result_view(result: Result, lang: Lang, width: int) -> View:
    view: View = [plain(result.title, TITLE)]
    personal = [line for line in result.lines if None not in line.figures]
    if personal or result.ranked:
        sums = _ranking_lines(result, lang) if result.ranked else []
        for names in _side_by_side(result.players, width):
            view += ["", *_pad(personal, sums, names, result.winners, width)]
    if shared := [line for line in result.lines if None in line.figures]:
        view += ["", *_shared(shared)]
    if result.ranked:
        view += ["", *_verdict(result, lang)]
    notices = [Hanging(plain(f"{sheets.NOTICE[lang]}: ", ALERT), plain(notice)) for notice in result.notices]
    return [*view, "", *notices] if notices else view


def _ranking_lines(result: Result, lang: Lang) -> list[PadLine]:
    def line(name: str, label: str, values: dict[str, float | None]) -> PadLine:
        return PadLine(name, label, {player: Figure(value) for player, value in values.items() if value is not None})

    totals = line("total", msg.TOTAL[lang], {player.name: player.total for player in result.players})
    ties = [PadLine("", msg.TIE_BREAK(label=tie.label)[lang], tie.figures) for tie in result.tie_lines]
    return [totals, *ties, line("rank", msg.RANK[lang], {player.name: player.rank for player in result.players})]


def _side_by_side(players: Sequence[PlayerResult], width: int) -> list[list[str]]:
    """The players, in as few even groups as fit the screen."""
    groups = math.ceil(len(players) / max(width // (_NARROWEST_CELL + _GAP), 1))
    size = math.ceil(len(players) / groups)
    return [[player.name for player in players[start : start + size]] for start in range(0, len(players), size)]


def _pad(rows: list[PadLine], sums: list[PadLine], names: list[str], winners: Sequence[str], width: int) -> View:
    """As room gets short, the workings are squeezed. If that is not enough, labels move above their rows."""
    label = max(cell_len(line.label) for line in (*rows, *sums))
    for squeeze in _Squeeze:
        cells = [_column_width([*rows, *sums], name, squeeze) for name in names]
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
    for lines, style in ((rows, ""), (sums, TITLE)):
        view += ruled if view and lines else []
        for line in lines:
            view += row(line.label, (_figure(line.figures.get(name), squeeze) for name in names), style)
    return view


def _column_width(lines: Sequence[PadLine], name: str, squeeze: _Squeeze) -> int:
    texts = [name, *(_figure(line.figures.get(name), squeeze).plain for line in lines)]
    return _GAP + max(cell_len(part) for text in texts for part in text.split("\n"))


def _figure(figure: Figure | None, squeeze: _Squeeze = _Squeeze.NONE, style: str = "") -> Text:
    if figure is None:
        return plain("–", QUIET)
    space = " " if squeeze is _Squeeze.NONE else "\n"
    working = re.sub(r" ([+−×÷]) ", r"\1", figure.working) if squeeze is _Squeeze.NO_SPACES else figure.working
    return Text.assemble(
        plain(f"{working}{space}= " if working else "", QUIET),
        (str(figure.value), style),
        plain(f"{space}({figure.remark})" if figure.remark else "", QUIET),
    )


def _shared(lines: Sequence[PadLine]) -> View:
    column = max(cell_len(line.label) for line in lines) + _GAP
    return [Hanging(set_cell_size(line.label, column), _figure(line.figures[None], style=TITLE)) for line in lines]


def _verdict(result: Result, lang: Lang) -> View:
    if result.winners:
        total = next(player.total for player in result.players if player.rank == 1)
        text = msg.WINS if len(result.winners) == 1 else msg.SHARE_WIN
        decided = [msg.DECIDED_BY(label=line.label) for line in result.tie_lines if line.id == result.tie_break]
        names = listed(name or sheets.SOMEONE for name in result.winners)
        view: View = [plain(joined([text(names=names, total=total), *decided])[lang], GOOD)]
    else:
        view = [plain(msg.NOBODY_WINS[lang], TITLE)]
    if unranked := [player.name for player in result.players if player.rank is None]:
        view.append(plain(msg.UNRANKED(names=listed(unranked), why=result.why_unranked)[lang]))
    return view
