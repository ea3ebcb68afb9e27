"""The number after a sample question that says which sentence of the rule answers it."""

import re
from typing import NamedTuple

_POINTER = re.compile(
    r" ?[\[(](?:sentence |satz |\d{1,5}[a-z]{2}\.)?(\d{1,4})(?:/(\d{1,4}))?"
    r"(?:[-–\d .,\[\]()]|(?<=\d)[a-z]{2}\.){0,40}(?<=[\])])[.?]?$",
    re.IGNORECASE,
)
"""As ksr writes it, `[2/7]`, and as assistants do: `[2]`, `(2).`, `[2-3]`, `[12ab.2], [12ab.4]`. The first counts."""


class Pointed(NamedTuple):
    question: str
    sentence: int = 0
    """From 1; 0 if there is no pointer."""
    sentences: int = 0
    """How many the rule had at the time, if that is known. An edit that only moves a line break can change it."""

    def __str__(self) -> str:
        return f"{self.question} [{self.sentence}/{self.sentences}]" if self.sentence else self.question


def pointed(text: str) -> Pointed:
    found = _POINTER.search(text)
    return Pointed(text[: found.start()], int(found[1]), int(found[2] or 0)) if found else Pointed(text)
