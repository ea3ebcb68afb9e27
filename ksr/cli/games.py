"""`ksr games`."""

from ksr.cli import options
from ksr.cli.run import Run
from ksr.render.shelf import show_games


def games(lang: options.Language = None, as_json: options.AsJson = False) -> None:
    """List the games on the shelf.

    \b
    Examples:
      ksr games
    """
    run = Run(lang, as_json)
    show_games(run.screen, run.library.shelved(), run.library.chosen())
