"""What the search gives back."""

from dataclasses import dataclass

from ksr.errors import KsrError
from ksr.games.entries import Entry
from ksr.phrases import Lang, Phrase


@dataclass(frozen=True, slots=True)
class Reply:
    question: str
    lang: Lang
    """The language to answer in. An entry has another if its game lacks this one."""
    answers: tuple[Entry, ...]
    """Best first; empty when the rules do not cover the question."""
    nearest: tuple[Entry, ...]
    """The closest topics, only when there is no answer."""
    skipped: tuple[tuple[str, KsrError], ...]
    """The games that could not be read, when several were asked."""
    sure: bool = False
    """Whether the first answer can be taken as the answer."""
    topic: str = ""
    """What to pass as `after` with the next question."""
    warnings: tuple[Phrase, ...] = ()

    @property
    def found(self) -> bool:
        return bool(self.answers)
