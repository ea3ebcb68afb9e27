"""`ksr show`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.views.contents import show_contents
from ksr.cli.views.page import show_page
from ksr.cli.views.rules import show_entry
from ksr.errors import KsrError
from ksr.messages import store as msg


def show(
    run: Run,
    words: Annotated[
        list[str] | None,
        options.words("[GAME] [RULE]", "A rule's id or title.", lambda game, rest: () if rest else game.listed),
    ] = None,
    page: Annotated[
        bool, typer.Option("--page", help="Open the page of the imported PDF that the rule stands on, as a picture.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.png", help="Write that picture, and do not open it.")
    ] = None,
    force: options.Force = False,
    game: options.GameOption = None,
) -> None:
    """Show a game's contents, or one rule.

    ksr cannot read icons and diagrams. For a game that was added from a PDF, --page shows them.

    Examples:
      ksr show mombasa
      ksr show mombasa expansion-cost
    """
    chosen, rest = run.game(words, game)
    if output and not page:
        raise KsrError(msg.OUTPUT_NEEDS_PAGE)
    if page and not rest:
        raise KsrError(msg.PAGE_NEEDS_RULE(game=chosen))
    if page:
        picture = run.writing(lambda force: run.library.page(chosen, " ".join(rest), output, force=force), force)
        show_page(run.screen, chosen, picture, opened=output is None)
    elif rest:
        show_entry(run.screen, run.library.rule(chosen, " ".join(rest), lang=run.lang))
    else:
        show_contents(run.screen, run.library.game(chosen))
