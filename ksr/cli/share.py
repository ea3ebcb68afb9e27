"""`ksr share`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.completion import game_ids
from ksr.cli.run import Run
from ksr.cli.views.archives import show_shared


def share(
    run: Run,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="GAME...", help="Without one, tonight's game.", autocompletion=game_ids),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.zip", help="The file to write, in place of GAME.zip."),
    ] = None,
    no_pdf: Annotated[bool, typer.Option("--no-pdf", help="Leave out the PDFs that the rules came from.")] = False,
    force: options.Force = False,
) -> None:
    """Pack games with your notes and supplements for a friend.

    The archive holds each game with its preparation, supplements and notes, and no plays, players or settings. Of
    a built-in game it holds only what you have added. Your friend takes it in with ksr add.

    Examples:
      ksr share orchard
      ksr share orchard mombasa -o our-games.zip --no-pdf
    """
    rest = list(words or ())
    games = [] if rest else [run.one_of(run.library.in_use())]
    while rest:
        named, later = run.names.split(rest)
        games.append(run.one_of(named or run.names.ids_named(rest[0])))
        rest = later if named else rest[1:]
    path = output or Path("ksr-games.zip" if games[1:] else f"{games[0]}.zip")
    show_shared(run.screen, run.writing(lambda f: run.library.share(games, path, pdf=not no_pdf, force=f), force))
