"""Errors that carry their facts: what is wrong, in both languages, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ksr.messages import common as msg
from ksr.messages import name_of
from ksr.phrases import BLANK, Lang, Phrase, joined
from ksr.spelling import likeliest


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong. The text names the cause and, where there is one, the fix."""

    text: Phrase
    file: str | None = None
    line: int | None = None
    field: str | None = None
    """The argument, key or input that it concerns."""

    @property
    def code(self) -> str:
        """The kind of fault, such as `unknown-game`, whatever its facts and language."""
        names = (name_of(message) for message, _ in self.text.messages())
        return next((name[1].lower().replace("_", "-") for name in names if name), "bad-input")

    @property
    def phrase(self) -> Phrase:
        """The text with its place before it."""
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return joined([place, self.text], ": ") if self.file else self.text

    def worded(self, lang: Lang) -> str:
        return self.phrase[lang]


class KsrError(Exception):
    """Input that ksr cannot use. `faults` lists everything that was found wrong with it."""

    def __init__(self, *faults: Fault | Phrase, field: str | None = None) -> None:
        """`field` is what the faults concern, unless they say so themselves."""
        given = (Fault(fault) if isinstance(fault, Phrase) else fault for fault in faults)
        self.faults = tuple(replace(fault, field=fault.field or field) for fault in given)
        super().__init__("\n".join(fault.worded("en") for fault in self.faults))

    def __reduce__(self) -> tuple[type["KsrError"], tuple[Fault, ...]]:
        return type(self), self.faults


class UnknownNameError(KsrError):
    """There is no game, rule, phase or sheet of that name."""


class ConflictError(KsrError):
    """Someone else has changed the same thing meanwhile."""


class StorageError(KsrError):
    """A file could not be read or written."""


def suggestion(typed: str, names: Iterable[str], most: int = 16) -> Phrase:
    """The fix for an unknown name: the likely one, or else the choices if they are few."""
    choices = list(dict.fromkeys(names))
    if likely := likeliest(typed, choices):
        return msg.DID_YOU_MEAN(name=likely)
    return msg.CHOICES(names=joined(choices, ", ")) if 0 < len(choices) <= most else BLANK
