"""`ksr pick`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.views.progress import progress_line
from ksr.documents.log import picks_document
from ksr.messages import log as msg


def pick(
    run: Run,
    players: options.Players = None,
    minutes: Annotated[
        int | None, typer.Option("--minutes", "-m", metavar="N", help="Only games whose longest stated time fits.")
    ] = None,
    unplayed: Annotated[bool, typer.Option("--unplayed", help="Only games that have no play in the log.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Show all of a long list.")] = False,
) -> None:
    """List the games that fit tonight, longest unplayed first.

    It draws on your shelf, and on the games that you own in an imported BG Stats export. Games whose player count or
    time is unknown come last.

    Examples:
      ksr pick --players 4 --minutes 60
      ksr pick --unplayed
    """
    from ksr.cli.views.picks import picks_view

    with progress_line(run.screen, msg.READING_LOG) as progress:
        picks = run.library.pick(players=players, minutes=minutes, unplayed=unplayed, lang=run.lang, progress=progress)
    view = picks_view(picks, run.lang, run.screen.width, everything=everything or not run.screen.out.isatty())
    run.screen.result(view, picks_document(picks))
