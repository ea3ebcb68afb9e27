"""The options and arguments that several commands share."""

from typing import Annotated, Any

import typer

from ksr.cli.completion import Follow, completer, game_ids
from ksr.phrases import Lang

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Language = Annotated[Lang | None, typer.Option("--lang", case_sensitive=False, help="Answer in this language.")]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game", "-g", metavar="GAME", help="The game; then no other word names one.", autocompletion=game_ids
    ),
]
Players = Annotated[int | None, typer.Option("--players", "-p", metavar="N", help="How many play.")]
With = Annotated[
    str | None, typer.Option("--with", metavar="COMMAND", help="Use this assistant, in place of the one that is set.")
]
NoAssistant = Annotated[bool, typer.Option("--no-assistant", help="Do without the assistant that is set.")]
Timeout = Annotated[
    int | None,
    typer.Option(
        min=1, max=86_400, metavar="SECONDS", help="How long the assistant may take: 30 to read, 600 to prepare."
    ),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file even if ksr did not write it.")]
Template = Annotated[bool, typer.Option("--template", help="Print a commented table-state file to fill in.")]


def words(metavar: str, help: str, follow: Follow | None = None) -> Any:
    """The words of a command that begin with the game, if they name one. `follow` completes what comes after it."""
    return typer.Argument(metavar=metavar, help=help, autocompletion=completer(follow))
