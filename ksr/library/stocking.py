"""Adding many rulebooks or folders in one go."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ksr.errors import Fault, KsrError
from ksr.games.folder import GameFolder, supplement_folders
from ksr.games.loading import load_card
from ksr.games.model import SUPPLEMENT_KINDS, SupplementKind
from ksr.library.games import Games, check_choice
from ksr.library.notes import Noted, Notes
from ksr.library.questions import Progress
from ksr.library.shelving import Shelving
from ksr.library.supplements import Supplements
from ksr.messages import files
from ksr.messages import stocking as msg
from ksr.phrases import Phrase, joined
from ksr.spelling import capitalised, slug
from ksr.store import gathering, own_games, sources
from ksr.store.gathering import Found
from ksr.store.own_games import Added
from ksr.store.supplements import Supplemented
from ksr.store.wishes import Wishes

_STEPS = 100
"""Of the progress, for each file."""


class Skipped(NamedTuple):
    file: Path
    reason: Phrase
    faults: tuple[Fault, ...] = ()
    """Why it was refused. There are none if it is on the shelf already, or is no rules file."""
    id: str | None = None
    """The game or supplement that it is already."""


class StockingStep(NamedTuple):
    """The file whose turn it is."""

    file: Path
    number: int
    of: int
    outcome: Added | Supplemented | Skipped | tuple[Noted, ...] | None = None
    """None before it is read."""
    longest_name: int = 0
    """The length of the longest name among all the files, for lining them up."""


@dataclass(frozen=True, slots=True)
class Stocked:
    added: tuple[Added | Supplemented, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[Noted, ...] = ()
    """Those that came from a file of notes."""

    @property
    def refused(self) -> tuple[Skipped, ...]:
        return tuple(each for each in self.skipped if each.faults)


def are_archives(paths: Sequence[Path]) -> bool:
    return all(map(gathering.is_archive, paths))


def are_several(paths: Sequence[Path]) -> bool:
    """Not so for one book, which photos of its pages are too, or for the folder of one game or supplement."""
    return (len(paths) != 1 or gathering.is_collection(paths[0])) and not gathering.photos_in(paths)


class Stocking:
    """One run. With `to`, everything becomes a supplement of that game."""

    def __init__(
        self, games: Games, shelving: Shelving, supplements: Supplements, notes: Notes, to: str | None
    ) -> None:
        self._games, self._shelving, self._supplements, self._notes, self._to = games, shelving, supplements, notes, to
        self._known: dict[str, list[Path]] = {}
        """The folders on the shelf, by the digest of what they were made from."""
        self._new: list[Path] = []

    def add(
        self,
        paths: Sequence[Path],
        kind: SupplementKind | None,
        wishes: Wishes,
        progress: Progress,
        report: Callable[[StockingStep], None],
    ) -> Stocked:
        check_choice("kind", kind, SUPPLEMENT_KINDS)
        for folder in self._folders():
            for digest in sources.digests_behind(folder) or [""]:
                self._known.setdefault(digest, []).append(folder)
        found = gathering.gather(paths)
        books, outcomes = [each for each in found if each.left_out is None], []
        longest = max((len(book.path.name) for book in books), default=0)
        for place, book in enumerate(books):

            def advance(done: int, total: int, place: int = place) -> None:
                progress(_STEPS * place + _STEPS * done // max(total, 1), _STEPS * len(books))

            report(step := StockingStep(book.path, place + 1, len(books), longest_name=longest))
            advance(0, 1)
            try:
                outcomes.append(self._add(book, kind, wishes, advance))
            except KsrError as error:
                outcomes.append(self._refused(book.path, error.faults))
            except OSError as error:
                reason = files.CANNOT_READ(reason=error.strerror or error)
                outcomes.append(self._refused(book.path, (Fault(reason),)))
            report(step._replace(outcome=outcomes[-1]))
        skipped = [each for each in outcomes if isinstance(each, Skipped)]
        return Stocked(
            tuple(each for each in outcomes if isinstance(each, Added | Supplemented)),
            (*skipped, *(Skipped(each.path, each.left_out) for each in found if each.left_out)),
            tuple(note for each in outcomes if isinstance(each, tuple) for note in each if isinstance(note, Noted)),
        )

    def _add(
        self, book: Found, kind: SupplementKind | None, wishes: Wishes, progress: Progress
    ) -> Added | Supplemented | Skipped | tuple[Noted, ...]:
        path = book.path
        if book.faults or gathering.photos_in([path]):
            raise KsrError(*book.faults or [Fault(msg.A_PICTURE, str(path))])
        if self._to and sources.are_notes(path):
            return self._notes.add_file(self._to, path)
        if book.folder and not self._to and own_games.ONLY_RULES.fullmatch(slug(path.stem)):  # `Jaipur/rules.pdf`
            name = own_games.id_from(book.folder)
            wishes = wishes._replace(
                id=name, title=None if self._games.shelf.ids_for(name) else capitalised(book.folder)
            )
        digest = sources.digest_of(path)
        if twin := self._twin(path, digest, wishes):
            is_ours = (twin.parent == self._games.home.games) != bool(self._to)
            if not (wishes.replace and is_ours) or twin in self._new:
                return Skipped(path, msg.THERE_ALREADY(id=twin.name), id=twin.name)
            wishes = wishes._replace(id=twin.name, title=None)
        wishes = wishes._replace(spared=tuple(folder.name for folder in self._new))
        added = (
            self._supplements.add(self._to, [path], kind, wishes, progress)
            if self._to
            else self._shelving.add([path], wishes, progress)
        )
        self._known.setdefault(digest, []).append(added.path)
        self._new.append(added.path)
        return added

    def _folders(self) -> list[Path]:
        """Among games, a book that lies under one as its supplement is there already too."""
        if self._to:
            return supplement_folders(self._supplements.additions(self._to))
        folders = self._games.shelf.folders()
        laid = (path for each in folders for path in supplement_folders(self._games.home.supplements / each.id))
        return [*(folder.path for folder in folders if not folder.built_in), *laid]

    def _twin(self, path: Path, digest: str, wishes: Wishes) -> Path | None:
        """The folder that was made from this. One from a release that kept no digest is known by the file's name."""
        name = wishes.id or own_games.id_from(path.name if path.is_dir() else path.stem)
        twins = self._known.get(digest, []) if digest else []
        for folder in () if twins else (each for each in self._known.get("", ()) if each.name == name):
            with suppress(KsrError, KeyError):
                if load_card(GameFolder(name, folder)).sources["file"].credit.en == path.name:
                    return folder
        return next((each for each in twins if each.name == name), twins[0] if twins else None)

    def _refused(self, path: Path, faults: tuple[Fault, ...]) -> Skipped:
        if faults[0].code == "id-taken":
            name = next(facts["id"] for _, facts in faults[0].text.messages() if "id" in facts)
            is_ours = any(folder.name == name for folder in self._new)
            faults = (Fault((msg.SAME_NAME if is_ours else msg.OTHER_FILE)(id=name), str(path), field="id"),)
        faults = tuple(replace(fault, file=fault.file or str(path)) for fault in faults)
        texts = (fault.text if fault.file == str(path) and not fault.line else fault.phrase for fault in faults[:3])
        return Skipped(path, joined(texts), faults)
