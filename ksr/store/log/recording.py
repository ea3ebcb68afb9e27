"""One play on its way into the log, and what earlier plays offer to a new scoring."""

import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property

from ksr.errors import ConflictError, KsrError
from ksr.files.paths import Home
from ksr.games.model import Game
from ksr.games.pad_model import PadMode
from ksr.games.sheet_model import Sheet
from ksr.messages import log as msg
from ksr.phrases import Phrase, preferred_language
from ksr.sheets.result_model import Result
from ksr.sheets.state import tidy
from ksr.sheets.state_file import StateFile
from ksr.store.log import dates
from ksr.store.log.folder import PlayFolder
from ksr.store.log.keeping import sheet_checksum
from ksr.store.log.kept_result import Background, Supplied, result_part
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.play_file import HEADING, as_read, checked_heading, entries_checksum, parts_of, play_text, with_parts
from ksr.store.log.records import NewRecord, records_set
from ksr.store.log.roster import likely_name

_SET_UP = re.compile(r"(?m)^(?:game|pad|mode|target|max_rounds):.*\n")


class PlayChangedError(ConflictError):
    """Someone else has corrected the play's entries meanwhile, or deleted it."""

    play: Play | None = None
    """Their version."""


class Recording:
    def __init__(
        self,
        home: Home,
        warn: Callable[[Phrase], None],
        *,
        date: str | None = None,
        place: str | None = None,
        comment: str | None = None,
    ) -> None:
        """What is given here goes before what a file, a draft or the corrected play says."""
        self._folder, self._warn = PlayFolder(home), warn
        self._given = checked_heading(date, place, comment)
        self._heading = {"date": dates.now(), **self._given}
        self._seen = ""
        """The checksum of the play's entries when they were last read or written here."""
        self.id: str | None = None
        self.records: tuple[NewRecord, ...] = ()
        """Those that the play set when it was last saved."""

    @property
    def heading(self) -> dict[str, str]:
        """What a draft holds beside its entries."""
        heading = {**self._heading, "corrects": f"{self.id} {self._seen}" if self.id else ""}
        return {name: text for name, text in heading.items() if text}

    def take_heading(self, file: StateFile) -> None:
        """Take it from a draft, or from a table-state file that is to be saved."""
        heading = {name: file.text(name) for name in HEADING if file.text(name)}
        if "date" in heading and "date" not in self._given and not file.text("corrects"):
            heading["date"] = dates.checked_date(heading["date"], file.file, file.parts["date"].line)
        self._heading |= heading | self._given
        if corrects := file.text("corrects"):
            self.id, _, self._seen = corrects.rpartition(" ")
        else:  # A draft that a kill left just after saving has the entries of its play.
            self._seen = entries_checksum(file.parts)

    def correct(self, id: str) -> StateFile:
        """Make this a correction of a saved play. Gives the play's table state."""
        self._folder.require(id)
        if fault := self._logbook.faults.get(id):
            raise KsrError(fault)
        if self._logbook.play(id).source:
            raise KsrError(msg.IMPORTED_STAYS(id=id, file=self._folder.file(id)))
        text, path = self._folder.text(id), self._folder.file(id)
        file = StateFile.parse(text, path)
        self.id, self._seen = id, entries_checksum(parts_of(text, path))
        self._heading = {name: file.text(name) for name in HEADING} | self._given
        return file

    @property
    def supplements(self) -> list[str]:
        """The ids of those that were on when the corrected play was saved."""
        return [each.id for each in self._background.supplements]

    @property
    def had_sheet(self) -> bool:
        """Whether the corrected play was scored on a sheet of its game's, and not on a plain pad."""
        return bool(self._background.sheet_checksum)

    def check_sheet(self, sheet: Sheet) -> None:
        """Warn if the play that is being corrected was scored by another version of the sheet."""
        if self._background.sheet_checksum != sheet_checksum(sheet):
            self._warn(msg.SHEET_CHANGED(id=self.id))

    @property
    def is_outdated(self) -> bool:
        """Whether the corrected play must be saved even with no correction, because its entries were edited by hand."""
        return self.id is not None and self._logbook.is_edited(self.id)

    def save(
        self,
        scoring: str,
        entries: Mapping[str, object],
        result: Result[Phrase],
        game: Game | None,
        sheet: Sheet,
        *,
        overwrite: bool = False,
    ) -> str:
        """Save the play of the scoring with that id, or correct it. Gives its id.

        A date, place or comment that was changed meanwhile stays. Changed entries give way only to `overwrite`.
        """
        folder, checksum, version = self._folder, entries_checksum(entries), sheet_checksum(sheet)
        with folder.turn():
            self._logbook = logbook = Logbook(folder)
            saved = (id for id, parts in logbook.parts.items() if parts["result"].get("scoring") == scoring)
            self.id = self.id or next(saved, None)  # A kill just after saving leaves the scoring's draft behind.
            if self.id and not overwrite:
                self._refuse_if_changed(self.id, checksum)
            old = self._background
            supplements = tuple(Supplied(id=each.id, title=each.title) for each in game.supplements) if game else ()
            background = Background(
                # Mending a number does not change what was on that evening.
                old.supplements if old.entries_checksum and old.sheet_checksum == version else supplements,
                by_title="pad" in entries,
                twins=old.twins,
                scoring=old.scoring_of(self.id) if self.id and old.entries_checksum else scoring,
                sheet_checksum=version,
                entries_checksum=checksum,
            )
            parts = {**entries, "result": result_part(result, background)}
            if self.id in logbook.ids:
                self._rewrite(self.id, parts | self._given)
            else:
                self.id = folder.create(play_text(parts | self._heading), folder.new_ids())
                folder.remember_ids()
        self._seen, self._given, self._logbook = checksum, {}, Logbook(folder)
        self.records = records_set(play := self._logbook.play(self.id), self._logbook.plays("en"))
        if dates.lies_ahead(play.date):
            self._warn(msg.DATE_AHEAD(date=play.date, id=self.id))
        return self.id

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
        plays = map(self._logbook.play, reversed(self._logbook.parts))
        return next((tuple(seat.person or seat.name for seat in play.seats) for play in plays if not play.source), ())

    def plays_of(self, game: str) -> list[Play]:
        """Those that count for the game with that id: first its own, and the most recently saved first."""
        titles = self._logbook.titles
        ids = [id for id, parts in self._logbook.parts.items() if titles.of(parts["result"])[0] == titles.counted(game)]
        plays = map(self._logbook.play, reversed(ids))
        return sorted(plays, key=lambda play: game not in (play.game, titles.key(play.title)))

    def damaged_pad(self, game: str, after: str | None) -> StateFile | None:
        """The set-up at the top of the game's latest plain pad that cannot be read, if it was saved after that play."""
        ids, titles = self._logbook.ids, self._logbook.titles
        for id in filter(self._logbook.faults.__contains__, reversed(ids[ids.index(after) if after else 0 :])):
            with suppress(KsrError):
                file = StateFile.parse("".join(_SET_UP.findall(self._folder.text(id))), self._folder.file(id))
                if titles.counted(file.title or file.text("game")) == titles.counted(game) and file.mode() != PadMode():
                    return file
        return None

    @cached_property
    def _logbook(self) -> Logbook:
        return Logbook(self._folder)

    @property
    def _background(self) -> Background:
        return self._logbook.play(self.id).background if self.id else Background()

    def _refuse_if_changed(self, id: str, mine: str) -> None:
        error = PlayChangedError(msg.DELETED_MEANWHILE(id=id))
        if id in self._logbook.ids:
            text = self._folder.text(id)
            theirs = entries_checksum(parts_of(text, self._folder.file(id)))
            entries, mark, _ = text.partition("\nresult:\n")  # Drafts of earlier releases hold the checksum of this.
            if theirs in (mine, self._seen) or self._seen == f"{zlib.crc32((entries + mark[:1]).encode()):08x}":
                return
            error = PlayChangedError(msg.CHANGED_MEANWHILE(id=id))
            error.play = self._logbook.play(id, preferred_language())
        raise error

    def _rewrite(self, id: str, parts: Mapping[str, object]) -> None:
        text, file = self._folder.text(id), self._folder.file(id)
        old = parts_of(text, file)
        gone = {name: "" for name in old if name not in (*parts, *HEADING)}
        changed = {name: part for name, part in parts.items() if as_read(part) != old.get(name)}
        self._folder.replace(id, with_parts(text, file, gone | changed))
