"""`ksr history`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.dialogue.scoring import Scoring
from ksr.errors import KsrError
from ksr.files.paths import home
from ksr.messages import store as msg
from ksr.render.history import Listed, show_history
from ksr.render.layout import plain
from ksr.render.pad import show_result
from ksr.sheets.results import calculate
from ksr.store.drafts import unfinished_games
from ksr.store.history import History


def _ids(incomplete: str) -> list[str]:
    return [each for each in History(home()).ids() if each.startswith(incomplete)]


def history(
    sheet_id: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID]",
            help="A saved sheet, or a game to list only its sheets.",
            show_default=False,
            autocompletion=_ids,
        ),
    ] = None,
    edit: Annotated[bool, typer.Option("--edit", help="Correct the sheet at the prompts.")] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """List, show or correct saved score sheets.

    Each is an ordinary table-state file, and its id never changes.

    \b
    Examples:
      ksr history
      ksr history 1
      ksr history 1 --edit
    """
    run = Run(lang, as_json)
    saved = History(run.home)
    if not (edit or as_json):
        for game in filter(run.shelf.find, unfinished_games(run.home)):
            run.screen.warn(msg.UNFINISHED(game=game))
    games = [folder.id for folder in run.shelf.find(sheet_id)] if sheet_id and sheet_id not in saved.ids() else []
    if sheet_id is None or games:
        if edit:
            raise KsrError(msg.EDIT_NEEDS_ID)
        sheets = [_listed(run, saved, each) for each in saved.ids()]
        show_history(run.screen, [each for each in sheets if not games or (each.result and each.result.game in games)])
        return
    saved.require(sheet_id)
    if edit:
        sheet = saved.open(sheet_id)
        Scoring(run.terminal, run.home, sheet.game).edit(sheet)
        return
    listed = _listed(run, saved, sheet_id)
    if listed.result:
        show_result(run.screen, listed.result, id=sheet_id, date=listed.date, file=listed.file)
    else:  # Its game may have been removed or changed; what was entered can still be read.
        text = saved.text(sheet_id)
        run.screen.result([plain(text.rstrip())], {"id": sheet_id, "file": listed.file, "text": text})


def _listed(run: Run, saved: History, sheet_id: str) -> Listed:
    file = str(saved.path(sheet_id))
    try:
        sheet = saved.open(sheet_id)
        return Listed(sheet_id, file, sheet.date, calculate(sheet.game, sheet.sheet, sheet.state, run.lang))
    except KsrError as error:
        run.screen.warn(msg.UNSCORABLE_BECAUSE(id=sheet_id, fault=error.faults[0].phrase))
        return Listed(sheet_id, file, "", None)
