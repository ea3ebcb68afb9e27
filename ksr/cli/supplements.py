"""`ksr supplements`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.completion import supplement_ids
from ksr.cli.run import Run
from ksr.cli.views.supplements import show_supplements
from ksr.errors import KsrError
from ksr.messages import supplements as msg


def supplements(
    run: Run,
    words: Annotated[list[str] | None, options.words("[GAME]", "With none named or in use, every game.")] = None,
    on: Annotated[
        list[str] | None, typer.Option("--on", metavar="ID", help="Switch it on.", autocompletion=supplement_ids)
    ] = None,
    off: Annotated[
        list[str] | None, typer.Option("--off", metavar="ID", help="Switch it off.", autocompletion=supplement_ids)
    ] = None,
    game: options.GameOption = None,
) -> None:
    """List a game's supplements, or switch them.

    A supplement is an FAQ, errata, an expansion or house rules, added with ksr add --to. One that is off leaves
    no trace in answers, checklists, aids or scoring until you switch it on again.

    Examples:
      ksr supplements
      ksr supplements mombasa --off faq
    """
    library = run.library
    chosen = run.only_game(words, game) if words or game is not None or on or off or library.in_use() else None
    if chosen:
        ons, offs = ([run.names.supplement(chosen, name) for name in names or ()] for names in (on, off))
        if both := set(ons) & set(offs):
            raise KsrError(msg.ON_AND_OFF(id=min(both)))
        for name in (*ons, *offs):
            library.switch(chosen, name, on=name in ons)
    show_supplements(run.screen, chosen, library.supplements(chosen))
