"""`ksr history`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.score import score_at_prompts
from ksr.documents.log import play_document, unscorable_document
from ksr.errors import KsrError
from ksr.library import Library
from ksr.messages import log as msg
from ksr.render.history import show_history
from ksr.render.layout import plain
from ksr.render.pad import result_view


def _ids(incomplete: str) -> list[str]:
    return [each for each in Library().play_ids() if each.startswith(incomplete)]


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
    library, screen = run.library, run.screen
    if not (edit or as_json):
        for game in library.unfinished():
            screen.warn(msg.UNFINISHED(game=game))
    if sheet_id is None or (sheet_id not in library.play_ids() and library.find(sheet_id)):
        if edit:
            raise KsrError(msg.EDIT_NEEDS_ID)
        show_history(screen, library.history(sheet_id, lang=run.lang))
    elif edit:
        score_at_prompts(run, library.edit(sheet_id, lang=run.lang), is_new=False)
    elif (play := library.play(sheet_id, lang=run.lang)).result:
        screen.result(result_view(play.result, run.lang, screen.width), play_document(play))
    else:  # Its game may have been removed or changed; what was entered can still be read.
        text = library.play_text(sheet_id)
        screen.result([plain(text.rstrip())], unscorable_document(play, text))
