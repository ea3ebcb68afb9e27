"""`ksr check`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import BAD_INPUT
from ksr.cli.completion import game_ids
from ksr.cli.run import Run, is_path
from ksr.cli.views.shelf import show_checked


def check(
    run: Run,
    words: Annotated[list[str] | None, options.words("[GAME|FOLDER]", "With neither, every game is checked.")] = None,
    to: Annotated[
        str | None,
        typer.Option(
            "--to", metavar="GAME", help="Check the folder as a supplement of this game.", autocompletion=game_ids
        ),
    ] = None,
    game: options.GameOption = None,
) -> None:
    """Report every fault in a game's files, supplements and notes.

    Checks the format, rule ids and formulas, and runs the worked examples. The exit status is 2 if there is a fault.

    Examples:
      ksr check
      ksr check ./orchard
      ksr check ./bees --to orchard
    """
    name = game or " ".join(words or ())
    is_folder = is_path(name) or (name and not run.names.ids_for(name) and Path(name).is_dir())
    checked = run.library.check(Path(name) if is_folder else name or None, to=to and run.only_game(None, to))
    show_checked(run.screen, checked)
    if any(each.faults for each in checked):
        raise typer.Exit(BAD_INPUT)
