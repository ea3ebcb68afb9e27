"""What the shell offers on Tab."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import typer

from ksr.errors import KsrError
from ksr.files.paths import home
from ksr.games.shelf import Shelf
from ksr.store.settings import game_in_use

if TYPE_CHECKING:
    from ksr.games.model import Game

Follow = Callable[["Game", list[str]], Iterable[str]]
"""What may come next for a game, after these words."""


def completer(follow: Follow | None = None, *, games: bool = True) -> Callable[[typer.Context, str], list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        offers: list[str] = []
        with suppress(KsrError, OSError):
            shelf = Shelf(home().games)
            typed = list(ctx.params.get("words") or ctx.args)
            named = ctx.params.get("game")
            if games and not typed and not named:
                offers += [folder.id for folder in shelf.folders()]
            folders, rest = (shelf.find(named), typed) if named else shelf.split(typed)
            folders = folders or shelf.find(game_in_use(home()) or "")
            if follow and folders:
                from ksr.games.loading import load_game

                offers += [offer for folder in folders for offer in follow(load_game(folder), rest)]
        return [offer for offer in dict.fromkeys(offers) if offer.startswith(incomplete)]

    return complete
