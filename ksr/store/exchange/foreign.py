"""Plays as another program has them. A reader checks its whole file before a single play is written."""

from typing import NamedTuple

from ksr.errors import Fault, KsrError
from ksr.messages import exchange as msg

SIZE_LIMIT_MB = 50
MOST_PLAYS = 100_000
MOST_SEATS = 500
_MOST_VALUES = 6_000_000
"""More than a real file of the largest size has. Each takes up to 80 bytes of memory, however short its text is."""

BGG = "bgg "
"""Begins every id of BoardGameGeek's: that of a play, a game or a user."""


class Named(NamedTuple):
    """A player or a game."""

    name: str
    ids: tuple[str, ...] = ()
    """What stands for it in other programs. Without any, it is whoever or whatever has its name."""
    anonymous: bool = False


class ForeignSeat(NamedTuple):
    player: Named
    score: str
    won: bool
    role: str = ""
    rank: int = 0
    """0 for none."""
    team: str = ""
    column: str = ""
    """What stands for this seat in the score sheet."""


class ForeignPlay(NamedTuple):
    source: str
    date: str
    game: Named
    seats: tuple[ForeignSeat, ...]
    place: str
    comment: str
    minutes: int
    lowest_wins: bool = False
    cooperative: bool = False
    twin: str = ""
    """The id that it has in the other program, if the file says."""
    modified: str = ""
    board: str = ""
    ignored: bool = False
    incomplete: bool = False
    no_win_stats: bool = False
    is_expansion: bool = False
    expansions: tuple[Named, ...] = ()
    sheet: str = ""
    """The score sheet, as JSON."""


class BoxFacts(NamedTuple):
    """What a game's box says, with 0 for unknown."""

    fewest: int = 0
    most: int = 0
    minutes: int = 0
    """The longest stated time."""
    owned: bool = False


class Collection(NamedTuple):
    modified: str
    boxes: dict[Named, BoxFacts]
    """Of every game that can be played by itself."""


class Pages(NamedTuple):
    """How much of a user's log at BoardGameGeek a file holds."""

    user: str
    records: frozenset[str]
    total: int


class ForeignLog(NamedTuple):
    plays: tuple[ForeignPlay, ...]
    """The oldest first, each once."""
    owner: Named | None = None
    collection: Collection | None = None
    pages: Pages | None = None


def check_size(values: int, plays: int, file: str) -> None:
    if values > _MOST_VALUES or plays > MOST_PLAYS:
        raise KsrError(Fault(msg.TOO_MUCH(plays=MOST_PLAYS, values=_MOST_VALUES), file))


def bgg_play(record: object, number: int) -> str:
    """The id of one of the plays that a record stands for."""
    return f"{BGG}{record}" + (f" #{number}" if number > 1 else "")
