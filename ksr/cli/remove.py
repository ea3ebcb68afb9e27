"""`ksr remove`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.documents.shelf import removed_document
from ksr.library import Library
from ksr.messages import store as msg
from ksr.render.layout import Unbroken, View, plain


def _own_ids(incomplete: str) -> list[str]:
    return [game for game in Library().ids(own=True) if game.startswith(incomplete)]


def remove(
    words: Annotated[
        list[str],
        typer.Argument(metavar="GAME", help="One of your own games.", show_default=False, autocompletion=_own_ids),
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Take one of your own games off the shelf.

    Its folder is moved aside, not deleted, and its saved score sheets stay.

    \b
    Examples:
      ksr remove orchard
    """
    run = Run(lang, as_json)
    game = run.library.removable(" ".join(words))
    if not (yes or run.confirm(msg.CONFIRM_REMOVE(id=game), msg.NEEDS_YES)):
        run.screen.result([plain(msg.KEPT[run.lang])], removed_document(game, None))
        return
    copy = run.library.remove(game)
    view: View = [plain(msg.REMOVED(id=game)[run.lang]), Unbroken(plain(msg.COPY_KEPT(path=copy)[run.lang]))]
    run.screen.result(view, removed_document(game, copy))
