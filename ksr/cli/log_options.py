"""What `ksr history` and `ksr stats` select plays by."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated

import typer

from ksr.errors import KsrError
from ksr.library import Library


def completing(offers: Callable[[Library], Iterable[str]]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        with suppress(KsrError, OSError):
            return [offer for offer in offers(Library()) if offer.startswith(incomplete)]
        return []

    return complete


def played(library: Library) -> list[str]:
    return [game.id for game in library.stats().games]


names = completing(Library.players)
games = completing(played)

PlayedGame = Annotated[
    str | None,
    typer.Option("--game", "-g", metavar="GAME", help="The game, even if its title is a number.", autocompletion=games),
]
Player = Annotated[
    str | None, typer.Option("--player", metavar="NAME", help="Only the plays of this player.", autocompletion=names)
]
Since = Annotated[
    str | None, typer.Option("--since", metavar="DATE", help="Only plays from this day, month (2026-03) or year on.")
]
