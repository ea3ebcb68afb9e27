"""Reading the whole log."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ksr.errors import KsrError, StorageError
from ksr.files.paths import Home
from ksr.games.shelf import Shelf
from ksr.messages import log as msg
from ksr.phrases import Lang, Phrase
from ksr.store.log.cache import Cached, read_cache, stamp, write_cache
from ksr.store.log.folder import PlayFolder
from ksr.store.log.kept_result import Plain
from ksr.store.log.play import Play
from ksr.store.log.play_file import checked_result, heading_of, parts_of
from ksr.store.log.players import Roster

if TYPE_CHECKING:
    from ksr.store.log.keeping import Migration


class Logbook:
    """The log at one moment. A file that has no result yet is given one, which is why it must not be read in a turn."""

    def __init__(self, home: Home, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        self._home, self.folder = home, PlayFolder(home)
        self.parts: dict[str, Plain] = {}
        """The date, place, comment and result of each play that has a result, by its id."""
        self.faults: dict[str, Phrase] = {}
        """Why each of the others has none."""
        self.unwritten: dict[str, StorageError] = {}
        """Why a new result could not be written to its file."""
        self.warnings: list[Phrase] = []
        self.ids = self.folder.ids()
        old = read_cache(home)
        stamps = {id: stamp(self.folder.file(id)) for id in self.ids}
        new: Cached = {id: old[id] for id in self.ids if id in old and old[id][0] == stamps[id]}
        is_whole = len(new) == len(old)
        unread = [id for id in self.ids if id not in new]
        for done, id in enumerate(unread):
            progress(done, len(unread))
            try:
                new[id] = self._read(id, stamps[id])
            except KsrError as error:
                self.faults[id] = error.faults[0].phrase
        self.parts = {id: new[id][1] for id in self.ids if id in new}
        new = {id: each for id, each in new.items() if id not in self.unwritten}
        if not is_whole or len(new) != len(old):
            write_cache(home, new)
        if unread:
            with suppress(StorageError), self.folder.turn():
                self.folder.remember_ids()

    def plays(self, lang: Lang) -> list[Play]:
        """By date, and then by id."""
        return sorted((self.play(id, lang) for id in self.ids), key=lambda play: play.moment)

    def play(self, id: str, lang: Lang) -> Play:
        if id in self.parts:
            return Play.of(id, self.folder.file(id), self.parts[id], lang, self.people)
        play = Play(id, self.folder.file(id), lang=lang)
        with suppress(KsrError):
            heading = heading_of(parts_of(self.folder.text(id), play.file))
            play = replace(play, date=heading.get("date", ""))
        return play

    @cached_property
    def people(self) -> dict[str, str]:
        """The person for each name in the log, the most recently saved first."""
        try:
            roster = Roster.read(self.folder)
        except KsrError as error:
            self.warnings.append(msg.ROSTER_SKIPPED(fault=error.faults[0].phrase))
            roster = Roster()
        return roster.people(name for parts in reversed(self.parts.values()) for name in _names(parts["result"]))

    def _read(self, id: str, stamped: str) -> tuple[str, Plain]:
        file, text = self.folder.file(id), self.folder.text(id)
        parts = parts_of(text, file)
        if "result" not in parts:
            migrated = self._migration.migrated(text, file)
            parts = parts_of(migrated, file)
            try:
                with self.folder.turn():
                    if self.folder.text(id) == text:  # Otherwise the old stamp has it read again next time.
                        self.folder.replace(id, migrated)
                        stamped = stamp(file)
            except StorageError as error:
                self.unwritten[id] = error
        return stamped, {**heading_of(parts), "result": checked_result(parts, file)}

    @cached_property
    def _migration(self) -> "Migration":
        from ksr.store.log.keeping import Migration

        return Migration(Shelf(self._home.games))


def _names(result: Plain) -> Iterable[str]:
    people, anonymous = result.get("people", {}), result.get("anonymous", ())
    names = (player["name"] for player in result.get("players", ()))
    return (people.get(name, name) for name in names if name not in anonymous)
