"""A result on the screen: the score pad."""

from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, joined, listed
from ksr.render.layout import ALERT, GOOD, QUIET, TITLE, Hanging, View, plain
from ksr.render.screen import Screen
from ksr.sheets.results import Figure, Line, PlayerResult, Result

_GAP = 2
_RULES = box.Box("    \n    \n ── \n    \n ── \n    \n    \n    \n")
_NARROWEST_CELL = 11
_NARROWEST_LABEL = 14


def show_result(screen: Screen, result: Result, **extra: object) -> None:
    screen.result(result_view(result, screen.lang, screen.width), {**result_document(result), **extra})


def result_document(result: Result) -> dict[str, object]:
    def player(each: PlayerResult) -> dict[str, object]:
        return {"name": each.name, "rows": each.rows} | (
            {"total": each.total, "rank": each.rank} if result.ranked else {}
        )

    document = {"game": result.game, "sheet": result.sheet, "table": result.table}
    ranking = {"winners": result.winners, "tie_break": result.tie_break} if result.ranked else {}
    return {**document, "players": [player(each) for each in result.players], **ranking, "notices": result.notices}


def result_view(result: Result, lang: Lang, width: int) -> View:
    view: View = [plain(result.title, TITLE)]
    personal = [line for line in result.lines if None not in line.figures]
    if personal or result.ranked:
        sections = [personal, _ranking_lines(result, lang)] if result.ranked else [personal]
        for players in _side_by_side(result.players, sections, width):
            view += ["", _pad(sections, players, result.winners, width)]
    if shared := [line for line in result.lines if None in line.figures]:
        view += ["", *(_shared(line, max(cell_len(each.label) for each in shared), width) for line in shared)]
    if result.ranked:
        view += ["", *_verdict(result, lang)]
    notices = [Hanging(plain(f"{sheets.NOTICE[lang]}: ", ALERT), plain(notice)) for notice in result.notices]
    return [*view, "", *notices] if notices else view


def _ranking_lines(result: Result, lang: Lang) -> list[Line]:
    def line(name: str, label: str, values: dict[str, int | None]) -> Line:
        return Line(name, label, {player: Figure(value, "") for player, value in values.items() if value is not None})

    totals = line("total", msg.TOTAL[lang], {player.name: player.total for player in result.players})
    ties = [Line("", msg.TIE_BREAK(label=tie.label)[lang], tie.figures) for tie in result.tie_lines]
    return [totals, *ties, line("rank", msg.RANK[lang], {player.name: player.rank for player in result.players})]


def _side_by_side(players: Sequence[PlayerResult], sections: list[list[Line]], width: int) -> list[list[str]]:
    """The players, in as few even groups as fit the screen."""
    lines = [line for section in sections for line in section]
    label = min(max(cell_len(line.label) for line in lines), _NARROWEST_LABEL)
    cell = min(max(_natural_width(lines, player.name) for player in players), _NARROWEST_CELL)
    fitting = max((width - label) // (cell + _GAP), 1)
    size = -(-len(players) // -(-len(players) // fitting))
    return [[player.name for player in players[start : start + size]] for start in range(0, len(players), size)]


def _natural_width(lines: Sequence[Line], name: str) -> int:
    return max(cell_len(name), *(_figure(line.figures.get(name)).cell_len for line in lines))


def _pad(sections: list[list[Line]], names: list[str], winners: Sequence[str], width: int) -> Table:
    lines = [line for section in sections for line in section]
    cells = [_natural_width(lines, name) for name in names]
    room = width - _GAP * len(names)
    label = max(cell_len(line.label) for line in lines)
    words = max(cell_len(word) for line in lines for word in line.label.split() or [""])
    label = max(
        min(label, max(room - sum(cells), min(words, room - _NARROWEST_CELL * len(names)), _NARROWEST_LABEL)), 1
    )
    table = Table(box=_RULES, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1), show_header=any(names))
    table.add_column(width=label, overflow="fold")
    for name, natural in zip(names, cells, strict=True):
        cell = natural if label + sum(cells) <= room else max((room - label) // len(names), 1)
        heading = plain(name, GOOD if name in winners else TITLE)
        table.add_column(heading, justify="right", vertical="bottom", width=cell, overflow="fold")
    for section in sections:
        for line in section:
            style = TITLE if line.id in ("total", "rank") and section is not sections[0] else ""
            table.add_row(plain(line.label), *(_figure(line.figures.get(name)) for name in names), style=style)
        table.add_section()
    return table


def _figure(figure: Figure | None) -> Text:
    if figure is None:
        return plain("–", QUIET)
    return Text.assemble(plain(f"{figure.working} = " if figure.working else "", QUIET), str(figure.value))


def _shared(line: Line, column: int, width: int) -> Hanging:
    figure = line.figures[None]
    text = Text.assemble(plain(f"{figure.working} = " if figure.working else ""), (str(figure.value), TITLE))
    return Hanging(plain(f"{line.label}: ".ljust(column + _GAP if column < width / 2 else 0)), text)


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
