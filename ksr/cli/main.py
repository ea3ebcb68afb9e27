"""The `ksr` command."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from inspect import Signature, getdoc, signature
from typing import Annotated

import typer

from ksr.cli.boundary import Command, Group
from ksr.cli.run import Run
from ksr.cli.views.streams import prepare_streams
from ksr.phrases import Lang
from ksr.version import __version__

_GROUPS = {
    "Rules and checklists": "ask show glossary checklist",
    "Scoring": "score calc",
    "At the table": "pick use play serve",
    "The play log": "history stats",
    "Your games": "games add new supplements note check remove share",
    "Better answers from added games": "prepare assistant mcp model",
    "Upkeep": "backup restore index paths man",
}
COMMANDS = tuple(name for names in _GROUPS.values() for name in names.split())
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
        group = next(title for title, names in _GROUPS.items() if name in names.split())
        command = getattr(import_module(f"ksr.cli.{name}"), name)
        help = (getdoc(command) or "").replace("Examples:", "\b\nExamples:")  # That keeps their lines as they are.
        app.command(name, cls=Command, help=help, rich_help_panel=group)(_with_run(command))
    return app


def _with_run(command: Callable[..., None]) -> Callable[..., None]:
    def call(lang: Lang | None, as_json: bool, **options: object) -> None:
        command(Run(lang, as_json), **options)

    first, *own = signature(command).parameters.values()
    if first.annotation is not Run:
        return command
    vars(call)["__signature__"] = Signature([*own, *signature(Run).parameters.values()])
    return call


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
      ksr score mombasa
      ksr serve mombasa
    """
