"""What the search gives back."""

from dataclasses import dataclass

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
    sure: bool = False
    """Whether the first answer can be taken as the answer."""
    chance: float = 0.0
    """ksr's estimate that the first answer is right, from 0 to 1."""
    read_by_assistant: bool = False
    """Whether an assistant has read the best matches, and chosen among them or found that none answers."""
    topic: str = ""
    """What to pass as `after` with the next question."""
    warnings: tuple[Phrase, ...] = ()
    """What went wrong on the way, such as a game that could not be read."""

    @property
    def found(self) -> bool:
        return bool(self.answers)
