"""`ksr glossary`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import NO_ANSWER
from ksr.cli.run import Run
from ksr.cli.views.contents import show_terms
from ksr.documents.games import terms_document
from ksr.errors import suggestion
from ksr.messages import answers as msg
from ksr.spelling import shortened


def glossary(
    run: Run,
    words: Annotated[
        list[str] | None,
        options.words("[GAME] [TERM]", "A term, a part of one or an abbreviation, in either language."),
    ] = None,
    game: options.GameOption = None,
) -> None:
    """Show a game's terms, German beside English.

    The exit status is 1 if the glossary does not have the term.

    Examples:
      ksr glossary mombasa
      ksr glossary mombasa WE
    """
    chosen, rest = run.game(words, game)
    loaded, typed = run.library.game(chosen), " ".join(rest)
    terms = run.library.glossary(chosen, typed)
    if typed and not terms:
        fix = suggestion(typed, (name for each in loaded.glossary for name in (each.term.de, each.term.en)), most=0)
        run.screen.say(msg.NO_TERM(game=loaded.card.full_title, term=shortened(typed), fix=fix))
        run.screen.result([], terms_document(chosen, terms, run.lang))
        raise typer.Exit(NO_ANSWER)
    show_terms(run.screen, loaded, terms)
