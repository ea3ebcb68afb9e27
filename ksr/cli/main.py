"""The `ksr` command."""

import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from ksr.cli.boundary import Command, Group
from ksr.cli.views.streams import prepare_streams
from ksr.version import __version__

COMMANDS = (
    *("ask", "show", "glossary", "checklist", "play", "serve"),
    *("score", "calc", "history", "stats", "pick"),
    *("games", "use", "add", "new", "supplements", "note", "check", "remove"),
    *("share", "backup", "restore"),
    *("prepare", "assistant", "mcp"),
    *("model", "index", "paths", "man"),
)
"""Each is a module here, with a function of the same name."""


def run() -> None:
    prepare_streams()
    # Loading only the command that runs keeps a question as quick as its libraries allow.
    named = [word for word in sys.argv[1:2] if word in COMMANDS]
    app = build_app(named or COMMANDS, completion=not named)
    app(sys.argv[1:], prog_name="ksr", terminal_width=min(typer.get_terminal_size().columns, 80) - 1)


def build_app(commands: Iterable[str] = COMMANDS, *, completion: bool = True) -> typer.Typer:
    app = typer.Typer(
        cls=Group,
        add_completion=completion,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in commands:
        app.command(name, cls=Command)(getattr(import_module(f"ksr.cli.{name}"), name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"ksr {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version and exit.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Look up board-game rules, print checklists, score games and log plays: offline, in German and English.

    Options such as --lang de and --json go after the command.

    \b
    Examples:
      ksr games
      ksr ask mombasa who wins a tie
      ksr checklist mombasa -o aid.pdf
      ksr play mombasa
    """
