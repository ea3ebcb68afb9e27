"""What the user has said about a game or supplement that they add."""

from typing import NamedTuple


class Wishes(NamedTuple):
    id: str | None = None
    title: str | None = None
    replace: bool = False
    discard_edits: bool = False
    keep_notes: bool | None = None
    """Whether the notes and supplements of a removed game with this id belong to the new one, if that is known."""
    spared: tuple[str, ...] = ()
    """The ids that are not to be replaced after all."""
