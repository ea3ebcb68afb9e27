"""`ksr man`, and the manual that it generates from the commands."""

import inspect
import re
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperArgument

from ksr.cli import options
from ksr.cli.views.manual import Item, ManSection, as_roff, as_text

_CLOSING = (
    ManSection(
        "Games",
        [
            "GAME is an id from ksr games. Spaces may stand for its hyphens, as in vinhos 2016. After ksr use, it "
            "may be left out. "
            "The alias vinhos names both rule sets: ask, check and history take both. Other commands ask "
            "which, or exit with 2 without a terminal."
        ],
    ),
    ManSection(
        "Environment",
        items=[
            Item("KSR_HOME", "Keep all of your files under this folder. See ksr paths."),
            Item(
                "KSR_LANG",
                "de or en. It ranks below --lang and the language of a question, above the locale.",
            ),
            Item("NO_COLOR", "Print plain text."),
        ],
    ),
    ManSection(
        "Exit status",
        items=[
            Item("0", "Done."),
            Item("1", "No rule answers the question, or the glossary lacks the term."),
            Item("2", "Bad input or usage, or a file that cannot be read or written."),
            Item("130", "Stopped with Ctrl-C."),
        ],
    ),
)


def man(
    roff: Annotated[bool, typer.Option("--roff", help="Print the source of the man page.")] = False,
    lang: options.Language = None,
) -> None:
    """Show the manual, which is in English.

    Examples:
      ksr man
      ksr man --roff > ksr.1
    """
    if roff:
        sys.stdout.write(as_roff(manual()))
    else:
        import pydoc

        pydoc.pager(as_text(manual()))
    sys.stdout.flush()


def manual() -> list[ManSection]:
    from ksr.cli.main import build_app

    root: Any = typer.main.get_command(build_app())
    return [
        ManSection("Name", ["ksr - board-game rules, checklists and scoring"]),
        ManSection("Synopsis", ["ksr COMMAND [ARGUMENTS] [OPTIONS]"]),
        _section("Description", root),
        ManSection("Commands", ["Every command takes -h and --help."]),
        *(_section(_usage(name, command), command, is_minor=True) for name, command in root.commands.items()),
        *_CLOSING,
    ]


def _usage(name: str, command: Any) -> str:
    return " ".join(["ksr", name, *(str(each.metavar) for each in command.params if isinstance(each, TyperArgument))])


def _section(title: str, command: Any, *, is_minor: bool = False) -> ManSection:
    prose, _, examples = inspect.cleandoc(command.help).partition("\b\nExamples:\n")
    paragraphs = [" ".join(paragraph.split()) for paragraph in prose.strip().split("\n\n")]
    items = [Item(_spelling(each, command), each.help) for each in command.params]
    return ManSection(title, paragraphs, items, [line.strip() for line in examples.splitlines()], is_minor)


def _spelling(parameter: Any, command: Any) -> str:
    """As in --help, which typer keeps from release to release, except for its brackets around choices."""
    if isinstance(parameter, TyperArgument):
        return str(parameter.metavar)
    return re.sub(r"[<>\[\]]", "", parameter.get_help_record(typer.Context(command))[0])
