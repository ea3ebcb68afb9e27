"""What a rules file or a folder brings to the shelf."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.reading import MB, read_bytes, read_text
from ksr.games.folder import FORMATS, PREPARED_FILE, SIZE_LIMIT_MB, SUFFIXES, GameFolder
from ksr.games.pristine import PRISTINE_FILE, PRISTINE_LIMIT_MB, Pristine, read_pristine
from ksr.importing.side_files import PDF_FILE, PDF_LIMIT_MB, PLACES_FILE
from ksr.messages import replacing as msg
from ksr.messages import store as store_msg
from ksr.phrases import Phrase
from ksr.spelling import shortened
from ksr.store.edits import parts_of, with_keys
from ksr.store.exchange.foreign import SIZE_LIMIT_MB as LOG_LIMIT_MB

SIDE_FILES = {PDF_FILE: PDF_LIMIT_MB, PLACES_FILE: PDF_LIMIT_MB, PRISTINE_FILE: PRISTINE_LIMIT_MB}
"""What ksr keeps about the source, each with its limit in MB."""
CREDITS = re.compile(r"(readme|licen[cs]e|copying)(\.(md|txt))?", re.IGNORECASE)
_OUR_KEYS = {"format", "rules", "phases", "terms", "sheets", "languages", "kind", "notes", "pad", "players"}


@dataclass(frozen=True, slots=True)
class Delivery:
    files: Mapping[str, bytes]
    is_import: bool
    """Whether ksr drafted the files."""
    before: Pristine
    """What is known of them from before they came here."""
    title: str = ""
    doubts: tuple[Phrase, ...] = ()
    caveats: tuple[Phrase, ...] = ()
    has_chosen_title: bool = False

    @property
    def pristine(self) -> Pristine:
        parts = parts_of(self.files, are_ours=self.is_import)
        if not self.is_import:
            return replace(self.before, copied=parts)
        if self.has_chosen_title:  # It is the owner's then, as if they had edited it.
            parts["game"] = with_keys(parts["game"], {"title": ""})
        return replace(self.before, drafted=parts)


def read_folder(path: Path) -> Delivery:
    files, doubts = folder_files(path)
    return Delivery(files, False, read_pristine(path), doubts=doubts)


def read_book(
    paths: Sequence[Path], title: str | None, progress: Callable[[int, int], None], *, is_supplement: bool
) -> Delivery:
    """Several paths are photos of its pages."""
    from ksr.importing.pipeline import import_rules

    if _is_play_log(paths[0]):
        raise KsrError(Fault(store_msg.IS_PLAY_LOG, str(paths[0])))
    if keys := _own_keys(paths[0]):  # Read as a rulebook, one of ksr's own files would give rules made of its keys.
        is_state = keys & {"pad", "players"} and "languages" not in keys and paths[0].stem != "game"
        text = msg.IS_NOTES if "notes" in keys else msg.IS_TABLE_STATE if is_state else msg.IS_PART
        raise KsrError(Fault(text, str(paths[0])))
    book = import_rules(*paths, title=title, progress=progress, is_supplement=is_supplement)
    digest = _digest([*map(digest_of, paths)]) if paths[1:] else digest_of(paths[0])
    return Delivery(book.files, True, Pristine(digest), book.title, book.doubts, book.caveats, title is not None)


def are_notes(path: Path) -> bool:
    return "notes" in _own_keys(path)


def digest_of(path: Path) -> str:
    """Of a file, or of the YAML in a folder. Blank for a pipe, and for what would be refused anyway."""
    with suppress(OSError, KsrError):
        if path.is_dir():
            refuse_links(path, *(paths := GameFolder("", path).files()))
            return _digest(parts_of({each.name: read_bytes(each, SIZE_LIMIT_MB) for each in paths}))
        if path.is_file() and path.stat().st_size <= PDF_LIMIT_MB * MB:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def digests_behind(folder: Path) -> list[str]:
    """Those of the file and of the folder from which one on the shelf was made, as far as they are recorded."""
    pristine = read_pristine(folder)
    return [each for each in (pristine.source, pristine.copied and _digest(pristine.copied)) if each]


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def folder_files(source: Path) -> tuple[dict[str, bytes], tuple[Phrase, ...]]:
    """The YAML, credits and kept PDF of a folder, unchecked, and a doubt that names whatever else it holds.

    Nothing else comes along: an index, for one, could run code when opened.
    """
    present = sorted(path for path in source.iterdir() if not path.name.startswith("."))
    wanted = {*SIDE_FILES, PREPARED_FILE, *(path.name for path in GameFolder("", source).files())}
    paths = [path for path in present if (path.name in wanted or CREDITS.fullmatch(path.name)) and path.is_file()]
    refuse_links(source, *paths)
    files = {path.name: read_bytes(path, SIDE_FILES.get(path.name, SIZE_LIMIT_MB)) for path in paths}
    others = [path.name for path in present if path.name not in files]
    return files, (store_msg.NOT_COPIED(names=shortened(", ".join(others), 200)),) if others else ()


def refuse_links(folder: Path, *paths: Path) -> None:
    """Someone else's folder could point at any file of the user's, which would then be shown and passed on."""
    if outside := [path for path in paths if not path.resolve().is_relative_to(folder.resolve())]:
        raise KsrError(*(Fault(msg.LINK_OUTSIDE, str(path)) for path in outside))


def _is_play_log(path: Path) -> bool:
    if path.suffix.lower() not in (".json", ".bgsplay", ".xml") or not path.is_file():
        return False
    return bool(re.search(r'"playerScores"\s*:|<plays[\s>]', read_text(path, LOG_LIMIT_MB)))


def _own_keys(path: Path) -> set[str]:
    """What shows the file to be one of ksr's."""
    if path.suffix.lower() not in SUFFIXES:
        return set()
    keys: set[str] = {"notes"} if path.stem == "notes" else {"format"} if path.stem in FORMATS else set()
    with suppress(KsrError):
        root = tree.parse(read_text(path, SIZE_LIMIT_MB), str(path)).value if path.is_file() else ""
        keys |= set(root) if isinstance(root, dict) else set()
    return keys & _OUR_KEYS
