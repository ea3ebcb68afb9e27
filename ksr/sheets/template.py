"""A commented table-state file to fill in."""

import shlex
import textwrap

from ksr.files.dumping import dump
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Lang, Phrase, joined
from ksr.sheets.results import title_of
from ksr.sheets.state_text import heading_of
from ksr.sheets.typed import as_typed

_PLAYERS = ("Anna", "Ben")
_TEAMS = {"A": ("Anna", "Ben"), "B": ("Cem", "Dora")}


def template_text(game: Game | None, sheet: Sheet, lang: Lang) -> str:
    title = title_of(game, sheet)
    named = game.id if game else f"--pad {shlex.quote(title.en)}"
    command = f"ksr score {named}" if sheet.id == SCORE else f"ksr calc {named} {sheet.id}"
    head = msg.TEMPLATE_HEAD(game=title, sheet=sheet.title, command=command)[lang]
    heading = heading_of(game.id if game else "", sheet.pad)
    heading.pop("categories", None)  # They are the names of the values, which are there to be changed.
    lines = [*(f"# {line}" for line in head.split("\n")), *dump(heading).splitlines()]
    if blanks := _blanks(sheet, lang, "  ", table=True, explained=True):
        lines += ["table:", *blanks]
    if sheet.teams:
        lines += dump({"teams": _TEAMS}).splitlines()
    if sheet.has_players:
        columns = {None: _PLAYERS, "shared": tuple(_TEAMS), "added": (*_TEAMS["A"], *_TEAMS["B"])}[sheet.teams]
        lines.append("players:")
        for name in columns:
            lines += [f"  {name}:", *_blanks(sheet, lang, "    ", table=False, explained=name == columns[0])]
    if sheet.pad and (sheet.pad.mode.coop or sheet.pad.mode.no_points):
        lines += ["won:  # " + msg.TEMPLATE_YES_NO[lang] if sheet.pad.mode.coop else "winners:  # [Anna]"]
    return "\n".join(lines) + "\n"


def _blanks(sheet: Sheet, lang: Lang, indent: str, *, table: bool, explained: bool) -> list[str]:
    lines, for_ties = [], sheet.only_for_ties
    for each in sheet.inputs_of(table=table):
        if each.names_winners or (sheet.pad and each.kind == "yes-no"):
            continue
        if explained:
            comment = f"{indent}# "
            text = _explanation(each, lang, for_ties=each.name in for_ties)
            lines += textwrap.wrap(text, 100, initial_indent=comment, subsequent_indent=comment)
        lines.append(indent + dump({each.id: None}).removesuffix(" null\n"))
    return lines


def _explanation(each: Input, lang: Lang, *, for_ties: bool) -> str:
    kind = {"list": msg.TEMPLATE_LIST, "yes-no": msg.TEMPLATE_YES_NO}.get(each.kind, BLANK)
    if each.choices:
        kind = Phrase.same(", ".join(choice.id for choice in each.choices))
    if each.per_round:
        kind = msg.TEMPLATE_LIST_PER_ROUND if each.kind == "list" else joined([kind, msg.TEMPLATE_PER_ROUND], "; ")
    need = msg.TEMPLATE_OPTIONAL if each.optional else msg.TEMPLATE_TIE if for_ties else BLANK
    if each.default is not None:
        need = msg.TEMPLATE_DEFAULT(value=as_typed(each, each.default, lang))
    remarks = joined([kind, need], "; ")[lang]
    return f"{each.label[lang]}{f' ({remarks})' if remarks else ''}{' – ' if each.help else ''}{each.help[lang]}"
