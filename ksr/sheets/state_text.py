"""Writing a table-state file: one that was entered, or a template to fill in."""

import textwrap

from ksr.files.dumping import dump
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Lang, joined
from ksr.sheets.plain import categories_of
from ksr.sheets.state import Cell, TableState
from ksr.sheets.state_file import TABLE_STATE

_SAMPLE_PLAYERS = ("Anna", "Ben")


def state_text(game: str, sheet: Sheet, state: TableState, **heading: str) -> str:
    def values(player: str | None) -> dict[str, object]:
        cells = ((each, Cell(player, each.id)) for each in sheet.inputs_of(table=player is None))
        return {
            each.id: bool(state.values[cell]) if each.kind == "yes-no" else state.values[cell]
            for each, cell in cells
            if cell in state.values
        }

    parts: dict[str, object] = {"format": TABLE_STATE.version, "game": game, **heading}
    if sheet.file is None:
        parts["categories"] = categories_of(sheet)
    if table := values(None):
        parts["table"] = table
    return dump({**parts, "players": {name: values(name) for name in state.players}})


def template_text(game: Game, sheet: Sheet, lang: Lang) -> str:
    command = f"ksr score {game.id}" if sheet.id == SCORE else f"ksr calc {game.id} {sheet.id}"
    head = msg.TEMPLATE_HEAD(game=game.card.full_title, sheet=sheet.title, command=command)[lang]
    lines = [
        *(f"# {line}" for line in head.split("\n")),
        *dump({"format": TABLE_STATE.version, "game": game.id}).splitlines(),
    ]
    if sheet.inputs_of(table=True):
        lines += ["table:", *_blanks(sheet, lang, "  ", table=True, explained=True)]
    if sheet.inputs_of(table=False):
        lines.append("players:")
        for name in _SAMPLE_PLAYERS:
            lines += [f"  {name}:", *_blanks(sheet, lang, "    ", table=False, explained=name == _SAMPLE_PLAYERS[0])]
    return "\n".join(lines) + "\n"


def _blanks(sheet: Sheet, lang: Lang, indent: str, *, table: bool, explained: bool) -> list[str]:
    lines, for_ties = [], _only_for_ties(sheet)
    for each in sheet.inputs_of(table=table):
        if explained:
            comment = f"{indent}# "
            text = _explanation(each, lang, for_ties=each.name in for_ties)
            lines += textwrap.wrap(text, 100, initial_indent=comment, subsequent_indent=comment)
        lines.append(f"{indent}{each.id}:")
    return lines


def _explanation(each: Input, lang: Lang, *, for_ties: bool) -> str:
    kind = {"list": msg.TEMPLATE_LIST, "yes-no": msg.TEMPLATE_YES_NO}.get(each.kind, BLANK)
    need = msg.TEMPLATE_OPTIONAL if each.optional else msg.TEMPLATE_TIE if for_ties else BLANK
    remarks = joined([kind, need], "; ")[lang]
    return f"{each.label[lang]}{f' ({remarks})' if remarks else ''}{' – ' if each.help else ''}{each.help[lang]}"


def _only_for_ties(sheet: Sheet) -> set[str]:
    if sheet.ranking is None:
        return set()
    rows = [*sheet.rows, *filter(None, [sheet.ranking.eligible])]
    for_ties = {name for row in sheet.ranking.tie_breaks for name in row.formula.names()}
    return for_ties.difference(*(row.formula.names() for row in rows))
