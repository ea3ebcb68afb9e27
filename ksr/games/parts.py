"""Opening the files of a game's folder."""

from collections.abc import Iterable
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.reading import decode_own, read_text
from ksr.games.folder import FORMATS, PARTS, SIZE_LIMIT_MB, SUFFIXES, GameFolder
from ksr.games.records import Reading, Record
from ksr.messages import games as msg
from ksr.spelling import likeliest

_REQUIRED = ("game", "rules")


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.file or "", fault.line or 0))


def no_part() -> Record:
    """Stands for a file that is absent or unreadable. What it lacks is not reported again."""
    return Record(tree.Node("", 1), "", Reading())


def open_part(folder: GameFolder, part: str, reading: Reading, *, is_whole: bool = True) -> Record | None:
    """None for a part that is absent or unreadable. Only a whole game must have certain parts."""
    paths = folder.files(part)
    if not paths:
        if is_whole and part in _REQUIRED:
            reading.faults.append(Fault(msg.MISSING_FILE, str(folder.path / f"{part}.yaml")))
        return None
    if len(paths) > 1:
        reading.faults.append(Fault(msg.TWO_FILES(other=paths[0].name), str(paths[1])))
    return open_file(paths[0], part, reading, is_ours=folder.built_in or folder.is_draft)


def open_file(path: Path, part: str, reading: Reading, *, is_ours: bool = False) -> Record | None:
    try:
        text = decode_own(path.read_bytes(), str(path)) if is_ours else read_text(path, SIZE_LIMIT_MB)
        return upgraded(Record(tree.parse(text, str(path)), str(path), reading), part)
    except KsrError as error:
        reading.faults += error.faults
        return None


def upgraded(record: Record, part: str) -> Record:
    """The whole of a file, in today's format."""
    stated = record.nodes.get("format", record)
    record.nodes = FORMATS[part].upgraded(record.nodes, record.text("format"), record.file, stated.line)
    return record


def misnamed_files(folder: GameFolder) -> list[Fault]:
    """Files such as `phase.yaml` or `sheets.yaml.txt`, which were surely meant as a part that is absent."""
    absent = [part for part in PARTS if not folder.files(part)]
    faults = []
    for path in _listing(folder.path) if absent else []:
        stem, _, endings = path.name.lower().partition(".")
        if f".{endings.removesuffix('.txt')}" in (*SUFFIXES, ".json") and (part := likeliest(stem, absent)):
            faults.append(Fault(msg.STRAY_FILE(name=f"{part}.yaml"), str(path)))
    return faults


def _listing(path: Path) -> list[Path]:
    try:
        return sorted(path.iterdir())
    except OSError:
        return []
