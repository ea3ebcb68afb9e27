"""`ksr use`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.views.layout import message
from ksr.errors import KsrError
from ksr.messages import shelf as msg


def use(
    run: Run,
    words: Annotated[list[str] | None, options.words("[GAME]", "The game. With none, show the one in use.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget the game.")] = False,
    game: options.GameOption = None,
) -> None:
    """Remember tonight's game, to leave out its name.

    Examples:
      ksr use diamonds club
      ksr use --clear
    """
    is_named = bool(words) or game is not None
    if clear and is_named:
        raise KsrError(msg.CLEAR_ALONE)
    if clear or is_named:
        run.library.use(run.only_game(words, game) if is_named else None)
    card = next((run.library.game(each).card for each in run.library.in_use()), None)
    text = msg.IN_USE(title=card.full_title, id=card.id) if card else msg.NONE_IN_USE
    run.screen.result([message(text[run.lang])], {"game": card.id if card else None})
