"""The model's weights, read from its safetensors file.

The file is not memory-mapped, by NumPy or by the safetensors library. Its numbers start at an offset that is no
multiple of four, so they must be copied before BLAS can use them, and mapped pages would take memory a second time.
"""

import json
import weakref
import zlib
from collections.abc import Sequence
from io import BufferedReader
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ksr.errors import KsrError
from ksr.messages import model as msg
from ksr.reranker.manifest import WEIGHTS, reading

Floats = NDArray[np.float32]

_WORDS = "roberta.embeddings.word_embeddings.weight"
_CHECKSUM = 0x8BC61C35  # What `checksum` gives for the published file.


class Weights:
    """All tensors by name, except the word embeddings. Those are four fifths of the file, and are read as needed."""

    def __init__(self, folder: Path) -> None:
        with reading(WEIGHTS):
            # It stays open, so that the model keeps working when it is removed or installed again meanwhile.
            self._file = (folder / WEIGHTS.name).open("rb")
            weakref.finalize(self, self._file.close)
            if checksum(self._file) != _CHECKSUM:
                raise damaged()
            self._file.seek(0)
            header = json.loads(self._file.read(int.from_bytes(self._file.read(8), "little")))
            data_start = self._file.tell()
        places = {
            name: (data_start + entry["data_offsets"][0], entry["shape"])
            for name, entry in header.items()
            if entry.get("dtype") == "F32"
        }
        self._words_start, (_, self._width) = places.pop(_WORDS)
        self.tensors = {name: self._read(start, shape) for name, (start, shape) in places.items()}

    def embeddings(self, tokens: Sequence[int]) -> Floats:
        """One row for each token."""
        rows = {token: self._read(self._words_start + 4 * self._width * token, [self._width]) for token in set(tokens)}
        return np.array([rows[token] for token in tokens])

    def _read(self, start: int, shape: Sequence[int]) -> Floats:
        tensor = np.empty(shape, "<f4")
        with reading(WEIGHTS):
            self._file.seek(start)
            if self._file.readinto(tensor.data) != tensor.nbytes:
                raise damaged()
        return tensor


def damaged() -> KsrError:
    return KsrError(msg.FILE_DAMAGED(name=WEIGHTS.name, fix=msg.INSTALL_AGAIN))


def checksum(file: BufferedReader) -> int:
    """A CRC of the sums of the file's blocks. It is several times faster than a CRC or a hash of the bytes themselves.

    That makes it cheap enough to look for damage in the whole file each time it is opened.
    """
    block = np.zeros(1 << 15, "<u8")
    crc = 0
    while file.readinto(block.data):  # The last, short block keeps the end of the one before it.
        crc = zlib.crc32(int(block.sum()).to_bytes(8, "little"), crc)
    return crc
