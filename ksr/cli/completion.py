"""What the shell offers on Tab."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import typer

from ksr.cli.naming import GameNames
from ksr.errors import KsrError
from ksr.library import Library

if TYPE_CHECKING:
    from ksr.games.model import Game

Follow = Callable[["Game", list[str]], Iterable[str]]
"""What may come next for a game, after these words."""


def completer(follow: Follow | None = None, *, games: bool = True) -> Callable[[typer.Context, str], list[str]]:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        offers: list[str] = []
        with suppress(KsrError, OSError):
            library, names = Library(), GameNames()
            typed = list(ctx.params.get("words") or ctx.args)
            named = ctx.params.get("game")
            if games and not typed and not named:
                offers += names.ids()
            ids, rest = (names.find(named), typed) if named else names.split(typed)
            if follow:
                offers += [offer for game in ids or library.in_use() for offer in follow(library.game(game), rest)]
        return [offer for offer in dict.fromkeys(offers) if offer.startswith(incomplete)]

    return complete


def game_ids(incomplete: str) -> list[str]:
    with suppress(OSError):
        return [game for game in GameNames().ids() if game.startswith(incomplete)]
    return []


def supplement_ids(ctx: typer.Context, incomplete: str) -> list[str]:
    names = GameNames()
    with suppress(KsrError, OSError):
        named = ctx.params.get("game")
        games = names.find(named) if named else names.split(list(ctx.params.get("words") or ctx.args))[0]
        ids = (each for game in games or Library().in_use() for each in names.supplement_ids(game))
        return [each for each in ids if each.startswith(incomplete)]
    return []
