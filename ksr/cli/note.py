"""`ksr note`."""

import re
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.completion import completer
from ksr.cli.run import Run
from ksr.cli.views.supplements import show_notes
from ksr.errors import KsrError
from ksr.messages import supplements as msg

_LIKE_A_COMMAND = re.compile(r"(remove|delete|change|edit|list|entfernen|löschen|ändern)? ?\d{0,6}", re.IGNORECASE)
_rules = completer(lambda game, _: game.listed, games=False)


def note(
    run: Run,
    words: Annotated[
        list[str] | None, options.words("[GAME] [TEXT...]", "The note. With none, list the notes.")
    ] = None,
    rule: Annotated[
        str | None, typer.Option(metavar="ID", help="The rule that it is about.", autocompletion=_rules)
    ] = None,
    alone: Annotated[bool, typer.Option("--alone", help="Link it to no rule.")] = False,
    change: Annotated[
        int | None, typer.Option("--change", "--edit", metavar="N", help="Give this note the text or rule.")
    ] = None,
    remove: Annotated[
        list[int] | None, typer.Option("--remove", "--delete", metavar="N", help="Remove this note.")
    ] = None,
    game: options.GameOption = None,
) -> None:
    """Note a house rule or a value off your board.

    A note appears with its rule, is found by questions and is printed on the aid. Without --rule, ksr looks for
    the rule that it is about, and says which one it found.

    Examples:
      ksr note mombasa --rule tie-break At our table the youngest wins
      ksr note mombasa --change 1 At our table the oldest wins
      ksr note mombasa
      ksr note mombasa --remove 1
    """
    library = run.library
    named, rest = run.named(words, game)
    if not named and rest and (meant := run.names.mistaken_for(rest[0], shortest=4)) and meant not in library.in_use():
        run.names.ids_named(rest[0])  # A mistyped game must not become the first word of a note on tonight's.
    chosen, rest = run.game(words, game)
    text = " ".join(rest) if rest else None
    if rule and alone:
        raise KsrError(msg.RULE_OR_ALONE)
    if remove:
        if text or rule or alone or change is not None:
            raise KsrError(msg.REMOVE_ALONE)
        known = [each.note.number for each in library.notes(chosen)]
        numbers = sorted(dict.fromkeys(remove), key=known.__contains__)  # An unknown one fails first: all or none.
        show_notes(run.screen, chosen, [library.remove_note(chosen, each) for each in numbers], msg.NOTE_REMOVED)
    elif change is not None:
        noted = library.change_note(chosen, change, text if rule or alone else text or "", rule="" if alone else rule)
        show_notes(run.screen, chosen, [noted], msg.NOTED(game=chosen, number=change))
    elif text and not rule and _LIKE_A_COMMAND.fullmatch(text):
        raise KsrError(msg.NOT_A_NOTE(text=text))
    elif text is not None:
        noted = library.note(chosen, text, rule=rule, link=not alone)
        facts = {"game": chosen, "number": noted.note.number}
        link = msg.LINKED(title=noted.rule.title, **facts) if noted.rule else msg.NOT_LINKED(**facts)
        show_notes(run.screen, chosen, [noted], msg.NOTED(**facts), footer=None if rule or alone else link)
    else:
        show_notes(run.screen, chosen, library.notes(chosen, rule))
