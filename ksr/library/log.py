"""The log of saved plays, its players and its statistics."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.library.games import Games, language_of
from ksr.library.questions import Progress, unwatched
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.library.scoring.session import Scoring
    from ksr.library.selection import Selection
    from ksr.library.statistics import Stats
    from ksr.store.bgstats.importing import Imported
    from ksr.store.log.folder import PlayFolder
    from ksr.store.log.logbook import Logbook
    from ksr.store.log.play import Play


class PlayLog:
    def __init__(self, games: Games) -> None:
        self._games = games

    def select(
        self, game: str | None, player: str | None, since: str | None, lang: Lang | None, progress: Progress
    ) -> Selection:
        from ksr.library.selection import select

        return select(self._games, self._logbook(progress), game, player, since, language_of(lang))

    def stats(
        self, game: str | None, player: str | None, since: str | None, lang: Lang | None, progress: Progress
    ) -> Stats:
        from ksr.library.statistics import statistics

        selection = self.select(game, player, since, lang, progress)
        return statistics(selection.games, selection.player, selection.since)

    def play(self, id: str, lang: Lang | None) -> Play:
        from ksr.messages import log as msg
        from ksr.store.log.play_file import entries_checksum, parts_of

        self._plays.require(id)
        logbook = self._logbook()
        play = logbook.play(id, language_of(lang))
        if id in logbook.faults:
            self._games.warn(msg.UNSCORABLE_BECAUSE(id=id, fault=logbook.faults[id]))
        elif play.background.entries_checksum not in ("", entries_checksum(parts_of(self._plays.text(id), play.file))):
            self._games.warn(msg.ENTRIES_EDITED(id=id))
        return play

    def edit(self, id: str, lang: Lang | None) -> Scoring:
        from ksr.library.recording import Recording
        from ksr.library.scoring.session import Scoring
        from ksr.messages import log as msg

        self._plays.require(id)
        if self._logbook().play(id, "en").background.source:
            raise KsrError(msg.IMPORTED_STAYS(id=id, file=self._plays.file(id)))
        return Scoring.correcting(self._games, id, Recording(self._games), language_of(lang))

    def amend(self, id: str, date: str | None, place: str | None, comment: str | None) -> None:
        from ksr.messages import log as msg
        from ksr.store.log.dates import lies_ahead
        from ksr.store.log.heading import checked_heading
        from ksr.store.log.play_file import with_parts

        heading, plays = checked_heading(date, place, comment), self._plays
        plays.require(id)
        with plays.turn():
            plays.replace(id, with_parts(plays.text(id), plays.file(id), heading))
        if lies_ahead(heading.get("date", "")):
            self._games.warn(msg.DATE_AHEAD(date=heading["date"], id=id))

    def delete_play(self, id: str) -> Path:
        self._plays.require(id)
        with self._plays.turn():
            return self._plays.put_away(id)

    def keep_results(self, game: str | None = None) -> None:
        """Write the result into each play that has none yet, before that game or any of the user's own changes."""
        logbook, games = self._logbook(), [game] if game else self._games.ids(own=True)
        for id, error in logbook.unwritten.items():
            if logbook.parts[id]["result"]["game"] in games:
                raise error

    def players(self) -> list[str]:
        return list(dict.fromkeys(self._logbook().people.values()))

    def merge_players(self, spelling: str, name: str) -> str:
        from ksr.library.merging import merge

        return merge(self._logbook(), spelling, name)

    def unmerge_player(self, spelling: str) -> None:
        from ksr.library.merging import unmerge

        unmerge(self._plays, spelling)

    def import_plays(self, file: Path, progress: Progress) -> Imported:
        from ksr.store.bgstats.importing import import_plays

        return import_plays(self._games.home, file, progress)

    def export_plays(
        self, file: Path, game: str | None, player: str | None, since: str | None, lang: Lang | None
    ) -> int:
        from ksr.store.log.spreadsheet import write_csv

        return write_csv(self.select(game, player, since, lang, unwatched).plays, file)

    @property
    def _plays(self) -> PlayFolder:
        from ksr.store.log.folder import PlayFolder

        return PlayFolder(self._games.home)

    def _logbook(self, progress: Progress = unwatched) -> Logbook:
        from ksr.store.log.logbook import Logbook

        return Logbook(self._games.home, progress)
