"""Who is who, and which game is which: the spellings that were merged, and the names that imports gave."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ksr.errors import Fault, KsrError
from ksr.files.dumping import dump
from ksr.files.formats import Format
from ksr.files.reading import read_text
from ksr.files.writing import replace_file
from ksr.messages import log as msg
from ksr.spelling import folded
from ksr.store.log.folder import SIZE_LIMIT_MB, PlayFolder
from ksr.store.log.kept_result import Plain
from ksr.store.log.play_file import parts_of, with_parts

Listed = Literal["players", "games"]

_ROSTER = Format[Plain]()


@dataclass(frozen=True, slots=True)
class Roster:
    listed: Listed
    merged: Mapping[str, str] = field(default_factory=dict)
    """For a spelling, the name that it was merged into, which may have been merged in its turn."""
    imported: Mapping[str, str] = field(default_factory=dict)
    """For an id in another program, the name here."""

    @classmethod
    def read(cls, folder: PlayFolder, listed: Listed) -> "Roster":
        path = folder.root / f".{listed}.yaml"
        if not path.is_file():
            return cls(listed)
        parts = parts_of(read_text(path, SIZE_LIMIT_MB), str(path))
        parts = _ROSTER.upgraded(parts, str(parts.get("format", "")), str(path))
        tables = [parts.get(name) or {} for name in ("merged", "imported")]
        if not all(isinstance(each, dict) and all(isinstance(name, str) for name in each.values()) for each in tables):
            raise KsrError(Fault(msg.DAMAGED_ROSTER, str(path)))
        return cls(listed, *tables)

    def write(self, folder: PlayFolder) -> None:
        path = folder.root / f".{self.listed}.yaml"
        parts = {"format": _ROSTER.version, "merged": dict(self.merged), "imported": dict(self.imported)}
        text = with_parts(read_text(path, SIZE_LIMIT_MB), str(path), parts) if path.is_file() else dump(parts)
        replace_file(path, text.encode())

    def with_merged(self, spelling: str, name: str, key: Callable[[str], str] = str.casefold) -> "Roster":
        """Whatever counts under the spelling goes with it. If the name does, it stands for itself again."""
        roster = self.without_merged(spelling, key)
        if key(roster.final(name, key)) == key(spelling):
            roster = roster.without_merged(name, key)
        return replace(self, merged={**roster.merged, spelling: name})

    def without_merged(self, spelling: str, key: Callable[[str], str] = str.casefold) -> "Roster":
        return replace(self, merged={old: new for old, new in self.merged.items() if key(old) != key(spelling)})

    def final(self, name: str, key: Callable[[str], str] = str.casefold) -> str:
        """The name at the end of the merges that begin with this one."""
        links = {key(old): new for old, new in self.merged.items()}
        while key(name) in links:
            name = links.pop(key(name))
        return name

    def people(self, names: Iterable[str]) -> dict[str, str]:
        """The person for each name. `Anna` goes before `anna`, and else the spelling that is used more often."""
        counts = Counter(names)
        usual = {name.casefold(): name for name in sorted(counts, key=lambda name: _merit(name, counts[name]))}
        usual |= {name.casefold(): name for name in self.merged.values()}
        people = {name: usual[self.final(name).casefold()] for name in counts}
        between = (name for name in self.merged.values() if self.final(name) in people.values())
        return people | {name: self.final(name) for name in between} | {person: person for person in people.values()}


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
