"""`ksr new`."""

from dataclasses import replace
from typing import Annotated

import typer

from ksr.cli.add import KeepNotes, minding_notes
from ksr.cli.run import Run
from ksr.cli.views.shelf import show_added
from ksr.messages import store as msg


def new(
    run: Run,
    words: Annotated[list[str], typer.Argument(metavar="ID", help="Lower-case letters, digits and hyphens.")],
    keep_notes: KeepNotes = None,
) -> None:
    """Start a game of your own from a small working one.

    Its files are commented, and in your language.

    Examples:
      ksr new orchard
    """
    added = minding_notes(
        run, lambda keep: run.library.new(" ".join(words), lang=run.lang, keep_notes=keep), keep_notes
    )
    show_added(run.screen, replace(added, doubts=(msg.MADE_UP, *added.doubts)))
