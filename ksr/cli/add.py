"""`ksr add`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.completion import game_ids
from ksr.cli.run import Run
from ksr.cli.views.progress import progress_line
from ksr.cli.views.shelf import show_added
from ksr.cli.views.supplements import show_supplemented
from ksr.errors import KsrError
from ksr.games.model import SupplementKind
from ksr.messages import store as msg
from ksr.messages import supplements
from ksr.spelling import shortened


def add(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE|FOLDER", help="Rules as PDF, Markdown, text or a saved web page; or a game folder."
        ),
    ],
    to: Annotated[
        str | None,
        typer.Option("--to", metavar="GAME", help="Lay it over this game, as a supplement.", autocompletion=game_ids),
    ] = None,
    kind: Annotated[
        SupplementKind | None,
        typer.Option(case_sensitive=False, help="What kind of supplement it is. Without this, its name decides."),
    ] = None,
    game_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The id, in place of the file's name.")
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The title, in place of the one that ksr finds.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your game or supplement of that id, keeping a copy of it.")
    ] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Add a game or a supplement, from a rules file or a folder.

    A rules file is cut into rules under their headings, and becomes an ordinary game folder that you can edit.
    A game folder is checked first, and only its data is copied. With --to, either becomes a supplement of that
    game: an FAQ, errata, an expansion or house rules.

    \b
    Examples:
      ksr add rulebook.pdf --id orchard
      ksr add ./orchard --replace
      ksr add errata.md --to mombasa --kind errata
    """
    run = Run(lang, as_json)
    reading = progress_line(run.screen, msg.READING(name=shortened(source.name)))
    if to is not None:
        game = run.only_game(None, to)
        with reading as progress:
            laid = run.library.add_supplement(
                game, source, kind=kind, id=game_id, title=title, replace=replace, progress=progress
            )
        show_supplemented(run.screen, laid)
    elif kind:
        raise KsrError(supplements.KIND_NEEDS_TO)
    else:
        with reading as progress:
            added = run.library.add(source, id=game_id, title=title, replace=replace, progress=progress)
        show_added(run.screen, added)
