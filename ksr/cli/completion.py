"""What the shell offers on Tab. Typer keeps the offers that begin with what is typed."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING

import typer

from ksr.cli.naming import GameNames
from ksr.errors import KsrError
from ksr.library import Library

if TYPE_CHECKING:
    from ksr.games.model import Game

Follow = Callable[["Game", list[str]], Iterable[str]]
"""What may come next for a game, after these words."""


def completing(offers: Callable[[typer.Context], Iterable[str]]) -> Callable[[typer.Context], list[str]]:
    """Each offer once, and none if a file cannot be read: Tab has no place for an error."""

    def complete(ctx: typer.Context) -> list[str]:
        with suppress(KsrError, OSError):
            return list(dict.fromkeys(offers(ctx)))
        return []

    return complete


game_ids = completing(lambda _: GameNames().ids())
supplement_ids = completing(lambda ctx: chain(*map(GameNames().supplement_ids, _typed(ctx)[0])))


def completer(follow: Follow | None = None, *, games: bool = True) -> Callable[[typer.Context], list[str]]:
    @completing
    def following(ctx: typer.Context) -> Iterable[str]:
        ids, rest = _typed(ctx)
        return chain(*(follow(Library().game(game), rest) for game in ids if follow))

    def complete(ctx: typer.Context) -> list[str]:
        is_first = not (ctx.params.get("game") or ctx.params.get("words") or ctx.args)
        return [*(game_ids(ctx) if games and is_first else ()), *following(ctx)]

    return complete


def _typed(ctx: typer.Context) -> tuple[tuple[str, ...], list[str]]:
    """The games that are named so far or in use, and the other words."""
    words, named = list(ctx.params.get("words") or ctx.args), ctx.params.get("game")
    ids, rest = (GameNames().ids_for(named), words) if named else GameNames().split(words)
    return ids or Library().in_use(), rest
