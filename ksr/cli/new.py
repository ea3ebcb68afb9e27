"""`ksr new`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.messages import store as msg
from ksr.render.shelf import show_added
from ksr.store import own_games


def new(
    words: Annotated[list[str], typer.Argument(metavar="ID", help="Lower-case letters, digits and hyphens.")],
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Start a game of your own from a small working one.

    Its files are commented, and in your language.

    \b
    Examples:
      ksr new orchard
    """
    run = Run(lang, as_json)
    added = own_games.start(run.shelf, " ".join(words), run.lang)
    show_added(run.screen, added.game, added.path, added.copy, [msg.MADE_UP])
