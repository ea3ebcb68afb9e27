"""The one place where errors become messages and exit statuses."""

import errno
import os
import re
import sys
from itertools import groupby
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from ksr.cli.naming import GameNames
from ksr.cli.views.screen import Screen
from ksr.errors import Fault, KsrError
from ksr.messages import common
from ksr.phrases import LANGUAGES, preferred_language
from ksr.spelling import shortened

NO_ANSWER = 1
BAD_INPUT = 2
INTERRUPTED = 130

_NOT_AN_OPTION = re.compile(r"-[^a-zA-Z-]")


class Group(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and (option := args[0].partition("=")[0]) in ("--json", "--lang") and not ctx.resilient_parsing:
            ctx.fail(common.OPTION_AFTER(option=option)[preferred_language()])
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """Someone who starts with a game's name has most likely left out `ask`."""
        if args[0] not in self.commands and not ctx.resilient_parsing and GameNames().split(args)[0]:
            ctx.fail(common.COMMAND_FIRST(words=shortened(" ".join(args)))[preferred_language()])
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """typer groups them only in its rich help."""
        commands: dict[str, Any] = dict(self.commands)
        width = max(map(len, commands))
        for title, group in groupby(commands.items(), lambda pair: pair[1].rich_help_panel):
            with formatter.section(title):
                formatter.write_dl([(name.ljust(width), each.get_short_help_str(80)) for name, each in group])


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """A space before `-1` keeps the parser from taking it for an option."""
        return super().parse_args(ctx, [f" {word}" if _NOT_AN_OPTION.match(word) else word for word in args])

    def invoke(self, ctx: Any) -> Any:
        lang = next((each for each in LANGUAGES if each == ctx.params.get("lang")), None) or preferred_language()
        screen = Screen(sys.stdout, sys.stderr, lang)
        try:
            return super().invoke(ctx)
        except KsrError as error:
            screen.report(error)
        except OSError as error:
            _drop_output()
            if _is_closed_pipe(error):  # The reader has what it wanted, as with `ksr show | head`.
                raise typer.Exit from None
            file = None if error.filename is None else str(error.filename)
            screen.report(KsrError(Fault(common.SYSTEM_ERROR(reason=error.strerror or error), file)))
        except KeyboardInterrupt:
            screen.say("")
            raise typer.Exit(INTERRUPTED) from None
        raise typer.Exit(BAD_INPUT)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, with no file to blame."""
    is_windows_kind = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_kind


def _drop_output() -> None:
    """Or Python would try again to write what is buffered when it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
