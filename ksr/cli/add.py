"""`ksr add`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.messages import store as msg
from ksr.render.progress import progress_line
from ksr.render.shelf import show_added
from ksr.spelling import shortened


def add(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE|FOLDER", help="Rules as PDF, Markdown, text or a saved web page; or a game folder."
        ),
    ],
    game_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The game's id, in place of the file's name.")
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The title, in place of the one that ksr finds.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your game of that id, keeping a copy of it.")
    ] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Add a game from a rules file or a game folder.

    A rules file is cut into rules under their headings, and becomes an ordinary game folder that you can edit.
    A game folder is checked first, and only its data is copied.

    \b
    Examples:
      ksr add rulebook.pdf --id orchard
      ksr add ./orchard --replace
    """
    run = Run(lang, as_json)
    with progress_line(run.screen, msg.READING(name=shortened(source.name))) as progress:
        added = run.library.add(source, id=game_id, title=title, replace=replace, progress=progress)
    show_added(run.screen, added)
