"""One play on its way into the log, and what earlier plays offer to a new scoring."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.library.games import Games
from ksr.library.records import NewRecord, records_set
from ksr.messages import log as msg
from ksr.messages import scoring
from ksr.phrases import Lang
from ksr.sheets.result_model import Result
from ksr.sheets.state import tidy
from ksr.sheets.state_file import StateFile
from ksr.store.log import dates
from ksr.store.log.folder import PlayFolder, Revision
from ksr.store.log.heading import checked_heading
from ksr.store.log.keeping import sheet_checksum, with_result
from ksr.store.log.kept_result import Background, Supplied
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.play_file import HEADING, entries_checksum, parts_of, with_parts
from ksr.store.log.players import likely_name
from ksr.store.log.titles import by_game

_ENTRIES = "<entries>"


class Recording:
    """`entries` is always the text of a table state. The recording adds the date, place, comment and result to it."""

    def __init__(
        self, library: Games, *, date: str | None = None, place: str | None = None, comment: str | None = None
    ) -> None:
        """What is given here goes before what a file, a draft or the corrected play says."""
        self._library, self._folder = library, PlayFolder(library.home)
        self._given = checked_heading(date, place, comment)
        self._heading = {"date": dates.now(), "place": "", "comment": "", **self._given}
        self._revision: Revision | None = None
        self.records: tuple[NewRecord, ...] = ()
        """Those that the play set when it was last saved."""

    @property
    def id(self) -> str | None:
        return self._revision.id if self._revision else None

    def take_heading(self, file: StateFile) -> None:
        """Take the date, place and comment of a table-state file that is to be saved as a new play."""
        if (date := file.text("date")) and "date" not in self._given:
            date = dates.checked_date(date, file.file, file.parts["date"].line)
        self._take(
            {"date": date or self._heading["date"], "place": file.text("place"), "comment": file.text("comment")}
        )

    def correct(self, id: str) -> StateFile:
        """Make this a correction of a saved play. Gives the play's table state."""
        self._folder.require(id)
        if fault := self._logbook.faults.get(id):
            raise KsrError(fault)
        text = self._folder.text(id)
        file = StateFile.parse(text, self._folder.file(id))
        self._revision = Revision.of(id, text)
        self._take({name: file.text(name) for name in HEADING})
        return file

    @property
    def supplements(self) -> list[str]:
        """The ids of those that were on when the corrected play was saved."""
        return [each.id for each in self._background.supplements]

    def check_sheet(self, sheet: Sheet) -> None:
        """Warn if the play that is being corrected was scored by another version of the sheet."""
        if self._background.sheet_checksum != sheet_checksum(sheet):
            self._library.warn(msg.SHEET_CHANGED(id=self.id))

    @property
    def is_outdated(self) -> bool:
        """Whether the corrected play must be saved even with no correction, because its entries were edited by hand."""
        if self.id is None:
            return False
        parts = parts_of(self._folder.text(self.id), self._folder.file(self.id))
        return entries_checksum(parts) != self._background.entries_checksum

    def draft_text(self, entries: str) -> str:
        corrects = {"corrects": f"{self._revision.id} {self._revision.checksum}"} if self._revision else {}
        return with_parts(entries, _ENTRIES, {**self._heading, **corrects})

    def resume(self, draft: StateFile, entries: str) -> None:
        """Go on with a draft. `entries` is its table state as `save` would get it."""
        heading = {name: draft.text(name) for name in HEADING}
        corrects = draft.text("corrects")
        self._revision = self._holding(entries, heading) or (
            Revision(*corrects.rpartition(" ")[::2]) if corrects else None
        )
        self._take({**heading, "date": heading["date"] or self._heading["date"]})

    def save(self, entries: str, result_in: Callable[[Lang], Result], game: Game | None, sheet: Sheet) -> str:
        """Save the play, or save it again after a correction. Gives its id.

        A play that someone else has changed meanwhile is not overwritten: this one gets a new id.
        """
        old, checksum = self._revision, sheet_checksum(sheet)
        supplements = tuple(Supplied(each.id, each.title) for each in game.supplements) if game else ()
        if self.id in self._logbook.parts and checksum == self._background.sheet_checksum:
            supplements = self._background.supplements  # Mending a number does not change what was on that evening.
        text = with_result(entries, _ENTRIES, self._heading, result_in, checksum, supplements)
        with self._folder.turn():
            if old and self._folder.is_current(old):
                self._folder.replace(id := old.id, text)
            else:
                id = self._folder.create(text, self._folder.new_ids())
                self._folder.remember_ids()
        self._revision = Revision.of(id, text)
        if old and old.id != id:
            self._library.warn(scoring.SAVED_BESIDE(old=old.id, new=id))
        if dates.lies_ahead(self._heading["date"]):
            self._library.warn(msg.DATE_AHEAD(date=self._heading["date"], id=id))
        self._logbook = Logbook(self._library.home)
        for plays in by_game(self._logbook.plays("en")).values():
            if play := next((each for each in plays if each.id == id), None):
                self.records = records_set(play, plays)
        return id

    def known_names(self) -> tuple[str, ...]:
        """Everyone in the log, the most recently saved first."""
        return tuple(dict.fromkeys(self._logbook.people.values()))

    def known_name(self, typed: str) -> str | None:
        """The known player who is probably meant, such as Jürgen for `Juergen`. None if the name is known, or new."""
        typed = tidy(typed)
        name = likely_name(typed, self._logbook.people)
        return None if name in (typed, typed.lower()) else name  # `Ben` mends a hasty `ben`.

    def last_names(self) -> tuple[str, ...]:
        """Who took part in the play that was scored last."""
        for id in reversed(self._logbook.parts):
            play = self._logbook.play(id, "en")
            if not play.background.source:
                return tuple(seat.person for seat in play.seats if seat.person)
        return ()

    def plays_of(self, game: str) -> list[Play]:
        """Those of the game with that id, the most recently saved first."""
        ids = (id for id, parts in reversed(self._logbook.parts.items()) if parts["result"]["game"] == game)
        return [self._logbook.play(id, "en") for id in ids]

    @cached_property
    def _logbook(self) -> Logbook:
        return Logbook(self._library.home)

    @property
    def _background(self) -> Background:
        return self._logbook.play(self.id, "en").background if self.id else Background()

    def _take(self, heading: dict[str, str]) -> None:
        self._heading = {**heading, **self._given}

    def _holding(self, entries: str, heading: dict[str, str]) -> Revision | None:
        """A kill just after saving a play leaves its draft behind, which must not become a second play."""
        checksum = entries_checksum(parts_of(entries, _ENTRIES))
        for id, parts in reversed(self._logbook.parts.items()):
            is_alike = all(parts.get(name, "") == text for name, text in heading.items())
            if is_alike and parts["result"].get("entries_checksum") == checksum:
                with suppress(KsrError):
                    return Revision.of(id, self._folder.text(id))
        return None
