"""`ksr show`."""

from typing import Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.render.contents import show_contents
from ksr.render.rules import show_entry


def show(
    words: Annotated[
        list[str] | None,
        options.words("[GAME] [RULE]", "A rule's id or title.", lambda game, rest: () if rest else game.rules),
    ] = None,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Show a game's contents, or one rule.

    \b
    Examples:
      ksr show mombasa
      ksr show mombasa expansion-cost
    """
    run = Run(lang, as_json)
    chosen, rest = run.game(words, game)
    if rest:
        show_entry(run.screen, run.library.rule(chosen, " ".join(rest), lang=run.lang))
    else:
        show_contents(run.screen, run.library.game(chosen))
