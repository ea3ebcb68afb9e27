"""`ksr games`."""

from contextlib import suppress

from ksr.cli.run import Run
from ksr.cli.views.shelf import show_games
from ksr.errors import KsrError


def games(run: Run) -> None:
    """List the games on the shelf.

    Examples:
      ksr games
    """
    in_use: tuple[str, ...] = ()
    with suppress(KsrError):  # It is gone, and this is the list to choose another from.
        in_use = run.library.in_use()
    show_games(run.screen, run.library.games(), next(iter(in_use), None))
