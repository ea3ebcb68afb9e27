"""Finding the rulebooks, game folders and photos among the files and folders that the user names."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ksr.errors import Fault, KsrError
from ksr.games.folder import GameFolder
from ksr.games.parts import misnamed_files
from ksr.importing.readers.choice import PICTURE_SUFFIXES, SUFFIXES
from ksr.messages import archives
from ksr.messages import files as file_msg
from ksr.messages import stocking as msg
from ksr.messages.importing import DOCUMENT
from ksr.phrases import Phrase
from ksr.spelling import capitalised
from ksr.store.own_games import checked_title, id_from
from ksr.store.sources import CREDITS, refuse_links
from ksr.store.wishes import Wishes

FILE_LIMIT = 5000
_UNREAD_DOCUMENTS = (".doc", ".odt", ".rtf", ".epub", ".pages", ".djvu", ".webarchive")
"""Of the files and folders below the folders that are named."""
_DEPTH_LIMIT = 20
_PASSED = Phrase.same("")
"""Marks a folder that was entered, which counts towards the limit."""
_NOISE = ("thumbs.db", "desktop.ini", "__macosx")
_BESIDE_A_SAVED_PAGE = re.compile(r"(.+)(_files|-Dateien)")


class Found(NamedTuple):
    path: Path
    folder: str = ""
    """The name of the folder that it was found in, unless the user named that folder."""
    left_out: Phrase | None = None
    """Why it is taken for no rules."""
    faults: tuple[Fault, ...] = ()


def gather(paths: Sequence[Path]) -> list[Found]:
    """In the order given, and within a folder in the order of the names."""
    found = (each for path in paths for each in (_below(path, path, 0) if is_collection(path) else [Found(path)]))
    listed = list(islice(found, FILE_LIMIT + 1))
    if len(listed) > FILE_LIMIT:
        raise KsrError(msg.TOO_MANY_FILES(limit=FILE_LIMIT))
    listed = [each for each in {each.path: each for each in listed}.values() if each.left_out is not _PASSED]
    if all(each.left_out is not None for each in listed):
        raise KsrError(*(Fault(msg.NO_RULE_FILES, str(path)) for path in paths or [Path()]))
    return listed


def is_collection(path: Path) -> bool:
    """Whether it is a folder of rule files, and not that of one game or supplement, however faulty."""
    folder = GameFolder("", path)
    if not path.is_dir() or folder.files("game", "supplement"):
        return False
    return not (folder.files() or (misnamed_files(folder) and not any(map(_is_book, _entries(path)))))


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def photos_in(paths: Sequence[Path]) -> list[Path]:
    """The pages of one book in their order, if the paths are only pictures, or a folder of only those."""
    if len(paths) == 1 and is_collection(paths[0]):
        pages = _entries(paths[0])
        pages = pages if all(map(_is_picture, pages)) else []
        refuse_links(paths[0], *pages)
        return pages
    if not all(map(_is_picture, paths)):
        return []
    # A shell puts `10.jpg` before `2.jpg`, in one way or another. Any other order is the user's own.
    ways = (str, lambda path: str(path).casefold(), lambda path: re.sub(r"[\W_]", "", str(path).casefold()))
    return (
        sorted(paths, key=_in_counting_order) if any(sorted(paths, key=way) == [*paths] for way in ways) else [*paths]
    )


def one_book(paths: Sequence[Path], wishes: Wishes) -> tuple[list[Path], Wishes]:
    """Its file or folder, or else its photos, which are named by their title or by the folder that holds them."""
    if archive := next(filter(is_archive, paths), None):
        raise KsrError(Fault(archives.IS_ARCHIVE, str(archive)))
    if not (pages := photos_in(paths)):
        if len(paths) != 1 or is_collection(paths[0]):
            gather(paths)
            raise KsrError(msg.SEVERAL, field="source")
        return [*paths], wishes
    name = paths[0].resolve().name if paths[0].is_dir() else None
    if pages[1:] and not (wishes.title or name or (wishes.id and wishes.replace)):
        raise KsrError(msg.PHOTOS_NEED_TITLE, field="title")
    if name := name if wishes.title is None else checked_title(wishes.title):
        wishes = wishes._replace(id=id_from(name) if wishes.id is None else wishes.id)
        wishes = wishes._replace(title=wishes.title or (None if wishes.replace else capitalised(name)))
    return pages, wishes


def _below(folder: Path, top: Path, depth: int) -> Iterator[Found]:
    try:
        entries = _entries(folder)
    except KsrError as error:
        yield Found(folder, faults=error.faults)
        return
    pages = {path.stem for path in entries if path.suffix.lower() in (".html", ".htm")}
    for path in entries:
        if (saved := _BESIDE_A_SAVED_PAGE.fullmatch(path.name)) and saved[1] in pages:
            continue
        try:
            if is_wanted := path.is_dir() or _is_book(path) or path.name == "notes.yaml":
                refuse_links(top, path)
            is_entered = is_collection(path)
        except KsrError as error:
            yield Found(path, faults=error.faults)
            continue
        if is_entered:
            yield Found(path, left_out=_PASSED)
            yield from () if path.is_symlink() or depth == _DEPTH_LIMIT else _below(path, top, depth + 1)
        elif is_wanted:
            yield Found(path, folder.name if depth else "")
        else:
            other = DOCUMENT if path.suffix.lower() in _UNREAD_DOCUMENTS else msg.NO_RULE_FILE
            yield Found(path, left_out=msg.A_PICTURE if _is_picture(path) else other)


def _entries(folder: Path) -> list[Path]:
    """Without what a system or an open Word file leaves there."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError as error:
        reason = file_msg.NO_PERMISSION if isinstance(error, PermissionError) else error.strerror
        raise KsrError(Fault(file_msg.CANNOT_READ(reason=reason), str(folder))) from None
    return sorted((path for path in paths if path.name.lower() not in _NOISE), key=_in_counting_order)


def _is_book(path: Path) -> bool:
    is_named = path.suffix.lower() in SUFFIXES and not CREDITS.fullmatch(path.name)
    return is_named and (path.is_file() or not path.exists())  # A link that leads nowhere is worth a refusal.


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES and not path.is_dir()


def _in_counting_order(path: Path) -> tuple[str, str]:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path.with_suffix("")).casefold()), path.name
