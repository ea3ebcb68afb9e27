"""The log of saved plays, its players and its statistics."""

from pathlib import Path
from typing import TYPE_CHECKING

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.library.games import Games, language_of
from ksr.library.questions import Progress, unwatched
from ksr.library.selection import Selection, select
from ksr.library.statistics import Stats, statistics
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.state import tidy
from ksr.spelling import shortened
from ksr.store.log.dates import lies_ahead
from ksr.store.log.folder import PlayFolder
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.play_file import checked_heading, with_parts
from ksr.store.log.players import Roster

if TYPE_CHECKING:
    from ksr.scoring.session import Scoring
    from ksr.store.bgstats.importing import Imported


class PlayLog:
    """It serves one job, so threads share nothing but the files."""

    def __init__(self, games: Games) -> None:
        self._games, self._folder = games, PlayFolder(games.home)

    def select(
        self, game: str | None, player: str | None, since: str | None, lang: Lang | None, progress: Progress
    ) -> Selection:
        return select(self._games, Logbook(self._folder, progress), game, player, since, language_of(lang))

    def stats(
        self, game: str | None, player: str | None, since: str | None, lang: Lang | None, progress: Progress
    ) -> Stats:
        return statistics(*self.select(game, player, since, lang, progress))

    def play(self, id: str, lang: Lang | None) -> Play:
        self._folder.require(id)
        play = (logbook := Logbook(self._folder)).play(id, language_of(lang))
        self._games.warn(*logbook.warnings([id]))
        return play

    def edit(self, id: str, lang: Lang | None) -> "Scoring":
        from ksr.scoring.session import Scoring
        from ksr.scoring.subject import Subject

        return Scoring.correcting(Subject(self._games), id, language_of(lang))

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
            return self._folder.put_away(id)

    def players(self) -> list[str]:
        return list(dict.fromkeys(Logbook(self._folder).people.values()))

    def merge_players(self, spelling: str, name: str) -> str:
        """Nothing is guessed here: `Juergen` must not be taken for the `Jürgen` that it is to be merged with."""
        logbook, spelling, name = Logbook(self._folder), tidy(spelling), tidy(name)
        people = {each.casefold(): person for each, person in logbook.people.items()}
        if (person := people.get(spelling.casefold())) is None:
            fix = suggestion(spelling, logbook.people)
            raise UnknownNameError(msg.NO_SUCH_PLAYER(name=shortened(spelling), fix=fix), field="spelling")
        if not name:
            raise KsrError(msg.MERGE_NEEDS_NAME, field="name")
        if (other := people.get(name.casefold(), person)) != person:
            name = name if other == name.lower() else other  # `Ben` mends a hasty `ben`.
            for play in logbook.plays("en"):
                if {person, other} <= {seat.person for seat in play.seats}:
                    raise KsrError(msg.PLAYED_TOGETHER(one=person, other=other, id=play.id), field="name")
        with self._folder.turn():
            Roster.read(self._folder).with_merged(spelling, name).write(self._folder)
        return name

    def unmerge_player(self, spelling: str) -> None:
        with self._folder.turn():
            roster = Roster.read(self._folder)
            if (apart := roster.without_merged(tidy(spelling))) == roster:
                fix = suggestion(spelling, roster.merged)
                raise UnknownNameError(msg.NOT_MERGED(name=shortened(spelling), fix=fix), field="spelling")
            apart.write(self._folder)

    def import_plays(self, file: Path, progress: Progress) -> "Imported":
        from ksr.store.bgstats.importing import import_plays

        return import_plays(self._games.home, file, progress)

    def export_plays(
        self, file: Path, game: str | None, player: str | None, since: str | None, lang: Lang | None
    ) -> int:
        from ksr.store.log.spreadsheet import write_csv

        return write_csv(self.select(game, player, since, lang, unwatched).plays, file)
