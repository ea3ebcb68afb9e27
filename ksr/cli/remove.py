"""`ksr remove`."""

from typing import Annotated

import typer

from ksr.cli.completion import completing, supplement_ids
from ksr.cli.naming import GameNames
from ksr.cli.run import Run
from ksr.cli.views.layout import Unbroken, View, plain
from ksr.messages import store as msg
from ksr.messages import supplements


@completing
def _own_ids(_: typer.Context) -> list[str]:
    """Own games, and built-in ones that have a supplement to remove."""
    names = GameNames()
    return [*names.ids(own=True), *filter(names.supplement_ids, names.ids())]


def remove(
    run: Run,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME",
            help="One of your own games, or any with --supplement.",
            autocompletion=_own_ids,
        ),
    ],
    supplement: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Remove only this supplement of the game.", autocompletion=supplement_ids),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Remove one of your own games, or a supplement.

    Its folder is moved aside, not deleted, and its plays, supplements and notes stay.

    Examples:
      ksr remove orchard
      ksr remove mombasa --supplement faq
    """
    library = run.library
    if supplement is None:
        name = " ".join(words)
        is_own = (folder := run.names.with_id(name)) and not folder.built_in
        name = folder.id if folder and is_own else name
        is_confirmed = yes or not is_own or run.confirm(msg.CONFIRM_REMOVE(id=name), msg.NEEDS_YES)
        copy = library.remove(name) if is_confirmed else None  # It says why any other cannot be removed.
        document = {"game": name}
    else:
        game = run.only_game(words, None)
        name = run.names.supplement(game, supplement)
        is_confirmed = yes or run.confirm(supplements.CONFIRM_REMOVE(id=name, game=game), msg.NEEDS_YES)
        copy = library.remove_supplement(game, name) if is_confirmed else None
        document = {"game": game, "supplement": name}
    view: View = [plain(msg.REMOVED(id=name)[run.lang]), Unbroken(plain(msg.COPY_KEPT(path=copy)[run.lang]))]
    run.screen.result(view if copy else [plain(msg.KEPT[run.lang])], {**document, "copy": copy and str(copy)})
