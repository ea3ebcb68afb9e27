"""What every command starts from: the library, the screen, and the game that is meant."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from ksr.cli import options
from ksr.cli.naming import GameNames
from ksr.cli.views.screen import Screen
from ksr.errors import KsrError
from ksr.files.writing import ForeignFileError
from ksr.library import Library
from ksr.messages import common, outputs
from ksr.messages import shelf as msg
from ksr.phrases import Phrase, listed, preferred_language
from ksr.spelling import shortened

if TYPE_CHECKING:
    from ksr.cli.prompts.terminal import Terminal

Done = TypeVar("Done")


class Run:
    """A command that takes one as its first parameter has the options that it is made of."""

    def __init__(self, lang: options.Language = None, as_json: options.AsJson = False) -> None:
        self.library, self.names = Library(), GameNames()
        self.chosen_lang, self.lang = lang, lang or preferred_language()
        self.screen = Screen(sys.stdout, sys.stderr, self.lang, as_json=as_json, warnings=self.library.take_warnings)

    @cached_property
    def terminal(self) -> "Terminal":
        from ksr.cli.prompts.terminal import Terminal, read_line

        return Terminal(self.screen, read_line)

    def named(self, words: Sequence[str] | None, option: str | None) -> tuple[tuple[str, ...], list[str]]:
        """The games that `--game` or the leading words name, if any, and the other words."""
        typed = [word.strip() for word in words or ()]
        return (self.names.ids_named(option), typed) if option is not None else self.names.split(typed)

    def game(self, words: Sequence[str] | None, option: str | None) -> tuple[str, list[str]]:
        """The one game that is named or in use, and the other words."""
        games, rest = self.named(words, option)
        return self.one_of(games or self.library.in_use() or (self.names.ids_named(rest[0]) if rest else ())), rest

    def only_game(self, words: Sequence[str] | None, option: str | None) -> str:
        """The same, for a command that takes no other words."""
        games, rest = self.named(words, option)
        if rest and games:
            raise KsrError(msg.EXTRA_WORDS(words=shortened(" ".join(rest))))
        return self.one_of(games or (self.names.ids_named(" ".join(rest)) if rest else self.library.in_use()))

    def one_of(self, games: Sequence[str]) -> str:
        """At a terminal, ask which of several is meant."""
        if not games:
            raise KsrError(msg.NO_GAME)
        if len(games) == 1:
            return games[0]
        if _is_attended():
            titles = [f"{self.library.game(game).card.full_title[self.lang]} ({game})" for game in games]
            with suppress(EOFError):
                return games[self.terminal.choose(msg.WHICH_GAME, titles)]
        raise KsrError(msg.AMBIGUOUS_GAME(names=listed(games, common.OR)))

    def confirm(self, question: Phrase, unanswered: Phrase) -> bool:
        """Ask before a step that `--yes` would allow. `unanswered` is the error when there is nobody to ask."""
        from ksr.cli.prompts.terminal import QuitError

        try:
            return self.terminal.confirm(question, default=False)
        except QuitError:
            return False
        except EOFError:
            self.screen.say("")
            raise KsrError(unanswered) from None

    def writing(self, job: Callable[[bool], Done], force: bool) -> Done:
        """Do a job that writes a named file. It is told whether it may replace one that ksr did not write."""
        try:
            return job(force)
        except ForeignFileError as error:
            if not self.answer_to(outputs.REPLACE_IT(path=error.faults[0].file)):
                raise
        return job(True)

    def answer_to(self, question: Phrase) -> bool | None:
        """None if nobody answers. A pipe is never asked, because its lines may be meant for another command."""
        from ksr.cli.prompts.terminal import QuitError

        with suppress(QuitError, EOFError):
            return self.terminal.confirm(question, default=False) if _is_attended() else None
        return None


def _is_attended() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def is_path(word: str) -> bool:
    return any(mark in word for mark in (".", "/", os.sep))
