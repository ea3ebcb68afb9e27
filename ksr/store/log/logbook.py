"""Reading the whole log."""

import json
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ksr.errors import KsrError, StorageError
from ksr.games.shelf import Shelf
from ksr.messages import log as msg
from ksr.phrases import Lang, Phrase
from ksr.store.log.cache import Cached, read_cache, stamp, write_cache
from ksr.store.log.dates import sortable
from ksr.store.log.folder import PlayFolder
from ksr.store.log.kept_result import Plain
from ksr.store.log.play import Play
from ksr.store.log.play_file import as_read, checked_result, entries_checksum, heading_of, parts_of, with_parts
from ksr.store.log.roster import Listed, Roster
from ksr.store.log.titles import GameTitles

if TYPE_CHECKING:
    from ksr.store.log.keeping import Migration

_CACHE = ".plays"
_MOST_FAULTS = 5


class Logbook:
    """The log at one moment. A file that has no result yet is given one."""

    def __init__(self, folder: PlayFolder, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        self.folder, self.ids = folder, folder.ids()
        self.faults: dict[str, Phrase] = {}
        """Why a play has no result."""
        self._unwritten: dict[str, StorageError] = {}
        """Why a new result could not be written to its file."""
        self._rosters: dict[Listed, Roster] = {}
        self._roster_faults: list[Phrase] = []
        old, stamps = read_cache(folder.home, _CACHE), {id: stamp(folder.file(id)) for id in self.ids}
        self._files: Cached = {id: old[id] for id in self.ids if id in old and old[id][0] == stamps[id]}
        unread = [id for id in self.ids if id not in self._files]
        self._scored = folder.scored_ids() if unread else set()
        for done, id in enumerate(unread):
            progress(done, len(unread))
            try:
                self._files[id] = self._read(id, stamps[id])
            except KsrError as error:
                self.faults[id] = error.faults[0].phrase
        self.parts: dict[str, Plain] = {id: json.loads(self._files[id][1]) for id in self.ids if id in self._files}
        """The date, place, comment, entries' checksum and result of each play that has a result, by its id."""
        if (new := {id: each for id, each in self._files.items() if id not in self._unwritten}) != old:
            write_cache(folder.home, _CACHE, new)
        if unread:
            with suppress(StorageError), folder.turn():
                folder.remember_ids({*self.faults, *self._unwritten} - self._scored)

    def plays(self, lang: Lang) -> list[Play]:
        """By date, and then by id."""
        return sorted((self.play(id, lang) for id in self.ids), key=lambda play: play.moment)

    def play(self, id: str, lang: Lang = "en") -> Play:
        file, date = self.folder.file(id), ""
        if id in self.parts:
            parts = self.parts[id]
            return Play.of(id, file, lang, parts, self._files[id][1], self.titles.of(parts["result"]), self.people)
        with suppress(KsrError):
            date = heading_of(parts_of(self.folder.text(id), file)).get("date", "")
        return Play(id, file, lang, date, sortable(date))

    def reread(self, id: str) -> Play:
        """The play after a change to its file."""
        self._files[id] = self._read(id, stamp(self.folder.file(id)))
        self.parts[id] = json.loads(self._files[id][1])
        return self.play(id)

    def is_edited(self, id: str) -> bool:
        """Whether the entries in the file are no longer those that its result was calculated from."""
        parts = self.parts.get(id)
        return parts is not None and parts["result"].get("entries_checksum") not in (None, parts["entries"])

    def warnings(self, ids: Iterable[str]) -> list[Phrase]:
        """What is wrong with these plays, and with the log."""
        odd = [id for id in ids if id in self.faults or self.is_edited(id)]
        texts = [
            msg.UNSCORABLE_BECAUSE(id=id, fault=self.faults[id]) if id in self.faults else msg.ENTRIES_EDITED(id=id)
            for id in odd[:_MOST_FAULTS]
        ]
        more = [msg.MORE_UNSCORABLE(ids=", ".join(odd[_MOST_FAULTS:]))] if odd[_MOST_FAULTS:] else []
        return [*self._roster_faults, *texts, *more]

    def check_kept(self, games: Collection[str]) -> None:
        """Refuse to go on while a play of these games has no result in its file, because they are about to change."""
        for id, error in self._unwritten.items():
            if self.parts[id]["result"]["game"] in games:
                raise error

    @cached_property
    def people(self) -> dict[str, str]:
        """The person for each name in the log, the most recently saved first."""
        names = (name for parts in reversed(self.parts.values()) for name in _names(parts["result"]))
        return self.roster("players").people(names)

    @cached_property
    def titles(self) -> GameTitles:
        return GameTitles((parts["result"] for parts in self.parts.values()), self.roster("games"))

    def roster(self, listed: Listed) -> Roster:
        """One that is damaged is empty, with a warning."""
        if listed not in self._rosters:
            try:
                self._rosters[listed] = Roster.read(self.folder, listed)
            except KsrError as error:
                self._rosters[listed] = Roster(listed)
                self._roster_faults.append(msg.ROSTER_SKIPPED(fault=error.faults[0].phrase))
        return self._rosters[listed]

    def _read(self, id: str, stamped: str) -> list[str]:
        file, text = self.folder.file(id), self.folder.text(id)
        parts = parts_of(text, file)
        if "result" not in parts:
            if id in self._scored and (self.folder.knows_unscored() or self._migration.has_game(parts)):
                raise KsrError(msg.CUT_OFF(file=file))
            self._scored.discard(id)
            result = self._migration.result(text, file, parts)
            parts["result"] = as_read(result)
            try:
                with self.folder.turn():
                    if self.folder.text(id) == text:  # Otherwise the old stamp has it read again next time.
                        self.folder.replace(id, with_parts(text, file, {"result": result}))
                        stamped = stamp(file)
            except StorageError as error:
                self._unwritten[id] = error
        read = {**heading_of(parts), "entries": entries_checksum(parts), "result": checked_result(parts, file)}
        return [stamped, json.dumps(read, separators=(",", ":"))]

    @cached_property
    def _migration(self) -> "Migration":
        from ksr.store.log.keeping import Migration

        return Migration(Shelf(self.folder.home.games))


def _names(result: Plain) -> Iterable[str]:
    people, anonymous = result.get("people", {}), result.get("anonymous", ())
    names = (player["name"] for player in result.get("players", ()))
    return (people.get(name, name) for name in names if name not in anonymous)
