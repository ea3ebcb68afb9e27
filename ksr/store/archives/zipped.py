"""The archive itself: a ZIP file whose `ksr.json` gives its format and kind, with the files of a home beside that."""

import io
import json
import os
import re
import shutil
import stat
import sys
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, Literal

from ksr.errors import Fault, KsrError
from ksr.files.formats import Format
from ksr.files.reading import MB, reading
from ksr.files.writing import make_folder, writing
from ksr.messages import archives as msg
from ksr.phrases import Phrase
from ksr.spelling import harmless, shortened

Kind = Literal["share", "backup"]
FOLDERS = {"share": ("games", "supplements"), "backup": ("games", "supplements", "sheets", "state")}
LIMIT_MB = {"share": 1000, "backup": 50_000}
"""Once unpacked."""
FILE_LIMIT = 100_000

_MANIFEST = "ksr.json"
_FORMAT: Format[dict[str, Any]] = Format()
_MOST_GROWTH, _ANY_GROWTH_MB = 100, 50
"""Text unpacks to about five times its size. An archive that grows far more was made to fill a disk."""
_LISTING_MB = 20
_NOISE = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$|Icon\r$)")
"""What a system adds to folders, or to an archive when someone packs the files again."""
_NO_NAME = re.compile(r"(^|/)(\.\.?)?(/|$)|\\|^[A-Za-z]:" + r"|:|[. ](/|$)" * (sys.platform == "win32"))
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RecursionError, OverflowError)


def check_suffix(path: Path) -> None:
    if path.suffix.lower() != ".zip":
        raise KsrError(Fault(msg.NOT_NAMED_ZIP, str(path)), field="path")


@contextmanager
def packing(file: BinaryIO, kind: Kind, path: Path) -> Iterator[Callable[[str, BinaryIO, float], None]]:
    """Gives a function that adds a file, with its time. An archive that ksr would refuse to read is not finished."""

    def add(name: str, source: BinaryIO, changed: float) -> None:
        if _NOISE.search(name):
            return
        _check_name(name, path, msg.CANNOT_PACK)
        entry = zipfile.ZipInfo(name, max(time.localtime(min(changed, time.time()))[:6], (1980, 1, 1, 0, 0, 0)))
        entry.compress_type = zipfile.ZIP_STORED if name.endswith(".pdf") else zipfile.ZIP_DEFLATED
        entry.file_size = source.seek(0, os.SEEK_END)  # It decides whether the entry needs the large header.
        source.seek(0)
        with archive.open(entry, "w") as target:
            shutil.copyfileobj(source, target)

    with zipfile.ZipFile(file, "w") as archive:
        yield add
        manifest = {"format": _FORMAT.version, "kind": kind, "files": len(archive.filelist)}
        add(_MANIFEST, io.BytesIO(json.dumps(manifest).encode()), time.time())
        _check_size(archive.infolist(), file.tell(), kind, path)


class Archive:
    """One that has passed every check that needs no unpacking."""

    def __init__(self, zipped: zipfile.ZipFile, path: Path, kind: Kind) -> None:
        self._zipped, self._path = zipped, path
        entries = [each for each in zipped.infolist() if not _NOISE.search(each.filename)]
        for entry in entries:
            _check_name(entry.orig_filename.removesuffix("/"), path)
            if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
                raise KsrError(Fault(msg.HAS_LINK(name=shortened(entry.filename, 100)), str(path)))
            if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise KsrError(Fault(msg.PACKED_OTHERWISE, str(path)))
        top = self._check_manifest([each.filename for each in entries if not each.is_dir()], kind).removesuffix(
            _MANIFEST
        )
        _check_size(entries, path.stat().st_size, kind, path)
        files = [each for each in entries if not each.is_dir() and each.filename != top + _MANIFEST]
        self.files = {each.filename.removeprefix(top): each for each in files}
        for name in self.files:
            if "/" not in name or name.partition("/")[0] not in FOLDERS[kind]:
                raise KsrError(Fault(msg.FOREIGN_ENTRY(name=shortened(name, 100)), str(path)))
        if len(self.files) < len(files):
            raise KsrError(Fault(msg.DAMAGED_ARCHIVE, str(path)))

    def unpack(self, folder: Path, progress: Callable[[int, int], None]) -> None:
        """Into a new folder. Only the files of `state` keep their time: the cache knows the others by theirs."""
        make_folder(folder)
        total, done = sum(each.file_size for each in self.files.values()), 0
        if total > shutil.disk_usage(folder).free:
            raise KsrError(Fault(msg.NO_ROOM(size=total // MB + 1), str(self._path)))
        for name, entry in self.files.items():
            target = folder / name
            with writing(target):
                is_placed = target.parent.is_dir()
                is_taken = target.exists() if is_placed else any(each.is_file() for each in target.parents)
            if is_taken:
                raise KsrError(Fault(msg.NAMES_CLASH(name=shortened(name, 100)), str(self._path)))
            if not is_placed:
                make_folder(target.parent)
            with _refusing_damage(self._path), self._zipped.open(entry) as source, writing(target):
                with target.open("xb") as file:
                    shutil.copyfileobj(source, file)
                if name.startswith("state/"):
                    os.utime(target, (time.time(), min(time.time(), time.mktime((*entry.date_time, 0, 0, -1)))))
            progress(done := done + entry.file_size, total)

    def _check_manifest(self, names: Sequence[str], kind: Kind) -> str:
        """Gives its name. If the archive was unpacked and packed again, everything is in one more folder."""
        file = str(self._path)
        name = min((each for each in names if re.fullmatch(r"([^/]+/)?ksr\.json", each)), key=len, default=None)
        if name is None:
            raise KsrError(Fault(msg.NO_SHARE if kind == "share" else msg.NO_BACKUP, file))
        with self._zipped.open(name) as source:
            manifest = json.loads(source.read(MB))
        if not (isinstance(manifest, dict) and manifest.get("format")):
            raise KsrError(Fault(msg.DAMAGED_ARCHIVE, file))
        manifest = _FORMAT.upgraded(manifest, harmless(str(manifest["format"])), file)
        if not (isinstance(count := manifest.get("files"), int) and count < len(names)):  # No checksum guards the list.
            raise KsrError(Fault(msg.DAMAGED_ARCHIVE, file))
        if (found := manifest.get("kind")) != kind:
            text = msg.IS_BACKUP if found == "backup" else msg.IS_SHARE if found == "share" else msg.DAMAGED_ARCHIVE
            raise KsrError(Fault(text(file=file), file))
        return name


@contextmanager
def opened(path: Path, kind: Kind) -> Iterator[Archive]:
    with reading(path):
        file = _Bounded(io.FileIO(path))
    with file:
        with _refusing_damage(path), reading(path):
            archive = Archive(zipfile.ZipFile(file), path, kind)
        yield archive


class _Bounded(io.BufferedReader):
    """zipfile reads the whole list of files at once, and then needs ten times as much memory for it."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _LISTING_MB * MB:
            raise KsrError(Fault(msg.TOO_MANY_ENTRIES(limit=FILE_LIMIT), str(self.name)))
        return super().read(size)

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        if offset < 0 and whence == os.SEEK_SET:  # Or the system's error would blame the disk.
            raise zipfile.BadZipFile
        return super().seek(offset, whence)


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise KsrError(Fault(msg.DAMAGED_ARCHIVE, str(path))) from None


def _check_name(name: str, path: Path, text: Phrase = msg.LEADS_OUTSIDE) -> None:
    if _NO_NAME.search(name) or harmless(name) != name or name.count("/") > 40:
        raise KsrError(Fault(text(name=shortened(name, 100)), str(path)))


def _check_size(entries: Sequence[zipfile.ZipInfo], packed: int, kind: Kind, path: Path) -> None:
    """zipfile reads no more of an entry than its stated size."""
    size, limit = sum(each.file_size for each in entries), LIMIT_MB[kind] * MB
    limit = min(limit, max(_ANY_GROWTH_MB * MB, _MOST_GROWTH * packed))
    if size > limit:
        raise KsrError(Fault(msg.TOO_LARGE_UNPACKED(size=size // MB + 1, limit=limit // MB), str(path)))
    if len(entries) > FILE_LIMIT:
        raise KsrError(Fault(msg.TOO_MANY_ENTRIES(limit=FILE_LIMIT), str(path)))
