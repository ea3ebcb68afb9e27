"""Concerns: what players ask of any game, such as whether something is secret, and how rulebooks answer it.

The two sides often share no word. A player asks `Do I have to tell them?`, and the book says `keep it hidden`.
"""

from collections.abc import Iterable

Cues = dict[str, list[tuple[str, str]]]
"""Each cue as it stands in a wording, with its concern. They are filed under their first letters."""
_LETTERS = 3


def wording_of(words: Iterable[str]) -> str:
    """Plain words, each between spaces, so that a phrase can be looked for with `in`."""
    return f" {' '.join(words)} "


def read_concerns(lines: Iterable[str]) -> tuple[Cues, Cues]:
    """The cues of questions and those of answers, from lines of the form `name: cue cue > cue cue`."""
    sides: tuple[Cues, Cues] = {}, {}
    for name, _, both in (line.partition(":") for line in lines):
        for cues, entries in zip(sides, both.split(">"), strict=True):
            for entry in entries.split():
                words = entry.removesuffix("*").split("_")
                cue = wording_of(words).rstrip() if entry.endswith("*") else wording_of(words)
                cues.setdefault(words[0][:_LETTERS], []).append((cue, name))
    return sides


def concerns_in(words: list[str], cues: Cues) -> tuple[str, ...]:
    wording, beginnings = wording_of(words), {word[:_LETTERS] for word in words}
    return tuple(sorted({name for key in cues.keys() & beginnings for cue, name in cues[key] if cue in wording}))
