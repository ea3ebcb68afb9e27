"""Laying FAQs, errata, expansions and house rules over a game."""

from __future__ import annotations

import dataclasses
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError, StorageError, UnknownNameError, suggestion
from ksr.games.folder import supplement_folders
from ksr.library.questions import Progress, Questions, unwatched
from ksr.spelling import folded, shortened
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


class Supplements(Questions):
    def supplements(self, game: str | None = None) -> list[Switch]:
        """Those of one game, or of every game on the shelf."""
        from ksr.games.layering import in_laying_order, read_supplement

        listed = []
        for game_id in self.ids() if game is None else self.named(game):
            if paths := supplement_folders(self.home.supplements / game_id):
                off, working = switches.switched_off(self.home, game_id), self._working(game_id)
                for path in in_laying_order(paths):
                    on = path.name not in off
                    listed.append(Switch(game_id, read_supplement(path), on, on and path.name not in working, path))
        return listed

    def supplement_ids(self, game: str) -> list[str]:
        return [path.name for path in supplement_folders(self._additions(game))]

    def supplement_folder(self, game: str, supplement: str) -> Path:
        from ksr.messages import supplements as msg

        additions = self._additions(game)
        paths = {folded(path.name): path for path in supplement_folders(additions)}
        if path := paths.get(folded(supplement)):
            return path
        fix = suggestion(supplement, paths, most=99) or msg.HOW_TO_ADD(game=additions.name)
        raise UnknownNameError(msg.UNKNOWN(game=additions.name, id=shortened(supplement), fix=fix))

    def switch(self, game: str, supplement: str, *, on: bool) -> None:
        """A supplement that is off leaves no trace in answers, checklists, aids or scoring."""
        path = self.supplement_folder(game, supplement)
        switches.switch(self.home, path.parent.name, path.name, on=on)

    def add_supplement(
        self,
        game: str,
        source: str | os.PathLike[str],
        *,
        kind: SupplementKind | None = None,
        id: str | None = None,
        title: str | None = None,
        replace: bool = False,
        progress: Progress = unwatched,
    ) -> Supplemented:
        """Lay a rules file or a partial game folder over a game. Without `kind`, its name decides."""
        from ksr.games.model import SUPPLEMENT_KINDS
        from ksr.store import own_games, supplements

        self._choice("kind", kind, SUPPLEMENT_KINDS)
        bare, source = self._bare(game), Path(source)
        name = source.resolve().name if source.is_dir() else source.stem
        path = self._additions(game) / (own_games.id_from(name, "supplement") if id is None else id)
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
                linker = Linker(self._finder, bare, path, self._language(None))
                files["rules.yaml"] = supplements.with_links(files["rules.yaml"], key, linker.rule_for)
        added = supplements.install(bare, path, files, heading, replacing=replace, doubts=doubts)
        self.switch(game, path.name, on=True)
        return dataclasses.replace(added, is_kind_assumed=is_assumed)

    def remove_supplement(self, game: str, supplement: str) -> Path:
        """Gives the place where its folder is kept."""
        from ksr.store import own_games

        path = self.supplement_folder(game, supplement)
        copy = own_games.put_away(path)
        with suppress(StorageError):  # Adding it again switches it on in any case.
            switches.switch(self.home, path.parent.name, path.name, on=True)
        return copy

    def _additions(self, game: str) -> Path:
        return self.home.supplements / self._shelf.named(game).id

    def _bare(self, game: str) -> Stack:
        from ksr.games.layering import Stack
        from ksr.games.loading import load_game

        folder = self._shelf.named(game)
        base = load_game(folder)
        return Stack(base, folder, base)

    def _working(self, game: str) -> list[str]:
        try:
            return [each.id for each in self.game(game).supplements]
        except KsrError as error:
            self._skip(game, error)
            return []
