"""What the search expects of someone who reads its best matches, such as the owner's assistant."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ksr.games.entries import Entry

CANDIDATES = 20


class Pick(NamedTuple):
    choice: int | None
    """The place of the answer among the candidates, from 0. None if none of them is about the question."""
    sentence: str = ""
    """The part of its text that answers. It is ignored unless it stands there word for word."""
    sure: bool = True
    """False if the choice is only the closest, and does not settle the question."""


Reader = Callable[[str, Sequence[Entry]], Pick | None]
"""It gets the question and the candidates. None leaves the plain answer; a KsrError also gives a warning."""
