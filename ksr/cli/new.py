"""`ksr new`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.render.shelf import show_added
from ksr.store import own_games


def new(
    game_id: Annotated[str, typer.Argument(metavar="ID", help="Lower-case letters, digits and hyphens.")],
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
    added = own_games.start(run.shelf, game_id, run.lang)
    show_added(run.screen, added.game, added.path, added.copy, added.doubts)
