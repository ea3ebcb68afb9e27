"""Who is who. A name means one person in every play, in upper or lower case, and spellings can be merged."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ksr.errors import Fault, KsrError
from ksr.files.dumping import dump
from ksr.files.formats import Format
from ksr.files.reading import read_text
from ksr.files.writing import replace_file
from ksr.messages import log as msg
from ksr.spelling import folded
from ksr.store.log.folder import SIZE_LIMIT_MB, PlayFolder
from ksr.store.log.kept_result import Plain
from ksr.store.log.play_file import parts_of

_FILE = ".players.yaml"
_PLAYERS = Format[Plain]()


@dataclass(frozen=True, slots=True)
class Roster:
    merged: Mapping[str, str] = field(default_factory=dict)
    """For a spelling, the name that it counts under."""
    imported: Mapping[str, str] = field(default_factory=dict)
    """For a player's id in BG Stats, their name here."""

    @classmethod
    def read(cls, folder: PlayFolder) -> "Roster":
        path = folder.root / _FILE
        if not path.is_file():
            return cls()
        parts = parts_of(read_text(path, SIZE_LIMIT_MB), str(path))
        parts = _PLAYERS.upgraded(parts, str(parts.get("format", "")), str(path))
        tables = [parts.get(name) or {} for name in ("merged", "imported")]
        if not all(isinstance(each, dict) and all(isinstance(name, str) for name in each.values()) for each in tables):
            raise KsrError(Fault(msg.DAMAGED_ROSTER, str(path)))
        return cls(*tables)

    def write(self, folder: PlayFolder) -> None:
        parts = {"format": _PLAYERS.version, "merged": dict(self.merged), "imported": dict(self.imported)}
        replace_file(folder.root / _FILE, dump(parts).encode())

    def with_merged(self, spelling: str, name: str) -> "Roster":
        """Whatever counted under the spelling moves with it, and the name stands for itself again."""
        moved = {old: name if _same(new, spelling) else new for old, new in self.merged.items()}
        kept = {old: new for old, new in moved.items() if not _same(old, name) and not _same(old, spelling)}
        return replace(self, merged={**kept, spelling: name})

    def without_merged(self, spelling: str) -> "Roster":
        return replace(self, merged={old: new for old, new in self.merged.items() if not _same(old, spelling)})

    def people(self, names: Iterable[str]) -> dict[str, str]:
        """The person for each name. `Anna` goes before `anna`, and else the spelling that is used more often."""
        counts = Counter(names)
        usual = {name.casefold(): name for name in sorted(counts, key=lambda name: _merit(name, counts[name]))}
        usual |= {name.casefold(): name for name in self.merged.values()}
        usual |= {old.casefold(): new for old, new in self.merged.items()}
        people = {name: usual[name.casefold()] for name in counts}
        return people | {person: person for person in people.values()}


def likely_name(typed: str, people: Mapping[str, str]) -> str | None:
    """The person whose name differs from the typed one only in case, accents or spacing, or was merged with it."""
    for spelled in (str, str.casefold, folded, _unaccented):
        if person := next((person for name, person in people.items() if spelled(name) == spelled(typed)), None):
            return person
    return None


def _unaccented(name: str) -> str:
    """`Jurgen` for `Jürgen`. In other scripts, a mark may make another letter."""
    return re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", name.casefold()))


def _merit(name: str, plays: int) -> tuple[bool, int, bool]:
    return not name.islower(), plays, name[:1].isupper()


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
