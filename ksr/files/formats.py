"""The versions of stored files. Each kind of file has its own, so that a change to one leaves the others alone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ksr.errors import Fault, KsrError
from ksr.messages import files as msg

Data = TypeVar("Data")


@dataclass(frozen=True)
class Format(Generic[Data]):
    """One kind of stored file. To change it, append a named function that brings the data up to the next version."""

    migrations: tuple[Callable[[Data], Data], ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def upgraded(self, data: Data, found: str, file: str | None, line: int | None = None) -> Data:
        """The data of a file that names the version `found`, as this release writes it. Blank is version 1.

        A file from a later release is refused, because this one could only misread it.
        """
        known = [str(version) for version in range(1, self.version + 1)]
        if (found or "1") not in known:
            raise KsrError(Fault(msg.NEWER_FORMAT(found=found[:20], known=self.version), file, line))
        for migrate in self.migrations[known.index(found or "1") :]:
            data = migrate(data)
        return data
