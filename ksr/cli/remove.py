"""`ksr remove`."""

from contextlib import suppress
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.dialogue.terminal import QuitError
from ksr.errors import KsrError, StorageError
from ksr.files.paths import home
from ksr.games.shelf import Shelf
from ksr.messages import store as msg
from ksr.render.layout import Unbroken, View, plain
from ksr.store import own_games
from ksr.store.settings import game_in_use, use_game


def _own_ids(incomplete: str) -> list[str]:
    return [each.id for each in Shelf(home().games).folders() if not each.built_in and each.id.startswith(incomplete)]


def remove(
    words: Annotated[
        list[str],
        typer.Argument(metavar="GAME", help="One of your own games.", show_default=False, autocompletion=_own_ids),
    ],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Take one of your own games off the shelf.

    Its folder is moved aside, not deleted, and its saved score sheets stay.

    \b
    Examples:
      ksr remove orchard
    """
    run = Run(lang, as_json)
    folder = own_games.removable(run.shelf, " ".join(words))
    try:
        confirmed = yes or run.terminal.confirm(msg.CONFIRM_REMOVE(id=folder.id), default=False)
    except QuitError:
        confirmed = False
    except EOFError:
        run.screen.say("")
        raise KsrError(msg.NEEDS_YES) from None
    if not confirmed:
        run.screen.result([plain(msg.KEPT[run.lang])], {"game": folder.id, "copy": None})
        return
    copy = own_games.put_away(folder.path)
    if game_in_use(run.home) == folder.id:
        with suppress(StorageError):  # The next command that needs the game says that it is gone.
            use_game(run.home, None)
    view: View = [plain(msg.REMOVED(id=folder.id)[run.lang]), Unbroken(plain(msg.COPY_KEPT(path=copy)[run.lang]))]
    run.screen.result(view, {"game": folder.id, "copy": str(copy)})
