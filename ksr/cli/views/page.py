"""The picture of a rulebook's page."""

from pathlib import Path

import typer

from ksr.cli.views.layout import QUIET, Unbroken, plain
from ksr.cli.views.screen import Screen
from ksr.documents.answers import page_document
from ksr.messages import store as msg


def show_page(screen: Screen, game: str, picture: Path, *, opened: bool) -> None:
    """Say where the picture is, and with `opened` start the system's viewer on it."""
    screen.result([Unbroken(plain(msg.PAGE_WRITTEN(path=picture)[screen.lang]))], page_document(game, picture))
    if opened and typer.launch(str(picture)) != 0:
        screen.say(msg.NO_VIEWER, style=QUIET)
