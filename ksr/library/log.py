"""The log of saved plays, its players and its statistics."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ksr.errors import KsrError
from ksr.library.questions import Progress, unwatched
from ksr.library.scores import Scores
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.library.scoring.session import Scoring
    from ksr.library.selection import Selection
    from ksr.library.statistics import Stats
    from ksr.store.bgstats.importing import Imported
    from ksr.store.log.folder import PlayFolder
    from ksr.store.log.logbook import Logbook
    from ksr.store.log.play import Play


class PlayLog(Scores):
    """`game` is a game on the shelf, or the title of any game in the log. `since` is a date, a month or a year."""

    def history(
        self,
        game: str | None = None,
        *,
        player: str | None = None,
        since: str | None = None,
        lang: Lang | None = None,
        progress: Progress = unwatched,
    ) -> list[Play]:
        """The saved plays, by date."""
        return self._select(game, player, since, lang, progress).plays

    def stats(
        self,
        game: str | None = None,
        *,
        player: str | None = None,
        since: str | None = None,
        lang: Lang | None = None,
        progress: Progress = unwatched,
    ) -> Stats:
        """Plays, wins and scores, by game, player and month."""
        from ksr.library.statistics import statistics

        selection = self._select(game, player, since, lang, progress)
        return statistics(selection.games, selection.player, selection.since)

    def play_ids(self) -> list[str]:
        return self._plays.ids()

    def played_games(self) -> list[str]:
        """The ids of the games in the log."""
        return list(self._select(None, None, None, None, unwatched).games)

    def play(self, id: str, *, lang: Lang | None = None) -> Play:
        from ksr.messages import log as msg
        from ksr.store.log.play_file import entries_checksum, parts_of

        self._plays.require(id)
        logbook = self._logbook()
        play = logbook.play(id, self._language(lang))
        if id in logbook.faults:
            self.warn(msg.UNSCORABLE_BECAUSE(id=id, fault=logbook.faults[id]))
        elif play.background.entries_checksum not in ("", entries_checksum(parts_of(self.play_text(id), play.file))):
            self.warn(msg.ENTRIES_EDITED(id=id))
        return play

    def play_text(self, id: str) -> str:
        """The play's file as it was saved."""
        self._plays.require(id)
        return self._plays.text(id)

    def edit(self, id: str, *, lang: Lang | None = None) -> Scoring:
        """A scoring that corrects a saved play."""
        from ksr.messages import log as msg

        self._plays.require(id)
        if self._logbook().play(id, "en").background.source:
            raise KsrError(msg.IMPORTED_STAYS(id=id, file=self._plays.file(id)))
        return self._correction(id, self._language(lang))

    def amend(self, id: str, *, date: str | None = None, place: str | None = None, comment: str | None = None) -> None:
        """Change when and where a play took place, or its comment. A blank place or comment takes it away."""
        from ksr.messages import log as msg
        from ksr.store.log.dates import lies_ahead
        from ksr.store.log.heading import checked_heading
        from ksr.store.log.play_file import with_parts

        heading, plays = checked_heading(date, place, comment), self._plays
        plays.require(id)
        with plays.turn():
            plays.replace(id, with_parts(plays.text(id), plays.file(id), heading))
        if lies_ahead(heading.get("date", "")):
            self.warn(msg.DATE_AHEAD(date=heading["date"], id=id))

    def delete_play(self, id: str) -> Path:
        """Take a play out of the log. Gives the place where its file is kept."""
        self._plays.require(id)
        with self._plays.turn():
            return self._plays.put_away(id)

    def keep_results(self, game: str | None = None) -> None:
        """Write the result into each play that has none yet, before that game or any of the user's own changes."""
        logbook, games = self._logbook(), [game] if game else self.ids(own=True)
        for id, error in logbook.unwritten.items():
            if logbook.parts[id]["result"]["game"] in games:
                raise error

    def players(self) -> list[str]:
        """Everyone in the log, the most recently saved first."""
        return list(dict.fromkeys(self._logbook().people.values()))

    def merge_players(self, spelling: str, name: str) -> str:
        """Count the plays of one name under another, known or new. Gives that name. No play is changed."""
        from ksr.library.merging import merge

        return merge(self._logbook(), spelling, name)

    def unmerge_player(self, spelling: str) -> None:
        """Let a merged spelling count for itself again."""
        from ksr.library.merging import unmerge

        unmerge(self._plays, spelling)

    def import_plays(self, file: str | os.PathLike[str], *, progress: Progress = unwatched) -> Imported:
        """Add the plays of a BG Stats export that are not in the log yet."""
        from ksr.store.bgstats.importing import import_plays

        return import_plays(self.home, Path(file), progress)

    def export_plays(
        self,
        file: str | os.PathLike[str],
        game: str | None = None,
        *,
        player: str | None = None,
        since: str | None = None,
        lang: Lang | None = None,
    ) -> int:
        """Write a CSV file with one row for each player and play. Gives the number of rows."""
        from ksr.store.log.spreadsheet import write_csv

        return write_csv(self.history(game, player=player, since=since, lang=lang), Path(file))

    @property
    def _plays(self) -> PlayFolder:
        from ksr.store.log.folder import PlayFolder

        return PlayFolder(self.home)

    def _logbook(self, progress: Progress = unwatched) -> Logbook:
        from ksr.store.log.logbook import Logbook

        return Logbook(self.home, progress)

    def _select(
        self, game: str | None, player: str | None, since: str | None, lang: Lang | None, progress: Progress
    ) -> Selection:
        from ksr.library.selection import select

        return select(self, self._logbook(progress), game, player, since, self._language(lang))
