"""Which model ksr uses, what it consists of, and whether a folder holds it."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.messages import model as msg
from ksr.phrases import Phrase


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str


NAME = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
REVISION = "1427fd652930e4ba29e8149678df786c240d8825"
LICENCE = "Apache-2.0"
URL = f"https://huggingface.co/{NAME}/tree/{REVISION}"

VOCABULARY = ModelFile(
    "sentencepiece.bpe.model", 5_069_051, "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865"
)
WEIGHTS = ModelFile(
    "model.safetensors", 470_592_698, "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4"
)
FILES: tuple[ModelFile, ...] = (VOCABULARY, WEIGHTS)
DOWNLOAD_SIZE = sum(file.size for file in FILES)

# Files wait in this subfolder until they have been checked.
STAGING = "unfinished"

LIBRARIES_TO_RUN = ("numpy", "safetensors", "sentencepiece", "threadpoolctl")
LIBRARIES = (*LIBRARIES_TO_RUN, "huggingface_hub")


def import_libraries(names: Iterable[str]) -> None:
    for name in names:
        try:
            import_module(name)
        except ImportError as error:
            raise KsrError(msg.NO_EXTRA(library=name)) from error


def entries() -> list[str]:
    """Every name that an installation puts into the model's folder."""
    return [STAGING, *(file.name for file in FILES)]


def was_installed(folder: Path) -> bool:
    """Whether an installation was at least begun."""
    return any(os.path.lexists(folder / name) for name in entries())


def check_installed(folder: Path) -> None:
    """Raise a KsrError unless every file is there and whole."""
    if os.path.lexists(folder / STAGING) and not all(os.path.lexists(folder / file.name) for file in FILES):
        raise KsrError(msg.UNFINISHED(fix=msg.INSTALL_AGAIN))
    for file in FILES:
        check_content(folder, file)


def check_size(folder: Path, file: ModelFile, fix: Phrase = msg.INSTALL_AGAIN) -> None:
    with reading(file, fix):
        size = (folder / file.name).stat().st_size
    if size != file.size:
        raise KsrError((msg.FILE_CUT_OFF if size < file.size else msg.FILE_DAMAGED)(name=file.name, fix=fix))


def check_content(folder: Path, file: ModelFile, fix: Phrase = msg.INSTALL_AGAIN) -> None:
    """Raise a KsrError unless the file is the published one, byte for byte."""
    check_size(folder, file, fix)
    with reading(file, fix), (folder / file.name).open("rb") as stream:
        if hashlib.file_digest(stream, "sha256").hexdigest() != file.sha256:
            raise damaged(file, fix)


def damaged(file: ModelFile, fix: Phrase = msg.INSTALL_AGAIN) -> KsrError:
    return KsrError(msg.FILE_DAMAGED(name=file.name, fix=fix))


@contextmanager
def reading(file: ModelFile, fix: Phrase = msg.INSTALL_AGAIN) -> Iterator[None]:
    """Turn the system's errors into one that names the file, the cause and the fix."""
    try:
        yield
    except FileNotFoundError as error:
        raise KsrError(msg.FILE_MISSING(name=file.name, fix=fix)) from error
    except OSError as error:
        raise KsrError(msg.FILE_UNREADABLE(name=file.name, reason=error.strerror or error, fix=fix)) from error
