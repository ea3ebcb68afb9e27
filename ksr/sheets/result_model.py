"""A finished pad as plain data, in one language. It holds all that is needed to show it without its game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ksr.formula.values import Points

Outcome = Literal["won", "lost"]


@dataclass(frozen=True, slots=True)
class Figure:
    value: Points
    working: str = ""
    """Such as `7 × 6`; blank where the value was entered as it stands."""
    remark: str = ""
    running: Points | None = None
    """In a round's line, the total after that round."""


@dataclass(frozen=True, slots=True)
class PadLine:
    """A row, round or tie-break, with a figure for each player or team that has one, or for the table (None)."""

    id: str
    label: str
    figures: Mapping[str | None, Figure]
    counted: bool = True
    """False for a row that is shown but not added to the total."""


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """One person. Those who score as one, in a team or a cooperative game, each repeat their shared figures."""

    name: str
    rows: Mapping[str, Points]
    """In a game of several rounds, each row is summed over them."""
    total: Points | None
    """None on a sheet with no ranking, in a game with no points, and where the values were not all given."""
    rank: int | None
    """1 for a winner. None for a player who is not ranked, and for everyone if nobody won."""
    team: str | None = None


@dataclass(frozen=True, slots=True)
class TeamResult:
    name: str
    players: tuple[str, ...]
    total: Points | None
    rank: int | None


@dataclass(frozen=True, slots=True)
class Result:
    game: str
    sheet: str
    title: str
    """The pad's heading: the game's title and the sheet's."""
    ranked: bool
    """Whether the sheet has a ranking. If not, there are no totals, ranks or winners."""
    table: Mapping[str, Points]
    players: tuple[PlayerResult, ...]
    winners: tuple[str, ...]
    """Always people, never teams."""
    tie_break: str | None = None
    notices: tuple[str, ...] = ()
    lines: tuple[PadLine, ...] = ()
    tie_lines: tuple[PadLine, ...] = ()
    why_unranked: str = ""
    game_title: str = ""
    lowest_wins: bool = False
    rounds: tuple[PadLine, ...] = ()
    teams: tuple[TeamResult, ...] = ()
    outcome: Outcome | None = None
    """How a cooperative game ended; None for any other."""
    outright: str | None = None
    """Set if the winners were not found by their points: how they won, or blank if they were simply named."""
    cut_short: bool = False
    """Whether a game of rounds stopped before its target or its last round."""

    @property
    def has_points(self) -> bool:
        return any(player.total is not None for player in self.players)
