"""`ksr stats`."""

from typing import Annotated

import typer

from ksr.cli import log_options
from ksr.cli.run import Run
from ksr.cli.views.progress import progress_line
from ksr.documents.log import stats_document
from ksr.errors import KsrError
from ksr.messages import log as msg


def stats(
    run: Run,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]", help="Only the plays of this game.", autocompletion=log_options.games),
    ] = None,
    player: log_options.Player = None,
    since: log_options.Since = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every player, game and month.")] = False,
    game: log_options.PlayedGame = None,
) -> None:
    """Show plays, wins and scores by player, game and month.

    For one game, it also shows the average in each category, for the winners against the rest. A shared win counts
    as a win. Solo and cooperative plays are kept out of win rates. Two players are compared head to head.

    Examples:
      ksr stats
      ksr stats mombasa
      ksr stats --player Anna --since 2026
      ksr stats --player Anna --player Ben
    """
    from ksr.cli.views.stats import stats_view

    screen, named = run.screen, game or " ".join(words or ()).strip() or None
    if game and words:
        raise KsrError(msg.ONE_JOB(first="GAME", second="--game"))
    with progress_line(screen, msg.READING_LOG) as progress:
        figures = run.library.stats(named, player=player, since=since, lang=run.lang, progress=progress)
    view = stats_view(figures, run.lang, screen.width, is_whole=not (named or player or since), everything=everything)
    screen.result(view, stats_document(figures) if screen.as_json else {})
