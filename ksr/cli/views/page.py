"""The picture of a rulebook's page."""

import os
import sys
from pathlib import Path

import typer

from ksr.cli.views.layout import QUIET, Unbroken, plain
from ksr.cli.views.screen import Screen
from ksr.messages import store as msg


def show_page(screen: Screen, game: str, picture: Path, *, opened: bool) -> None:
    """Say where the picture is, and with `opened` start the system's viewer on it."""
    written = Unbroken(plain(msg.PAGE_WRITTEN(path=picture)[screen.lang]))
    screen.result([written], {"game": game, "file": str(picture)})
    if opened and not _open(picture):
        screen.say(msg.NO_VIEWER, style=QUIET)


def _open(picture: Path) -> bool:
    if sys.platform == "win32":  # There typer runs `start`, which is a word of the shell and no program.
        try:
            os.startfile(picture)
        except OSError:
            return False
        return True
    return typer.launch(str(picture)) == 0
