"""What `ksr history` and `ksr stats` select plays by."""

from typing import Annotated

import typer

from ksr.cli.completion import completing
from ksr.library import Library

names = completing(lambda _: Library().players())
games = completing(lambda _: (game.id for game in Library().stats().games))

PlayedGame = Annotated[
    str | None,
    typer.Option("--game", "-g", metavar="GAME", help="The game, even if its title is a number.", autocompletion=games),
]
Player = Annotated[
    list[str] | None,
    typer.Option(
        "--player", metavar="NAME", help="Only the plays of this player; twice, those of both.", autocompletion=names
    ),
]
Since = Annotated[
    str | None, typer.Option("--since", metavar="DATE", help="Only plays from this day, month (2026-03) or year on.")
]
