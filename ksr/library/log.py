"""The log of saved plays, its players and its statistics."""

from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.library import merging
from ksr.library.games import Games, language_of
from ksr.library.questions import Progress, unwatched
from ksr.library.selection import Selection, Who, select
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.state import tidy
from ksr.store.log.dates import lies_ahead
from ksr.store.log.folder import PlayFolder
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.play_file import checked_heading, with_parts


class PlayLog:
    """It serves one job, so threads share nothing but the files."""

    def __init__(self, games: Games) -> None:
        self._games, self._folder = games, PlayFolder(games.home)

    def book(self, progress: Progress = unwatched) -> Logbook:
        return Logbook(self._folder, progress)

    def select(
        self, game: str | None, player: Who, since: str | None, lang: Lang | None, progress: Progress
    ) -> Selection:
        return select(self._games, self.book(progress), game, player, since, language_of(lang))

    def play(self, id: str, lang: Lang | None) -> Play:
        self._folder.require(id)
        play = (logbook := self.book()).play(id, language_of(lang))
        self._games.warn(*logbook.warnings([id]))
        return play

    def amend(self, id: str, date: str | None, place: str | None, comment: str | None) -> None:
        heading, folder = checked_heading(date, place, comment), self._folder
        folder.require(id)
        with folder.turn():
            folder.replace(id, with_parts(folder.text(id), folder.file(id), heading))
        if lies_ahead(heading.get("date", "")):
            self._games.warn(msg.DATE_AHEAD(date=heading["date"], id=id))

    def delete_play(self, id: str) -> Path:
        self._folder.require(id)
        with self._folder.turn():
            self.book()  # Plays that have no result yet get theirs before the ids are noted as used.
            return self._folder.put_away(id)

    def merge_players(self, spelling: str, name: str) -> str:
        return merging.merge_players(self.book(), tidy(spelling), tidy(name))

    def unmerge_player(self, spelling: str) -> None:
        merging.unmerge(self._folder, "players", tidy(spelling), str.casefold)

    def merge_games(self, spelling: str, title: str, lang: Lang | None) -> str:
        return merging.merge_games(self._games, self.book(), tidy(spelling), tidy(title))[language_of(lang)]

    def unmerge_game(self, spelling: str) -> None:
        name = next(iter(self._games.shelf.ids_for(spelling)), tidy(spelling))
        merging.unmerge(self._folder, "games", name, self.book().titles.key)

    def export_plays(
        self, file: Path, id: str | None, game: str | None, who: Who, since: str | None, lang: Lang | None, force: bool
    ) -> int:
        from ksr.messages import exchange
        from ksr.store.exchange.sharing import Sharing
        from ksr.store.exchange.spreadsheet import csv_data
        from ksr.store.outputs import write_output

        if (kind := file.suffix.lower()) not in (".csv", ".bgsplay"):
            raise KsrError(Fault(exchange.UNKNOWN_KIND, str(file), field="file"))
        logbook = self.book()
        if id is None:
            plays = [play for play in self.select(game, who, since, lang, unwatched).plays if play.game]
        else:
            plays = [self._scored(logbook, id, lang)]
        if kind == ".bgsplay" and not plays:
            raise KsrError(exchange.NOTHING_TO_EXPORT)
        data, count = (
            csv_data(plays, language_of(lang)) if kind == ".csv" else (Sharing(logbook).file(plays), len(plays))
        )
        write_output(self._games.home, file, data, force=force)
        return count

    def bgstats_link(self, id: str, lang: Lang | None) -> str:
        from ksr.store.exchange.sharing import Sharing

        return Sharing(logbook := self.book()).link(self._scored(logbook, id, lang))

    def _scored(self, logbook: Logbook, id: str, lang: Lang | None) -> Play:
        self._folder.require(id)
        if id in logbook.faults:
            raise KsrError(msg.UNSCORABLE_BECAUSE(id=id, fault=logbook.faults[id]), field="id")
        self._games.warn(*logbook.warnings([id]))
        return logbook.play(id, language_of(lang))
