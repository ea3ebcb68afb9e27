"""Laying FAQs, errata, expansions and house rules over a game."""

from __future__ import annotations

import dataclasses
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, StorageError
from ksr.games.folder import supplement_folders
from ksr.games.shelf import supplement_named
from ksr.library.games import Games, check_choice, language_of
from ksr.library.questions import Progress, Questions
from ksr.store import switches

if TYPE_CHECKING:
    from ksr.games.layering import Stack
    from ksr.games.model import Supplement, SupplementKind
    from ksr.store.supplements import Supplemented

_LINK_KEYS = {"errata": "amends", "house": "amends", "faq": "related"}


class Switch(NamedTuple):
    """A supplement, and whether it is in play."""

    game: str
    supplement: Supplement
    on: bool
    broken: bool
    path: Path


class Supplements:
    def __init__(self, games: Games, questions: Questions) -> None:
        self._games, self._questions = games, questions

    def listed(self, game: str | None) -> list[Switch]:
        from ksr.games.layering import in_laying_order, read_supplement

        listed = []
        for game_id in self._games.ids() if game is None else self._games.named(game):
            if paths := supplement_folders(self._games.home.supplements / game_id):
                off, working = switches.switched_off(self._games.home, game_id), self._working(game_id)
                for path in in_laying_order(paths):
                    on = path.name not in off
                    listed.append(Switch(game_id, read_supplement(path), on, on and path.name not in working, path))
        return listed

    def ids(self, game: str) -> list[str]:
        return [path.name for path in supplement_folders(self.additions(game))]

    def folder(self, game: str, supplement: str) -> Path:
        return supplement_named(self.additions(game), supplement)

    def switch(self, game: str, supplement: str, *, on: bool) -> None:
        path = self.folder(game, supplement)
        switches.switch(self._games.home, path.parent.name, path.name, on=on)

    def add(
        self,
        game: str,
        source: Path,
        *,
        kind: SupplementKind | None,
        id: str | None,
        title: str | None,
        replace: bool,
        progress: Progress,
    ) -> Supplemented:
        from ksr.games.model import SUPPLEMENT_KINDS
        from ksr.store import own_games, supplements

        check_choice("kind", kind, SUPPLEMENT_KINDS)
        bare = self.bare(game)
        name = source.resolve().name if source.is_dir() else source.stem
        path = self.additions(game) / (own_games.id_from(name, "supplement") if id is None else id)
        own_games.check_id(path.name if id is None else id)
        supplements.replaced(path, replace)  # Before a long import, not after it.
        heading: dict[str, object] = {} if title is None else {"title": own_games.checked_title(title)}
        is_assumed = False
        if source.is_dir():
            supplements.check_folder(bare, source, path)
            files, doubts = own_games.folder_files(source)
            heading = supplements.folder_heading(source) | heading | ({"kind": kind} if kind else {})
        else:
            from ksr.importing.pipeline import import_rules
            from ksr.library.linking import Linker

            imported = import_rules(source, title=title, progress=progress, is_supplement=True)
            told = kind or supplements.kind_in(name) or supplements.kind_in(imported.title)
            kind, is_assumed = told or "faq", told is None
            files, doubts, heading = dict(imported.files), imported.doubts, {"kind": kind}
            if key := _LINK_KEYS.get(kind):
                files.pop("phases.yaml", None)  # A list in an FAQ is no course of play.
                linker = Linker(self._questions.finder, bare, path, language_of(None))
                files["rules.yaml"] = supplements.with_links(files["rules.yaml"], key, linker.rule_for)
        added = supplements.install(bare, path, files, heading, replacing=replace, doubts=doubts)
        self.switch(game, path.name, on=True)
        return dataclasses.replace(added, is_kind_assumed=is_assumed)

    def remove(self, game: str, supplement: str) -> Path:
        from ksr.store import own_games

        path = self.folder(game, supplement)
        copy = own_games.put_away(path)
        with suppress(StorageError):  # Adding it again switches it on in any case.
            switches.switch(self._games.home, path.parent.name, path.name, on=True)
        return copy

    def additions(self, game: str) -> Path:
        return self._games.home.supplements / self._games.shelf.named(game).id

    def bare(self, game: str) -> Stack:
        from ksr.games.layering import Stack
        from ksr.games.loading import load_game

        folder = self._games.shelf.named(game)
        base = load_game(folder)
        return Stack(base, folder, base)

    def _working(self, game: str) -> list[str]:
        try:
            return [each.id for each in self._games.game(game).supplements]
        except KsrError as error:
            self._games.skip(game, error)
            return []
