"""What every command starts from: the user's folders, the shelf, the screen, and the game that is meant."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.files.paths import home
from ksr.games.folder import GameFolder
from ksr.games.shelf import Shelf, only
from ksr.messages import shelf as msg
from ksr.phrases import Lang, preferred_language
from ksr.render.screen import Screen
from ksr.spelling import shortened
from ksr.store.settings import game_in_use

if TYPE_CHECKING:
    from ksr.dialogue.terminal import Terminal


class Run:
    def __init__(self, lang: Lang | None, as_json: bool = False) -> None:
        self.home = home()
        self.shelf = Shelf(self.home.games)
        self.screen = Screen(sys.stdout, sys.stderr, lang or preferred_language(), as_json=as_json)
        self.lang = self.screen.lang

    @cached_property
    def terminal(self) -> "Terminal":
        from ksr.dialogue.terminal import Terminal, read_line

        return Terminal(self.screen, read_line)

    def named(self, words: Sequence[str] | None, option: str | None) -> tuple[tuple[GameFolder, ...], list[str]]:
        """The games that `--game` or the leading words name, if any, and the other words."""
        typed = [word.strip() for word in words or ()]
        return (self.shelf.all_named(option), typed) if option is not None else self.shelf.split(typed)

    def in_use(self) -> tuple[GameFolder, ...]:
        name = game_in_use(self.home)
        folders = self.shelf.find(name) if name else ()
        if name and not folders:
            raise KsrError(msg.GAME_GONE(name=shortened(name)))
        return folders

    def game(self, words: Sequence[str] | None, option: str | None) -> tuple[GameFolder, list[str]]:
        """The one game that is named or in use, and the other words."""
        folders, rest = self.named(words, option)
        return self.one_of(folders or self.in_use() or (self.shelf.all_named(rest[0]) if rest else ())), rest

    def only_game(self, words: Sequence[str] | None, option: str | None) -> GameFolder:
        """The same, for a command that takes no other words."""
        folders, rest = self.named(words, option)
        if rest and folders:
            raise KsrError(msg.EXTRA_WORDS(words=shortened(" ".join(rest))))
        return self.one_of(folders or (self.shelf.all_named(" ".join(rest)) if rest else self.in_use()))

    def one_of(self, folders: Sequence[GameFolder]) -> GameFolder:
        """At a terminal, ask which of several is meant."""
        if not folders:
            raise KsrError(msg.NO_GAME)
        if len(folders) > 1 and sys.stdin.isatty() and sys.stderr.isatty():
            from ksr.games.loading import load_card

            titles = [f"{load_card(folder).full_title[self.lang]} ({folder.id})" for folder in folders]
            with suppress(EOFError):
                return folders[self.terminal.choose(msg.WHICH_GAME, titles)]
        return only(folders)


def is_path(word: str) -> bool:
    return any(mark in word for mark in (".", "/", os.sep))
